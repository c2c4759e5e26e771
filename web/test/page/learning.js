// Checks, hints, the solution, Steps and Watch.
import assert from "node:assert/strict";
import { assertAccessible, cell, holds, inChromium, inEachBrowser, linkTo, MISTYPED } from "../support.js";
import { nonet, nonetAnyway, paste, press, PUZZLE, shows, SOLUTION, visit } from "../support.js";
import { WITH_UNREAD_RULE } from "../support.js";
import { cellsThatAre, drawn, dropExample, holdBack, keys, openTab, pressAll, reads } from "./player.js";
import { release, reload, screen, shared, SMALL, textOf, type, withDigits, written } from "./player.js";

inEachBrowser("a mistake is found and mended, and a hint comes a little at a time", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE), screen(320, 568));
  await type(page, 1, 3, "1");
  await press(page, "Anything wrong?");
  await shows(page, "#message", "1 digit is wrong");
  await press(page, "Show me where");
  await reads(page, 1, 3, "1, wrong");
  await openTab(page, "steps");
  await shows(page, "#steps-note", "Your game has a mistake");
  await openTab(page, "play");
  await pressAll(page, "Hint", "What is it?", "Show the step", "Put it right");
  await holds(page, PUZZLE);

  await keys(page, "?");
  await shows(page, "#message", "Look at box 2.");
  assert.deepEqual([await drawn(page, "pattern-unit"), await drawn(page, "placed")], [1, 0]);
  const ring = await cell(page, 1, 3).evaluate((chosen) => getComputedStyle(chosen, "::before").borderTopStyle);
  assert.equal(ring, "solid", "the selection stays visible");
  await press(page, "Which technique?");
  await shows(page, "#message-title", "Hidden Single");
  assert.equal(await drawn(page, "placed"), 0);
  await press(page, "Show the step");
  assert.equal(await textOf(page, "#drawing .placed [data-cell='5']"), "8");
  await press(page, "Make this move");
  await reads(page, 1, 6, "8");
});

inChromium("Solve asks first, and the solution never becomes the player's game", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  const played = withDigits({ 2: 4 });
  await type(page, 1, 3, "4");
  await pressAll(page, "Menu", "Solve", "Keep playing");
  await holds(page, played);
  await pressAll(page, "Menu", "Solve", "Show it");
  await holds(page, SOLUTION);
  await press(page, "Close");
  await holds(page, played);
  await pressAll(page, "Menu", "Solve", "Show it");
  await holds(page, SOLUTION);
  await openTab(page, "steps");
  await openTab(page, "play");
  assert.equal(await textOf(page, "#message-title"), "", "the card no longer speaks of the solution");
  await pressAll(page, "Menu", "Solve", "Show it");
  await holds(page, SOLUTION);
  await reload(page);
  await holds(page, played);
  await press(page, "Anything wrong?");
  await shows(page, "#message", "50 cells to go");
});

inChromium("after a typo, Hint marks every suspect and chooses none", async (browser, t) => {
  const page = await visit(browser, t, linkTo(MISTYPED));
  const [{ suspects, reason }] = JSON.parse(nonetAnyway("check", MISTYPED, "--to", "json"));
  const names = new Set(suspects.map(({ cell: name }) => name));
  assert.ok(names.has("r3c8") && names.size > 1);
  await press(page, "Hint");
  await shows(page, "#message-text", reason);
  await assertAccessible(page);
  await press(page, "Correct the givens");
  assert.deepEqual(new Set(await cellsThatAre(page, ".blamed")), names);
  assert.deepEqual(await cellsThatAre(page, "[aria-selected=true]"), []);
  await type(page, 3, 8, "6");
  await holds(page, PUZZLE);

  // Arto Inkala's puzzle of 2012 takes dozens of steps to its first digit.
  await dropExample(page, "hard.txt");
  await shows(page, "#title", "hard.txt");
  await keys(page, "?");
  await shows(page, "#message", "Where to look");
  await keys(page, "Escape");
  await pressAll(page, "Hint", "Which technique?", "Show the step", "Skip to the last step");
  await shows(page, "#hint", "Make this move");
});

