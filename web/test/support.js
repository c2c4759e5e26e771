// What the tests share: puzzles, the program, a browser, and a page that is watched for errors and requests.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import playwright from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const NONET = resolve(process.env.NONET ?? join(ROOT, "build/nonet"));
export const BUILD = dirname(NONET);
export const PAGE = pathToFileURL(join(BUILD, "nonet.html")).href;
/** For any one step, on the slowest machine. */
const PATIENCE_MS = 120_000;
/** Options for `visit`. */
export const phone = (width, height = 720) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

// The example in Wikipedia's article on Sudoku.
export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** Its typo is in r3c8. */
export const MISTYPED = PUZZLE.replace("98....6.", "98....1.");
/** Two solutions, which differ in four cells. */
export const AMBIGUOUS = [...SOLUTION].map((digit, i) => ([32, 35, 41, 44].includes(i) ? "." : digit)).join("");
/** As f-puzzles writes it. Only its sentence about the moon could choose between its solutions. */
export const WITH_UNREAD_RULE = JSON.stringify({
  size: 9,
  title: "Mond über Köln",
  author: "nonet",
  ruleset: "Normal sudoku rules apply. Digits under the moon multiply to 12.",
  grid: AMBIGUOUS.match(/.{9}/g).map((row) =>
    [...row].map((digit) => (+digit ? { value: +digit, given: true } : {})),
  ),
});

