// A position is all that one move can change. A history is a list of the differences between positions.
import type { Puzzle } from "../../lib/nonet.js";

export interface Position {
  /** With the player's digits and marks. */
  puzzle: Puzzle;
  /** For each cell, the number of its colour, or ".". */
  colours?: string;
  /** The player is editing the puzzle itself. */
  isSetting?: boolean;
  /** The cells of a photo whose digit is yet to be checked. */
  doubtful?: number[];
  /** Those whose cage or region is. */
  doubtfulClues?: number[];
}

type Members = Record<string, unknown>;
/** The members that differ, with null for one that goes. Its `puzzle` is such a list too. */
export type Patch = Members & { puzzle?: Members };

const TEXTS = ["puzzle", "box", "layout", "entries", "marks", "notes", "symbols"] as const;
/** What came with the puzzle. */
const EXTRA_TEXTS = ["title", "author", "rules_text", "stored_solution"] as const;
const EXTRA_LISTS = ["unread", "drawings"] as const;

export const membersOf = (value: unknown) => Object(value) as Members;

const isText = (value: unknown) => typeof value === "string";
const isList = (value: unknown) => Array.isArray(value) && value.length > 0;
const isTextList = (value: unknown) => isList(value) && (value as unknown[]).every(isText);
const isTrue = (value: unknown) => value === true;

function pick(value: unknown, keys: readonly string[], fits: (member: unknown) => boolean): Members {
  const given = membersOf(value);
  return Object.fromEntries(keys.filter((key) => fits(given[key])).map((key) => [key, given[key]]));
}

export const extrasOf = (value: unknown): Partial<Puzzle> => ({
  ...pick(value, EXTRA_TEXTS, isText),
  ...pick(value, EXTRA_LISTS, isList),
});

/** Keeps the known members of a value from outside. What they hold is for the library to judge. */
export function positionOf(value: unknown): Position {
  const { puzzle } = membersOf(value);
  const { size, puzzle: givens } = membersOf(puzzle);
  if (!isText(givens) || !Number.isInteger(size)) throw new Error("it holds no puzzle");
  return {
    puzzle: {
      size,
      ...pick(puzzle, TEXTS, isText),
      ...pick(puzzle, ["grids", "rules"], isTextList),
      ...extrasOf(puzzle),
      ...pick(puzzle, ["accepted"], isTrue),
    } as Puzzle,
    ...pick(value, ["colours"], isText),
    ...pick(value, ["isSetting"], isTrue),
    ...pick(value, ["doubtful", "doubtfulClues"], isList),
  };
}

function differences(from: object, to: object): Members {
  const [before, after] = [membersOf(from), membersOf(to)];
  const keys = Object.keys({ ...from, ...to });
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

export function patchBetween(from: Position, to: Position): Patch {
  const patch = differences(from, to);
  return patch.puzzle ? { ...patch, puzzle: differences(from.puzzle, to.puzzle) } : patch;
}

export const patched = (position: Position, patch: Patch) =>
  positionOf({ ...position, ...patch, puzzle: { ...position.puzzle, ...patch.puzzle } });

/** The order of their members does not count. */
export function isSame(one: Position, other: Position): boolean {
  const { puzzle = {}, ...rest } = patchBetween(one, other);
  return Object.keys({ ...puzzle, ...rest }).length === 0;
}

export const doubtsOf = ({ doubtful = [], doubtfulClues = [] }: Position) => [
  ...new Set([...doubtful, ...doubtfulClues]),
];
