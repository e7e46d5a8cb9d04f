import { fileURLToPath } from "node:url";
import { withChromium } from "../support/chromium.js";
import { checkGame } from "../web/game.js";
import { checkVite } from "../web/live.js";
import { checkSprites, exportAll } from "../web/sprites.js";

const module = "/node_modules/pixi.js/dist/pixi.mjs";
const installed = fileURLToPath(new URL(`../..${module}`, import.meta.url));
const places = ["input", "INTERACTION", "NORMAL", "another ticker"];

exportAll("pixi", new URL("driver.js", import.meta.url));
await withChromium(".", async (open) => {
  await checkSprites(open, "pixi", { "pixi.js": module }, ["intro"], places);
  await checkVite(await open(), "pixi", { "pixi.js": installed });
  await checkGame(open, "pixi", "pixi.js");
});
