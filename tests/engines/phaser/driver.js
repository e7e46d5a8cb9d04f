// Runs in the page, beside the exports. It stops Phaser's loop, and steps the whole game itself.

import * as Phaser from "phaser";
import { AnimSprite, loadAnimations } from "./hero/anim-phaser.js";
import * as native from "./native.js";

const scene = await new Promise((resolve) => {
  new Phaser.Game({
    type: Phaser.WEBGL,
    width: 48,
    height: 48,
    transparent: true,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    scene: {
      preload: native.preload,
      create() {
        native.create.call(this);
        resolve(this);
      },
    },
  });
});
if (scene.children.first.frame.name !== "hero/fox/11") throw new Error("The example doesn't idle");
scene.children.first.destroy();

export { AnimSprite };

export const listPages = () => scene.textures.getTextureKeys();

/** The loader needs the loop, which then stays stopped. */
async function load(request) {
  scene.game.loop.wake();
  request();
  await new Promise((resolve) => scene.load.once("complete", resolve).start());
  await new Promise((resolve) => setTimeout(resolve));
  scene.game.loop.sleep();
}

/** Calls the function once, from that place in the game's loop. */
export function schedule(place, call) {
  if (place === "input") call();
  else if (place === "timer") scene.time.delayedCall(20, call);
  else scene.events.once(place, call);
}

export function step(ms, onDraw) {
  if (onDraw) scene.game.events.once("prerender", onDraw);
  scene.game.step(0, ms);
  return scene.game.canvas.toDataURL();
}

export async function addSprite(module, place) {
  const { default: asset } = await import(`./${module}`);
  await load(() => loadAnimations(scene, asset));
  return scene.add.existing(new AnimSprite(scene, ...place, asset));
}

export async function playNative(path, { animation, place, times }) {
  const [folder, stem] = path.split("/");
  await load(() => {
    if (scene.textures.exists(`${stem}-atlas`)) return;
    scene.load.multiatlas(`${stem}-atlas`, `${path}-atlas.json`, folder);
    scene.load.animation(stem, `${path}-anims.json`);
  });

  const sprite = scene.add.sprite(...place, `${stem}-atlas`);
  const [intro, main] = [`${stem}:intro/${animation}`, `${stem}/${animation}`];
  if (scene.anims.exists(intro)) sprite.play(intro).chain(main);
  else sprite.play(main);

  // Small steps, since Phaser drops what is left of one when it goes on to a chained animation.
  let now = 0;
  const urls = times.map((time) => {
    for (; now < time; now++) sprite.anims.update(0, 1);
    return step(0);
  });
  sprite.destroy();
  return urls;
}
