// Small helpers for the document. Text only ever goes in as text.

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page lacks #${id}`);
  return found as Type;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function makeButton(act: () => unknown, ...children: (Node | string)[]): HTMLButtonElement {
  const button = make("button", { type: "button" }, ...children);
  button.addEventListener("click", () => void act());
  return button;
}

/** A button that is not enabled does nothing. */
export function onClick(id: string, act: () => unknown): void {
  const button = element(id);
  button.addEventListener("click", () => void (button.ariaDisabled === "true" || act()));
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function setEnabled(id: string, isEnabled: boolean): void {
  element(id).ariaDisabled = String(!isEnabled);
}

export function setPressed(id: string, isPressed: boolean): void {
  element(id).ariaPressed = String(isPressed);
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function openDialog(id: string): void {
  closeDialogs();
  element<HTMLDialogElement>(id).showModal();
}

export const isTyping = (event: Event) =>
  event.target instanceof Element && event.target.closest("textarea, select, input, dialog[open]") !== null;
