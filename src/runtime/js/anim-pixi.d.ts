/**
 * Loads the atlas. Await it before making sprites.
 * @param {AnimAsset} asset
 * @param {TextureSourceOptions} [options] By default, pixels stay crisp.
 */
export function loadAnimations(asset: AnimAsset, options?: TextureSourceOptions): Promise<void>;
declare const AnimSprite_base: typeof Container & (new (...values: any[]) => import("./anim-sprite.js").SpriteCalls);
/**
 * Its position is that of the pivot. Tweens move only what is inside it, so its own position,
 * scale, angle and alpha are the game's. It emits `animevent` (name, text) and `animfinished` (name).
 */
export class AnimSprite extends AnimSprite_base {
    /** Whether sprites take each newer export as it is saved. Set it before loadAnimations(). */
    static liveReload: boolean;
    /**
     * @param {AnimAsset} asset
     * @param {string} [name] The animation to play; by default, the first.
     * @param {Ticker | null} [ticker] What advances it, until it is destroyed.
     */
    constructor(asset: AnimAsset, name?: string, ticker?: Ticker | null);
    /** How fast it plays; 0 pauses it. */
    timeScale: number;
    /** @type {import("./anim-player.js").AnimPlayer} For reading what is on screen, and its seed. */
    player: import("./anim-player.js").AnimPlayer;
    /**
     * Where a point is, in the same coordinates as `x` and `y`, or null while it is off.
     * @param {string} name
     */
    point(name: string): import("pixi.js").Point | null;
    /**
     * The bounds of a box, in the same coordinates as `x` and `y`, or null while it is off.
     * @param {string} name
     */
    box(name: string): Rectangle | null;
    /** @type {Driver} */
    [DRIVER]: Driver;
    #private;
}
/**
 * What a NAME.anim.js exports.
 */
export type AnimAsset = import("./anim-art.js").AnimAsset;
export type Region = import("./anim-player.js").Region;
export type Part = import("./anim-player.js").Part;
import type { TextureSourceOptions } from "pixi.js";
import { Container } from "pixi.js";
import { Rectangle } from "pixi.js";
import { DRIVER } from "./anim-sprite.js";
import { Driver } from "./anim-sprite.js";
import { Ticker } from "pixi.js";
export {};
