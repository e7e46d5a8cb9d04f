// Plays AnimEditor's exported animations exactly as its preview does. It draws nothing itself.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Info, Skin } from "./anim-index.js" */
import { FOREVER, SECOND, hold } from "./anim-clip.js";
import { Index, NO_FACING } from "./anim-index.js";

/**
 * @typedef {{x: number, y: number}} Point In pixels from the top left of the untrimmed frame.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Box & {page: number, offsetX: number, offsetY: number, canvasWidth: number,
 *   canvasHeight: number}} Region A frame's place in the atlas. Its page is -1 if it is empty.
 * @typedef {{x: number, y: number, scaleX: number, scaleY: number, rotation: number,
 *   opacity: number, parameter: number}} Pose The rotation is in degrees, clockwise.
 * @typedef {{name: string, degrees: number, x: number, y: number}} Heading The way that something
 *   faces: degrees clockwise from north, and a vector of length 1 with y down.
 * @typedef {{region: Region, frame: number, layer: number, shadow: boolean, flipX: boolean,
 *   flipY: boolean}} Part Something to draw on the frame's canvas. A shadow is translucent black.
 */

/**
 * What the `json` format holds, or as much of it as playing needs.
 * @typedef {object} AnimData
 * @property {{numerator: number, denominator: number}} tickRate
 * @property {{image: string, width: number, height: number}[]} pages
 * @property {{name: string, frames: Region[]}[]} sprites
 * @property {AnimationData[]} animations
 * @property {SkinData[]} [skins]
 */

