import { withChromium } from "../support/chromium.js";
import { checkGame } from "../web/game.js";
import { checkSprites, exportAll } from "../web/sprites.js";

exportAll("pixi", new URL("driver.js", import.meta.url));
await withChromium(".", async (open) => {
  await checkSprites(open, { "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs" }, ["intro"]);
  await checkGame(open, "pixi", "pixi.js");
});
