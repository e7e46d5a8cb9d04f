// What the hero of fixture/cast.animproj must look like as it turns and dresses. The pixels come
// from the art itself, never from an export.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { paint, writePicture } from "./pictures.js";

const SIDE = 48;
const CLEAR = [0, 0, 0, 0];
const SHADOW = [0, 0, 0, Math.round(255 * 0.45)];

// The size of each sheet's canvases, and the block that its first frame has. They overlap.
const SHEETS = {
  body: { size: [48, 48], block: [10, 12, 14, 20], color: [200, 40, 40] },
  gold: { size: [48, 48], block: [9, 14, 16, 17], color: [240, 200, 20] },
  big: { size: [53, 41], block: [12, 6, 19, 22], color: [30, 160, 60] },
  hat: { size: [48, 48], block: [14, 7, 15, 10], color: [40, 60, 220] },
  cape: { size: [35, 48], block: [0, 18, 12, 19], color: [150, 30, 170] },
};

// The hurt box, from the pivot.
const [EAST, WEST, NORTH] = ["-14 -34 20 30", "-6 -34 20 30", "-23 -44 3 4"];

// What "zap" attaches: where its point is, the pivot that goes there, and whether it is turned.
const ATTACHED = {
  spark: { sheet: "gold", point: [22, 25], pivot: [12, 26], turned: true },
  tail: { sheet: "cape", point: [9, 20], pivot: [8, 30], turned: false },
  ember: { sheet: "cape", point: [9, 20], pivot: [8, 30], turned: false, tint: [1, 1, 0.8] },
};

// The tints leave each of the art's levels a whole number, so no engine has to round.
const FLASH = { frame: 1, shadow: "body", sheets: "body hat ember:2", hurt: WEST };

// One sprite makes all the calls, in order. The sheets are from back to front. An attachment
// has its own frame after its name. With "dye", the game itself tints the sprite, by so much of red.
const LOOKS = [
  { id: "own", calls: "play walk", frame: 0, sheets: "body", hurt: EAST },
  { id: "mirrored", calls: "face -3 1", frame: 0, sheets: "body", hurt: WEST },
  { id: "north", calls: "advance 0.15;face 0 -1", frame: 3, sheets: "body", hurt: NORTH },
  { id: "skin", calls: "face 1 0;wear gold", frame: 1, sheets: "gold", hurt: EAST },
  { id: "centred", calls: "wear big", frame: 1, sheets: "big", hurt: EAST },
  { id: "over", calls: "wear hat", frame: 1, sheets: "big hat", hurt: EAST },
  { id: "under", calls: "wear cape", frame: 1, sheets: "cape big hat", hurt: EAST },
  { id: "all-mirrored", calls: "face -1 0", frame: 1, sheets: "cape big hat", hurt: WEST },
  { id: "fewer", calls: "take_off cape", frame: 1, sheets: "big hat", hurt: WEST },
  { id: "shadow", calls: "play hover", frame: 1, shadow: "big", sheets: "big hat", hurt: WEST },
  { id: "off", calls: "play walk;take_off big", frame: 0, sheets: "body hat", hurt: WEST },
  { id: "zap", calls: "request zap", frame: 0, sheets: "tail:2 body hat spark:0", hurt: WEST },
  { id: "later", calls: "advance 0.15", frame: 0, sheets: "tail:2 body hat spark:1", hurt: WEST },
  { id: "zap-east", calls: "face 1 0", frame: 0, sheets: "tail:2 body hat spark:1", hurt: EAST },
  { id: "detached", calls: "hold walk;face -1 0", frame: 0, sheets: "body hat", hurt: WEST },
  { id: "flash", calls: "play flash;advance 0.1", ...FLASH, tint: [1, 0.6, 1] },
  { id: "dyed", calls: "dye 0.6", ...FLASH, tint: [0.6, 0.6, 1] },
  { id: "flashed", calls: "advance 0.2", ...FLASH, tint: [0.6, 1, 1] },
  { id: "cut-short", calls: "play flash;play walk", frame: 0, sheets: "body hat", hurt: WEST, tint: [0.6, 1, 1] },
];

/** Each frame's block is further right and down, and has a white edge that shows a flip. */
function colorAt(name, frame, x, y) {
  const { block, color } = SHEETS[name];
  const [across, down] = [x - block[0] - 2 * frame, y - block[1] - frame];
  if (across < 0 || across >= block[2] || down < 0 || down >= block[3]) return CLEAR;
  return across < 2 ? [255, 255, 255, 255] : [...color, 255];
}

const multiply = (color, tint = []) =>
  color === CLEAR ? CLEAR : color.map((level, i) => Math.round(level * (tint[i] ?? 1)));

/** A quarter turn clockwise takes what was above the pivot to its right. */
function attachedColorAt({ sheet, point, pivot, turned, tint }, frame, x, y) {
  const [right, down] = [x + 0.5 - point[0], y + 0.5 - point[1]];
  const from = turned ? [down, -right] : [right, down];
  const place = from.map((distance, i) => Math.floor(pivot[i] + distance));
  return multiply(colorAt(sheet, frame, ...place), tint);
}

function draw({ frame, shadow, sheets, hurt, tint }) {
  return paint(SIDE, SIDE, (screenX, y) => {
    const x = hurt === WEST ? SIDE - 1 - screenX : screenX;
    const centred = (name, number) => {
      const [left, top] = SHEETS[name].size.map((side) => Math.floor((SIDE - side) / 2));
      return colorAt(name, number, x - left, y - top);
    };
    const colors = sheets.split(" ").map((word) => {
      const [name, own] = word.split(":");
      return own ? attachedColorAt(ATTACHED[name], Number(own), x, y) : centred(name, frame);
    });
    const under = shadow && centred(shadow, frame + 4) !== CLEAR ? SHADOW : CLEAR;
    return multiply(colors.findLast((color) => color !== CLEAR) ?? under, tint);
  });
}

/** Writes the project, its art, looks.tsv and a picture for each look. */
export function prepareLooks(directory) {
  const project = new URL("../fixture/cast.animproj", import.meta.url);
  copyFileSync(project, join(directory, "cast.animproj"));
  for (const [name, { size }] of Object.entries(SHEETS)) {
    const [width, height] = size;
    const at = (x, y) => colorAt(name, Math.floor(x / width), x % width, y);
    writePicture(join(directory, `${name}.png`), paint(8 * width, height, at));
  }
  for (const look of LOOKS) writePicture(join(directory, "expected", `${look.id}.png`), draw(look));

  const rows = LOOKS.map(({ id, calls, hurt }) => `${id}\t${calls}\t${hurt}\n`);
  writeFileSync(join(directory, "looks.tsv"), rows.join(""));
}
