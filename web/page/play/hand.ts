// Which pen is in hand, and the row of tools that changes it.
import type { Habit } from "../board/choosing.js";
import { cursor, onSelect, select, selection } from "../board/selection.js";
import { game, onChange, onOpen, position, redo, undo } from "../game/game.js";
import { cagePen } from "../pens/cages.js";
import { givenPen } from "../pens/givens.js";
import { hasDraft, tapAmong } from "../pens/groups.js";
import { brush, digitPen, fillCandidates, hasOwnCandidates, pencil, restart } from "../pens/moves.js";
import type { Pen } from "../pens/pen.js";
import { regionPen } from "../pens/regions.js";
import { element, onClick, setEnabled, setPressed } from "../ui/dom.js";
import { guide, hush, remark } from "../ui/message.js";
import { signal } from "../ui/signal.js";

/** By the ids of their buttons. With none of them, the pen writes digits, or givens while editing. */
const PENS = { pencil, colour: brush, cages: cagePen, regions: regionPen };
type PenName = keyof typeof PENS;

let held: PenName | undefined;
let gathers = false;
let wasSetting: boolean | undefined;

/** The pen, or anything that it shows, may have changed. */
const [onHand, handChanged] = signal();
export { onHand };

export const pen = (): Pen => (held ? PENS[held] : position.isSetting ? givenPen : digitPen);

export function habit(): Habit {
  const { groups } = pen();
  return { gathers, tap: groups && ((cell) => tapAmong(groups, cell)) };
}

/** For what would drop a cage or region that has been changed, but not set. If there is one, this asks for it. */
export function awaitsDraft(): boolean {
  const { groups } = pen();
  if (!groups || !hasDraft(groups)) return false;
  remark({ title: "Set this first, or let it go", choices: pen().guide?.().choices, tone: "bad" });
  return true;
}

function render(): void {
  for (const name of Object.keys(PENS)) setPressed(name, name === held);
  setPressed("gather", gathers);
  setPressed("fill", hasOwnCandidates());
  setEnabled("undo", game.undo.length > 0);
  setEnabled("redo", game.redo.length > 0);
  setEnabled("regions", !position.puzzle.grids);
  element("panel-play").classList.toggle("editing", position.isSetting === true);
  element("panel-play").dataset.pen = held ?? "";
  guide(pen().guide?.());
  handChanged();
}

/** Of several chosen cells, only the cursor's stays. */
const narrowSelection = () => select(selection.length ? [cursor] : [], cursor);

/** Takes it up, or puts it down if it is in hand. */
export function togglePen(name: PenName): void {
  if (awaitsDraft()) return;
  held = held === name ? undefined : name;
  if (!position.isSetting) return render();
  hush();
  const { groups } = pen();
  // The first tap is to choose a group, and would else reshape whichever happened to be under the cursor.
  if (groups) select(position.doubtfulClues?.includes(cursor) ? groups.of(cursor) : [], cursor);
  else narrowSelection();
}

export function press(key: number, by = pen()): void {
  by.press(key);
  render();
}

export function erase(): void {
  pen().erase();
  render();
}

function toggleGathering(): void {
  gathers = !gathers;
  if (gathers) render();
  else narrowSelection();
}

function putDown(): void {
  [held, gathers, wasSetting] = [undefined, false, position.isSetting];
  if (selection.length > 1) narrowSelection();
}

export function startHand(): void {
  onOpen(putDown);
  onChange(() => {
    if (position.isSetting !== wasSetting) putDown();
    render();
  });
  onSelect(render);
  for (const name of Object.keys(PENS)) onClick(name, () => togglePen(name as PenName));
  onClick("undo", undo);
  onClick("redo", redo);
  onClick("erase", erase);
  onClick("gather", toggleGathering);
  onClick("fill", fillCandidates);
  onClick("restart", restart);
}
