// A PixiJS 8 container that plays AnimEditor's animations exactly as its preview does.
// Part of AnimEditor. SPDX-License-Identifier: MIT

import { Assets, Container, Rectangle, Sprite, Texture, Ticker, UPDATE_PRIORITY } from "pixi.js";
import { AnimPlayer } from "./anim-player.js";

/**
 * @typedef {import("./anim-player.js").AnimData & {urls: string[]}} AnimAsset
 *   What a NAME.anim.js exports.
 * @typedef {import("./anim-player.js").Region} Region
 * @typedef {import("./anim-player.js").Part} Part
 */

const SHADOW_OPACITY = 0.45;

/** Each sprite's seed is its number, so that a crowd doesn't make the same random choices. */
let spritesMade = 0;

/** @type {WeakMap<Region, Texture>} */
const textures = new WeakMap();
/** @type {WeakMap<AnimAsset, Texture[]>} Each one's pages. */
const loaded = new WeakMap();

/**
 * Loads the atlas. Await it before making sprites.
 * @param {AnimAsset} asset
 * @param {import("pixi.js").TextureSourceOptions} [options] By default, pixels stay crisp.
 */
export async function loadAnimations(asset, options) {
  const data = { scaleMode: "nearest", resolution: 1, ...options };
  loaded.set(asset, await Promise.all(asset.urls.map((src) => Assets.load({ src, data }))));
}

/** @type {(asset: AnimAsset, region: Region) => Texture | undefined} */
function findTexture(asset, region) {
  const source = loaded.get(asset)?.[region.page]?.source;
  if (!source) return undefined;
  if (textures.get(region)?.source !== source) {
    const frame = new Rectangle(region.x, region.y, region.width, region.height);
    textures.set(region, new Texture({ source, frame }));
  }
  return textures.get(region);
}

/**
 * Its position is that of the pivot. Tweens move only what is inside it, so its own position,
 * scale, angle and alpha are the game's. It emits `animevent` (name, text) and `animfinished` (name).
 */
export class AnimSprite extends Container {
  /** How fast it plays; 0 pauses it. */
  timeScale = 1;

  #posed = this.addChild(new Container());
  /** @type {Sprite[]} One for each part, and as many as it has ever drawn at once. */
  #sprites = [];
  /** @type {readonly Part[]} Those that the sprites show. */
  #parts = [];
  #asset;
  #wasFinished = false;
  /** An animation's start has yet to be drawn, so the next tick must not advance it. */
  #isStarting = true;
  #ticker;

  /**
   * @param {AnimAsset} asset
   * @param {string} [name] The animation to play; by default, the first.
   * @param {Ticker | null} [ticker] What advances it, until it is destroyed.
   */
  constructor(asset, name, ticker = Ticker.shared) {
    if (!loaded.has(asset)) throw new Error("The atlas isn't loaded: await loadAnimations() first");
    super();
    this.#asset = asset;
    /** For reading what is on screen, and for setting its seed. */
    this.player = new AnimPlayer(asset, name);
    this.player.seed = ++spritesMade;
    this.player.onEvent = (event, text) => {
      this.#show();
      this.emit("animevent", event, text);
    };
    this.#posed.onRender = () => (this.#isStarting = false);
    // The game's listeners come between these two, so that they all see the cel that is drawn.
    this.#ticker = ticker
      ?.add(this.#tick, this, UPDATE_PRIORITY.HIGH)
      .add(this.#endTick, this, UPDATE_PRIORITY.LOW + 1);
    this.#show();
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

  /** @param {number} seconds The ticker does this by itself, unless `timeScale` is 0. */
  advance(seconds) {
    this.player.advance(seconds);
    if (this.destroyed) return this; // An event's listener may have done it.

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
    const corners = xs.flatMap((x) => ys.map((y) => this.#place(x, y)));
    return corners.map(({ x, y }) => new Rectangle(x, y)).reduce((all, one) => all.enlarge(one));
  }

  /** @param {import("pixi.js").DestroyOptions} [options] The atlas is shared, so it stays. */
  destroy(options) {
    this.player.onEvent = null;
    this.#ticker?.remove(this.#tick, this).remove(this.#endTick, this);
    this.#posed.destroy({ children: true });
    super.destroy(options);
  }

  /** @param {Ticker} ticker */
  #tick(ticker) {
    const seconds = this.#isStarting ? 0 : (ticker.deltaMS / 1000) * this.timeScale;
    this.#isStarting = false;
    if (this.timeScale > 0) this.advance(seconds);
  }

  /** A play() that came during or after #tick() still has its first cel's events to fire. */
  #endTick() {
    if (this.#isStarting && this.timeScale > 0) this.advance(0);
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
    this.#posed.updateLocalTransform();
    this.updateLocalTransform();
    const posed = this.#posed.localTransform.apply({ x: x - pivot.x, y: y - pivot.y });
    return this.localTransform.apply(posed);
  }

  #show() {
    const { pose, finished } = this.player;
    this.#wasFinished &&= finished;
    this.#posed.position.set(pose.x, pose.y);
    this.#posed.scale.set(pose.scaleX, pose.scaleY);
    this.#posed.angle = pose.rotation;
    this.#posed.alpha = pose.opacity;
    if (this.player.parts() !== this.#parts) this.#showParts();
    return this;
  }

  #showParts() {
    this.#parts = this.player.parts();
    for (const sprite of this.#sprites) sprite.visible = false;
    this.#parts.forEach((part, i) => {
      this.#showPart((this.#sprites[i] ??= this.#posed.addChild(new Sprite())), part);
    });
  }

  /** @param {Sprite} sprite @param {Part} part */
  #showPart(sprite, part) {
    const { region, shadow, flipX, flipY, pivotX, pivotY } = part;
    const texture = findTexture(this.#asset, region);
    sprite.visible = Boolean(texture);
    if (!texture) return;

    const { pivot } = this.player;
    sprite.tint = shadow ? 0 : 0xffffff;
    sprite.alpha = shadow ? SHADOW_OPACITY : part.opacity;
    sprite.texture = texture;
    sprite.scale.set(flipX ? -part.scaleX : part.scaleX, flipY ? -part.scaleY : part.scaleY);
    sprite.angle = part.angle;
    sprite.position.set(part.x - pivot.x, part.y - pivot.y);
    sprite.pivot.set(
      (flipX ? region.canvasWidth - pivotX : pivotX) - region.offsetX,
      (flipY ? region.canvasHeight - pivotY : pivotY) - region.offsetY,
    );
  }
}
