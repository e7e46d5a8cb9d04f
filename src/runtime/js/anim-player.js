// Plays AnimEditor's exported animations exactly as its preview does. It draws nothing itself.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Showing } from "./anim-clip.js" */
/** @import { Info, Skin } from "./anim-index.js" */
import { FOREVER, SECOND, SMALL } from "./anim-clip.js";
import { Index } from "./anim-index.js";
import { findBody, findSharedParts, listParts } from "./anim-parts.js";
import { Turn, makePose } from "./anim-turn.js";

/**
 * @typedef {{x: number, y: number, angle?: number}} Point In pixels from the top left of the
 *   untrimmed frame. An angle is in degrees, clockwise.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Box & {page: number, offsetX: number, offsetY: number, canvasWidth: number,
 *   canvasHeight: number}} Region A frame's place in the atlas. Its page is -1 if it is empty.
 * @typedef {{red: number, green: number, blue: number}} Tint What to multiply the art's colours
 *   by, from 0 to 1.
 * @typedef {Tint & {x: number, y: number, scaleX: number, scaleY: number, rotation: number,
 *   opacity: number, parameter: number}} Pose The rotation is in degrees, clockwise.
 * @typedef {{name: string, degrees: number, x: number, y: number}} Heading The way that something
 *   faces: degrees clockwise from north, and a vector of length 1 with y down.
 * @typedef {Tint & {region: Region, frame: number, layer: number, shadow: boolean,
 *   attached: boolean, flipX: boolean, flipY: boolean, x: number, y: number, pivotX: number,
 *   pivotY: number, scaleX: number, scaleY: number, angle: number, opacity: number}} Part Something
 *   to draw: flip its canvas, scale and then turn it about its pivot, and put the pivot at x and y
 *   on the canvas of the frame on screen. A shadow is translucent black.
 */

/**
 * What the `json` format holds, or as much of it as playing needs.
 * @typedef {object} AnimData
 * @property {{numerator: number, denominator: number}} tickRate
 * @property {{image: string, width: number, height: number, sha256: string}[]} pages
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
 *   shape?: Shape, color?: number[]}} TweenData
 * @typedef {{kind: string, way?: string, x1?: number, y1?: number, x2?: number, y2?: number,
 *   count?: number, jump?: string, ratio?: number, settle?: number}} Shape An easing.
 */

/** Handlers that keep starting each other's animations get this many cels' events at one instant. */
const MOST_CELS_AT_ONCE = 16;

/** Parts of a flick are counted in so many bits. */
const FRACTION_BITS = 29;
const WHOLE_FLICK = 2 ** FRACTION_BITS;

