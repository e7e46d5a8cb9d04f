// Plays the style sheet in Chromium, in the page of docs/targets/css.md, with its clock held still.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { screenshot, withChromium } from "../support/chromium.js";
import { cli } from "../support/cli.js";
import { example } from "../support/example.js";
import { paint, pixelAt, readPicture } from "../support/pictures.js";
import { checkPicture, scenesWithout } from "../support/scenes.js";

const AWKWARD_NAME = 'a\n"é\\ }</style>';

// An intro and a counted loop with no outro, which shows the frames that `nap` starts with.
const COUNTED = `
[Animation a%0A"é%5C }</style>]
Sprite=fox
Frames=43;45;46;
Fps=10
LoopStart=1
LoopCount=2
`;

// Each lasts 200 ms, and has a twin with no Next. `a` joins `c` part way along b → c, which joins
// the cycle d → e → f part way.
const LINKS = { a: "c", z: "b", b: "c", c: "e", d: "e", e: "f", f: "d" };
const LINKED = Object.entries(LINKS).flatMap(([name, next], i) => {
  const keys = `Sprite=fox\nFrames=${i};${i + 43};\nFps=10\nMode=oneshot\nPivot=${i * 3},${i}\n`;
  return [`[Animation link ${name}]\n${keys}Next=link ${next}\n`, `[Animation twin ${name}]\n${keys}`];
});

// So long a cycle has the classes share their keyframes.
const CYCLE = Array.from(
  { length: 400 },
  (_, i) => `[Animation ${i}]\nSprite=fox\nFrames=0;\nMode=oneshot\nNext=${(i + 1) % 400}\n`,
);

const scenes = scenesWithout("release", "parameter");
const findScene = (name) => scenes.find((scene) => scene.name === name);
const classOf = ({ animation }) => `hero-${animation.replaceAll(" ", "-")}`;

const setClass = (page, name) =>
  page.locator("#hero").evaluate((hero, className) => (hero.className = className), name);

async function seek(hero, time) {
  await hero.evaluate((element, currentTime) => {
    // The first look at a class's animations is before any of them can have ended.
    if (element.seenClass !== element.className) {
      element.seenClass = element.className;
      element.playing = element.getAnimations({ subtree: true });
    }
    for (const animation of element.playing) {
      animation.pause();
      animation.currentTime = currentTime;
    }
  }, time);
}

async function checkAt(page, { id, time, picture }, scale = 1) {
  const hero = page.locator("#hero");
  await seek(hero, time);

  const small = readPicture(picture);
  const wanted = paint(small.width * scale, small.height * scale, (x, y) =>
    pixelAt(small, Math.floor(x / scale), Math.floor(y / scale)),
  );
  checkPicture(`${id}-x${scale}`, await screenshot(page, await hero.boundingBox()), wanted);
}

async function checkExample(open) {
  const page = await open("index.html");
  for (const sample of findScene("endless").samples) await checkAt(page, sample);
  await page.addScriptTag({ content: example("css", "js") });
  for (const sample of findScene("mirror").samples) await checkAt(page, sample);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addStyleTag({ content: example("css", "css") });
  await setClass(page, "hero-idle");
  await checkAt(page, { ...findScene("loop").samples[0], id: "reduced", time: 150 });
}

async function checkScenes(open) {
  const page = await open("index.html");
  for (const scene of scenes) {
    await setClass(page, classOf(scene));
    for (const sample of scene.samples) await checkAt(page, sample);
  }

  const { samples } = findScene("outro");
  await setClass(page, "hero-a--é-----style-");
  for (const sample of samples.slice(0, 5)) await checkAt(page, sample);
  await checkAt(page, { ...samples[4], id: "counted-held", time: 550 });

  const name = await page.locator("#hero").evaluate((hero) => {
    hero.style.content = "var(--animation)";
    return globalThis.getComputedStyle(hero).content;
  });
  assert.equal(name, JSON.stringify(AWKWARD_NAME).replace("\\n", "\\a "));
}

/** The part of the atlas that a class shows at a time, and where that is from the pivot. */
async function look(page, name, time) {
  await page.locator("#hero").evaluate((hero, className) => {
    hero.className = "";
    void hero.offsetWidth;
    hero.className = hero.seenClass = className;
    hero.playing = hero.getAnimations({ subtree: true });
  }, name);
  await seek(page.locator("#hero"), time);
  return page.locator("#hero").evaluate((hero) => {
    const style = globalThis.getComputedStyle(hero, "::before");
    const pixels = (property) => parseFloat(style.getPropertyValue(property));
    return [
      style.backgroundPosition,
      pixels("left") + pixels("margin-left") - pixels("--pivot-x"),
      pixels("top") + pixels("margin-top") - pixels("--pivot-y"),
    ];
  });
}

async function checkSharedKeyframes(open) {
  appendFileSync("hero.animproj", ["", ...LINKED, ...CYCLE].join("\n"));
  cli("export", "hero.animproj", "--format", "css", "--output", "shared/sprites");
  assert.doesNotMatch(readFileSync("shared/sprites/hero.css", "utf8"), /@keyframes hero-link-e/);
  writeFileSync("shared/index.html", example("css", "html"));

  const page = await open("shared/index.html");
  for (const first of ["a", "f"]) {
    for (let turn = 0, name = first; turn < 7; turn++, name = LINKS[name]) {
      for (const time of [turn > 0 ? 1 : 0, 199]) {
        const wanted = await look(page, `hero-twin-${name}`, time);
        const found = await look(page, `hero-link-${first}`, turn * 200 + time);
        assert.deepEqual(found, wanted, `${first}, ${time} ms into turn ${turn}`);
      }
    }
  }
}

/** The page has loaded once its class has every atlas page, so no frame may be missing. */
async function checkScaledPages(open) {
  const options = ["--scale", 2, "--max-size", 48];
  cli("export", "hero.animproj", "--format", "css", "--output", "paged/sprites", ...options);
  assert(existsSync("paged/sprites/hero-atlas-5.png"));
  writeFileSync("paged/index.html", example("css", "html"));

  const page = await open("paged/index.html");
  for (const sample of findScene("endless").samples) await checkAt(page, sample, 2);
}

cpSync(process.env.ENGINE_FIXTURE, ".", { recursive: true });
appendFileSync("hero.animproj", COUNTED);
cli(...example("css", "sh").trim().split(" ").slice(1));
writeFileSync("index.html", example("css", "html"));

await withChromium(process.cwd(), async (open) => {
  await checkExample(open);
  await checkScenes(open);
  await checkScaledPages(open);
  await checkSharedKeyframes(open);
});
