// The worker's side of a lane. The first message is the module, and each later one is a call.
import { NonetError } from "../lib/module.js";
import { Engine } from "./engine.js";
import type { Reply, Request } from "./lane.js";

let started: Promise<Engine> | undefined;

async function answer({ name, values }: Request): Promise<Reply> {
  try {
    const engine = (await started) as unknown as Record<string, (...values: unknown[]) => unknown>;
    return { value: engine[name]?.(...values) };
  } catch (error) {
    return {
      failure: (error as Error).message,
      status: error instanceof NonetError ? error.status : undefined,
    };
  }
}

onmessage = async ({ data }: MessageEvent<unknown>) => {
  if (started) postMessage(await answer(data as Request));
  else started = Engine.from(data as BufferSource);
};
