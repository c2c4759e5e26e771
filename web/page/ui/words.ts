// Pieces of sentences.
import type { Puzzle, Step } from "../../lib/nonet.js";

export function textOf({ text, lines, notation }: Step): string {
  return notation ? `${lines ?? text}${lines ? "\n" : " "}Eureka: ${notation}` : (lines ?? text);
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The library's messages begin in lower case, and have no full stop. */
export const sentence = (text: string) =>
  (text.startsWith("nonet ") ? text : capitalised(text)) + (/[.?!]$/.test(text) ? "" : ".");

export const counted = (count: number, one: string, several = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : several}`;

export const reasonOf = (error: unknown) => sentence(error instanceof Error ? error.message : String(error));

/** Such as "Killer 9×9" or "Samurai". */
export function kindOf({ size, layout, grids, rules = [] }: Puzzle): string {
  if (layout || grids) return capitalised(layout ?? "overlapping grids");
  const has = (name: string) => rules.some((rule) => rule.startsWith(name));
  const kinds = {
    Killer: has("killercage"),
    Jigsaw: has("jigsaw"),
    Diagonal: has("diagonal"),
    Variant: has(""),
  };
  return `${Object.entries(kinds).find(([, is]) => is)?.[0] ?? "Sudoku"} ${size}×${size}`;
}
