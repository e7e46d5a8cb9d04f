// An animation's tweens, as a function of a time in ticks.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Pose, TweenData } from "./anim-player.js" */
import { hold } from "./anim-clip.js";
import { easingAt } from "./anim-easing.js";

/** @type {Record<string, (keyof Pose)[]>} */
const CHANNELS = {
  position: ["x", "y"],
  x: ["x"],
  y: ["y"],
  scale: ["scaleX", "scaleY"],
  "scale-x": ["scaleX"],
  "scale-y": ["scaleY"],
  rotation: ["rotation"],
  opacity: ["opacity"],
  parameter: ["parameter"],
};

/** A tween or a group of them, measured in ticks. */
export class Tween {
  /** @param {TweenData} data */
  constructor(data) {
    const { ticks = 0, delay = 0, repeat = 0 } = data;
    this.data = data;
    this.delay = Math.max(delay, 0);
    this.period = data.property ? Math.max(ticks, 1) * (data.yoyo ? 2 : 1) : Math.max(ticks, 0);
    /** @type {Tween[]} */
    this.members = (data.tweens ?? []).map((member) => new Tween(member));
    for (const { length } of this.members) {
      this.period = Math.max(this.period, (data.type === "sequence" ? this.period : 0) + length);
    }
    this.length = this.delay + (this.period && this.period * (repeat < 0 ? Infinity : repeat + 1));
  }

  /**
   * A channel follows whichever of its tweens ran last, or of several at once, the later one.
   * @param {Pose} pose
   * @param {Map<string, number>} ages How long ago each channel's tween finished, or -1.
   * @param {number} played From 0 to 1.
   * @param {number} age
   */
  #claim(pose, ages, played, age) {
    const { property, shape, yoyo, from = 0, to = 0 } = this.data;
    if (!property || !shape) return;

    const eased = easingAt(shape, hold(yoyo ? 2 * Math.min(played, 1 - played) : played, 0, 1));
    CHANNELS[property].forEach((channel, i) => {
      if (age > (ages.get(channel) ?? Infinity)) return;
      const [a, b] = [from, to].map((value) => (Array.isArray(value) ? value[i] : value));
      pose[channel] = eased === 1 ? b : a + (b - a) * eased;
      ages.set(channel, age);
    });
  }

  /**
   * @param {Pose} pose
   * @param {Map<string, number>} ages
   * @param {number} time Since this was started, before its delay.
   * @param {number} earlier How long ago it finished, in an earlier play of a group round it.
   */
  #visit(pose, ages, time, earlier) {
    let into = time - this.delay;
    if (into < 0 && earlier === Infinity) return;

    const age = into < 0 ? earlier : time >= this.length ? time - this.length : -1;
    if (age >= 0) into = this.period;
    else if (into >= this.period) earlier = into -= Math.floor(into / this.period) * this.period;
    this.#claim(pose, ages, into / this.period, age);

    let offset = 0;
    for (const member of this.members) {
      const before = earlier < Infinity ? earlier + this.period - offset - member.length : Infinity;
      member.#visit(pose, ages, into + Math.max(age, 0) - offset, before);
      if (this.data.type === "sequence") offset += member.length;
      if (offset === Infinity) break;
    }
  }

  /**
   * Writes each channel that a tween has moved by then, and leaves the rest.
   * @param {number} ticks
   * @param {Pose} pose
   */
  sample(ticks, pose) {
    this.#visit(pose, new Map(), ticks, Infinity);
  }
}
