// Plays AnimEditor's exported animations exactly as its preview does. It draws nothing itself.
// Part of AnimEditor. SPDX-License-Identifier: MIT

import { Clip, FOREVER, SECOND, hold } from "./anim-clip.js";
import { Tween } from "./anim-tween.js";

/**
 * @typedef {{x: number, y: number}} Point In pixels from the top left of the untrimmed frame.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Box & {page: number, offsetX: number, offsetY: number, canvasWidth: number,
 *   canvasHeight: number}} Region A frame's place in the atlas. Its page is -1 if it is empty.
 * @typedef {{x: number, y: number, scaleX: number, scaleY: number, rotation: number,
 *   opacity: number, parameter: number}} Pose The rotation is in degrees, clockwise.
 */

/**
 * What the `json` format holds, or as much of it as playing needs.
 * @typedef {object} AnimData
 * @property {{numerator: number, denominator: number}} tickRate
 * @property {{image: string, width: number, height: number}[]} pages
 * @property {{name: string, frames: Region[]}[]} sprites
 * @property {AnimationData[]} animations
 */

/**
 * @typedef {{name: string, sprite: string, next: string | null, flipX: boolean, flipY: boolean,
 *   mode: string, pingpong: boolean, first: number, last: number,
 *   loopFirst?: number, loopLast?: number, loopCount?: number,
 *   parameterStart?: number, parameterCount?: number,
 *   cels: {frame: number, duration: number, shadowFrame?: number}[],
 *   events: {cel: number, name: string, text: string | null}[], pivots: Point[],
 *   boxes: {name: string, cels: (Box | null)[]}[], points: {name: string, cels: (Point | null)[]}[],
 *   tweens: TweenData[], snap: boolean}} AnimationData
 * @typedef {{type: string, ticks?: number, delay?: number, repeat?: number, tweens?: TweenData[],
 *   property?: string, from?: number | number[], to?: number | number[], yoyo?: boolean,
 *   shape?: Shape}} TweenData
 * @typedef {{kind: string, way?: string, x1?: number, y1?: number, x2?: number, y2?: number,
 *   count?: number, jump?: string, ratio?: number, settle?: number}} Shape An easing.
 */

/** @type {(seconds: number) => number} */
function toFlicks(seconds) {
  const flicks = hold(seconds * SECOND, 0, FOREVER - 1);
  const meant = 100 * Math.round(flicks / 100);
  // A 32-bit float such as 1/50 misses its flick, always on the same side, and so would drift. A
  // step at any common rate is a multiple of 100 flicks.
  const isFloat = seconds < 0.25 && Math.fround(seconds) === seconds;
  return isFloat && Math.abs(flicks - meant) <= flicks * 2 ** -23 ? meant : flicks;
}

/** An animation, made ready to play. */
class Info {
  /** @param {AnimationData} data @param {Region[]} regions */
  constructor(data, regions) {
    this.data = data;
    this.regions = regions;
    this.clip = Clip.compile(data);
    this.tweens = new Tween({ type: "parallel", tweens: data.tweens });
    this.mayTweenParameter = data.tweens.length > 0 && data.mode === "parameterized";
  }
}

/** @type {WeakMap<AnimData, Map<string, Info>>} Players of the same data share these. */
const prepared = new WeakMap();

/** @type {(data: AnimData, name: string) => Info} */
function find(data, name) {
  if (!prepared.has(data)) {
    const regions = new Map(data.sprites.map((sprite) => [sprite.name, sprite.frames]));
    const all = data.animations.map((each) => new Info(each, regions.get(each.sprite) ?? []));
    prepared.set(data, new Map(all.map((info) => [info.data.name, info])));
  }
  const info = prepared.get(data)?.get(name);
  if (!info) throw new RangeError(`There is no animation called ${JSON.stringify(name)}`);
  return info;
}

/** One animation's time on screen. @param {Info} info @param {number} start */
const beginTurn = (info, start) => ({ info, clip: info.clip, start });

/** @type {(tracks: {name: string, cels: any[]}[], cel: number) => Map<string, any>} */
const marksOn = (tracks, cel) =>
  new Map(tracks.flatMap(({ name, cels }) => (cels[cel] ? [[name, cels[cel]]] : [])));

/** Plays one sprite's animations. Times are in seconds. */
export class AnimPlayer {
  /**
   * Called inside advance() for each event, in order, with the player at the start of its cel.
   * Calling play() or seek() from it ends that advance.
   * @type {((name: string, text: string) => void) | null}
   */
  onEvent = null;

