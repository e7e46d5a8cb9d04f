// Writes the project that every engine plays, and what each should show. Frames and times come from
// `trace`, and pixels from the art itself, never from an export.
// Usage: node prepare.js DIR

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { trace } from "./cli.js";
import { prepareCombo } from "./combo.js";
import { prepareLooks } from "./looks.js";
import { crop, paint, pixelAt, readPicture, writePicture } from "./pictures.js";

const SIDE = 48;
const SHADOW_OPACITY = 0.45;
const CLEAR = [0, 0, 0, 0];

// `cels` is how many showings to sample, and `needs` what a format must have to play the scene.
const SCENES = [
  { name: "endless", animation: "roll", cels: 9, needs: ["intro"] },
  { name: "release", animation: "roll", cels: 15, release: 680, needs: ["release", "next"] },
  { name: "early-release", animation: "roll", cels: 9, release: 20, needs: ["release", "next"] },
  { name: "loop", animation: "idle", cels: 6, needs: [] },
  { name: "outro", animation: "nap", cels: 10, needs: ["finite"] },
  { name: "uneven", animation: "slash", cels: 6, needs: ["finite"] },
  { name: "mirror", animation: "slash left", cels: 6, needs: ["finite"] },
  { name: "mirror-both", animation: "slash over", cels: 3, needs: [] },
  { name: "cycle", animation: "crouch", cels: 11, needs: ["next"] },
  { name: "pingpong", animation: "run", cels: 9, needs: [] },
  { name: "empty", animation: "blink", cels: 4, needs: [] },
  { name: "shadow", animation: "hover", cels: 5, needs: ["shadow"] },
  { name: "shadow-mirror", animation: "hover left", cels: 2, needs: ["shadow"] },
  { name: "parameter", animation: "aim", cels: 1, parameter: 0.6, needs: ["parameter"] },
];

// How the animations that aren't the fox, facing right, are drawn.
const LOOKS = new Map([
  ["slash left", { flipX: true }],
  ["slash over", { flipX: true, flipY: true }],
  ["blink", { sprite: "blocks" }],
  ["hover", { sprite: "blocks" }],
  ["hover left", { sprite: "blocks", flipX: true }],
]);

/** Blocks that look different when flipped, over shadows that are coloured, though drawn black. */
function blockColor(sheetX, y) {
  const [frame, x] = [Math.floor(sheetX / SIDE), sheetX % SIDE];
  const [left, top] = [4 + 5 * (frame % 4), frame < 4 ? 9 + 3 * frame : 26];
  const inside = x >= left && x < left + (frame < 4 ? 8 : 14) && y >= top && y < 24 + 2 * frame;
  if (!inside || frame === 2) return CLEAR;
  if (frame >= 4) return [255, 0, 255, 255];
  return x < left + 2 || y < top + 1
    ? [255, 255, 255, 255]
    : [60 * frame, 200 - 50 * frame, 90, 255];
}

function cut(sheet, frame) {
  const columns = sheet.width / SIDE;
  return crop(sheet, (frame % columns) * SIDE, Math.floor(frame / columns) * SIDE, SIDE, SIDE);
}

/** The art is either opaque or clear, so a frame hides its shadow rather than blending with it. */
function draw(sheet, { frame, shadow, flipX, flipY }) {
  const [above, below] = [cut(sheet, frame), shadow < 0 ? null : cut(sheet, shadow)];
  return paint(SIDE, SIDE, (x, y) => {
    const from = [flipX ? SIDE - 1 - x : x, flipY ? SIDE - 1 - y : y];
    const color = pixelAt(above, ...from);
    if (color[3] > 0) return color;
    return below ? [0, 0, 0, Math.round(pixelAt(below, ...from)[3] * SHADOW_OPACITY)] : CLEAR;
  });
}

/** The middle of each showing, since engines disagree about boundaries, and a time past the end. */
function sampleTimes(showings, wanted) {
  const samples = showings.map(({ duration, ...showing }) => ({
    ...showing,
    time: Math.round(showing.start + (duration < Infinity ? duration / 2 : 50)),
    held: false,
  }));
  const last = showings.at(-1);
  if (showings.length < wanted && last.duration < Infinity) {
    const time = Math.round(last.start + last.duration + 130);
    samples.push({ ...samples.at(-1), time, held: true, events: [] });
  }
  return samples;
}

function prepareScene(directory, sheets, { cels, release = null, parameter = 0, ...scene }) {
  const project = join(directory, "hero.animproj");
  const showings = trace(project, scene.animation, { release, parameter, limit: cels });
  const samples = sampleTimes(showings, cels).map((timed, index) => {
    const id = `${scene.name}-${index}`;
    const look = { sprite: "fox", flipX: false, flipY: false, ...LOOKS.get(timed.animation) };
    const sample = { id, ...timed, ...look, picture: join(directory, "expected", `${id}.png`) };
    writePicture(sample.picture, draw(sheets[look.sprite], sample));
    return sample;
  });
  return { ...scene, release, parameter, samples };
}

const directory = resolve(process.argv[2]);
const copy = (from, to) => copyFileSync(new URL(from, import.meta.url), join(directory, to));

mkdirSync(join(directory, "expected"), { recursive: true });
copy("../fixture/hero.animproj", "hero.animproj");
copy("../../../data/sample/fox.png", "fox.png");
const sheets = {
  fox: readPicture(join(directory, "fox.png")),
  blocks: paint(8 * SIDE, SIDE, blockColor),
};
writePicture(join(directory, "blocks.png"), sheets.blocks);

const scenes = SCENES.map((scene) => prepareScene(directory, sheets, scene));
const rows = scenes.flatMap(({ name, animation, release, parameter, needs, samples }) =>
  samples.map(({ id, time }) => [id, name, animation, release ?? -1, parameter, time, `${needs}`]),
);
writeFileSync(join(directory, "scenes.json"), JSON.stringify(scenes, null, 1));
writeFileSync(join(directory, "samples.tsv"), rows.map((row) => `${row.join("\t")}\n`).join(""));
prepareLooks(directory);
prepareCombo(directory);
