// The solution, for those who ask. It is only shown, and never becomes the game.
import { showScene } from "../board/board.js";
import { cellOf, firstEmpty, placeOf, symbolOf } from "../board/cells.js";
import { cursor } from "../board/selection.js";
import { change, game, position } from "../game/game.js";
import { bare } from "../game/record.js";
import { local } from "../local.js";
import { element, onClick } from "../ui/dom.js";
import { hush, remark, tell } from "../ui/message.js";
import { diagnose, report } from "./check.js";
import type { Diagnosis } from "./flaws.js";
import { isAnswerable } from "./unread.js";

/** One that agrees with the player's digits, if there is one. */
async function findSolution(): Promise<Diagnosis | undefined> {
  let diagnosis = await diagnose();
  if (diagnosis && !diagnosis.solution.length) diagnosis = await diagnose(bare(game));
  if (!diagnosis || diagnosis.solution.length) return diagnosis;
  await report(diagnosis);
  return undefined;
}

async function showSolution(): Promise<void> {
  hush();
  if (!(await isAnswerable(showSolution))) return;
  const found = await findSolution();
  if (!found) return;
  const { picture } = local.view(local.complete(bare(game), found.solution));
  showScene({ picture, digits: found.solution });
  const title = found.verdict === "unique" ? "The solution" : "One of several solutions";
  tell({
    title: position.puzzle.accepted ? `${title}, as read` : title,
    text: "Close takes you back to your game.",
  });
}

function confirmSolve(): void {
  remark({
    title: "Show the whole solution?",
    text: "Your game stays as it is.",
    choices: { "Keep playing": () => remark(), "Show it": showSolution },
  });
  element("choices").querySelector("button")?.focus();
}

/** Fills in the chosen cell, or else the first empty one. */
export async function revealDigit(): Promise<void> {
  const found = await findSolution();
  const cell = cursor >= 0 && !cellOf(cursor).digit ? cursor : firstEmpty();
  const digit = found?.solution[cell];
  if (!digit) return;
  change(({ puzzle }) => ({ isSetting: false, puzzle: local.move(puzzle, "enter", cell, digit) }));
  tell({ title: `${placeOf(cell)} is ${symbolOf(digit)}`, choices: { "Reveal another": revealDigit } });
}

export const startSolution = () => onClick("solve", confirmSolve);
