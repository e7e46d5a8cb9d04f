// Runs in the page. It stops Phaser's loop, and steps the animations itself.

import { Game, WEBGL } from "/node_modules/phaser/dist/phaser.esm.js";
import { create, preload } from "./example.js";

const ready = Promise.withResolvers();
const game = new Game({
  type: WEBGL,
  width: 48,
  height: 48,
  pixelArt: true,
  transparent: true,
  audio: { noAudio: true },
  banner: false,
  scene: {
    preload,
    update() {
      this.game.loop.sleep();
      ready.resolve(this);
    },
  },
});
const scene = await ready.promise;
create.call(scene);

/** The example's own sprite plays `roll`, which is asked for first. */
export function play(animation, times) {
  const sprite = scene.children.first ?? scene.add.sprite(24, 24, "hero").play(animation);
  const urls = [];
  for (let now = 0; urls.length < times.length; now++) {
    if (now === times[urls.length]) {
      game.step(0, 0);
      urls.push(game.canvas.toDataURL());
    }
    sprite.anims.update(0, 1);
  }
  sprite.destroy();
  return urls;
}
