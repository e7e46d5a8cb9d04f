// Easings: curves that take a tween's progress, from 0 to 1, to how far its value has gone.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Shape } from "./anim-player.js" */

/** @type {(t: number) => number} */
function bounceOut(t) {
  const x = t * 2.75;
  if (x < 1) return x * x;
  if (x < 2) return (x - 1.5) ** 2 + 0.75;
  return x < 2.5 ? (x - 2.25) ** 2 + 0.9375 : (x - 2.625) ** 2 + 0.984375;
}

/** @type {Record<string, (t: number, pull: number) => number>} */
const EASE_IN = {
  quad: (t) => t * t,
  cubic: (t) => t * t * t,
  quart: (t) => t * t * t * t,
  quint: (t) => t * t * t * t * t,
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  expo: (t) => 2 ** (10 * t - 10),
  circ: (t) => 1 - Math.sqrt(1 - t * t),
  back: (t, pull) => t * t * ((pull + 1) * t - pull),
  bounce: (t) => 1 - bounceOut(1 - t),
  elastic: (t) => ((2 ** (10 * t) - 1) / 1023) * Math.cos(((1 - t) * 2 * Math.PI) / 0.3),
};

/** @type {(shape: Shape, t: number) => number} */
function namedAt({ kind, way }, t) {
  const [easeIn, pull] = [EASE_IN[kind], 1.70158];
  if (way === "in") return easeIn(t, pull);
  if (way === "out") return 1 - easeIn(1 - t, pull);
  return t < 0.5 ? easeIn(2 * t, pull * 1.525) / 2 : 1 - easeIn(2 - 2 * t, pull * 1.525) / 2;
}

/** @type {(a: number, b: number, u: number) => number} One coordinate, from its two handles. */
const bezier = (a, b, u) => (((1 + 3 * a - 3 * b) * u + 3 * b - 6 * a) * u + 3 * a) * u;

/** @type {(shape: Shape, t: number) => number} Newton's method, kept inside a bracket. */
function bezierAt({ x1 = 0, y1 = 0, x2 = 1, y2 = 1 }, t) {
  let [low, high, u] = [0, 1, t];
  for (let i = 0; i < 64; i++) {
    const miss = bezier(x1, x2, u) - t;
    const slope = (3 * (1 + 3 * x1 - 3 * x2) * u + 2 * (3 * x2 - 6 * x1)) * u + 3 * x1;
    if (Math.abs(miss) < 1e-14) break;
    if (miss < 0) low = u;
    else high = u;
    u = slope > 0 ? u - miss / slope : low;
    if (!(u > low && u < high)) u = (low + high) / 2;
  }
  return bezier(y1, y2, u);
}

/** @type {(shape: Shape, t: number) => number} */
function stepsAt({ count = 1, jump }, t) {
  const jumps = count + Number(jump === "both") - Number(jump === "none");
  // A progress such as 1/49 times 49 falls a hair short of the step that it lands on.
  const step = Math.floor(t * count + 1e-9) + Number(jump === "start" || jump === "both");
  return Math.min(step, jumps) / jumps;
}

/** @type {(ratio: number, x: number) => number} How far from 0 a spring is, let go from 1. */
function displacement(ratio, x) {
  const { cos, exp, sin } = Math;
  const root = Math.sqrt(Math.abs(1 - ratio * ratio));
  const [fast, slow] = [ratio + root, 1 / (ratio + root)];
  if (ratio < 1 - 1e-9) return exp(-ratio * x) * (cos(root * x) + (ratio / root) * sin(root * x));
  if (ratio <= 1 + 1e-9) return exp(-x) * (1 + x);
  return (fast * exp(-slow * x) - slow * exp(-fast * x)) / (fast - slow);
}

/** @type {(shape: Shape, t: number) => number} */
export function easingAt(shape, t) {
  const { kind, ratio = 1, settle = 0 } = shape;
  if (kind === "steps") return stepsAt(shape, t);
  if (kind === "linear" || t === 0 || t === 1) return t;
  if (kind === "bezier") return bezierAt(shape, t);
  if (kind === "spring") return 1 - displacement(ratio, t * settle);
  return namedAt(shape, t);
}
