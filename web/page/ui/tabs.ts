// Play, Steps and Watch.
import { element, onClick } from "./dom.js";
import { signal } from "./signal.js";

const TABS = ["play", "steps", "watch"] as const;
export type Tab = (typeof TABS)[number];

const [onTab, tabChanged] = signal();

export { onTab };
export let tab: Tab = "play";

export function openTab(next: Tab): void {
  if (next === tab) return;
  tab = next;
  for (const name of TABS) {
    element(`tab-${name}`).setAttribute("aria-selected", String(name === tab));
    element(`tab-${name}`).tabIndex = name === tab ? 0 : -1;
    element(`panel-${name}`).hidden = name !== tab;
  }
  tabChanged();
}

export function startTabs(): void {
  for (const name of TABS) onClick(`tab-${name}`, () => openTab(name));
  element("tabs").addEventListener("keydown", (event) => {
    const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = offset && TABS.at((TABS.indexOf(tab) + offset) % TABS.length);
    if (!next) return;
    event.preventDefault();
    openTab(next);
    element(`tab-${next}`).focus();
  });
}
