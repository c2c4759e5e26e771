// The pen for a jigsaw's regions: choose all the cells of one, and set it.
import { cellOf } from "../board/cells.js";
import { selection } from "../board/selection.js";
import { NO_REGION } from "../engine.js";
import { view } from "../game/game.js";
import { local } from "../local.js";
import { type Message, remark } from "../ui/message.js";
import { counted } from "../ui/words.js";
import { correct } from "./editing.js";
import { letGo } from "./groups.js";
import { digitKeys, type Pen } from "./pen.js";

const hasRegion = (cell: number) => cellOf(cell).region !== NO_REGION;

function regionOf(cell: number): number[] {
  if (!hasRegion(cell)) return [cell];
  return view.cells.flatMap(({ region }, index) => (region === cellOf(cell).region ? [index] : []));
}

function finish(): void {
  if (selection.length !== view.size) return remark({ ...guide(), title: `A region has ${view.size} cells` });
  if (correct((puzzle) => local.setRegion(puzzle, [...selection]), "doubtfulClues", selection)) letGo();
}

function guide(): Message {
  if (selection.length)
    return {
      title: `${selection.length} of ${view.size} cells`,
      text: "Tap cells in or out.",
      choices: { "Set region": finish, "Let go": letGo },
    };
  const loose = view.cells.filter((_, cell) => !hasRegion(cell)).length;
  return {
    title: loose ? `${counted(loose, "cell has", "cells have")} no region` : "Regions",
    text: "Tap a region to change it, or drag across the cells of a new one.",
  };
}

export const regionPen: Pen = {
  keys: () => digitKeys().map(({ symbol }) => ({ symbol, isSpent: true })),
  press: () => undefined,
  erase: letGo,
  guide,
  groups: { of: regionOf, hasTyped: () => false, finish },
};
