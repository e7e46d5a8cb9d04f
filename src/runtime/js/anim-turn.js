// Which animation is on screen, in which facing and at which cel: Next, random choices, holds and
// requests.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Info, Index } from "./anim-index.js" */
/** @import { Heading, Pose } from "./anim-player.js" */
import { FOREVER, Sample } from "./anim-clip.js";
import { NO_FACING } from "./anim-index.js";
import { OPACITY, PARAMETER, ROTATION, SCALE_X, SCALE_Y, X, Y } from "./anim-tween.js";
import { BLUE, GREEN, RED, TINT } from "./anim-tween.js";

/** Facings whose dot products with a vector differ by no more than this are as near to it. */
const FACING_TIE = 1e-6;

/** A player's random choices repeat after this many, which keeps a long seek short. */
const PICK_SIDE = 16;
const PICK_PERIOD = PICK_SIDE * PICK_SIDE;

/** The square of a number below this prime is exact. */
const HASH_PRIME = 67108859;

/** @type {(a: number, b: number) => number} */
function hash(a, b) {
  let x = (a + b * 40503 + 12345678) % HASH_PRIME;
  for (let i = 0; i < 3; i++) x = (x * x + b + 1) % HASH_PRIME;
  return x;
}

/**
 * Which of the animation's choices a turn's next pick is. The seed shuffles equal slices of the
 * weights, and each pick of a period has its own, so that a period matches the weights closely.
 * @type {(turn: Turn) => number}
 */
function draw({ seed, picks, info: { weights } }) {
  const key = hash((seed % HASH_PRIME) | 0, (seed / HASH_PRIME) | 0);
  let high = (picks / PICK_SIDE) | 0;
  let low = picks % PICK_SIDE;
  for (let step = 0; step < 4; step++) {
    const mixed = (high + hash(key, step * PICK_SIDE + low)) % PICK_SIDE;
    high = low;
    low = mixed;
  }

  let rest = 0;
  let choice = 0;
  for (let i = 0; i < weights.length; i++) rest += weights[i];
  rest *= (high * PICK_SIDE + low + hash(key, PICK_PERIOD + picks) / HASH_PRIME) / PICK_PERIOD;
  while (choice < weights.length - 1 && rest >= weights[choice]) rest -= weights[choice++];
  return choice;
}

/** @type {() => Pose} */
export function makePose() {
  return {
    x: 0,
    y: 0,
    scaleX: 1,
    scaleY: 1,
    rotation: 0,
    opacity: 1,
    parameter: 0,
    red: 1,
    green: 1,
    blue: 1,
  };
}

/** A turn that is being watched for, to see whether the turns have begun to repeat. */
class Watch {
  steps = 0;
  /** @type {Info | null} */
  info = null;
  /** @type {Info | null} */
  waiting = null;
  picks = 0;
  owed = false;
  degrees = 0;
  start = 0;

  /**
   * Skips whole rounds once the watched turn comes again. A later one is watched each time that the
   * walk has doubled, since the first turns may be no part of the cycle.
   * @param {Turn} turn
   */
  skipRounds(turn) {
    if (
      ++this.steps > 2 &&
      this.info === turn.info &&
      this.picks === turn.picks &&
      this.waiting === turn.waiting &&
      this.owed === turn.owed &&
      this.degrees === turn.facing.degrees
    ) {
      const limit = Math.min(turn.now, turn.waiting ? turn.waitsUntil : FOREVER);
      turn.start = turn.checked = limit - ((limit - turn.start) % (turn.start - this.start));
    }
    if (this.steps === 1 || (this.steps & (this.steps - 1)) !== 0) return;

    this.info = turn.info;
    this.picks = turn.picks;
    this.waiting = turn.waiting;
    this.owed = turn.owed;
    this.degrees = turn.facing.degrees;
    this.start = turn.start;
  }
}

// Working space that all turns share. None of the game's code runs while it is in use.
const [everyTurn, everyPeriod] = [new Watch(), new Watch()];
const unchecked = new Sample();
const values = new Float64Array(BLUE + 1);

