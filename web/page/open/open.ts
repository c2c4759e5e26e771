// Text, links, files and photos are read, and become the game.
import type { Readings } from "../../lib/nonet.js";
import { firstEmpty } from "../board/cells.js";
import { goTo } from "../board/choosing.js";
import type { Photo } from "../engine.js";
import { position } from "../game/game.js";
import { findFragment, readFragment } from "../game/link.js";
import { keepPicture } from "../game/pictures.js";
import { doubtsOf } from "../game/position.js";
import { closeDialogs } from "../ui/dom.js";
import { tell } from "../ui/message.js";
import { openTab } from "../ui/tabs.js";
import { opening } from "../ui/task.js";
import { counted, reasonOf } from "../ui/words.js";
import { arrive } from "./arrive.js";
import { openList } from "./lists.js";
import { isPicture, pixelsOf } from "./pixels.js";

const MOST_FILE_BYTES = 64 << 20;
const MOST_WARNINGS = 5;

type Failure = (reason: string) => void;

/** Puts the keyboard on the grid of a game that the player has just asked for. */
export function settleIn(): void {
  closeDialogs();
  goTo(doubtsOf(position)[0] ?? firstEmpty());
}

const complaint = (title: string) => (text: string) => {
  openTab("play");
  tell({ title, text, tone: "bad" });
};

function remarksOn({ readings, hasMore, refused, refusal, refusedLine }: Readings): string[] {
  const place = refusedLine ? `line ${refusedLine}: ` : "";
  return [
    ...(hasMore ? [`only the first ${counted(readings.length, "puzzle")} are here`] : []),
    ...(refused ? [`${counted(refused, "puzzle")} could not be read (${place}${refusal})`] : []),
    ...[...new Set(readings.flatMap(({ warnings }) => warnings))].slice(0, MOST_WARNINGS),
  ];
}

/** Returns whether it has opened a puzzle. */
export function openLink(
  fragment: string,
  failure = complaint("That link cannot be opened"),
  settle?: () => void,
) {
  try {
    arrive(readFragment(fragment), settle);
    return true;
  } catch (error) {
    failure(reasonOf(error));
    return false;
  }
}

async function read(name: string, content: () => Promise<string | Uint8Array>, failure?: Failure) {
  const refuse = failure ?? complaint(name ? `No puzzle in ${name}` : "That is not a puzzle");
  const result = await opening.perform({
    doing: "Reading",
    work: async (lane) => lane.call("read", await content()),
    failure: refuse,
  });
  if (!result) return;
  try {
    const puzzles = result.readings.map(({ puzzle }) => ({ position: { puzzle } }));
    openList(name, puzzles, { remarks: remarksOn(result), settle: settleIn });
  } catch (error) {
    refuse(reasonOf(error));
  }
}

export async function openText(text: string, failure?: Failure): Promise<void> {
  const fragment = findFragment(text);
  if (fragment) openLink(fragment, failure, settleIn);
  else await read("", () => Promise.resolve(text), failure);
}

const arrivalOf = ({ puzzle, doubtful, doubtfulClues, straightened }: Photo, grid: number) => ({
  position: { puzzle, isSetting: true, doubtful, doubtfulClues },
  picture: keepPicture(straightened, grid),
  printed: puzzle.entries && puzzle.puzzle,
});

async function openPhoto(file: File): Promise<void> {
  const photos = await opening.perform({
    doing: "Reading the photo",
    work: async (lane) => lane.call("readPhoto", await pixelsOf(file)),
    failure: complaint("No puzzle in that picture"),
  });
  if (!photos?.[0]) return;
  // The ? marks say what warnings about doubts would.
  const { doubtful, doubtfulClues, warnings } = photos[0];
  const remarks = doubtful.length + doubtfulClues.length ? [] : warnings;
  openList("Photo", photos.map(arrivalOf), { remarks, settle: settleIn });
}

export async function openFile(file: File): Promise<void> {
  const limit = "The page reads files of up to 64 MB. The command line has no limit.";
  if (isPicture(file)) await openPhoto(file);
  else if (file.size > MOST_FILE_BYTES) complaint(`${file.name} is too large`)(limit);
  else await read(file.name, async () => new Uint8Array(await file.arrayBuffer()));
}
