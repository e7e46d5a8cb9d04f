// Makes a conformance trace's calls on the JavaScript player, and prints what it then says.
// Usage: node trace.js SET CALLS    Each set's export is SET.json, in the current folder.

import { readFileSync } from "node:fs";
import { AnimPlayer } from "../../../src/runtime/js/anim-player.js";

const [set, calls] = [process.argv[2], readFileSync(process.argv[3], "utf8")];
const sets = {};
const load = (name) => (sets[name] ??= JSON.parse(readFileSync(`${name}.json`)));
let player, saved;
const lines = [];

function print(kind, ...values) {
  const words = values.flat().map((value) => (typeof value === "boolean" ? Number(value) : value));
  lines.push([kind, player.time, player.animation, player.cel, ...words].join(" "));
}

function describePart({ shadow, flipX, flipY, frame, region, ...part }) {
  const { offsetX, offsetY, width, canvasWidth } = region;
  const { x, y, pivotX, pivotY, scaleX, scaleY, angle, opacity } = part;
  const place = [x, y, pivotX, pivotY, scaleX, scaleY, angle, opacity, part.red, part.green, part.blue];
  return [shadow, flipX, flipY, frame, offsetX, offsetY, width, canvasWidth, ...place];
}

function printState() {
  const { frame, finished, flipX, flipY, region, shadowRegion, pivot, pose } = player;
  const tip = player.point("tip");
  const box = (found) => (found ? [found.x, found.y, found.width, found.height] : "-");
  print(
    "state",
    [frame, finished, flipX, flipY, region.canvasWidth, shadowRegion?.canvasWidth ?? "-"],
    [pivot.x, pivot.y, pose.x, pose.y, pose.scaleX, pose.scaleY, pose.rotation, pose.opacity],
    [pose.red, pose.green, pose.blue],
    box(player.box("hit")),
    box(player.boxes().get("hurt")),
    tip ? [tip.x, tip.y] : "-",
    player.facing.name || "-",
    player.parts().flatMap(describePart),
  );
}

function onEvent(name, text) {
  print("event", name, text || "-");
  if (["release", "play", "hold", "request", "reload"].includes(name)) call(name, text);
}

function call(verb, first, second) {
  if (verb === "new") player = Object.assign(new AnimPlayer(load(set), first), { onEvent });
  else if (verb === "save") saved = player.copy();
  else if (verb === "restore") player.restore(saved);
  else if (verb === "reload") player.reload(load(first));
  else if (verb === "seed") player.seed = first / second;
  else if (verb === "take_off") player.takeOff(first);
  else if (verb === "face") player.face(Number(first), Number(second));
  else player[verb === "parameter" ? "setParameter" : verb](second ? first / second : first);
}

call("new");
for (const line of calls.trimEnd().split("\n")) {
  for (const words of line.split(";")) call(...words.split(" "));
  printState();
}
console.log(lines.join("\n"));
