// The list of recent games.
import { game, openGame } from "../game/game.js";
import { type Game, openCells } from "../game/record.js";
import { removeGame, shelf } from "../game/shelf.js";
import { attempt } from "../game/storage.js";
import { local } from "../local.js";
import { element, make, makeButton, setText } from "../ui/dom.js";
import { openTab } from "../ui/tabs.js";
import { capitalised, kindOf, reasonOf } from "../ui/words.js";
import { settleIn } from "./open.js";
import { reportSaving } from "./saving.js";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function thumbnailOf({ position: { puzzle } }: Game): HTMLElement {
  const holder = make("span", { class: "thumbnail", "aria-hidden": "true" });
  // The library escapes all the text in it.
  holder.innerHTML =
    attempt(() => local.view({ ...puzzle, marks: undefined, notes: undefined }).picture.svg) ?? "";
  return holder;
}

function stateOf({ position: { puzzle, isSetting }, level }: Game): string {
  const open = openCells(puzzle);
  const progress = isSetting ? "being edited" : open ? `${open} to go` : "full";
  return capitalised(level ? `${level} · ${progress}` : progress);
}

function resume({ id }: Game): void {
  try {
    openTab("play");
    const latest = shelf().find((kept) => kept.id === id); // Another tab may have played on since it was listed.
    if (!latest) throw new Error("that game has been removed");
    openGame(latest);
    settleIn();
  } catch (error) {
    setText("new-error", reasonOf(error));
  }
}

/** The first press only asks. The row then stays, so that the next one does not slide under the finger. */
function removerOf(kept: Game, opener: HTMLButtonElement): HTMLButtonElement {
  const remover = makeButton(() => {
    if (remover.classList.toggle("sure")) return void (remover.textContent = "For good?");
    removeGame(kept);
    reportSaving();
    remover.textContent = "Removed";
    remover.disabled = opener.disabled = true;
  }, "Remove");
  return remover;
}

function itemOf(kept: Game): HTMLElement {
  const { puzzle } = kept.position;
  const lines = [
    make("strong", { dir: "auto" }, puzzle.title || kept.title || kindOf(puzzle)),
    make("span", {}, stateOf(kept)),
    make("span", { class: "note" }, kept.played > 0 ? DATE.format(kept.played) : "From an earlier version"),
  ];
  const opener = makeButton(() => resume(kept), thumbnailOf(kept), make("span", { class: "lines" }, ...lines));
  return make("li", {}, opener, removerOf(kept, opener));
}

export function listRecent(): void {
  const others = shelf().filter(({ id }) => id !== game.id);
  element("recent").replaceChildren(...others.map(itemOf));
  element("recent-title").hidden = !others.length;
}
