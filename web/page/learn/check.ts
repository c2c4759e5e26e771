// "Is anything wrong so far?"
import { flag } from "../board/board.js";
import { onChange, position } from "../game/game.js";
import { openCells } from "../game/record.js";
import { type Message, tell } from "../ui/message.js";
import { asking } from "../ui/task.js";
import { counted } from "../ui/words.js";
import { type Diagnosis, reportFlaw } from "./flaws.js";
import { isAnswerable, sendToDoubts } from "./unread.js";

export const diagnose = (puzzle = position.puzzle) =>
  asking.perform({
    doing: "Checking",
    work: (lane) => lane.call("check", puzzle),
    failure: "This cannot be checked",
  });

/** Says how much is wrong before it says where, since some players want to find it themselves. */
function mistakes({ wrong_entries: entries, wrong_marks: marks }: Diagnosis["findings"]): Message {
  const title = entries.length
    ? `${counted(entries.length, "digit is", "digits are")} wrong`
    : `${counted(marks.length, "cell has", "cells have")} lost the right pencil mark`;
  const show = () => {
    flag("wrong", entries.length ? entries : marks);
    tell({ title, text: "Look for the crosses on the grid.", tone: "bad" });
  };
  return { title, tone: "bad", choices: { "Show me where": show } };
}

function allIsWell(): Message {
  const open = openCells(position.puzzle);
  if (open) return { title: "Nothing is wrong so far", text: `${counted(open, "cell")} to go.`, tone: "good" };
  return { title: "Solved", text: "Every digit is right.", tone: "good" };
}

export async function report(diagnosis: Diagnosis): Promise<void> {
  const { verdict, text, findings } = diagnosis;
  if (verdict === "unique" && findings.wrong_solution.length)
    tell({ title: "The stored solution is wrong", text, tone: "bad" });
  else if (verdict === "unique") tell(allIsWell());
  else if (sendToDoubts()) return;
  else if (findings.wrong_entries.length || findings.wrong_marks.length) tell(mistakes(findings));
  else await reportFlaw(diagnosis);
}

export async function check(): Promise<void> {
  if (!(await isAnswerable(check))) return;
  const diagnosis = await diagnose();
  if (diagnosis) await report(diagnosis);
}

export function startCheck(): void {
  onChange(() => void (!position.isSetting && !openCells(position.puzzle) && check()));
}
