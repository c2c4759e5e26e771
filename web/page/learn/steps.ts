// The whole explanation, as a list to step through.
import type { Step } from "../../lib/nonet.js";
import type { Frame } from "../engine.js";
import { onOpen } from "../game/game.js";
import { element, isTyping, make, makeButton, onClick, setEnabled, setText } from "../ui/dom.js";
import { onTab, tab } from "../ui/tabs.js";
import { textOf } from "../ui/words.js";
import { keyOf, openReel, type Reel } from "./reel.js";

const MOST_EFFECTS = 3;

const list = element("steps-list");
let reel: Reel | undefined;
/** What the step that was last shown does. A move in Play renumbers the steps, so this is how it is found again. */
let place = "";

function itemOf({ title, effects }: Step, index: number): HTMLElement {
  const brief = effects.slice(0, MOST_EFFECTS).join(" ") + (effects.length > MOST_EFFECTS ? " …" : "");
  const button = makeButton(
    () => reel?.show(index),
    make("span", { class: "number" }, index ? String(index) : ""),
    make("span", {}, title ?? ""),
    make("span", { class: "effects" }, brief.replaceAll("-", "≠")),
  );
  button.tabIndex = -1;
  return make("li", {}, button);
}

function onFrame(frame: Frame): void {
  const { step, title } = frame;
  const buttons = [...list.querySelectorAll("button")];
  place = frame.effects.join();
  say(title ?? "", textOf(frame), keyOf(frame.picture));
  setText("steps-count", `${step} of ${buttons.length - 1}`);
  setEnabled("steps-back", step > 0);
  setEnabled("steps-next", step + 1 < buttons.length);
  buttons.forEach((button, index) => {
    button.setAttribute("aria-current", index === step ? "step" : "false");
    button.tabIndex = index === step ? 0 : -1;
  });
  const current = buttons[step];
  if (list.contains(document.activeElement)) current?.focus({ preventScroll: true });
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 3;
}

function say(title: string, text: string, key = ""): void {
  setText("steps-title", title);
  setText("steps-text", text);
  setText("steps-key", key);
  element("steps-words").scrollTop = 0;
}

async function open(): Promise<void> {
  list.replaceChildren();
  reel = undefined;
  setEnabled("steps-back", false);
  setEnabled("steps-next", false);
  setText("steps-count", "");
  setText("steps-note", "");
  say("Step by step", "The easiest way from here to the end.");
  const opened = await openReel({ method: "logic", onFrame, failure: (text) => say("No steps to show", text) });
  if (!opened) return;
  reel = opened.reel;
  list.replaceChildren(...opened.steps.map(itemOf));
  setText("steps-note", opened.note);
  const kept = place ? opened.steps.findIndex(({ effects }) => effects.join() === place) : -1;
  await goTo(Math.max(kept, 1));
}

const goTo = (step: number) => reel?.show(Math.min(step, list.children.length - 1));
const at = () => reel?.target ?? 0;

/** The grid, the tabs and a long text have their own uses for some of these keys. */
function followKey(event: KeyboardEvent): void {
  const [back, on] = [at() - 1, at() + 1];
  const step = { ArrowUp: back, ArrowLeft: back, ArrowDown: on, ArrowRight: on, Home: 0, End: Infinity }[
    event.key
  ];
  if (step === undefined || event.defaultPrevented || event.target === element("steps-words")) return;
  event.preventDefault();
  void goTo(step);
}

export function startSteps(): void {
  onOpen(() => (place = ""));
  onTab(() => tab === "steps" && void open());
  onClick("steps-back", () => goTo(at() - 1));
  onClick("steps-next", () => goTo(at() + 1));
  document.addEventListener("keydown", (event) => tab === "steps" && !isTyping(event) && followKey(event));
}
