import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { withChromium } from "../support/chromium.js";
import { save } from "../support/live.js";
import { awaitPolls, countRequests } from "../web/polls.js";

/** A sound is added, changed and removed under a running game, and then the game ends. */
async function checkLiveReload(page) {
  save("phaser", "phaser/live", { art: 0 });
  const game = await page.evaluateHandle(async () => (await import("./driver.js")).startLive());
  for (const [sound, length] of [
    ["step", "0.1"],
    ["glint", "0.2"],
    [undefined, ""],
  ]) {
    save("phaser", "phaser/live", { art: 0, sound });
    await awaitPolls(page);
    assert.equal(await game.evaluate(({ hear }) => hear()), length);
  }
  await game.evaluate(({ end }) => end());
  assert.equal(await countRequests(page), 0, "it polls after the game has ended");
}

copyFileSync(new URL("driver.js", import.meta.url), "phaser/driver.js");
await withChromium("phaser", async (open) => {
  for (const version of ["phaser", "phaser3"]) {
    const imports = { phaser: `/node_modules/${version}/dist/phaser.esm.js` };
    writeFileSync(
      "phaser/index.html",
      `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`,
    );
    const page = await open("index.html");

    // A browser plays nothing before the first click.
    await page.mouse.click(5, 5);
    const heard = await page.evaluate(async () => (await import("./driver.js")).listen());
    assert.equal(heard, readFileSync("expected", "utf8"));
    await checkLiveReload(page);
    await page.close();
  }
});
