// The JavaScript player in Node.js: the conformance traces, and what is its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { isDebugRun } from "../../../src/runtime/js/anim-art.js";
import { AnimPlayer } from "../../../src/runtime/js/anim-player.js";
import { cli, trace } from "../support/cli.js";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

function load(keys) {
  const start = "[Project]\nVersion=2\n[Sprite s]\nFile=fox.png\nGrid=48x48\n";
  copyFileSync(join(process.env.ENGINE_FIXTURE, "fox.png"), "fox.png");
  writeFileSync("small.animproj", `${start}[Animation a]\nSprite=s\n${keys}\n`);
  cli("export", "small.animproj", "--format", "json", "--output", ".");
  return JSON.parse(readFileSync("small.json"));
}

test("it follows the conformance traces", () => {
  const traces = process.env.ANIMEDITOR_TRACES;
  const sets = readdirSync(traces).flatMap((name) => name.match(/^set.*(?=\.calls$)/) ?? []);
  assert(sets.length > 0);

  for (const set of sets.sort()) {
    const path = join(traces, set);
    cli("export", `${path}.animproj`, "--format", "json", "--output", ".");
    const runner = [process.execPath, beside("trace.js"), set, `${path}.calls`];
    execFileSync(beside("../../players/compare"), [`${path}.expected`, ...runner], {
      encoding: "utf8",
    });
  }
});

test("the step size changes neither the frame nor the events", () => {
  const data = load("Frames=0;1;2;3;\nFps=20\nEvents=0:0;1:1;2:2;3:3;");
  for (const step of [1 / 30, 1 / 60, 1 / 144, 1.075]) {
    const player = new AnimPlayer(data);
    let fired = "";
    player.onEvent = (name) => (fired += name);
    for (let left = 1.075; left > 0; left -= step) player.advance(Math.min(step, left));
    assert.deepEqual([player.frame, fired], [1, "0123012301230123012301"]);
  }
});

test("a ping-pong that is released on its way back still ends at its last cel", () => {
  const player = new AnimPlayer(load("Fps=10\nDirection=pingpong\nEnd=2\nLoopEnd=5"));
  player.advance(0.55);
  player.release();
  for (const { start, frame } of trace("small.animproj", "a", { release: 550 }).slice(6)) {
    player.seek(start / 1000);
    assert.deepEqual([player.frame, player.finished], [frame, false]);
  }
  player.advance(0.1);
  assert.deepEqual([player.frame, player.finished], [1, true]);
});

