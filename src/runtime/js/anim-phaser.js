// A Phaser 3 or 4 game object that plays AnimEditor's animations exactly as its preview does.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Part, Point, Pose, Region } from "./anim-player.js" */
import * as Phaser from "phaser";
import { Art, isDebugRun } from "./anim-art.js";
import { DRIVER, Driver, SHADOW_OPACITY, WHITE } from "./anim-sprite.js";
import { findPivot, listCorners, packTint, withCalls } from "./anim-sprite.js";

/** @typedef {import("./anim-art.js").AnimAsset} AnimAsset What a NAME.anim.js exports. */

/**
 * An export in one game, whose textures and sounds have their URLs as keys.
 * @extends {Art<HTMLImageElement | AudioBuffer | null>}
 */
class PhaserArt extends Art {
  /** @type {Map<Region, Phaser.Textures.Frame>} */
  #frames = new Map();
  #game;

  /** @param {Phaser.Game} game @param {AnimAsset} asset */
  constructor(game, asset) {
    super(asset, AnimSprite.liveReload);
    this.#game = game;
    game.events.once("destroy", this.stop, this);
  }

  /** Nothing if the region is empty, or on a page that the export lacks. @param {Region} region */
  findFrame(region) {
    const frame = this.#frames.get(region);
    return frame?.source || !this.asset.urls[region.page] ? frame : this.#cutFrame(region);
  }

  /** @param {Region} region */
  #cutFrame(region) {
    const { page, x, y, width, height } = region;
    const texture = this.#game.textures.get(this.asset.urls[page]);
    const name = `${x},${y},${width}x${height}`;
    if (!texture.has(name)) texture.add(name, 0, x, y, width, height);
    this.#frames.set(region, texture.get(name));
    return texture.get(name);
  }

  /** @param {Blob} file @param {boolean} isPage */
  async decode(file, isPage) {
    if (!isPage) {
      const { context } = /** @type {{context?: AudioContext}} */ (this.#game.sound);
      return (await context?.decodeAudioData(await file.arrayBuffer()).catch(() => null)) ?? null;
    }
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    return image;
  }

  /** @param {Map<string, HTMLImageElement | AudioBuffer | null>} files */
  replace(files) {
    const { textures, cache } = this.#game;
    const filter = textures.get(this.asset.urls[0]).source[0].scaleMode;
    this.#frames.clear();
    for (const [url, file] of files) {
      if (textures.exists(url)) textures.remove(url);
      cache.audio.remove(url);
      if (file instanceof HTMLImageElement) textures.addImage(url, file)?.setFilter(filter);
      else if (file) cache.audio.add(url, file);
    }
  }
}

/** What the sprites of one game share. */
class Stage {
  /** @type {Set<() => void>} What to call at the end of this step. */
  afterStep = new Set();
  /** @type {WeakMap<AnimAsset, PhaserArt>} */
  #arts = new WeakMap();
  #game;

  /** @type {WeakMap<Phaser.Game, Stage>} */
  static #all = new WeakMap();

  /** @param {Phaser.Game} game */
  constructor(game) {
    this.#game = game;
    game.events.on("poststep", () => {
      if (this.afterStep.size === 0) return;
      const calls = [...this.afterStep];
      this.afterStep.clear();
      for (const call of calls) call();
    });
  }

  /** @param {Phaser.Game} game */
  static of(game) {
    const stage = Stage.#all.get(game) ?? new Stage(game);
    Stage.#all.set(game, stage);
    return stage;
  }

  /** @param {AnimAsset} asset */
  findArt(asset) {
    const art = this.#arts.get(asset) ?? new PhaserArt(this.#game, asset);
    this.#arts.set(asset, art);
    return art;
  }
}

/**
 * Loads the atlas and the sounds. Call it in a scene's preload().
 * @param {Phaser.Scene} scene
 * @param {AnimAsset} asset
 */
export function loadAnimations(scene, asset) {
  const { urls, soundUrls = [] } = Stage.of(scene.game).findArt(asset).asset;
  for (const url of urls) scene.load.image(url, url);
  for (const url of soundUrls) scene.load.audio(url, url);
}

const CORNERS = /** @type {const} */ ([
  "tintTopLeft",
  "tintTopRight",
  "tintBottomLeft",
  "tintBottomRight",
]);

/** @type {(a: number, b: number) => number} Each is 0xRRGGBB. */
function multiplyTints(a, b) {
  let product = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    product |= ((((a >> shift) & 255) * ((b >> shift) & 255) + 127) / 255) << shift;
  }
  return product;
}

/** @type {Function} Phaser's types leave it out. */
const renderContainer = /** @type {any} */ (Phaser.GameObjects.Container.prototype).renderWebGL;

