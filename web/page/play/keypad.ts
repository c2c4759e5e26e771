// The keys under the board. They show the chosen cell's pencil marks, which on a large grid are too small to read.
import { view } from "../game/game.js";
import { element, makeButton } from "../ui/dom.js";
import { onHand, pen, press } from "./hand.js";

const MOST_IN_A_ROW = 10;

const keypad = element("keypad");

/** The keypad's size depends on the puzzle alone, so that a change of pen moves nothing around it. */
function arrange(count: number): void {
  const rows = Math.ceil(view.size / MOST_IN_A_ROW);
  const blockRows = Math.floor(Math.sqrt(view.size));
  document.body.style.setProperty("--key-rows", String(rows));
  document.body.style.setProperty("--block-rows", String(blockRows));
  keypad.style.setProperty("--row-keys", String(Math.ceil(count / rows)));
  keypad.style.setProperty("--block-keys", String(Math.ceil(count / blockRows)));
  if (keypad.children.length !== count)
    keypad.replaceChildren(...Array.from({ length: count }, (_, i) => makeButton(() => press(i + 1))));
}

function render(): void {
  const keys = pen().keys();
  arrange(keys.length);
  keys.forEach(({ symbol, label, colour = "", isMarked = false, isSpent = false }, i) => {
    const button = keypad.children[i] as HTMLElement;
    button.textContent = symbol;
    button.ariaLabel = label ?? null;
    button.ariaDescription = isMarked ? "marked" : null;
    button.dataset.colour = colour;
    button.classList.toggle("marked", isMarked);
    button.classList.toggle("spent", isSpent);
  });
}

export const startKeypad = () => onHand(render);
