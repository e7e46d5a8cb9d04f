import { withChromium } from "../support/chromium.js";
import { checkGame } from "../web/game.js";
import { checkSprites, exportAll } from "../web/sprites.js";

const places = ["input", "INTERACTION", "NORMAL", "another ticker"];

exportAll("pixi", new URL("driver.js", import.meta.url));
await withChromium(".", async (open) => {
  await checkSprites(open, { "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs" }, ["intro"], places);
  await checkGame(open, "pixi", "pixi.js");
});
