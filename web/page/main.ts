// Starts the parts of the page. Listeners run in the order of their adding, so what is stale goes first.
import { focusGrid, startBoard } from "./board/board.js";
import { startChoosing } from "./board/choosing.js";
import { startPhoto } from "./board/photo.js";
import { onSelect, startSelection } from "./board/selection.js";
import { startZoom } from "./board/zoom.js";
import { catchUp, onChange, onOpen } from "./game/game.js";
import { startCheck } from "./learn/check.js";
import { startHint } from "./learn/hint.js";
import { closeReel } from "./learn/reel.js";
import { startSecondButton } from "./learn/second_button.js";
import { startSolution } from "./learn/solution.js";
import { startSteps } from "./learn/steps.js";
import { startVerdict } from "./learn/verdict.js";
import { startWatch } from "./learn/watch.js";
import { startEngine } from "./local.js";
import { openFirst } from "./open/first.js";
import { startInputs } from "./open/inputs.js";
import { startLists } from "./open/lists.js";
import { startMaking } from "./open/make.js";
import { startSaving } from "./open/saving.js";
import { startShare } from "./open/share.js";
import { startCages } from "./pens/cages.js";
import { beginEditing } from "./pens/editing.js";
import { startGivens } from "./pens/givens.js";
import { startAbout } from "./play/about.js";
import { habit, startHand } from "./play/hand.js";
import { startKeyboard } from "./play/keyboard.js";
import { startKeypad } from "./play/keypad.js";
import { startRules } from "./play/rules.js";
import { closeDialogs, element, onClick, openDialog } from "./ui/dom.js";
import { hush, remark, tell } from "./ui/message.js";
import { startScrollers } from "./ui/scroller.js";
import { onTab, openTab, startTabs, tab } from "./ui/tabs.js";
import { asking, opening, startTasks } from "./ui/task.js";
import { reasonOf } from "./ui/words.js";

function dropWhatIsStale(): void {
  onOpen(() => opening.cancel());
  onChange(() => tab === "play" && asking.cancel());
  onChange(hush);
  onSelect(() => remark());
  onTab(() => asking.cancel());
  onTab(closeReel);
  onTab(hush);
}

/** What the menu offers happens in Play. */
function startMenu(): void {
  onClick("menu", () => openDialog("menu-dialog"));
  for (const button of element("menu-items").children)
    button.addEventListener("click", () => {
      closeDialogs();
      openTab("play");
    });
  onClick("edit", () => {
    beginEditing();
    focusGrid();
  });
}

const PARTS = [
  [dropWhatIsStale, startMenu, startTasks, startTabs, startScrollers],
  [startSelection, startBoard, () => startChoosing(habit), startZoom, startPhoto],
  [startGivens, startCages, startHand, startKeypad, startKeyboard, startAbout, startRules],
  [startHint, startCheck, startSolution, startSecondButton, startVerdict, startSteps, startWatch],
  [startInputs, startLists, startMaking, startShare, startSaving],
];

async function main(): Promise<void> {
  await startEngine();
  for (const start of PARTS.flat()) start();
  const first = openFirst();
  for (const news of ["storage", "pageshow"]) addEventListener(news, catchUp);
  await first;
  // Only the folder for a static host has a manifest, and a service worker beside it.
  if (document.querySelector("link[rel=manifest]") && "serviceWorker" in navigator)
    navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
}

main().catch((error: unknown) => {
  const text = `${reasonOf(error)} It needs a recent one, with WebAssembly and SIMD.`;
  tell({ title: "nonet cannot start in this browser", text, tone: "bad" });
});
