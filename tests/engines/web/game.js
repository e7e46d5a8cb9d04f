// Plays the game on a target's page as a user would: in real time, with and without a bundler.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { screenshot } from "../support/chromium.js";
import { example } from "../support/example.js";
import { findDifference, paint, pixelAt, readPicture } from "../support/pictures.js";
import { scenes } from "../support/scenes.js";

const MOST_LOOKS = 500;

/** The games stand the fox's pivot at 160,120 on black. */
const FOX = { x: 136, y: 74, width: 48, height: 48 };

function onBlack({ picture }) {
  const frame = readPicture(picture);
  return paint(48, 48, (x, y) => (pixelAt(frame, x, y)[3] ? pixelAt(frame, x, y) : [0, 0, 0, 255]));
}

async function awaitAnimation(page, animation) {
  const { samples } = scenes.find((scene) => scene.name === "release");
  const pictures = samples.filter((sample) => sample.animation === animation).map(onBlack);
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const seen = await screenshot(page, FOX);
    if (pictures.some((picture) => findDifference(seen, picture) === null)) return;
  }
  assert.fail(`${page.url()} never showed ${animation}`);
}

async function playGame(page) {
  const logged = (word) => page.waitForEvent("console", (line) => line.text().startsWith(word));

  await logged("turn");
  await awaitAnimation(page, "roll");
  await Promise.all([logged("land dust"), page.mouse.click(10, 10)]);
  await awaitAnimation(page, "idle");
  await page.close();
}

/** The game imports `engine`, which is `installedAs` in tests/package.json. */
export async function checkGame(open, format, engine, installedAs = engine) {
  const folder = `game-${installedAs}`;
  const html = example(format, "html").replace(`/${engine}/`, `/${installedAs}/`);

  mkdirSync(folder);
  cpSync("hero", `${folder}/hero`, { recursive: true });
  writeFileSync(`${folder}/game.js`, example(format, "js"));
  writeFileSync(`${folder}/index.html`, html);
  await playGame(await open(`${folder}/index.html`));

  const installed = new URL(`../../node_modules/${installedAs}`, import.meta.url);
  writeFileSync(
    `${folder}/index.html`,
    html.replace(/<script type="importmap">.*?<\/script>/s, ""),
  );
  await build({
    root: resolve(folder),
    base: "./",
    configFile: false,
    logLevel: "error",
    resolve: { alias: { [engine]: fileURLToPath(installed) } },
    build: { minify: false, reportCompressedSize: false, rollupOptions: { treeshake: false } },
  });
  await playGame(await open(`${folder}/dist/index.html`));
}
