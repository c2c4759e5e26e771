// The dialog with the puzzle's rules, in which a rule of the whole grid can be added or taken away.
import type { GridRule } from "../engine.js";
import { changePuzzle, position } from "../game/game.js";
import { local } from "../local.js";
import { correct } from "../pens/editing.js";
import { element, make, onClick, openDialog, setText } from "../ui/dom.js";
import { openTab } from "../ui/tabs.js";
import { reasonOf, sentence } from "../ui/words.js";
import { rulesParagraphs, titleAndAuthor } from "./about.js";

/** One more rule leaves the player's candidates true. One fewer may not. */
export function setRule(name: string, isOn: boolean): void {
  openTab("play"); // Steps and Watch would go on showing the puzzle as it was.
  if (isOn) changePuzzle((puzzle) => local.withRule(puzzle, name, true));
  else correct((puzzle) => local.withRule(puzzle, name, false), "doubtfulClues", []);
}

function itemOf({ name, title, summary, isOn }: GridRule): HTMLElement {
  const box = Object.assign(make("input", { type: "checkbox", value: name }), { checked: isOn });
  box.addEventListener("change", () => {
    try {
      setRule(name, box.checked);
      setText("rules-error", "");
    } catch (error) {
      setText("rules-error", reasonOf(error));
    }
    // One rule may stand for others, as both diagonals do for each.
    for (const rule of local.gridRules(position.puzzle))
      for (const other of element("rules-list").querySelectorAll("input"))
        if (other.value === rule.name) other.checked = rule.isOn;
  });
  const words = make(
    "span",
    {},
    make("strong", {}, title),
    " ",
    make("span", { class: "note" }, sentence(summary)),
  );
  return make("label", {}, box, words);
}

export function showRules(): void {
  setText("rules-title", titleAndAuthor());
  setText("rules-error", "");
  element("rules-text").replaceChildren(...rulesParagraphs());
  element("rules-list").replaceChildren(...local.gridRules(position.puzzle).map(itemOf));
  openDialog("rules-dialog");
}

export const startRules = () => onClick("rules", showRules);
