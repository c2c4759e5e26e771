// The replay that Steps or Watch has open. It lives in a worker, which draws one frame at a time.
import type { Picture } from "../../lib/nonet.js";
import { showScene } from "../board/board.js";
import type { Frame, Progress } from "../engine.js";
import { position, view } from "../game/game.js";
import { Lane } from "../lane.js";
import { asking } from "../ui/task.js";
import { sentence } from "../ui/words.js";

const lane = new Lane();
let current: Reel | undefined;

/** What the caption of a step's picture says beyond the puzzle's rules, such as what its arrows mean. */
export function keyOf({ caption }: Picture): string {
  const rules = view.picture.caption.split("\n");
  return caption
    .split("\n")
    .filter((line) => line && !rules.includes(line))
    .join(" ");
}

export class Reel {
  /** The step that was last asked for, which may not be drawn yet. */
  target = 0;
  private isDrawing = false;

  constructor(private readonly onFrame: (frame: Frame) => void) {}

  get isOpen(): boolean {
    return current === this;
  }

  /** Requests that come while a frame is being drawn are merged into one. */
  async show(step: number): Promise<void> {
    this.target = Math.max(step, 0);
    if (this.isDrawing) return;
    this.isDrawing = true;
    for (let asked = -1; this.isOpen && asked !== this.target;) {
      const frame = await lane.call("frame", (asked = this.target)).catch(() => undefined);
      if (!frame || !this.isOpen) break;
      if (asked === this.target) asked = this.target = frame.step;
      showScene(frame);
      this.onFrame(frame);
    }
    this.isDrawing = false;
  }

  async survey(step: number): Promise<Progress | undefined> {
    const progress = await lane.call("survey", step).catch(() => undefined);
    return this.isOpen ? progress : undefined;
  }
}

export function closeReel(): void {
  lane.cancel();
  if (current) showScene();
  current = undefined;
}

interface Opening {
  method: string;
  limit?: number;
  onFrame: (frame: Frame) => void;
  failure: (reason: string) => void;
}

export async function openReel({ method, limit = 1, onFrame, failure }: Opening) {
  closeReel();
  const work = async () => {
    const listing = await lane.call("replay", position.puzzle, method, limit);
    await lane.call("survey", 0);
    return listing;
  };
  const cancelled = () => failure("Cancelled. Come back to this tab to try again.");
  const listing = await asking.perform({ doing: "Working out the steps", lane, work, failure, cancelled });
  if (!listing) return undefined;
  const { steps, stuck, isSpoilt } = listing;
  const notes = [isSpoilt && "your game has a mistake, so this starts from the givens", stuck];
  const note = notes.flatMap((text) => (text ? [sentence(text)] : [])).join(" ");
  return { steps, note, reel: (current = new Reel(onFrame)) };
}
