// Tiled draws the animated tiles at each time, and reads their collision shapes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cli } from "../support/cli.js";
import { example } from "../support/example.js";
import { crop, readPicture } from "../support/pictures.js";
import { checkSample, project, scenes, scenesWithout } from "../support/scenes.js";

const SIDE = 48;
const ROLL_INTRO = 300;

const home = process.env.ENGINE_SCRATCH;
const env = {
  PATH: process.env.PATH,
  HOME: home,
  XDG_RUNTIME_DIR: home,
  QT_QPA_PLATFORM: "offscreen",
};
const run = (program, ...args) => execFileSync(program, args.map(String), { env, stdio: "pipe" });

/** The tileset as Tiled understood it. */
function readTileset(path) {
  run("tiled", "--export-tileset", "json", path, "tileset.json");
  return JSON.parse(readFileSync("tileset.json"));
}

function drawTiles(map, time) {
  run("tmxrasterizer", "--no-smoothing", "--advance-animations", time, map, "drawn.png");
  const picture = readPicture("drawn.png");
  return (index) => crop(picture, index * SIDE, 0, SIDE, SIDE);
}

const findTile = (tileset, name) =>
  tileset.tiles.find((tile) => (tile.type ?? tile.class) === name);

/** A tile only loops, so it has neither an intro nor a last cel to hold. */
function listSamples({ animation, samples }) {
  const intro = animation === "roll" ? ROLL_INTRO : 0;
  return samples
    .filter(({ time, held }) => time > intro && !held)
    .map((sample) => ({ sample, time: sample.time - intro }));
}

/** One map has a tile for each scene, so that a time that they share is drawn once. */
function checkScenes(folder, chosen, tilesets) {
  const firstIds = { fox: 1, blocks: 1001 };
  const ids = chosen.map(({ animation, samples: [{ sprite }] }) => {
    return firstIds[sprite] + findTile(tilesets[sprite], animation).id;
  });
  const size = `width="${ids.length}" height="1"`;
  writeFileSync(
    "scenes.tmx",
    `<map orientation="orthogonal" ${size} tilewidth="${SIDE}" tileheight="${SIDE}">
     <tileset firstgid="${firstIds.fox}" source="${folder}/fox.tsx"/>
     <tileset firstgid="${firstIds.blocks}" source="${folder}/blocks.tsx"/>
     <layer ${size}><data encoding="csv">${ids}</data></layer></map>`,
  );

  const drawn = new Map();
  chosen.forEach((scene, index) => {
    for (const { sample, time } of listSamples(scene)) {
      if (!drawn.has(time)) drawn.set(time, drawTiles("scenes.tmx", time));
      checkSample(sample, { picture: drawn.get(time)(index) });
    }
  });
}

function listShapes(tileset, animation, cel) {
  const id = findTile(tileset, animation).animation[cel].tileid;
  const { objects } = tileset.tiles.find((tile) => tile.id === id).objectgroup;
  return objects.map((o) => (o.point ? [o.name, o.x, o.y] : [o.name, o.x, o.y, o.width, o.height]));
}

cli("export", project, "--format", "tiled", "--output", "hero");
cli("export", project, "--format", "tiled", "--output", "spaced", "--padding", 3, "--extrude", 2);
const tilesets = { fox: readTileset("hero/fox.tsx"), blocks: readTileset("hero/blocks.tsx") };
const idle = scenes.find(({ animation }) => animation === "idle");

checkScenes("hero", scenesWithout("release", "next", "parameter"), tilesets);
checkScenes("spaced", [idle], tilesets);

writeFileSync("example.tmx", example("tiled", "xml"));
checkSample(idle.samples[2], { picture: drawTiles("example.tmx", idle.samples[2].time)(1) });

assert.deepEqual(listShapes(tilesets.fox, "slash", 2), [
  ["hit", 35, 10, 13, 31],
  ["tip", 46, 37],
]);
assert.deepEqual(listShapes(tilesets.fox, "slash left", 2), [
  ["hit", SIDE - 35 - 13, 10, 13, 31],
  ["tip", SIDE - 46, 37],
]);
