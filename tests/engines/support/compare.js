// Compares what an engine left in a folder with the scenes. README.md describes the files.
// Usage: node compare.js DIR [--without NEED,...] [--pictures-only]

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readPicture } from "./pictures.js";
import { checkSample, scenesWithout } from "./scenes.js";

const { values, positionals } = parseArgs({
  options: { without: { type: "string" }, "pictures-only": { type: "boolean" } },
  allowPositionals: true,
});
const [directory] = positionals;

function readSeen() {
  const lines = readFileSync(join(directory, "seen.tsv"), "utf8").split(/\r?\n/);
  return new Map(lines.map((line) => line.split("\t")).map(([id, ...columns]) => [id, columns]));
}

function check(sample, columns) {
  const picture = readPicture(join(directory, `${sample.id}.png`));
  if (values["pictures-only"]) return checkSample(sample, { picture });

  assert(columns, `${sample.id} is not in seen.tsv`);
  const [animation, frame, events] = columns;
  checkSample(sample, { picture, animation, frame: Number.parseInt(frame) });
  const wanted = sample.events.map(({ name, text }) => (text ? `${name}=${text}` : name)).join(";");
  assert((events ?? wanted) === wanted, `${sample.id}: the events are ${events}, not ${wanted}`);
}

const seen = values["pictures-only"] ? new Map() : readSeen();
const lacks = values.without?.split(",") ?? [];
const samples = scenesWithout(...lacks).flatMap((scene) => scene.samples);
let right = 0;
for (const sample of samples) {
  try {
    check(sample, seen.get(sample.id));
    right++;
  } catch (error) {
    console.error(error.message);
  }
}
console.log(`${right} of ${samples.length} samples match trace`);
process.exitCode = right > 0 && right === samples.length ? 0 : 1;
