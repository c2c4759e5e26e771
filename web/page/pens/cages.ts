// The pen for cages: choose the cells, type the sum, and set the cage.
import type { Puzzle } from "../../lib/nonet.js";
import { cageOf } from "../board/cells.js";
import { cursor, select, selection } from "../board/selection.js";
import { position, view } from "../game/game.js";
import { local } from "../local.js";
import { hush, type Message } from "../ui/message.js";
import { counted } from "../ui/words.js";
import { correct } from "./editing.js";
import { hasSelection, type Pen } from "./pen.js";

const FIGURES = [..."1234567890"];

/** The sum so far, and the cell that its selection began with. */
let typed = { figures: "", first: -1 };

const figures = () => (typed.first === selection[0] ? typed.figures : "");

/** The cage that the selection began as keeps its sum until another is typed. */
function sum(): number {
  const cage = cageOf(selection[0] ?? -1);
  const isMostlyChosen =
    cage && 2 * cage.cells.filter((cell) => selection.includes(cell)).length >= cage.cells.length;
  return figures() ? Number(figures()) : isMostlyChosen ? cage.sum : 0;
}

function type(next: string): void {
  typed = { figures: next, first: selection[0] ?? -1 };
  hush();
}

function letGo(): void {
  type("");
  select([], cursor);
}

function apply(edit: (puzzle: Puzzle) => Puzzle): void {
  if (!hasSelection()) return;
  if (correct(edit, "doubtfulClues", selection)) letGo();
  else typed.figures = "";
}

const finish = () => apply((puzzle) => local.setCage(puzzle, [...selection], sum()));

/** A figure too many begins another sum. */
function press(key: number): void {
  if (!hasSelection()) return;
  const figure = FIGURES[key - 1] ?? "";
  const highest = (view.size * (view.size + 1)) / 2;
  type(Number(figures() + figure) > highest ? figure : figures() + figure);
}

function erase(): void {
  if (figures()) return type(figures().slice(0, -1));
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
  groupOf: (cell) => cageOf(cell)?.cells ?? [cell],
  finish,
};
