// One instance of nonet.wasm, and the way to call it. web/glue/session.h is the other side.
import { Reply } from "./reply.js";
import type { Puzzle, Source } from "./types.js";

/** What a call throws when the library refuses it. The instance remains usable. */
export class NonetError extends Error {
  override name = "NonetError";
  constructor(
    message: string,
    /** A nonet_status. */
    readonly status: number,
  ) {
    super(message);
  }
}

/** Text goes in as UTF-8 with a NUL. Bytes are copied in; those wrapped in `out` are copied back too. */
type Argument = number | boolean | string | Uint8Array | { out: Uint8Array };
type Export = (...values: number[]) => number;

// Values of nonet_status.
export const SYNTAX = 3;
const OUT_OF_MEMORY = 5;
export const UNSUPPORTED = 6;
export const LIMIT = 7;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const bytesOf = (text: string | Uint8Array) => (typeof text === "string" ? encoder.encode(text) : text);

/** The digits of a set in which bit 0 is the digit 1. */
export const digitsIn = (set: number) =>
  Array.from({ length: 25 }, (_, i) => i + 1).filter((digit) => (set >> (digit - 1)) & 1);

/** A list of cells as two arguments: an array of int, and its length. */
export const cellList = (cells: readonly number[]) =>
  [
    new Uint8Array(Int32Array.from(cells, (cell) => whole("a cell", cell, 0, 2 ** 31 - 1)).buffer),
    cells.length,
  ] as const;

/** WebAssembly would round or wrap any other number without a word. */
export function whole(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
}

/** A later position is of the same reading, so it is accepted if the earlier one was. */
export const successor = (before: Source, after: Puzzle): Puzzle =>
  typeof before !== "string" && before.accepted ? { ...after, accepted: true } : after;

/** The C library links in a few system calls, which nonet never makes. */
function systemCalls(module: WebAssembly.Module): WebAssembly.ModuleImports {
  const calls = WebAssembly.Module.imports(module).map(({ name }) => [
    name,
    () => {
      throw new Error(`nonet.wasm made the system call ${name}`);
    },
  ]);
  return Object.fromEntries(calls) as WebAssembly.ModuleImports;
}

export class Module {
  private exports: WebAssembly.Exports = {};
  private readonly reply = new Reply((address) => this.textAt(address >>> 0));

  static async start(wasm: BufferSource): Promise<Module> {
    const compiled = await WebAssembly.compile(wasm);
    const module = new Module();
    const imports = { wasi_snapshot_preview1: systemCalls(compiled), reply: module.reply.imports };
    module.exports = (await WebAssembly.instantiate(compiled, imports)).exports;
    module.raw("_initialize");
    module.call("start");
    return module;
  }

  /** Returns the reply. */
  call<Value>(name: string, ...values: Argument[]): Value {
    const blocks = new Map<Argument, number>();
    try {
      const status = this.raw(name, ...values.map((value) => this.pass(value, blocks)));
      for (const [value, address] of blocks)
        if (typeof value === "object" && "out" in value) value.out.set(this.bytes(address, value.out.length));
      return this.finish(status) as Value;
    } finally {
      for (const address of blocks.values()) this.raw("free", address);
    }
  }

  /** The same, for a call that works on a puzzle. */
  callOn<Value>(source: Source, name: string, ...values: Argument[]): Value {
    if (typeof source === "string") {
      const text = bytesOf(source);
      this.call("load", text, text.length, 0, false);
    } else {
      const { symbols = "", accepted = false, ...members } = source;
      const text = bytesOf(JSON.stringify(members));
      this.call("load", text, text.length, symbols, accepted);
    }
    return this.call(name, ...values);
  }

  private raw(name: string, ...values: number[]): number {
    return (this.exports[name] as Export)(...values) >>> 0;
  }

  /** A view lasts only until the memory next grows. */
  private bytes(address: number, length?: number): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer, address, length);
  }

  private textAt(address: number): string {
    const bytes = this.bytes(address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  private pass(value: Argument, blocks: Map<Argument, number>): number {
    if (typeof value === "number" || typeof value === "boolean") return Number(value);
    const known = blocks.get(value);
    if (known) return known;
    const bytes = typeof value === "object" && "out" in value ? value.out : bytesOf(value);
    const address = bytes.length < 2 ** 31 ? this.raw("malloc", bytes.length + 1) : 0;
    if (!address) throw new NonetError("out of memory", OUT_OF_MEMORY);
    blocks.set(value, address);
    const block = this.bytes(address, bytes.length + 1);
    block.set(bytes);
    block[bytes.length] = 0;
    return address;
  }

  private finish(status: number): unknown {
    const value = this.reply.take();
    const failure = this.raw("finish", status);
    if (!failure) return value;
    const { message, line } = this.reply.take() as { message: string; line: number };
    throw new NonetError(line > 1 ? `line ${line}: ${message}` : message, failure);
  }
}
