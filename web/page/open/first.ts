// Chooses the first puzzle: that of the link, or of the page's own file, or the saved game, or else a new one.
import type { Puzzle } from "../../lib/nonet.js";
import { openGame, restore } from "../game/game.js";
import { findFragment } from "../game/link.js";
import { migrate } from "../game/migrate.js";
import { hashOf, newGame, randomId } from "../game/record.js";
import { areGamesSaved } from "../game/shelf.js";
import { ofThisTab } from "../game/storage.js";
import { openShow, type Show } from "../learn/watch.js";
import { element } from "../ui/dom.js";
import { remark, tell } from "../ui/message.js";
import { openList } from "./lists.js";
import { blankGame, generate } from "./make.js";
import { openLink } from "./open.js";

/** What cli/commands/page.c writes into the page. */
interface Start {
  title: string;
  puzzles: Puzzle[];
  replay?: Show;
}

/** Identifies the puzzles that this tab has taken from the page's own file. */
const START_KEY = "nonet-start-2";

/** A link whose game is saved is dropped, so that a reload keeps the moves made since. Any other may yet be wanted. */
function followLink(): boolean {
  const fragment = findFragment(location.hash);
  if (fragment && openLink(fragment) && areGamesSaved())
    history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return fragment !== undefined;
}

/** A replay is of the position in the file, so it gets a game of its own beside any that the player has. */
function startReplay(title: string, puzzle: Puzzle, show: Show): void {
  openGame({ ...newGame({ title, position: { puzzle } }), id: randomId() }, { saves: false });
  openShow(show);
}

/** A page that was written for a puzzle starts on it, but a reload goes on with the game. */
function followFile(isRestored: boolean): boolean {
  const text = element("start").textContent;
  const start = JSON.parse(text) as Start | null;
  if (!start?.puzzles[0]) return false;
  const name = hashOf(text);
  if (start.replay) startReplay(start.title, start.puzzles[0], start.replay);
  else if (!isRestored || ofThisTab.get(START_KEY) !== name)
    openList(
      start.title,
      start.puzzles.map((puzzle) => ({ position: { puzzle } })),
    );
  ofThisTab.set(START_KEY, name);
  return true;
}

async function welcome(): Promise<void> {
  if (!(await generate("classic", 9, "medium"))) return;
  const text = "Choose Photo to read it from paper or a screenshot, then Hint. Or play this one.";
  remark({ title: "Stuck on a Sudoku?", text });
}

export async function openFirst(): Promise<void> {
  const isMigrated = migrate();
  const saved = restore();
  if (saved !== "restored") openGame(blankGame("classic", 9), { saves: false });
  addEventListener("hashchange", followLink);
  const isChosen = followLink() || followFile(saved === "restored") || saved === "restored";
  document.body.classList.add("ready");
  if (!isChosen) await welcome();
  if (isMigrated && saved !== "damaged") return;
  const text = "It is damaged, or from a newer nonet, and has been left as it is. New lists your other games.";
  tell({ title: "Your saved game cannot be read", text, tone: "bad" });
}
