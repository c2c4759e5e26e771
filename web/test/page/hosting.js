// The folder for a static host, on a server of the test's own.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { BUILD, fixture, holds, inChromium, inEachBrowser, linkTo, PAGE, PUZZLE, ready } from "../support.js";
import { until, visit } from "../support.js";

const TYPES = { ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/** The service worker of 1.0.0, with just enough of a page to start it. */
const OLD_FILES = {
  "service-worker.js": fixture("service-worker-1.js"),
  "index.html": `<!doctype html><link rel="icon" href="icon.svg"><body class="ready" id="old">1.0.0
    <script>navigator.serviceWorker.register("service-worker.js")</script>`,
};

/** Like many hosts, it redirects index.html to its folder. `host.files` take the place of the built ones. */
async function startHost(t, files = {}) {
  const server = createServer(({ url }, response) => {
    if (url === "/games/index.html") return response.writeHead(308, { Location: "/games/" }).end();
    const name = url.replace("/games/", "") || "index.html";
    const path = join(BUILD, "site", name);
    if (!existsSync(path)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/html");
    response.end(host.files[name] ?? readFileSync(path));
  });
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(stop);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = { files, stop, folder: `http://127.0.0.1:${server.address().port}/games/` };
  return host;
}

const isControlled = (page) => until(page, () => navigator.serviceWorker.controller !== null);

inEachBrowser("both addresses of a hosted page work again, and offline", async (browser, t) => {
  const host = await startHost(t);
  const page = await visit(browser, t, linkTo(PUZZLE).replace(PAGE, `${host.folder}index.html`));
  await isControlled(page);
  host.stop();
  for (const name of ["index.html", ""]) {
    await page.goto(host.folder + name);
    await ready(page);
    await holds(page, PUZZLE);
  }
  if (browser.browserType().name() !== "chromium") return;
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
});

inChromium("a page that 1.0.0 has cached gives way to this one", async (browser, t) => {
  const host = await startHost(t, OLD_FILES);
  const page = await visit(browser, t, host.folder);
  await isControlled(page);
  host.files = {};
  // This visit shows the old page, while the browser looks for a new worker.
  await page.reload();
  assert.equal(await page.evaluate("document.body.id"), "old");
  await until(page, async () => !(await caches.keys()).some((name) => name.endsWith("1.0.0")));
  host.stop();
  await page.goto(`${host.folder}index.html`);
  await ready(page);
  assert.equal(await page.locator("[role=gridcell]").count(), 81);
});
