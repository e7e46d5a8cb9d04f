// Decodes GIF, APNG and WebP exports with Chromium's ImageDecoder, and steps through their time.

import assert from "node:assert/strict";
import { cpSync, mkdirSync } from "node:fs";
import { decodeDataUrl, withChromium } from "../support/chromium.js";
import { cli, trace } from "../support/cli.js";
import { example } from "../support/example.js";
import { crop, paint, pixelAt, readPicture, writePicture } from "../support/pictures.js";
import { checkPicture, scenesWithout } from "../support/scenes.js";

const SIDE = 48;
const FORMATS = [
  { id: "gif", type: "image/gif", unit: 10 },
  { id: "apng", type: "image/png", unit: 1 },
  { id: "webp", type: "image/webp", unit: 1 },
];

async function decodeInPage({ url, type }) {
  const { ImageDecoder, document } = globalThis;
  const decoder = new ImageDecoder({ data: await (await fetch(url)).arrayBuffer(), type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);

  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.displayWidth, image.displayHeight];
    canvas.getContext("2d").drawImage(image, 0, 0);
    frames.push({ duration: image.duration / 1000, url: canvas.toDataURL() });
    image.close();
  }
  return { frames, plays: decoder.tracks.selectedTrack.repetitionCount + 1 };
}

async function decode(page, { id, type }, stem) {
  const { frames, plays } = await page.evaluate(decodeInPage, { url: `${stem}.${id}`, type });
  return { frames, plays, length: frames.reduce((sum, { duration }) => sum + duration, 0) };
}

function pictureAt({ frames, plays, length }, time) {
  let left = time < length * plays ? time % length : Infinity;
  return decodeDataUrl((frames.find(({ duration }) => (left -= duration) < 0) ?? frames.at(-1)).url);
}

/** What a GIF should make of the expected picture: half of a shadow's pixels, in a chequerboard. */
function stipple(expected) {
  return paint(expected.width, expected.height, (x, y) => {
    const color = pixelAt(expected, x, y);
    return color[3] % 255 === 0 ? color : [0, 0, 0, (x + y) % 2 === 0 ? 255 : 0];
  });
}

/** Every cel of one play starts when `trace` says, and the file ends if the animation does. */
function checkTimes({ unit }, film, animation) {
  const limit = film.frames.length + 1;
  const showings = trace("hero.animproj", animation, { limit });
  assert.equal(film.plays, showings.length < limit ? 1 : Infinity, `the plays of ${animation}`);

  let end = 0;
  for (const [index, { duration }] of film.frames.entries()) {
    const wanted = showings[index].start + showings[index].duration;
    end += duration;
    assert(Math.abs(end - wanted) <= unit / 2, `${animation}: ${end} ms should be ${wanted}`);
  }
}

async function checkScenes(page, format) {
  for (const { animation, needs, samples } of scenesWithout("release", "parameter")) {
    const film = await decode(page, format, `out/${animation}`);
    checkTimes(format, film, animation);

    for (const { id, time } of samples) {
      // An intro repeats with its loop.
      const into = needs.includes("intro") ? time % film.length : time;
      const sample = samples.findLast(({ start }) => start <= into);
      const expected = readPicture(sample.picture);
      const wanted = format.id === "gif" ? stipple(expected) : expected;
      checkPicture(`${format.id}-${id}`, pictureAt(film, time), wanted);
    }
  }
}

/** The fox moves a pixel a tick, and stays where it ends. */
async function checkTween(page, format) {
  const film = await decode(page, format, "out/slide");
  const fox = crop(readPicture("fox.png"), 2 * SIDE, 2 * SIDE, SIDE, SIDE);
  assert.equal(film.length, 400);

  for (const [time, left] of [[0, 0], [101, 6], [201, 12], [301, 18], [999, 24]]) {
    const wanted = paint(SIDE + 24, SIDE, (x, y) =>
      x >= left && x < left + SIDE ? pixelAt(fox, x - left, y) : [0, 0, 0, 0],
    );
    checkPicture(`${format.id}-slide-${time}`, pictureAt(film, time), wanted);
  }
}

/** Each frame has 256 colours of its own, in noise that fills a GIF's table of strings. */
const noise = (frame) =>
  paint(128, 128, (x, y) => [(x * x * 7 + y * y * 13 + x * y + (x >> 3)) % 256, frame, 99, 255]);

async function checkCountAndColors(page, format) {
  cli("export", "noise.animproj", "--format", format.id, "--output", "out");
  const film = await decode(page, format, "out/noise");
  assert.deepEqual([film.plays, film.length], [3, 200]);
  for (const [time, frame] of [[50, 0], [150, 1], [450, 0], [650, 1]]) {
    checkPicture(`${format.id}-noise-${time}`, pictureAt(film, time), noise(frame));
  }
}

async function checkExample(page) {
  cli(...example("pictures", "sh").trim().split(" ").slice(1));
  const film = await decode(page, FORMATS[0], "share/nap");
  const { samples } = scenesWithout().find(({ animation }) => animation === "nap");
  for (const { id, time, picture } of samples) {
    const small = readPicture(picture);
    const wanted = paint(3 * SIDE, 3 * SIDE, (x, y) =>
      pixelAt(small, Math.floor(x / 3), Math.floor(y / 3)),
    );
    checkPicture(`example-${id}`, pictureAt(film, time), wanted);
  }
}

cpSync(process.env.ENGINE_FIXTURE, ".", { recursive: true });
mkdirSync("noise");
for (const frame of [0, 1]) writePicture(`noise/noise_${frame}.png`, noise(frame));
cli("import", "noise", "--output", "noise.animproj");
cli("set", "noise.animproj", "noise", "Fps=10", "LoopCount=3");

await withChromium(process.cwd(), async (open) => {
  const page = await open();
  for (const format of FORMATS) {
    cli("export", "hero.animproj", "--format", format.id, "--output", "out");
    await checkScenes(page, format);
    await checkTween(page, format);
    await checkCountAndColors(page, format);
  }
  await checkExample(page);
});
