// The checks that Phaser and PixiJS share. Each has a driver.js that runs in the page.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeDataUrl } from "../support/chromium.js";
import { cli } from "../support/cli.js";
import { example } from "../support/example.js";
import { crop, paint, pixelAt, readPicture } from "../support/pictures.js";
import { checkLook, checkPicture, checkSample } from "../support/scenes.js";
import { cast, combo, looks, project, scenes, scenesWithout } from "../support/scenes.js";
import { drive } from "./drive.js";
import { checkLiveReload } from "./live.js";

const SIDE = 48;
const AWKWARD_NAME = '"]};throw 1//\n\\</script>\x1f é';

// A sprite that stands on these fills the canvas with its frame.
const PIVOTS = new Map([
  ["roll", [24, 46]],
  ["idle", [24, 46]],
  ["slash", [20, 46]],
  ["slash left", [28, 46]],
  ["slash over", [28, 2]],
]);
const pivotOf = (animation) => PIVOTS.get(animation) ?? [24, 48];

const fox = readPicture(join(process.env.ENGINE_FIXTURE, "fox.png"));
const foxFrame = (n) => crop(fox, (n % 9) * SIDE, Math.floor(n / 9) * SIDE, SIDE, SIDE);

/** Frame 20 of the fox, where the pixel at x, y comes from the place that the function gives. */
function moved(placeOf) {
  const frame = foxFrame(20);
  return paint(SIDE, SIDE, (x, y) => {
    const place = placeOf(x, y);
    return place.every((n) => n >= 0 && n < SIDE) ? pixelAt(frame, ...place) : [0, 0, 0, 0];
  });
}

/** Exports into the scratch folder, and puts the driver and the page's native example beside. */
export function exportAll(format, driver) {
  const to = (folder) => ["--format", format, "--output", folder];
  const awkward = "__proto__ #%'@2x 走.animproj";

  copyFileSync(new URL("awkward.animproj", import.meta.url), awkward);
  copyFileSync(join(process.env.ENGINE_FIXTURE, "fox.png"), "fox.png");
  cli("export", awkward, ...to("awkward"));
  cli("export", project, ...to("hero"));
  cli("export", cast, ...to("cast"));
  cli("export", project, ...to("paged/hero"), "--max-size", 96, "--extrude", 1, "--padding", 0);
  assert(readdirSync("paged/hero").includes("hero-atlas-3.png"));

  for (const folder of [".", "paged"]) {
    copyFileSync(driver, join(folder, "driver.js"));
    copyFileSync(new URL("in-page.js", import.meta.url), join(folder, "in-page.js"));
    writeFileSync(join(folder, "native.js"), example(format, "js", 1));
  }
}

/** Steps the engine's own loop to each time, and gives what was seen there. */
async function play(page, module, { animation, release = null, parameter = 0 }, place, times) {
  const stops = [...times, ...(release === null ? [] : [release])].sort((a, b) => a - b);
  const steps = stops.map((time, i) => ({
    ms: time - (stops[i - 1] ?? 0),
    release: time === release,
  }));
  const seen = await drive(page, "play", module, { animation, parameter, place, steps });
  return seen
    .filter((_, i) => !steps[i].release)
    .map(({ url, ...rest }) => ({ ...rest, picture: decodeDataUrl(url) }));
}

async function checkScenes(page) {
  for (const scene of scenes) {
    const times = scene.samples.map((sample) => sample.time);
    const seen = await play(page, "hero/hero.anim.js", scene, pivotOf(scene.animation), times);
    scene.samples.forEach((sample, i) => {
      checkSample(sample, seen[i]);
      assert.deepEqual(seen[i].finished, sample.held ? [sample.animation] : [], sample.id);
    });
  }
}

async function checkMarksAndTweens(page) {
  const hero = "hero/hero.anim.js";
  const [off, on] = await play(page, hero, { animation: "slash left" }, [128, 246], [50, 375]);
  assert.deepEqual([off.hit, off.tip], [null, [110, 215]]);
  assert.deepEqual(
    [on.hit, on.tip],
    [
      [100, 210, 13, 31],
      [102, 237],
    ],
  );

  const [half, ended] = await play(page, hero, { animation: "slide" }, [24, 46], [100, 900]);
  checkPicture(
    "slide-half",
    half.picture,
    moved((x, y) => [x - 6, y]),
  );
  checkPicture(
    "slide-ended",
    ended.picture,
    moved((x, y) => [x - 24, y]),
  );

  assert.deepEqual(await drive(page, "destroyOnEvent", hero, "roll"), ["whoosh"]);
}

