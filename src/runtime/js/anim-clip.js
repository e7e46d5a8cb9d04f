// The playback rules: one animation, compiled to a few runs of identical passes.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { AnimationData } from "./anim-player.js" */

// Time is in whole flicks, which divide every common frame rate, and are exact below FOREVER.
export const SECOND = 705_600_000;
export const FOREVER = 2 ** 53;

/** @type {(value: number, min: number, max: number) => number} NaN gives the minimum. */
export const hold = (value, min, max) => (value > min ? Math.min(value, max) : min);

/** @type {(spans: {start: number}[], time: number) => number} The last that has begun. */
function search(spans, time) {
  let [low, high] = [0, spans.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (spans[middle].start <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class Clip {
  duration = 0;

  /**
   * Identical passes in a row. Each walks backwards over its first `back` cels, in a ping-pong.
   * @type {{start: number, period: number, pass: number, back: number, last: number,
   *   cels: {cel: number, start: number}[]}[]}
   */
  #runs = [];

  /** @param {AnimationData} data @param {number} passes In all, or FOREVER. */
  constructor(data, passes) {
    this.data = data;
    this.passes = passes;
  }

  /** @param {number} pass @param {number} repeats @param {number} first @param {number} last */
  #addRun(pass, repeats, first, last) {
    if (repeats <= 0) return;

    const before = this.#runs.at(-1);
    const back = before && this.data.pingpong ? Math.max(before.last - first - 1, 0) : 0;
    const cels = [];
    let period = 0;
    last = Math.max(first, last);
    for (let i = -back; i <= last - first; i++) {
      const cel = first + Math.abs(i);
      cels.push({ cel, start: period });
      period = Math.min(period + this.data.cels[cel].duration, FOREVER);
    }
    this.#runs.push({ start: this.duration, period, pass, back, last, cels });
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

  /** @param {number} time Inside the clip. */
  #seekRuns(time) {
    const run = this.#runs[search(this.#runs, time)];
    const into = (time - run.start) % run.period;
    const index = search(run.cels, into);
    const { cel, start } = run.cels[index];
    const pass = run.pass + (time - into - run.start) / run.period;
    return { cel, start: time - into + start, pass, goingHome: index < run.back };
  }

  /** @param {number} parameter */
  #parameterCel(parameter) {
    const { first, last, parameterStart = 0, parameterCount = 0 } = this.data;
    const cel = parameterStart + Math.trunc(hold(parameter, 0, 1) * parameterCount);
    return hold(cel, first, Math.max(first, last));
  }

  /** What is on screen at a time. @param {number} time @param {number} parameter */
  seek(time, parameter) {
    if (this.data.mode === "parameterized") {
      return { cel: this.#parameterCel(parameter), start: 0, duration: this.duration, pass: 1 };
    }
    const { cel, start, pass } = this.#seekRuns(Math.min(time, this.duration - 1));
    return { cel, start, duration: this.data.cels[cel].duration, pass };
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

    const { cel, pass, goingHome } = this.#seekRuns(time);
    if (pass === this.passes) return this;
    return Clip.#compileLoop(this.data, pass, goingHome ? last : Math.max(last, cel));
  }
}
