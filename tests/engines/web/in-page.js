// Runs in the page, beside the exports and an engine's driver.js.

import { addSprite, step } from "./driver.js";

export { playNative } from "./driver.js";

export async function play(module, { animation, parameter, place, steps }) {
  const sprite = await addSprite(module, place);
  const [events, finished] = [[], []];
  sprite.on("animevent", (name, text) => events.push({ name, text }));
  sprite.on("animfinished", (name) => finished.push(name));
  sprite.play(animation).setParameter(parameter);

  const seen = steps.map(({ ms, release }) => {
    const url = step(ms);
    if (release) return void sprite.release();
    const [hit, tip] = [sprite.box("hit"), sprite.point("tip")];
    return {
      url,
      animation: sprite.player.animation,
      frame: sprite.player.frame,
      events: events.splice(0),
      finished: finished.splice(0),
      hit: hit && [hit.x, hit.y, hit.width, hit.height],
      tip: tip && [tip.x, tip.y],
    };
  });
  sprite.destroy();
  return seen;
}

export async function destroyOnEvent(module, animation) {
  const sprite = await addSprite(module, [0, 0]);
  const names = [];
  sprite.play(animation).on("animevent", (name) => {
    names.push(name);
    sprite.destroy();
  });
  [1000, 1000].forEach(step);
  return names;
}