  #data;
  #first;
  #turn;
  /** Where seeking starts: the first turn, or the one released last. */
  #origin;
  /** The cel on screen, whose start counts from play(). */
  #sample = { cel: 0, start: 0, duration: 0 };
  /** @type {{info: Info, cel: number, start: number} | null} Its events have been dealt with. */
  #fired = null;
  #now = 0;
  #releasedAt = 0;
  /** The part of a flick that has yet to be counted. */
  #carry = 0;
  #parameter = 0;
  /** Changes when an advance under way has to stop. */
  #jumps = 0;

  /**
   * @param {AnimData} data
   * @param {string} [name] The animation to play; by default, the first.
   */
  constructor(data, name = data.animations[0]?.name) {
    this.#data = data;
    this.#first = this.#turn = this.#origin = beginTurn(find(data, name), 0);
    this.#moveTo(0);
  }

  /**
   * Starts an animation from its beginning. Its first events fire in the next advance().
   * @param {string} name
   */
  play(name) {
    this.#first = beginTurn(find(this.#data, name), 0);
    this.#releasedAt = FOREVER;
    this.seek(0);
    this.#fired = null;
  }

  /**
   * Moves on, and fires each event on the way once, however long the step is.
   * @param {number} seconds
   */
  advance(seconds) {
    const exact = toFlicks(seconds) + this.#carry;
    const step = Math.round(exact);
    const target = Math.min(this.#now + step, FOREVER - 1);
    const jumps = ++this.#jumps;

    this.#carry = exact - step;
    while (this.onEvent && this.#jumps === jumps) {
      if (!this.#hasFired()) this.#fire();
      else if (this.#findNextChange() <= target) this.#moveTo(this.#findNextChange());
      else break;
    }
    if (this.#jumps === jumps) {
      this.#moveTo(target);
      this.#markFired();
    }
  }

  /**
   * Goes to a time since play(), and fires nothing. Going before the last release undoes them all.
   * @param {number} seconds
   */
  seek(seconds) {
    const now = Math.round(toFlicks(seconds));
    if (now < this.#releasedAt) [this.#origin, this.#releasedAt] = [this.#first, 0];
    this.#turn = this.#origin;
    this.#carry = 0;
    this.#jumps++;
    this.#moveTo(now);
    this.#markFired();
  }

  /** Makes the pass in progress the last, so that the outro and then the next animation play. */
  release() {
    const { info, clip, start } = this.#turn;
    this.#turn = this.#origin = { info, clip: clip.release(this.#now - start), start };
    this.#releasedAt = this.#now;
    this.#moveTo(this.#now);
  }

  /**
   * Picks the cel of parameterized animations.
   * @param {number} parameter From 0 to 1.
   */
  setParameter(parameter) {
    this.#parameter = parameter;
    this.#moveTo(this.#now);
  }

  /** The name of the animation on screen, which may have followed the one that was played. */
  get animation() {
    return this.#turn.info.data.name;
  }

  /** The time since play(). */
  get time() {
    return this.#now / SECOND;
  }

  get cel() {
    return this.#sample.cel;
  }

  /** The sprite's frame. */
  get frame() {
    return this.#turn.info.data.cels[this.cel].frame;
  }

  /** Whether it has ended, with nothing to follow. The last cel stays up. */
  get finished() {
    return this.#now - this.#turn.start >= this.#turn.clip.duration;
  }

  /** Whether to draw the frame flipped within its canvas. All else is flipped already. */
  get flipX() {
    return this.#turn.info.data.flipX;
  }

  get flipY() {
    return this.#turn.info.data.flipY;
  }

  /** @returns {Region} */
  get region() {
    return this.#turn.info.regions[this.frame];
  }

  /** @returns {Region | null} What to draw under the frame, as a dark silhouette. */
  get shadowRegion() {
    const { shadowFrame } = this.#turn.info.data.cels[this.cel];
    return shadowFrame === undefined ? null : this.#turn.info.regions[shadowFrame];
  }

  /** @returns {Point} */
  get pivot() {
    return this.#turn.info.data.pivots[this.cel];
  }

  /** @returns {Pose} What the tweens do: scale and then rotate about the pivot, and then move. */
  get pose() {
    const [{ data }, time] = [this.#turn.info, this.#getTurnTime()];
    const tick = this.#findTick(time);
    const pose = this.#sampleTweens(Math.max(this.#countTicks(time), tick));
    /** @type {(value: number) => number} */
    const snap = (value) => (value < 0 ? 0 - Math.round(-value) : Math.round(value));

    if (data.snap) [pose.x, pose.y] = [snap(pose.x), snap(pose.y)];
    return { ...pose, opacity: hold(pose.opacity, 0, 1), parameter: this.#parameterAt(tick) };
  }

  /** @param {string} name @returns {Box | null} Null while it is off. */
  box(name) {
    return this.#turn.info.data.boxes.find((box) => box.name === name)?.cels[this.cel] ?? null;
  }

  /** @param {string} name @returns {Point | null} Null while it is off. */
  point(name) {
    const { points } = this.#turn.info.data;
    return points.find((point) => point.name === name)?.cels[this.cel] ?? null;
  }

  /** @returns {Map<string, Box>} Those that are on. */
  boxes() {
    return marksOn(this.#turn.info.data.boxes, this.cel);
  }

  /** @returns {Map<string, Point>} Those that are on. */
  points() {
    return marksOn(this.#turn.info.data.points, this.cel);
  }

  /** The ticks in a time, with the fraction. @param {number} time */
  #countTicks(time) {
    const { numerator, denominator } = this.#data.tickRate;
    return (time * numerator) / (SECOND * denominator);
  }

  /** The tick under way. A tick's start is rounded down to a flick. @param {number} time */
  #findTick(time) {
    return Math.ceil(this.#countTicks(time + 1)) - 1;
  }

  /** The time since the turn began. It stops at the turn's end, and so do the tweens. */
  #getTurnTime() {
    return Math.min(this.#now - this.#turn.start, this.#turn.clip.duration);
  }

  /** @param {number} ticks */
  #sampleTweens(ticks) {
    const parameter = this.#parameter;
    const pose = { x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, opacity: 1, parameter };
    this.#turn.info.tweens.sample(ticks, pose);
    return pose;
  }

  /** @param {number} tick */
  #parameterAt(tick) {
    return this.#turn.info.mayTweenParameter ? this.#sampleTweens(tick).parameter : this.#parameter;
  }

  /** Follows Next to the turn that is under way, and skips whole rounds of a cycle. */
  #followNext() {
    /** @type {Map<string, number> | undefined} */
    let seen;
    while (this.#turn.info.data.next && this.#now - this.#turn.start >= this.#turn.clip.duration) {
      const { next } = this.#turn.info.data;
      const before = seen?.get(next);
      let start = this.#turn.start + this.#turn.clip.duration;
      if (before !== undefined) start = this.#now - ((this.#now - start) % (start - before));
      (seen ??= new Map()).set(next, start);
      this.#turn = beginTurn(find(this.#data, next), start);
    }
  }

  /** @param {number} now No earlier than the turn's start. */
  #moveTo(now) {
    this.#now = now;
    this.#followNext();

    const parameter = this.#parameterAt(this.#findTick(this.#getTurnTime()));
    this.#sample = this.#turn.clip.seek(now - this.#turn.start, parameter);
    this.#sample.start += this.#turn.start;
  }

  /** The first time at which another event could fire. */
  #findNextChange() {
    const { info, clip, start } = this.#turn;
    const { numerator, denominator } = this.#data.tickRate;
    const tick = this.#findTick(this.#getTurnTime());
    const celEnd = this.#sample.start + this.#sample.duration;

    if (this.finished) return FOREVER;
    if (info.data.events.length === 0) return start + clip.duration;
    if (!info.mayTweenParameter || tick >= info.tweens.length) return celEnd;
    const tickEnd = Math.floor((SECOND * (tick + 1) * denominator) / numerator);
    return hold(start + tickEnd, this.#now + 1, celEnd);
  }

  #markFired() {
    this.#fired = { info: this.#turn.info, cel: this.cel, start: this.#sample.start };
  }

  #hasFired() {
    const { info, cel, start } = this.#fired ?? {};
    return info === this.#turn.info && cel === this.cel && start === this.#sample.start;
  }

  #fire() {
    const [cel, jumps] = [this.cel, this.#jumps];
    this.#markFired();
    if (this.finished) return;
    for (const event of this.#turn.info.data.events) {
      if (event.cel === cel && this.#jumps === jumps) this.onEvent?.(event.name, event.text ?? "");
    }
  }
}
