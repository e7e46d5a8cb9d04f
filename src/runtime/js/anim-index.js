// An export's animations and skins, by name. Each is made ready when it is first asked for.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { AnimData, AnimationData, FacingData } from "./anim-player.js" */
/** @import { Part, Region, SkinData } from "./anim-player.js" */
import { Clip, SECOND } from "./anim-clip.js";
import { Tween } from "./anim-tween.js";

export const NO_FACING = Object.freeze({ name: "", degrees: 0, x: 0, y: 0 });

/** An index remembers this many sets of skins, so that dressing at random can't fill the memory. */
const MOST_OUTFITS = 256;

/** An animation in one facing, made ready to play. */
export class Info {
  /** @type {Info[]} The animation as it is in each other facing. */
  facings = [];
  /** @type {WeakMap<Skin[], Part[][]>} What each cel draws in an outfit, once it has been shown. */
  parts = new WeakMap();

  /** @param {AnimationData} data @param {Region[]} regions @param {Clip} clip */
  constructor(data, regions, clip) {
    this.data = data;
    this.regions = regions;
    this.clip = clip;
    this.facing = data.facing ?? NO_FACING;
    this.tweens = new Tween({ type: "parallel", tweens: data.tweens });
    this.hasTweens = data.tweens.length > 0;
    this.mayTweenParameter = this.hasTweens && clip.isParameterized;
    this.events = data.events;
    this.priority = data.priority ?? Number(data.mode === "oneshot");
    this.cancels = data.cancels ?? [];
    this.attachments = data.attachments ?? [];
    this.choices = (data.choices ?? []).map(({ animation }) => animation);
    this.weights = Float64Array.from(data.choices ?? [], ({ weight }) => weight);

    const { loopCount, loopFirst = 0, loopLast = 0, last } = data;
    /** Whether it is an endless loop that has cels to play once it is released. */
    this.hasOutro = loopCount === -1 && last > loopLast && last > loopFirst;
  }
}

/** A skin, made ready to wear. */
export class Skin {
  /** @type {Map<string, Region[]>} What it draws for each sprite, on that sprite's canvases. */
  swaps = new Map();

  /** @param {SkinData} data @param {Map<string, Region[]>} sprites */
  constructor({ name, layer, swaps }, sprites) {
    this.name = name;
    this.layer = layer;
    for (const swap of swaps) {
      const hosts = sprites.get(swap.sprite) ?? [];
      const regions = (sprites.get(swap.with) ?? []).slice(0, hosts.length);
      this.swaps.set(
        swap.sprite,
        regions.map((region, i) => center(region, hosts[i])),
      );
    }
  }
}

/** @type {(region: Region, host: Region) => Region} */
function center(region, { canvasWidth, canvasHeight }) {
  const offsetX = region.offsetX + Math.floor((canvasWidth - region.canvasWidth) / 2);
  const offsetY = region.offsetY + Math.floor((canvasHeight - region.canvasHeight) / 2);
  return { ...region, offsetX, offsetY, canvasWidth, canvasHeight };
}

/**
 * The whole animation as a facing shows it.
 * @param {FacingData} facing
 * @param {AnimationData[]} views The animation and its earlier facings, which numbers stand for.
 * @returns {AnimationData}
 */
function expandFacing(facing, views) {
  const { frames, shadowFrames, pivots, boxes, points, tweens } = facing;
  return {
    ...views[0],
    ...facing,
    cels: views[0].cels.map(({ duration }, i) => ({
      frame: frames[i],
      duration,
      shadowFrame: shadowFrames?.[i] ?? undefined,
    })),
    pivots: typeof pivots === "number" ? views[pivots].pivots : pivots,
    boxes: boxes.map((box, i) => (typeof box === "number" ? views[box].boxes[i] : box)),
    points: points.map((point, i) => (typeof point === "number" ? views[point].points[i] : point)),
    tweens: typeof tweens === "number" ? views[tweens].tweens : tweens,
  };
}

