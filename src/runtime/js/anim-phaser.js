// A Phaser 3 or 4 game object that plays AnimEditor's animations exactly as its preview does.
// Part of AnimEditor. SPDX-License-Identifier: MIT

import * as Phaser from "phaser";
import { AnimPlayer } from "./anim-player.js";

/**
 * @typedef {import("./anim-player.js").AnimData & {
 *   urls: string[], sounds?: {name: string}[], soundUrls?: string[]}} AnimAsset
 *   What a NAME.anim.js exports.
 */

const SHADOW_OPACITY = 0.45;

/** Each sprite's seed is its number, so that a crowd doesn't make the same random choices. */
let spritesMade = 0;

/**
 * Loads the atlas and the sounds. Call it in a scene's preload().
 * @param {Phaser.Scene} scene
 * @param {AnimAsset} asset
 */
export function loadAnimations(scene, asset) {
  for (const url of asset.urls) scene.load.image(url, url);
  for (const url of asset.soundUrls ?? []) scene.load.audio(url, url);
}

/**
 * Its position is that of the pivot. Tweens move only what is inside it, so its own position,
 * scale, angle and alpha are the game's. It emits `animevent` (name, text) and `animfinished` (name).
 */
export class AnimSprite extends Phaser.GameObjects.Container {
  /** How fast it plays; 0 pauses it. */
  timeScale = 1;
  /** Whether events play their sounds. */
  playSounds = true;

  #urls;
  #posed;
  #shadow;
  #image;
  /** @type {Phaser.GameObjects.Image[]} As many as it has ever drawn at once. */
  #layers = [];
  /** @type {Phaser.GameObjects.Image[]} Likewise. */
  #attachments = [];
  /** @type {readonly import("./anim-player.js").Part[]} Those that the images show. */
  #parts = [];
  #gameEvents;
  #wasFinished = false;
  /** The step that will draw an animation's start has yet to end, and must not advance it. */
  #isStarting = true;

