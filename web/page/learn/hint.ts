// A hint, given away a little at a time: where to look, which technique, and then each step.
import type { HintStep, Picture } from "../../lib/nonet.js";
import { onScene, scene, showScene } from "../board/board.js";
import { change, position } from "../game/game.js";
import { doubtsOf } from "../game/position.js";
import { confirmed } from "../pens/editing.js";
import { awaitsDraft } from "../play/hand.js";
import { onClick, setText } from "../ui/dom.js";
import { hush, type Message, tell } from "../ui/message.js";
import { asking } from "../ui/task.js";
import { sentence, textOf } from "../ui/words.js";
import { check } from "./check.js";
import { keyOf } from "./reel.js";
import { revealDigit } from "./solution.js";
import { isAnswerable, sendToDoubts } from "./unread.js";

interface Stage extends Message {
  picture: Picture;
  /** The label of the button that leads on. */
  next: string;
}

/** After where to look, and which technique. */
const FIRST_STEP = 2;

let open: { stages: Stage[]; at: number; last: HintStep } | undefined;

function stagesOf(first: HintStep, steps: HintStep[]): Stage[] {
  const isMistake = first.technique === "mistake";
  const { picture } = first.glance;
  const title = first.title ?? "";
  const about = isMistake
    ? "Something there cannot be right."
    : `${sentence(first.summary ?? "")} ${first.nudge}`;
  const finish = isMistake ? "Put it right" : "Make this move";
  return [
    {
      title: "Where to look",
      text: first.nudge,
      picture,
      next: isMistake ? "What is it?" : "Which technique?",
    },
    { title, text: about, picture, next: "Show the step" },
    ...steps.map((step, i) => ({
      title: step.title ?? "",
      text: textOf(step),
      picture: step.picture,
      next: i + 1 < steps.length ? "Next step" : finish,
    })),
  ];
}

function goTo(at: number): void {
  const stage = open?.stages[at];
  if (!open || !stage) return;
  const { stages } = open;
  open.at = at;
  showScene(stage);
  setText("hint", stage.next);
  // A hard puzzle can take dozens of steps to its next digit.
  const canSkip = at >= FIRST_STEP && at + 2 < stages.length;
  const choices: Message["choices"] = canSkip ? { "Skip to the last step": () => goTo(stages.length - 1) } : {};
  tell({ ...stage, aside: `${at + 1} of ${stages.length}`, note: keyOf(stage.picture), choices });
}

/** A hint lasts for as long as the board shows it. */
function followScene(): void {
  if (!open || scene === open.stages[open.at]) return;
  open = undefined;
  setText("hint", "Hint");
  hush();
}

async function begin(): Promise<void> {
  if (awaitsDraft() || !(await isAnswerable(begin))) return;
  const hint = await asking.perform({
    doing: "Looking for the easiest step",
    work: (lane) => lane.call("hint", position.puzzle),
    failure: (text) =>
      tell({ title: "No step to teach here", text, choices: { "Reveal a digit": revealDigit } }),
  });
  if (!hint) return;
  const [first, last] = [hint.steps.at(0), hint.steps.at(-1)];
  if (!first || !last || hint.verdict === "multiple") return check();
  const isMistake = first.technique === "mistake";
  if (isMistake && sendToDoubts()) return;
  // The puzzle has proved sound, so from here on the player's digits are moves, and no longer corrections.
  if (!isMistake && !doubtsOf(position).length) change(() => ({ isSetting: false }));
  open = { stages: stagesOf(first, hint.steps), at: 0, last };
  goTo(0);
}

function advance(): void {
  if (!open) return void begin();
  const { stages, at, last } = open;
  if (at + 1 < stages.length) return goTo(at + 1);
  // Another tab may have moved since, unnoticed. That closes the hint, whose move is then stale.
  change(() => (open ? { ...confirmed({ puzzle: last.after }), isSetting: false } : {}));
  showScene();
}

export function startHint(): void {
  onClick("hint", advance);
  onScene(followScene);
}
