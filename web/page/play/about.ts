// What stands by the board: the setter's title, name and rules, and the ways to fill the chosen cell's cage.
import { cageOf, symbolOf } from "../board/cells.js";
import { cursor, onSelect, selection } from "../board/selection.js";
import { game, onChange, position, view } from "../game/game.js";
import { local } from "../local.js";
import { element, make, setText } from "../ui/dom.js";
import { counted, kindOf } from "../ui/words.js";

/** A large cage of a large grid has thousands. */
const MOST_COMBINATIONS = 60;

/** The setter's own words, if there are any, and then the rules as nonet takes them. */
export function rulesParagraphs(): HTMLElement[] {
  const { rules_text: setters, unread } = position.puzzle;
  const classic = `Each row, column and box holds ${view.size} different digits.`;
  const ours = view.picture.caption.trim() || classic;
  const lacksDrawings = unread?.some(({ kind }) => kind === "drawing");
  return [
    ...(lacksDrawings ? [make("p", { class: "warning" }, "Some of the setter's drawings are not shown.")] : []),
    ...(setters ? [make("p", { dir: "auto" }, setters)] : []),
    make("p", { class: setters ? "note" : "" }, ours),
  ];
}

export function titleAndAuthor(): string {
  const { title = game.title, author } = position.puzzle;
  return `${title || kindOf(position.puzzle)}${author ? ` by ${author}` : ""}`;
}

function renderAbout(): void {
  const title = titleAndAuthor();
  setText("title", title);
  setText("about-title", title);
  document.title = `${title} – nonet`;
  element("about-rules").replaceChildren(...rulesParagraphs());
}

function renderCombinations(): void {
  const cage = position.isSetting || !selection.length ? undefined : cageOf(cursor);
  const sets = cage && local.combinations(position.puzzle, cursor);
  element("combinations").hidden = !sets;
  if (!cage || !sets) return;
  setText("combinations-title", `${cage.sum} in ${counted(cage.cells.length, "cell")}`);
  setText("combinations-count", sets.length ? `${counted(sets.length, "way")} left` : "no way left");
  const shown = sets.slice(0, MOST_COMBINATIONS).map((digits) => digits.map(symbolOf).join(""));
  if (sets.length > shown.length) shown.push("…");
  element("combinations-list").replaceChildren(...shown.map((text) => make("li", {}, text)));
}

export function startAbout(): void {
  onChange(renderAbout);
  onChange(renderCombinations);
  onSelect(renderCombinations);
}
