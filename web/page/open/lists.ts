// The puzzles of one file or photo, and the chooser that goes from one to another.
import { game, onOpen } from "../game/game.js";
import type { Arrival } from "../game/record.js";
import { isListSaved, shelf, shelvedList, shelveList } from "../game/shelf.js";
import { element, make } from "../ui/dom.js";
import { tell } from "../ui/message.js";
import { sentence } from "../ui/words.js";
import { arrive } from "./arrive.js";

const chooser = element<HTMLSelectElement>("chooser");
let listedId: string | undefined;

function choose(id: string, index: number, settle?: () => void): void {
  const arrival = shelvedList(id)[index];
  if (arrival) arrive({ ...arrival, list: { id, index } }, settle);
}

interface Options {
  /** What the player should know about the input. */
  remarks?: string[];
  settle?: () => void;
}

const NO_ROOM = "there is no room to save this list, so it lasts only until the page is closed";

/** A list that is opened again starts on the puzzle that was last played. */
export function openList(
  name: string,
  puzzles: Omit<Arrival, "title">[],
  { remarks = [], settle }: Options = {},
) {
  const settleWith = (notes: string[]) => () => {
    settle?.();
    if (notes.length) tell({ title: "About this input", text: notes.map(sentence).join(" ") });
  };
  const [only] = puzzles;
  if (only && puzzles.length === 1) return arrive({ ...only, title: name }, settleWith(remarks));
  const id = shelveList(puzzles.map((each, i) => ({ ...each, title: `${name || "Puzzle"}, no. ${i + 1}` })));
  const index = shelf().find(({ list }) => list?.id === id)?.list?.index ?? 0;
  choose(id, index, settleWith(isListSaved(id) ? remarks : [...remarks, NO_ROOM]));
}

function render(): void {
  const id = game.list?.id;
  if (id !== listedId) {
    listedId = id;
    const arrivals = id ? shelvedList(id) : [];
    chooser.replaceChildren(...arrivals.map((_, i, all) => make("option", {}, `${i + 1} of ${all.length}`)));
  }
  chooser.hidden = !chooser.length;
  chooser.selectedIndex = game.list?.index ?? -1;
}

export function startLists(): void {
  onOpen(render);
  chooser.addEventListener("change", () => game.list && choose(game.list.id, chooser.selectedIndex));
}