/**
 * What the tweens move. A container has no tint, and its images' are the game's, so those are
 * multiplied by the tweens' only while they are drawn.
 */
class Posed extends Phaser.GameObjects.Container {
  poseTint = WHITE;
  /** @type {readonly Part[]} Those of its first images. */
  parts = [];
  hasTintedPart = false;
  /** @type {number[] | null} The game's, for each corner of each image. */
  ownTints = null;

  /**
   * Phaser 4 calls it with no `this`, and with more arguments than Phaser 3.
   * @type {(renderer: unknown, posed: Posed, ...others: unknown[]) => void}
   */
  renderWebGL(renderer, posed, camera, matrix, step, list, index) {
    const isTinted = posed.poseTint !== WHITE || posed.hasTintedPart;
    if (isTinted) posed.#swapTints(true);
    renderContainer.call(posed, renderer, posed, camera, matrix, step, list, index);
    if (isTinted) posed.#swapTints(false);
  }

  /** @param {boolean} isDrawing */
  #swapTints(isDrawing) {
    const own = (this.ownTints ??= []);
    for (let i = 0, saved = 0; i < this.parts.length; i++) {
      const image = /** @type {Phaser.GameObjects.Image} */ (this.list[i]);
      const tint = multiplyTints(this.poseTint, packTint(this.parts[i]));
      for (const corner of CORNERS) {
        if (isDrawing) own[saved] = image[corner];
        image[corner] = isDrawing ? multiplyTints(own[saved], tint) : own[saved];
        saved++;
      }
    }
  }
}

/** The images inside a sprite. */
class View {
  /** @type {Phaser.GameObjects.Image | null} */
  #shadow = null;
  /** @type {Phaser.GameObjects.Image[]} As many as it has ever drawn at once. */
  layers = [];
  /** @type {Phaser.GameObjects.Image[]} Likewise. */
  attachments = [];
  /** One of the last parts had nothing to draw. */
  #hasGap = false;
  #sprite;
  #art;

  /** @param {AnimSprite} sprite @param {PhaserArt} art */
  constructor(sprite, art) {
    this.#sprite = sprite;
    this.#art = art;
    this.posed = new Posed(sprite.scene, 0, 0);
    this.image = this.#addImage();
    sprite.add(this.posed);
  }

  /** @param {string} event */
  playSound(event) {
    const { sounds, soundUrls } = this.#art.asset;
    const { playSounds, scene } = this.#sprite;
    // Until the first click, a browser would save sounds up, and then play them all at once.
    if (!sounds || !soundUrls || !playSounds || scene.sound.locked) return;

    const url = soundUrls[sounds.findIndex(({ name }) => name === event)];
    if (url && scene.cache.audio.exists(url)) scene.sound.play(url);
  }

  /** @param {Pose} pose */
  showPose(pose) {
    this.posed.setPosition(pose.x, pose.y).setScale(pose.scaleX, pose.scaleY);
    this.posed.setAngle(pose.rotation).setAlpha(pose.opacity);
    this.posed.poseTint = packTint(pose);
  }

  /** @param {readonly Part[]} parts @param {boolean} isAlike */
  showParts(parts, isAlike) {
    const isInPlace = isAlike && !this.#hasGap;
    let layers = 0;
    let attachments = 0;
    this.#hasGap = this.posed.hasTintedPart = false;
    this.posed.parts = parts;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      let { image } = this;
      if (part.shadow) image = this.#shadow ??= this.#addShadow();
      else if (part.attached) image = this.attachments[attachments++] ??= this.#addImage();
      else if (part.layer !== 0) image = this.layers[layers++] ??= this.#addImage();
      if (!isInPlace) this.#stand(image, parts, i);
      this.#showRegion(image, part);
    }
    for (let i = parts.length; !isInPlace && i < this.posed.list.length; i++) {
      View.#hide(/** @type {Phaser.GameObjects.Image} */ (this.posed.list[i]));
    }
  }

  #addImage() {
    const image = new Phaser.GameObjects.Image(this.posed.scene, 0, 0, "__DEFAULT").setOrigin(0, 0);
    this.posed.add(image);
    return image;
  }

  #addShadow() {
    return this.#addImage().setTint(0).setAlpha(SHADOW_OPACITY);
  }

  /** It lets go of its frame, which may be freed. @param {Phaser.GameObjects.Image} image */
  static #hide(image) {
    if (image.texture.key !== "__DEFAULT") image.setTexture("__DEFAULT");
    image.visible = false;
  }

  /** @param {Phaser.GameObjects.Image} image @param {readonly Part[]} parts @param {number} i */
  #stand(image, parts, i) {
    const { attached, flipX, flipY, scaleX, scaleY, x, y, angle, opacity } = parts[i];
    if (this.posed.list[i] !== image) this.posed.moveTo(image, i);
    image.setVisible(true).setScale(flipX ? -scaleX : scaleX, flipY ? -scaleY : scaleY);
    if (!attached) return;

    const pivot = findPivot(parts);
    image.setPosition(x - pivot.x, y - pivot.y);
    image.setAngle(angle).setAlpha(opacity);
    this.posed.hasTintedPart ||= packTint(parts[i]) !== WHITE;
  }

  /** @param {Phaser.GameObjects.Image} image @param {Part} part */
  #showRegion(image, { region, attached, flipX, flipY, pivotX, pivotY }) {
    const frame = this.#art.findFrame(region);
    this.#hasGap ||= !frame;
    if (!frame) return View.#hide(image);

    const left = (flipX ? region.canvasWidth - region.offsetX : region.offsetX) - pivotX;
    const top = (flipY ? region.canvasHeight - region.offsetY : region.offsetY) - pivotY;
    // As in Phaser's own animations, since setFrame() looks the texture up by its key.
    image.texture = frame.texture;
    image.frame = frame;
    image.width = region.width;
    image.height = region.height;
    if (image.isCropped || image.input) image.setFrame(frame);
    if (attached) {
      image.setDisplayOrigin(flipX ? left : -left, flipY ? top : -top);
    } else {
      image.x = left;
      image.y = top;
    }
  }
}

