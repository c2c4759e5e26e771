// A card has a fixed size, so a long text scrolls in it. A button shows that there is more, and turns the page.
import { makeButton } from "./dom.js";

/** Of the card's height. The rest is read again, which keeps the reader's place. */
const PAGE_SHARE = 0.7;
const SLACK_PX = 3;

function watch(scroller: HTMLElement): void {
  const more = makeButton(() => scroller.scrollBy(0, PAGE_SHARE * scroller.clientHeight), "↓");
  more.ariaLabel = "More of this text";
  more.className = "more";
  more.tabIndex = -1; // The text itself takes the focus, and the arrows.
  scroller.after(more);
  const render = () => {
    more.hidden = scroller.scrollHeight - scroller.scrollTop < scroller.clientHeight + SLACK_PX;
  };
  scroller.addEventListener("scroll", render);
  const sizes = new ResizeObserver(render);
  for (const part of [scroller, ...scroller.children]) sizes.observe(part);
}

export function startScrollers(): void {
  document.querySelectorAll<HTMLElement>(".scroller").forEach(watch);
}
