// Where the cells of the open game are, and what they are called.
import type { Cell } from "../engine.js";
import { view } from "../game/game.js";

export const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

export const cellOf = (index: number) => view.cells[index] as Cell;

/** -1 in a gap between overlapping grids, and beyond the edge. */
export const cellAt = (row: number, column: number) =>
  view.cells.findIndex((cell) => cell.row === row && cell.column === column);

export const placeOf = (index: number) => `Row ${cellOf(index).row + 1}, column ${cellOf(index).column + 1}`;
export const symbolOf = (digit: number) => view.symbols.charAt(digit - 1);
export const has = (digits: number, digit: number) => ((digits >> (digit - 1)) & 1) === 1;
export const cageOf = (index: number) => view.cages.find(({ cells }) => cells.includes(index));

/** The next cell that way, over any gap, and round the edge. */
export function neighbour(index: number, down: number, across: number): number {
  let { row, column } = cellOf(index);
  do {
    row = (row + down + view.height) % view.height;
    column = (column + across + view.width) % view.width;
  } while (cellAt(row, column) < 0);
  return cellAt(row, column);
}

export function firstEmpty(): number {
  return Math.max(
    view.cells.findIndex(({ digit }) => !digit),
    0,
  );
}
