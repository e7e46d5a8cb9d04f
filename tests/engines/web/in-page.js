// Runs in the page, beside the exports and an engine's driver.js.

import { AnimSprite, addSprite, listPages, schedule, step } from "./driver.js";

export { playNative } from "./driver.js";

export async function play(module, { animation, parameter, place, steps }) {
  const sprite = await addSprite(module, place);
  const [events, finished] = [[], []];
  sprite.on("animevent", (name, text) => events.push({ name, text }));
  sprite.on("animfinished", (name) => finished.push(name));
  sprite.play(animation).setParameter(parameter);
  step(0);

  const seen = steps.map(({ ms, release }) => {
    const url = step(ms);
    if (release) return void sprite.release();
    const [hit, tip] = [sprite.box("hit"), sprite.point("tip")];
    return {
      url,
      animation: sprite.player.animation,
      frame: sprite.player.frame,
      events: events.splice(0),
      finished: finished.splice(0),
      hit: hit && [hit.x, hit.y, hit.width, hit.height],
      tip: tip && [tip.x, tip.y],
    };
  });
  sprite.destroy();
  return seen;
}

/** Phaser's containers have no tint. */
function dye(sprite, color) {
  for (const tinted of sprite.images ?? [sprite]) tinted.tint = color;
}

/** Makes each look's calls in turn. The game alone moves the sprite's time on. */
export async function dress(module, looks) {
  const sprite = await addSprite(module, [24, 46]);
  sprite.timeScale = 0;
  sprite.play("hero/hover");

  const seen = looks.map(({ calls }) => {
    for (const [call, first, second] of calls.split(";").map((words) => words.split(" "))) {
      if (call === "face") sprite.face({ x: Number(first), y: Number(second) });
      else if (call === "advance") sprite.advance(Number(first));
      else if (call === "dye") dye(sprite, (Math.round(first * 255) << 16) | 0xffff);
      else sprite[call === "take_off" ? "takeOff" : call](first);
    }
    const { x, y, width, height } = sprite.box("hurt");
    return { url: step(0), hurt: [x - sprite.x, y - sprite.y, width, height].join(" ") };
  });
  sprite.destroy();
  return seen;
}

/** Makes each tick's calls from one of the driver's places, and gives what is drawn. */
export async function fight(module, place, ticks) {
  const sprite = await addSprite(module, [24, 46]);
  const drawn = [];
  sprite.play("hero/hover");
  step(0);

  for (const { request } of ticks) {
    schedule(place, () => {
      sprite.hold("walk");
      if (request !== "-") sprite.request(request);
    });
    step(1000 / 60, () => drawn.push(`${sprite.player.animation} ${sprite.player.cel}`));
  }
  sprite.destroy();
  return { drawn, seed: sprite.player.seed };
}

/** Plays all of other exports' data on a sprite, and gives what it draws before, during and after. */
export async function reload(module, others) {
  const sprite = await addSprite(module, [24, 46]);
  const load = async (path) => (await import(`./${path}`)).default;
  const during = [];
  sprite.play("idle");
  const before = step(1);

  for (const data of await Promise.all(others.map(load))) {
    sprite.player.reload(data);
    step(1);
    for (const { name } of data.animations) {
      const pages = sprite.play(name).player.parts().map(({ region }) => region.page);
      during.push({ pages, url: step(1) });
    }
  }
  sprite.play("idle").player.reload(await load(module));
  const after = step(1);
  sprite.destroy();
  return { before, during, after };
}

/** The sprites that live.js has added, each with a copy of its player as it was then. */
const live = [];
let liveEvents = 0;

export const setLiveReload = (isOn) => (AnimSprite.liveReload = isOn);

export async function addLive(module, animation, time) {
  const sprite = await addSprite(module, [24, 48]);
  sprite.timeScale = 0;
  sprite.play(animation).advance(time);
  sprite.on("animevent", () => liveEvents++);
  live.push({ sprite, copy: sprite.player.copy() });
}

/** They are paused, so only a reload can have changed what they draw. */
export function lookLive() {
  const url = step(0);
  const players = live.map(({ sprite }) => sprite.advance(0).player);
  return { url, seen: players.map(({ animation, cel, time }) => `${animation} ${cel} ${time}`) };
}

/** Gives the frame that the first one shows once it is back at its start. */
export function rollBackLive() {
  const [{ sprite, copy }] = live;
  sprite.player.restore(copy);
  return sprite.advance(0).player.frame;
}

export function endLive() {
  const pagesInUse = listPages().filter((url) => url.includes("/live/")).length;
  for (const { sprite } of live.splice(0)) sprite.destroy();
  return { events: liveEvents, pagesInUse };
}

export async function destroyOnEvent(module, animation) {
  const sprite = await addSprite(module, [0, 0]);
  const names = [];
  sprite.play(animation).on("animevent", (name) => {
    names.push(name);
    sprite.destroy();
  });
  for (const ms of [0, 1000, 1000]) step(ms);
  return names;
}

/** Makes a call from one of the driver's places, and gives what is drawn in each step of 1/60 s. */
export async function start(module, place, first, [call, argument]) {
  const [earlier, sprite, later] = [
    await addSprite(module, [0, 0]),
    await addSprite(module, [0, 0]),
    await addSprite(module, [0, 0]),
  ];
  const source = { earlier, own: sprite, later }[place];
  const drawn = [];
  let [acted, events] = [false, []];
  const once = () => {
    if (!acted) sprite[call](argument);
    acted = true;
  };

  sprite.play(first);
  for (const ms of [0, 50]) step(ms);
  sprite.on("animevent", (name) => events.push(name));
  if (source) {
    source.play("roll").on("animevent", once);
  } else {
    schedule(place, once);
  }
  while (drawn.length < 34) {
    step(1000 / 60, () => {
      if (acted) drawn.push({ cel: sprite.player.cel, events });
      events = [];
    });
  }
  for (const each of [earlier, sprite, later]) each.destroy();
  return drawn;
}
