// A puzzle with rules that were not understood, or from a doubtful photo, has no answer until the player agrees.
import type { Puzzle } from "../../lib/nonet.js";
import { goTo } from "../board/choosing.js";
import { change, changePuzzle, position } from "../game/game.js";
import { doubtsOf } from "../game/position.js";
import { beginEditing, CLUE_ADVICE, confirmed, isDoubtfulPhoto } from "../pens/editing.js";
import { type Message, tell } from "../ui/message.js";
import { asking } from "../ui/task.js";
import { counted, sentence } from "../ui/words.js";

export const MISREAD = "The photo may be misread";

/** The library reads the setter's rules anew, so it may refuse them even if nothing is listed as unread. */
export const mayBeRefused = ({ unread, rules_text }: Puzzle) => Boolean(unread ?? rules_text);

export const refusalTitle = (puzzle: Puzzle) =>
  isDoubtfulPhoto(puzzle) ? MISREAD : "Not all rules are understood";

/** Where a photo's puzzle goes wrong, the cells that were hard to read are the first to look at. */
export function sendToDoubts(choices?: Message["choices"]): boolean {
  const doubts = doubtsOf(position);
  if (doubts[0] === undefined) return false;
  beginEditing();
  goTo(doubts[0]);
  const text = `${counted(doubts.length, "cell was", "cells were")} hard to read. Compare each ? with the photo.`;
  tell({ title: MISREAD, text, note: position.doubtfulClues && CLUE_ADVICE, tone: "bad", choices });
  return true;
}

/** If the game has no answer as it was read, gives the library's reason, and else null. Undefined if cancelled. */
async function findRefusal(): Promise<string | null | undefined> {
  const { puzzle } = position;
  if (!mayBeRefused(puzzle)) return null;
  return asking.perform({
    doing: "Checking",
    work: (lane) => lane.call("refusal", puzzle),
    failure: "This cannot be checked",
  });
}

/** If the game has no answer, says why, and offers to `retry` on what was read. */
export async function isAnswerable(retry: () => unknown): Promise<boolean> {
  const reason = await findRefusal();
  if (!reason) return reason === null;
  const isPhoto = isDoubtfulPhoto(position.puzzle);
  const goOn = () => {
    if (isPhoto) change(confirmed);
    else changePuzzle((puzzle) => ({ ...puzzle, accepted: true }));
    return retry();
  };
  const choices = { "Go on from what was read": goOn };
  if (sendToDoubts(choices)) return false;
  if (isPhoto) beginEditing();
  const text = isPhoto ? `${sentence(reason)} Compare the grid with the photo.` : sentence(reason);
  tell({ title: refusalTitle(position.puzzle), text, tone: "bad", choices });
  return false;
}
