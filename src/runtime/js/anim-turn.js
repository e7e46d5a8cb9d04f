// Which animation is on screen, in which facing and at which cel: Next, random choices, holds and
// requests.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Info, Index } from "./anim-index.js" */
/** @import { Heading, Pose } from "./anim-player.js" */
import { FOREVER, hold } from "./anim-clip.js";
import { NO_FACING } from "./anim-index.js";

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
 * A number from 0 to under 1. The seed shuffles equal slices of that range, and each pick of a
 * period has its own, so that a period matches the weights closely.
 * @type {(seed: number, pick: number) => number}
 */
function draw(seed, pick) {
  const key = hash(seed % HASH_PRIME, Math.floor(seed / HASH_PRIME));
  let [high, low] = [Math.floor(pick / PICK_SIDE), pick % PICK_SIDE];
  for (let step = 0; step < 4; step++) {
    [high, low] = [low, (high + hash(key, step * PICK_SIDE + low)) % PICK_SIDE];
  }
  return (high * PICK_SIDE + low + hash(key, PICK_PERIOD + pick) / HASH_PRIME) / PICK_PERIOD;
}

/** One animation's time on screen, with all that decides what follows it. Times are in flicks. */
export class Turn {
  start = 0;
  /** Cels that began no later than this have had their chance to be cancelled. */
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

