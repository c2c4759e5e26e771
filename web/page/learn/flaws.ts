// What to say and show when the puzzle itself has no solution, or several.
import { flag } from "../board/board.js";
import { goTo } from "../board/choosing.js";
import type { Engine } from "../engine.js";
import { game, position } from "../game/game.js";
import { bare } from "../game/record.js";
import { Cancelled, Lane } from "../lane.js";
import { beginEditing } from "../pens/editing.js";
import { setRule, showRules } from "../play/rules.js";
import { type Message, tell } from "../ui/message.js";
import { asking } from "../ui/task.js";
import { MISREAD } from "./unread.js";

export type Diagnosis = ReturnType<Engine["check"]>;

export const FLAWS: Record<string, string> = {
  multiple: "More than one solution",
  none: "No solution",
  invalid: "Digits clash",
};

/** The search for a missing rule is only a courtesy, so the player does not wait long for it. */
const lane = new Lane(3000);

/** Every given that may be the typo, or else the givens and clues that cannot stand together. */
function blamedCells({ findings: { suspects, clashing, conflicting }, conflictingClues }: Diagnosis): number[] {
  if (suspects.length) return suspects;
  return clashing.length ? clashing : [...conflicting, ...conflictingClues.flat()];
}

/** To add a given would make another puzzle than the one in a photo, so there that advice is left out. */
function messageOf({ verdict, text, findings }: Diagnosis): Message {
  const suspects = findings.suspects.length ? "Each cell with a ! is a suspect. " : "";
  if (!game.picture || verdict !== "multiple")
    return { title: FLAWS[verdict] ?? verdict, text: suspects + text, tone: "bad" };
  const advice = `As read, it has several solutions. ${suspects}Compare the grid with the photo.`;
  return { title: MISREAD, text: advice, tone: "bad" };
}

/** A grid that was pasted or photographed says nothing of a rule such as the diagonals. */
function findMissingRules() {
  const work = () => lane.call("settlingRules", bare(game)).catch(unlessCancelled);
  return asking.perform({ doing: "Trying other rules", lane, work, failure: "This cannot be checked" });
}

function unlessCancelled(error: unknown): [] {
  if (error instanceof Cancelled) throw error;
  return [];
}

export async function reportFlaw(diagnosis: Diagnosis): Promise<void> {
  const isAmbiguous = diagnosis.verdict === "multiple";
  const missing = isAmbiguous ? await findMissingRules() : [];
  if (!missing) return;
  const blamed = [...blamedCells(diagnosis), ...(game.picture ? [] : diagnosis.findings.settling)];
  const edit = () => {
    beginEditing();
    flag("blamed", blamed);
    if (blamed.length === 1) goTo(blamed[0] ?? 0); // To choose one of several would be to blame it.
  };
  const message = messageOf(diagnosis);
  const choices: Message["choices"] = position.isSetting ? {} : { "Correct the givens": edit };
  const [rule] = missing;
  if (rule) {
    message.text = `With the rule “${rule.title}” it has just one. ${message.text}`;
    choices[`Add “${rule.title}”`] = () => setRule(rule.name, true);
  } else if (isAmbiguous) {
    choices["Add a rule"] = showRules;
  }
  flag("blamed", blamed);
  tell({ ...message, choices });
}
