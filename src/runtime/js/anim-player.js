// Plays AnimEditor's exported animations exactly as its preview does. It draws nothing itself.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/**
 * @typedef {{x: number, y: number}} Point In pixels from the top left of the untrimmed frame.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Box & {page: number, offsetX: number, offsetY: number, canvasWidth: number,
 *   canvasHeight: number}} Region A frame's place in the atlas. Its page is -1 if it is empty.
 * @typedef {{x: number, y: number, scaleX: number, scaleY: number, rotation: number,
 *   opacity: number, parameter: number}} Pose The rotation is in degrees, clockwise.
 */

/**
 * What the `json` format holds, or as much of it as playing needs.
 * @typedef {object} AnimData
 * @property {{numerator: number, denominator: number}} tickRate
 * @property {{image: string, width: number, height: number}[]} pages
 * @property {{name: string, frames: Region[]}[]} sprites
 * @property {AnimationData[]} animations
 */

/**
 * @typedef {{name: string, sprite: string, next: string | null, flipX: boolean, flipY: boolean,
 *   mode: string, pingpong: boolean, first: number, last: number,
 *   loopFirst?: number, loopLast?: number, loopCount?: number,
 *   parameterStart?: number, parameterCount?: number,
 *   cels: {frame: number, duration: number, shadowFrame?: number}[],
 *   events: {cel: number, name: string, text: string | null}[], pivots: Point[],
 *   boxes: {name: string, cels: (Box | null)[]}[], points: {name: string, cels: (Point | null)[]}[],
 *   tweens: TweenData[], snap: boolean}} AnimationData
 * @typedef {{type: string, ticks?: number, delay?: number, repeat?: number, tweens?: TweenData[],
 *   property?: string, from?: number | number[], to?: number | number[], yoyo?: boolean,
 *   shape?: Shape}} TweenData
 * @typedef {{kind: string, way?: string, x1?: number, y1?: number, x2?: number, y2?: number,
 *   count?: number, jump?: string, ratio?: number, settle?: number}} Shape An easing.
 */

// Time is in whole flicks, which divide every common frame rate, and are exact up to LAST_FLICK.
const SECOND = 705_600_000;
const LAST_FLICK = Number.MAX_SAFE_INTEGER;

/** @type {(value: number, min: number, max: number) => number} NaN gives the minimum. */
const hold = (value, min, max) => (value > min ? Math.min(value, max) : min);

/** @type {(seconds: number) => number} */
function toFlicks(seconds) {
  const flicks = hold(seconds * SECOND, 0, LAST_FLICK);
  const meant = 100 * Math.round(flicks / 100);
  // A 32-bit float such as 1/50 misses its flick, always on the same side, and so would drift. A
  // step at any common rate is a multiple of 100 flicks.
  const isFloat = seconds < 0.25 && Math.fround(seconds) === seconds;
  return isFloat && Math.abs(flicks - meant) <= flicks * 2 ** -23 ? meant : flicks;
}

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

// Easings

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

/** @type {(a: number, b: number, u: number) => number} One coordinate, from its two handles. */
const bezier = (a, b, u) => (((1 + 3 * a - 3 * b) * u + 3 * b - 6 * a) * u + 3 * a) * u;