/**
 * Its position is that of the pivot. Tweens move only what is inside it, so its own position,
 * scale, angle and alpha are the game's. It emits `animevent` (name, text) and `animfinished` (name).
 */
export class AnimSprite extends withCalls(Phaser.GameObjects.Container) {
  /** Whether sprites take each newer export as it is saved. Set it before loadAnimations(). */
  static liveReload = isDebugRun();

  /** How fast it plays; 0 pauses it. */
  timeScale = 1;
  /** @type {Driver} */
  [DRIVER];
  /** @type {import("./anim-player.js").AnimPlayer} For reading what is on screen, and its seed. */
  player;
  /** Whether events play their sounds. */
  playSounds = true;

  #view;
  #isInScene = false;

  /**
   * Add it to the scene with `scene.add.existing()`.
   * @param {Phaser.Scene} scene
   * @param {number} x
   * @param {number} y
   * @param {AnimAsset} asset
   * @param {string} [name] The animation to play; by default, the first.
   */
  constructor(scene, x, y, asset, name) {
    const stage = Stage.of(scene.game);
    const art = stage.findArt(asset);
    if (!art.asset.urls.every((url) => scene.textures.exists(url))) {
      throw new Error("The atlas isn't loaded: call loadAnimations() in preload()");
    }
    const driver = new Driver(art, name);
    const endStep = () => this.#endStep();

    super(scene, x, y);
    this[DRIVER] = driver;
    this.player = driver.player;
    this.#view = new View(this, art);
    driver.onStart = () => stage.afterStep.add(endStep);
    driver.attach(this, this.#view);
  }

  /** The image that shows the frame, for tinting it. */
  get image() {
    return this.#view.image;
  }

  /** That image and those of the layers and attachments, for tinting them all. */
  get images() {
    return [this.#view.image, ...this.#view.layers, ...this.#view.attachments];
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
    return box && Phaser.Geom.Rectangle.FromPoints(listCorners(box).map((at) => this.#place(at)));
  }

  addedToScene() {
    this.scene.sys.updateList.add(this);
    this.#isInScene = true;
    if (this[DRIVER].isStarting) this[DRIVER].start();
  }

  removedFromScene() {
    this.scene.sys.updateList.remove(this);
    this.#isInScene = false;
  }

  /** @param {number} _time @param {number} delta */
  preUpdate(_time, delta) {
    const { timeScale, player, [DRIVER]: driver } = this;
    if (!(timeScale > 0)) return;
    player.advance(driver.isStarting ? 0 : (delta / 1000) * timeScale);
    driver.endAdvance();
  }

  /** @param {boolean} [fromScene] */
  destroy(fromScene) {
    if (this.ignoreDestroy) return;
    this.#isInScene = false;
    this[DRIVER].destroy();
    super.destroy(fromScene);
  }

  /** A play() that came after preUpdate() still has its first cel's events to fire. */
  #endStep() {
    if (!this.#isInScene) return;
    if (this.active && this.timeScale > 0 && this.scene.sys.isActive()) this.advance(0);
    this[DRIVER].isStarting = false;
  }

  /** @param {Point} point */
  #place({ x, y }) {
    const { pivot } = this.player;
    const at = this.#view.posed.getLocalTransformMatrix().transformPoint(x - pivot.x, y - pivot.y);
    return new Phaser.Math.Vector2(this.getLocalTransformMatrix().transformPoint(at.x, at.y));
  }
}
