// Choosing cells: by tapping, by dragging and by the keys.
import { view } from "../game/game.js";
import { element } from "../ui/dom.js";
import { focusGrid, indexOf } from "./board.js";
import { cellOf, neighbour } from "./cells.js";
import { cursor, select, selection, toggle } from "./selection.js";

/** A drag takes a cell only this near its middle, as a share of its side. So a slip or a diagonal takes no more. */
const REACH = 0.38;

const grid = element("grid");

/** What the tool in hand makes of a tap. */
export interface Habit {
  /** Taps and drags add to the selection. */
  gathers: boolean;
  /** What a plain tap does, if not to choose the one cell. */
  tap?: (cell: number) => void;
}

function cellUnder({ clientX, clientY }: PointerEvent): number {
  const target = document.elementFromPoint(clientX, clientY);
  if (!target) return -1;
  const { x, y, width, height } = target.getBoundingClientRect();
  const offset = Math.max(Math.abs((clientX - x) / width - 0.5), Math.abs((clientY - y) / height - 0.5));
  return offset < REACH ? indexOf(target) : -1;
}

function followPointer(habit: () => Habit): void {
  const adds = (event: MouseEvent) => habit().gathers || event.shiftKey || event.ctrlKey || event.metaKey;
  let [start, hasDragged] = [-1, false];
  grid.addEventListener("mousedown", (event) => event.preventDefault()); // The focus would choose the cell.
  grid.addEventListener("pointerdown", (event) => {
    [start, hasDragged] = [event.isPrimary && event.button === 0 ? indexOf(event.target) : -1, false];
  });
  for (const ending of ["pointerup", "pointercancel"]) addEventListener(ending, () => (start = -1));
  grid.addEventListener("pointermove", (event) => {
    const cell = start < 0 ? -1 : cellUnder(event);
    if (cell < 0 || cell === (hasDragged ? cursor : start)) return;
    select([...(hasDragged || adds(event) ? selection : []), start, cell], cell);
    hasDragged = true;
    focusGrid();
  });
  grid.addEventListener("click", (event) => {
    const cell = indexOf(event.target);
    if (cell < 0 || hasDragged) return;
    const { tap } = habit();
    if (adds(event)) toggle(cell);
    else if (tap) tap(cell);
    else select([cell]);
    focusGrid();
  });
}

function destination({ key, ctrlKey }: KeyboardEvent, from: number): number | undefined {
  const line = view.cells.flatMap(({ row }, index) => (ctrlKey || row === cellOf(from).row ? [index] : []));
  return {
    ArrowUp: neighbour(from, -1, 0),
    ArrowDown: neighbour(from, 1, 0),
    ArrowLeft: neighbour(from, 0, -1),
    ArrowRight: neighbour(from, 0, 1),
    Home: line[0],
    End: line.at(-1),
  }[key];
}

export function moveCursor(event: KeyboardEvent): void {
  const next = event.altKey || event.metaKey ? undefined : destination(event, Math.max(cursor, 0));
  if (next === undefined) return;
  event.preventDefault();
  if (event.shiftKey) select([...selection, Math.max(cursor, 0), next], next);
  else select([next]);
  focusGrid();
}

/** Puts the keyboard on a cell. */
export function goTo(cell: number): void {
  select([cell]);
  focusGrid();
}

export function startChoosing(habit: () => Habit): void {
  followPointer(habit);
  grid.addEventListener("keydown", moveCursor);
  grid.addEventListener("focusin", ({ target }) => {
    if (indexOf(target) !== cursor) select([indexOf(target)]);
  });
}
