// Draws in software what Check.cs listed in drawn.txt, as a picture for each look.
// Usage: node draw.js DIR

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { paint, pixelAt, readPicture, writePicture } from "../support/pictures.js";

const SIDE = 48;
const CLEAR = [0, 0, 0, 0];

/** @typedef {(x: number, y: number) => number[]} Layer */

/** @type {(image: string, numbers: number[]) => Layer} */
function makeLayer(image, numbers) {
  const [left, top, width, height, x, y, originX, originY, angle, flipX, shadow, ...tint] = numbers;
  const [sine, cosine] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  const page = readPicture(join("Anim", image));

  return (screenX, screenY) => {
    const [right, down] = [screenX + 0.5 - x, screenY + 0.5 - y];
    const column = Math.floor(originX + right * cosine + down * sine);
    const row = Math.floor(originY - right * sine + down * cosine);
    if (column < 0 || column >= width || row < 0 || row >= height) return CLEAR;

    const color = pixelAt(page, left + (flipX ? width - 1 - column : column), top + row);
    if (shadow) return [0, 0, 0, Math.round(color[3] * 0.45)];
    return color.map((level, i) => Math.round(level * (tint[i] ?? 1)));
  };
}

/** @type {Record<string, Layer[]>} */
const looks = {};
for (const line of readFileSync("drawn.txt", "utf8").trimEnd().split("\n")) {
  const [id, image, ...numbers] = line.split(" ");
  (looks[id] ??= []).push(makeLayer(image, numbers.map(Number)));
}
for (const [id, layers] of Object.entries(looks)) {
  /** @type {Layer} */
  const at = (x, y) => layers.map((layer) => layer(x, y)).findLast(([, , , a]) => a > 0) ?? CLEAR;
  writePicture(join(process.argv[2], `${id}.png`), paint(SIDE, SIDE, at));
}
