// node build.js WASM FOLDER: writes FOLDER/nonet.html, the same page for a static host in FOLDER/site, and the
// npm package's files in dist.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";

const [wasmFile, folder] = process.argv.slice(2).map((path) => resolve(path));
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

/** Later ones override earlier ones. */
const STYLES = ["base", "bars", "board", "panels", "dialogs", "layout"];

const wasm = readFileSync(wasmFile);
const packedWasm = gzipSync(wasm, { level: 9 }).toString("base64");
const read = (file) => readFileSync(file, "utf8");
const hashOf = (content) => createHash("sha256").update(content).digest("base64");
const fill = (template, values) => template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
const dataUrl = (type, text) => `data:${type};base64,${Buffer.from(text).toString("base64")}`;

function bundle(entry, options) {
  const settings = { bundle: true, minify: true, write: false, target: "es2022", absWorkingDir: process.cwd() };
  return buildSync({ entryPoints: [entry], ...settings, ...options }).outputFiles[0].text;
}

async function styleSheet() {
  const { Engine } = await import(dataUrl("text/javascript", bundle("page/engine.ts", { format: "esm" })));
  const engine = await Engine.from(wasm);
  const themes = `${engine.theme(false)} @media (prefers-color-scheme: dark) { ${engine.theme(true)} }`;
  const ours = STYLES.map((name) => read(`page/style/${name}.css`));
  return transformSync(themes + ours.join(""), { loader: "css", minify: true }).code;
}

/** The policy lets the page run only its own script, and connect to nothing. */
function page(script, style, isHosted) {
  const own = isHosted ? " 'self'" : "";
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hashOf(script)}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${hashOf(style)}'`,
    `worker-src blob:${own}`,
    `img-src data:${own}`,
    ...(isHosted ? ["manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const links =
    '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon.png">';
  return fill(read("page/index.html"), {
    policy: policy.join("; "),
    icon: dataUrl("image/svg+xml", read("static/icon.svg")),
    head: `${isHosted ? links : ""}<style>${style}</style>`,
    body: `<script id="wasm" type="text/plain">${packedWasm}</script><script>${script}</script>`,
  });
}

function writeSite(html) {
  const site = join(folder, "site");
  cpSync("static", site, { recursive: true });
  writeFileSync(join(site, "index.html"), html);
  const hash = hashOf(html + readdirSync("static").map((file) => read(join("static", file))));
  writeFileSync(join(site, "service-worker.js"), fill(read("static/service-worker.js"), { hash }));
}

function writePackage() {
  rmSync("dist", { recursive: true, force: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "lib"], { stdio: "inherit" });
  copyFileSync(wasmFile, "dist/nonet.wasm");
  copyFileSync("../LICENSE", "dist/LICENSE");
}

const script = bundle("page/main.ts", { define: { WORKER_SOURCE: JSON.stringify(bundle("page/worker.ts")) } });
const style = await styleSheet();
mkdirSync(folder, { recursive: true });
writePackage();
writeSite(page(script, style, true));
writeFileSync(join(folder, "nonet.html"), page(script, style, false));
