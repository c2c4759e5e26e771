// The cells that the player has chosen.
import { onOpen } from "../game/game.js";
import { signal } from "../ui/signal.js";

/** In the order of their choosing. */
export let selection: readonly number[] = [];
/** Where the keyboard is: the cell that was last chosen or let go, or -1. */
export let cursor = -1;

const [onSelect, selected] = signal();
export { onSelect };

export function select(cells: readonly number[], at = cells.at(-1) ?? cursor): void {
  selection = [...new Set(cells)];
  cursor = at;
  selected();
}

export function toggle(cell: number): void {
  if (selection.includes(cell))
    select(
      selection.filter((other) => other !== cell),
      cell,
    );
  else select([...selection, cell], cell);
}

export function startSelection(): void {
  onOpen(() => ([selection, cursor] = [[], -1]));
}
