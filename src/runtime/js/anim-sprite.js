// What the sprites for Phaser and PixiJS share: the calls that they pass on to their player, and
// knowing when to draw.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Art } from "./anim-art.js" */
/** @import { Part, Pose, Tint } from "./anim-player.js" */
import { AnimPlayer } from "./anim-player.js";

export const SHADOW_OPACITY = 0.45;

/** The key of a sprite's driver, which no member of the engine's or the game's can clash with. */
export const DRIVER = Symbol("driver");

/** Each sprite's seed is its number, so that a crowd doesn't make the same random choices. */
let spritesMade = 0;

/** @type {Pose | undefined} That of the sprite that is being shown. */
let pose;

/** @type {number} The tint that changes nothing. */
export const WHITE = 0xffffff;

/** @type {(tint: Tint) => number} As 0xRRGGBB. */
export const packTint = ({ red, green, blue }) =>
  ((red * 255 + 0.5) << 16) | ((green * 255 + 0.5) << 8) | (blue * 255 + 0.5);

/**
 * What draws a sprite in an engine.
 * @typedef {object} View
 * @property {(pose: Pose) => void} showPose
 * @property {(parts: readonly Part[], isAlike: boolean) => void} showParts They are alike if they
 *   differ from the last only in their regions and pivots.
 * @property {(event: string) => void} [playSound]
 */

/** @type {(parts: readonly Part[], others: readonly Part[] | null) => boolean} */
function areAlike(parts, others) {
  if (parts.length !== others?.length) return false;
  for (let i = 0; i < parts.length; i++) {
    const a = parts[i];
    const b = others[i];
    if (a.attached || b.attached || a.shadow !== b.shadow || a.layer !== b.layer) return false;
    if (a.flipX !== b.flipX || a.flipY !== b.flipY) return false;
  }
  return true;
}

/** Keeps a sprite's view up with its player, and emits the sprite's events. */
export class Driver {
  player;
  /** The step that will draw an animation's start has yet to end, and must not advance it. */
  isStarting = true;

  /** The player's, when it was last shown. */
  #changes = -1;
  /** The animation has ended, and the sprite has yet to say so. */
  #hasEnded = false;
  #wasFinished = false;
  #isPosed = false;
  /** @type {readonly Part[] | null} Those that the view shows. */
  #parts = null;
  /** @type {import("./anim-player.js").AnimData | null} Likewise. */
  #data = null;
  /** @type {{emit(event: string, ...values: string[]): unknown} | null} Until destroy(). */
  #sprite = null;
  /** @type {View | null} */
  #view = null;
  #art;
  /** @type {string | null} An animation that an export took away, until another is started. */
  #lost = null;
  /** @type {(() => void) | null} Called when `isStarting` is set. */
  onStart = null;

  /** @param {Art<any>} art @param {string} [name] */
  constructor(art, name) {
    this.#art = art;
    this.player = new AnimPlayer(art.asset, name);
    this.player.seed = ++spritesMade;
  }

  /** @param {{emit(event: string, ...values: string[]): unknown}} sprite @param {View} view */
  attach(sprite, view) {
    this.#sprite = sprite;
    this.#view = view;
    this.player.onEvent = (event, text) => {
      this.show();
      view.playSound?.(event);
      sprite.emit("animevent", event, text);
    };
    this.#art.join(this);
    this.show();
  }

  destroy() {
    this.#art.leave(this);
    this.player.onEvent = this.#sprite = this.#view = this.onStart = null;
  }

  start() {
    this.isStarting = true;
    this.#lost = null;
    this.onStart?.();
    this.show();
  }

  /**
   * Shows what a call has done, given what was on screen before it.
   * @param {string} animation @param {number} started
   */
  endCall(animation, started) {
    if (this.player.animation !== animation || this.player.started !== started) this.start();
    else this.show();
  }

