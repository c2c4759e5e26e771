// The ways in: the buttons, the dialog under New, pasting and dropping.
import { onOpen } from "../game/game.js";
import { closeDialogs, element, isTyping, onClick, openDialog, setText } from "../ui/dom.js";
import { openFile, openText } from "./open.js";
import { listRecent } from "./recent.js";

function startDialog(): void {
  const field = element<HTMLTextAreaElement>("new-text");
  onClick("new", () => {
    setText("new-error", "");
    listRecent();
    openDialog("new-dialog");
  });
  onClick("new-open", () => openText(field.value, (reason) => setText("new-error", reason)));
  onOpen(() => (field.value = ""));
}

/** Returns whether there was anything to take. */
function take(data: DataTransfer | null, takesText: boolean): boolean {
  const [file, text] = [data?.files[0], takesText ? data?.getData("text/plain") : ""];
  if (!file && !text?.trim()) return false;
  closeDialogs();
  // A spreadsheet offers its cells both as text and as a picture.
  void (file && !text?.includes("\t") ? openFile(file) : openText(text ?? ""));
  return true;
}

export function startInputs(): void {
  startDialog();
  for (const name of ["photo", "file"]) {
    const input = element<HTMLInputElement>(`${name}-input`);
    onClick(name, () => input.click());
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      input.value = ""; // So that the same file can be chosen again.
      closeDialogs();
      if (file) void openFile(file);
    });
  }
  document.addEventListener(
    "paste",
    (event) => take(event.clipboardData, !isTyping(event)) && event.preventDefault(),
  );
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener(
    "drop",
    (event) => take(event.dataTransfer, !isTyping(event)) && event.preventDefault(),
  );
}
