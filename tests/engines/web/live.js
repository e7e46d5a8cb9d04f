// Saves a project again and again under a running game. It waits for the game's own requests.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createServer } from "vite";
import { decodeDataUrl } from "../support/chromium.js";
import { colorOf, save } from "../support/live.js";
import { paint } from "../support/pictures.js";
import { checkPicture } from "../support/scenes.js";
import { drive } from "./drive.js";
import { awaitPolls, countRequests } from "./polls.js";

const MODULE = "live/live.anim.js";

const paintFrame = (frame, art) => paint(48, 48, () => colorOf(frame, art));

export async function checkLiveReload(page, format) {
  const expect = async (label, frame, art, states) => {
    await awaitPolls(page);
    const { url, seen } = await drive(page, "lookLive");
    checkPicture(`live-${label}`, decodeDataUrl(url), paintFrame(frame, art));
    assert.deepEqual(seen, states, label);
  };

  save(format, "live", { art: 0, walk: "0;1;" });
  await drive(page, "addLive", MODULE, "walk", 0.15);
  await expect("first", 1, 0, ["walk 1 0.15"]);

  save(format, "live", { art: 1, walk: "0;2;" });
  await expect("saved", 2, 1, ["walk 1 0.15"]);

  save(format, "next", { art: 2, walk: "0;3;" });
  const whole = readFileSync("next/live.anim.js");
  writeFileSync(MODULE, whole.subarray(0, whole.length / 2));
  await expect("broken", 2, 1, ["walk 1 0.15"]);
  writeFileSync(MODULE, whole);
  await expect("early", 2, 1, ["walk 1 0.15"]);
  cpSync("next", "live", { recursive: true });
  await expect("late", 3, 2, ["walk 1 0.15"]);

  save(format, "live", { art: 2, paged: true });
  assert(readdirSync("live").includes("live-atlas-4.png"));
  await expect("deleted", 0, 2, ["idle 0 0.15"]);
  await drive(page, "addLive", MODULE, "idle", 0.25);
  await expect("newcomer", 2, 2, ["idle 0 0.15", "idle 2 0.25"]);

  save(format, "live", { art: 3, walk: "3;2;" });
  await expect("back", 2, 3, ["walk 1 0.15", "idle 2 0.25"]);
  assert.equal(await drive(page, "rollBackLive"), 2, "an old copy brought its data back");
  await drive(page, "addLive", MODULE, "walk", 0);
  await expect("played", 3, 3, ["walk 1 0.15", "idle 2 0.25", "walk 0 0"]);

  assert((await countRequests(page)) <= 3, "each sprite polls for itself");
  assert.deepEqual(await drive(page, "endLive"), { events: 0, pagesInUse: 1 });
  assert.equal(await countRequests(page), 0, "it polls with no sprites");

  save(format, "off", { art: 0 });
  await drive(page, "setLiveReload", false);
  await drive(page, "addLive", "off/live.anim.js", "idle", 0);
  assert.equal(await countRequests(page), 0, "it polls when it is turned off");
  await drive(page, "endLive");
}

/** Vite rewrites the module, and would start the game again if that didn't accept its changes. */
export async function checkVite(page, format, alias) {
  mkdirSync("vite");
  for (const name of ["driver.js", "in-page.js", "native.js", "hero"]) {
    cpSync(name, join("vite", name), { recursive: true });
  }
  writeFileSync("vite/index.html", '<!doctype html><link rel="icon" href="data:,">');
  save(format, "vite/live", { art: 0, walk: "0;1;" });
  const server = await createServer({
    root: resolve("vite"),
    configFile: false,
    logLevel: "error",
    resolve: { alias },
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, fs: { strict: false } },
  });
  try {
    await server.listen();
    await page.goto(`${server.resolvedUrls.local[0]}index.html`);
    await drive(page, "addLive", MODULE, "walk", 0.15);
    const updated = page.waitForEvent("console", (line) => line.text().includes("hot updated"));
    save(format, "vite/live", { art: 1, walk: "0;2;" });
    await updated;
    await awaitPolls(page);
    const { url, seen } = await drive(page, "lookLive");
    checkPicture("live-vite", decodeDataUrl(url), paintFrame(2, 1));
    assert.deepEqual(seen, ["walk 1 0.15"]);
  } finally {
    await page.close();
    await server.close();
  }
}
