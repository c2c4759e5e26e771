// What the pens for cages and regions share. The chosen cells are a draft of a group, until the player sets it.
import { cellOf } from "../board/cells.js";
import { cursor, select, selection, toggle } from "../board/selection.js";

export interface Groups {
  /** The group that a cell is in, or else the cell alone. */
  of(cell: number): readonly number[];
  /** Whether the player has typed something for the chosen cells. */
  hasTyped(): boolean;
  /** Makes a group of the chosen cells and lets them go, or else says why not. */
  finish(): void;
}

export const letGo = () => select([], cursor);

function isReshaped(groups: Groups): boolean {
  if (selection.length < 2) return false;
  const group = groups.of(selection[0] as number);
  return group.length !== selection.length || !group.every((cell) => selection.includes(cell));
}

export const hasDraft = (groups: Groups) => groups.hasTyped() || isReshaped(groups);

function touchesSelection(cell: number): boolean {
  const { row, column } = cellOf(cell);
  return selection
    .map(cellOf)
    .some((chosen) => Math.abs(chosen.row - row) <= 1 && Math.abs(chosen.column - column) <= 1);
}

/** A tap in or beside the chosen group reshapes it. One further off goes on to the group there. */
export function tapAmong(groups: Groups, cell: number): void {
  if (isReshaped(groups) || touchesSelection(cell)) return toggle(cell);
  if (groups.hasTyped()) {
    groups.finish();
    if (selection.length) return;
  }
  select(groups.of(cell), cell);
}
