// An animation's tweens, as a function of a time in ticks.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { TweenData } from "./anim-player.js" */
import { Easing } from "./anim-easing.js";

/** The places of the channels in a list of their values. */
export const [X, Y, SCALE_X, SCALE_Y, ROTATION, OPACITY, PARAMETER] = [0, 1, 2, 3, 4, 5, 6];
/** A tint's amount, and then the colour of the tween that gave it, from 0 to 255. */
export const [TINT, RED, GREEN, BLUE] = [7, 8, 9, 10];

/** @type {Record<string, number[]>} */
const CHANNELS = {
  position: [X, Y],
  x: [X],
  y: [Y],
  scale: [SCALE_X, SCALE_Y],
  "scale-x": [SCALE_X],
  "scale-y": [SCALE_Y],
  rotation: [ROTATION],
  opacity: [OPACITY],
  tint: [TINT],
  parameter: [PARAMETER],
};

/** How long ago each channel's tween finished, or -1, in the sampling under way. */
const ages = new Float64Array(TINT + 1);

/** @type {(value: number | number[]) => Float64Array} */
const toPair = (value) => Float64Array.from(Array.isArray(value) ? value : [value, value]);

/** A tween or a group of them, measured in ticks. */
export class Tween {
  /** What it is sampled at: the time since it was started, before its delay. */
  time = 0;
  /** How long ago it finished, in an earlier play of a group round it. */
  #earlier = Infinity;
  /** How long ago it finished, or -1. */
  #age = 0;

  /** @param {TweenData} data */
  constructor(data) {
    const { ticks = 0, delay = 0, repeat = 0, property, shape, yoyo = false } = data;
    this.channels = property ? CHANNELS[property] : [];
    this.easing = shape ? new Easing(shape) : null;
    this.from = toPair(data.from ?? 0);
    this.to = toPair(data.to ?? 0);
    this.color = data.color ? Float64Array.from(data.color) : null;
    this.yoyo = yoyo;
    this.isSequence = data.type === "sequence";
    this.delay = Math.max(delay, 0);
    this.period = property ? Math.max(ticks, 1) * (yoyo ? 2 : 1) : Math.max(ticks, 0);
    /** @type {Tween[]} */
    this.members = (data.tweens ?? []).map((member) => new Tween(member));
    for (const { length } of this.members) {
      this.period = Math.max(this.period, (this.isSequence ? this.period : 0) + length);
    }
    this.length = this.delay + (this.period && this.period * (repeat < 0 ? Infinity : repeat + 1));
  }

  /**
   * A channel follows whichever of its tweens ran last, or of several at once, the later one.
   * @param {Float64Array} values
   * @param {Easing} easing Its value is how much of the period has been played, from 0 to 1.
   */
  #claim(values, easing) {
    const played = this.yoyo ? 2 * Math.min(easing.value, 1 - easing.value) : easing.value;
    easing.value = played > 0 ? Math.min(played, 1) : 0;
    easing.apply();

    const { channels, from, to } = this;
    for (let i = 0; i < channels.length; i++) {
      if (this.#age > ages[channels[i]]) continue;
      values[channels[i]] = easing.value === 1 ? to[i] : from[i] + (to[i] - from[i]) * easing.value;
      ages[channels[i]] = this.#age;
      if (this.color) values.set(this.color, RED);
    }
  }

  /** @param {Float64Array} values */
  #visit(values) {
    const { time, period, length, members, easing } = this;
    let earlier = this.#earlier;
    let into = time - this.delay;
    if (into < 0 && earlier === Infinity) return;

    const age = into < 0 ? earlier : time >= length ? time - length : -1;
    if (age >= 0) into = period;
    else if (into >= period) earlier = into -= Math.floor(into / period) * period;
    if (easing) {
      this.#age = age;
      easing.value = into / period;
      this.#claim(values, easing);
    }

    for (let i = 0, offset = 0; i < members.length && offset < Infinity; i++) {
      const member = members[i];
      member.time = into + Math.max(age, 0) - offset;
      member.#earlier = earlier < Infinity ? earlier + period - offset - member.length : earlier;
      member.#visit(values);
      if (this.isSequence) offset += member.length;
    }
  }

  /**
   * Writes each channel that a tween has moved by `time`, and leaves the rest.
   * @param {Float64Array} values
   */
  sample(values) {
    for (let i = 0; i < ages.length; i++) ages[i] = Infinity;
    this.#visit(values);
  }
}
