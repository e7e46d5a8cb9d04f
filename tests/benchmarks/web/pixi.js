// Runs in the page. A step is one of the shared ticker, with no drawing.

import { AnimatedSprite, Assets, Container, Texture, Ticker } from "pixi.js";
import { AnimSprite, loadAnimations } from "./pixi/anim-pixi.js";
import crowd from "./pixi/crowd.anim.js";

AnimSprite.liveReload = Ticker.shared.autoStart = false;

/** The sprites come in 60 waves, so that their cels change in different steps. */
function makeCrowd(count, make) {
  const stage = new Container({ isRenderGroup: true });
  const step = () => Ticker.shared.update(Ticker.shared.lastTime + 1000 / 60);

  for (let i = 0; i < count; i++) {
    stage.addChild(make());
    if (i % Math.ceil(count / 60) === 0) step();
  }
  return step;
}

export async function makeOurs(count) {
  await loadAnimations(crowd);
  return makeCrowd(count, () => new AnimSprite(crowd, "run"));
}

/** As the manual makes them. */
export async function makeTheirs(count) {
  const { animations, timings } = (await Assets.load("pixi/crowd-atlas.json")).data;
  const times = timings.run.durations;
  const textures = animations.run.map((id, i) => ({ texture: Texture.from(id), time: times[i] }));
  const options = { textures, updateAnchor: true, autoPlay: true };
  return makeCrowd(count, () => new AnimatedSprite(options));
}
