// The page's own copy of the engine. It only draws and makes moves, which never search; all else goes to a lane.
import { Engine } from "./engine.js";
import { element } from "./ui/dom.js";

type Looking = "view" | "peers" | "combinations" | "gridRules" | "write";
type Changing = "move" | "complete" | "withRule" | "setCage" | "removeCage" | "setRegion" | "blank";

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function gunzip(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Both are set before anything else runs. */
export let wasm: ArrayBuffer;
export let local: Pick<Engine, Looking | Changing>;

export async function startEngine(): Promise<void> {
  wasm = await gunzip(decode(element("wasm").textContent));
  local = await Engine.from(wasm);
}
