// The library's drawing, and the frame that the cells and the numbers of rows and columns lie in.
import { view } from "../game/game.js";
import { element, make } from "../ui/dom.js";

const CELL_UNITS = 100;

let drawn = "";

export function drawAxes(): void {
  const numbers = (count: number) => Array.from({ length: count }, (_, i) => make("span", {}, String(i + 1)));
  element("rows").replaceChildren(...numbers(view.height));
  element("columns").replaceChildren(...numbers(view.width));
  element("stage").style.setProperty("--columns", String(view.width));
  element("stage").style.setProperty("--rows", String(view.height));
  element("stage").classList.toggle("few-regions", view.width <= 9);
}

/** Clues may stand outside the grid, so the cells are placed by the drawing's own frame. */
export function draw(svg: string): void {
  if (svg === drawn) return;
  drawn = svg;
  const drawing = element("drawing");
  drawing.innerHTML = svg; // The library escapes all the text in it.
  const frame = (drawing.firstElementChild as SVGSVGElement).viewBox.baseVal;
  const share = (units: number, whole: number) => `${(100 * units) / whole}%`;
  element("sheet").style.setProperty("--aspect", String(frame.width / frame.height));
  element("overlay").classList.toggle("crowded", Math.min(frame.x, frame.y) < -CELL_UNITS / 3);
  Object.assign(element("overlay").style, {
    left: share(-frame.x, frame.width),
    top: share(-frame.y, frame.height),
    width: share(view.width * CELL_UNITS, frame.width),
    height: share(view.height * CELL_UNITS, frame.height),
  });
}
