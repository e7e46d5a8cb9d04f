/**
 * Loads the atlas. Await it before making sprites.
 * @param {AnimAsset} asset
 * @param {import("pixi.js").TextureSourceOptions} [options] By default, pixels stay crisp.
 */
export function loadAnimations(asset: AnimAsset, options?: import("pixi.js").TextureSourceOptions): Promise<void>;
/**
 * Its position is that of the pivot. Tweens move only what is inside it, so its own position,
 * scale, angle and alpha are the game's. It emits `animevent` (name, text) and `animfinished` (name).
 */
export class AnimSprite extends Container<import("pixi.js").ContainerChild> {
    /**
     * @param {AnimAsset} asset
     * @param {string} [name] The animation to play; by default, the first.
     * @param {Ticker | null} [ticker] What advances it, until it is destroyed.
     */
    constructor(asset: AnimAsset, name?: string, ticker?: Ticker | null);
    /** How fast it plays; 0 pauses it. */
    timeScale: number;
    /** For reading what is on screen, and for setting its seed. */
    player: AnimPlayer;
    /** @param {string} name */
    play(name: string): this;
    /** @param {string} name What plays whenever nothing else has to. Call it on every frame. */
    hold(name: string): this;
    /** @param {string} name It plays once, if it is let in before its buffer runs out. */
    request(name: string): this;
    /** Lets a loop finish its pass, and go on to its outro and its next animation. */
    release(): this;
    /** @param {number} seconds Since play(). */
    seek(seconds: number): this;
    /** @param {number} parameter From 0 to 1. */
    setParameter(parameter: number): this;
    /**
     * Turns it to the facing nearest to a vector, such as its velocity.
     * @param {number | {x: number, y: number}} x Or the whole vector.
     * @param {number} [y]
     */
    face(x: number | {
        x: number;
        y: number;
    }, y?: number): this;
    /** @param {string} skin It takes the place of whatever is on its layer. */
    wear(skin: string): this;
    /** @param {string} skin */
    takeOff(skin: string): this;
    /** @param {number} seconds The ticker does this by itself, unless `timeScale` is 0. */
    advance(seconds: number): this;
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
    #private;
}
/**
 * What a NAME.anim.js exports.
 */
export type AnimAsset = import("./anim-player.js").AnimData & {
    urls: string[];
};
export type Region = import("./anim-player.js").Region;
export type Part = import("./anim-player.js").Part;
import { Container } from "pixi.js";
import { AnimPlayer } from "./anim-player.js";
import { Rectangle } from "pixi.js";
import { Ticker } from "pixi.js";
