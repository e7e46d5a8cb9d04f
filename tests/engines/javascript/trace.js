// Makes a conformance trace's calls on the JavaScript player, and prints what it then says.
// Usage: node trace.js DATA.json CALLS

import { readFileSync } from "node:fs";
import { AnimPlayer } from "../../../src/runtime/js/anim-player.js";

const [data, calls] = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
const player = new AnimPlayer(JSON.parse(data));
const lines = [];

function print(kind, ...values) {
  const words = values.flat().map((value) => (typeof value === "boolean" ? Number(value) : value));
  lines.push([kind, player.time, player.animation, player.cel, ...words].join(" "));
}

function describePart({ shadow, flipX, flipY, frame, region }) {
  const { offsetX, offsetY, width, canvasWidth } = region;
  return [shadow, flipX, flipY, frame, offsetX, offsetY, width, canvasWidth];
}

function printState() {
  const { frame, finished, flipX, flipY, region, shadowRegion, pivot, pose } = player;
  const tip = player.point("tip");
  const box = (found) => (found ? [found.x, found.y, found.width, found.height] : "-");
  print(
    "state",
    [frame, finished, flipX, flipY, region.canvasWidth, shadowRegion?.canvasWidth ?? "-"],
    [pivot.x, pivot.y, pose.x, pose.y, pose.scaleX, pose.scaleY, pose.rotation, pose.opacity],
    box(player.box("hit")),
    box(player.boxes().get("hurt")),
    tip ? [tip.x, tip.y] : "-",
    player.facing.name || "-",
    player.parts().flatMap(describePart),
  );
}

player.onEvent = (name, text) => {
  print("event", name, text || "-");
  if (name === "release") player.release();
  if (name === "play") player.play(text);
};

for (const line of calls.trimEnd().split("\n")) {
  const [call, first, second] = line.split(" ");
  if (call === "play" || call === "wear") player[call](first);
  else if (call === "take_off") player.takeOff(first);
  else if (call === "face") player.face(Number(first), Number(second));
  else player[call === "parameter" ? "setParameter" : call](first / second);
  printState();
}
console.log(lines.join("\n"));
