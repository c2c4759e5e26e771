// The library for JavaScript. Calls are synchronous, so a page should make the long ones in a worker.
import { bytesOf, cellList, digitsIn, Module, successor, whole } from "./module.js";
import type * as Types from "./types.js";

export { NonetError } from "./module.js";
export type * from "./types.js";

const GRID = 81;
const BATCH = 8192;

/** A string of another length, or with characters of several bytes, would shift the grids after it. */
const packed = (grid: string) => (/^[.0-9]{81}$/.test(grid) ? grid : "?".repeat(GRID));

/** One number or a pair of them, in units of 1 / scale. For the library, 0 is no bound. */
function boundsOf(name: string, bounds: Types.Bounds | undefined, scale: number): number[] {
  if (bounds === undefined) return [0, 0];
  const [low, high] = typeof bounds === "number" ? [bounds, bounds] : bounds;
  return [whole(name, Math.round(low * scale), 0, 9999), whole(name, Math.round(high * scale), 1, 9999)];
}

/** For the library, a highest of -1 orders no givens at all. */
function clueBoundsOf(clues: Types.Bounds | undefined): number[] {
  const isNone = typeof clues === "number" ? clues === 0 : clues?.every((bound) => bound === 0);
  return isNone ? [0, -1] : boundsOf("clues", clues, 1);
}

export class Nonet {
  protected constructor(protected readonly module: Module) {}

  /** Takes the bytes of nonet.wasm. Under Node, `load()` of the package finds them. */
  static async from(wasm: BufferSource): Promise<Nonet> {
    return new Nonet(await Module.start(wasm));
  }

  /** Reads any format or link. Throws if there is no readable puzzle. */
  read(input: string | Uint8Array, limit = 1000): Types.Readings {
    return this.readAs(undefined, input, limit);
  }

  protected readAs(layout: string | undefined, input: string | Uint8Array, limit: number): Types.Readings {
    const bytes = bytesOf(input);
    return this.module.call("read", bytes, bytes.length, Math.min(limit, 2 ** 31 - 1), layout ?? 0);
  }

  /** Finds and reads the grids in a photo or a screenshot. Throws if there is none. */
  readPixels({ data, width, height }: Types.Pixels): Types.PictureReading[] {
    if (!Number.isInteger(width) || !Number.isInteger(height) || data.length !== 4 * width * height)
      throw new RangeError("the pixels must be RGBA, with four bytes for each");
    return this.module.call(
      "read_pixels",
      new Uint8Array(data.buffer, data.byteOffset, data.length),
      width,
      height,
    );
  }

  /** A whole file in a format of `nonet list formats`. Unless `lossy`, it throws if the format would lose anything. */
  write(source: Types.Source, format = "line", { lossy = false } = {}): string {
    return this.module.callOn(source, "write", format, lossy);
  }

  /** Finds up to `limit` solutions; Infinity counts them all. */
  solve(source: Types.Source, limit = 2): Types.Answer & { solutions: number } {
    if (!(limit >= 1)) throw new RangeError("the limit must be at least 1");
    return this.module.callOn(source, "solve", limit);
  }

  /** Solves classic grids of 81 characters, with "." or "0" for an empty cell, many at a time. */
  solveBatch(grids: readonly string[]): Types.Answer[] {
    const answers: Types.Answer[] = [];
    for (let first = 0; first < grids.length; first += BATCH) {
      const part = grids.slice(first, first + BATCH).map(packed);
      const out = new Uint8Array((GRID + 1) * part.length);
      const names = this.module.call<Types.Verdict[]>("solve_batch", part.join(""), part.length, { out });
      const solutions = new TextDecoder().decode(out.subarray(0, GRID * part.length));
      out.subarray(GRID * part.length).forEach((code, i) => {
        const verdict = names[code] ?? "malformed";
        const isSolved = verdict === "unique" || verdict === "multiple";
        answers.push({ verdict, solution: isSolved ? solutions.slice(GRID * i, GRID * (i + 1)) : null });
      });
    }
    return answers;
  }

  /** The verdict on a position, and the cells that are to blame. */
  check(source: Types.Source): Types.Diagnosis {
    return this.module.callOn(source, "check");
  }

  rate(source: Types.Source): Types.Rating {
    return this.module.callOn(source, "rate");
  }

  /** The player's mistakes, or else the way to the next step. */
  hint(source: Types.Source): Types.Hint {
    const hint = this.module.callOn<Types.Hint>(source, "hint");
    for (const step of hint.steps) step.after = successor(source, step.after);
    return hint;
  }

  /** The sets of digits that can still fill the cell's killer cage. Null if it is in none that has a sum. */
  combinations(source: Types.Source, cell: number): number[][] | null {
    const sets = this.module.callOn<number[] | null>(source, "combinations", whole("the cell", cell, 0));
    return sets && sets.map(digitsIn);
  }

  /** The rules of the whole grid that the puzzle has, or can take. */
  gridRules(source: Types.Source): Types.GridRule[] {
    const rules = this.module.callOn<Types.GridRule[]>(source, "grid_rules");
    return rules.map((rule) => ({ ...rule, title: rule.title.replace(/^./, (first) => first.toUpperCase()) }));
  }

  /** Adds or removes a rule of the whole grid. */
  withRule(source: Types.Source, name: string, isOn: boolean): Types.Puzzle {
    return successor(source, this.module.callOn(source, isOn ? "add_rules" : "remove_rule", name));
  }

  /** Makes the cells one killer cage, with no sum for 0. They leave the cages that they were in. */
  setCage(source: Types.Source, cells: readonly number[], sum: number): Types.Puzzle {
    const checkedSum = whole("the sum", sum, 0, 9999);
    return successor(source, this.module.callOn(source, "set_cage", ...cellList(cells), checkedSum));
  }

  removeCage(source: Types.Source, cell: number): Types.Puzzle {
    return successor(source, this.module.callOn(source, "remove_cage", whole("the cell", cell, 0)));
  }

  /** Makes the cells one region. Those that it pushes out are in none, until only one region lacks cells. */
  setRegion(source: Types.Source, cells: readonly number[]): Types.Puzzle {
    return successor(source, this.module.callOn(source, "set_region", ...cellList(cells)));
  }

  generate(order: Types.Order = {}): Types.Puzzle[] {
    const { seed = Math.floor(Math.random() * 2 ** 53), count = 1, level = "", symmetry = "" } = order;
    if (!Number.isSafeInteger(seed) || seed < 0 || !Number.isInteger(count) || count < 1 || count >= 2 ** 31)
      throw new RangeError("the seed must be a whole number from 0, and the count one from 1");
    const bounds = [...boundsOf("ten times the rating", order.rating, 10), ...clueBoundsOf(order.clues)];
    // A clue with its cells is the same in every puzzle. A bare name is for the generator to fill in.
    const words = [order.rules ?? []]
      .flat()
      .flatMap((each) => each.split(","))
      .filter(Boolean);
    const clues = words.filter((word) => word.includes(":"));
    const names = words.filter((word) => !word.includes(":"));
    let blank = order.blank ?? ".".repeat(GRID);
    if (clues.length) blank = successor(blank, this.module.callOn(blank, "add_rules", clues.join()));
    return this.module.callOn(
      blank,
      "generate",
      seed,
      count,
      order.attempts === undefined ? 0 : whole("attempts", order.attempts, 1),
      names.join() || 0,
      level || 0,
      symmetry || 0,
      order.needs ?? 0,
      order.pattern ?? 0,
      ...bounds,
    );
  }
}
