// While a photo's puzzle is edited, the photo lies under the reading, and the card shows the chosen cell enlarged.
import { game, onChange, onOpen, position, view } from "../game/game.js";
import { pictureOf } from "../game/pictures.js";
import { element, onClick, setEnabled, setPressed } from "../ui/dom.js";
import { cellOf } from "./cells.js";
import { cursor, onSelect } from "./selection.js";

/** The side of what the close-up shows, in cells. */
const CLOSE_UP = 1.3;

let picture: string | undefined;
let isWanted = true;

function renderCloseUp(): void {
  element("close-up").hidden = !picture || !position.isSetting || cursor < 0;
  if (element("close-up").hidden) return;
  const share = (cells: number) => `${(100 * cells) / CLOSE_UP}%`;
  const margin = (CLOSE_UP - 1) / 2;
  Object.assign(element("close-up-picture").style, {
    width: share(view.width),
    height: share(view.height),
    left: share(margin - cellOf(cursor).column),
    top: share(margin - cellOf(cursor).row),
  });
}

function render(): void {
  const isShown = Boolean(picture) && isWanted && position.isSetting === true;
  element("stage").classList.toggle("comparing", isShown);
  setEnabled("compare", Boolean(picture));
  setPressed("compare", isShown);
  renderCloseUp();
}

export function startPhoto(): void {
  onOpen(() => {
    [picture, isWanted] = [pictureOf(game), true];
    if (picture) for (const id of ["picture", "close-up-picture"]) element<HTMLImageElement>(id).src = picture;
  });
  onChange(render);
  onSelect(renderCloseUp);
  onClick("compare", () => {
    isWanted = !isWanted;
    render();
  });
}
