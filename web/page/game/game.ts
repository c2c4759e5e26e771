// The open game: its moves, its history, and the record that other tabs may be changing too.
import type { Puzzle } from "../../lib/nonet.js";
import type { View } from "../engine.js";
import { local } from "../local.js";
import { signal } from "../ui/signal.js";
import { isSame, patchBetween, patched, type Position, positionOf } from "./position.js";
import { type Game, readGame } from "./record.js";
import { shelf, shelve, storedText, tidyShelf } from "./shelf.js";
import { attempt, ofThisTab } from "./storage.js";

const MOST_UNDO = 1000;
const OPEN_KEY = "nonet-open-2";

/** All three are set before the page takes any input. */
export let game: Game;
export let position: Position;
export let view: View;

/** The record as this tab last read or wrote it. */
let knownText: string | undefined;

/** Another game has been opened. `onChange` follows. */
const [onOpen, opened] = signal();
const [onChange, changed] = signal();
export { onChange, onOpen };

/** Throws, and changes nothing, if the library refuses the puzzle. */
function hold(next: Game): void {
  view = local.view(next.position.puzzle);
  game = next;
  position = next.position;
}

function save(): void {
  shelve(game);
  knownText = storedText(game.id);
  ofThisTab.set(OPEN_KEY, game.id);
}

/** Without `saves`, it gets a record only with its first move. Throws if the library refuses the puzzle. */
export function openGame(next: Game, { saves = true } = {}): void {
  hold({ ...next, played: Date.now() });
  knownText = storedText(game.id);
  if (saves) save();
  tidyShelf();
  opened();
  changed();
}

/** Takes over what another tab has done in this game, so that the next move here does not wipe it out. */
export function catchUp(): void {
  const text = storedText(game.id);
  if (!text || text === knownText) return;
  knownText = text;
  const before = position;
  attempt(() => hold(readGame(text)));
  if (!isSame(before, position)) changed();
}

function commit(next: Game): void {
  hold({ ...next, played: Date.now() });
  save();
  changed();
}

/** Makes one move, which one Undo takes back. `edit` is asked only once the position is up to date. */
export function change(edit: (now: Position) => Partial<Position>): void {
  catchUp();
  const next = positionOf({ ...position, ...edit(position) });
  if (isSame(next, position)) return;
  const undo = [...game.undo.slice(1 - MOST_UNDO), patchBetween(next, position)];
  commit({ ...game, position: next, undo, redo: [] });
}

export const changePuzzle = (edit: (now: Puzzle) => Puzzle) =>
  change(({ puzzle }) => ({ puzzle: edit(puzzle) }));

function travel(from: "undo" | "redo", to: "undo" | "redo"): void {
  catchUp();
  const patch = game[from].at(-1);
  if (!patch) return;
  const next = patched(position, patch);
  const back = patchBetween(next, position);
  commit({ ...game, position: next, [from]: game[from].slice(0, -1), [to]: [...game[to], back] });
}

export const undo = () => travel("undo", "redo");
export const redo = () => travel("redo", "undo");

/** For the list of recent games. */
export function noteLevel(level: string | undefined): void {
  catchUp();
  if (level === game.level) return;
  game = { ...game, level };
  if (knownText) save();
}

/** Opens the game that this tab had, or else the latest. It is "damaged" if the first choice cannot be read. */
export function restore(): "restored" | "none" | "damaged" {
  const ownText = storedText(ofThisTab.get(OPEN_KEY) ?? "");
  try {
    const saved = ownText ? readGame(ownText) : shelf()[0];
    if (saved) openGame(saved);
    return saved ? "restored" : "none";
  } catch {
    return "damaged";
  }
}
