// Runs in the page, beside the exports. Its tickers never start, and it updates them itself.

import { Application, Ticker, UPDATE_PRIORITY } from "pixi.js";
import { AnimSprite, loadAnimations } from "./hero/anim-pixi.js";
import { makeSprite } from "./native.js";

const app = new Application();
await app.init({
  width: 48,
  height: 48,
  backgroundAlpha: 0,
  autoStart: false,
  preference: "webgl",
});

const ticker = new Ticker();
ticker.minFPS = 0.1;
ticker.update(0);

let beforeDrawing = null;

export { AnimSprite };

/** Those that are on the GPU. */
export const listPages = () =>
  app.renderer.texture.managedTextures.flatMap((source) => source?.label ?? []);

/** Calls the function once, from that place in the game's loop. */
export function schedule(place, call) {
  if (place === "input") call();
  else if (place === "another ticker") beforeDrawing = call;
  else ticker.addOnce(call, null, UPDATE_PRIORITY[place]);
}

export function step(ms, onDraw) {
  ticker.update(ticker.lastTime + ms);
  beforeDrawing?.();
  beforeDrawing = null;
  onDraw?.();
  app.render();
  return app.canvas.toDataURL();
}

export async function addSprite(module, place) {
  const { default: asset } = await import(`./${module}`);
  await loadAnimations(asset);
  const sprite = app.stage.addChild(new AnimSprite(asset, undefined, ticker));
  sprite.position.set(...place);
  return sprite;
}

export async function playNative(path, { animation, place, times }) {
  const sprite = app.stage.addChild(await makeSprite(animation, `${path}-atlas.json`));
  sprite.autoUpdate = false;
  sprite.position.set(...place);
  ticker.add(sprite.update, sprite);

  const urls = times.map((time, i) => step(time - (times[i - 1] ?? 0)));
  ticker.remove(sprite.update, sprite);
  sprite.destroy();
  return urls;
}
