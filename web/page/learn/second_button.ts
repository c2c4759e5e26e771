// The button beside Hint. It closes what the board is showing, or else ends the editing, or else checks the game.
import { onScene, scene, showScene } from "../board/board.js";
import { cursor, select } from "../board/selection.js";
import { game, onChange, position } from "../game/game.js";
import { finishEditing } from "../pens/editing.js";
import { awaitsDraft } from "../play/hand.js";
import { isTyping, onClick, setText } from "../ui/dom.js";
import { hush } from "../ui/message.js";
import { tab } from "../ui/tabs.js";
import { check } from "./check.js";

function close(): void {
  showScene();
  hush();
}

function duty(): [label: string, act: () => unknown] {
  if (scene) return ["Close", close];
  if (position.isSetting)
    return [game.picture ? "Looks right" : "Done", () => awaitsDraft() || finishEditing()];
  return ["Anything wrong?", check];
}

function escape(): void {
  if (!scene) select([], cursor);
  close();
}

export function startSecondButton(): void {
  const render = () => setText("check", duty()[0]);
  onChange(render);
  onScene(render);
  onClick("check", () => duty()[1]());
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && tab === "play" && !isTyping(event)) escape();
  });
}
