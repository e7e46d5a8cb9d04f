import { withChromium } from "../support/chromium.js";
import { checkGame } from "../web/game.js";
import { checkSprites, exportAll } from "../web/sprites.js";

const places = ["input", "preupdate", "timer", "update", "postupdate"];

exportAll("phaser", new URL("driver.js", import.meta.url));
await withChromium(".", async (open) => {
  for (const version of ["phaser", "phaser3"]) {
    const imports = { phaser: `/node_modules/${version}/dist/phaser.esm.js` };
    await checkSprites(open, "phaser", imports, [], places);
    await checkGame(open, "phaser", "phaser", version);
  }
});
