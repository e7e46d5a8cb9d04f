/** Plays one sprite's animations. Times are in seconds. */
export class AnimPlayer {
    /**
     * @param {AnimData} data
     * @param {string} [name] The animation to play; by default, the first.
     */
    constructor(data: AnimData, name?: string);
    /**
     * Called inside advance() for each event, in order, with the player at the start of its cel.
     * Calling play(), seek(), reload() or restore() from it ends that advance.
     * @type {((name: string, text: string) => void) | null}
     */
    onEvent: ((name: string, text: string) => void) | null;
    /**
     * Starts an animation from its beginning, and forgets what is held and requested. Its first
     * events fire in the next advance().
     * @param {string} name It is looked up in the last one's character, and then as a full name.
     */
    play(name: string): void;
    /**
     * Says what should play whenever nothing else has to, such as an idle or a run. It is safe to
     * call on every frame.
     * @param {string} name It is looked up as by play().
     */
    hold(name: string): void;
    /**
     * Asks for an animation once. If it can't start now, it waits for as long as its buffer.
     * @param {string} name It is looked up as by play().
     */
    request(name: string): void;
    /**
     * Moves on, and fires each event on the way once, however long the step is.
     * @param {number} seconds
     */
    advance(seconds: number): void;
    /**
     * Goes to a time since play(), and fires nothing. Going back past a release, a request, a change
     * of hold or a reload forgets what was released, requested and held.
     * @param {number} seconds
     */
    seek(seconds: number): void;
    /**
     * Takes new data, and fires nothing. It keeps the time, the facing and the seed, and by name the
     * animation, the skins, and what is held or waiting. If the animation is gone, it starts the first
     * of the player's character, or else the first.
     * @param {AnimData} data Another object, and not the old one changed.
     */
    reload(data: AnimData): void;
    /** Makes the pass in progress the last, so that the outro and then the next animation play. */
    release(): void;
    /**
     * Picks the cel of parameterized animations.
     * @param {number} parameter From 0 to 1.
     */
    setParameter(parameter: number): void;
    /**
     * Makes this and every later animation show its facing nearest to a vector, whose y is down. A
     * zero vector changes nothing.
     * @param {number | Point} x Or the whole vector.
     * @param {number} [y]
     */
    face(x: number | Point, y?: number): void;
    /**
     * Puts a skin on, in the place of whatever is on its layer.
     * @param {string} name It is looked up as by play().
     */
    wear(name: string): void;
    /** @param {string} name It is looked up as by play(). */
    takeOff(name: string): void;
    /**
     * What there is to draw, from back to front. It is the same list wherever the cel, the facing
     * and the skins are, unless the animation has attachments, so don't change it.
     * @returns {readonly Part[]}
     */
    parts(): readonly Part[];
    /**
     * A player in the same state, with no onEvent.
     * @returns {AnimPlayer}
     */
    copy(): AnimPlayer;
    /**
     * Takes the state of a copy, which stays as it is. It keeps its own onEvent, and fires nothing.
     * @param {AnimPlayer} copy
     */
    restore(copy: AnimPlayer): void;
    /** What it was made with, or last reloaded or restored to. */
    get data(): AnimData;
    /** While this number stays the same, so do the parts and the pose. */
    get changes(): number;
    set seed(seed: number);
    /** What its random choices come from: a whole number from 0 to under 2 ** 32. */
    get seed(): number;
    /** @returns {Heading} The facing shown last. Its name is empty until there has been one. */
    get facing(): Heading;
    /** The name of the animation on screen, which may have followed the one that was played. */
    get animation(): string;
    /** The time since play(). */
    get time(): number;
    /** The time at which the animation on screen began. */
    get started(): number;
    get cel(): number;
    /** The sprite's frame. */
    get frame(): number;
    /** Whether it has ended, with nothing to follow. The last cel stays up. */
    get finished(): boolean;
    /** Whether to draw the frame flipped within its canvas. All else is flipped already. */
    get flipX(): boolean;
    get flipY(): boolean;
    /** @returns {Region} That of the skin, if one replaces the art. */
    get region(): Region;
    /** @returns {Region | null} What to draw under the frame, as a dark silhouette. */
    get shadowRegion(): Region | null;
    /** @returns {Point} */
    get pivot(): Point;
    /** @returns {Pose} What the tweens do: scale and then rotate about the pivot, and then move. */
    get pose(): Pose;
    /** Whether the animation on screen has tweens. Without them, the pose moves nothing. */
    get hasTweens(): boolean;
    /**
     * Fills in a pose that you keep, where `pose` makes a new one.
     * @param {Pose} pose
     * @returns {Pose} The same one.
     */
    readPose(pose: Pose): Pose;
    /** @param {string} name @returns {Box | null} Null while it is off. */
    box(name: string): Box | null;
    /** @param {string} name @returns {Point | null} Null while it is off. */
    point(name: string): Point | null;
    /** @returns {Map<string, Box>} Those that are on. */
    boxes(): Map<string, Box>;
    /** @returns {Map<string, Point>} Those that are on. */
    points(): Map<string, Point>;
    #private;
}
/**
 * In pixels from the top left of the
 *   untrimmed frame. An angle is in degrees, clockwise.
 */