/** One animation's time on screen, with all that decides what follows it. Times are in flicks. */
export class Turn {
  /** Call move() after changing it, unless it stays before `celEnd`. */
  now = 0;
  start = 0;
  /**
   * Cels that began no later than this have had their chance to be cancelled. Whatever starts next
   * begins at this time.
   */
  checked = 0;
  released = false;
  /** Counted from the start. */
  releasedAt = 0;
  /** How many random choices have been made. It wraps. */
  picks = 0;
  /** @type {Info | null} */
  held = null;
  /** The held animation has yet to start. */
  owed = false;
  /** @type {Info | null} A request. */
  waiting = null;
  waitsUntil = 0;

  seed = 0;
  parameter = 0;
  /** @type {Heading} The one shown last. */
  facing = NO_FACING;
  /** A vector of length 1, or zeros until face(). */
  faceX = 0;
  faceY = 0;
  /** The cel on screen, whose start counts from the turn's. */
  sample = new Sample();
  /** The first time at which another cel could be up. */
  celEnd = 0;
  finished = false;

  /** @param {Index} index @param {Info} info */
  constructor(index, info) {
    this.index = index;
    this.info = info;
    this.clip = info.clip;
    /** The animation in its facing. */
    this.shown = info;
  }

  /** @returns {Turn} */
  copy() {
    const copy = new Turn(this.index, this.info);
    return Object.assign(copy, this, { sample: Object.assign(copy.sample, this.sample) });
  }

  /** Goes back to a copy, but keeps what the game has set. @param {Turn} origin */
  rewind(origin) {
    const { seed, parameter, facing, faceX, faceY, sample } = this;
    Object.assign(this, origin, { seed, parameter, facing, faceX, faceY, sample });
    this.#chooseFacing();
  }