/**
 * Looks in the character first.
 * @template T
 * @param {Map<string, T>} named @param {string} kind @param {string} name
 * @param {string} [character]
 */
function lookUp(named, kind, name, character) {
  const found = (character && named.get(`${character}/${name}`)) || named.get(name);
  if (!found) throw new RangeError(`There is no ${kind} called ${JSON.stringify(name)}`);
  return found;
}

/** @type {WeakMap<AnimData, Index>} */
const indexes = new WeakMap();

export class Index {
  #sprites;
  #animations;
  #skins;
  /** @type {Map<AnimationData, Info>} */
  #readyAnimations = new Map();
  /** @type {Map<SkinData, Skin>} */
  #readySkins = new Map();
  /** @type {Map<string, Skin[]>} */
  #outfits = new Map();

  /** @param {AnimData} data */
  constructor(data) {
    /** So many ticks last so many flicks. */
    this.ticks = data.tickRate.numerator;
    this.flicks = SECOND * data.tickRate.denominator;
    this.#sprites = new Map(data.sprites.map((sprite) => [sprite.name, sprite.frames]));
    this.#animations = new Map(data.animations.map((animation) => [animation.name, animation]));
    this.#skins = new Map((data.skins ?? []).map((skin) => [skin.name, skin]));
  }

  /** Players of the same data share one. @param {AnimData} data */
  static of(data) {
    const index = indexes.get(data) ?? new Index(data);
    indexes.set(data, index);
    return index;
  }

  /** A character's first animation, or else the first of all. @param {string} [character] */
  findFirst(character) {
    const all = [...this.#animations.values()];
    const first = all.find((data) => character && data.character === character) ?? all[0];
    return this.findAnimation(first?.name);
  }

  /** This data's animation of the same name as another's, or null. @param {Info | null} info */
  findAgain(info) {
    return info && this.#animations.has(info.data.name) ? this.findAnimation(info.data.name) : null;
  }

  /** Likewise for a skin. @param {Skin} skin */
  findSkinAgain({ name }) {
    return this.#skins.has(name) ? this.findSkin(name) : null;
  }

  /** The name that the data has for a direction, or an empty one. @param {number} degrees */
  nameFacing(degrees) {
    const views = [...this.#animations.values()].flatMap((data) => [data, ...(data.facings ?? [])]);
    return views.find(({ facing }) => facing?.degrees === degrees)?.facing?.name ?? "";
  }

  /** @param {string} name @param {string} [character] */
  findAnimation(name, character) {
    const data = lookUp(this.#animations, "animation", name, character);
    const info = this.#readyAnimations.get(data) ?? this.#compile(data);
    this.#readyAnimations.set(data, info);
    return info;
  }

  /** @param {string} name @param {string} [character] */
  findSkin(name, character) {
    const data = lookUp(this.#skins, "skin", name, character);
    const skin = this.#readySkins.get(data) ?? new Skin(data, this.#sprites);
    this.#readySkins.set(data, skin);
    return skin;
  }

  /**
   * The skins from the lowest layer, as a list that all who wear them share.
   * @param {Skin[]} skins
   */
  findOutfit(skins) {
    const sorted = [...skins].sort((a, b) => a.layer - b.layer);
    const key = JSON.stringify(sorted.map(({ name }) => name));
    const outfit = this.#outfits.get(key) ?? sorted;
    if (this.#outfits.size >= MOST_OUTFITS) this.#outfits.clear();
    this.#outfits.set(key, outfit);
    return outfit;
  }

  /** @param {AnimationData} data */
  #compile(data) {
    const [clip, views] = [Clip.compile(data), [data]];
    for (const facing of data.facings ?? []) views.push(expandFacing(facing, views));

    const infos = views.map((view) => new Info(view, this.#sprites.get(view.sprite) ?? [], clip));
    infos[0].facings = infos.slice(1);
    return infos[0];
  }
}