export const scratch = mkdtempSync(join(tmpdir(), "nonet-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const nonet = (...words) => execFileSync(NONET, words, { encoding: "utf8", maxBuffer: 1 << 26 });
/** Whatever its status. */
export const nonetAnyway = (...words) => spawnSync(NONET, words, { encoding: "utf8" }).stdout;
export const example = (name) => join(ROOT, "examples", name);
export const fixture = (name) => readFileSync(join(ROOT, "web/test/fixtures", name), "utf8").trim();

function locate(variable, usualName) {
  const name = process.env[variable] ?? usualName;
  const found = process.env.PATH.split(delimiter)
    .map((folder) => resolve(folder, name))
    .find((path) => existsSync(path));
  assert.ok(found, `${name} is not on the PATH; name the browser in ${variable}`);
  return found;
}

/** Neither can look up a name or use a proxy, so they reach only files and the tests' servers on 127.0.0.1. */
const LAUNCHERS = {
  // The shell opens a page in a third of the time that the whole browser takes.
  chromium: () =>
    playwright.chromium.launch({
      executablePath: locate("CHROMIUM", "chromium-headless-shell"),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    }),
  // Playwright's `firefox` needs a patched build. This one speaks WebDriver BiDi to a stock Firefox.
  firefox: () =>
    playwright._bidiFirefox.launch({
      executablePath: locate("FIREFOX", "firefox-esr"),
      firefoxUserPrefs: {
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        // Each test's page lives for seconds, which repays neither spare processes nor the optimizing of the module.
        "dom.ipc.processPrelaunch.enabled": false,
        "fission.autostart": false,
        "javascript.options.wasm_optimizingjit": false,
      },
    }),
};

const ONLY_BROWSER = process.env.BROWSER in LAUNCHERS ? process.env.BROWSER : undefined;

const running = new Map();
after(() => Promise.all([...running.values()].map(async (browser) => (await browser).close())));

/** Each is started once, and closed after the last test. */
function browserNamed(name) {
  if (!running.has(name)) running.set(name, LAUNCHERS[name]());
  return running.get(name);
}

/** Declares a test for each browser, or for the one that BROWSER names. */
export function inEachBrowser(title, run) {
  for (const name of ONLY_BROWSER ? [ONLY_BROWSER] : Object.keys(LAUNCHERS))
    test(`${title}, in ${name}`, async (t) => run(await browserNamed(name), t));
}

/** For what does not depend on the browser, or needs more control of it than Firefox gives. */
export function inChromium(title, run) {
  test(title, { skip: ONLY_BROWSER === "firefox" }, async (t) => run(await browserNamed("chromium"), t));
}

/** Opens an address in a fresh profile. The test fails on any error, or on a request for anything else. */
export async function visit(browser, test, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 390, height: 720 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const own = address.startsWith("file:") ? address.replace(/#.*/, "") : new URL(address).origin + "/";
  const faults = [];
  context.on("request", (request) => {
    if (![own, "blob:", "data:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(address);
  await ready(page);
  return page;
}

export const linkTo = (grid, more = "") =>
  `${PAGE}#v=1&size=${Math.sqrt(grid.length)}&puzzle=${grid}${more}&end`;

/**
 * Asks the page until the answer is true or a value, and gives that. It costs a fraction of what Playwright's own
 * waiting does, which looks again at every frame.
 */
export async function until(page, question, argument) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 10; ; pause = Math.min(1.5 * pause, 250)) {
    const answer = await page.evaluate(question, argument);
    if (answer) return answer;
    assert.ok(Date.now() < deadline, `waited in vain for ${JSON.stringify(argument) ?? question}`);
    await setTimeout(pause);
  }
}

export const ready = (page) => until(page, () => document.body.classList.contains("ready"));

/** Clicks with the mouse, once just one such element is in sight, enabled, and under no other. */
export async function click(page, selector, name) {
  const findMiddle = ([selector, name]) => {
    const [target, other] = [...(document.querySelector(":modal") ?? document).querySelectorAll(selector)]
      .filter((each) => !name || (each.ariaLabel ?? each.textContent) === name)
      .filter((each) => each.checkVisibility() && !each.matches(":disabled, [aria-disabled=true]"));
    if (!target || other) return undefined;
    const middleIfFree = () => {
      const { x, y, width, height } = target.getBoundingClientRect();
      const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
      return target.contains(document.elementFromPoint(...middle)) ? middle : undefined;
    };
    if (!middleIfFree()) target.scrollIntoView({ block: "center", inline: "center" });
    return middleIfFree();
  };
  await page.mouse.click(...(await until(page, findMiddle, [selector, name])));
}

const cellSelector = (row, column) => `[aria-label^="Row ${row}, column ${column},"]`;
export const cell = (page, row, column) => page.locator(cellSelector(row, column));
export const clickCell = (page, row, column) => click(page, cellSelector(row, column));
export const labelOf = (page, row, column) =>
  until(page, (selector) => document.querySelector(selector)?.ariaLabel, cellSelector(row, column));
export const press = (page, name) => click(page, "button:not([role=tab])", name);

/** Waits for a visible element that has this text in it, or matches this pattern. */
export function shows(page, selector, wanted) {
  const isShown = ([selector, text, pattern]) =>
    [...document.querySelectorAll(selector)].some(
      (each) =>
        each.checkVisibility() && (pattern ? each.textContent.match(pattern) : each.textContent.includes(text)),
    );
  return until(page, isShown, [selector, String(wanted), wanted.source]);
}

/** Waits until the cells, as a screen reader has them, hold these digits. */
export function holds(page, grid) {
  const isHeld = (wanted) => {
    const labels = [...document.querySelectorAll("[role=gridcell]")].map(({ ariaLabel }) => ariaLabel);
    return labels.map((label) => /, (?:given )?(.)(?:,|$)/.exec(label)?.[1] ?? ".").join("") === wanted;
  };
  return until(page, isHeld, grid);
}

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    // Firefox's ClipboardEvent ignores the data that it is given.
    document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, text);
}

export function drop(page, name, content) {
  return page.evaluate(
    ([name, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, content],
  );
}

export async function assertAccessible(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  // A phone widens its window to fit what overflows, so the window's own width is no measure.
  const width = await page.evaluate("document.documentElement.scrollWidth");
  assert.ok(width <= page.viewportSize().width, "it scrolls sideways");
}