  endAdvance() {
    this.show();
    if (!this.#hasEnded) return;
    this.#hasEnded = false;
    this.#sprite?.emit("animfinished", this.player.animation);
  }

  show() {
    if (this.player.changes !== this.#changes) this.#showChanges();
  }

  /** For when the art has changed. */
  redraw() {
    this.#parts = this.#data = null;
    this.#showChanges();
  }

  #reload() {
    const { player } = this;
    const { asset } = this.#art;
    const wanted = this.#lost ?? player.animation;
    const isThere = asset.animations.some(({ name }) => name === wanted);

    player.reload(asset);
    if (isThere && this.#lost !== null) {
      const { time } = player;
      player.play(wanted);
      player.seek(time);
    }
    this.#lost = isThere ? null : wanted;
  }

  #showChanges() {
    const { player } = this;
    // A copy that the game restores may be from before the last export.
    if (player.data !== this.#data && this.#art.outdated.has(player.data)) this.#reload();
    this.#data = player.data;
    this.#changes = player.changes;
    this.#hasEnded = player.finished && (this.#hasEnded || !this.#wasFinished);
    this.#wasFinished = player.finished;

    pose ??= player.pose;
    if (player.hasTweens || this.#isPosed) this.#view?.showPose(player.readPose(pose));
    this.#isPosed = player.hasTweens;

    const parts = player.parts();
    if (parts !== this.#parts) this.#view?.showParts(parts, areAlike(parts, this.#parts));
    this.#parts = parts;
  }
}

/** @type {(sprite: any) => Driver} */
const driverOf = (sprite) => sprite[DRIVER];

/** The calls that both engines' sprites have. */
export class SpriteCalls {
  /** @param {string} name */
  play(name) {
    driverOf(this).player.play(name);
    driverOf(this).start();
    return this;
  }

  /** @param {string} name What plays whenever nothing else has to. Call it on every frame. */
  hold(name) {
    const { player } = driverOf(this);
    const { animation, started, changes } = player;
    player.hold(name);
    if (player.changes !== changes) driverOf(this).endCall(animation, started);
    return this;
  }

  /** @param {string} name It plays once, if it is let in before its buffer runs out. */
  request(name) {
    const { animation, started } = driverOf(this).player;
    driverOf(this).player.request(name);
    driverOf(this).endCall(animation, started);
    return this;
  }

  /** Lets a loop finish its pass, and go on to its outro and its next animation. */
  release() {
    const { animation, started } = driverOf(this).player;
    driverOf(this).player.release();
    driverOf(this).endCall(animation, started);
    return this;
  }

  /** @param {number} seconds Since play(). */
  seek(seconds) {
    driverOf(this).player.seek(seconds);
    driverOf(this).start();
    return this;
  }

  /** @param {number} parameter From 0 to 1. */
  setParameter(parameter) {
    const { animation, started } = driverOf(this).player;
    driverOf(this).player.setParameter(parameter);
    driverOf(this).endCall(animation, started);
    return this;
  }

  /**
   * Turns it to the facing nearest to a vector, such as its velocity.
   * @param {number | {x: number, y: number}} x Or the whole vector.
   * @param {number} [y]
   */
  face(x, y) {
    driverOf(this).player.face(x, y);
    driverOf(this).show();
    return this;
  }

  /** @param {string} skin It takes the place of whatever is on its layer. */
  wear(skin) {
    driverOf(this).player.wear(skin);
    driverOf(this).show();
    return this;
  }

  /** @param {string} skin */
  takeOff(skin) {
    driverOf(this).player.takeOff(skin);
    driverOf(this).show();
    return this;
  }

  /** @param {number} seconds The engine does this by itself, unless `timeScale` is 0. */
  advance(seconds) {
    const driver = driverOf(this);
    driver.player.advance(seconds);
    driver.endAdvance();
    return this;
  }
}

/**
 * A subclass of an engine's container that has the calls. They are copied from a class of their
 * own, since TypeScript can't declare what those of a nameless one return.
 * @template {new (...values: any[]) => object} Container
 * @param {Container} Container
 * @returns {Container & (new (...values: any[]) => SpriteCalls)}
 */
export function withCalls(Container) {
  const Subclass = class extends Container {};
  const calls = Object.getOwnPropertyDescriptors(SpriteCalls.prototype);
  Reflect.deleteProperty(calls, "constructor");
  Object.defineProperties(Subclass.prototype, calls);
  return /** @type {any} */ (Subclass);
}

/** @type {(box: import("./anim-player.js").Box) => {x: number, y: number}[]} */
export const listCorners = ({ x, y, width, height }) =>
  [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));

/** @type {(parts: readonly Part[]) => {x: number, y: number}} That of the frame on screen. */
export const findPivot = (parts) => parts.find((part) => !part.attached) ?? parts[0];
