// The player's moves: digits, pencil marks and colours, in one cell or in several.
import type { Puzzle } from "../../lib/nonet.js";
import { cellOf, COLOURS, has, symbolOf } from "../board/cells.js";
import { selection } from "../board/selection.js";
import type { Move } from "../engine.js";
import { change, changePuzzle, game, position, view } from "../game/game.js";
import { bare } from "../game/record.js";
import { local } from "../local.js";
import { remark } from "../ui/message.js";
import { beginEditing } from "./editing.js";
import { digitKeys, hasSelection, type Pen } from "./pen.js";

const moved = (puzzle: Puzzle, move: Move, cells: readonly number[], digit: number) =>
  cells.reduce((before, cell) => local.move(before, move, cell, digit), puzzle);

const chosenEmpty = () => selection.filter((cell) => !cellOf(cell).digit);
const canMark = (digit: number) => chosenEmpty().filter((cell) => !has(cellOf(cell).barred, digit));

function refuseGiven(): void {
  remark({ title: "That digit is a given", choices: { "Correct the givens": beginEditing } });
}

/** Adds the mark where it is missing, or else removes it everywhere. */
function mark(digit: number): void {
  if (!hasSelection()) return;
  if (!chosenEmpty().length) return remark({ title: "Pencil marks go in empty cells" });
  if (!canMark(digit).length) {
    const subject = selection.length > 1 ? "Each of these cells" : "This cell";
    return remark({
      title: `No room for ${symbolOf(digit)}`,
      text: `${subject} sees a digit that rules it out.`,
    });
  }
  changePuzzle((puzzle) => {
    const lacking = canMark(digit).filter((cell) => !has(cellOf(cell).marks, digit));
    return moved(puzzle, "mark", lacking.length ? lacking : canMark(digit), digit);
  });
}

/** One digit in several cells is nearly always meant as a mark. */
function enter(digit: number): void {
  const [cell] = selection;
  if (cell === undefined || selection.length > 1) return mark(digit);
  if (cellOf(cell).isGiven) return refuseGiven();
  changePuzzle((puzzle) => local.move(puzzle, "enter", cell, cellOf(cell).digit === digit ? 0 : digit));
}

const colourAt = (cell: number) => position.colours?.[cell] ?? ".";

/** "." is none. */
function paint(colour: string): void {
  if (!hasSelection()) return;
  change(() => {
    const next = selection.every((cell) => colourAt(cell) === colour) ? "." : colour;
    const colours = view.cells.map((_, cell) => (selection.includes(cell) ? next : colourAt(cell))).join("");
    return { colours: /\d/.test(colours) ? colours : undefined };
  });
}

function withoutNotes(puzzle: Puzzle): Puzzle {
  for (let digit = 1; digit <= view.size; digit++)
    puzzle = moved(
      puzzle,
      "mark",
      selection.filter((cell) => has(cellOf(cell).marks, digit)),
      digit,
    );
  return puzzle;
}

/** Takes the player's digits, or else loose marks, or else colours. A cell without candidates would be a mistake. */
function erase(): void {
  if (!hasSelection()) return;
  const entries = selection.filter((cell) => cellOf(cell).digit && !cellOf(cell).isGiven);
  if (entries.length) changePuzzle((puzzle) => moved(puzzle, "enter", entries, 0));
  else if (!view.hasCandidates && selection.some((cell) => cellOf(cell).marks)) changePuzzle(withoutNotes);
  else if (selection.some((cell) => colourAt(cell) !== ".")) paint(".");
  else if (!chosenEmpty().length) refuseGiven();
}

const isAllPlaced = (digit: number) =>
  view.cells.filter((cell) => cell.digit === digit).length >= view.cells.length / view.size;

export const digitPen: Pen = {
  keys: () => digitKeys().map((key, i) => ({ ...key, isSpent: isAllPlaced(i + 1) })),
  press: enter,
  erase,
};

export const pencil: Pen = {
  keys: () =>
    digitKeys().map((key, i) => ({ ...key, isSpent: selection.length > 0 && !canMark(i + 1).length })),
  press: mark,
  erase,
};

export const brush: Pen = {
  keys: () => COLOURS.map((colour, i) => ({ symbol: String(i + 1), label: `${i + 1}, ${colour}`, colour })),
  press: (key) => paint(String(key)),
  erase: () => paint("."),
};

/** A Sukaku has candidates of its own, before the player has made any. */
export const hasOwnCandidates = () => view.hasCandidates && position.puzzle.marks !== game.clueMarks;

/** A second press only asks, since the marks may by then be an hour's work. */
export function fillCandidates(): void {
  if (!hasOwnCandidates()) return changePuzzle((puzzle) => local.move(puzzle, "fill"));
  const clear = () => changePuzzle(({ entries }) => ({ ...bare(game), entries }));
  remark({ title: "The candidates are filled in", choices: { "Clear all marks": clear } });
}

export function restart(): void {
  change(() => ({ puzzle: bare(game), colours: undefined }));
  remark({ title: "Back at the start", text: "Undo brings back your digits, marks and colours." });
}
