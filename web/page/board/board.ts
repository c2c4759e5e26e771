// The board: the library's drawing, over a grid of cells that takes the focus and speaks to a screen reader.
import type { Picture } from "../../lib/nonet.js";
import type { Cell } from "../engine.js";
import { onChange, onOpen, position, view } from "../game/game.js";
import { doubtsOf } from "../game/position.js";
import { local } from "../local.js";
import { element, make } from "../ui/dom.js";
import { signal } from "../ui/signal.js";
import { onTab, tab } from "../ui/tabs.js";
import { cageOf, cellOf, COLOURS, has, placeOf, symbolOf } from "./cells.js";
import { draw, drawAxes } from "./drawing.js";
import { cursor, onSelect, selection } from "./selection.js";

/** What a cell can be flagged as, in the words for a screen reader. Each has its own shape in board.css. */
const FLAGS = { wrong: "wrong", doubtful: "doubtful, compare with the photo", blamed: "part of the problem" };
type Flag = keyof typeof FLAGS;

/** A picture in place of the game's own, and its digits if they are not the game's. */
export interface Scene {
  picture: Picture;
  digits?: number[];
}

const grid = element("grid");
/** What a check has found. The next move ends it. */
let findings: Partial<Record<Flag, readonly number[]>> = {};
let targets: HTMLElement[] = [];
export let scene: Scene | undefined;

const [onScene, sceneChanged] = signal();
export { onScene };

export const indexOf = (target: EventTarget | null) => targets.indexOf(target as HTMLElement);
export const cursorTarget = () => targets[Math.max(cursor, 0)];
export const focusGrid = () => cursorTarget()?.focus({ preventScroll: true });

function build(): void {
  const rows = Array.from({ length: view.height }, () => make("div", { role: "row" }));
  targets = view.cells.map(({ row, column }) => {
    const target = make("div", { role: "gridcell", tabindex: "-1", "aria-colindex": String(column + 1) });
    target.style.gridColumn = String(column + 1);
    rows[row]?.append(target);
    return target;
  });
  grid.replaceChildren(...rows);
  drawAxes();
}

const colourOf = (index: number) => COLOURS[Number(position.colours?.[index]) - 1];

function describe(index: number, { isGiven, marks, clashes, ...cell }: Cell, flags: Flag[]): string {
  const digit = scene?.digits?.[index] ?? cell.digit;
  const words = [placeOf(index), digit ? `${isGiven ? "given " : ""}${symbolOf(digit)}` : "empty"];
  if (scene?.digits) return words.join(", ");
  const [cage, colour] = [cageOf(index), colourOf(index)];
  if (marks) words.push(`marks ${[...view.symbols].filter((_, i) => has(marks, i + 1)).join(" ")}`);
  if (cage?.sum) words.push(`cage of ${cage.sum}`);
  if (colour) words.push(colour);
  if (clashes) words.push("clashes");
  return [...words, ...flags.map((flag) => FLAGS[flag])].join(", ");
}

/** The cells that have each class. A hint has its own shading, so it keeps only those that say something. */
function classes(): Record<string, readonly number[] | undefined> {
  if (scene?.digits) return {};
  const where = (is: (cell: Cell) => boolean) => view.cells.flatMap((cell, index) => (is(cell) ? [index] : []));
  const lasting = { ...findings, doubtful: doubtsOf(position), clash: where(({ clashes }) => clashes) };
  const [only] = selection;
  if (scene || only === undefined || selection.length > 1) return lasting;
  const same = where(({ digit }) => digit > 0 && digit === cellOf(only).digit);
  return { ...lasting, near: local.peers(position.puzzle, only), same };
}

function render(): void {
  draw((scene ?? view).picture.svg);
  element("stage").classList.toggle("showing", scene !== undefined);
  grid.classList.toggle("elsewhere", scene?.digits !== undefined);
  const members = Object.entries(classes());
  targets.forEach((target, index) => {
    const names = members.filter(([, cells]) => cells?.includes(index)).map(([name]) => name);
    target.className = names.join(" ");
    target.dataset.colour = (!scene?.digits && colourOf(index)) || "";
    target.tabIndex = target === cursorTarget() ? 0 : -1;
    target.ariaLabel = describe(
      index,
      cellOf(index),
      names.filter((name): name is Flag => name in FLAGS),
    );
    target.ariaSelected = String(selection.includes(index));
    target.ariaInvalid = String(target.matches(".clash, .wrong"));
  });
}

/** Without a scene, the board goes back to the game. */
export function showScene(next?: Scene): void {
  if (next === scene) return;
  scene = next;
  render();
  sceneChanged();
}

export function flag(kind: "wrong" | "blamed", cells: readonly number[]): void {
  findings = { ...findings, [kind]: cells };
  render();
}

export function startBoard(): void {
  onOpen(() => {
    const hadFocus = grid.contains(document.activeElement);
    build();
    showScene();
    if (hadFocus) focusGrid();
  });
  onChange(() => {
    findings = {};
    // A move in another tab leaves Steps and Watch on the position that they began from.
    if (tab === "play") showScene();
    render();
  });
  onSelect(render);
  onTab(() => showScene());
}