/** @type {(shape: Shape, t: number) => number} Newton's method, kept inside a bracket. */
function easeBezier({ x1 = 0, y1 = 0, x2 = 1, y2 = 1 }, t) {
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
function easeSteps({ count = 1, jump }, t) {
  const jumps = count + Number(jump === "both") - Number(jump === "none");
  // A progress such as 1/49 times 49 falls a hair short of the step that it lands on.
  const step = Math.floor(t * count + 1e-9) + Number(jump === "start" || jump === "both");
  return Math.min(step, jumps) / jumps;
}

/** @type {(shape: Shape, t: number) => number} */
function easeSpring({ ratio = 1, settle = 0 }, t) {
  const { cos, exp, sin } = Math;
  const [x, root] = [t * settle, Math.sqrt(Math.abs(1 - ratio * ratio))];
  const [fast, slow] = [ratio + root, 1 / (ratio + root)];
  if (ratio < 1 - 1e-9)
    return 1 - exp(-ratio * x) * (cos(root * x) + (ratio / root) * sin(root * x));
  if (ratio <= 1 + 1e-9) return 1 - exp(-x) * (1 + x);
  return 1 - (fast * exp(-slow * x) - slow * exp(-fast * x)) / (fast - slow);
}

/** @type {(shape: Shape, t: number) => number} */
function ease(shape, t) {
  if (shape.kind === "steps") return easeSteps(shape, t);
  if (shape.kind === "linear" || t === 0 || t === 1) return t;
  if (shape.kind === "bezier") return easeBezier(shape, t);
  if (shape.kind === "spring") return easeSpring(shape, t);

  const [easeIn, pull] = [EASE_IN[shape.kind], 1.70158];
  if (shape.way === "in") return easeIn(t, pull);
  if (shape.way === "out") return 1 - easeIn(1 - t, pull);
  return t < 0.5 ? easeIn(2 * t, pull * 1.525) / 2 : 1 - easeIn(2 - 2 * t, pull * 1.525) / 2;
}

// Tweens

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
class Tween {
  /** @param {TweenData} data */
  constructor(data) {
    const { ticks = 0, delay = 0, repeat = 0 } = data;
    this.data = data;
    this.delay = Math.max(delay, 0);
    this.period = data.property ? Math.max(ticks, 1) * (data.yoyo ? 2 : 1) : Math.max(ticks, 0);
    this.movesParameter = data.property === "parameter";
    /** @type {{tween: Tween, offset: number}[]} */
    this.members = [];
    for (const member of data.tweens ?? []) {
      const [tween, offset] = [new Tween(member), data.type === "sequence" ? this.period : 0];
      if (offset === Infinity) break;
      this.members.push({ tween, offset });
      this.period = Math.max(this.period, offset + tween.length);
      this.movesParameter ||= tween.movesParameter;
    }
    this.length = this.delay + (this.period && this.period * (repeat < 0 ? Infinity : repeat + 1));
  }

  /**
   * Moves the pose. Each of its numbers follows whichever of its tweens ran last.
   * @param {Pose} pose
   * @param {number} time Since this was started, before its delay.
   * @param {number} earlier How long ago it finished, in an earlier play of a group round it.
   * @param {Map<string, number>} ages How long ago each number's tween finished, or -1.
   */
  apply(pose, time, earlier = Infinity, ages = new Map()) {
    let into = time - this.delay;
    if (into < 0 && earlier === Infinity) return;

    const age = into < 0 ? earlier : time >= this.length ? time - this.length : -1;
    if (age >= 0) into = this.period;
    else if (into >= this.period) earlier = into -= Math.floor(into / this.period) * this.period;

    for (const { tween, offset } of this.members) {
      const since = earlier < Infinity ? earlier + this.period - offset - tween.length : Infinity;
      tween.apply(pose, into + Math.max(age, 0) - offset, since, ages);
    }

    const { property, shape, yoyo, from = 0, to = 0 } = this.data;
    if (!property || !shape) return;
    const part = into / this.period;
    const eased = ease(shape, hold(yoyo ? 2 * Math.min(part, 1 - part) : part, 0, 1));
    CHANNELS[property].forEach((channel, i) => {
      if (age > (ages.get(channel) ?? Infinity)) return;
      const [a, b] = [from, to].map((value) => (Array.isArray(value) ? value[i] : value));
      pose[channel] = eased === 1 ? b : a + (b - a) * eased;
      ages.set(channel, age);
    });
  }
}

// Cels

/** Identical passes in a row. Each walks back over `back` cels, and then plays first to last. */
class Run {
  /**
   * @param {AnimationData} data
   * @param {Run | undefined} before
   * @param {number} repeats
   * @param {number} first
   * @param {number} last
   */
  constructor(data, before, repeats, first, last) {
    /** @type {number} */
    this.start = before?.end ?? 0;
    /** @type {number} */
    this.pass = before ? before.pass + before.repeats : 1;
    /** @type {number} */
    this.back = before && data.pingpong ? Math.max(before.last - first - 1, 0) : 0;
    /** @type {number} */
    this.repeats = repeats;
    /** @type {number} */
    this.last = Math.max(first, last);
    this.period = 0;
    this.steps = Array.from({ length: this.back + this.last - first + 1 }, (_, i) => {
      const [cel, start] = [first + Math.abs(i - this.back), this.period];
      this.period += data.cels[cel].duration;
      return { cel, start };
    });
    this.end = this.start + this.period * repeats;
  }
}

/** One turn of an animation. */
class Clip {
  /**
   * @param {AnimationData} data
   * @param {number} passes In all, or Infinity.
   * @param {number} last The cel that the last pass runs on to.
   */
  constructor(data, passes, last) {
    const { first, loopFirst = 0, loopLast = 0 } = data;
    /** @type {Run[]} */
    const runs = [];
    /** @type {(repeats: number, first: number, last: number) => void} */
    const add = (repeats, first, last) => {
      if (repeats > 0) runs.push(new Run(data, runs.at(-1), repeats, first, last));
    };

    add(1, first, passes > 1 ? loopLast : last);
    add(Number(passes > 2), loopFirst, loopLast); // Its way back can differ from the later ones'.
    add(passes - 3, loopFirst, loopLast);
    add(Number(passes > 1 && passes < Infinity), loopFirst, last);
    add(Number(data.mode === "oneshot" && data.pingpong && last > first), first, first);

    this.data = data;
    this.passes = passes;
    this.runs = runs;
    this.duration = data.mode === "parameterized" ? Infinity : runs[runs.length - 1].end;
  }

  /** @param {number} time Inside the clip. */
  find(time) {
    const run = this.runs[search(this.runs, time)];
    const into = (time - run.start) % run.period;
    const index = search(run.steps, into);
    const { cel, start } = run.steps[index];
    const pass = run.pass + (time - into - run.start) / run.period;
    return { cel, start: time - into + start, pass, goingBack: index < run.back };
  }

  /** @param {number} time */
  release(time) {
    const { mode, last } = this.data;
    if (time >= this.duration || mode === "oneshot") return this;
    if (mode === "parameterized") {
      return Object.assign(new Clip(this.data, 1, last), { duration: time });
    }

    const { cel, pass, goingBack } = this.find(time);
    if (pass === this.passes) return this;
    return new Clip(this.data, pass, goingBack ? last : Math.max(last, cel));
  }
}

/** An animation, made ready to play. */
class Animation {
  /** @param {AnimationData} data @param {Region[]} frames */
  constructor(data, frames) {
    const { loopCount = 1 } = data;
    this.data = data;
    this.frames = frames;
    this.clip = new Clip(data, loopCount < 0 ? Infinity : loopCount, data.last);
    this.tweens = new Tween({ type: "parallel", tweens: data.tweens });
  }
}

/** @type {WeakMap<AnimData, Map<string, Animation>>} Players of the same data share these. */
const prepared = new WeakMap();

/** @type {(data: AnimData, name: string) => Animation} */
function findAnimation(data, name) {
  if (!prepared.has(data)) {
    const frames = new Map(data.sprites.map((sprite) => [sprite.name, sprite.frames]));
    const all = data.animations.map((each) => new Animation(each, frames.get(each.sprite) ?? []));
    prepared.set(data, new Map(all.map((animation) => [animation.data.name, animation])));
  }
  const animation = prepared.get(data)?.get(name);
  if (!animation) throw new RangeError(`There is no animation called ${JSON.stringify(name)}`);
  return animation;
}

/** A turn of an animation and all that follow it: a lead-in, and at most one cycle. */
class Chain {
  /** @param {AnimData} data @param {Animation} animation @param {Clip} clip @param {number} start */
  constructor(data, animation, clip, start) {
    /** @type {Map<string | null, number>} */
    const starts = new Map();
    let { next } = animation.data;

    this.turns = [{ animation, clip, start }];
    this.end = start + clip.duration;
    while (next !== null && !starts.has(next) && this.end <= LAST_FLICK) {
      animation = findAnimation(data, next);
      starts.set(next, this.end);
      this.turns.push({ animation, clip: animation.clip, start: this.end });
      this.end += animation.clip.duration;
      next = animation.data.next;
    }
    this.cycleStart = starts.get(next);
    this.hasEvents = this.turns.some((turn) => turn.animation.data.events.length > 0);
  }

  /** @param {number} time */
  find(time) {
    const { cycleStart, end } = this;
    const isAgain = cycleStart !== undefined && time >= end;
    const early = isAgain ? cycleStart + ((time - cycleStart) % (end - cycleStart)) : time;
    const { animation, clip, start } = this.turns[search(this.turns, early)];
    return { animation, clip, start: start + (time - early) };
  }
}

/** @type {(tracks: {name: string, cels: any[]}[], cel: number) => Map<string, any>} */
const marksOn = (tracks, cel) =>
  new Map(tracks.flatMap(({ name, cels }) => (cels[cel] ? [[name, cels[cel]]] : [])));

/** Plays one sprite's animations. Times are in seconds. */
export class AnimPlayer {
  /**
   * Called inside advance() for each event, in order, with the player at the start of its cel.
   * Calling play() or seek() from it ends that advance.
   * @type {((name: string, text: string) => void) | null}
   */
  onEvent = null;

  #data;
  #chain;
  #now;
  #time = 0;
  #carry = 0;
  #parameter = 0;
  #releasedAt = 0;
  #jumps = 0;
  #played;
  /** @type {{animation: Animation, cel: number, start: number} | null} Its events have fired. */
  #reported = null;

  /**
   * @param {AnimData} data
   * @param {string} [name] The animation to play; by default, the first.
   */
  constructor(data, name = data.animations[0]?.name) {
    this.#data = data;
    this.#played = findAnimation(data, name);
    this.#chain = new Chain(data, this.#played, this.#played.clip, 0);
    this.#now = this.#look();
  }

  /**
   * Starts an animation from its beginning. Its first events fire in the next advance().
   * @param {string} name
   */
  play(name) {
    this.#played = findAnimation(this.#data, name);
    this.#forgetReleases();
    this.seek(0);
    this.#reported = null;
  }

  /**
   * Moves on, and fires each event on the way once, however long the step is.
   * @param {number} seconds
   */
  advance(seconds) {
    const exact = toFlicks(seconds) + this.#carry;
    const step = Math.round(exact);
    const target = Math.min(this.#time + step, LAST_FLICK);
    const jumps = ++this.#jumps;

    this.#carry = exact - step;
    while (this.onEvent && this.#chain.hasEvents) {
      const { animation, cel, start, next, finished } = this.#now;
      const old = this.#reported;
      if (finished) break;
      if (animation === old?.animation && cel === old.cel && start === old.start) {
        if (next > target) break;
        this.#moveTo(next);
        continue;
      }
      this.#reported = this.#now;
      for (const event of animation.data.events) {
        if (event.cel === cel) this.onEvent?.(event.name, event.text ?? "");
        if (jumps !== this.#jumps) return;
      }
    }
    this.#moveTo(target);
    this.#reported = this.#now;
  }

  /**
   * Goes to a time since play(), and fires nothing. Going before the last release undoes them all.
   * @param {number} seconds
   */
  seek(seconds) {
    const time = Math.round(toFlicks(seconds));
    if (time < this.#releasedAt) this.#forgetReleases();
    this.#jumps++;
    this.#carry = 0;
    this.#moveTo(time);
    this.#reported = this.#now;
  }

  /** Makes the pass in progress the last, so that the outro and then the next animation play. */
  release() {
    const { animation, clip, start } = this.#chain.find(this.#time);
    this.#chain = new Chain(this.#data, animation, clip.release(this.#time - start), start);
    this.#releasedAt = this.#time;
    this.#moveTo(this.#time);
  }

  /**
   * Picks the cel of parameterized animations.
   * @param {number} parameter From 0 to 1.
   */
  setParameter(parameter) {
    this.#parameter = parameter;
    this.#moveTo(this.#time);
  }

  /** The name of the animation on screen, which may have followed the one that was played. */
  get animation() {
    return this.#now.animation.data.name;
  }

  /** The time since play(). */
  get time() {
    return this.#time / SECOND;
  }

  get cel() {
    return this.#now.cel;
  }

  /** The sprite's frame. */
  get frame() {
    return this.#now.animation.data.cels[this.cel].frame;
  }

  /** Whether it has ended, with nothing to follow. The last cel stays up. */
  get finished() {
    return this.#now.finished;
  }

  /** Whether to draw the frame flipped within its canvas. All else is flipped already. */
  get flipX() {
    return this.#now.animation.data.flipX;
  }

  get flipY() {
    return this.#now.animation.data.flipY;
  }

  /** @returns {Region} */
  get region() {
    return this.#now.animation.frames[this.frame];
  }

  /** @returns {Region | null} What to draw under the frame, as a dark silhouette. */
  get shadowRegion() {
    const { shadowFrame } = this.#now.animation.data.cels[this.cel];
    return shadowFrame === undefined ? null : this.#now.animation.frames[shadowFrame];
  }

  /** @returns {Point} */
  get pivot() {
    return this.#now.animation.data.pivots[this.cel];
  }

  /** @returns {Pose} What the tweens do: scale and then rotate about the pivot, and then move. */
  get pose() {
    const { animation, into } = this.#now;
    const pose = this.#tween(animation, Math.max(this.#ticksIn(into), this.#tickAt(into)));
    /** @type {(value: number) => number} */
    const snap = (value) => (value < 0 ? 0 - Math.round(-value) : Math.round(value));

    if (animation.data.snap) [pose.x, pose.y] = [snap(pose.x), snap(pose.y)];
    return { ...pose, opacity: hold(pose.opacity, 0, 1), parameter: this.#now.parameter };
  }

  /** @param {string} name @returns {Box | null} Null while it is off. */
  box(name) {
    return this.#now.animation.data.boxes.find((box) => box.name === name)?.cels[this.cel] ?? null;
  }

  /** @param {string} name @returns {Point | null} Null while it is off. */
  point(name) {
    const { points } = this.#now.animation.data;
    return points.find((point) => point.name === name)?.cels[this.cel] ?? null;
  }

  /** @returns {Map<string, Box>} Those that are on. */
  boxes() {
    return marksOn(this.#now.animation.data.boxes, this.cel);
  }

  /** @returns {Map<string, Point>} Those that are on. */
  points() {
    return marksOn(this.#now.animation.data.points, this.cel);
  }

  #forgetReleases() {
    this.#chain = new Chain(this.#data, this.#played, this.#played.clip, 0);
    this.#releasedAt = 0;
  }

  /** @param {number} time */
  #moveTo(time) {
    this.#time = time;
    this.#now = this.#look();
  }

  /** @param {number} time */
  #ticksIn(time) {
    const { numerator, denominator } = this.#data.tickRate;
    return (time * numerator) / (SECOND * denominator);
  }

  /** @param {number} time A tick's start is rounded down, so it can lie just before its time. */
  #tickAt(time) {
    return Math.ceil(this.#ticksIn(time + 1)) - 1;
  }

  /** @param {Animation} animation @param {number} ticks */
  #tween({ tweens }, ticks) {
    const parameter = this.#parameter;
    const pose = { x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, opacity: 1, parameter };
    tweens.apply(pose, ticks);
    return pose;
  }

  /** What is on screen: its `start`, the `next` time that may differ, and the time `into` its turn. */
  #look() {
    const { animation, clip, start: turn } = this.#chain.find(this.#time);
    const { data, tweens } = animation;
    const into = Math.min(this.#time - turn, clip.duration);
    const finished = into === clip.duration;
    let parameter = this.#parameter;

    if (data.mode !== "parameterized") {
      const { cel, start } = clip.find(finished ? into - 1 : into);
      const next = turn + start + data.cels[cel].duration;
      return { animation, cel, start: turn + start, next, into, finished, parameter };
    }

    let next = turn + clip.duration;
    if (tweens.movesParameter) {
      const { numerator, denominator } = this.#data.tickRate;
      const tick = this.#tickAt(into);
      const nextTick = turn + Math.floor((SECOND * (tick + 1) * denominator) / numerator);
      if (tick < tweens.length) next = hold(nextTick, this.#time + 1, next);
      parameter = this.#tween(animation, tick).parameter;
    }
    const { first, last, parameterStart = 0, parameterCount = 0 } = data;
    const picked = parameterStart + Math.trunc(hold(parameter, 0, 1) * parameterCount);
    const cel = hold(picked, first, Math.max(first, last));
    return { animation, cel, start: turn, next, into, finished, parameter };
  }
}
