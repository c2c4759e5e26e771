// Reading a photo, and correcting what was read.
import assert from "node:assert/strict";
import { join } from "node:path";
import { assertAccessible, cell, clickCell, example, holds, inChromium, labelOf, linkTo } from "../support.js";
import { nonet, paste, phone, press, PUZZLE, scratch, shows, visit } from "../support.js";
import { boxOf, cellsThatAre, EMPTY, holdBack, pressAll, reads, release, reload, resume } from "./player.js";
import { SMALL, textOf, type, withDigits } from "./player.js";

/** Over r1c2. */
const BLOT = '<path d="M125 25h45v50h-45M130 50h40M128 25v50" stroke="#222" stroke-width="9"/>';
/** Three givens are missing. */
const LOOSE = PUZZLE.replace("98....6.", ".8....6.").replace("53", "..");

const printOf = (puzzle, stain = "") =>
  nonet("convert", puzzle, "--to", "svg").replace("</svg>", `${stain}</svg>`);

/** Tilted prints, side by side on a table. */
async function photograph(browser, ...prints) {
  const page = await browser.newPage({ viewport: { width: 200 + 520 * prints.length, height: 800 } });
  const style =
    "display: flex; gap: 40px; margin: 150px 100px; transform: perspective(900px) rotateX(14deg) rotate(7deg)";
  await page.setContent(`<body style="background: #a98"><div style="${style}">${prints.join("")}</div>`);
  const buffer = await page.screenshot({ type: "jpeg" });
  await page.close();
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}

async function choosePhoto(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Photo")]);
  await chooser.setFiles(file);
}

inChromium("a photo becomes a hint in two taps, and a second one keeps the progress", async (browser, t) => {
  const page = await visit(browser, t, linkTo(SMALL), phone(375, 553));
  const photo = await photograph(browser, printOf(PUZZLE));
  await holdBack(page, "readPhoto");
  await choosePhoto(page, photo);
  await shows(page, "#busy", "Reading the photo");
  await press(page, "Hint");
  await type(page, 1, 2, "2");
  await release(page);
  await holds(page, PUZZLE);
  const [picture, board] = [await boxOf(page, "#picture"), await boxOf(page, "#stage")];
  assert.ok(picture.width > 250 && picture.width > 0.9 * board.height, "the photo is as large as the board");
  await assertAccessible(page);
  await pressAll(page, "Hint", "Which technique?", "Show the step", "Make this move");
  await reads(page, 1, 6, "8");

  await paste(page, SMALL);
  await holds(page, withDigits({ 1: 2 }, SMALL));
  await choosePhoto(page, photo);
  await shows(page, "#message", "Back where you left");
  await holds(page, withDigits({ 5: 8 }));
  await pressAll(page, "Menu", "Edit givens");
  assert.ok(await page.locator("#picture").isVisible());
  await press(page, "Compare");
  assert.ok(await page.locator("#picture").isHidden());

  await choosePhoto(page, { name: "a.png", mimeType: "image/png", buffer: Buffer.from("not a picture") });
  await shows(page, "#message", "cannot open that picture");
  await holds(page, withDigits({ 5: 8 }));
});

inChromium("each grid of a photo keeps its corrections and its ? marks", async (browser, t) => {
  const page = await visit(browser, t, linkTo(SMALL, "&title=Other"), phone(390));
  await choosePhoto(page, await photograph(browser, printOf(PUZZLE, BLOT), printOf(LOOSE)));
  await shows(page, "#message-title", "Check");
  const choose = (grid) => page.locator("#chooser").selectOption(`${grid} of 2`);
  await choose(2);
  await type(page, 1, 1, "5");
  await choose(1);
  await type(page, 9, 1, "3");
  await resume(page, "Other");
  await reload(page);
  await resume(page, "Photo, no. 2");
  await holds(page, withDigits({ 0: 5 }, LOOSE));
  await choose(1);
  await reads(page, 9, 1, "given 3");
  assert.match(await labelOf(page, 1, 2), /doubtful/);
  assert.ok(await page.locator("#picture").isVisible());
  await cell(page, 1, 2).tap();
  await pressAll(page, "Erase", "3");
  await reads(page, 1, 2, "given 3");
  await pressAll(page, "Looks right", "4");
  await shows(page, "#message", "That digit is a given");
});

inChromium(
  "on a misread photo, Hint sends the player to the photo, and advises no given",
  async (browser, t) => {
    const page = await visit(browser, t, linkTo(PUZZLE, `&entries=${"..4".padEnd(81, ".")}`));
    await choosePhoto(page, await photograph(browser, printOf(LOOSE.replace("419..5", "41...."), BLOT)));
    await shows(page, "#verdict", "The photo may be misread");
    await clickCell(page, 5, 5);
    await press(page, "Hint");
    await shows(page, "#message", "Compare each ? with the photo");
    assert.deepEqual(await cellsThatAre(page, ".doubtful[aria-selected=true]"), ["r1c2"]);
    await pressAll(page, "Erase", "Looks right", "Hint");
    await shows(page, "#message-title", "The photo may be misread");
    assert.doesNotMatch(await textOf(page, "#message-text"), /add|given/i);

    await press(page, "Correct the givens");
    for (const [row, column, digit] of [
      [1, 1, "5"],
      [1, 2, "3"],
      [3, 2, "9"],
      [8, 6, "9"],
      [8, 9, "5"],
    ])
      await type(page, row, column, digit);
    await shows(page, "#verdict", "Easy 1.2 · One solution");
    await pressAll(page, "Looks right", "Back to that game");
    await holds(page, withDigits({ 2: 4 }));
  },
);

inChromium(
  "in a photo of a game, a missed digit is the player's unless they say otherwise",
  async (browser, t) => {
    const page = await visit(browser, t, linkTo(EMPTY), phone(320, 568));
    await choosePhoto(page, example("screenshot.png"));
    await shows(page, "#message-text", "a player's entry is wrong");
    await cell(page, 1, 4).tap();
    await press(page, "6");
    await reads(page, 1, 4, "6");
    await press(page, "Given");
    await reads(page, 1, 4, "given 6");
    await cell(page, 1, 2).tap();
    await pressAll(page, "Erase", "3");
    await reads(page, 1, 2, "given 3");
    await press(page, "Given");
    await reads(page, 1, 2, "3");
  },
);

inChromium("a killer's photo has a ? on a doubtful sum, which can be corrected", async (browser, t) => {
  const killer = nonet("generate", "--rules", "killer", "--level", "medium", "--seed", "1").trim();
  const [, sum] = /killercage:(\d+):r1c1:/.exec(killer);
  const misprint = String(Number(sum) + 1);
  const file = join(scratch, "killer.png");
  nonet("convert", killer.replace(`${sum}:r1c1:`, `${misprint}:r1c1:`), "-o", file);
  const page = await visit(browser, t, linkTo(SMALL), phone(375, 553));
  await choosePhoto(page, file);
  await shows(page, "#message", "Check the lines and sums");
  await shows(page, "#verdict", /Medium.*One solution/);
  await reads(page, 1, 1, `empty, cage of ${sum}, doubtful, compare with the photo`);
  await pressAll(page, "Cages", ...misprint, "Set cage");
  await reads(page, 1, 1, `empty, cage of ${misprint}`);
  await shows(page, "#message", "The sums come to 406, not 405");
  await shows(page, "#verdict", "No solution");
});
