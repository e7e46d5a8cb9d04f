// Serves a folder on the loopback address, and opens its pages in headless Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));
const PATIENCE = 300_000;
const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".mjs", "text/javascript"],
  [".json", "application/json"],
  [".png", "image/png"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
]);
const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--enable-unsafe-swiftshader",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--no-first-run",
];

function findChromium() {
  const path = process.env.PATH.split(delimiter)
    .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
    .find(existsSync);
  assert(path, "chromium is not on PATH; build-aux/test --engines installs it");
  return path;
}

/** `/` is an empty page, and `/node_modules/` the packages of tests/package.json. */
async function respond(root, request, response) {
  try {
    const path = normalize(decodeURIComponent(request.url.split("?")[0]));
    const isBlank = path === "/" || path === "/favicon.ico";
    const folder = path.startsWith("/node_modules/") ? PACKAGES : root;
    const body = isBlank ? "<!doctype html>" : await readFile(join(folder, path));
    const type = TYPES.get(isBlank ? ".html" : extname(path)) ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(body);
  } catch {
    response.writeHead(404).end();
  }
}

/** A page's error ends the check at once, or it could wait for something that will never come. */
async function openPage(context, url, fail) {
  const page = await context.newPage();
  page.on("pageerror", fail);
  page.on("crash", () => fail(new Error(`${url} crashed`)));
  page.on("console", (message) => {
    if (message.type() === "error") fail(new Error(`${message.location().url}: ${message.text()}`));
  });
  await page.goto(url);
  return page;
}

/** Calls `check(open)`, where `await open("page.html")` gives a Playwright page of `root`. */
export async function withChromium(root, check) {
  const executablePath = findChromium();
  const browser = await chromium.launch({ executablePath, args: FLAGS, timeout: PATIENCE });
  const server = createServer((request, response) => respond(root, request, response));
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    const context = await browser.newContext({ viewport: { width: 320, height: 240 } });
    context.setDefaultTimeout(PATIENCE);
    await new Promise((resolve, reject) => {
      check((path = "") => openPage(context, `${origin}/${path}`, reject)).then(resolve, reject);
    });
  } finally {
    await browser.close();
    server.close();
  }
}

/** What Chromium draws in a rectangle of the page, over a clear background. */
export async function screenshot(page, clip) {
  return PNG.sync.read(await page.screenshot({ clip, omitBackground: true }));
}

/** The picture in what a canvas's `toDataURL()` gave. */
export const decodeDataUrl = (url) => PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
