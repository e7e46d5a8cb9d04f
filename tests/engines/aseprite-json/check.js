// Phaser's createFromAseprite plays the tags, set up by the example of the target's page.

import { copyFileSync, writeFileSync } from "node:fs";
import { decodeDataUrl, withChromium } from "../support/chromium.js";
import { cli } from "../support/cli.js";
import { example } from "../support/example.js";
import { checkSample, project, scenesWithout } from "../support/scenes.js";

cli("export", project, "--format", "aseprite-json", "--output", "hero");
writeFileSync("example.js", example("aseprite-json", "js"));
copyFileSync(new URL("driver.js", import.meta.url), "driver.js");

await withChromium(".", async (open) => {
  const page = await open();
  for (const { animation, samples } of scenesWithout("release", "next", "parameter")) {
    const urls = await page.evaluate(
      async (request) => (await import("/driver.js")).play(...request),
      [animation, samples.map(({ time }) => time)],
    );
    samples.forEach((sample, i) => checkSample(sample, { picture: decodeDataUrl(urls[i]) }));
  }
});
