// New puzzles: one that is made to order, or an empty grid to type one into.
import type { Level, Puzzle } from "../../lib/nonet.js";
import { openGame } from "../game/game.js";
import { type Game, newGame, randomId } from "../game/record.js";
import { local } from "../local.js";
import { OFFERS } from "../offers.js";
import { closeDialogs, element, make, onClick } from "../ui/dom.js";
import { openTab } from "../ui/tabs.js";
import { opening } from "../ui/task.js";
import { arrive } from "./arrive.js";
import { settleIn } from "./open.js";

const kindChooser = element<HTMLSelectElement>("new-kind");
const sizeChooser = element<HTMLSelectElement>("new-size");
const levelButtons = [...element("new-levels").querySelectorAll<HTMLButtonElement>("button[value]")];

const sizes = () => OFFERS[kindChooser.selectedIndex]?.sizes ?? [];

/** A grid without a title is named after what it shows, which does not tell one kind of clue from another. */
function titleOf(kind: string, { size, grids }: Puzzle): string {
  const offer = OFFERS.find((each) => each.kind === kind);
  return !offer || kind === "classic" || grids ? "" : `${offer.title} ${size}×${size}`;
}

/** Each empty grid is a game of its own, since all would else be the same puzzle. */
export const blankGame = (kind: string, size: number): Game => ({
  ...newGame({ title: "", position: { puzzle: local.blank(kind, size), isSetting: true } }),
  id: randomId(),
});

/** Returns whether it has opened one. */
export async function generate(
  kind: string,
  size: number,
  level: Level,
  settle?: () => void,
): Promise<boolean> {
  openTab("play");
  const puzzle = await opening.perform({
    doing: "Making a puzzle",
    work: (lane) => lane.call("make", kind, size, level),
    failure: "That puzzle could not be made",
  });
  if (puzzle) arrive({ title: titleOf(kind, puzzle), position: { puzzle } }, settle);
  return puzzle !== undefined;
}

function offerLevels(): void {
  const levels = sizes()[sizeChooser.selectedIndex]?.levels ?? [];
  for (const button of levelButtons) button.disabled = !levels.includes(button.value as Level);
}

/** The size stays if this kind has it. */
function offerSizes(): void {
  const wanted = [sizeChooser.value, "9"];
  sizeChooser.replaceChildren(
    ...sizes().map(({ size }) => make("option", { value: `${size}` }, `${size}×${size}`)),
  );
  const kept = wanted.find((value) => sizes().some(({ size }) => String(size) === value));
  if (kept) sizeChooser.value = kept;
  offerLevels();
}

export function startMaking(): void {
  kindChooser.replaceChildren(...OFFERS.map(({ kind, title }) => make("option", { value: kind }, title)));
  offerSizes();
  kindChooser.addEventListener("change", offerSizes);
  sizeChooser.addEventListener("change", offerLevels);
  onClick("new-blank", () => {
    openTab("play");
    openGame(blankGame(kindChooser.value, Number(sizeChooser.value)), { saves: false });
    settleIn();
  });
  for (const button of levelButtons)
    button.addEventListener("click", () => {
      closeDialogs();
      void generate(kindChooser.value, Number(sizeChooser.value), button.value as Level, settleIn);
    });
}
