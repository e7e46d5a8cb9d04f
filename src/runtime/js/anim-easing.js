// Easings: curves that take a tween's progress, from 0 to 1, to how far its value has gone.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Shape } from "./anim-player.js" */

export class Easing {
  /** Set it to a progress, and apply() eases it. */
  value = 0;

  /** @param {Shape} shape */
  constructor(shape) {
    const { kind, way, x1 = 0, y1 = 0, x2 = 1, y2 = 1 } = shape;
    const { count = 1, jump, ratio = 1, settle = 0 } = shape;
    this.kind = kind;
    this.way = way;
    this.x1 = x1;
    this.y1 = y1;
    this.x2 = x2;
    this.y2 = y2;
    this.count = count;
    this.jumps = count + Number(jump === "both") - Number(jump === "none");
    this.firstStep = Number(jump === "start" || jump === "both");
    this.ratio = ratio;
    this.settle = settle;
  }

  apply() {
    if (this.kind === "steps") this.#applySteps();
    else if (this.kind === "linear" || this.value === 0 || this.value === 1) return;
    else if (this.kind === "bezier") this.#applyBezier();
    else if (this.kind === "spring") this.#applySpring();
    else this.#applyNamed();
  }

  #applyNamed() {
    const halves = this.way === "inOut" ? 2 : 1;
    const isIn = halves === 2 ? this.value < 0.5 : this.way === "in";
    this.value = halves * (isIn ? this.value : 1 - this.value);
    this.#easeIn();
    this.value = isIn ? this.value / halves : 1 - this.value / halves;
  }

  #easeIn() {
    const { kind, value: t } = this;
    if (kind === "quad") this.value = t * t;
    else if (kind === "cubic") this.value = t * t * t;
    else if (kind === "quart") this.value = t * t * t * t;
    else if (kind === "quint") this.value = t * t * t * t * t;
    else if (kind === "sine") this.value = 1 - Math.cos((t * Math.PI) / 2);
    else if (kind === "expo") this.value = 2 ** (10 * t - 10);
    else if (kind === "circ") this.value = 1 - Math.sqrt(1 - t * t);
    else if (kind === "back") {
      const pull = this.way === "inOut" ? 1.70158 * 1.525 : 1.70158;
      this.value = t * t * ((pull + 1) * t - pull);
    } else if (kind === "elastic") {
      this.value = ((2 ** (10 * t) - 1) / 1023) * Math.cos(((1 - t) * 2 * Math.PI) / 0.3);
    } else this.#bounceIn();
  }

  #bounceIn() {
    const x = (1 - this.value) * 2.75;
    const top = x < 1 ? 0 : x < 2 ? 1.5 : x < 2.5 ? 2.25 : 2.625;
    const height = x < 1 ? 0 : x < 2 ? 0.75 : x < 2.5 ? 0.9375 : 0.984375;
    this.value = 1 - ((x - top) * (x - top) + height);
  }

  /** Newton's method, kept inside a bracket. */
  #applyBezier() {
    const { x1, y1, x2, y2, value: t } = this;
    let low = 0;
    let high = 1;
    let u = t;
    for (let i = 0; i < 64; i++) {
      const miss = (((1 + 3 * x1 - 3 * x2) * u + 3 * x2 - 6 * x1) * u + 3 * x1) * u - t;
      const slope = (3 * (1 + 3 * x1 - 3 * x2) * u + 2 * (3 * x2 - 6 * x1)) * u + 3 * x1;
      if (Math.abs(miss) < 1e-14) break;
      if (miss < 0) low = u;
      else high = u;
      u = slope > 0 ? u - miss / slope : low;
      if (!(u > low && u < high)) u = (low + high) / 2;
    }
    this.value = (((1 + 3 * y1 - 3 * y2) * u + 3 * y2 - 6 * y1) * u + 3 * y1) * u;
  }

  #applySteps() {
    // A progress such as 1/49 times 49 falls a hair short of the step that it lands on.
    const step = Math.floor(this.value * this.count + 1e-9) + this.firstStep;
    this.value = Math.min(step, this.jumps) / this.jumps;
  }

  #applySpring() {
    const { ratio } = this;
    const x = this.value * this.settle;
    const root = Math.sqrt(Math.abs(1 - ratio * ratio));
    if (ratio < 1 - 1e-9) {
      const swing = Math.cos(root * x) + (ratio / root) * Math.sin(root * x);
      this.value = 1 - Math.exp(-ratio * x) * swing;
    } else if (ratio <= 1 + 1e-9) {
      this.value = 1 - Math.exp(-x) * (1 + x);
    } else {
      const fast = ratio + root;
      const slow = 1 / fast;
      this.value = 1 - (fast * Math.exp(-slow * x) - slow * Math.exp(-fast * x)) / (fast - slow);
    }
  }
}
