// The pen for cages: choose the cells, type the sum, and set the cage.
import type { Puzzle } from "../../lib/nonet.js";
import { cageOf } from "../board/cells.js";
import { onSelect, selection } from "../board/selection.js";
import { onOpen, position, view } from "../game/game.js";
import { local } from "../local.js";
import { hush, type Message } from "../ui/message.js";
import { counted } from "../ui/words.js";
import { correct } from "./editing.js";
import { letGo } from "./groups.js";
import { hasSelection, type Pen } from "./pen.js";

const FIGURES = [..."1234567890"];

/** The sum so far, and the cells that were chosen when it was typed. */
let typed = "";
let typedFor: readonly number[] = [];

/** The cage that the selection began as keeps its sum until another is typed. */
function sum(): number {
  const cage = cageOf(selection[0] ?? -1);
  const isMostlyChosen =
    cage && 2 * cage.cells.filter((cell) => selection.includes(cell)).length >= cage.cells.length;
  return typed ? Number(typed) : isMostlyChosen ? cage.sum : 0;
}

function type(figures: string): void {
  [typed, typedFor] = [figures, selection];
  hush();
}

function apply(edit: (puzzle: Puzzle) => Puzzle): void {
  if (hasSelection() && correct(edit, "doubtfulClues", selection)) letGo();
  typed = "";
}

const finish = () => apply((puzzle) => local.setCage(puzzle, [...selection], sum()));

/** A figure too many begins another sum. */
function press(key: number): void {
  if (!hasSelection()) return;
  const figure = FIGURES[key - 1] ?? "";
  const highest = (view.size * (view.size + 1)) / 2;
  type(Number(typed + figure) > highest ? figure : typed + figure);
}

function erase(): void {
  if (typed) return type(typed.slice(0, -1));
  const touched = view.cages.filter(({ cells }) => cells.some((cell) => selection.includes(cell)));
  apply((puzzle) => touched.reduce((before, { cells: [cell = 0] }) => local.removeCage(before, cell), puzzle));
}

function guide(): Message {
  if (selection.length)
    return {
      title: `${counted(selection.length, "cell")}, ${sum() ? `sum ${sum()}` : "no sum"}`,
      text: "Tap cells in or out, and type the sum. Erase removes a cage.",
      choices: { "Set cage": finish, "Let go": letGo },
    };
  const total = view.cages.reduce((before, cage) => before + cage.sum, 0);
  const isCovered = view.cages.flatMap(({ cells }) => cells).length === view.cells.length;
  const due = (view.cells.length * (view.size + 1)) / 2;
  const isOff = isCovered && view.cages.every((cage) => cage.sum) && total !== due;
  return {
    title: position.doubtfulClues ? "Check the cages with a ?" : counted(view.cages.length, "cage"),
    text: `${isOff ? `The sums come to ${total}, not ${due}. ` : ""}Tap a cage to change it, or drag across cells for a new one.`,
  };
}

export const cagePen: Pen = {
  keys: () => FIGURES.map((symbol) => ({ symbol })),
  press,
  erase,
  guide,
  groups: { of: (cell) => cageOf(cell)?.cells ?? [cell], hasTyped: () => typed !== "", finish },
};

/** A sum goes with the cells that it was typed for. */
export function startCages(): void {
  onOpen(() => (typed = ""));
  onSelect(() => {
    if (!selection.some((cell) => typedFor.includes(cell))) typed = "";
  });
}