/** The slash's first cels last 6, 15, 3 and 9 ticks, from wherever it is started. */
async function checkStarts(page, places) {
  const start = (...args) => drive(page, "start", "hero/hero.anim.js", ...args);

  for (const place of [...places, "earlier", "own", "later"]) {
    const ways = [["idle", ["play", "slash"]]];
    if (place !== "own") ways.push(["draw", ["release"]], ["slash", ["seek", 0]]);
    for (const [first, call] of ways) {
      const drawn = await start(place, first, call);
      const counts = [0, 1, 2, 3].map((cel) => drawn.filter((step) => step.cel === cel).length);
      assert.deepEqual(counts, [6, 15, 3, 9], `${call[0]} from ${place}`);
    }

    // No tick comes between another ticker's call and the drawing.
    const drawn = await start(place, "idle", ["play", "draw"]);
    const fired = drawn.findIndex(({ events }) => events.includes("ready"));
    assert.equal(fired, place === "another ticker" ? 1 : 0, `the first event, from ${place}`);
  }
}

async function checkLooks(page) {
  const seen = await drive(page, "dress", "cast/cast.anim.js", looks);
  looks.forEach(({ id, hurt }, i) => {
    checkLook(id, decodeDataUrl(seen[i].url));
    assert.equal(seen[i].hurt, hurt, id);
  });

  const north = { animation: "hero/walk_n", place: [24, 46], times: [150] };
  checkLook("north", decodeDataUrl((await drive(page, "playNative", "cast/cast", north))[0]));
}

/** A timer can't call on every tick. */
async function checkCombo(page, places) {
  const seeds = [];
  for (const place of places.filter((name) => name !== "timer")) {
    const { drawn, seed } = await drive(page, "fight", "cast/cast.anim.js", place, combo);
    assert.deepEqual(
      drawn,
      combo.map((tick) => tick.seen),
      `the combo, from ${place}`,
    );
    assert(!seeds.includes(seed), "two sprites have the same seed");
    seeds.push(seed);
  }
}

/** The sprite keeps its one page, and draws nothing from those that it lacks. */
async function checkReload(page) {
  const others = ["cast/cast.anim.js", "paged/hero/hero.anim.js"];
  const { before, during, after } = await drive(page, "reload", "hero/hero.anim.js", others);
  const lacking = during.filter(({ pages }) => !pages.includes(0));
  const blank = paint(SIDE, SIDE, () => [0, 0, 0, 0]);

  assert(lacking.length > 0);
  for (const { url } of lacking) checkPicture("reload-lacking", decodeDataUrl(url), blank);
  checkPicture("reload-back", decodeDataUrl(after), decodeDataUrl(before));
}

async function checkAwkward(page) {
  const module = `awkward/${readdirSync("awkward").find((name) => name.endsWith(".anim.js"))}`;
  const seen = await play(page, module, { animation: "__proto__" }, [24, 48], [50, 250, 350]);
  assert.deepEqual(
    seen.map(({ animation, events }) => [animation, events]),
    [
      ["__proto__", [{ name: "constructor", text: "${1}`" }]],
      ["hasOwnProperty", []],
      [AWKWARD_NAME, [{ name: '"\n\\', text: "" }]],
    ],
  );
  checkPicture("awkward", seen[2].picture, foxFrame(39));

  const [turned] = await play(page, module, { animation: "turned" }, [24, 24], [50]);
  checkPicture(
    "turned",
    turned.picture,
    moved((x, y) => [y - 3, x - 2]),
  );
  assert.deepEqual([turned.hit, turned.tip].flat().map(Math.round), [12, 33, 6, 4, 22, 37]);

  const [faded] = await play(page, module, { animation: "faded" }, [24, 48], [400]);
  const solid = foxFrame(20);
  const data = solid.data.map((value, i) => (i % 4 === 3 ? value * 0.6 : value));
  checkPicture("faded", faded.picture, { ...solid, data });

  const stem = module.replace(".anim.js", "");
  for (const [animation, frame] of [
    ["__proto__", 36],
    ["hasOwnProperty", 38],
    [AWKWARD_NAME, 39],
  ]) {
    const [url] = await drive(page, "playNative", stem, {
      animation,
      place: [24, 48],
      times: [50],
    });
    checkPicture(`awkward-native-${frame}`, decodeDataUrl(url), foxFrame(frame));
  }
}

async function checkNative(page, lacks) {
  for (const { animation, samples } of scenesWithout(
    "release",
    "next",
    "shadow",
    "parameter",
    ...lacks,
  )) {
    if (samples[0].flipX) continue;
    const times = samples.map((sample) => sample.time);
    const urls = await drive(page, "playNative", "hero/hero", {
      animation,
      place: pivotOf(animation),
      times,
    });
    samples.forEach((sample, i) => checkSample(sample, { picture: decodeDataUrl(urls[i]) }));
  }
}

/**
 * `imports` is the page's import map, `lacks` what the engine's own animations can't play, and
 * `places` those that the driver can schedule a call from.
 */
export async function checkSprites(open, format, imports, lacks, places) {
  for (const folder of [".", "paged"]) {
    const html = `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`;
    writeFileSync(join(folder, "driver.html"), html);
    const page = await open(`${folder}/driver.html`);
    await checkScenes(page);
    await checkNative(page, lacks);
    if (folder === ".") {
      await checkMarksAndTweens(page);
      await checkLooks(page);
      await checkCombo(page, places);
      await checkReload(page);
      await checkAwkward(page);
      await checkStarts(page, places);
      await checkLiveReload(page, format);
    }
    await page.close();
  }
}
