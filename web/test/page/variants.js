// Killers, jigsaws, overlapping grids and rules of the whole grid.
import assert from "node:assert/strict";
import { assertAccessible, cell, example, holds, inChromium, linkTo, nonet, paste, press } from "../support.js";
import { PUZZLE, shows, visit } from "../support.js";
import { cellsThatAre, drag, drawn, dropExample, EMPTY, keys, openTab, order, pressAll } from "./player.js";
import { reads, reload, screen, shared, SMALL, textOf, type } from "./player.js";

const rulesOf = async (page) => JSON.parse(await shared(page, "json"))[0].rules;

inChromium("a variant is drawn, rated, taught, solved and shared", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  for (const [name, part, title = name] of [
    ["killer.json", "thermometer", "Cages and thermometers"],
    ["16x16.txt", "given"],
    ["samurai.txt", "given"],
  ]) {
    await dropExample(page, name);
    await shows(page, "#title", title);
    assert.ok(await drawn(page, part), part);
    await shows(page, "#verdict", /\d\.\d · One solution/);
    await press(page, "Hint");
    await shows(page, "#message", "Where to look");
    await pressAll(page, "Menu", "Solve", "Show it");
    await holds(page, nonet("solve", example(name)).split(/\s/)[0]);
    await press(page, "Close");
  }
  await type(page, 1, 9, "ArrowRight");
  assert.deepEqual(await cellsThatAre(page, ":focus"), ["r1c13"], "the arrows jump the gap");
  await type(page, 21, 21, "Shift+Digit1");
  const link = await shared(page);
  assert.match(link, /#v=2&/);
  const other = await visit(browser, t, link);
  await reads(other, 21, 21, "empty, marks 1");

  await paste(page, nonet("convert", example("killer.json"), "--to", "sudokupad"));
  await shows(page, "#title", "Cages and thermometers");
  await openTab(page, "steps");
  await shows(page, "#steps-count", /^1 of \d\d/);
});

inChromium("New makes killers and jigsaws, and offers no level that it cannot make", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  await order(page, "killer", 9, "Medium");
  await shows(page, "#title", "Killer 9×9");
  await shows(page, "#verdict", "Medium");
  assert.ok((await drawn(page, "cage")) > 15);
  await order(page, "kropki", 6, "Easy");
  await shows(page, "#title", "Kropki dots 6×6");
  await order(page, "jigsaw", 6, "Easy");
  await shows(page, "#title", "Jigsaw 6×6");
  await press(page, "New");
  await page.locator("#new-kind").selectOption("classic");
  await page.locator("#new-size").selectOption("4");
  assert.deepEqual(await page.locator("#new-levels :enabled").allTextContents(), ["Easy", "Empty grid"]);
});

inChromium(
  "an ambiguous puzzle is offered the rule that it lacks, and any rule can be set",
  async (browser, t) => {
    const givens = JSON.parse(nonet("convert", example("diagonal.txt"), "--to", "jsonl")).puzzle;
    const page = await visit(browser, t, linkTo(givens));
    await shows(page, "#verdict", "More than one solution");
    await press(page, "Hint");
    await page.locator("#choices button", { hasText: /Add “Diagonal/ }).click();
    await shows(page, "#verdict", "· One solution");
    assert.ok(await drawn(page, "diagonal"));
    await press(page, "Rules");
    await assertAccessible(page);
    await page.locator("input[value=diagonal]").uncheck();
    await page.locator("input[value=antiking]").check();
    await press(page, "Close");
    await reload(page);
    assert.deepEqual(await rulesOf(page), ["antiking"]);
  },
);

inChromium(
  "the setter's words stand by the board as text, and a cage shows what can fill it",
  async (browser, t) => {
    const extras = { title: "<i>T</i>", author: "<b>A</b>", rules_text: "Normal rules.\n<img src=x>" };
    const more = `&rule=killercage:10:r1c1:r1c2&extras=${encodeURIComponent(JSON.stringify(extras))}`;
    const page = await visit(browser, t, linkTo(".".repeat(81), more));
    assert.equal(await textOf(page, "#title"), "<i>T</i> by <b>A</b>");
    assert.equal(await textOf(page, "#about-rules p:first-child"), extras.rules_text);
    const ways = () => page.locator("#combinations li:visible").allTextContents();
    await cell(page, 1, 2).click();
    assert.deepEqual(await ways(), ["19", "28", "37", "46"]);
    await type(page, 1, 9, "3");
    assert.deepEqual(await ways(), []);
    await cell(page, 1, 1).click();
    assert.deepEqual(await ways(), ["19", "28", "46"]);
  },
);

inChromium("cages, their sums and regions can be corrected", async (browser, t) => {
  const page = await visit(
    browser,
    t,
    linkTo(EMPTY, "&rule=killercage:3:r1c1:r1c2&rule=killercage:7:r1c3:r1c4"),
    screen(320, 568),
  );
  await pressAll(page, "Menu", "Edit givens", "Cages");
  await cell(page, 1, 1).click();
  await shows(page, "#message-title", "2 cells, sum 3");
  await pressAll(page, "5", "Set cage");
  await cell(page, 1, 1).click(); // A drag begins another cage.
  await drag(page, [2, 1], [2, 2], [2, 3]);
  await cell(page, 2, 4).click();
  await keys(page, "1", "0", "Enter");
  await cell(page, 1, 4).click();
  await press(page, "Erase");
  const cages = ["killercage:10:r2c1:r2c2:r2c3:r2c4", "killercage:5:r1c1:r1c2"];
  assert.deepEqual((await rulesOf(page)).sort(), cages);

  await paste(page, linkTo(SMALL));
  await pressAll(page, "Menu", "Edit givens", "Regions");
  await keys(page, "Escape");
  for (const [row, column] of [
    [1, 1],
    [2, 2],
  ])
    await cell(page, row, column).click();
  await press(page, "Set region");
  await shows(page, "#message-title", "A region has 4 cells");
  await cell(page, 1, 3).click();
  await press(page, "Set region");
  assert.deepEqual(await rulesOf(page), ["jigsaw:1112122233443344"]);
  await cell(page, 4, 4).click();
  await press(page, "Done");
  assert.deepEqual(await cellsThatAre(page, "[aria-selected=true]"), ["r4c4"]);
});
