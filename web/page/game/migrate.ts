// Version 1 stored one history that ran through all puzzles, and a shelf of positions. Each puzzle in them becomes a
// game. The old keys stay as they are, since a tab with the old page may still be open.
import { membersOf, patchBetween, type Position, positionOf } from "./position.js";
import { addsNothingTo, type Game, hashOf, newGame, randomId, readVersioned } from "./record.js";
import { areGamesSaved, gamesOf, shelve, storedText } from "./shelf.js";
import { attempt, lasting } from "./storage.js";

const GAME_KEY = "nonet-game-1";
const SHELF_KEY = "nonet-shelf-1";
/** Hashes of the old texts and games that have been taken over, so that one which is removed stays away. */
const TAKEN_KEY = "nonet-migrated-2";

interface Moment {
  title: string;
  position: Position;
}

function momentOf(value: unknown): Moment {
  const { title } = membersOf(value);
  return { title: typeof title === "string" ? title : "", position: positionOf(value) };
}

/** One damaged position does not take the others with it. */
const momentsOf = (values: unknown) =>
  (Array.isArray(values) ? values : []).flatMap((value) => attempt(() => momentOf(value)) ?? []);

/** A move changes at most one given, and only while the givens are being edited. */
function isOneMoveApart(one: Moment, other: Moment): boolean {
  const [before, after] = [one.position, other.position];
  const { size, box, rules } = patchBetween(before, after).puzzle ?? {};
  const changes = [...before.puzzle.puzzle].filter((given, cell) => given !== after.puzzle.puzzle[cell]).length;
  const isSameGrid = [size, box, rules].every((change) => change === undefined);
  return one.title === other.title && isSameGrid && changes <= (before.isSetting && after.isSetting ? 1 : 0);
}

/** Cuts a history wherever another puzzle was opened. */
function runsOf(history: Moment[]): Moment[][] {
  const runs: Moment[][] = [];
  for (const moment of history) {
    const latest = runs.at(-1)?.at(-1);
    if (latest && isOneMoveApart(latest, moment)) runs.at(-1)?.push(moment);
    else runs.push([moment]);
  }
  return runs;
}

/** The patches that lead from the last of these moments to the first. */
const wayBack = (moments: Moment[]) =>
  moments.slice(1).map(({ position }, i) => patchBetween(position, (moments[i] as Moment).position));

function gameOf(run: Moment[], at = run.length - 1): Game {
  const { position } = run[at] as Moment;
  // The marks that it came with are clues or not; those that the player has made since never are.
  const { clueMarks } = newGame(run[0] as Moment);
  const game = newGame({ title: run[0]?.title ?? "", position, clueMarks });
  return { ...game, undo: wayBack(run.slice(0, at + 1)), redo: wayBack(run.slice(at).reverse()) };
}

/** The game that was open, and the other runs of its history, the latest first. */
function readSaved(text: string): { open: Game; others: Moment[][] } {
  const { game, undo, redo } = readVersioned(text, 1);
  const now = momentOf(game);
  const runs = runsOf([...momentsOf(undo), now, ...momentsOf(redo).reverse()]);
  const own = runs.find((run) => run.includes(now)) ?? [now];
  return { open: gameOf(own, own.indexOf(now)), others: runs.filter((run) => run !== own).reverse() };
}

/** It takes the place of no game, and is left out only if it repeats one. */
function take(game: Game): void {
  const withoutHistory = { ...game, undo: [], redo: [] };
  const isRepeat = (kept: Game) => kept.title === game.title && addsNothingTo(kept.position, withoutHistory);
  if (!gamesOf(game).some(isRepeat)) shelve(storedText(game.id) ? { ...game, id: randomId() } : game);
}

/** Returns false if it has met a saved game that cannot be read. */
export function migrate(): boolean {
  const [savedText = "", shelfText = ""] = [lasting.get(GAME_KEY), lasting.get(SHELF_KEY)];
  if (!savedText && !shelfText) return true;
  const taken = new Set(lasting.get(TAKEN_KEY)?.split(" "));
  const isNew = (text: string) => !taken.has(hashOf(text)) && Boolean(taken.add(hashOf(text)));
  if (!isNew(savedText + shelfText)) return true;

  const saved = attempt(() => readSaved(savedText));
  const shelved = momentsOf(attempt(() => readVersioned(shelfText, 1).games)).map((moment) => [moment]);
  const others = [...shelved, ...(saved?.others ?? [])].map((run) => attempt(() => gameOf(run)));
  [saved?.open, ...others].forEach((game, rank) => {
    if (game && isNew(JSON.stringify([game.title, game.position]))) take({ ...game, played: -1 - rank });
  });
  if (areGamesSaved()) lasting.set(TAKEN_KEY, [...taken].join(" "));
  return !savedText || saved !== undefined;
}
