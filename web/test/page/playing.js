// Digits, pencil marks, colours and the keyboard.
import assert from "node:assert/strict";
import { assertAccessible, clickCell, holds, inChromium, inEachBrowser, labelOf, linkTo } from "../support.js";
import { PAGE, paste, press, PUZZLE, shows, visit } from "../support.js";
import { cellsThatAre, drag, EMPTY, keys, order, pressAll, reads, reload, screen, shared } from "./player.js";
import { type, withDigits } from "./player.js";

const allLabels = (page) => page.locator("[role=gridcell]").evaluateAll((all) => all.map((at) => at.ariaLabel));

inEachBrowser("play by keyboard: clashes, marks, undo, a reload and a link", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE), screen(1000, 640));
  await shows(page, "#verdict", "Easy 1.2 · One solution");
  await page.locator("#zoom").focus();
  await keys(page, "Tab", "9", "ArrowRight", "ArrowRight", "5");
  await reads(page, 1, 1, "given 5, clashes");
  await keys(page, "Delete", "Space", "2", "4", "Space", "ArrowRight", "2");
  await reads(page, 1, 3, "empty, marks 4");
  await keys(page, "6", "Control+z", "Control+y");
  await reload(page);
  await holds(page, withDigits({ 3: 6 }));
  const link = await shared(page);
  await pressAll(page, "Undo", "Undo");
  await holds(page, PUZZLE);

  const other = await visit(browser, t, link);
  await holds(other, withDigits({ 3: 6 }));
  await reads(other, 1, 3, "empty, marks 2 4");
});

inChromium("erasing a digit brings back the marks that it removed, and adds none", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  await type(page, 1, 3, "Shift+Digit2", "Shift+Digit4", "ArrowRight", "Shift+Digit6");
  const loose = await allLabels(page);
  await keys(page, "2");
  await reads(page, 1, 3, "empty, marks 4");
  await press(page, "Erase");
  assert.deepEqual(await allLabels(page), loose);

  await press(page, "Candidates");
  const candidates = await allLabels(page);
  await type(page, 1, 3, "4");
  await type(page, 2, 2, "Shift+Digit4");
  await shows(page, "#message", "No room for 4");
  await type(page, 1, 3, "Delete");
  assert.deepEqual(await allLabels(page), candidates);
  await press(page, "Anything wrong?");
  await shows(page, "#message", "Nothing is wrong so far");
});

inChromium("without givens, candidates survive an erased digit and a second press", async (browser, t) => {
  const page = await visit(browser, t, linkTo(EMPTY, "&rule=killercage:5:r1c1:r1c2"));
  await press(page, "Candidates");
  await type(page, 1, 1, "1", "Delete");
  await reads(page, 1, 3, "empty, marks 1 2 3 4");
  await type(page, 3, 3, "Shift+Digit2");
  await reload(page);
  await press(page, "Candidates");
  await reads(page, 3, 3, "empty, marks 1 3 4");
  await press(page, "Clear all marks");
  await reads(page, 3, 3, "empty");
});

inEachBrowser("several cells are chosen, marked and coloured in one move each", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE), screen(375, 553));
  const chosen = () => cellsThatAre(page, "[aria-selected=true]");
  await drag(page, [2, 2], [2, 3], [1, 3]);
  assert.deepEqual(await chosen(), ["r1c3", "r2c2", "r2c3"]);
  await pressAll(page, "2", "Colour", "4, green", "Colour");
  for (const [row, column] of [
    [1, 3],
    [2, 2],
    [2, 3],
  ])
    await reads(page, row, column, "empty, marks 2, green");

  await type(page, 1, 3, "Shift+ArrowRight");
  await press(page, "Several");
  for (const row of [3, 4, 4]) await clickCell(page, row, 4);
  assert.deepEqual(await chosen(), ["r1c3", "r1c4", "r3c4"]);
  await press(page, "2");
  await reads(page, 3, 4, "empty, marks 2");
  await press(page, "2");
  await reads(page, 1, 3, "empty, green");
  await press(page, "Undo");
  await reload(page);
  await reads(page, 1, 3, "empty, marks 2, green");
  assert.match(await shared(page), /&colours=\.\.4\.{7}44\./);
});

inChromium(
  "a typed puzzle runs on, Space skips, and a player's digit can become a given",
  async (browser, t) => {
    const page = await visit(browser, t, linkTo(PUZZLE));
    await order(page, "classic", 4, "Empty grid");
    await page.keyboard.type("1..0 ..2.3");
    await type(page, 1, 1, "Space", "Space");
    assert.deepEqual(await cellsThatAre(page, ":focus"), ["r1c3"]);
    await holds(page, "1......2.3......");
    await assertAccessible(page);
    await press(page, "Done");
    await type(page, 4, 3, "4");
    await type(page, 1, 2, "2");
    await pressAll(page, "Menu", "Edit givens", "Given");
    await keys(page, "Space");
    assert.deepEqual(await cellsThatAre(page, ":focus"), ["r1c3"]);
    await reads(page, 1, 2, "given 2");
    await type(page, 4, 3, "4");
    await reads(page, 4, 3, "given 4");
  },
);

inChromium("starting again spares the marks of a Sukaku, and brings back those struck", async (browser, t) => {
  const marks = [..."1234341221434321"].map((digit, i) =>
    "1234".replace(i ? new RegExp(`[^${digit}]`, "g") : /[34]/g, "."),
  );
  const page = await visit(browser, t, linkTo(EMPTY, `&marks=${marks.join("")}`));
  await shows(page, "#verdict", "One solution");
  await type(page, 1, 1, "Shift+Digit1", "2");
  const other = await visit(browser, t, await shared(page));
  for (const each of [page, other]) {
    await pressAll(each, "Menu", "Start again");
    await reads(each, 1, 1, "empty, marks 1 2");
  }
});

inChromium("the first visit has a puzzle, and a paste puts the keyboard on the next", async (browser, t) => {
  const page = await visit(browser, t, PAGE);
  await shows(page, "#message", "Stuck on a Sudoku?");
  await shows(page, "#verdict", "Medium");
  await paste(page, JSON.stringify(PUZZLE.match(/.{9}/g).map((row) => [...row].map((digit) => +digit || 0))));
  await holds(page, PUZZLE);
  await keys(page, "4");
  assert.match(await labelOf(page, 1, 3), /, 4$/);
});
