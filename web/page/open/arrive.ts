// A puzzle that comes in becomes the open game. If it has been played here before, that game goes on.
import { change, openGame, position } from "../game/game.js";
import { isSame } from "../game/position.js";
import { addsNothingTo, type Arrival, type Game, identityOf, isUntouched, newGame } from "../game/record.js";
import { gamesOf } from "../game/shelf.js";
import { remark } from "../ui/message.js";
import { openTab } from "../ui/tabs.js";

/** What came in is one move away, and one Undo takes that back. */
function offerInstead(fresh: Game, kept: Game): void {
  const none = { colours: undefined, isSetting: false, doubtful: undefined, doubtfulClues: undefined };
  const label = isUntouched(fresh) ? "Start afresh" : "Take its digits instead";
  const text = [
    identityOf(fresh) === identityOf(kept) ? "" : "Your changes to it are kept too.",
    isUntouched(fresh) ? "" : "What you opened has other digits or marks.",
  ]
    .join(" ")
    .trim();
  const choices = { [label]: () => change(() => ({ ...none, ...fresh.position })) };
  remark({ title: "Back where you left this puzzle", text, choices });
}

/** `settle` runs once the game is open, and before any remark about it. Throws if the library refuses the puzzle. */
export function arrive(arrival: Arrival, settle?: () => void): void {
  const fresh = newGame(arrival);
  const [kept] = gamesOf(fresh);
  const resumes = kept && !addsNothingTo(fresh.position, kept);
  const { list = kept?.list, picture = kept?.picture } = fresh;
  openTab("play");
  if (resumes) openGame({ ...kept, title: kept.title || fresh.title, list, picture });
  else openGame({ ...fresh, id: kept?.id ?? fresh.id, level: kept?.level, list });
  settle?.();
  if (resumes && !isSame(position, fresh.position)) offerInstead(fresh, kept);
}