  /**
   * Add it to the scene with `scene.add.existing()`.
   * @param {Phaser.Scene} scene
   * @param {number} x
   * @param {number} y
   * @param {AnimAsset} asset
   * @param {string} [name] The animation to play; by default, the first.
   */
  constructor(scene, x, y, asset, name) {
    if (!asset.urls.every((url) => scene.textures.exists(url))) {
      throw new Error("The atlas isn't loaded: call loadAnimations() in preload()");
    }
    super(scene, x, y);
    /** For reading what is on screen, and for setting its seed. */
    this.player = new AnimPlayer(asset, name);
    this.player.seed = ++spritesMade;
    this.player.onEvent = (event, text) => {
      this.#show();
      const url = asset.soundUrls?.[asset.sounds?.findIndex(({ name }) => name === event) ?? -1];
      // Until the first click, a browser would save sounds up, and then play them all at once.
      if (url && this.playSounds && !scene.sound.locked && scene.cache.audio.exists(url)) {
        scene.sound.play(url);
      }
      this.emit("animevent", event, text);
    };
    this.#urls = asset.urls;
    this.#gameEvents = scene.game.events;
    this.#image = new Phaser.GameObjects.Image(scene, 0, 0, "__DEFAULT");
    this.#shadow = new Phaser.GameObjects.Image(scene, 0, 0, "__DEFAULT");
    this.#shadow.setTint(0).setAlpha(SHADOW_OPACITY);
    this.#posed = new Phaser.GameObjects.Container(scene, 0, 0, [this.#shadow, this.#image]);
    this.add(this.#posed);
    this.#show();
  }

  /** The image that shows the frame, for tinting it. */
  get image() {
    return this.#image;
  }

  /** That image and those of the layers and attachments, for tinting them all. */
  get images() {
    return [this.#image, ...this.#layers, ...this.#attachments];
  }

  /** @param {string} name */
  play(name) {
    this.player.play(name);
    this.#isStarting = true;
    return this.#show();
  }

  /** @param {string} name What plays whenever nothing else has to. Call it on every frame. */
  hold(name) {
    const { animation, started } = this.player;
    this.player.hold(name);
    return this.#noteStart(animation, started) ? this.#show() : this;
  }

  /** @param {string} name It plays once, if it is let in before its buffer runs out. */
  request(name) {
    const { animation, started } = this.player;
    this.player.request(name);
    this.#noteStart(animation, started);
    return this.#show();
  }

  /** Lets a loop finish its pass, and go on to its outro and its next animation. */
  release() {
    const { animation, started } = this.player;
    this.player.release();
    this.#noteStart(animation, started);
    return this.#show();
  }

  /** @param {number} seconds Since play(). */
  seek(seconds) {
    this.player.seek(seconds);
    this.#isStarting = true;
    return this.#show();
  }

  /** @param {number} parameter From 0 to 1. */
  setParameter(parameter) {
    const { animation, started } = this.player;
    this.player.setParameter(parameter);
    this.#noteStart(animation, started);
    return this.#show();
  }

  /**
   * Turns it to the facing nearest to a vector, such as its velocity.
   * @param {number | {x: number, y: number}} x Or the whole vector.
   * @param {number} [y]
   */
  face(x, y) {
    this.player.face(x, y);
    return this.player.parts() === this.#parts ? this : this.#show();
  }

  /** @param {string} skin It takes the place of whatever is on its layer. */
  wear(skin) {
    this.player.wear(skin);
    return this.#show();
  }

  /** @param {string} skin */
  takeOff(skin) {
    this.player.takeOff(skin);
    return this.#show();
  }

  /** @param {number} seconds The scene does this by itself, unless `timeScale` is 0. */
  advance(seconds) {
    this.player.advance(seconds);
    if (!this.scene) return this; // An event's listener has destroyed it.

    this.#show();
    if (this.player.finished && !this.#wasFinished) {
      this.#wasFinished = true;
      this.emit("animfinished", this.player.animation);
    }
    return this;
  }

  /**
   * Where a point is, in the same coordinates as `x` and `y`, or null while it is off.
   * @param {string} name
   */
  point(name) {
    const point = this.player.point(name);
    return point && this.#place(point.x, point.y);
  }

  /**
   * The bounds of a box, in the same coordinates as `x` and `y`, or null while it is off.
   * @param {string} name
   */
  box(name) {
    const box = this.player.box(name);
    if (!box) return null;
    const [xs, ys] = [
      [box.x, box.x + box.width],
      [box.y, box.y + box.height],
    ];
    return Phaser.Geom.Rectangle.FromPoints(xs.flatMap((x) => ys.map((y) => this.#place(x, y))));
  }

  addedToScene() {
    this.scene.sys.updateList.add(this);
    this.#gameEvents.off("poststep", this.#endStep, this).on("poststep", this.#endStep, this);
  }

  removedFromScene() {
    this.scene.sys.updateList.remove(this);
    this.#gameEvents.off("poststep", this.#endStep, this);
  }

  /** @param {number} _time @param {number} delta */
  preUpdate(_time, delta) {
    if (this.timeScale > 0) this.advance(this.#isStarting ? 0 : (delta / 1000) * this.timeScale);
  }

  /** @param {boolean} [fromScene] */
  destroy(fromScene) {
    this.player.onEvent = null;
    this.#gameEvents.off("poststep", this.#endStep, this);
    super.destroy(fromScene);
  }

  /** A play() that came after preUpdate() still has its first cel's events to fire. */
  #endStep() {
    if (!this.#isStarting) return;
    if (this.active && this.timeScale > 0 && this.scene.sys.isActive()) this.advance(0);
    this.#isStarting = false;
  }

  /**
   * Returns whether a call has started an animation, given what was on screen before it.
   * @param {string} animation @param {number} started
   */
  #noteStart(animation, started) {
    const isNew = this.player.animation !== animation || this.player.started !== started;
    this.#isStarting ||= isNew;
    return isNew;
  }

  /** @param {number} x @param {number} y */
  #place(x, y) {
    const { pivot } = this.player;
    const posed = this.#posed.getLocalTransformMatrix().transformPoint(x - pivot.x, y - pivot.y);
    return new Phaser.Math.Vector2(this.getLocalTransformMatrix().transformPoint(posed.x, posed.y));
  }

  #show() {
    const { pose, finished } = this.player;
    this.#wasFinished &&= finished;
    this.#posed.setPosition(pose.x, pose.y).setScale(pose.scaleX, pose.scaleY);
    this.#posed.setAngle(pose.rotation).setAlpha(pose.opacity);
    if (this.player.parts() !== this.#parts) this.#showParts();
    return this;
  }

  #showParts() {
    let [layers, attachments] = [0, 0];
    this.#parts = this.player.parts();
    for (const image of [this.#shadow, ...this.images]) image.setVisible(false);
    for (const part of this.#parts) {
      let image = part.shadow ? this.#shadow : this.#image;
      if (part.attached) image = this.#attachments[attachments++] ??= this.#addImage();
      else if (part.layer !== 0) image = this.#layers[layers++] ??= this.#addImage();
      this.#posed.bringToTop(image);
      if (this.#urls[part.region.page]) this.#showPart(image, part);
    }
  }

  #addImage() {
    const image = new Phaser.GameObjects.Image(this.scene, 0, 0, "__DEFAULT").setVisible(false);
    this.#posed.add(image);
    return image;
  }

  /**
   * @param {Phaser.GameObjects.Image} image
   * @param {import("./anim-player.js").Part} part
   */
  #showPart(image, part) {
    const { region, flipX, flipY, pivotX, pivotY, scaleX, scaleY } = part;
    const { pivot } = this.player;
    const { page, x, y, width, height, offsetX, offsetY, canvasWidth, canvasHeight } = region;
    const texture = this.scene.textures.get(this.#urls[page]);
    const name = `${x},${y},${width}x${height}`;
    if (!texture.has(name)) texture.add(name, 0, x, y, width, height);

    const left = (flipX ? canvasWidth - offsetX : offsetX) - pivotX;
    const top = (flipY ? canvasHeight - offsetY : offsetY) - pivotY;
    image.setVisible(true).setTexture(texture.key, name);
    image.setScale(flipX ? -scaleX : scaleX, flipY ? -scaleY : scaleY);
    if (part.attached) {
      image.setDisplayOrigin(flipX ? left : -left, flipY ? top : -top);
      image.setPosition(part.x - pivot.x, part.y - pivot.y);
      image.setAngle(part.angle).setAlpha(part.opacity);
    } else {
      image.setOrigin(0, 0).setPosition(left, top);
    }
  }
}
