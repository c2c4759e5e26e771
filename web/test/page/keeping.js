// No game is lost: to another puzzle, another tab, a reload or full storage.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertAccessible, drop, holds, inChromium, inEachBrowser, linkTo, paste, press } from "../support.js";
import { PUZZLE, ready, scratch, shows, SOLUTION, until, visit } from "../support.js";
import { holdBack, keys, order, pressAll, reads, release, reload, resume, screen, SMALL } from "./player.js";
import { textOf, type, withDigits, written } from "./player.js";

const isEnabled = async (page, id) => (await page.locator(`#${id}`).getAttribute("aria-disabled")) === "false";

inEachBrowser("each game has its own history, and Undo stops at its start", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE, "&title=A"), screen(375, 553));
  await shows(page, "#verdict", "Easy");
  await type(
    page,
    1,
    3,
    "4",
    "ArrowRight",
    "6",
    "ArrowRight",
    "ArrowRight",
    "8",
    "ArrowRight",
    "9",
    "ArrowRight",
    "1",
  );
  await order(page, "classic", 4, "Easy");
  await shows(page, "#title", "Sudoku 4×4");
  await keys(page, "1", "2"); // After New, the keyboard is on the grid.
  assert.ok(await isEnabled(page, "undo"));
  await keys(page, ...Array(6).fill("Control+z"));
  assert.ok(!(await isEnabled(page, "undo")));
  await shows(page, "#title", "Sudoku 4×4");

  await reload(page);
  await press(page, "New");
  await shows(page, "#recent li", "Easy · 46 to go");
  assert.match(await textOf(page, "#recent .note"), new RegExp(String(new Date().getFullYear())));
  assert.equal(await page.locator("#recent .thumbnail .entry > *").count(), 5);
  await page.locator("#recent button").first().click();
  await holds(page, withDigits({ 2: 4, 3: 6, 5: 8, 6: 9, 7: 1 }));
  await keys(page, ...Array(5).fill("Control+z"));
  await holds(page, PUZZLE);
});

inChromium("a link with digits, opened again, keeps the progress made since", async (browser, t) => {
  const link = linkTo(SMALL, "&entries=.2..............");
  const page = await visit(browser, t, link);
  await type(page, 1, 2, "Delete", "ArrowRight", "3");
  await paste(page, PUZZLE);
  await holds(page, PUZZLE);
  await paste(page, `Try this: ${link.replace("entries=", "\nentries=")}, it is fun`);
  await shows(page, "#message", "Back where you left");
  await shows(page, "#message", "has other digits");
  await holds(page, withDigits({ 2: 3 }, SMALL));
  await press(page, "Take its digits instead");
  await holds(page, withDigits({ 1: 2 }, SMALL));
  await press(page, "Undo");
  await holds(page, withDigits({ 2: 3 }, SMALL));
});

inChromium("two tabs follow each other in one game, and leave each other's games alone", async (browser, t) => {
  const first = await visit(browser, t, linkTo(PUZZLE));
  await type(first, 1, 3, "4");
  const second = await first.context().newPage();
  await second.addInitScript(() =>
    addEventListener("storage", (event) => window.isAsleep && event.stopImmediatePropagation()),
  );
  await second.goto(`${linkTo(PUZZLE)}).`);
  await shows(second, "#message", "Back where you left");
  await type(second, 1, 4, "6");
  await holds(first, withDigits({ 2: 4, 3: 6 }));

  // A phone freezes a tab in the background, which then misses the news.
  await second.evaluate("isAsleep = true");
  await type(first, 1, 6, "8");
  await until(second, () => Object.values(localStorage).join().includes("..46.8"));
  await type(second, 1, 7, "9");
  const played = withDigits({ 2: 4, 3: 6, 5: 8, 6: 9 });
  await holds(first, played);

  await paste(second, SMALL);
  await holds(second, SMALL);
  await keys(second, "2");
  for (const page of [first, second]) await reload(page);
  await holds(first, played);
  await holds(second, withDigits({ 1: 2 }, SMALL));
});

