// A combo for the hero of fixture/cast.animproj, and what the rules of control put on screen.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

const TICKS = 60;

// The game holds "walk" on every tick. The first request starts at once, the second waits for its
// window and becomes a cross, and the third starts the cross again.
const REQUESTS = { 3: "jab", 10: "jab", 24: "cross" };

// The tick at which each animation starts, the ticks of each cel, and how many cels there are.
const TURNS = [
  [0, "walk", 6, 2],
  [3, "jab", 5, 4],
  [13, "cross", 5, 4],
  [24, "cross", 5, 4],
  [44, "walk", 6, 2],
];

/** @type {(directory: string) => void} Writes combo.tsv. */
export function prepareCombo(directory) {
  const rows = Array.from({ length: TICKS }, (_, tick) => {
    const [start, name, ticks, cels] = TURNS.findLast((turn) => turn[0] <= tick);
    return `${REQUESTS[tick] ?? "-"}\thero/${name} ${Math.floor((tick - start) / ticks) % cels}\n`;
  });
  writeFileSync(join(directory, "combo.tsv"), rows.join(""));
}
