// A pen is what the keypad writes with: digits, pencil marks or colours, or the givens, cages or regions of the puzzle.
import { cellOf, has } from "../board/cells.js";
import { selection } from "../board/selection.js";
import { view } from "../game/game.js";
import { type Message, remark } from "../ui/message.js";
import type { Groups } from "./groups.js";

export interface Key {
  /** What it shows, and the key of the keyboard that presses it. */
  symbol: string;
  /** For a screen reader, if the symbol will not do. */
  label?: string;
  colour?: string;
  /** Every chosen cell has it as a pencil mark. */
  isMarked?: boolean;
  /** It is of no use at present. */
  isSpent?: boolean;
}

export interface Pen {
  keys(): Key[];
  /** Keys count from 1. */
  press(key: number): void;
  erase(): void;
  /** What the card says while it has nothing else to say. */
  guide?(): Message;
  /** If it works on cages or regions. */
  groups?: Groups;
}

export function digitKeys(): Key[] {
  const open = selection.map(cellOf).filter(({ digit }) => !digit);
  return [...view.symbols].map((symbol, i) => ({
    symbol,
    isMarked: open.length > 0 && open.every(({ marks }) => has(marks, i + 1)),
  }));
}

/** Says so if no cell is chosen. */
export function hasSelection(): boolean {
  if (!selection.length)
    remark({ title: "Choose a cell first", text: "Drag across the grid to choose several." });
  return selection.length > 0;
}
