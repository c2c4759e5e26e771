// The board grows within its frame, where it then scrolls.
import { onOpen, view } from "../game/game.js";
import { element, onClick, setEnabled, setText } from "../ui/dom.js";
import { cursorTarget, onScene } from "./board.js";
import { onSelect } from "./selection.js";

/** Cells across at each stage. One grid of a samurai, and then one box of a 16x16, whose marks are then legible. */
const ACROSS = [9.3, 4.3];
const LEAST_GAIN = 1.15;
/** What a step is about, from its conclusion to where to look. */
const STEP_PARTS = [".placed", ".removed", ".pattern-cell", ".pattern-unit"];

let stage = 0;

function scales(): number[] {
  const side = Math.max(view.width, view.height);
  return [1, ...ACROSS.map((across) => side / across).filter((scale) => scale > LEAST_GAIN)];
}

function bringIntoView(target: Element | null | undefined, place: ScrollLogicalPosition): void {
  if (stage) target?.scrollIntoView({ block: place, inline: place });
}

function setStage(next: number): void {
  const all = scales();
  stage = next % all.length;
  element("stage").style.setProperty("--zoom", String(all[stage]));
  element("stage").classList.toggle("zoomed", stage > 0);
  setEnabled("zoom", all.length > 1);
  setText("zoom", stage && stage === all.length - 1 ? "Whole" : "Zoom");
  bringIntoView(cursorTarget(), "center");
}

export function startZoom(): void {
  onClick("zoom", () => setStage(stage + 1));
  onOpen(() => setStage(0));
  // Not under a finger or a mouse, which would then be over another cell.
  let isByKeys = false;
  addEventListener("keydown", () => (isByKeys = true), true);
  addEventListener("pointerdown", () => (isByKeys = false), true);
  onSelect(() => isByKeys && bringIntoView(cursorTarget(), "nearest"));
  onScene(() => {
    const parts = STEP_PARTS.map((part) => element("drawing").querySelector(`${part} > *`));
    bringIntoView(parts.find(Boolean), "center");
  });
}