  /** Whether the start of a cel could let another animation in. */
  get mayCancel() {
    return this.info.cancels.length > 0 && (this.owed || this.#findWaiting() !== null);
  }

  /** Catches up with `now`, which is no earlier than the start. */
  move() {
    const { sample } = this;
    if (this.mayCancel || this.now - this.start >= this.clip.duration) this.#follow();
    this.checked = this.now;
    this.finished = this.now - this.start >= this.clip.duration;

    sample.time = this.now - this.start;
    if (this.clip.isParameterized) this.#findParameter();
    this.clip.seek(sample);
    this.celEnd = this.finished ? FOREVER : this.start + sample.start + sample.duration;
    if (this.info.mayTweenParameter && !this.finished) this.#endCelAtTick();
  }

  /** Fills a pose in, and returns it. @param {Pose} pose */
  readPose(pose) {
    const { tweens, data } = this.shown;
    const { ticks, flicks } = this.index;
    const time = Math.min(this.now - this.start, this.clip.duration);

    this.#findParameter();
    pose.parameter = this.sample.parameter;
    values[X] = values[Y] = values[ROTATION] = values[TINT] = 0;
    values[SCALE_X] = values[SCALE_Y] = values[OPACITY] = 1;
    tweens.time = Math.max((time * ticks) / flicks, this.#findTick());
    tweens.sample(values);
    for (let i = X; data.snap && i <= Y; i++) {
      values[i] = values[i] < 0 ? 0 - Math.round(-values[i]) : Math.round(values[i]);
    }

    pose.x = values[X];
    pose.y = values[Y];
    pose.scaleX = values[SCALE_X];
    pose.scaleY = values[SCALE_Y];
    pose.rotation = values[ROTATION];
    pose.opacity = values[OPACITY] > 0 ? Math.min(values[OPACITY], 1) : 0;
    pose.red = pose.green = pose.blue = 1;
    if (values[TINT] > 0) {
      const amount = Math.min(values[TINT], 1);
      pose.red = 1 - ((255 - values[RED]) * amount) / 255;
      pose.green = 1 - ((255 - values[GREEN]) * amount) / 255;
      pose.blue = 1 - ((255 - values[BLUE]) * amount) / 255;
    }
    return pose;
  }

  /** @param {number} x With y, a vector of length 1. @param {number} y */
  face(x, y) {
    this.faceX = x;
    this.faceY = y;
    this.#chooseFacing();
  }

  /** Starts an animation, and forgets what is held and requested. @param {Info} info */
  restart(info, start = 0) {
    this.held = this.waiting = null;
    this.owed = false;
    this.checked = start;
    this.#begin(info);
  }

  /** @param {number} [into] The time since the start. */
  release(into = this.now - this.start) {
    const clip = this.clip.release(into);
    if (clip === this.clip) return;
    this.released = true;
    this.releasedAt = into;
    this.clip = clip;
  }

  /**
   * Goes on in other data. If the animation is gone, it starts the spare one, and holds nothing.
   * @param {Index} index @param {Info} spare
   */
  reload(index, spare) {
    const old = this.copy();
    const info = index.findAgain(old.info);

    this.index = index;
    this.facing = { ...old.facing, name: old.facing.name && index.nameFacing(old.facing.degrees) };
    this.waiting = index.findAgain(old.waiting);
    this.held = null;
    this.owed = false;
    this.checked = info ? old.start : old.now;
    this.#begin(info ?? spare);
    if (!info) return;

    if (old.released) this.release(old.releasedAt);
    this.checked = old.now;
    this.held = index.findAgain(old.held);
    this.owed = old.owed && this.held !== null;
  }

  /** @param {Info} info Not the one that is held already. */
  hold(info) {
    const starts = this.finished ? null : this.#findWindow(info, this.sample.cel);
    this.checked = this.now;
    this.held = info;
    this.owed = info !== this.info || this.released;
    if (!this.owed) return;

    if (this.#isFree() && !this.finished && this.info.hasOutro) this.release();
    else if (starts || this.#isFree()) this.#startHeld(starts ?? info);
  }

  /** @param {Info} info */
  request(info) {
    const starts = this.finished ? null : this.#findWindow(info, this.sample.cel);
    this.checked = this.now;
    if (starts || this.#isFree() || info.priority > this.info.priority) {
      this.#startRequested(starts ?? info);
    } else {
      const { ticks, flicks } = this.index;
      this.waiting = info;
      this.waitsUntil = this.now + (info.data.buffer ?? Math.floor((6 * flicks) / ticks));
    }
  }

  /**
   * Lets in what a window on a cel allows, and returns whether anything started.
   * @param {number} cel
   */
  cancel(cel) {
    const requested = this.#findWindow(this.#findWaiting(), cel);
    const held = this.owed ? this.#findWindow(this.held, cel) : null;
    if (requested) this.#startRequested(requested);
    else if (held) this.#startHeld(held);
    return Boolean(requested ?? held);
  }

  /** The tick under way. A tick's start is rounded down to a flick, and tweens stop at the end. */
  #findTick() {
    const time = Math.min(this.now - this.start, this.clip.duration);
    return Math.ceil(((time + 1) * this.index.ticks) / this.index.flicks) - 1;
  }

  /** Puts it in the sample. */
  #findParameter() {
    values[PARAMETER] = this.parameter;
    if (this.info.mayTweenParameter) {
      this.shown.tweens.time = this.#findTick();
      this.shown.tweens.sample(values);
    }
    this.sample.parameter = values[PARAMETER];
  }

  /** While the tweens run, each tick may pick another cel. */
  #endCelAtTick() {
    const tick = this.#findTick();
    const tickEnd = this.start + Math.floor(((tick + 1) * this.index.flicks) / this.index.ticks);
    if (tick < this.info.tweens.length) {
      this.celEnd = Math.min(Math.max(tickEnd, this.now + 1), this.celEnd);
    }
  }

  /** @param {Heading} one @param {Heading} other */
  #isNearer(one, other) {
    const x = one.x - other.x;
    const y = one.y - other.y;
    let lead = x * this.faceX + y * this.faceY;
    if (Math.abs(lead) <= FACING_TIE) lead = x * this.facing.x + y * this.facing.y;
    return Math.abs(lead) > FACING_TIE ? lead > 0 : one.degrees < other.degrees;
  }

