// Links, shared text and stored games. Every later release must read the samples in fixtures/.
import assert from "node:assert/strict";
import { fixture, holds, inChromium, linkTo, nonet, PAGE, press, PUZZLE, shows, visit } from "../support.js";
import { drawn, pressAll, reads, reload, resume, shared, SMALL, textOf, type, withDigits } from "./player.js";

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

/** As if the page were opened in a new tab of a browser that holds this. */
async function reopenWith(page, items) {
  await page.evaluate((items) => {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    Object.assign(localStorage, items);
  }, items);
  await reload(page);
}

async function recentTitles(page) {
  await press(page, "New");
  const titles = await page.locator("#recent strong").allTextContents();
  await press(page, "Close");
  return titles;
}

inChromium("version 1 of the link is read, and written as it was", async (browser, t) => {
  const link = `${PAGE}#${fixture("link-1.txt")}`;
  const page = await visit(browser, t, link);
  await holds(page, "WX.....X.Y....Z.");
  await shows(page, "#title", "Café & co");
  await reads(page, 1, 3, "empty, marks Y Z, cage of 7");
  assert.equal(await drawn(page, "cage"), 1);
  assert.equal(await shared(page), link);

  for (const [spoilt, reason] of [
    [link.replace(/&rule=even.*/, ""), "cut off"],
    [link.replace("v=1", "v=3"), "newer version"],
    [link.replace("even", "unheard"), "unheard"],
    [link.replace("WXYZ", "WW"), "4 different symbols"],
  ]) {
    await page.goto(spoilt);
    await shows(page, "#message", reason);
    assert.equal(page.url(), spoilt);
    await holds(page, "WX.....X.Y....Z.");
  }
});

inChromium("each puzzle in the history and on the shelf of version 1 becomes a game", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  await shows(page, "#verdict", "Easy");
  const old = { "nonet-game-1": fixture("saved-1.json"), "nonet-shelf-1": fixture("shelf-1.json") };
  await reopenWith(page, old);
  await shows(page, "#title", "Sunday");
  await reads(page, 1, 3, "empty, marks 3");
  assert.deepEqual(await recentTitles(page), ["Friday", "Monday", "Saturday"]);
  await resume(page, "Friday");
  await holds(page, "21.....1.3....4.");
  await resume(page, "Saturday");
  await shows(page, "#check", "Done");
  await resume(page, "Monday");
  await reads(page, 1, 2, "empty, marks 1 2 3 4");
  for (const [key, text] of Object.entries(old)) assert.equal(await stored(page, key), text);
});

inChromium("a history of version 1 is kept, once, and a damaged one is left alone", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  await shows(page, "#verdict", "Easy");
  const at = (entries) => ({
    title: "B",
    puzzle: { size: 4, puzzle: SMALL, entries: entries?.padEnd(16, ".") },
  });
  const earlier = { title: "A", puzzle: { size: 9, puzzle: PUZZLE, entries: "..4".padEnd(81, ".") } };
  const saved = {
    version: 1,
    undo: [7, earlier, at(), at(".2")],
    game: at(".23"),
    redo: [at(".2343"), at(".234")],
  };
  const shelf = { version: 1, games: [at(".23"), earlier] };
  await reopenWith(page, { "nonet-game-1": JSON.stringify(saved), "nonet-shelf-1": JSON.stringify(shelf) });
  await pressAll(page, "Redo", "Redo");
  await holds(page, "12343..2.3....4.");
  await pressAll(page, "Undo", "Undo", "Undo", "Undo");
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
  await reload(page);
  await holds(page, SMALL);
  assert.deepEqual(await recentTitles(page), ["A"]);

  // A tab with the old page plays on.
  await page.evaluate(
    (text) => localStorage.setItem("nonet-game-1", text),
    JSON.stringify({ ...saved, game: at(".4") }),
  );
  await reload(page);
  await holds(page, SMALL);
  assert.deepEqual(await recentTitles(page), ["B", "A"]);

  await reopenWith(page, { "nonet-game-1": "{broken", "nonet-game-2:x": '{"version":2}' });
  await shows(page, "#message", "Your saved game cannot be read");
  assert.equal(await stored(page, "nonet-game-1"), "{broken");
});

inChromium("version 2 of the saved game is read, and written as it was", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  await shows(page, "#verdict", "Easy");
  const sample = JSON.parse(fixture("game-2.json"));
  const key = `nonet-game-2:${sample.id}`;
  await reopenWith(page, { [key]: fixture("game-2.json"), "nonet-list-2:week": fixture("list-2.json") });
  await reads(page, 1, 2, "2, blue");
  await press(page, "Redo");
  await reads(page, 1, 3, "3");
  await pressAll(page, "Undo", "Undo");
  await reads(page, 1, 2, "2");
  await press(page, "Redo");
  assert.deepEqual({ ...JSON.parse(await stored(page, key)), played: sample.played }, sample);
  await page.locator("#chooser").selectOption("2 of 2");
  await shows(page, "#title", "Week, no. 2");
  await page.goto(linkTo(SMALL));
  await holds(page, withDigits({ 1: 2 }, SMALL));
});

inChromium("shared text keeps the player's digits apart, and Copied means it", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE), { permissions: ["clipboard-read", "clipboard-write"] });
  await type(page, 1, 3, "4");
  for (const format of ["line", "json", "sudokupad", "fpuzzles"]) {
    const text = await shared(page, format);
    if (format === "sudokupad" && !text) continue;
    const { puzzle, entries } = JSON.parse(nonet("convert", text.trim(), "--to", "jsonl"));
    assert.deepEqual([puzzle, entries], [PUZZLE, "..4".padEnd(81, ".")], format);
  }
  await press(page, "Share");
  await page.locator("#share-format").selectOption("grid");
  await page.locator("#share-copy").click({ force: true });
  await page.evaluate(() => navigator.clipboard.readText());
  assert.match(
    await textOf(page, "#share-note"),
    /cannot hold a player's entries. Share it without your digits/,
  );
  await page.locator("#share-play").uncheck();
  await press(page, "Copy");
  await shows(page, "#share-note", "Copied.");
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    nonet("convert", PUZZLE, "--to", "grid"),
  );
});
