// A PixiJS 8 container that plays AnimEditor's animations exactly as its preview does.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { TextureSource, TextureSourceOptions } from "pixi.js" */
/** @import { Point, Pose } from "./anim-player.js" */
import { Assets, Container, ImageSource, Rectangle, Sprite, Texture } from "pixi.js";
import { Ticker, UPDATE_PRIORITY } from "pixi.js";
import { Art, isDebugRun } from "./anim-art.js";
import { DRIVER, Driver, SHADOW_OPACITY, WHITE } from "./anim-sprite.js";
import { findPivot, listCorners, packTint, withCalls } from "./anim-sprite.js";

/**
 * @typedef {import("./anim-art.js").AnimAsset} AnimAsset What a NAME.anim.js exports.
 * @typedef {import("./anim-player.js").Region} Region
 * @typedef {import("./anim-player.js").Part} Part
 */

/** @extends {Art<ImageBitmap>} */
class PixiArt extends Art {
  /** @type {Map<string, TextureSource>} By URL. */
  #pages = new Map();
  /** @type {WeakSet<TextureSource>} Those that a reload made, which nothing else can be using. */
  #own = new WeakSet();
  /** @type {Map<Region, Texture>} */
  #textures = new Map();
  /** @type {TextureSourceOptions} */
  #options = {};

  /** @param {TextureSourceOptions} [options] */
  async load(options) {
    /** @type {TextureSourceOptions} */
    const data = { scaleMode: "nearest", resolution: 1, ...options };
    const missing = this.asset.urls.filter((url) => this.#pages.get(url)?.destroyed ?? true);
    const pages = await Promise.all(missing.map((src) => Assets.load({ src, data })));
    if (missing.length === 0) return;

    missing.forEach((url, i) => this.#pages.set(url, pages[i].source));
    this.#textures.clear();
    this.#options = data;
  }

  get isLoaded() {
    return this.#pages.size > 0;
  }

  /** Nothing if the region is empty, or on a page that the export lacks. @param {Region} region */
  findTexture(region) {
    return this.#textures.get(region) ?? this.#cutTexture(region);
  }

  /** @param {Region} region */
  #cutTexture(region) {
    const source = region.page < 0 ? undefined : this.#pages.get(this.asset.urls[region.page]);
    if (!source) return undefined;
    const frame = new Rectangle(region.x, region.y, region.width, region.height);
    this.#textures.set(region, new Texture({ source, frame }));
    return this.#textures.get(region);
  }

  /** @param {Blob} file */
  decode(file) {
    const isPremultiplied = this.#options.alphaMode === "premultiplied-alpha";
    return createImageBitmap(file, isPremultiplied ? { premultiplyAlpha: "none" } : {});
  }

  /** @param {Map<string, ImageBitmap | null>} files */
  replace(files) {
    for (const texture of this.#textures.values()) texture.destroy();
    this.#textures.clear();
    for (const [url, resource] of files) {
      this.#free(url);
      if (!resource) continue;
      const source = new ImageSource({ ...this.#options, resource, label: url });
      this.#pages.set(url, source);
      this.#own.add(source);
    }
  }

  /** A page from Assets only leaves the GPU, as a spritesheet may share it. @param {string} url */
  #free(url) {
    const source = this.#pages.get(url);
    this.#pages.delete(url);
    source?.unload();
    if (source && this.#own.has(source)) source.resource.close();
  }
}

/** @type {WeakMap<AnimAsset, PixiArt>} */
const arts = new WeakMap();

/**
 * Loads the atlas. Await it before making sprites.
 * @param {AnimAsset} asset
 * @param {TextureSourceOptions} [options] By default, pixels stay crisp.
 */
export async function loadAnimations(asset, options) {
  const art = arts.get(asset) ?? new PixiArt(asset, AnimSprite.liveReload);
  arts.set(asset, art);
  await art.load(options);
}

/** Advances all the sprites of a ticker, which is slow to add and remove listeners in a crowd. */
class Clock {
  /** @type {Set<AnimSprite>} */
  #sprites = new Set();
  /** @type {Set<AnimSprite>} Those that have started an animation since the last tick ended. */
  starting = new Set();
  #ticker;

  /** @type {WeakMap<Ticker, Clock>} */
  static #all = new WeakMap();

  /** @param {Ticker} ticker */
  constructor(ticker) {
    this.#ticker = ticker;
  }

  /** @param {Ticker} ticker */
  static of(ticker) {
    const clock = Clock.#all.get(ticker) ?? new Clock(ticker);
    Clock.#all.set(ticker, clock);
    return clock;
  }

  /** @param {AnimSprite} sprite */
  add(sprite) {
    // The game's listeners come between these two, so that they all see the cel that is drawn.
    if (this.#sprites.size === 0) {
      this.#ticker.add(this.#tick, this, UPDATE_PRIORITY.HIGH);
      this.#ticker.add(this.#endTick, this, UPDATE_PRIORITY.LOW + 1);
    }
    this.#sprites.add(sprite);
    this.starting.add(sprite);
  }

  /** @param {AnimSprite} sprite */
  remove(sprite) {
    this.starting.delete(sprite);
    // A ticker that has been destroyed counts no listeners, and can't remove any.
    if (this.#sprites.delete(sprite) && this.#sprites.size === 0 && this.#ticker.count > 0) {
      this.#ticker.remove(this.#tick, this).remove(this.#endTick, this);
    }
  }

  /** @param {Ticker} ticker */
  #tick({ deltaMS }) {
    for (const sprite of this.#sprites) {
      const { timeScale, player, [DRIVER]: driver } = sprite;
      const seconds = driver.isStarting ? 0 : (deltaMS / 1000) * timeScale;
      driver.isStarting = false;
      if (!(timeScale > 0)) continue;
      player.advance(seconds);
      driver.endAdvance();
    }
  }

  /** A play() that came during or after #tick() still has its first cel's events to fire. */
  #endTick() {
    if (this.starting.size === 0) return;
    const sprites = [...this.starting];
    this.starting.clear();
    for (const sprite of sprites) {
      if (sprite[DRIVER].isStarting && sprite.timeScale > 0) sprite.advance(0);
    }
  }
}

/** The sprites inside an AnimSprite. */
class View {
  posed = new Container();
  /** @type {Sprite[]} One for each part, and as many as it has ever drawn at once. */
  #sprites = [];
  #tint = WHITE;
  #art;

  /** @param {PixiArt} art */
  constructor(art) {
    this.#art = art;
  }

  /** @param {Pose} pose */
  showPose(pose) {
    this.posed.position.set(pose.x, pose.y);
    this.posed.scale.set(pose.scaleX, pose.scaleY);
    this.posed.angle = pose.rotation;
    this.posed.alpha = pose.opacity;

    // PixiJS parses a tint each time that it is set.
    const tint = packTint(pose);
    if (tint !== this.#tint) this.posed.tint = this.#tint = tint;
  }

  /** @param {readonly Part[]} parts @param {boolean} isAlike */
  showParts(parts, isAlike) {
    for (let i = 0; i < parts.length; i++) {
      const sprite = (this.#sprites[i] ??= this.posed.addChild(new Sprite()));
      if (!isAlike) View.#stand(sprite, parts[i], findPivot(parts));
      this.#showRegion(sprite, parts[i]);
    }
    for (let i = parts.length; !isAlike && i < this.#sprites.length; i++) {
      View.#hide(this.#sprites[i]);
    }
  }

  /** It lets go of its texture, which a reload may destroy. @param {Sprite} sprite */
  static #hide(sprite) {
    sprite.visible = false;
    sprite.texture = Texture.EMPTY;
  }

  /** @param {Sprite} sprite @param {Part} part @param {Point} pivot */
  static #stand(sprite, part, pivot) {
    const { shadow, flipX, flipY } = part;
    sprite.tint = shadow ? 0 : packTint(part);
    sprite.alpha = shadow ? SHADOW_OPACITY : part.opacity;
    sprite.scale.set(flipX ? -part.scaleX : part.scaleX, flipY ? -part.scaleY : part.scaleY);
    sprite.angle = part.angle;
    sprite.position.set(part.x - pivot.x, part.y - pivot.y);
  }

  /** @param {Sprite} sprite @param {Part} part */
  #showRegion(sprite, { region, flipX, flipY, pivotX, pivotY }) {
    const texture = this.#art.findTexture(region);
    if (!texture) return View.#hide(sprite);

    sprite.visible = true;
    sprite.texture = texture;
    sprite.pivot.set(
      (flipX ? region.canvasWidth - pivotX : pivotX) - region.offsetX,
      (flipY ? region.canvasHeight - pivotY : pivotY) - region.offsetY,
    );
  }
}

/**
 * Its position is that of the pivot. Tweens move only what is inside it, so its own position,
 * scale, angle and alpha are the game's. It emits `animevent` (name, text) and `animfinished` (name).
 */
export class AnimSprite extends withCalls(Container) {
  /** Whether sprites take each newer export as it is saved. Set it before loadAnimations(). */
  static liveReload = isDebugRun();

