// A solve as an animation.
import type { Frame, Progress } from "../engine.js";
import { element, make, onClick, setEnabled, setText } from "../ui/dom.js";
import { onTab, openTab, tab } from "../ui/tabs.js";
import { capitalised, sentence } from "../ui/words.js";
import { openReel, type Reel } from "./reel.js";

export interface Show {
  method: string;
  /** Steps a second, or 0 for the usual. */
  speed: number;
  /** The solution at which a textbook method ends. */
  limit: number;
}

const COUNTERS = ["placements", "removals", "guesses", "backtracks"] as const;
const SURVEY_STEPS = 100_000;
/** Some searches would never end. Playing on still extends the slider. */
const MOST_SURVEYED = 500_000_000;

const method = element<HTMLSelectElement>("watch-method");
const speed = element<HTMLSelectElement>("watch-speed");
const slider = element<HTMLInputElement>("watch-slider");

let reel: Reel | undefined;
let limit = 1;
let known = { last: 0, isEnd: false };
let animation = 0;

const number = (value: number) => value.toLocaleString("en");

function learn({ step, length }: Progress): void {
  if (!known.isEnd) known = { last: length ? length - 1 : Math.max(known.last, step), isEnd: length > 0 };
  slider.max = String(known.last);
  setText("watch-length", `${number(known.last)}${known.isEnd ? "" : "+"}`);
}

function onFrame(frame: Frame): void {
  learn(frame);
  if (frame.step === reel?.target || animation) slider.value = String(frame.step);
  setText("watch-step", number(frame.step));
  setText("watch-title", frame.title ?? capitalised(frame.technique.replaceAll("-", " ")));
  setText("watch-text", frame.text);
  setText("watch-ending", frame.ending ? sentence(frame.ending) : "");
  for (const counter of COUNTERS) setText(`watch-${counter}`, number(frame[counter]));
  if (known.isEnd && frame.step === known.last) setPlaying(false);
}

function setPlaying(isPlaying: boolean): void {
  cancelAnimationFrame(animation);
  animation = 0;
  setText("watch-play-label", isPlaying ? "Pause" : "Play");
  element("watch-play").classList.toggle("playing", isPlaying);
  element("watch-words").ariaLive = isPlaying ? "off" : "polite";
  if (!isPlaying) return;
  let [then, owed] = [performance.now(), 0];
  const tick = () => {
    const now = performance.now();
    owed += (Math.min(now - then, 250) / 1000) * Number(speed.value); // A hidden tab gets no frames.
    then = now;
    animation = requestAnimationFrame(tick);
    if (reel && owed >= 1) void reel.show(reel.target + Math.floor(owed));
    owed %= 1;
  };
  animation = requestAnimationFrame(tick);
}

function togglePlaying(): void {
  if (!reel?.isOpen) return;
  if (!animation && known.isEnd && reel.target >= known.last) void reel.show(0);
  setPlaying(!animation);
}

function goTo(step: number): void {
  setPlaying(false);
  void reel?.show(step);
}

/** Runs ahead in slices, between the frames, to find how long the slider should be. */
async function survey(mine: Reel): Promise<void> {
  while (mine.isOpen && !known.isEnd && known.last < MOST_SURVEYED) {
    const progress = await mine.survey(known.last + SURVEY_STEPS + Math.floor(known.last / 64));
    if (!progress) return;
    learn(progress);
  }
}

/** The controls stay where they are while there is nothing to play. */
function setReady(isReady: boolean): void {
  for (const id of ["watch-back", "watch-play", "watch-next"]) setEnabled(id, isReady);
  slider.disabled = !isReady;
  element("watch-words").hidden = !isReady;
}

async function open(): Promise<void> {
  setPlaying(false);
  setReady(false);
  known = { last: 0, isEnd: false };
  setText("watch-note", "");
  const failure = (reason: string) => setText("watch-note", reason);
  const opened = await openReel({ method: method.value, limit, onFrame, failure });
  if (!opened) return;
  reel = opened.reel;
  setReady(true);
  setText("watch-note", opened.note);
  await reel.show(0);
  if (opened.reel.isOpen) setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  await survey(opened.reel);
}

export function openShow(show: Show): void {
  method.value = show.method;
  limit = show.limit;
  if (show.speed && ![...speed.options].some(({ value }) => Number(value) === show.speed))
    speed.append(make("option", { value: String(show.speed) }, `${number(show.speed)} a second`));
  if (show.speed) speed.value = String(show.speed);
  openTab("watch");
}

export function startWatch(): void {
  onTab(() => (tab === "watch" ? void open() : setPlaying(false)));
  method.addEventListener("change", () => void open());
  slider.addEventListener("input", () => goTo(Number(slider.value)));
  onClick("watch-play", togglePlaying);
  onClick("watch-back", () => goTo((reel?.target ?? 0) - 1));
  onClick("watch-next", () => goTo((reel?.target ?? 0) + 1));
}
