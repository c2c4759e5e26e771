// Changes to the puzzle itself, as when it is typed in or a photo was misread.
import type { Puzzle } from "../../lib/nonet.js";
import { change, game, openGame } from "../game/game.js";
import { doubtsOf, type Position } from "../game/position.js";
import { isUntouched } from "../game/record.js";
import { gamesOf } from "../game/shelf.js";
import { remark } from "../ui/message.js";
import { reasonOf } from "../ui/words.js";

export const CLUE_ADVICE =
  "To correct or confirm a sum or a line, choose a cell with a ?, and Cages or Regions.";

export const isDoubtfulPhoto = ({ unread }: Puzzle) => unread?.some(({ kind }) => kind === "digit") ?? false;

/** Once the player has compared the reading with the photo. */
export const confirmed = ({ puzzle }: Position): Partial<Position> => ({
  puzzle: { ...puzzle, unread: puzzle.unread?.filter(({ kind }) => kind !== "digit") },
  doubtful: undefined,
  doubtfulClues: undefined,
});

export const beginEditing = () => change(() => ({ isSetting: true }));

/** A puzzle may turn out to be a known one only once it has been corrected. */
export function finishEditing(): void {
  change((now) => ({ ...confirmed(now), isSetting: false }));
  const earlier = gamesOf(game).find((kept) => kept.id !== game.id && !isUntouched(kept));
  if (earlier)
    remark({ title: "You have played this puzzle", choices: { "Back to that game": () => openGame(earlier) } });
}

/** Candidates followed from the puzzle as it was, so they stay only as loose marks. */
function edited(puzzle: Puzzle, edit: (puzzle: Puzzle) => Puzzle): Puzzle {
  const notes = (!game.clueMarks && puzzle.marks) || puzzle.notes;
  return { ...edit({ ...puzzle, marks: undefined, notes }), marks: game.clueMarks || undefined };
}

type Doubts = "doubtful" | "doubtfulClues";

/**
 * The player has said what these cells hold, which ends their doubts whether or not it changes them. If the library
 * refuses, this says why, and returns false.
 */
export function correct(edit: (puzzle: Puzzle) => Puzzle, kind: Doubts, cells: readonly number[]): boolean {
  try {
    change((now) => {
      const left = now[kind]?.filter((cell) => !cells.includes(cell));
      const next = { ...now, puzzle: edited(now.puzzle, edit), [kind]: left };
      return doubtsOf(next).length || !cells.length ? next : confirmed(next);
    });
    return true;
  } catch (error) {
    remark({ title: "That cannot be", text: reasonOf(error), tone: "bad" });
    return false;
  }
}
