// Plays AnimEditor's exported animations exactly as its preview does. It draws nothing itself.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Info, Skin } from "./anim-index.js" */
import { FOREVER, SECOND, hold } from "./anim-clip.js";
import { Index } from "./anim-index.js";
import { findBody, listParts } from "./anim-parts.js";
import { Turn } from "./anim-turn.js";

/**
 * @typedef {{x: number, y: number, angle?: number}} Point In pixels from the top left of the
 *   untrimmed frame. An angle is in degrees, clockwise.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Box & {page: number, offsetX: number, offsetY: number, canvasWidth: number,
 *   canvasHeight: number}} Region A frame's place in the atlas. Its page is -1 if it is empty.
 * @typedef {{x: number, y: number, scaleX: number, scaleY: number, rotation: number,
 *   opacity: number, parameter: number}} Pose The rotation is in degrees, clockwise.
 * @typedef {{name: string, degrees: number, x: number, y: number}} Heading The way that something
 *   faces: degrees clockwise from north, and a vector of length 1 with y down.
 * @typedef {{region: Region, frame: number, layer: number, shadow: boolean, attached: boolean,
 *   flipX: boolean, flipY: boolean, x: number, y: number, pivotX: number, pivotY: number,
 *   scaleX: number, scaleY: number, angle: number, opacity: number}} Part Something to draw: flip
 *   its canvas, scale and then turn it about its pivot, and put the pivot at x and y on the canvas
 *   of the frame on screen. A shadow is translucent black.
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
 *   priority?: number, buffer?: number, choices?: {animation: string, weight: number}[],
 *   cancels?: {wanted: string, starts: string, first: number, last: number}[],
 *   attachments?: {point: string, animation: string, behind: boolean}[],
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

/** Handlers that keep starting each other's animations get this many cels' events at one instant. */
const MOST_CELS_AT_ONCE = 16;

/** @type {(seconds: number) => number} */
function toFlicks(seconds) {
  const flicks = hold(seconds * SECOND, 0, FOREVER - 1);
  const meant = 100 * Math.round(flicks / 100);
  // A 32-bit float such as 1/50 misses its flick, always on the same side, and so would drift. A
  // step at any common rate is a multiple of 100 flicks.
  const isFloat = seconds < 0.25 && Math.fround(seconds) === seconds;
  return isFloat && Math.abs(flicks - meant) <= flicks * 2 ** -23 ? meant : flicks;
}

/** @type {(tracks: {name: string, cels: any[]}[], cel: number) => Map<string, any>} */
const marksOn = (tracks, cel) =>
  new Map(tracks.flatMap(({ name, cels }) => (cels[cel] ? [[name, cels[cel]]] : [])));

/** Plays one sprite's animations. Times are in seconds. */
export class AnimPlayer {
  /**
   * Called inside advance() for each event, in order, with the player at the start of its cel.
   * Calling play(), seek(), reload() or restore() from it ends that advance.
   * @type {((name: string, text: string) => void) | null}
   */
  onEvent = null;

  #data;
  #turn;
  /** Where seeking starts: the first turn, or the one after the last call. It is never changed. */
  #origin;
  /** The animation that was played, and the count of random choices then. */
  #first;
  #firstPicks = 0;
  #calledAt = 0;
  /** What hold() was given last. */
  #heldName = "";
  /** @type {Skin[]} From the lowest layer. It is replaced, and never changed. */
  #worn = [];
  /** @type {Part[] | null} Null once they are out of date. */
  #parts = null;
  /** @type {Info | null} With the next two, the cel whose events were dealt with last. */
  #firedInfo = null;
  #firedCel = 0;
  #firedStart = 0;
  /** The part of a flick that has yet to be counted. */
  #carry = 0;
  /** Changes when an advance under way has to stop. */
  #jumps = 0;

  /**
   * @param {AnimData} data
   * @param {string} [name] The animation to play; by default, the first.
   */
  constructor(data, name = data.animations[0]?.name) {
    this.#data = data;
    this.#first = Index.of(data).findAnimation(name);
    this.#turn = this.#origin = new Turn(Index.of(data), this.#first);
    this.#turn.restart(this.#first);
    this.#endCall();
  }

  /**
   * Starts an animation from its beginning, and forgets what is held and requested. Its first
   * events fire in the next advance().
   * @param {string} name It is looked up in the last one's character, and then as a full name.
   */
  play(name) {
    this.#first = this.#findAnimation(name);
    this.#firstPicks = this.#turn.picks;
    this.#calledAt = FOREVER;
    this.seek(0);
    this.#firedInfo = null;
  }