  /** How fast it plays; 0 pauses it. */
  timeScale = 1;
  /** @type {Driver} */
  [DRIVER];
  /** @type {import("./anim-player.js").AnimPlayer} For reading what is on screen, and its seed. */
  player;

  #posed;
  #clock;

  /**
   * @param {AnimAsset} asset
   * @param {string} [name] The animation to play; by default, the first.
   * @param {Ticker | null} [ticker] What advances it, until it is destroyed.
   */
  constructor(asset, name, ticker = Ticker.shared) {
    const art = arts.get(asset);
    if (!art?.isLoaded) throw new Error("The atlas isn't loaded: await loadAnimations() first");
    const [driver, view] = [new Driver(art, name), new View(art)];

    super();
    this[DRIVER] = driver;
    this.player = driver.player;
    this.#posed = this.addChild(view.posed);
    this.#posed.onRender = () => (driver.isStarting = false);
    this.#clock = ticker && Clock.of(ticker);
    this.#clock?.add(this);
    driver.onStart = () => this.#clock?.starting.add(this);
    driver.attach(this, view);
  }

  /**
   * Where a point is, in the same coordinates as `x` and `y`, or null while it is off.
   * @param {string} name
   */
  point(name) {
    const point = this.player.point(name);
    return point && this.#place(point);
  }

  /**
   * The bounds of a box, in the same coordinates as `x` and `y`, or null while it is off.
   * @param {string} name
   */
  box(name) {
    const box = this.player.box(name);
    if (!box) return null;
    const corners = listCorners(box).map((corner) => this.#place(corner));
    return corners.map(({ x, y }) => new Rectangle(x, y)).reduce((all, one) => all.enlarge(one));
  }

  /** @param {import("pixi.js").DestroyOptions} [options] The atlas is shared, so it stays. */
  destroy(options) {
    this[DRIVER].destroy();
    this.#clock?.remove(this);
    this.#posed.destroy({ children: true });
    super.destroy(options);
  }

  /** @param {Point} point */
  #place({ x, y }) {
    const { pivot } = this.player;
    this.#posed.updateLocalTransform();
    this.updateLocalTransform();
    const posed = this.#posed.localTransform.apply({ x: x - pivot.x, y: y - pivot.y });
    return this.localTransform.apply(posed);
  }
}