inChromium(
  "an unread rule survives saving and sharing; only the player may set it aside",
  async (browser, t) => {
    const isRefused = async (page) => {
      await shows(page, "#title", "Mond über Köln by nonet");
      await shows(page, "#about", "under the moon");
      await shows(page, "#verdict", "Not all rules are understood");
      for (const names of [["Hint"], ["Anything wrong?"], ["Menu", "Solve", "Show it"]]) {
        await keys(page, "Escape");
        await pressAll(page, ...names);
        await shows(page, "#message-text", "multiply to 12");
      }
    };
    const page = await visit(browser, t, linkTo(PUZZLE));
    await paste(page, WITH_UNREAD_RULE);
    await shows(page, "#title", "Mond");
    await type(page, 4, 6, "1");
    await reload(page);
    await openTab(page, "steps");
    await shows(page, "#steps-text", "multiply to 12");
    await openTab(page, "play");
    await isRefused(page);
    await press(page, "Go on from what was read");
    await holds(page, SOLUTION);
    await shows(page, "#verdict", "As read: More than one solution");
    await press(page, "Close");

    const link = await shared(page);
    assert.match(link, /#v=2&/);
    assert.equal(await shared(page, "grid"), "");
    assert.match(await textOf(page, "#share-note"), /multiply to 12.*JSON hold everything/);
    await isRefused(await visit(browser, t, link));
  },
);

inChromium(
  "Steps is the command line's explanation, keeps its place, and takes Home and End",
  async (browser, t) => {
    const chained = nonet("generate", "--needs", "xy-chain", "--seed", "1").trim();
    const steps = nonet("explain", chained).trim().split("\n");
    const chain = steps.findIndex((line) => line.startsWith("xy-chain"));
    const page = await visit(browser, t, linkTo(chained));
    const isAt = (step, of = steps.length) => shows(page, "#steps-count", new RegExp(`^${step} of ${of}$`));
    await openTab(page, "steps");
    await isAt(1);
    await keys(page, "End");
    await isAt(steps.length);
    await keys(page, "Home");
    await isAt(0);
    await page.locator("#steps-list button").nth(chain).click();
    await keys(page, "ArrowDown");
    await isAt(chain + 1);
    const lines = (await textOf(page, "#steps-text")).split("\n");
    assert.ok(lines.length > 2, "a chain is set out in lines");
    assert.equal(lines.join(" "), steps[chain].split("\t")[2]);
    for (const part of ["strong-link", "weak-link", "removed"]) assert.ok(await drawn(page, part), part);

    await openTab(page, "play");
    await holds(page, chained);
    await openTab(page, "steps");
    await isAt(chain + 1);
  },
);

inChromium("Watch is the command line's replay, and says when a search is over", async (browser, t) => {
  const address = written("replay.html", "replay", PUZZLE, "--method", "backtrack", "--speed", "7");
  const page = await visit(browser, t, address, { colorScheme: "dark" });
  const totals = JSON.parse(nonet("replay", PUZZLE, "--method", "backtrack", "--to", "json"))[0];
  const number = (value) => value.toLocaleString("en");
  await shows(page, "#watch-step", /[1-9]/);
  assert.equal(await page.locator("#watch-speed").inputValue(), "7");
  await press(page, "Pause");
  await shows(page, "#watch-length", new RegExp(`^${number(totals.steps.length - 1)}$`));
  await page.locator("#watch-slider").fill("5000");
  await shows(page, "#watch-step", "5,000");
  await press(page, "One step back");
  await shows(page, "#watch-step", "4,999");
  assert.equal(await textOf(page, "#watch-text"), totals.steps[4999].text);
  await assertAccessible(page);
  await page.locator("#watch-speed").selectOption("100000");
  await press(page, "Play");
  await holds(page, SOLUTION);
  await shows(page, "#watch-backtracks", number(totals.backtracks));

  await paste(page, MISTYPED);
  await shows(page, "#verdict", "No solution");
  await openTab(page, "watch");
  await shows(page, "#watch-ending", "The search is over");
  await shows(page, "#watch-play", "Play");
});

inChromium("the page says when it gives up on a verdict or a rating", async (browser, t) => {
  const page = await visit(browser, t, linkTo(PUZZLE));
  await page.clock.install();
  for (const [call, grid, wanted] of [
    ["solve", SMALL, "No verdict: gave up after 30 s"],
    ["rate", PUZZLE, "One solution · No rating: gave up after 30 s"],
  ]) {
    await holdBack(page, call);
    await paste(page, grid);
    await holds(page, grid);
    await shows(page, "#verdict", call === "solve" ? "Checking" : /^One solution$/);
    await page.clock.fastForward(31_000);
    await shows(page, "#verdict", wanted);
    await release(page);
  }
});
