// 10,000 of our sprites stepped in Phaser and PixiJS, beside as many of the engine's own, and what
// a JavaScript player allocates as it advances. All of it runs in Chromium.

import { copyFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withChromium } from "../../engines/support/chromium.js";
import { cli } from "../../engines/support/cli.js";

const [SPRITES, PLAYERS, STEPS, ROUNDS] = [10_000, 500, 60, 12];
const ENGINES = [
  ["Phaser 4", "phaser", { phaser: "/node_modules/phaser/dist/phaser.esm.js" }],
  ["Phaser 3", "phaser", { phaser: "/node_modules/phaser3/dist/phaser.esm.js" }],
  ["PixiJS 8", "pixi", { "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs" }],
];

function expectAtMost(label, result, target) {
  const verdict = result > target ? "MISSED" : "met";
  console.log(`${label}: ${result.toFixed(2)} (at most ${target}: ${verdict})`);
  if (result > target) process.exitCode = 1;
}

/** A page with a crowd from one of a module's functions, which returns what steps it. */
async function openCrowd(open, imports, module, ...call) {
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  writeFileSync("index.html", `<!doctype html>${map}`);
  const page = await open("index.html");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(
    async ([module, [name, ...values]]) => {
      window.step = await (await import(`./${module}.js`))[name](...values);
    },
    [module, call],
  );
  const run = () =>
    page.evaluate((steps) => {
      for (let i = 0; i < steps; i++) window.step();
    }, STEPS);
  return { page, session, run, count: call[1] };
}

/** The processor time of a step, in ms. */
async function time({ session, run }) {
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime");
  };
  const before = await read();
  await run();
  return (((await read()).value - before.value) * 1000) / STEPS;
}

/** The bytes that the page's scripts allocate for each sprite in a step, garbage included. */
async function countBytes({ session, run, count }) {
  await session.send("HeapProfiler.startSampling", {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await run();
  const sum = ({ callFrame, selfSize, children }, isOurs) => {
    isOurs ||= callFrame.url.startsWith("http");
    return children.reduce((bytes, child) => bytes + sum(child, isOurs), isOurs ? selfSize : 0);
  };
  return sum((await session.send("HeapProfiler.stopSampling")).profile.head) / count / STEPS;
}

async function compareSprites(open, [label, module, imports]) {
  const crowds = [
    await openCrowd(open, imports, module, "makeOurs", SPRITES),
    await openCrowd(open, imports, module, "makeTheirs", SPRITES),
  ];
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (const i of [0, 1]) best[i] = Math.min(best[i], await time(crowds[i]));
  }
  const times = best.map((ms) => `${ms.toFixed(2)} ms`).join(" over ");
  expectAtMost(`${label}, ${times}`, best[0] / best[1], 2);
  const bytes = [await countBytes(crowds[0]), await countBytes(crowds[1])];
  console.log(`  bytes a sprite and step: ${bytes.map((n) => n.toFixed(2)).join(" and ")}`);
  for (const { page } of crowds) await page.close();
}

async function checkAllocation(open, ...names) {
  const crowd = await openCrowd(open, {}, "players", "makePlayers", PLAYERS, names);
  for (let round = 0; round < 2 * ROUNDS; round++) await crowd.run();
  expectAtMost(`Bytes an advance, for ${names.join(", ")}`, await countBytes(crowd), 0.01);
  await crowd.page.close();
}

const scratch = mkdtempSync(join(tmpdir(), "animeditor-bench-"));
try {
  process.chdir(scratch);
  cpSync(new URL(".", import.meta.url), ".", { recursive: true });
  copyFileSync(new URL("../../../data/sample/fox.png", import.meta.url), "fox.png");
  for (const format of ["phaser", "pixi"]) {
    cli("export", "crowd.animproj", "--format", format, "--output", format);
  }
  await withChromium(".", async (open) => {
    const names = ["run", "noisy", "tweened", "aimed", "random"];
    for (const name of names) await checkAllocation(open, name);
    await checkAllocation(open, ...names);
    for (const engine of ENGINES) await compareSprites(open, engine);
  });
} finally {
  rmSync(scratch, { recursive: true });
}
