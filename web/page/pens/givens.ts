// The pen for givens, and the tool that says whose a digit is.
import type { Puzzle } from "../../lib/nonet.js";
import { cellOf } from "../board/cells.js";
import { onSelect, selection } from "../board/selection.js";
import { game, onChange, position } from "../game/game.js";
import { local } from "../local.js";
import { onClick, setEnabled, setPressed } from "../ui/dom.js";
import type { Message } from "../ui/message.js";
import { counted, sentence } from "../ui/words.js";
import { CLUE_ADVICE, correct } from "./editing.js";
import { digitKeys, hasSelection, type Pen } from "./pen.js";

/** In a photo of a game, a digit stays whose it was, and one that was missed is far more often in pen than in print. */
function isPlayers(cell: number): boolean {
  const { digit, isGiven } = cellOf(cell);
  return digit ? game.picture !== undefined && !isGiven : game.printed?.[cell] === ".";
}

function withDigit(puzzle: Puzzle, cell: number, digit: number): Puzzle {
  const given = local.move(local.move(puzzle, "enter", cell, 0), "set", cell, digit);
  return digit && isPlayers(cell) ? local.move(given, "swap", cell) : given;
}

function correctEach(edit: (puzzle: Puzzle, cell: number) => Puzzle): void {
  if (hasSelection()) correct((puzzle) => selection.reduce(edit, puzzle), "doubtful", selection);
}

const set = (digit: number) => correctEach((puzzle, cell) => withDigit(puzzle, cell, digit));

function guide(): Message {
  const { doubtful, doubtfulClues, puzzle } = position;
  const note = puzzle.unread?.flatMap(({ kind, text }) => (kind === "digit" ? sentence(text) : [])).join(" ");
  if (doubtful) {
    const text = "Those with a ? were hard to read. Choose each, and then its digit or Erase.";
    return { title: `Check ${counted(doubtful.length, "cell")}`, text, note };
  }
  if (doubtfulClues) return { title: "Check the lines and sums", text: CLUE_ADVICE, note };
  if (game.picture)
    return { title: "Read from your photo", text: "To correct a cell, choose it and then its digit.", note };
  const text = "Choose a cell, then its digit; Space skips one. Cages and Regions draw a killer or a jigsaw.";
  return { title: "Enter the givens", text };
}

export const givenPen: Pen = { keys: digitKeys, press: set, erase: () => set(0), guide };

function renderOwner(): void {
  const filled = selection.map(cellOf).filter(({ digit }) => digit);
  setEnabled("given", filled.length > 0);
  setPressed("given", filled.length > 0 && filled.every(({ isGiven }) => isGiven));
}

/** Makes the chosen digits givens, or the player's own if they all are givens. */
function switchOwner(): void {
  const hasEntry = selection.some((cell) => cellOf(cell).digit && !cellOf(cell).isGiven);
  correctEach((puzzle, cell) => (hasEntry && cellOf(cell).isGiven ? puzzle : local.move(puzzle, "swap", cell)));
}

export function startGivens(): void {
  onChange(renderOwner);
  onSelect(renderOwner);
  onClick("given", switchOwner);
}
