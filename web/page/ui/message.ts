// The card in which the page talks to the player. It shows a remark, or else the message, or else the guide.
import { element, makeButton, setText } from "./dom.js";

export interface Message {
  title: string;
  text?: string;
  /** A few words beside the title, such as "2 of 3". */
  aside?: string;
  /** Small print, such as the key to a picture. */
  note?: string;
  tone?: "good" | "bad";
  choices?: Record<string, () => unknown>;
}

const layers: { remark?: Message; message?: Message; guide?: Message } = {};
let shown: Message | undefined;

function renderChoices(choices: Message["choices"] = {}): void {
  const buttons = Object.entries(choices).map(([label, act]) => makeButton(act, label));
  const holder = element("choices");
  const hadFocus = holder.contains(document.activeElement);
  holder.replaceChildren(...buttons);
  if (hadFocus) (buttons[0] ?? element("hint")).focus();
}

function render(): void {
  const next = layers.remark ?? layers.message ?? layers.guide;
  if (next === shown) return;
  shown = next;
  element("card").className = `card ${shown ? "talking" : ""} ${shown?.tone ?? ""}`;
  for (const part of ["title", "aside", "text", "note"] as const)
    setText(`message-${part}`, shown?.[part] ?? "");
  element("card-text").scrollTop = 0;
  renderChoices(shown?.choices);
}

/** It stands until the next move or message. */
export function tell(message?: Message): void {
  layers.message = message;
  remark();
}

/** It also goes when the player chooses another cell. */
export function remark(message?: Message): void {
  layers.remark = message;
  render();
}

/** How to use the tool in hand. */
export function guide(message?: Message): void {
  layers.guide = message;
  render();
}

export const hush = () => tell();
