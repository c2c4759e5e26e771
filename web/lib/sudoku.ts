// A puzzle with methods, which have the names that they have in Python.
import { digitsIn, type Module, successor, whole } from "./module.js";
import type * as Types from "./types.js";

const SOLUTIONS_AT_ONCE = 1000;
const MOST_STEPS_AT_ONCE = 16384;

/** A name such as "r1c3", or a row and a column from 0. */
export type Cell = string | readonly [number, number];

export interface Work extends Types.Answer {
  solutions: number;
  /** Only a textbook method has these. */
  guesses?: number;
  backtracks?: number;
  placements?: number;
  removals?: number;
}

export interface SolveStep extends Types.Step {
  kind: "placement" | "removal" | "start" | "guess" | "dead-end" | "backtrack" | "solution";
  /** The clues that it uses, if any, such as cages. */
  clues?: string[];
  /** The digits and the candidates after the step. */
  readonly rows: number[][];
  readonly candidates: number[][][];
  svg(): string;
}

export interface Explanation {
  verdict: Types.Verdict;
  steps: SolveStep[];
  /** A line for each step. */
  text: string;
  /** All the steps in brief, such as "hidden-single r1c6=8;pointing r2c1-4 r2c2-4". */
  trace: string;
}

/** These are logarithms, with a 95% interval. */
export interface Estimate {
  log10Solutions: number;
  log10Low: number;
  log10High: number;
  exact: boolean;
}

type RawStep = Omit<SolveStep, "rows" | "candidates" | "svg"> & { digitsAfter: number[]; setsAfter: number[] };
type Drawn = { picture: Types.Picture }[];

const textOf = (steps: Types.Step[]) => steps.map(({ text }) => text).join("\n");
const limitOf = (limit: number) => (limit === Infinity ? limit : whole("the limit", limit, 1));

function placeOf(cell: Cell): readonly [number, number] {
  if (typeof cell !== "string") return cell;
  const [, row, column] = /^r(\d+)c(\d+)$/i.exec(cell) ?? [];
  if (!row) throw new RangeError(`a cell must have a name such as r1c3, not ${cell}`);
  return [Number(row) - 1, Number(column) - 1];
}

/** It never changes. Its own members are those of nonet's JSON, so it serves wherever a Puzzle does. */
export class Sudoku implements Types.Puzzle {
  declare readonly size: number;
  declare readonly puzzle: string;
  declare readonly layout?: string;
  declare readonly grids?: string[];
  declare readonly rules?: string[];
  declare readonly title?: string;
  declare readonly author?: string;
  declare readonly rules_text?: string;
  declare readonly unread?: Types.Unread[];
  declare readonly accepted?: boolean;

  readonly #module: Module;
  #cells?: { numbers: number[][]; digits: number[] };

  /** Use `nonet.Puzzle` instead. */
  constructor(module: Module, members: Types.Puzzle) {
    this.#module = module;
    Object.freeze(Object.assign(this, members));
  }

  /** 0 is an empty cell, and -1 a gap between overlapping grids. */
  get rows(): number[][] {
    return this.#inRows(this.#layout().digits, -1);
  }

  /** Text in one of `nonet.names("formats")`. Unless `lossy`, it throws if the format would lose anything. */
  to(format: string, { lossy = false } = {}): string {
    return this.#module.callOn<string>(this, "write", format, lossy).replace(/^(.*)\n$/, "$1");
  }

  toString(): string {
    return this.to("line", { lossy: true });
  }

  /** The minlex form, which is equal for two puzzles just if one is a rearrangement of the other. */
  canonical(): string {
    return this.#module.callOn(this, "canonical");
  }

  // ---- Changed copies ----

  /** Takes words such as "antiknight" and "thermometer:r1c1:r1c2". */
  withRules(...rules: string[]): Sudoku {
    const words = rules.filter(Boolean).join();
    return words ? this.#next(this.#module.callOn(this, "add_rules", words)) : this;
  }

