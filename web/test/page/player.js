// What a player does, in a word each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cell, click, clickCell, drop, example, labelOf, nonet, press, PUZZLE, ready } from "../support.js";
import { scratch } from "../support.js";

export const SMALL = "1......2.3....4.";
export const EMPTY = ".".repeat(16);

/** Options for `visit`, whose own screen is 390x720. */
export const screen = (width, height) => ({ viewport: { width, height } });

export const withDigits = (digits, grid = PUZZLE) => Object.assign([...grid], digits).join("");
export const drawn = (page, part) =>
  page.evaluate((selector) => document.querySelectorAll(selector).length, `#drawing .${part} > *`);
export const textOf = (page, selector) =>
  page.evaluate((selector) => document.querySelector(selector).textContent, selector);
export const boxOf = (page, selector) => page.locator(selector).boundingBox();
export const openTab = (page, name) => click(page, `#tab-${name}`);
export const dropExample = (page, name) => drop(page, name, readFileSync(example(name), "utf8"));

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

export async function pressAll(page, ...names) {
  for (const name of names) await press(page, name);
}

/** Chooses a cell, and types in it. */
export async function type(page, row, column, ...names) {
  await clickCell(page, row, column);
  await keys(page, ...names);
}

export async function drag(page, ...places) {
  for (const [i, [row, column]] of places.entries()) {
    const { x, y, width, height } = await cell(page, row, column).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    if (!i) await page.mouse.down();
  }
  await page.mouse.up();
}

/** What a screen reader says of a cell after its place, such as "empty, marks 2 4". */
export async function reads(page, row, column, wanted) {
  assert.equal(await labelOf(page, row, column), `Row ${row}, column ${column}, ${wanted}`);
}

/** Their names, such as "r1c2". */
export const cellsThatAre = (page, selector) =>
  page
    .locator(`[role=gridcell]${selector}`)
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.replace(/Row (\d+), column (\d+).*/, "r$1c$2")));

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function order(page, kind, size, choice) {
  await press(page, "New");
  await page.locator("#new-kind").selectOption(kind);
  await page.locator("#new-size").selectOption(String(size));
  await press(page, choice);
}

export async function resume(page, hasText) {
  await press(page, "New");
  await page.locator("#recent button:first-child", { hasText }).click();
}

export async function shared(page, format = "page") {
  await press(page, "Share");
  await page.locator("#share-format").selectOption(format);
  const text = await page.locator("#share-text").inputValue();
  await press(page, "Close");
  return text;
}

/** The address of a page that the program writes. */
export function written(name, ...words) {
  nonet(...words, "-o", join(scratch, name));
  return pathToFileURL(join(scratch, name)).href;
}

/**
 * No real task is slow on every machine. From now on, the calls of this name reach their worker only with
 * `release`.
 */
export function holdBack(page, name) {
  return page.evaluate((name) => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      if (message.name === name) held.push(() => post.call(this, message));
      else post.call(this, message);
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  }, name);
}

export const release = (page) => page.evaluate("release()");
