/**
 * Loads the atlas and the sounds. Call it in a scene's preload().
 * @param {Phaser.Scene} scene
 * @param {AnimAsset} asset
 */
export function loadAnimations(scene: Phaser.Scene, asset: AnimAsset): void;
/**
 * Its position is that of the pivot. Tweens move only what is inside it, so its own position,
 * scale, angle and alpha are the game's. It emits `animevent` (name, text) and `animfinished` (name).
 */
export class AnimSprite extends Phaser.GameObjects.Container {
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
    /** Whether events play their sounds. */
    playSounds: boolean;
    /** For reading what is on screen, and for setting its seed. */
    player: AnimPlayer;
    /** The image that shows the frame, for tinting it. */
    get image(): Phaser.GameObjects.Image;
    /** That image and those of the layers and attachments, for tinting them all. */
    get images(): Phaser.GameObjects.Image[];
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
    /** @param {number} seconds The scene does this by itself, unless `timeScale` is 0. */
    advance(seconds: number): this;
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
    #private;
}
/**
 * What a NAME.anim.js exports.
 */
export type AnimAsset = import("./anim-player.js").AnimData & {
    urls: string[];
    sounds?: {
        name: string;
    }[];
    soundUrls?: string[];
};
import * as Phaser from "phaser";
import { AnimPlayer } from "./anim-player.js";
