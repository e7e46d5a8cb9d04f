// An export's data and pages, which its sprites share. In a debug run it takes each newer export.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/**
 * @typedef {import("./anim-player.js").AnimData & {urls: string[],
 *   sounds?: {name: string, file: string, sha256: string}[], soundUrls?: string[]}} AnimAsset
 *   What a NAME.anim.js exports.
 */

const POLL_MS = 250;
const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

/** The data in the text of a NAME.anim.js. Its strings have no line breaks. */
const DEFINITIONS = /const definitions = (\{\r?\n[^]*?\n\});/;

/**
 * Whether the page comes from a server on the developer's own machine. Apps made with Capacitor or
 * Tauri are at localhost too, but have no port.
 * @param {{hostname: string, port: string}} [page]
 */
export function isDebugRun(page = globalThis.location) {
  return Boolean(page?.port) && LOOPBACK.test(page.hostname);
}

/** @type {(asset: AnimAsset) => {name: string, url: string, sha256: string, isPage: boolean}[]} */
const listFiles = ({ pages, urls, sounds = [], soundUrls = [] }) => [
  ...pages.map((page, i) => ({ ...page, name: page.image, url: urls[i], isPage: true })),
  ...sounds.map((sound, i) => ({ ...sound, name: sound.file, url: soundUrls[i], isPage: false })),
];

/** @type {(url: string, sha256: string) => Promise<Blob>} Any other hash is an error. */
async function fetchExactly(url, sha256) {
  const blob = await (await fetch(url, { cache: "no-store" })).blob();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== sha256) throw new Error(`${url} belongs to another export`);
  return blob;
}

/**
 * Each engine fills in how files are decoded and put in place.
 * @template Decoded
 */
export class Art {
  /** @type {WeakSet<import("./anim-player.js").AnimData>} What `asset` was before. */
  outdated = new WeakSet();

  /** @type {Set<{redraw(): void}>} The sprites' drivers, if newer exports are to be taken. */
  #drivers = new Set();
  /** The module's address, or null if newer exports are not to be taken. */
  #url;
  /** The text of the module that `asset` is known to match. */
  #text = "";
  #isWatching = false;

  /** @param {AnimAsset} asset @param {boolean} isLive */
  constructor(asset, isLive) {
    /** The newest export. */
    this.asset = asset;
    this.#url = isLive ? Art.#locateModule(asset) : null;
  }

  /** A bundler renames the pages, and leaves no module beside them. @param {AnimAsset} asset */
  static #locateModule({ pages: [{ image }], urls }) {
    const page = new URL(urls[0], globalThis.location?.href);
    if (!page.protocol.startsWith("http")) return null;
    if (page.pathname !== new URL(`./${image}`, page).pathname) return null;
    if (globalThis.crypto?.subtle) {
      return new URL(`./${image.replace(/-atlas\.png$/, ".anim.js")}`, page).href;
    }
    console.warn("Animations can reload only on a page from localhost or from https");
    return null;
  }

  /** The export is watched for as long as it has sprites. @param {{redraw(): void}} driver */
  join(driver) {
    if (!this.#url) return;
    this.#drivers.add(driver);
    if (!this.#isWatching) this.#watch();
  }

  /** @param {{redraw(): void}} driver */
  leave(driver) {
    this.#drivers.delete(driver);
  }

  /** Stops watching for good. */
  stop() {
    this.#url = null;
    this.#drivers.clear();
  }

  /**
   * @abstract
   * @param {Blob} _file @param {boolean} _isPage Or else it is a sound.
   * @returns {Promise<Decoded>}
   */
  decode(_file, _isPage) {
    throw new TypeError("An engine's Art decodes its own files");
  }

  /**
   * Puts files in place, and frees those that they replace.
   * @abstract
   * @param {Map<string, Decoded | null>} _files By URL. One that the export no longer has is null.
   */
  replace(_files) {
    throw new TypeError("An engine's Art replaces its own files");
  }

  async #watch() {
    this.#isWatching = true;
    while (this.#url && this.#drivers.size > 0) {
      // An export that is still being written fails, and is tried again.
      const newer = await this.#load(this.#url).catch(() => null);
      if (newer && this.#url) this.#take(newer.asset, newer.files, newer.text);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    this.#isWatching = false;
  }

  /** The server's export and the files that it changes, unless it is ours. @param {string} url */
  async #load(url) {
    const response = await fetch(url, { cache: "no-store" });
    const text = await response.text();
    if (!this.#text && response.status === 404) this.stop();
    if (text === this.#text) return null;

    const asset = this.#parse(text, url);
    if (JSON.stringify(asset) === JSON.stringify(this.asset)) {
      this.#text = text;
      return null;
    }

    const had = new Map(listFiles(this.asset).map((file) => [file.url, file.sha256]));
    const changed = listFiles(asset).filter((file) => had.get(file.url) !== file.sha256);
    const blobs = await Promise.all(changed.map((file) => fetchExactly(file.url, file.sha256)));
    const decoded = await Promise.all(blobs.map((blob, i) => this.decode(blob, changed[i].isPage)));

    /** @type {Map<string, Decoded | null>} */
    const files = new Map(changed.map((file, i) => [file.url, decoded[i]]));
    for (const file of listFiles(asset)) had.delete(file.url);
    for (const gone of had.keys()) files.set(gone, null);
    return { asset, files, text };
  }

  /**
   * Reads a module without running it. Files keep the URLs that the engine knows them by.
   * @param {string} text @param {string} url
   * @returns {AnimAsset}
   */
  #parse(text, url) {
    const known = new Map(listFiles(this.asset).map((file) => [file.name, file.url]));
    /** @type {(name: string) => string} */
    const locate = (name) => known.get(name) ?? new URL(`./${name}`, url).href;
    /** @type {AnimAsset} */
    const asset = JSON.parse(DEFINITIONS.exec(text)?.[1] ?? "");

    if (asset.animations.length === 0) throw new RangeError("There are no animations");
    asset.urls = asset.pages.map(({ image }) => locate(image));
    asset.soundUrls = asset.sounds?.map(({ file }) => locate(file));
    return asset;
  }

  /** @param {AnimAsset} asset @param {Map<string, Decoded | null>} files @param {string} text */
  #take(asset, files, text) {
    this.outdated.add(this.asset);
    this.asset = asset;
    this.#text = text;
    this.replace(files);
    for (const driver of this.#drivers) driver.redraw();
  }
}
