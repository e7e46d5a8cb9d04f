// Pictures as {width, height, data}, where data is rows of straight RGBA bytes.

import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";

// Engines premultiply translucent pixels, which rounds them.
const TRANSLUCENT_TOLERANCE = 2;

export const blank = (width, height) => ({ width, height, data: Buffer.alloc(width * height * 4) });

export const readPicture = (path) => PNG.sync.read(readFileSync(path));

export function writePicture(path, { width, height, data }) {
  writeFileSync(path, PNG.sync.write({ width, height, data: Buffer.from(data) }));
}

export function pixelAt({ width, data }, x, y) {
  const start = (y * width + x) * 4;
  return [data[start], data[start + 1], data[start + 2], data[start + 3]];
}

/** A picture whose pixel at x, y is what the function gives. */
export function paint(width, height, colorAt) {
  const picture = blank(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) picture.data.set(colorAt(x, y), (y * width + x) * 4);
  }
  return picture;
}

export const crop = (picture, left, top, width, height) =>
  paint(width, height, (x, y) => pixelAt(picture, left + x, top + y));

/** Where two pictures first differ, in words, or null. The colour of a clear pixel is ignored. */
export function findDifference(actual, expected) {
  if (actual.width !== expected.width || actual.height !== expected.height) {
    return `it is ${actual.width}x${actual.height}, not ${expected.width}x${expected.height}`;
  }
  for (let y = 0; y < expected.height; y++) {
    for (let x = 0; x < expected.width; x++) {
      const [found, wanted] = [pixelAt(actual, x, y), pixelAt(expected, x, y)];
      const tolerance = wanted[3] % 255 === 0 ? 0 : TRANSLUCENT_TOLERANCE;
      const channels = wanted[3] === 0 ? [3] : [0, 1, 2, 3];
      if (channels.some((i) => Math.abs(found[i] - wanted[i]) > tolerance)) {
        return `the pixel at ${x},${y} is ${found}, not ${wanted}`;
      }
    }
  }
  return null;
}
