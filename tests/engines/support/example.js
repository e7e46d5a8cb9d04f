// Prints a block of code from a target's page, so that a check runs the very example that users read.
// Usage: node example.js TARGET LANGUAGE [INDEX]

import assert from "node:assert/strict";
import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

export function example(target, language, index = 0) {
  const page = readFileSync(new URL(`../../../docs/targets/${target}.md`, import.meta.url), "utf8");
  const blocks = [...page.matchAll(/^```(\S*)\n(.*?)^```$/gms)].filter((b) => b[1] === language);
  assert(blocks[index], `docs/targets/${target}.md has no ${language} block number ${index}`);
  return blocks[index][2];
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  process.stdout.write(example(...process.argv.slice(2)));
}
