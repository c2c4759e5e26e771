// The record of one game, and its stored form. Every later release must read version 2, so a change of meaning takes
// a new version; a new member that an older page may ignore does not. docs/web.md specifies it.
import type { Puzzle } from "../../lib/nonet.js";
import { local } from "../local.js";
import { membersOf, type Patch, type Position, positionOf } from "./position.js";

export const VERSION = 2;
const MOST_TITLE = 200;
const MOST_STORED_HISTORY = 50_000; // Characters, in each direction.

/** A puzzle as it comes in: from a link, a file, a photo or the generator. */
export interface Arrival {
  title: string;
  position: Position;
  /** The pencil marks that are part of the puzzle, as in a Sukaku, or "". Unless it is given, the library judges. */
  clueMarks?: string;
  /** Names the photo that it was read from. */
  picture?: string;
  /** The givens as they were read, if that photo also showed a player's digits. */
  printed?: string;
  /** Its place among the puzzles that came with it. */
  list?: { id: string; index: number };
}

export interface Game extends Arrival {
  /** That of the puzzle as it came, so that it is found again after corrections. */
  id: string;
  clueMarks: string;
  /** In both, the last patch leads on from the position. */
  undo: Patch[];
  redo: Patch[];
  /** When it was last open, as Date.now() has it. If that is not known, a number below 0 gives the order. */
  played: number;
  level?: string;
}

/** FNV-1a, of 64 bits. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The same for all positions of one puzzle. Two may differ only in rules that were not understood. */
export function identityOf({ position, clueMarks }: Pick<Game, "position" | "clueMarks">): string {
  const { size, puzzle, box, grids, rules = [], unread = [], drawings } = position.puzzle;
  const unreadRules = unread.filter(({ kind }) => kind !== "digit");
  const doubt = unreadRules.length && [unreadRules, drawings];
  return JSON.stringify([size, puzzle, box, grids, [...rules].sort(), clueMarks, doubt]);
}

export function newGame(arrival: Arrival): Game {
  const position = positionOf(arrival.position);
  const { puzzle } = position;
  const clueMarks = arrival.clueMarks ?? (puzzle.marks && local.move(puzzle, "restart").marks) ?? "";
  const id = hashOf(identityOf({ position, clueMarks }));
  const title = arrival.title.slice(0, MOST_TITLE);
  return { ...arrival, id, title, position, clueMarks, undo: [], redo: [], played: Date.now() };
}

/** The puzzle without the player's digits and marks. */
export const bare = ({ position, clueMarks }: Game): Puzzle => ({
  ...position.puzzle,
  entries: undefined,
  notes: undefined,
  marks: clueMarks || undefined,
});

export const openCells = ({ puzzle, entries = "" }: Puzzle) =>
  [...puzzle].filter((given, cell) => given === "." && (entries[cell] ?? ".") === ".").length;

/** Whether nothing that the player did would be lost with the game, while this other position is kept. */
export function addsNothingTo(kept: Position, { position, clueMarks, undo, redo }: Game): boolean {
  const { entries = "", marks = clueMarks, notes } = position.puzzle;
  return (
    undo.length + redo.length === 0 &&
    [...entries].every((digit, cell) => digit === "." || digit === kept.puzzle.entries?.[cell]) &&
    [clueMarks, kept.puzzle.marks].includes(marks) &&
    [undefined, kept.puzzle.notes].includes(notes) &&
    [undefined, kept.colours].includes(position.colours)
  );
}

export const isUntouched = (game: Game) => addsNothingTo({ puzzle: bare(game) }, game);

/** As many as may be stored, from the end that is next to the position. */
function nearest(patches: Patch[]): Patch[] {
  let first = patches.length;
  for (let length = 0; first > 0 && length < MOST_STORED_HISTORY;)
    length += JSON.stringify(patches[--first]).length;
  return patches.slice(first);
}

export const writeGame = (game: Game) =>
  JSON.stringify({ version: VERSION, ...game, undo: nearest(game.undo), redo: nearest(game.redo) });

export function readVersioned(text: string, wanted: number): Record<string, unknown> {
  const { version, ...members } = membersOf(JSON.parse(text));
  if (version !== wanted) throw new Error("it was made by a newer version of nonet");
  return members;
}

export function readGame(text: string): Game {
  const game = readVersioned(text, VERSION) as unknown as Game;
  const isWhole =
    [game.id, game.title, game.clueMarks].every((member) => typeof member === "string") &&
    [game.undo, game.redo].every(Array.isArray) &&
    Number.isFinite(game.played);
  if (!isWhole) throw new Error("it is damaged");
  return { ...game, position: positionOf(game.position) };
}
