// The line under the title: whether the puzzle is sound, and how hard it is.
import type { Puzzle } from "../../lib/nonet.js";
import { game, noteLevel, onChange, position } from "../game/game.js";
import { bare, identityOf } from "../game/record.js";
import { Cancelled, GaveUp, Lane } from "../lane.js";
import { setText } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";
import { FLAWS } from "./flaws.js";
import { mayBeRefused, refusalTitle } from "./unread.js";

/** Nobody waits for this work, so it needs a bound of its own. */
const MOST_SECONDS = 30;

const lane = new Lane(1000 * MOST_SECONDS);
let judged = "";

const whyNot = (error: unknown) =>
  error instanceof GaveUp ? `gave up after ${MOST_SECONDS} s` : "not possible here";

/** Returns the level, if it comes to one. */
async function judge(puzzle: Puzzle): Promise<string | undefined> {
  const show = (text: string) => void setText("verdict", puzzle.accepted ? `As read: ${text}` : text);
  let lacking = "No verdict";
  try {
    if (mayBeRefused(puzzle) && (await lane.call("refusal", puzzle))) return show(refusalTitle(puzzle));
    const { verdict } = await lane.call("solve", puzzle);
    show(FLAWS[verdict] ?? "One solution");
    if (verdict !== "unique") return undefined;
    lacking = "One solution · No rating";
    const { level, rating } = await lane.call("rate", puzzle);
    if (level && rating) show(`${capitalised(level)} ${rating.toFixed(1)} · One solution`);
    return level;
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    return show(`${lacking}: ${whyNot(error)}`);
  }
}

export function startVerdict(): void {
  onChange(() => {
    const { puzzle, isSetting } = position;
    const isBlank = isSetting && !/[^.]/.test(puzzle.puzzle) && !puzzle.rules;
    const subject = JSON.stringify([game.id, identityOf(game), puzzle.unread, puzzle.accepted, isBlank]);
    if (subject === judged) return;
    judged = subject;
    lane.cancel();
    setText("verdict", isBlank ? "Empty" : "Checking…");
    if (!isBlank) judge(bare(game)).then(noteLevel, () => undefined);
  });
}