test("trace lists the events that fire, wherever the releases fall", () => {
  const data = load(
    [
      "Frames=0;1;\nFps=20\nNext=b\nEvents=0:a0;1:a1;",
      "[Animation b]\nSprite=s\nEnd=3\nMode=parameterized\nNext=c\nEvents=0:b0;1:b1;2:b2;",
      "Tweens=parameter 0 to 1 over 9t",
      "[Animation c]\nSprite=s\nMode=parameterized\nNext=d\nEvents=0:c0;",
      "[Animation d]\nSprite=s\nMode=parameterized\nNext=d\nEvents=0:d0;",
    ].join("\n"),
  );
  const gaps = [0, 25, 50, 100];
  for (let choice = 0; choice < gaps.length ** 4; choice++) {
    const player = new AnimPlayer(data);
    const [fired, options] = [[], []];
    const now = () => Math.round(player.time * 1000);
    player.onEvent = (name) => fired.push(`# event\t${now()}\t${name}\t`);
    for (const shift of [0, 2, 4, 6]) {
      player.advance(gaps[(choice >> shift) % 4] / 1000);
      player.release();
      options.push("--release", now());
    }
    player.advance(1);
    const listed = cli("trace", "small.animproj", "a", "--events", ...options);
    assert.deepEqual(listed.match(/^# event.*/gm), fired, options.join(" "));
  }
});

test("an unknown name throws, and changes nothing", () => {
  const player = new AnimPlayer(load("Fps=10"));
  player.advance(0.25);
  for (const name of ["b", "__proto__", "constructor"]) {
    for (const call of ["play", "hold", "hold", "request"]) {
      assert.throws(() => player[call](name), { name: "RangeError", message: new RegExp(name) });
    }
    assert.deepEqual([player.frame, player.box(name), player.point(name)], [2, null, null]);
  }
});

test("reloading data with no animations throws, and changes nothing", () => {
  const data = load("Fps=10");
  const player = new AnimPlayer(data);
  player.advance(0.25);
  assert.throws(() => player.reload({ ...data, animations: [] }), { name: "RangeError" });
  player.advance(0.1);
  assert.equal(player.copy().frame, 3);
});

test("a reload that takes the facing away leaves it no name, but keeps the vector", () => {
  const [turning, plain] = [load("Facing=E\nMirrored=true"), load("")];
  const player = new AnimPlayer(turning);
  player.face(-1, 0);
  player.reload(plain);
  assert.deepEqual([player.facing.name, player.flipX], ["", false]);
  player.reload(turning);
  assert.deepEqual([player.facing.name, player.flipX], ["W", true]);
});

test("the data says nothing of control that is at its default", () => {
  const [plain] = load("Mode=oneshot\nPriority=1\nBuffer=6t\nPoint p=1,2").animations;
  for (const key of ["priority", "buffer", "cancels", "choices", "attachments"]) {
    assert(!(key in plain), key);
  }
  assert.deepEqual(plain.points[0].cels[0], { x: 1, y: 2 });
});

test("any name is only a name", () => {
  const player = new AnimPlayer(load("Box __proto__=1,2,3x4\nPoint size=5,6\nPoint gone=off"));
  assert.deepEqual([...player.boxes()], [["__proto__", { x: 1, y: 2, width: 3, height: 4 }]]);
  assert.deepEqual([...player.points()], [["size", { x: 5, y: 6 }]]);
});

test("time stops at its last exact flick", () => {
  const player = new AnimPlayer(load(""));
  for (const seconds of [Infinity, 1, NaN]) {
    player.advance(seconds);
    assert.equal(player.time, (2 ** 53 - 1) / 705_600_000);
  }
});

test("face takes a vector too, and ignores what is no direction", () => {
  const player = new AnimPlayer(load("Facing=E\nMirrored=true"));
  player.face({ x: -1e308, y: 1e308 });
  const parts = player.parts();
  for (const x of [0, NaN, Infinity, -5]) {
    player.face(x, 0);
    assert.deepEqual([player.facing.name, player.flipX], ["W", true]);
    assert.equal(player.parts(), parts);
  }
  assert.throws(() => player.wear("a"), { name: "RangeError", message: /no skin called "a"/ });
});

test("players share a cel's parts, but only with those in the same skins", () => {
  const data = load("Fps=10\n[Skin hat]\nLayer=1\nSprite s=s");
  const [one, other] = [new AnimPlayer(data), new AnimPlayer(data)];
  one.advance(0.11);
  other.advance(0.19);
  assert.equal(one.parts(), other.parts());
  one.wear("hat");
  assert.deepEqual([one.parts().length, other.parts().length], [2, 1]);
  other.wear("hat");
  assert.equal(one.parts(), other.parts());
});

test("changes stays the same between two cels, unless a tween runs", () => {
  for (const [keys, expected] of [
    ["", "0001000100"],
    ["Tweens=x 0 to 9 over 60t", "1111111111"],
  ]) {
    const player = new AnimPlayer(load(`Fps=10\n${keys}`));
    let seen = "";
    for (player.advance(0); seen.length < expected.length; ) {
      const { changes } = player;
      player.advance(0.025);
      seen += Number(player.changes !== changes);
    }
    assert.equal(seen, expected);
  }
});

test("a debug run is a page from a server on this machine", () => {
  const local = ["http://localhost:5173", "http://127.0.0.1:8000", "http://[::1]:81"];
  const released = ["https://example.com", "http://localhost.example.com:81", "file:///game.html"];
  const apps = ["https://localhost", "capacitor://localhost", "http://tauri.localhost"];
  for (const url of [...local, ...released, ...apps]) {
    assert.equal(isDebugRun(new URL(url)), local.includes(url), url);
  }
  assert.equal(isDebugRun(), false);
});
