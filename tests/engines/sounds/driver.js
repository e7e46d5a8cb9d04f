// Runs in the page, beside the export.

import * as Phaser from "phaser";
import { AnimSprite, loadAnimations } from "./art/anim-phaser.js";
import asset from "./art/sounds.anim.js";

/** @returns {Promise<string>} When each sound is started, and its length. */
export async function listen() {
  /** @type {Phaser.Scene} */
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      banner: false,
      scene: {
        preload() {
          loadAnimations(this, asset);
        },
        create() {
          resolve(this);
        },
      },
    });
  });
  const sprite = new AnimSprite(scene, 0, 0, asset);
  let heard = "";

  for (let ms = 10; ms < 800; ms += 10) {
    sprite.playSounds = ms < 450;
    sprite.advance(0.01);
    for (const sound of scene.sound.getAllPlaying()) {
      heard += `${ms} ${sound.duration.toFixed(1)}\n`;
      sound.stop();
    }
  }
  return heard;
}
