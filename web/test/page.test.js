// The page in a browser, as a player uses it. The subjects run in one process, so that they share the browsers.
// Every test also fails on an error, or on a request that leaves the page.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { describe, test } from "node:test";
import { PAGE } from "./support.js";

const SUBJECTS = ["phones", "playing", "learning", "keeping", "formats", "photos", "variants", "hosting"];

// A test spends half its time waiting for frames and workers.
describe("the page", { concurrency: 3 }, async () => {
  for (const subject of SUBJECTS) await import(`./page/${subject}.js`);
});

test("the page is one file under 2.5 MB", () => assert.ok(statSync(new URL(PAGE)).size < 2_500_000));
