/**
 * A subclass of an engine's container that has the calls. They are copied from a class of their
 * own, since TypeScript can't declare what those of a nameless one return.
 * @template {new (...values: any[]) => object} Container
 * @param {Container} Container
 * @returns {Container & (new (...values: any[]) => SpriteCalls)}
 */
export function withCalls<Container extends new (...values: any[]) => object>(Container: Container): Container & (new (...values: any[]) => SpriteCalls);
export const SHADOW_OPACITY: 0.45;
/** The key of a sprite's driver, which no member of the engine's or the game's can clash with. */
export const DRIVER: unique symbol;
/** @type {number} The tint that changes nothing. */
export const WHITE: number;
/** @type {(tint: Tint) => number} As 0xRRGGBB. */
export const packTint: (tint: Tint) => number;
/** Keeps a sprite's view up with its player, and emits the sprite's events. */
export class Driver {
    /** @param {Art<any>} art @param {string} [name] */
    constructor(art: Art<any>, name?: string);
    player: AnimPlayer;
    /** The step that will draw an animation's start has yet to end, and must not advance it. */
    isStarting: boolean;
    /** @type {(() => void) | null} Called when `isStarting` is set. */
    onStart: (() => void) | null;
    /** @param {{emit(event: string, ...values: string[]): unknown}} sprite @param {View} view */
    attach(sprite: {
        emit(event: string, ...values: string[]): unknown;
    }, view: View): void;
    destroy(): void;
    start(): void;
    /**
     * Shows what a call has done, given what was on screen before it.
     * @param {string} animation @param {number} started
     */
    endCall(animation: string, started: number): void;
    endAdvance(): void;
    show(): void;
    /** For when the art has changed. */
    redraw(): void;
    #private;
}
/** The calls that both engines' sprites have. */
export class SpriteCalls {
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
    /** @param {number} seconds The engine does this by itself, unless `timeScale` is 0. */
    advance(seconds: number): this;
}
/** @type {(box: import("./anim-player.js").Box) => {x: number, y: number}[]} */
export const listCorners: (box: import("./anim-player.js").Box) => {
    x: number;
    y: number;
}[];
/** @type {(parts: readonly Part[]) => {x: number, y: number}} That of the frame on screen. */
export const findPivot: (parts: readonly Part[]) => {
    x: number;
    y: number;
};
/**
 * What draws a sprite in an engine.
 */
export type View = {
    showPose: (pose: Pose) => void;
    /**
     * They are alike if they
     * differ from the last only in their regions and pivots.
     */
    showParts: (parts: readonly Part[], isAlike: boolean) => void;
    playSound?: ((event: string) => void) | undefined;
};
import type { Tint } from "./anim-player.js";
import { AnimPlayer } from "./anim-player.js";
import type { Art } from "./anim-art.js";
import type { Part } from "./anim-player.js";
import type { Pose } from "./anim-player.js";
