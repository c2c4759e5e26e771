// The page's own link. docs/web.md specifies it.
import { extrasOf, positionOf } from "./position.js";
import type { Arrival } from "./record.js";

const TEXTS = ["puzzle", "box", "layout", "entries", "marks", "notes", "symbols"] as const;
const VERSIONS = ["1", "2"];

/**
 * Without the "#". It closes with `end`, so that a link cut short is never taken for another puzzle. It leaves out
 * `accepted`, so that the next player is warned too.
 */
export function writeFragment({ title, position: { puzzle, colours }, clueMarks = "" }: Arrival): string {
  // A page that knows only version 1 would ignore these, and answer another puzzle.
  const v = puzzle.unread || puzzle.grids ? "2" : "1";
  const fields = new URLSearchParams({ v, size: String(puzzle.size) });
  for (const key of TEXTS) if (puzzle[key]) fields.set(key, puzzle[key]);
  if (puzzle.marks) fields.set("clue_marks", clueMarks);
  if (colours) fields.set("colours", colours);
  for (const grid of puzzle.grids ?? []) fields.append("grid", grid);
  for (const rule of puzzle.rules ?? []) fields.append("rule", rule);
  const extras = extrasOf(puzzle);
  if (Object.keys(extras).length) fields.set("extras", JSON.stringify(extras));
  if (title) fields.set("title", title);
  return `${fields.toString().replaceAll("%3A", ":")}&end`;
}

/** The fragment of our link in some text, which may have words around it, or a mail's line breaks within it. */
export function findFragment(text: string): string | undefined {
  const whole = /#(v=\d+&[^#]*?&end)\b/.exec(text)?.[1];
  return whole?.replace(/\s/g, "") ?? /#(v=\d+&\S*)/.exec(text)?.[1];
}

export function readFragment(fragment: string): Arrival {
  const fields = new URLSearchParams(fragment);
  if (!VERSIONS.includes(fields.get("v") ?? "")) throw new Error("it was made by a newer version of nonet");
  if (!fields.has("end")) throw new Error("its end has been cut off");
  const puzzle = {
    ...Object.fromEntries(TEXTS.map((key) => [key, fields.get(key)])),
    ...extrasOf(JSON.parse(fields.get("extras") ?? "{}")),
    size: Number(fields.get("size")),
    grids: fields.getAll("grid"),
    rules: fields.getAll("rule"),
  };
  return {
    title: fields.get("title") ?? "",
    position: positionOf({ puzzle, colours: fields.get("colours") }),
    clueMarks: fields.get("clue_marks") ?? undefined,
  };
}
