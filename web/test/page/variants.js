// Killers, jigsaws, overlapping grids and rules of the whole grid.
import assert from "node:assert/strict";
import { assertAccessible, clickCell, example, holds, inChromium, linkTo, nonet, paste } from "../support.js";
import { press, PUZZLE, shows, visit } from "../support.js";
import { boxOf, cellsThatAre, drag, drawn, dropExample, EMPTY, keys, openTab, order } from "./player.js";
import { pressAll, reads, reload, screen, shared, SMALL, textOf, type } from "./player.js";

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
  const [tab, grid] = [await boxOf(page, "#drawing .region-number > :first-child"), await boxOf(page, "#grid")];
  assert.ok(tab.height > (0.33 * grid.height) / 6, "on a phone, a region's number is a third of a cell high");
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
    // The search for a rule is given up after some seconds, which a busy machine may need.
    await page.evaluate(() => {
      const start = setTimeout;
      window.setTimeout = (act, ms) => start(act, ms > 1000 ? 100 * ms : ms);
    });
    await press(page, "Hint");
    await page.locator("#choices button", { hasText: /Add “Diagonal/ }).click();
    await shows(page, "#verdict", "· One solution");
    assert.ok(await drawn(page, "diagonal"));
    await openTab(page, "steps");
    await press(page, "Rules");
    await assertAccessible(page);
    await page.locator("input[value=diagonal]").uncheck();
    await page.locator("input[value=antiking]").check();
    await press(page, "Close");
    await shows(page, "#tab-play[aria-selected=true]", "Play"); // The steps were those of the old rules.
    await reload(page);
    assert.deepEqual(await rulesOf(page), ["antiking"]);
  },
);

inChromium(
  "the setter's words stand by the board as text, and a cage shows what can fill it",
  async (browser, t) => {
    const extras = {
      title: `<i>${"T".repeat(3000)}</i>`,
      author: "<b>A</b>",
      rules_text: "Digits under the <img src=x> multiply to 12.\nEnjoy!",
    };
    const more = `&rule=killercage:10:r1c1:r1c2&extras=${encodeURIComponent(JSON.stringify(extras))}`;
    const page = await visit(browser, t, linkTo(".".repeat(81), more));
    assert.equal(await textOf(page, "#title"), `${extras.title} by ${extras.author}`);
    await shows(page, "#verdict", "Not all rules are understood");
    assert.equal(await textOf(page, "#about-rules p:first-child"), extras.rules_text);
    const ways = () => page.locator("#combinations li:visible").allTextContents();
    await clickCell(page, 1, 2);
    assert.deepEqual(await ways(), ["19", "28", "37", "46"]);
    await type(page, 1, 9, "3");
    assert.deepEqual(await ways(), []);
    await clickCell(page, 1, 1);
    assert.deepEqual(await ways(), ["19", "28", "46"]);
    await press(page, "Rules");
    assert.ok((await boxOf(page, "#rules-title")).height < 100);
    await press(page, "Close");

    const unread = [{ kind: "drawing", text: "a line", looks_like_rule: true }];
    await paste(page, linkTo(SMALL, `&extras=${encodeURIComponent(JSON.stringify({ unread }))}`));
    await shows(page, "#about", "Some of the setter's drawings are not shown.");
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
  await clickCell(page, 1, 1);
  await shows(page, "#message-title", "2 cells, sum 3");
  await pressAll(page, "5", "Set cage");
  await clickCell(page, 1, 1); // A drag begins another cage.
  await drag(page, [2, 1], [2, 2], [2, 3]);
  await clickCell(page, 2, 4);
  await keys(page, "1", "0", "Enter");
  await clickCell(page, 1, 4);
  await press(page, "Erase");
  const cages = ["killercage:10:r2c1:r2c2:r2c3:r2c4", "killercage:5:r1c1:r1c2"];
  assert.deepEqual((await rulesOf(page)).sort(), cages);

  await paste(page, linkTo(SMALL));
  await pressAll(page, "Menu", "Edit givens", "Regions");
  for (const [row, column] of [
    [1, 1],
    [2, 2],
  ])
    await clickCell(page, row, column);
  await press(page, "Set region");
  await shows(page, "#message-title", "A region has 4 cells");
  await clickCell(page, 1, 3);
  await press(page, "Hint");
  await shows(page, "#message-title", "Set this first");
  await press(page, "Set region");
  assert.deepEqual(await rulesOf(page), ["jigsaw:1112122233443344"]);
  await clickCell(page, 4, 4);
  await press(page, "Done");
  assert.deepEqual(await cellsThatAre(page, "[aria-selected=true]"), ["r4c4"]);
});

inChromium("a typed sum is neither dropped in silence, nor shown once it is let go", async (browser, t) => {
  const page = await visit(
    browser,
    t,
    linkTo(EMPTY, "&rule=killercage:3:r1c1:r1c2&rule=killercage:7:r4c3:r4c4"),
  );
  await clickCell(page, 1, 1);
  await pressAll(page, "Menu", "Edit givens", "Cages");
  await type(page, 1, 1, "6", "Escape");
  await clickCell(page, 1, 1);
  await shows(page, "#message-title", "2 cells, sum 3");
  await keys(page, "4");
  await clickCell(page, 4, 4); // It goes on to the next cage.
  await reads(page, 1, 1, "empty, cage of 4");
  await shows(page, "#message-title", "2 cells, sum 7");
  await pressAll(page, "5", "Done");
  await shows(page, "#message-title", "Set this first");
  await keys(page, "Enter"); // The clicks have left the keyboard on the grid.
  await press(page, "Done");
  await reads(page, 4, 4, "empty, cage of 5");
  await shows(page, "#check", "Anything wrong?");
});