export type Point = {
    x: number;
    y: number;
    angle?: number;
};
export type Box = {
    x: number;
    y: number;
    width: number;
    height: number;
};
/**
 * A frame's place in the atlas. Its page is -1 if it is empty.
 */
export type Region = Box & {
    page: number;
    offsetX: number;
    offsetY: number;
    canvasWidth: number;
    canvasHeight: number;
};
/**
 * What to multiply the art's colours
 *  by, from 0 to 1.
 */
export type Tint = {
    red: number;
    green: number;
    blue: number;
};
/**
 * The rotation is in degrees, clockwise.
 */
export type Pose = Tint & {
    x: number;
    y: number;
    scaleX: number;
    scaleY: number;
    rotation: number;
    opacity: number;
    parameter: number;
};
/**
 * The way that something
 *  faces: degrees clockwise from north, and a vector of length 1 with y down.
 */
export type Heading = {
    name: string;
    degrees: number;
    x: number;
    y: number;
};
/**
 * Something
 *  to draw: flip its canvas, scale and then turn it about its pivot, and put the pivot at x and y
 *  on the canvas of the frame on screen. A shadow is translucent black.
 */
export type Part = Tint & {
    region: Region;
    frame: number;
    layer: number;
    shadow: boolean;
    attached: boolean;
    flipX: boolean;
    flipY: boolean;
    x: number;
    y: number;
    pivotX: number;
    pivotY: number;
    scaleX: number;
    scaleY: number;
    angle: number;
    opacity: number;
};
/**
 * What the `json` format holds, or as much of it as playing needs.
 */
export type AnimData = {
    tickRate: {
        numerator: number;
        denominator: number;
    };
    pages: {
        image: string;
        width: number;
        height: number;
        sha256: string;
    }[];
    sprites: {
        name: string;
        frames: Region[];
    }[];
    animations: AnimationData[];
    skins?: SkinData[] | undefined;
};
export type AnimationData = {
    name: string;
    sprite: string;
    next: string | null;
    flipX: boolean;
    flipY: boolean;
    mode: string;
    pingpong: boolean;
    first: number;
    last: number;
    loopFirst?: number;
    loopLast?: number;
    loopCount?: number;
    parameterStart?: number;
    parameterCount?: number;
    cels: {
        frame: number;
        duration: number;
        shadowFrame?: number;
    }[];
    events: {
        cel: number;
        name: string;
        text: string | null;
    }[];
    pivots: Point[];
    boxes: {
        name: string;
        cels: (Box | null)[];
    }[];
    points: {
        name: string;
        cels: (Point | null)[];
    }[];
    tweens: TweenData[];
    snap: boolean;
    priority?: number;
    buffer?: number;
    choices?: {
        animation: string;
        weight: number;
    }[];
    cancels?: {
        wanted: string;
        starts: string;
        first: number;
        last: number;
    }[];
    attachments?: {
        point: string;
        animation: string;
        behind: boolean;
    }[];
    character?: string;
    facing?: Heading;
    facings?: FacingData[];
};
export type FacingData = {
    facing: Heading;
    sprite: string;
    flipX: boolean;
    frames: number[];
    shadowFrames?: (number | null)[];
    pivots: Point[] | number;
    boxes: (AnimationData["boxes"][0] | number)[];
    points: (AnimationData["points"][0] | number)[];
    tweens: TweenData[] | number;
};
export type SkinData = {
    name: string;
    layer: number;
    swaps: {
        sprite: string;
        with: string;
    }[];
};
export type TweenData = {
    type: string;
    ticks?: number;
    delay?: number;
    repeat?: number;
    tweens?: TweenData[];
    property?: string;
    from?: number | number[];
    to?: number | number[];
    yoyo?: boolean;
    shape?: Shape;
    color?: number[];
};
/**
 * An easing.
 */
export type Shape = {
    kind: string;
    way?: string;
    x1?: number;
    y1?: number;
    x2?: number;
    y2?: number;
    count?: number;
    jump?: string;
    ratio?: number;
    settle?: number;
};