  #chooseFacing() {
    const { facings } = this.info;
    let shown = this.info;
    for (let i = 0; (this.faceX !== 0 || this.faceY !== 0) && i < facings.length; i++) {
      if (this.#isNearer(facings[i].facing, shown.facing)) shown = facings[i];
    }
    if (shown.facing !== NO_FACING) this.facing = shown.facing;
    this.shown = shown;
  }

  /** @param {Info} info */
  #begin(info) {
    this.info = info;
    this.clip = info.clip;
    this.start = this.checked;
    this.released = false;
    this.owed &&= info !== this.held;
    this.waiting = this.#findWaiting();
    this.#chooseFacing();
  }

  /** @param {Info} info */
  #startRequested(info) {
    this.waiting = null;
    this.owed = this.held !== null;
    this.#begin(info);
  }

  /** @param {Info} info */
  #startHeld(info) {
    this.waiting = null;
    this.#begin(info);
  }

  #isFree() {
    return this.finished || this.info.priority === 0;
  }

  #findWaiting() {
    return this.checked <= this.waitsUntil ? this.waiting : null;
  }

  /** What a window on a cel starts for an animation. @param {Info?} info @param {number} cel */
  #findWindow(info, cel) {
    for (let i = 0; i < this.info.cancels.length; i++) {
      const { wanted, starts, first, last } = this.info.cancels[i];
      if (wanted === info?.data.name && first <= cel && cel <= last) {
        return this.index.findAnimation(starts);
      }
    }
    return null;
  }

  /** Cancels the first unchecked cel that can be, if it has begun. Returns whether it did. */
  #cancelUnchecked() {
    const { clip, start } = this;
    unchecked.time = this.checked - start;
    clip.seek(unchecked);
    const enough = Math.max(unchecked.pass, 2) + 2;
    do {
      // The middle passes are alike, so after one whole one only the last can be different.
      const skips = unchecked.pass >= enough && unchecked.pass < clip.passes;
      unchecked.time = unchecked.start + unchecked.duration;
      if (skips) unchecked.time = clip.findPassStart(clip.passes);
      if (unchecked.time >= clip.duration || start + unchecked.time > this.now) return false;

      clip.seek(unchecked);
      this.checked = start + unchecked.time;
    } while (!this.cancel(unchecked.cel));
    return true;
  }

  #pickNext() {
    const { choices, data } = this.info;
    if (choices.length === 0) return data.next ? this.index.findAnimation(data.next) : null;

    const name = choices[draw(this)];
    this.picks = (this.picks + 1) % PICK_PERIOD;
    return this.index.findAnimation(name);
  }

  /** Starts what follows the end. Returns false if that has yet to come, or nothing follows. */
  #end() {
    if (this.now - this.start < this.clip.duration) return false;

    this.checked = this.start + this.clip.duration;
    const next = this.#pickNext();
    const waiting = this.#findWaiting();
    const { held } = this;
    const yields = !next || next.priority === 0;

    if (yields && waiting) this.#startRequested(waiting);
    else if (held && ((yields && this.owed) || (!next && held !== this.info))) {
      this.#startHeld(held);
    } else if (next) this.#begin(next);
    else return false;
    return true;
  }

  /** Goes on to the turn that is under way. */
  #follow() {
    const firstPick = (this.picks + 1) % PICK_PERIOD;
    everyTurn.steps = everyPeriod.steps = 0;
    for (;;) {
      const { picks } = this;
      if (!(this.mayCancel && this.#cancelUnchecked()) && !this.#end()) break;

      if (this.picks === picks) everyTurn.skipRounds(this);
      else if (this.picks === firstPick) everyPeriod.skipRounds(this);
    }
  }
}
