import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { withChromium } from "../support/chromium.js";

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
    await page.close();
  }
});
