/**
 * Loads the atlas and the sounds. Call it in a scene's preload().
 * @param {Phaser.Scene} scene
 * @param {AnimAsset} asset
 */
export function loadAnimations(scene: Phaser.Scene, asset: AnimAsset): void;
declare const AnimSprite_base: typeof Phaser.GameObjects.Container & (new (...values: any[]) => import("./anim-sprite.js").SpriteCalls);
/**
 * Its position is that of the pivot. Tweens move only what is inside it, so its own position,
 * scale, angle and alpha are the game's. It emits `animevent` (name, text) and `animfinished` (name).
 */
export class AnimSprite extends AnimSprite_base {
    /** Whether sprites take each newer export as it is saved. Set it before loadAnimations(). */
    static liveReload: boolean;
    /**
     * Add it to the scene with `scene.add.existing()`.
     * @param {Phaser.Scene} scene
     * @param {number} x
     * @param {number} y
     * @param {AnimAsset} asset
     * @param {string} [name] The animation to play; by default, the first.
     */
    constructor(scene: Phaser.Scene, x: number, y: number, asset: AnimAsset, name?: string);
    /** How fast it plays; 0 pauses it. */
    timeScale: number;
    /** @type {import("./anim-player.js").AnimPlayer} For reading what is on screen, and its seed. */
    player: import("./anim-player.js").AnimPlayer;
    /** Whether events play their sounds. */
    playSounds: boolean;
    /** The image that shows the frame, for tinting it. */
    get image(): Phaser.GameObjects.Image;
    /** That image and those of the layers and attachments, for tinting them all. */
    get images(): Phaser.GameObjects.Image[];
    /**
     * Where a point is, in the same coordinates as `x` and `y`, or null while it is off.
     * @param {string} name
     */
    point(name: string): Phaser.Math.Vector2 | null;
    /**
     * The bounds of a box, in the same coordinates as `x` and `y`, or null while it is off.
     * @param {string} name
     */
    box(name: string): Phaser.Geom.Rectangle | null;
    /** @param {number} _time @param {number} delta */
    preUpdate(_time: number, delta: number): void;
    /** @type {Driver} */
    [DRIVER]: Driver;
    #private;
}
/**
 * What a NAME.anim.js exports.
 */
export type AnimAsset = import("./anim-art.js").AnimAsset;
import * as Phaser from "phaser";
import { DRIVER } from "./anim-sprite.js";
import { Driver } from "./anim-sprite.js";
export {};
