// How a part of the page tells those above it that something has happened.

/** Gives a function that adds a listener, and one that calls them all in the order of their adding. */
export function signal() {
  const listeners: (() => void)[] = [];
  const on = (listener: () => void) => void listeners.push(listener);
  const emit = () => listeners.forEach((listener) => listener());
  return [on, emit] as const;
}
