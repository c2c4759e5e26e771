// After a photo: the straightened picture beside the grid, with the doubtful cells marked on both.
import { flag, onSelect, select, selected } from "./board.js";
import { element, make, setEnabled, setText } from "./dom.js";
import type { Photo } from "./engine.js";
import { game, onChange, view } from "./game.js";
import { storedReview, storeReview } from "./storage.js";
import { counted, sentence } from "./words.js";

export interface Review {
  /** The straightened picture, as a data: address. */
  picture: string;
  doubtful: number[];
  /** With the title, these tell the photo's puzzle from the others in the history. */
  givens: string;
  title: string;
  /** The givens as they were read, if the photo also showed a player's digits. */
  printed?: string | undefined;
}

const JPEG_QUALITY = 0.85;

let review = storedReview();
let isOnBoard = false;
/** They are about the digits as read, so the first correction ends them. */
let warnings: string[] = [];

export const isReviewing = () => isOnBoard && game.isSetting === true;
export const hasDoubts = () => isReviewing() && Boolean(review?.doubtful.length);

/** In a photo of a game, a digit that was missed is far more often in pen than in print. */
export const isLikelyEntry = (cell: number) => isReviewing() && review?.printed?.[cell] === ".";

function render(): void {
  const shown = isReviewing() ? review : undefined;
  element("review").hidden = !shown;
  flag("doubtful", shown?.doubtful ?? []);
  if (!shown) return;
  const { doubtful, picture } = shown;
  const chosen = view.cells[selected];
  setEnabled("review-own", Boolean(chosen?.digit));
  element("review-own").setAttribute("aria-pressed", String(Boolean(chosen?.digit) && !chosen?.isGiven));
  const image = element<HTMLImageElement>("review-picture");
  if (image.src !== picture) image.src = picture;
  element("review-cells").replaceChildren(
    ...view.cells.map((_, cell) =>
      make("span", {
        class: `${doubtful.includes(cell) ? "doubtful" : ""} ${cell === selected ? "chosen" : ""}`,
      }),
    ),
  );
  setText(
    "review-title",
    doubtful.length ? `Check ${counted(doubtful.length, "cell")}` : "Read from your photo",
  );
  const advice = doubtful.length
    ? "Those with a ? were hard to read. Choose each, and then its digit."
    : "To correct a cell, choose it and then its digit.";
  setText("review-text", warnings.map(sentence).join(" ") || advice);
}

/** Call it just before the photo's puzzle becomes the game. */
export function beginReview(photo: Photo, title: string): void {
  const { data, width, height } = photo.straightened;
  const canvas = Object.assign(make("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  const picture = canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  const { puzzle: givens, entries } = photo.puzzle;
  review = { picture, doubtful: photo.doubtful, givens, title, printed: entries && givens };
  warnings = photo.doubtful.length ? [] : photo.warnings;
}

/** The player has said what the cell holds, whether or not that changes it. */
export function settle(cell: number): void {
  if (!review || !isOnBoard) return;
  review.doubtful = review.doubtful.filter((other) => other !== cell);
  warnings = [];
}

/** The photo stays with its puzzle through corrections, play and undo, so that Edit givens can show it again. */
function follow(): void {
  const givens = game.puzzle.puzzle;
  const changes = [...givens].filter((given, cell) => given !== review?.givens[cell]).length;
  isOnBoard = game.title === review?.title && changes <= 1;
  if (review && isOnBoard) {
    review.givens = givens;
    if (!game.isSetting) [review.doubtful, warnings] = [[], []];
    storeReview(review);
  }
  render();
}

export function startReview(): void {
  onChange(follow);
  onSelect(() => isReviewing() && render());
  element("review-cells").addEventListener("click", ({ currentTarget, target }) => {
    const cell = [...(currentTarget as Element).children].indexOf(target as Element);
    if (cell >= 0) select(cell);
  });
}