inChromium("a half-typed puzzle and a file's list survive switching and reloading", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  await order(page, "classic", 4, "Empty grid");
  await page.keyboard.type("1.3");
  await order(page, "classic", 6, "Empty grid");
  await page.keyboard.type("6");
  await drop(page, "two.txt", `${SMALL}\n${PUZZLE}\n`);
  await holds(page, SMALL);
  await page.locator("#chooser").selectOption("2 of 2");
  await type(page, 1, 3, "4");

  await resume(page, /4×4Being edited/);
  await reload(page);
  await type(page, 1, 4, "2");
  await reads(page, 1, 4, "given 2");
  await holds(page, "1.32".padEnd(16, "."));
  await resume(page, "two.txt, no. 2");
  await holds(page, withDigits({ 2: 4 }));
  await page.locator("#chooser").selectOption("1 of 2");
  await holds(page, SMALL);

  await drop(page, "same.txt", `${SMALL}\n${PUZZLE}\n`);
  await shows(page, "#title", "same.txt");
  await page.locator("#chooser").selectOption("2 of 2");
  await shows(page, "#message", "Back where you left");
  const stored = await page.evaluate(() => Object.keys(localStorage));
  assert.equal(
    stored.filter((key) => key.startsWith("nonet-list")).length,
    1,
    "a list goes with its last game",
  );
});

inChromium("a failed save is reported, and mended once there is room", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE, `&title=${"Old".repeat(60)}`));
  await type(page, 1, 3, "4", "Delete", "4", "Delete", "4");
  await paste(page, SMALL);
  await holds(page, SMALL);
  await shows(page, "#verdict", "Easy");
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size;)
      try {
        localStorage.setItem(String(count++), "x".repeat(size - 1));
      } catch {
        size >>= 1;
      }
  });
  await keys(page, "2");
  await shows(page, "#message", "Your game is not being saved");
  await keys(page, "ArrowRight", "3");
  assert.ok(await page.locator("#unsaved").isVisible());
  await page.goto(linkTo(SMALL));
  await shows(page, "#message", "Back where you left");
  assert.equal(page.url(), linkTo(SMALL), "the link stays while nothing else would outlast a reload");
  await press(page, "New");
  await assertAccessible(page);
  await pressAll(page, "Remove", "For good?", "Close");
  assert.ok(await page.locator("#unsaved").isHidden());
  await reload(page);
  await holds(page, withDigits({ 1: 2, 2: 3 }, SMALL));
});

inChromium("looking at many puzzles pushes out no game that is under way", async (browser, t) => {
  const page = await visit(browser, t, linkTo(SMALL, "&title=Mine"));
  await type(page, 1, 2, "2");
  await paste(page, linkTo("1234341221434.21", "&title=Spoilt"));
  await keys(page, "1");
  for (let i = 0; i < 35; i++) await paste(page, linkTo(withDigits({ [i]: "." }, SOLUTION)));
  await press(page, "New");
  assert.equal(await page.locator("#recent li").count(), 31);
  await shows(page, "#recent li", "Mine");
  await shows(page, "#recent li", "SpoiltFull");
});

inChromium(
  "a hint or a digit does not drop a puzzle that is being made, but Cancel does",
  async (browser, t) => {
    const page = await visit(browser, t, linkTo(PUZZLE));
    await holdBack(page, "make");
    await order(page, "classic", 4, "Easy");
    await press(page, "Cancel");
    await order(page, "classic", 6, "Easy");
    await shows(page, "#busy", "Making a puzzle");
    await press(page, "Hint");
    await shows(page, "#message", "Where to look");
    await type(page, 1, 3, "4");
    await release(page);
    await shows(page, "#title", "Sudoku 6×6");
    await press(page, "New");
    assert.deepEqual(await page.locator("#recent strong").allTextContents(), ["Sudoku 9×9"]);
    await shows(page, "#recent li", "50 to go");
  },
);

inChromium("titles stay text, and a page's own puzzle gives way to the game", async (browser, t) => {
  const title = `<!--<script><img src=x onerror=alert(1)>"'&amp;{{body}}`;
  writeFileSync(join(scratch, title), `${PUZZLE}\n${SOLUTION}\n`);
  const page = await visit(browser, t, written("own.html", "web", join(scratch, title)));
  assert.equal(await textOf(page, "#title"), `${title}, no. 1`);
  await type(page, 1, 3, "4");
  await page.locator("#chooser").selectOption("2 of 2");
  await shows(page, "#message", "Solved");
  await page.locator("#chooser").selectOption("1 of 2");
  await holds(page, withDigits({ 2: 4 }));

  await paste(page, SMALL);
  await holds(page, SMALL);
  await reload(page);
  await holds(page, SMALL);
  const again = await page.context().newPage();
  await again.goto(page.url());
  await ready(again);
  await holds(again, withDigits({ 2: 4 }));
  await again.close();

  await drop(page, `</script>${title}`, "hello");
  await shows(page, "#message-title", `No puzzle in </script>${title}`);
  await press(page, "New");
  await page.locator("#new-text").fill(title);
  await press(page, "Open");
  await shows(page, "#new-error", /\w/);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
