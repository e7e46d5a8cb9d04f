/**
 * Whether the page comes from a server on the developer's own machine. Apps made with Capacitor or
 * Tauri are at localhost too, but have no port.
 * @param {{hostname: string, port: string}} [page]
 */
export function isDebugRun(page?: {
    hostname: string;
    port: string;
}): boolean;
/**
 * Each engine fills in how files are decoded and put in place.
 * @template Decoded
 */
export class Art<Decoded> {
    /** A bundler renames the pages, and leaves no module beside them. @param {AnimAsset} asset */
    static "__#private@#locateModule"({ pages: [{ image }], urls }: AnimAsset): string | null;
    /** @param {AnimAsset} asset @param {boolean} isLive */
    constructor(asset: AnimAsset, isLive: boolean);
    /** @type {WeakSet<import("./anim-player.js").AnimData>} What `asset` was before. */
    outdated: WeakSet<import("./anim-player.js").AnimData>;
    /** The newest export. */
    asset: AnimAsset;
    /** The export is watched for as long as it has sprites. @param {{redraw(): void}} driver */
    join(driver: {
        redraw(): void;
    }): void;
    /** @param {{redraw(): void}} driver */
    leave(driver: {
        redraw(): void;
    }): void;
    /** Stops watching for good. */
    stop(): void;
    /**
     * @abstract
     * @param {Blob} _file @param {boolean} _isPage Or else it is a sound.
     * @returns {Promise<Decoded>}
     */
    decode(_file: Blob, _isPage: boolean): Promise<Decoded>;
    /**
     * Puts files in place, and frees those that they replace.
     * @abstract
     * @param {Map<string, Decoded | null>} _files By URL. One that the export no longer has is null.
     */
    replace(_files: Map<string, Decoded | null>): void;
    #private;
}
/**
 * What a NAME.anim.js exports.
 */
export type AnimAsset = import("./anim-player.js").AnimData & {
    urls: string[];
    sounds?: {
        name: string;
        file: string;
        sha256: string;
    }[];
    soundUrls?: string[];
};