  now = 0;
  seed = 0;
  parameter = 0;
  /** @type {Heading} The one shown last. */
  facing = NO_FACING;
  /** A vector of length 1, or zeros until face(). */
  faceX = 0;
  faceY = 0;
  /** The cel on screen, whose start counts from play(). It is replaced, and never changed. */
  sample = { cel: 0, start: 0, duration: 0, pass: 1 };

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
    return Object.assign(new Turn(this.index, this.info), this);
  }

  /** Goes back to a copy, but keeps what the game has set. @param {Turn} origin */
  rewind(origin) {
    const { seed, parameter, facing, faceX, faceY } = this;
    Object.assign(this, origin, { seed, parameter, facing, faceX, faceY });
    this.#chooseFacing();
  }

  get finished() {
    return this.now - this.start >= this.clip.duration;
  }

  /** The time since it began. It stops at its end, and so do the tweens. */
  get time() {
    return Math.min(this.now - this.start, this.clip.duration);
  }

  /** Whether the start of a cel could let another animation in. */
  get mayCancel() {
    return this.info.cancels.length > 0 && (this.owed || this.#waitingAt(this.checked) !== null);
  }

  /** @param {number} now No earlier than the start. */
  moveTo(now) {
    this.now = now;
    this.#follow();
    this.sample = this.clip.seek(now - this.start, this.#findParameter());
    this.sample.start += this.start;
  }

  /** @returns {Pose} */
  pose() {
    const ticks = Math.max(this.index.countTicks(this.time), this.index.findTick(this.time));
    const pose = this.#sampleTweens(ticks);
    /** @type {(value: number) => number} */
    const snap = (value) => (value < 0 ? 0 - Math.round(-value) : Math.round(value));

    if (this.info.data.snap) [pose.x, pose.y] = [snap(pose.x), snap(pose.y)];
    pose.opacity = hold(pose.opacity, 0, 1);
    pose.parameter = this.#findParameter();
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
    this.#begin(info, start);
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
    if (info) {
      this.#begin(info, old.start);
      if (old.released) this.release(old.releasedAt);
      this.checked = old.checked;
      this.held = index.findAgain(old.held);
      this.owed = old.owed && this.held !== null;
    } else {
      this.#begin(spare, old.now);
    }
  }

  /** @param {Info} info Not the one that is held already. */
  hold(info) {
    const starts = this.finished ? null : this.#findWindow(info, this.sample.cel);
    this.held = info;
    this.owed = info !== this.info || this.released;
    if (!this.owed) return;

    if (this.#isFree() && !this.finished && this.info.hasOutro) this.release();
    else if (starts || this.#isFree()) this.#startHeld(starts ?? info, this.now);
  }

  /** @param {Info} info */
  request(info) {
    const starts = this.finished ? null : this.#findWindow(info, this.sample.cel);
    if (starts || this.#isFree() || info.priority > this.info.priority) {
      this.#startRequested(starts ?? info, this.now);
    } else {
      this.waiting = info;
      this.waitsUntil = this.now + (info.data.buffer ?? this.index.findTickStart(6));
    }
  }

  /**
   * Lets in what a window on a cel allows, and returns whether anything started.
   * @param {number} cel @param {number} time
   */
  cancel(cel, time) {
    const requested = this.#findWindow(this.#waitingAt(time), cel);
    const held = this.owed ? this.#findWindow(this.held, cel) : null;
    if (requested) this.#startRequested(requested, time);
    else if (held) this.#startHeld(held, time);
    return Boolean(requested ?? held);
  }

  /** @param {number} ticks */
  #sampleTweens(ticks) {
    const { parameter } = this;
    const pose = { x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, opacity: 1, parameter };
    this.shown.tweens.sample(ticks, pose);
    return pose;
  }

  #findParameter() {
    if (!this.info.mayTweenParameter) return this.parameter;
    return this.#sampleTweens(this.index.findTick(this.time)).parameter;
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

  /** @param {Info} info @param {number} start */
  #begin(info, start) {
    this.info = info;
    this.clip = info.clip;
    this.start = this.checked = start;
    this.released = false;
    this.owed &&= info !== this.held;
    this.waiting = this.#waitingAt(start);
    this.#chooseFacing();
  }

  /** @param {Info} info @param {number} start */
  #startRequested(info, start) {
    this.waiting = null;
    this.owed = this.held !== null;
    this.#begin(info, start);
  }

  /** @param {Info} info @param {number} start */
  #startHeld(info, start) {
    this.waiting = null;
    this.#begin(info, start);
  }

  #isFree() {
    return this.finished || this.info.priority === 0;
  }

  /** @param {number} time */
  #waitingAt(time) {
    return time <= this.waitsUntil ? this.waiting : null;
  }

  /** What a window on a cel starts for an animation. @param {Info?} info @param {number} cel */
  #findWindow(info, cel) {
    for (const { wanted, starts, first, last } of this.info.cancels) {
      if (wanted === info?.data.name && first <= cel && cel <= last) {
        return this.index.findAnimation(starts);
      }
    }
    return null;
  }

  /** Cancels the first unchecked cel that can be, if it has begun. Returns whether it did. */
  #cancelUnchecked() {
    const { clip, start } = this;
    let sample = clip.seek(this.checked - start, 0);
    const enough = Math.max(sample.pass, 2) + 2;
    for (;;) {
      // The middle passes are alike, so after one whole one only the last can be different.
      const skips = sample.pass >= enough && sample.pass < clip.passes;
      const into = skips ? clip.findPassStart(clip.passes) : sample.start + sample.duration;
      if (into >= clip.duration || start + into > this.now) return false;

      sample = clip.seek(into, 0);
      if (this.cancel(sample.cel, start + into)) return true;
    }
  }

  #pickNext() {
    const { choices, next } = this.info.data;
    if (!choices) return next ? this.index.findAnimation(next) : null;

    let rest = choices.reduce((sum, { weight }) => sum + weight, 0);
    let i = 0;
    rest *= draw(this.seed, this.picks);
    this.picks = (this.picks + 1) % PICK_PERIOD;
    while (i < choices.length - 1 && rest >= choices[i].weight) rest -= choices[i++].weight;
    return this.index.findAnimation(choices[i].animation);
  }

  /** Starts what follows the end. Returns false if nothing does. */
  #end() {
    const end = this.start + this.clip.duration;
    const next = this.#pickNext();
    const waiting = this.#waitingAt(end);
    const { held } = this;
    const yields = !next || next.priority === 0;

    if (yields && waiting) this.#startRequested(waiting, end);
    else if (held && ((yields && this.owed) || (!next && held !== this.info))) {
      this.#startHeld(held, end);
    } else if (next) this.#begin(next, end);
    else return false;
    return true;
  }

  /**
   * Skips whole rounds once the watched turn comes again. A later one is watched each time that the
   * walk has doubled, since the first turns may be no part of the cycle.
   * @param {{turn?: Turn, steps: number}} watch
   */
  #skipRounds(watch = { steps: 0 }) {
    const { turn } = watch;
    if (
      turn?.info === this.info &&
      turn.picks === this.picks &&
      turn.waiting === this.waiting &&
      turn.owed === this.owed &&
      turn.facing.degrees === this.facing.degrees
    ) {
      const limit = Math.min(this.now, this.waiting ? this.waitsUntil : FOREVER);
      this.start = this.checked = limit - ((limit - this.start) % (this.start - turn.start));
    }
    watch.steps++;
    if (watch.steps > 1 && (watch.steps & (watch.steps - 1)) === 0) watch.turn = this.copy();
    return watch;
  }

  /** Goes on to the turn that is under way. */
  #follow() {
    const firstPick = (this.picks + 1) % PICK_PERIOD;
    let everyTurn, everyPeriod;
    for (;;) {
      const { picks } = this;
      if (!(this.mayCancel && this.#cancelUnchecked()) && !(this.finished && this.#end())) break;

      if (this.picks === picks) everyTurn = this.#skipRounds(everyTurn);
      else if (this.picks === firstPick) everyPeriod = this.#skipRounds(everyPeriod);
    }
    this.checked = Math.max(this.checked, this.now);
  }
}
