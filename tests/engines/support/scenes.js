// The scenes that prepare.js wrote, and the comparison of an engine's results with them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findDifference, readPicture, writePicture } from "./pictures.js";

export const project = join(process.env.ENGINE_FIXTURE, "hero.animproj");

export const scenes = JSON.parse(readFileSync(join(process.env.ENGINE_FIXTURE, "scenes.json")));

export const cast = join(process.env.ENGINE_FIXTURE, "cast.animproj");

const readRows = (name) =>
  readFileSync(join(process.env.ENGINE_FIXTURE, name), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));

export const looks = readRows("looks.tsv").map(([id, calls, hurt]) => ({ id, calls, hurt }));

export const combo = readRows("combo.tsv").map(([request, seen]) => ({ request, seen }));

/** The scenes that need none of these, for a format that lacks them. */
export const scenesWithout = (...lacks) =>
  scenes.filter(({ needs }) => !needs.some((need) => lacks.includes(need)));

/** Throws unless the pictures match, and keeps a wrong one to look at. */
export function checkPicture(id, actual, expected) {
  const difference = findDifference(actual, expected);
  if (difference === null) return;
  const path = join(process.env.ENGINE_SCRATCH, `wrong-${id}.png`);
  writePicture(path, actual);
  assert.fail(`${id}: ${difference} (see ${path})`);
}

/** Throws unless the picture is the sample's, as are any of `animation`, `frame` and `events`. */
export function checkSample(sample, { picture, ...seen }) {
  for (const key of ["animation", "frame", "events"].filter((key) => seen[key] !== undefined)) {
    const [found, wanted] = [JSON.stringify(seen[key]), JSON.stringify(sample[key])];
    assert(
      found === wanted,
      `${sample.id}, at ${sample.time} ms: ${key} is ${found}, not ${wanted}`,
    );
  }
  checkPicture(sample.id, picture, readPicture(sample.picture));
}

/** Throws unless the picture is that of the look. */
export function checkLook(id, picture) {
  checkPicture(id, picture, readPicture(join(process.env.ENGINE_FIXTURE, "expected", `${id}.png`)));
}