  withClue(name: string, cells: readonly Cell[], ...values: number[]): Sudoku {
    const names = cells.map(placeOf).map(([row, column]) => `r${row + 1}c${column + 1}`);
    return this.withRules([name, ...values, ...names].join(":"));
  }

  /** Takes words of `rules`, or a bare name for all its clues. The player's candidates go too. */
  withoutRules(...rules: string[]): Sudoku {
    const own = this.rules ?? [];
    const matches = (rule: string, word: string) => rule === word || rule.split(":")[0] === word;
    const missing = rules.find((word) => !own.some((rule) => matches(rule, word)));
    if (missing !== undefined)
      throw new RangeError(`a rule to drop must be one of the puzzle's, not ${missing}`);
    const kept = own.filter((rule) => !rules.some((word) => matches(rule, word)));
    return this.#next(this.#module.callOn({ ...this.play("unfill"), rules: kept }, "loaded"));
  }

  /** "enter", "set", "mark" and "swap" take a cell; "fill", "clear", "unfill" and "restart" do not. */
  play(move: string, cell?: Cell, digit = 0): Sudoku {
    const [row, column] = cell === undefined ? [-1, -1] : placeOf(cell);
    const needsCell = !["fill", "clear", "unfill", "restart"].includes(move);
    const number = needsCell ? (this.#layout().numbers[row]?.[column] ?? -1) : 0;
    if (number < 0) throw new RangeError(`the move ${move} needs a cell of the grid`);
    return this.#next(this.#module.callOn(this, "move", move, number, whole("the digit", digit, 0, this.size)));
  }

  /** A disguise: the same puzzle with its lines and digits rearranged. A seed always does so alike. */
  shuffle(seed: number | bigint = Math.floor(Math.random() * 2 ** 53)): Sudoku {
    const bits = BigInt.asUintN(64, typeof seed === "bigint" ? seed : BigInt(whole("the seed", seed, 0)));
    return this.#next(this.#module.callOn(this, "shuffle", Number(bits >> 32n), Number(bits & 0xffffffffn)));
  }

  /** A copy without the givens that it does not need. The seed picks which ones stay. */
  minimize(seed = 0): Sudoku {
    return this.#next(this.#module.callOn(this, "minimize", whole("the seed", seed, 0)));
  }

  /** The canonical forms of the unique puzzles that come of removing and adding so many givens. */
  neighbors(remove = 1, add = 1): string[] {
    return this.#module.callOn(this, "neighbors", whole("remove", remove, 0, 81), whole("add", add, 0, 81));
  }

  // ---- Answers ----

  /** `method` can name a textbook method, such as "backtrack". */
  solve(method?: string, { limit = 2 } = {}): Work {
    return this.#module.callOn(this, "solve", limitOf(limit), method ?? 0);
  }

  /** Each solution once. They are found as they are needed, so there may be any number. */
  *solutions(limit = Infinity): Generator<string> {
    const parts: Types.Puzzle[] = [this];
    for (let left = limitOf(limit), part; left && (part = parts.pop());) {
      const found = this.#module.callOn<string[]>(
        this.#next(part),
        "solutions",
        Math.min(left, SOLUTIONS_AT_ONCE),
      );
      if (found.length === SOLUTIONS_AT_ONCE && left > SOLUTIONS_AT_ONCE) {
        // A search cannot be resumed, but it can be cut up.
        parts.push(...this.#module.callOn<Types.Puzzle[]>(this.#next(part), "split").reverse());
      } else {
        left -= found.length;
        yield* found;
      }
    }
  }

  /** The exact number of solutions, or `limit` if there are more. It is a bigint if a number cannot hold it. */
  count(limit = Infinity): number | bigint {
    const digits = this.#module.callOn<string>(this, "count", limitOf(limit));
    return Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
  }

  estimate({ seed = 0, effort = 1 } = {}): Estimate {
    return this.#module.callOn(this, "estimate", whole("the seed", seed, 0), whole("the effort", effort, 1));
  }

  /** For each cell, by rows, the digits that it takes in at least one solution. */
  candidates(): number[][][] {
    return this.#inRows(this.#module.callOn<number[]>(this, "candidates").map(digitsIn), []);
  }

  /** With `minimal`, it also finds the givens that are not needed. */
  check({ minimal = false } = {}): Types.Diagnosis {
    return this.#module.callOn(this, "check", minimal);
  }

  rate(): Types.Rating {
    return this.#module.callOn(this, "rate");
  }

  /** The trial-and-error depth; null unless there is one solution. */
  depth(): number | null {
    return this.#module.callOn(this, "depth");
  }

  // ---- Steps ----

  /** The player's mistakes, or else the way to the next digit. `after` is the game with those steps taken. */
  hint(
    technique?: string,
    { without = [] as string[], everyStep = false } = {},
  ): Types.Hint & { text: string; after: Sudoku } {
    const { verdict, steps } = this.#module.callOn<Types.Hint>(
      this,
      "hint",
      technique ?? 0,
      without.join(),
      everyStep,
    );
    for (const step of steps) step.after = this.#next(step.after);
    return { verdict, steps, text: textOf(steps), after: this.#next(steps.at(-1)?.after ?? this) };
  }

  /** A short path to the solution, `without` some techniques. `everyStep` always takes the easiest. */
  explain({ without = [] as string[], everyStep = false } = {}): Explanation {
    const explain = <Steps>(draws: boolean) =>
      this.#module.callOn<{ verdict: Types.Verdict; steps: Steps }>(
        this,
        "explain",
        draws,
        without.join(),
        everyStep,
      );
    const { verdict, steps: found } = explain<RawStep[]>(false);
    let pictures: Drawn | undefined;
    const steps = found.map((step, i) => this.#step(step, () => (pictures ??= explain<Drawn>(true).steps)[i]));
    const trace = steps.map(({ technique, effects }) => [technique, ...effects].join(" ")).join(";");
    return { verdict, steps, text: textOf(steps), trace };
  }

  /** Each step of a textbook method, with its guesses and dead ends, up to solution number `limit`. */
  *steps(method = "backtrack", { limit = 1 } = {}): Generator<SolveStep> {
    const play = <Steps>(draws: boolean, first: number, count: number) =>
      this.#module.callOn<Steps>(this, "steps", draws, method, limitOf(limit), first, first + count - 1);
    // Each call runs the method from its start, so the calls grow.
    for (let first = 0, count = 64; ; first += count, count = Math.min(2 * count, MOST_STEPS_AT_ONCE)) {
      const found = play<RawStep[]>(false, first, count);
      for (const [i, step] of found.entries()) yield this.#step(step, () => play<Drawn>(true, first + i, 1)[0]);
      if (found.length < count) return;
    }
  }

  #step({ digitsAfter, setsAfter, ...members }: RawStep, draw: () => Drawn[number] | undefined): SolveStep {
    const rows = () => this.#inRows(digitsAfter, -1);
    const candidates = () => this.#inRows(setsAfter.map(digitsIn), []);
    const step = { ...members, svg: () => draw()?.picture.svg ?? "" };
    return Object.defineProperties(step, { rows: { get: rows }, candidates: { get: candidates } }) as SolveStep;
  }

  #next(members: Types.Puzzle): Sudoku {
    return new Sudoku(this.#module, successor(this, members));
  }

  #layout(): { numbers: number[][]; digits: number[] } {
    return (this.#cells ??= this.#module.callOn<{ numbers: number[][]; digits: number[] }>(this, "cells"));
  }

  #inRows<Value>(values: Value[], gap: Value): Value[][] {
    return this.#layout().numbers.map((row) => row.map((cell) => values[cell] ?? gap));
  }
}
