// A project that is saved and exported under a running game. Each of its frames is one colour.
// Usage: node live.js FORMAT FOLDER PROJECT    PROJECT is save()'s last argument, in JSON.

import { copyFileSync, writeFileSync } from "node:fs";
import { cli } from "./cli.js";
import { paint, writePicture } from "./pictures.js";

export const colorOf = (frame, art) => [frame * 51, art * 51, 255, 255];

/**
 * `art` picks the colours, `walk` has the frames of an animation that may be left out, `sound` names
 * one of the sample's, and `paged` gives each frame a page.
 */
export function save(format, folder, { art, walk, sound, paged }) {
  const animation = (name, frames) =>
    `[Animation ${name}]\nSprite=s\nFrames=${frames}\nFps=10\nEvents=0:step;\n`;
  const groups = [
    "[Project]\nVersion=2\n[Sprite s]\nFile=live.png\nGrid=48x48\n",
    animation("idle", "0;1;2;3;"),
    walk ? animation("walk", walk) : "",
    sound ? "[Sound step]\nFile=live.wav\n" : "",
  ];

  writePicture(
    "live.png",
    paint(4 * 48, 48, (x) => colorOf(Math.floor(x / 48), art)),
  );
  if (sound) {
    copyFileSync(new URL(`../../../data/sample/sounds/${sound}.wav`, import.meta.url), "live.wav");
  }
  writeFileSync("live.animproj", groups.join(""));
  const options = ["--format", format, "--output", folder, "--max-size", paged ? 64 : 4096];
  cli("export", "live.animproj", ...options);
}

if (process.argv[1].endsWith("live.js")) {
  save(process.argv[2], process.argv[3], JSON.parse(process.argv[4]));
}