/**
 * @typedef {{name: string, sprite: string, next: string | null, flipX: boolean, flipY: boolean,
 *   mode: string, pingpong: boolean, first: number, last: number,
 *   loopFirst?: number, loopLast?: number, loopCount?: number,
 *   parameterStart?: number, parameterCount?: number,
 *   cels: {frame: number, duration: number, shadowFrame?: number}[],
 *   events: {cel: number, name: string, text: string | null}[], pivots: Point[],
 *   boxes: {name: string, cels: (Box | null)[]}[], points: {name: string, cels: (Point | null)[]}[],
 *   tweens: TweenData[], snap: boolean,
 *   character?: string, facing?: Heading, facings?: FacingData[]}} AnimationData
 * @typedef {{facing: Heading, sprite: string, flipX: boolean, frames: number[],
 *   shadowFrames?: (number | null)[], pivots: Point[] | number,
 *   boxes: (AnimationData["boxes"][0] | number)[], points: (AnimationData["points"][0] | number)[],
 *   tweens: TweenData[] | number}} FacingData
 * @typedef {{name: string, layer: number, swaps: {sprite: string, with: string}[]}} SkinData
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

/** Facings whose dot products with a vector differ by no more than this are as near to it. */
const FACING_TIE = 1e-6;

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
  #index;
  #first;
  #turn;
  /** The animation on screen, in its facing. */
  #shown;
  /** @type {Heading} */
  #facing = NO_FACING;
  /** A vector of length 1, or zeros until face(). */
  #faceX = 0;
  #faceY = 0;
  /** @type {Skin[]} From the lowest layer. */
  #worn = [];
  /** @type {Part[] | null} Null once they are out of date. */
  #parts = null;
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
    this.#index = Index.of(data);
    this.#shown = this.#index.findAnimation(name);
    this.#first = this.#turn = this.#origin = beginTurn(this.#shown, 0);
    this.#chooseFacing();
    this.#moveTo(0);
  }

  /**
   * Starts an animation from its beginning. Its first events fire in the next advance().
   * @param {string} name It is looked up in the last one's character, and then as a full name.
   */
  play(name) {
    this.#first = beginTurn(this.#index.findAnimation(name, this.#first.info.data.character), 0);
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
    this.#chooseFacing();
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

  /**
   * Makes this and every later animation show its facing nearest to a vector, whose y is down. A
   * zero vector changes nothing.
   * @param {number | Point} x Or the whole vector.
   * @param {number} [y]
   */
  face(x, y = 0) {
    if (typeof x === "object") {
      y = x.y;
      x = x.x;
    }
    const longest = Math.max(Math.abs(x), Math.abs(y));
    if (longest === 0 || !Number.isFinite(longest)) return;

    x /= longest;
    y /= longest;
    const length = Math.sqrt(x * x + y * y);
    this.#faceX = x / length;
    this.#faceY = y / length;
    this.#chooseFacing();
  }

  /**
   * Puts a skin on, in the place of whatever is on its layer.
   * @param {string} name It is looked up as by play().
   */
  wear(name) {
    const skin = this.#index.findSkin(name, this.#first.info.data.character);
    if (this.#worn.includes(skin)) return;
    this.#worn = [...this.#worn.filter(({ layer }) => layer !== skin.layer), skin];
    this.#worn.sort((a, b) => a.layer - b.layer);
    this.#parts = null;
  }

  /** @param {string} name It is looked up as by play(). */
  takeOff(name) {
    const skin = this.#index.findSkin(name, this.#first.info.data.character);
    if (!this.#worn.includes(skin)) return;
    this.#worn = this.#worn.filter((other) => other !== skin);
    this.#parts = null;
  }

  /**
   * What there is to draw, from back to front. It is the same list until any of that changes.
   * @returns {readonly Part[]}
   */
  parts() {
    return (this.#parts ??= this.#listParts());
  }

  /** The facing shown last. Its name is empty until there has been one. */
  get facing() {
    return this.#facing;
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
    return this.#shown.data.cels[this.cel].frame;
  }

  /** Whether it has ended, with nothing to follow. The last cel stays up. */
  get finished() {
    return this.#now - this.#turn.start >= this.#turn.clip.duration;
  }

  /** Whether to draw the frame flipped within its canvas. All else is flipped already. */
  get flipX() {
    return this.#shown.data.flipX;
  }

  get flipY() {
    return this.#shown.data.flipY;
  }

  /** @returns {Region} That of the skin, if one replaces the art. */
  get region() {
    return this.#findBody(this.frame);
  }

  /** @returns {Region | null} What to draw under the frame, as a dark silhouette. */
  get shadowRegion() {
    const { shadowFrame } = this.#shown.data.cels[this.cel];
    return shadowFrame === undefined ? null : this.#findBody(shadowFrame);
  }

  /** @returns {Point} */
  get pivot() {
    return this.#shown.data.pivots[this.cel];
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
    return this.#shown.data.boxes.find((box) => box.name === name)?.cels[this.cel] ?? null;
  }

  /** @param {string} name @returns {Point | null} Null while it is off. */
  point(name) {
    const { points } = this.#shown.data;
    return points.find((point) => point.name === name)?.cels[this.cel] ?? null;
  }

  /** @returns {Map<string, Box>} Those that are on. */
  boxes() {
    return marksOn(this.#shown.data.boxes, this.cel);
  }

  /** @returns {Map<string, Point>} Those that are on. */
  points() {
    return marksOn(this.#shown.data.points, this.cel);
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
    this.#shown.tweens.sample(ticks, pose);
    return pose;
  }

  /** @param {number} tick */
  #parameterAt(tick) {
    return this.#turn.info.mayTweenParameter ? this.#sampleTweens(tick).parameter : this.#parameter;
  }

  /** @param {Heading} one @param {Heading} other */
  #isNearer(one, other) {
    const x = one.x - other.x;
    const y = one.y - other.y;
    let lead = x * this.#faceX + y * this.#faceY;
    if (Math.abs(lead) <= FACING_TIE) lead = x * this.#facing.x + y * this.#facing.y;
    return Math.abs(lead) > FACING_TIE ? lead > 0 : one.degrees < other.degrees;
  }

  #chooseFacing() {
    const { facings } = this.#turn.info;
    let shown = this.#turn.info;
    for (let i = 0; (this.#faceX !== 0 || this.#faceY !== 0) && i < facings.length; i++) {
      if (this.#isNearer(facings[i].facing, shown.facing)) shown = facings[i];
    }
    if (shown !== this.#shown) this.#parts = null;
    if (shown.facing !== NO_FACING) this.#facing = shown.facing;
    this.#shown = shown;
  }

  /** @param {Skin | undefined} skin @param {number} frame */
  #findSwap(skin, frame) {
    return skin?.swaps.get(this.#shown.data.sprite)?.[frame];
  }

  /** @param {number} frame */
  #findBody(frame) {
    const skin = this.#worn.find(({ layer }) => layer === 0);
    return this.#findSwap(skin, frame) ?? this.#shown.regions[frame];
  }

  #listParts() {
    const { flipX, flipY, cels } = this.#shown.data;
    const { frame, shadowFrame } = cels[this.cel];
    /** @type {Part[]} */
    const parts = [];
    /** @type {(region: Region | undefined, layer: number, frame: number, shadow?: true) => void} */
    const add = (region, layer, frame, shadow) => {
      if (region) parts.push({ region, frame, layer, shadow: !!shadow, flipX, flipY });
    };

    if (shadowFrame !== undefined) add(this.#findBody(shadowFrame), 0, shadowFrame, true);
    for (const skin of this.#worn) {
      if (skin.layer < 0) add(this.#findSwap(skin, frame), skin.layer, frame);
    }
    add(this.#findBody(frame), 0, frame);
    for (const skin of this.#worn) {
      if (skin.layer > 0) add(this.#findSwap(skin, frame), skin.layer, frame);
    }
    return parts;
  }

  /**
   * Follows Next to the turn that is under way. To skip whole rounds of a cycle, it watches for an
   * animation to come again in the same facing, and picks a later one to watch for each time its
   * walk has doubled.
   */
  #followNext() {
    let watched, watchedFacing;
    for (let steps = 1; this.#turn.info.data.next && this.finished; steps++) {
      const { info, clip, start } = this.#turn;
      const next = this.#index.findAnimation(info.data.next ?? "");
      const turn = beginTurn(next, start + clip.duration);
      this.#turn = turn;
      this.#chooseFacing();
      if (turn.info === watched?.info && this.#facing === watchedFacing) {
        turn.start = this.#now - ((this.#now - turn.start) % (turn.start - watched.start));
      }
      if ((steps & (steps - 1)) === 0) [watched, watchedFacing] = [turn, this.#facing];
    }
  }

  /** @param {number} now No earlier than the turn's start. */
  #moveTo(now) {
    this.#now = now;
    this.#followNext();

    const parameter = this.#parameterAt(this.#findTick(this.#getTurnTime()));
    const sample = this.#turn.clip.seek(now - this.#turn.start, parameter);
    if (sample.cel !== this.cel) this.#parts = null;
    sample.start += this.#turn.start;
    this.#sample = sample;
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
