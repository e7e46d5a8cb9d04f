// Runs in the page. A step is the whole game's, less the drawing.

import * as Phaser from "phaser";
import { AnimSprite, loadAnimations } from "./phaser/anim-phaser.js";
import crowd from "./phaser/crowd.anim.js";

AnimSprite.liveReload = false;

/** The sprites come in 60 waves, so that their cels change in different steps. */
async function makeCrowd(count, add) {
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      banner: false,
      audio: { noAudio: true },
      scene: {
        preload() {
          loadAnimations(this, crowd);
          this.load.multiatlas("crowd-atlas", "phaser/crowd-atlas.json", "phaser");
          this.load.animation("crowd", "phaser/crowd-anims.json");
        },
        create() {
          setTimeout(resolve, 0, this);
        },
      },
    });
  });
  const step = () => scene.game.headlessStep(0, 1000 / 60);

  scene.game.loop.sleep();
  for (let i = 0; i < count; i++) {
    add(scene);
    if (i % Math.ceil(count / 60) === 0) step();
  }
  return step;
}

export const makeOurs = (count) =>
  makeCrowd(count, (scene) => scene.add.existing(new AnimSprite(scene, 0, 0, crowd, "run")));

export const makeTheirs = (count) =>
  makeCrowd(count, (scene) => scene.add.sprite(0, 0, "crowd-atlas").play("crowd/run"));
