// Says so when the browser will not keep the games.
import { onChange } from "../game/game.js";
import { areGamesSaved } from "../game/shelf.js";
import { element, onClick } from "../ui/dom.js";
import { remark } from "../ui/message.js";
import { openTab } from "../ui/tabs.js";

function explain(): void {
  remark({
    title: "Your game is not being saved",
    text: "This browser's storage is full or turned off. Remove old games under New, or keep a link from Share.",
    tone: "bad",
  });
}

/** The card says it once, and a sign by the title stays for as long as it is true. */
export function reportSaving(): void {
  const sign = element("unsaved");
  if (sign.hidden && !areGamesSaved()) explain();
  sign.hidden = areGamesSaved();
}

export function startSaving(): void {
  // Later than any other remark about the move or the new game.
  onChange(() => queueMicrotask(reportSaving));
  onClick("unsaved", () => {
    openTab("play");
    explain();
  });
}
