// A worker that answers calls in turn. A page opened from a file cannot share memory with it, so the one way to
// cancel a call is to end the worker; the next call starts another.
import type { Engine } from "./engine.js";
import { wasm } from "./local.js";

declare const WORKER_SOURCE: string; // From build.js.

export interface Request {
  name: string;
  values: unknown[];
}
/** A failure without a status is no refusal by the library, but a crash. */
export type Reply = { value: unknown } | { failure: string; status?: number };

export class Cancelled extends Error {}
/** The lane's time has run out. */
export class GaveUp extends Error {}

interface Waiting {
  resolve: (value: never) => void;
  reject: (error: Error) => void;
}

const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Lane {
  private worker: Worker | undefined;
  private waiting: Waiting[] = [];
  private timer = 0;

  /** It gives up a call that takes longer than `mostMs`, and with it those that wait behind it. */
  constructor(private readonly mostMs?: number) {}

  call<Name extends keyof Engine>(name: Name, ...values: Parameters<Engine[Name]>) {
    (this.worker ??= this.start()).postMessage({ name, values } satisfies Request);
    return new Promise<ReturnType<Engine[Name]>>((resolve, reject) => {
      if (this.waiting.push({ resolve, reject }) === 1) this.timeNextCall();
    });
  }

  /** Rejects the calls that are under way, if there are any. */
  cancel(reason: Error = new Cancelled()): void {
    if (!this.waiting.length) return;
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    for (const call of this.waiting.splice(0)) call.reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(script);
    worker.postMessage(wasm);
    worker.onerror = () => this.cancel(new Error("the engine could not start"));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker === this.worker) this.settle(data);
    };
    return worker;
  }

  private settle(reply: Reply): void {
    if ("failure" in reply && !reply.status) return this.cancel(new Error(reply.failure));
    const call = this.waiting.shift();
    this.timeNextCall();
    if ("value" in reply) call?.resolve(reply.value as never);
    else call?.reject(new Error(reply.failure));
  }

  private timeNextCall(): void {
    const { mostMs } = this;
    clearTimeout(this.timer);
    if (!mostMs || !this.waiting.length) return;
    const giveUp = () => this.cancel(new GaveUp());
    this.timer = window.setTimeout(giveUp, mostMs);
  }
}
