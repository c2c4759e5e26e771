// The library, with the calls that only the page needs.
import { LIMIT, Module, NonetError, successor, UNSUPPORTED } from "../lib/module.js";
import { Nonet } from "../lib/nonet.js";
import type { GridRule, Level, Picture, PictureReading, Pixels, Puzzle, Readings, Step } from "../lib/types.js";
import { recipeOf } from "./offers.js";

export type { GridRule };

export type Move = "enter" | "set" | "swap" | "mark" | "fill" | "clear" | "restart";

/** The region of a cell that is in none. */
export const NO_REGION = 255;

export interface Cell {
  row: number;
  column: number;
  digit: number;
  isGiven: boolean;
  /** Those that show. Bit 0 is the digit 1. */
  marks: number;
  /** The digits that cannot be marked, since a placed digit hides them. */
  barred: number;
  region: number;
  clashes: boolean;
}

export interface Cage {
  cells: number[];
  /** 0 for none. */
  sum: number;
}

export interface View {
  /** The highest digit. */
  size: number;
  /** In cells, around all the grids. */
  width: number;
  height: number;
  symbols: string;
  hasCandidates: boolean;
  picture: Picture;
  /** Row by row, without the gaps between grids. */
  cells: Cell[];
  cages: Cage[];
}

export interface Progress {
  step: number;
  /** 0 until the replay has been to its end. */
  length: number;
  /** At the last step, how the solve ended. */
  ending: string | null;
  placements: number;
  removals: number;
  guesses: number;
  backtracks: number;
}

export interface Frame extends Progress, Step {
  digits: number[];
  picture: Picture;
}

export interface Photo extends PictureReading {
  /** The grid, upright and square. */
  straightened: Pixels;
}

/** In pixels. The sums of cages must stay legible, and the picture must fit in storage. */
const STRAIGHTENED_CELL = 80;
const MOST_STRAIGHTENED = 1260;

export class Engine extends Nonet {
  static override async from(wasm: BufferSource): Promise<Engine> {
    return new Engine(await Module.start(wasm));
  }

  /** A butterfly is written like a 12x12, and the library asks which is meant. A player has no way to say. */
  override read(input: string | Uint8Array, limit = 1000): Readings {
    try {
      return super.read(input, limit);
    } catch (error) {
      if (!(error instanceof NonetError && error.status === UNSUPPORTED)) throw error;
      const layout = Object.keys(this.module.call<object>("names", "layouts")).find((name) =>
        this.solvesAs(name, input),
      );
      if (!layout) throw error;
      return this.readAs(layout, input, limit);
    }
  }

  private solvesAs(layout: string, input: string | Uint8Array): boolean {
    try {
      return this.readAs(layout, input, 1).readings.every(
        ({ puzzle }) => this.solve(puzzle).verdict === "unique",
      );
    } catch (error) {
      if (error instanceof NonetError) return false;
      throw error;
    }
  }

  /** The CSS that colours the pictures. */
  theme(isDark: boolean): string {
    return this.module.call("theme", isDark);
  }

  view(puzzle: Puzzle): View {
    return this.module.callOn(puzzle, "view");
  }

  /** The cells that some rule keeps from holding the same digit. */
  peers(puzzle: Puzzle, cell: number): number[] {
    return this.module.callOn(puzzle, "peers", cell);
  }

  /** The rules of the whole grid of which any one, if added, leaves the givens exactly one solution. */
  settlingRules(puzzle: Puzzle): GridRule[] {
    const givens = { ...this.move(puzzle, "restart"), accepted: true };
    const settles = ({ name }: GridRule) => this.solve(this.withRule(givens, name, true)).verdict === "unique";
    return this.gridRules(givens).filter((rule) => !rule.isOn && settles(rule));
  }

  /** An empty grid with the shape of that kind, and its rule of the whole grid if it has one. */
  blank(kind: string, size: number): Puzzle {
    const { layout, gridRule } = recipeOf(kind);
    if (layout) return this.module.call("layout", layout);
    const hasBoxes = [2, 3, 5].some((rows) => size > rows && size % rows === 0);
    const empty = { size, puzzle: ".".repeat(size * size), ...(hasBoxes ? {} : { box: `1x${size}` }) };
    return gridRule ? this.withRule(empty, gridRule, true) : empty;
  }

  make(kind: string, size: number, level: Level, seed?: number): Puzzle {
    const { clues, symmetry } = recipeOf(kind);
    try {
      return this.generate({ blank: this.blank(kind, size), rules: clues, symmetry, level, seed })[0] as Puzzle;
    } catch (error) {
      // The library's advice is about options that a player does not have.
      if (error instanceof NonetError && error.status === LIMIT)
        error.message = "Gave up: no puzzle of that level turned up. Try again, or choose another level.";
      throw error;
    }
  }

  move(puzzle: Puzzle, move: Move, cell = 0, digit = 0): Puzzle {
    return successor(puzzle, this.module.callOn(puzzle, "move", move, cell, digit));
  }

  complete(puzzle: Puzzle, solution: number[]): Puzzle {
    return successor(
      puzzle,
      this.module.callOn(puzzle, "complete", Uint8Array.from(solution), solution.length),
    );
  }

  /** Why the puzzle cannot be answered as it was read, or null if it can. */
  refusal(puzzle: Puzzle): string | null {
    try {
      this.solve(puzzle, 1);
      return null;
    } catch (error) {
      if (error instanceof NonetError && error.status === UNSUPPORTED) return error.message;
      throw error;
    }
  }

  readPhoto(pixels: Pixels): Photo[] {
    return this.readPixels(pixels).map((reading, grid) => {
      const side = Math.min(
        STRAIGHTENED_CELL * Math.max(this.view(reading.puzzle).width, 9),
        MOST_STRAIGHTENED,
      );
      const data = new Uint8Array(4 * side ** 2);
      this.module.call("straighten", grid, side, { out: data });
      return { ...reading, straightened: { data, width: side, height: side } };
    });
  }

  /** Only "logic" lists its steps, and says why if its techniques give out. A spoilt game starts afresh. */
  replay(
    puzzle: Puzzle,
    method: string,
    limit: number,
  ): { steps: Step[]; stuck: string | null; isSpoilt: boolean } {
    return this.module.callOn(puzzle, "replay", method, limit);
  }

  frame(step: number): Frame {
    return this.module.call("seek", step, true);
  }

  survey(step: number): Progress {
    return this.module.call("seek", step, false);
  }
}