  /**
   * Says what should play whenever nothing else has to, such as an idle or a run. It is safe to
   * call on every frame.
   * @param {string} name It is looked up as by play().
   */
  hold(name) {
    if (name === this.#heldName && this.#turn.held) return;
    this.#hold(this.#findAnimation(name));
    this.#heldName = name;
  }

  /**
   * Asks for an animation once. If it can't start now, it waits for as long as its buffer.
   * @param {string} name It is looked up as by play().
   */
  request(name) {
    this.#turn.request(this.#findAnimation(name));
    this.#endCall();
  }

  /**
   * Moves on, and fires each event on the way once, however long the step is.
   * @param {number} seconds
   */
  advance(seconds) {
    const exact = toFlicks(seconds) + this.#carry;
    const step = Math.round(exact);
    const target = Math.min(this.#turn.now + step, FOREVER - 1);
    const jumps = ++this.#jumps;
    let atOnce = 0;

    this.#carry = exact - step;
    while (this.onEvent && this.#jumps === jumps) {
      if (!this.#hasFired() && atOnce++ < MOST_CELS_AT_ONCE) this.#fire();
      else if (this.#findNextChange() <= target) {
        this.#markFired();
        this.#moveTo(this.#findNextChange());
        atOnce = 0;
      } else break;
    }
    if (this.#jumps === jumps) {
      this.#moveTo(target);
      this.#markFired();
    }
  }

  /**
   * Goes to a time since play(), and fires nothing. Going back past a release, a request, a change
   * of hold or a reload forgets what was released, requested and held.
   * @param {number} seconds
   */
  seek(seconds) {
    const now = Math.round(toFlicks(seconds));
    if (now < this.#calledAt) {
      this.#turn.picks = this.#firstPicks;
      this.#turn.restart(this.#first);
      [this.#origin, this.#calledAt] = [this.#turn.copy(), 0];
    }
    this.#turn.rewind(this.#origin);
    this.#parts = null;
    this.#carry = 0;
    this.#jumps++;
    this.#moveTo(now);
    this.#markFired();
  }

  /**
   * Takes new data, and fires nothing. It keeps the time, the facing and the seed, and by name the
   * animation, the skins, and what is held or waiting. If the animation is gone, it starts the first
   * of the player's character, or else the first.
   * @param {AnimData} data Another object, and not the old one changed.
   */
  reload(data) {
    const index = Index.of(data);
    const spare = index.findFirst(this.#first.data.character);
    const [held, worn, hasFired] = [index.findAgain(this.#turn.held), this.#worn, this.#hasFired()];

    this.#data = data;
    this.#first = index.findAgain(this.#first) ?? spare;
    this.#heldName = "";
    this.#worn = [];
    this.#jumps++;
    this.#turn.reload(index, spare);
    this.#endCall();
    if (held) this.#hold(held);

    for (const skin of worn.flatMap((old) => index.findSkinAgain(old) ?? [])) this.#wear(skin);

    this.#firedInfo = null;
    if (hasFired) this.#markFired();
  }

  /** Makes the pass in progress the last, so that the outro and then the next animation play. */
  release() {
    this.#turn.release();
    this.#endCall();
  }

  /**
   * Picks the cel of parameterized animations.
   * @param {number} parameter From 0 to 1.
   */
  setParameter(parameter) {
    const { cel } = this;
    this.#turn.parameter = parameter;
    this.#moveTo(this.#turn.now);
    if (this.cel !== cel && !this.finished && this.#turn.cancel(this.cel, this.#turn.now)) {
      this.#endCall();
    }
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
    const { shown } = this.#turn;
    this.#turn.face(x / length, y / length);
    if (this.#turn.shown !== shown) this.#parts = null;
  }

  /**
   * Puts a skin on, in the place of whatever is on its layer.
   * @param {string} name It is looked up as by play().
   */
  wear(name) {
    this.#wear(this.#turn.index.findSkin(name, this.#first.data.character));
  }

  /** @param {string} name It is looked up as by play(). */
  takeOff(name) {
    const skin = this.#turn.index.findSkin(name, this.#first.data.character);
    if (!this.#worn.includes(skin)) return;
    this.#worn = this.#worn.filter((other) => other !== skin);
    this.#parts = null;
  }

  /**
   * What there is to draw, from back to front. It is the same list for as long as the cel, the
   * facing and the skins are, unless the animation has attachments.
   * @returns {readonly Part[]}
   */
  parts() {
    return (this.#parts ??= listParts(this.#turn, this.#worn));
  }

  /**
   * A player in the same state, with no onEvent.
   * @returns {AnimPlayer}
   */
  copy() {
    const copy = new AnimPlayer(this.#data, this.animation);
    copy.restore(this);
    return copy;
  }

  /**
   * Takes the state of a copy, which stays as it is. It keeps its own onEvent, and fires nothing.
   * @param {AnimPlayer} copy
   */
  restore(copy) {
    this.#data = copy.#data;
    this.#turn = copy.#turn.copy();
    this.#origin = copy.#origin;
    this.#first = copy.#first;
    this.#firstPicks = copy.#firstPicks;
    this.#calledAt = copy.#calledAt;
    this.#heldName = copy.#heldName;
    this.#worn = copy.#worn;
    this.#parts = copy.#parts;
    this.#firedInfo = copy.#firedInfo;
    this.#firedCel = copy.#firedCel;
    this.#firedStart = copy.#firedStart;
    this.#carry = copy.#carry;
    this.#jumps++;
  }

  /** What its random choices come from: a whole number from 0 to under 2 ** 32. */
  get seed() {
    return this.#turn.seed;
  }

  set seed(seed) {
    this.#turn.seed = seed >>> 0;
    this.#parts = null;
  }

  /** @returns {Heading} The facing shown last. Its name is empty until there has been one. */
  get facing() {
    return this.#turn.facing;
  }

  /** The name of the animation on screen, which may have followed the one that was played. */
  get animation() {
    return this.#turn.info.data.name;
  }

  /** The time since play(). */
  get time() {
    return this.#turn.now / SECOND;
  }

  /** The time at which the animation on screen began. */
  get started() {
    return this.#turn.start / SECOND;
  }

  get cel() {
    return this.#turn.sample.cel;
  }

  /** The sprite's frame. */
  get frame() {
    return this.#turn.shown.data.cels[this.cel].frame;
  }

  /** Whether it has ended, with nothing to follow. The last cel stays up. */
  get finished() {
    return this.#turn.finished;
  }

  /** Whether to draw the frame flipped within its canvas. All else is flipped already. */
  get flipX() {
    return this.#turn.shown.data.flipX;
  }

  get flipY() {
    return this.#turn.shown.data.flipY;
  }

  /** @returns {Region} That of the skin, if one replaces the art. */
  get region() {
    return findBody(this.#turn, this.#worn, this.frame);
  }

  /** @returns {Region | null} What to draw under the frame, as a dark silhouette. */
  get shadowRegion() {
    const { shadowFrame } = this.#turn.shown.data.cels[this.cel];
    return shadowFrame === undefined ? null : findBody(this.#turn, this.#worn, shadowFrame);
  }

  /** @returns {Point} */
  get pivot() {
    return this.#turn.shown.data.pivots[this.cel];
  }

  /** @returns {Pose} What the tweens do: scale and then rotate about the pivot, and then move. */
  get pose() {
    return this.#turn.pose();
  }

  /** @param {string} name @returns {Box | null} Null while it is off. */
  box(name) {
    return this.#turn.shown.data.boxes.find((box) => box.name === name)?.cels[this.cel] ?? null;
  }

  /** @param {string} name @returns {Point | null} Null while it is off. */
  point(name) {
    const { points } = this.#turn.shown.data;
    return points.find((point) => point.name === name)?.cels[this.cel] ?? null;
  }

  /** @returns {Map<string, Box>} Those that are on. */
  boxes() {
    return marksOn(this.#turn.shown.data.boxes, this.cel);
  }

  /** @returns {Map<string, Point>} Those that are on. */
  points() {
    return marksOn(this.#turn.shown.data.points, this.cel);
  }

  /** @param {string} name */
  #findAnimation(name) {
    return this.#turn.index.findAnimation(name, this.#first.data.character);
  }

  /** @param {Info} info */
  #hold(info) {
    if (info === this.#turn.held) return;
    this.#turn.hold(info);
    this.#endCall();
  }

  /** @param {Skin} skin */
  #wear(skin) {
    if (this.#worn.includes(skin)) return;
    this.#worn = [...this.#worn.filter(({ layer }) => layer !== skin.layer), skin];
    this.#worn.sort((a, b) => a.layer - b.layer);
    this.#parts = null;
  }

  /** Makes the state after a call the one that seeking starts from, and shows it. */
  #endCall() {
    this.#origin = this.#turn.copy();
    this.#calledAt = this.#turn.now;
    this.#parts = null;
    this.#moveTo(this.#turn.now);
  }

  /** @param {number} now No earlier than the turn's start. */
  #moveTo(now) {
    const turn = this.#turn;
    const { shown, sample } = turn;
    turn.moveTo(now);
    if (turn.shown !== shown || turn.sample.cel !== sample.cel || shown.attachments.length > 0) {
      this.#parts = null;
    }
  }

  /** The first time at which another event could fire. */
  #findNextChange() {
    const { index, info, clip, start, sample, now, time, mayCancel } = this.#turn;
    const celEnd = sample.start + sample.duration;

    if (this.finished) return FOREVER;
    if (info.data.events.length === 0 && !mayCancel) return start + clip.duration;
    if (!info.mayTweenParameter || index.findTick(time) >= info.tweens.length) return celEnd;
    return hold(start + index.findTickStart(index.findTick(time) + 1), now + 1, celEnd);
  }

  #markFired() {
    this.#firedInfo = this.#turn.info;
    this.#firedCel = this.cel;
    this.#firedStart = this.#turn.sample.start;
  }

  #hasFired() {
    const { info, sample } = this.#turn;
    return (
      this.#firedInfo === info && this.#firedCel === sample.cel && this.#firedStart === sample.start
    );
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
