// The keyboard, in Play.
import { cellOf } from "../board/cells.js";
import { goTo, moveCursor } from "../board/choosing.js";
import { cursor, select, selection } from "../board/selection.js";
import { game, position, redo, undo, view } from "../game/game.js";
import { digitPen, pencil } from "../pens/moves.js";
import { element, isTyping } from "../ui/dom.js";
import { tab } from "../ui/tabs.js";
import { erase, pen, press, togglePen } from "./hand.js";

type Action = () => void;

const isOnGrid = () => element("grid").contains(document.activeElement);
const isEditingGivens = () => position.isSetting === true && !pen().groups;
/** Typing a puzzle in runs on from cell to cell, as text does. Corrections to a photo lie apart. */
const runsOn = () => isEditingGivens() && !game.picture && selection.length === 1;

const skip = () => goTo(Math.min(cursor + 1, view.cells.length - 1));

const typing = (action: Action) => () => {
  action();
  if (runsOn()) skip();
};

function backspace(): void {
  if (runsOn() && cursor > 0 && !cellOf(cursor).digit) goTo(cursor - 1);
  erase();
}

/** The key of the keypad that it stands for, or 0. */
function keyOf({ key, code, shiftKey }: KeyboardEvent): number {
  const symbols = pen()
    .keys()
    .map(({ symbol }) => symbol.toUpperCase());
  // With Shift, most layouts put a sign in `key`.
  return (
    symbols.indexOf(key.toUpperCase()) + 1 || (shiftKey ? symbols.indexOf(code.replace(/^Digit/, "")) + 1 : 0)
  );
}

/** Shift changes between digits and pencil marks, unless the layout needs it for the digits, as AZERTY does. */
function penFor({ key, shiftKey }: KeyboardEvent) {
  const other = pen() === digitPen ? pencil : pen() === pencil ? digitPen : pen();
  return shiftKey && !/^\d$/.test(key) ? other : pen();
}

function gridActionOf(key: string): Action | undefined {
  if (key === "enter") return () => pen().groups?.finish();
  if (key !== " ") return undefined;
  if (isEditingGivens()) return skip;
  const { groups } = pen();
  return groups ? () => select(groups.of(cursor), cursor) : () => togglePen("pencil");
}

function actionOf(event: KeyboardEvent): Action | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[key];
  if (event.altKey) return undefined;
  if (keyOf(event)) return typing(() => press(keyOf(event), penFor(event)));
  const actions: Record<string, Action> = {
    "0": typing(erase),
    ".": typing(erase),
    backspace,
    delete: erase,
    "?": () => element("hint").click(),
  };
  return actions[key] ?? (isOnGrid() ? gridActionOf(key) : undefined);
}

export function startKeyboard(): void {
  // A click leaves the focus on the grid. Space or Enter would else press that button again.
  element("panel-play").addEventListener("mousedown", (event) => {
    if (isOnGrid() && (event.target as Element).closest("button")) event.preventDefault();
  });
  // If the focus is on a key or a tool all the same, the arrows still move on the grid.
  element("panel-play").addEventListener("keydown", (event) => {
    if (cursor >= 0 && event.key.startsWith("Arrow") && event.target !== element("card-text"))
      moveCursor(event);
  });
  document.addEventListener("keydown", (event) => {
    const action = tab === "play" && !isTyping(event) && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
