// All the saved games, and the lists of puzzles that they came from. Each has a key of its own, so a tab that saves
// one never touches another; and each version has its own keys, so an older page never overwrites what it cannot read.
import { local } from "../local.js";
import type { Arrival, Game } from "./record.js";
import {
  hashOf,
  identityOf,
  isUntouched,
  openCells,
  readGame,
  readVersioned,
  VERSION,
  writeGame,
} from "./record.js";
import { attempt, lasting } from "./storage.js";

const GAME_KEY = "nonet-game-2:";
const LIST_KEY = "nonet-list-2:";
/** Of the games that are finished, or were only looked at. One that is under way stays until the player removes it. */
const MOST_IDLE = 30;

export const storedText = (id: string) => lasting.get(GAME_KEY + id);
export const shelve = (game: Game) => lasting.set(GAME_KEY + game.id, writeGame(game));
export const areGamesSaved = () => !lasting.hasRefused(GAME_KEY);

/** The latest first. One damaged game does not take the others with it. */
export const shelf = () =>
  lasting
    .keys(GAME_KEY)
    .flatMap((key) => attempt(() => readGame(lasting.get(key) ?? "")) ?? [])
    .sort((one, other) => other.played - one.played);

/** The other games of this puzzle, whether they came as it or were corrected to it. Those with moves come first. */
export function gamesOf(game: Game): Game[] {
  const identity = identityOf(game);
  return shelf()
    .filter((kept) => kept.id === game.id || identityOf(kept) === identity)
    .sort((one, other) => Number(isUntouched(one)) - Number(isUntouched(other)));
}

/** A full grid with a mistake in it is still under way. */
const hasClash = ({ position }: Game) =>
  attempt(() => local.view(position.puzzle).cells.some(({ clashes }) => clashes));

/** Drops the oldest idle games, and the lists that no game belongs to any more. */
export function tidyShelf(): void {
  const games = shelf();
  const old = games.filter((game) => isUntouched(game) || !openCells(game.position.puzzle)).slice(MOST_IDLE);
  for (const game of old) if (isUntouched(game) || !hasClash(game)) lasting.remove(GAME_KEY + game.id);
  const inUse = new Set(games.map(({ list }) => list && LIST_KEY + list.id));
  for (const key of lasting.keys(LIST_KEY)) if (!inUse.has(key)) lasting.remove(key);
}

export function removeGame({ id }: Game): void {
  lasting.remove(GAME_KEY + id);
  tidyShelf();
}

/** Returns its id. */
export function shelveList(arrivals: Arrival[]): string {
  const text = JSON.stringify({ version: VERSION, arrivals });
  const id = hashOf(text);
  lasting.set(LIST_KEY + id, text);
  return id;
}

export const isListSaved = (id: string) => !lasting.hasRefused(LIST_KEY + id);

export const shelvedList = (id: string) =>
  attempt(() => [...(readVersioned(lasting.get(LIST_KEY + id) ?? "", VERSION).arrivals as Arrival[])]) ?? [];