/** The last time that was turned into flicks. A crowd's players all take the same step. */
const converted = new (class {
  seconds = 0;
  flicks = 0;
  fraction = 0;

  update() {
    const { seconds } = this;
    const flicks = seconds > 0 ? Math.min(seconds * SECOND, FOREVER - 1) : 0;
    const meant = 100 * Math.round(flicks / 100);
    // A 32-bit float such as 1/50 misses its flick, always on the same side, and so would drift. A
    // step at any common rate is a multiple of 100 flicks.
    const isFloat = seconds < 0.25 && Math.fround(seconds) === seconds;
    const exact = isFloat && Math.abs(flicks - meant) <= flicks * 2 ** -23 ? meant : flicks;
    this.flicks = Math.floor(exact);
    this.fraction = Math.round((exact - this.flicks) * WHOLE_FLICK) | 0;
  }
})();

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

  // Most steps touch only these few fields, and leave the turn behind until something reads it.
  /** A step shorter than this only counts it down. It is 0 after any call. */
  #left = 0;
  /** The part of a flick that has yet to be counted, plus a half, so that steps are rounded. */
  #carry = WHOLE_FLICK / 2;
  #isBehind = false;
  /** Tweens or attachments move between cels. */
  #isMoving = false;
  #changes = 0;
  /** @type {Showing | null} The cel on screen, if only the clip decides what follows it. */
  #showing = null;
  /** @type {Part[] | null} Null once they are out of date. */
  #parts = null;
  /** @type {Part[][] | null} Those of each cel, or null if they have to be looked up. */
  #sharedParts = null;
  #data;
  /** The time at which nothing is left. */
  #until = 0;
  #lazyTurn;
  /** Where the advance under way ends. */
  #target = 0;
  /** Where seeking starts: the first turn, or the one after the last call. It is never changed. */
  #origin;
  /** The animation that was played, and the count of random choices then. */
  #first;
  #firstPicks = 0;
  #calledAt = 0;
  /** What hold() was given last. */
  #heldName = "";
  /** @type {Skin[]} One of the index's outfits. */
  #worn;
  /** @type {Info | null} With the next two, the cel whose events were dealt with last. */
  #firedInfo = null;
  #firedCel = 0;
  #firedStart = 0;
  /** Changes when an advance under way has to stop. */
  #jumps = 0;

  /**
   * @param {AnimData} data
   * @param {string} [name] The animation to play; by default, the first.
   */
  constructor(data, name = data.animations[0]?.name) {
    this.#data = data;
    this.#first = Index.of(data).findAnimation(name);
    this.#lazyTurn = this.#origin = new Turn(Index.of(data), this.#first);
    this.#worn = Index.of(data).findOutfit([]);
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
    if (name === this.#heldName && this.#lazyTurn.held) return;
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
    if (seconds !== converted.seconds) {
      converted.seconds = +seconds;
      converted.update();
    }
    const parts = converted.fraction + this.#carry;
    const left = this.#left - converted.flicks - (parts >> FRACTION_BITS);

    this.#carry = parts & (WHOLE_FLICK - 1);
    if (left > 0) {
      this.#left = left | 0;
      this.#isBehind = true;
      if (this.#isMoving) this.#noteChange();
    } else {
      this.#leaveCel(parts >> FRACTION_BITS);
    }
  }

  /**
   * Goes to a time since play(), and fires nothing. Going back past a release, a request, a change
   * of hold or a reload forgets what was released, requested and held.
   * @param {number} seconds
   */
  seek(seconds) {
    converted.seconds = +seconds;
    converted.update();
    const now = converted.flicks + Number(converted.fraction >= WHOLE_FLICK / 2);
    if (now < this.#calledAt) {
      this.#turn.picks = this.#firstPicks;
      this.#turn.restart(this.#first);
      [this.#origin, this.#calledAt] = [this.#turn.copy(), 0];
    }
    this.#turn.rewind(this.#origin);
    this.#turn.now = now;
    this.#carry = WHOLE_FLICK / 2;
    this.#jump();
    this.#move();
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
    this.#worn = index.findOutfit([]);
    this.#jump();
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
    this.#turn.parameter = +parameter;
    this.#move();
    if (this.cel !== cel && !this.finished && this.#turn.cancel(this.cel)) this.#endCall();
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
    const { shown } = this.#lazyTurn;
    this.#lazyTurn.face(x / length, y / length);
    if (this.#lazyTurn.shown !== shown) this.#noteChange();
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
    this.#worn = this.#turn.index.findOutfit(this.#worn.filter((other) => other !== skin));
    this.#noteChange();
  }

  /**
   * What there is to draw, from back to front. It is the same list wherever the cel, the facing
   * and the skins are, unless the animation has attachments, so don't change it.
   * @returns {readonly Part[]}
   */
  parts() {
    if (this.#parts) return this.#parts;

    const shared = (this.#sharedParts ??= findSharedParts(this.#lazyTurn, this.#worn));
    const cel = this.#showing ? this.#showing.cel : this.cel;
    this.#parts = shared?.[cel] ?? listParts(this.#turn, this.#worn);
    if (shared) shared[cel] = this.#parts;
    return this.#parts;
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
    this.#lazyTurn = copy.#turn.copy();
    this.#isBehind = false;
    this.#origin = copy.#origin;
    this.#first = copy.#first;
    this.#firstPicks = copy.#firstPicks;
    this.#calledAt = copy.#calledAt;
    this.#heldName = copy.#heldName;
    this.#worn = copy.#worn;
    this.#firedInfo = copy.#firedInfo;
    this.#firedCel = copy.#firedCel;
    this.#firedStart = copy.#firedStart;
    this.#carry = copy.#carry;
    this.#jump();
    this.#stopCounting();
  }

  /** What it was made with, or last reloaded or restored to. */
  get data() {
    return this.#data;
  }

  /** While this number stays the same, so do the parts and the pose. */
  get changes() {
    return this.#changes;
  }

  /** What its random choices come from: a whole number from 0 to under 2 ** 32. */
  get seed() {
    return this.#turn.seed;
  }

  set seed(seed) {
    this.#turn.seed = seed >>> 0;
    this.#noteChange();
  }

  /** @returns {Heading} The facing shown last. Its name is empty until there has been one. */
  get facing() {
    return this.#turn.facing;
  }

  /** The name of the animation on screen, which may have followed the one that was played. */
  get animation() {
    return this.#lazyTurn.info.data.name;
  }

  /** The time since play(). */
  get time() {
    return this.#turn.now / SECOND;
  }

  /** The time at which the animation on screen began. */
  get started() {
    return this.#lazyTurn.start / SECOND;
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
    return !this.#showing && this.#lazyTurn.finished;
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
    return this.readPose(makePose());
  }

  /** Whether the animation on screen has tweens. Without them, the pose moves nothing. */
  get hasTweens() {
    return (this.#isMoving || !this.#showing) && this.#lazyTurn.info.hasTweens;
  }

  /**
   * Fills in a pose that you keep, where `pose` makes a new one.
   * @param {Pose} pose
   * @returns {Pose} The same one.
   */
  readPose(pose) {
    return this.#turn.readPose(pose);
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
    const others = this.#worn.filter(({ layer }) => layer !== skin.layer);
    this.#worn = this.#turn.index.findOutfit([...others, skin]);
    this.#noteChange();
  }

  /** Makes the state after a call the one that seeking starts from, and shows it. */
  #endCall() {
    this.#origin = this.#turn.copy();
    this.#calledAt = this.#turn.now;
    this.#move();
  }

  /** The turn, brought up to the time that steps have counted down to. */
  get #turn() {
    if (this.#isBehind) this.#catchUp();
    return this.#lazyTurn;
  }

  #catchUp() {
    const turn = this.#lazyTurn;
    this.#isBehind = false;
    turn.now = this.#until - this.#left;
    if (turn.now < turn.celEnd) return;
    turn.move();
    this.#markFired();
  }

  /** Makes the next step a whole one. */
  #stopCounting() {
    this.#left = 0;
    this.#showing = null;
    this.#noteChange();
  }

  #noteChange() {
    this.#parts = this.#sharedParts = null;
    this.#changes = (this.#changes + 1) & SMALL;
  }

  #jump() {
    return (this.#jumps = (this.#jumps + 1) & SMALL);
  }

  /** Catches up with the turn's time. */
  #move() {
    this.#turn.move();
    this.#stopCounting();
  }

  /** Takes the converted step, which is no shorter than what is left. @param {number} carried */
  #leaveCel(carried) {
    const next = this.#showing?.next;
    const left = next ? this.#left + next.duration - converted.flicks - carried : 0;
    if (next && left > 0) {
      this.#left = left | 0;
      this.#until += next.duration;
      this.#isBehind = true;
      this.#showing = next;
      this.#parts = null;
      this.#changes = (this.#changes + 1) & SMALL;
    } else {
      this.#target = this.#turn.now + converted.flicks + carried;
      this.#walk();
    }
  }

  /** Goes to the target by way of each time at which an event could fire. */
  #walk() {
    const turn = this.#turn;
    const target = Math.min(this.#target, FOREVER - 1);
    const jumps = this.#jump();
    let atOnce = 0;

    this.#stopCounting();
    while (this.onEvent) {
      if (!this.#hasFired() && atOnce++ < MOST_CELS_AT_ONCE) {
        this.#fire();
        if (this.#jumps !== jumps) return;
        continue;
      }
      const isSilent = turn.info.events.length === 0 && !turn.mayCancel && !turn.finished;
      const change = isSilent ? turn.start + turn.clip.duration : turn.celEnd;
      if (change > target) break;

      this.#markFired();
      turn.now = change;
      this.#move();
      atOnce = 0;
    }

    turn.now = target;
    if (target >= turn.celEnd) turn.move();
    this.#markFired();
    this.#noteChange();
    this.#left = Math.min(turn.celEnd - target, FOREVER - target, SMALL) | 0;
    this.#until = target + this.#left;
    // Near the end of time, a whole step has to stop it from going on.
    const isPlain = this.#until === turn.celEnd && target < FOREVER / 2 && !turn.mayCancel;
    this.#showing = isPlain && !turn.finished ? turn.sample.showing : null;
    this.#isMoving = (turn.info.hasTweens && !turn.finished) || turn.info.attachments.length > 0;
  }

  #markFired() {
    const { info, sample, start } = this.#turn;
    this.#firedInfo = info;
    this.#firedCel = sample.cel;
    this.#firedStart = start + sample.start;
  }

  #hasFired() {
    const { info, sample, start } = this.#turn;
    const isSame = this.#firedInfo === info && this.#firedCel === sample.cel;
    return isSame && this.#firedStart === start + sample.start;
  }

  #fire() {
    const { info, sample, finished } = this.#turn;
    const { cel } = sample;
    const jumps = this.#jumps;
    this.#markFired();
    for (let i = 0; i < info.events.length && !finished && this.#jumps === jumps; i++) {
      const event = info.events[i];
      if (event.cel === cel) this.onEvent?.(event.name, event.text ?? "");
    }
  }
}
