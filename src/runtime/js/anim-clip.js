// The playback rules: one animation, compiled to a few runs of identical passes.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { AnimationData } from "./anim-player.js" */

// Time is in whole flicks, which divide every common frame rate, and are exact below FOREVER.
export const SECOND = 705_600_000;
export const FOREVER = 2 ** 53;

// Stepping allocates nothing. An engine boxes a fraction or a large number when it passes one to a
// function or returns one, so in all that a step runs, such numbers travel in fields.

/** Whole numbers up to this are not boxed even in a field. */
export const SMALL = 2 ** 30 - 1;

/** One cel's place in a pass. */
export class Showing {
  /** @type {Showing | null} What comes next, if that is all that happens: no event, and no end. */
  next = null;

  /** @param {number} cel @param {number} duration */
  constructor(cel, duration) {
    this.cel = cel;
    this.duration = Math.min(duration, SMALL) | 0;
  }
}

/** What a clip shows at a time. Set the first two fields, and Clip's seek() sets the rest. */
export class Sample {
  time = 0;
  parameter = 0;

  cel = 0;
  start = 0;
  duration = 0;
  pass = 1;
  /** The cel is on a ping-pong's way back. */
  goingHome = false;
  /** @type {Showing | null} Null in a parameterized animation. */
  showing = null;
}

export class Clip {
  duration = 0;

  /**
   * Identical passes in a row. Each walks backwards over its first `back` cels, in a ping-pong.
   * @type {{start: number, period: number, pass: number, back: number, last: number,
   *   showings: Showing[], starts: Float64Array}[]}
   */
  #runs = [];

  /** @param {AnimationData} data @param {number} passes In all, or FOREVER. */
  constructor(data, passes) {
    this.data = data;
    this.passes = passes;
    this.isParameterized = data.mode === "parameterized";
    this.durations = Float64Array.from(data.cels, ({ duration }) => duration);
  }

  /** @param {number} pass @param {number} repeats @param {number} first @param {number} last */
  #addRun(pass, repeats, first, last) {
    if (repeats <= 0) return;

    const before = this.#runs.at(-1);
    const back = before && this.data.pingpong ? Math.max(before.last - first - 1, 0) : 0;
    last = Math.max(first, last);
    const length = back + last - first + 1;
    const cels = Array.from({ length }, (_, i) => first + Math.abs(i - back));
    const showings = cels.map((cel) => new Showing(cel, this.durations[cel]));
    const eventful = new Set(this.data.events.map(({ cel }) => cel));
    const starts = new Float64Array(length);
    let period = 0;
    cels.forEach((cel, i) => {
      const isPlain = !eventful.has(cel) && this.durations[cel] < SMALL;
      if (isPlain && (i > 0 || repeats === FOREVER)) showings[(i || length) - 1].next = showings[i];
      starts[i] = period;
      period = Math.min(period + this.durations[cel], FOREVER);
    });
    this.#runs.push({ start: this.duration, period, pass, back, last, showings, starts });
    this.duration = Math.min(this.duration + period * repeats, FOREVER);
  }

  /**
   * @param {AnimationData} data
   * @param {number} passes
   * @param {number} last The cel that the last pass runs on to.
   */
  static #compileLoop(data, passes, last) {
    const { first, loopFirst = 0, loopLast = 0 } = data;
    const [clip, endless] = [new Clip(data, passes), passes === FOREVER];
    if (passes === 1) {
      clip.#addRun(1, 1, first, last);
      return clip;
    }

    // The second pass has a run of its own, since its way home can differ.
    clip.#addRun(1, 1, first, loopLast);
    clip.#addRun(2, Number(passes > 2), loopFirst, loopLast);
    clip.#addRun(3, endless ? FOREVER : passes - 3, loopFirst, loopLast);
    clip.#addRun(passes, Number(!endless), loopFirst, last);
    return clip;
  }

  /** @param {AnimationData} data */
  static compile(data) {
    const { mode, pingpong, first, last, loopCount = 1 } = data;
    const clip = Clip.#compileLoop(data, loopCount < 0 ? FOREVER : loopCount, last);
    if (mode === "parameterized") clip.duration = FOREVER;
    else if (mode === "oneshot" && pingpong) clip.#addRun(1, Number(last > first), first, first);
    return clip;
  }

  /** @param {Sample} sample */
  #seekRuns(sample) {
    const time = Math.min(sample.time, this.duration - 1);
    let number = this.#runs.length - 1;
    while (number > 0 && this.#runs[number].start > time) number--;

    const run = this.#runs[number];
    const passes = Math.floor((time - run.start) / run.period);
    const passStart = run.start + passes * run.period;
    let low = 0;
    for (let high = run.showings.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (run.starts[middle] <= time - passStart) low = middle;
      else high = middle - 1;
    }
    sample.showing = run.showings[low];
    sample.cel = sample.showing.cel;
    sample.start = passStart + run.starts[low];
    sample.duration = this.durations[sample.cel];
    sample.pass = run.pass + passes;
    sample.goingHome = low < run.back;
  }

  /** @param {Sample} sample */
  #seekParameter(sample) {
    const { first, last, parameterStart = 0, parameterCount = 0 } = this.data;
    const part = sample.parameter > 0 ? Math.min(sample.parameter, 1) : 0;
    const cel = parameterStart + Math.trunc(part * parameterCount);
    sample.cel = Math.max(Math.min(cel, last), first) | 0;
    sample.showing = null;
    sample.start = 0;
    sample.duration = this.duration;
    sample.pass = 1;
  }

  /** @param {Sample} sample */
  seek(sample) {
    if (this.isParameterized) this.#seekParameter(sample);
    else this.#seekRuns(sample);
  }

  /** A new sample, with the parameter at 0. @param {number} time */
  sampleAt(time) {
    const sample = new Sample();
    sample.time = time;
    this.seek(sample);
    return sample;
  }

  /** When the third pass or the last one starts, or FOREVER. @param {number} pass */
  findPassStart(pass) {
    return this.#runs.find((run) => run.pass === pass)?.start ?? FOREVER;
  }

  /** The clip as it plays when it is released at a time. @param {number} time */
  release(time) {
    const { mode, last } = this.data;
    if (time >= this.duration || mode === "oneshot") return this;
    if (mode === "parameterized") return Object.assign(new Clip(this.data, 1), { duration: time });

    const { cel, pass, goingHome } = this.sampleAt(time);
    if (pass === this.passes) return this;
    return Clip.#compileLoop(this.data, pass, goingHome ? last : Math.max(last, cel));
  }
}
