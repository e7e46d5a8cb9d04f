// Runs in the page, beside the export.

import * as Phaser from "phaser";
import { AnimSprite, loadAnimations } from "./art/anim-phaser.js";
import asset from "./art/sounds.anim.js";

/** @returns {Promise<Phaser.Scene>} */
function startGame(asset) {
  return new Promise((resolve) => {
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
}

/** @returns {Promise<string>} When each sound is started, and its length. */
export async function listen() {
  const scene = await startGame(asset);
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
  scene.game.destroy();
  return heard;
}

/** Starts a game of the export that check.js keeps saving. */
export async function startLive() {
  const { default: live } = await import("./live/live.anim.js");
  const scene = await startGame(live);
  const sprite = new AnimSprite(scene, 0, 0, live);

  /** The length of each sound that its first event plays. */
  const hear = () => {
    sprite.play("idle").advance(0);
    const heard = scene.sound.getAllPlaying().map((sound) => sound.duration.toFixed(1));
    scene.sound.stopAll();
    return heard.join();
  };
  const end = () =>
    new Promise((resolve) => {
      scene.game.events.once("destroy", () => resolve());
      scene.game.destroy();
    });
  return { hear, end };
}
