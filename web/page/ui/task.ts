// Work that the player is waiting for. If it takes a while, it shows, and can be cancelled.
import { Cancelled, Lane } from "../lane.js";
import { element, onClick, setText } from "./dom.js";
import { tell } from "./message.js";
import { reasonOf } from "./words.js";

const PATIENCE_MS = 250;

interface Task<Result> {
  doing: string;
  work: (lane: Lane) => Promise<Result>;
  /** The title of a message about the failure, or a function that deals with it. */
  failure: string | ((reason: string) => void);
  /** Called if the player cancels it. */
  cancelled?: () => void;
  lane?: Lane;
}

/** It does one task at a time: a new one takes the place of the last. */
class Desk {
  current?: { doing: string; lane: Lane; isSlow: boolean; cancelled?: () => void };
  private readonly lane = new Lane();

  cancel(): void {
    this.current?.lane.cancel();
    this.current = undefined;
    render();
  }

  /** Gives undefined if it fails or is cancelled. */
  async perform<Result>({ doing, work, failure, cancelled, lane = this.lane }: Task<Result>) {
    this.cancel();
    const mine = (this.current = { doing, lane, isSlow: false as boolean, cancelled });
    const timer = setTimeout(() => {
      mine.isSlow = true;
      render();
    }, PATIENCE_MS);
    try {
      const result = await work(lane);
      return this.current === mine ? result : undefined;
    } catch (error) {
      if (error instanceof Cancelled || this.current !== mine) return undefined;
      if (typeof failure === "string") tell({ title: failure, text: reasonOf(error), tone: "bad" });
      else failure(reasonOf(error));
      return undefined;
    } finally {
      clearTimeout(timer);
      if (this.current === mine) this.cancel();
    }
  }
}

/** Questions about the position, whose answers a move makes stale. */
export const asking = new Desk();
/** The reading or making of a puzzle, which goes on whatever the player does in the open one. */
export const opening = new Desk();

const slowDesk = () => [opening, asking].find(({ current }) => current?.isSlow);

function render(): void {
  const task = slowDesk()?.current;
  element("busy").hidden = !task;
  setText("busy-text", task ? `${task.doing}…` : "");
}

export function startTasks(): void {
  onClick("cancel", () => {
    const desk = slowDesk();
    desk?.current?.cancelled?.();
    desk?.cancel();
  });
}
