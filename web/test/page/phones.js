// The layout: all is in sight, and nothing moves under the finger.
import assert from "node:assert/strict";
import { assertAccessible, cell, clickCell, inChromium, inEachBrowser, linkTo, phone } from "../support.js";
import { press, PUZZLE, shows, visit } from "../support.js";
import { boxOf, cellsThatAre, dropExample, openTab, pressAll } from "./player.js";

const PHONES = [
  [320, 568],
  [375, 553],
  [390, 720],
];
const WIDE_SCREENS = [
  [667, 375],
  [1200, 800],
];
const FIXTURES = "header button, #rules, #zoom, #stage, #card, .leads button, #keypad button, .tools button";

/** Where the controls are. It fails if one is off the screen or too small, or its label does not fit. */
async function places(page) {
  const { found, faults } = await page.evaluate((selector) => {
    const shown = [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
    const boxes = shown.map((each) => each.getBoundingClientRect().toJSON());
    const isAmiss = ({ top, left, right, bottom, width, height }, each) =>
      Math.min(top, left, innerWidth - right, innerHeight - bottom) < 0 ||
      Math.min(width, height) < 24 ||
      (each.matches("button") && each.scrollWidth > each.clientWidth);
    const faults = shown
      .filter((each, i) => isAmiss(boxes[i], each))
      .map((each) => each.id || each.textContent);
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    return { found: boxes, faults };
  }, FIXTURES);
  assert.deepEqual(faults, []);
  return found;
}

inEachBrowser("on every screen all is in sight, and no message moves anything", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  for (const [width, height] of WIDE_SCREENS) {
    await page.setViewportSize({ width, height });
    await places(page);
  }
  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    const before = await places(page);
    assert.ok((await boxOf(page, "#grid")).width > 265, `the grid is large at ${width}x${height}`);
    const stays = async (message, ...names) => {
      await pressAll(page, ...names);
      await shows(page, "#card", message);
      assert.deepEqual(await places(page), before, `${message} at ${width}x${height}`);
    };
    await clickCell(page, 1, 3);
    await stays("Each row", "1");
    await stays("1 digit is wrong", "Anything wrong?");
    await stays("Where to look", "Erase", "Hint");
    await stays("Enter the givens", "Menu", "Edit givens");
    await press(page, "Done");
  }
});

inChromium("on a small phone, a long step shows that there is more", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE), { ...phone(320, 568), colorScheme: "dark" });
  await dropExample(page, "hard.txt");
  await shows(page, "#title", "hard.txt");
  await openTab(page, "steps");
  await shows(page, "#steps-count", /^1 of/);
  await places(page);
  const more = page.locator("#panel-steps .more");
  await more.tap();
  assert.ok(await page.evaluate(() => document.getElementById("steps-words").scrollTop > 0));
  await assertAccessible(page);
  await page.locator("#steps-list button").last().tap();
  await more.waitFor({ state: "hidden" });
});

inChromium("a finger chooses several cells, and zoom and the keypad make marks legible", async (browser, t) => {
  const page = await visit(browser, t, linkTo(".".repeat(256)), phone(375, 553));
  const touch = await page.context().newCDPSession(page);
  for (const [phase, column] of [
    ["touchStart", 1],
    ["touchMove", 2],
    ["touchMove", 3],
  ]) {
    const { x, y, width, height } = await cell(page, 2, column).boundingBox();
    await touch.send("Input.dispatchTouchEvent", {
      type: phase,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await cellsThatAre(page, "[aria-selected=true]"), ["r2c1", "r2c2", "r2c3"]);

  await cell(page, 16, 16).tap();
  await pressAll(page, "Pencil", "3", "G");
  assert.deepEqual(await page.locator("#keypad .marked").allTextContents(), ["3", "G"]);
  const before = await places(page);
  await pressAll(page, "Zoom", "Zoom");
  assert.deepEqual(await places(page), before);
  const [frame, mark] = [await boxOf(page, "#stage"), await boxOf(page, "#drawing [data-digit='16']")];
  assert.ok(mark.height > 10, `a mark is ${mark.height} px high`);
  assert.ok(mark.x < frame.x + frame.width && mark.y < frame.y + frame.height, "the chosen cell is in view");
  await assertAccessible(page);
  await press(page, "Whole");
  assert.ok((await boxOf(page, "#grid")).width < frame.width);
  await openTab(page, "watch");
  assert.ok((await boxOf(page, "#panel-watch .scroller")).height > 50, "Watch has room for a step's words");
});
