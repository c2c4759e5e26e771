// The dialog that gives the game as a link, or as text for another program.
import { game, position } from "../game/game.js";
import { writeFragment } from "../game/link.js";
import { bare } from "../game/record.js";
import { local } from "../local.js";
import { element, onClick, openDialog, setEnabled, setText } from "../ui/dom.js";
import { reasonOf } from "../ui/words.js";

const field = element<HTMLTextAreaElement>("share-text");
const format = element<HTMLSelectElement>("share-format");
const withPlay = element<HTMLInputElement>("share-play");

/** What to do about a form that would lose something. */
function advice(): string {
  try {
    local.write(bare(game), format.value);
    return "Share it without your digits and pencil marks, or choose another form.";
  } catch {
    return "A link to this page and JSON hold everything.";
  }
}

function render(): void {
  const shared = withPlay.checked ? position : { puzzle: bare(game) };
  const isFile = format.value === "page" && location.protocol === "file:";
  setText("share-note", isFile ? "This page is a file. Elsewhere, paste the link into any nonet page." : "");
  try {
    field.value =
      format.value === "page"
        ? `${location.href.replace(/#.*/, "")}#${writeFragment({ ...game, position: shared })}`
        : local.write(shared.puzzle, format.value);
  } catch (error) {
    field.value = "";
    setText("share-note", `${reasonOf(error)} ${advice()}`);
  }
  setEnabled("share-copy", field.value !== "");
}

async function copy(): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    setText("share-note", "Copied.");
  } catch {
    setText("share-note", "The text is selected; copy it from there.");
  }
}

export function startShare(): void {
  onClick("share", () => {
    render();
    openDialog("share-dialog");
  });
  onClick("share-copy", copy);
  format.addEventListener("change", render);
  withPlay.addEventListener("change", render);
}
