// What there is to draw: the frame and its shadow, the skins that are worn, and attachments.
// Part of AnimEditor. SPDX-License-Identifier: MIT

/** @import { Skin } from "./anim-index.js" */
/** @import { Part, Point, Region } from "./anim-player.js" */
/** @import { Turn } from "./anim-turn.js" */
import { makePose } from "./anim-turn.js";

/** @type {(turn: Turn, skin: Skin | undefined, frame: number) => Region | undefined} */
const findSwap = (turn, skin, frame) => skin?.swaps.get(turn.shown.data.sprite)?.[frame];

/**
 * The region of a frame, in the skin that replaces the art.
 * @type {(turn: Turn, worn: Skin[], frame: number) => Region}
 */
export function findBody(turn, worn, frame) {
  const skin = worn.find(({ layer }) => layer === 0);
  return findSwap(turn, skin, frame) ?? turn.shown.regions[frame];
}

/** @type {(turn: Turn, region: Region, frame: number, layer?: number, shadow?: true) => Part} */
function makePart({ shown, sample }, region, frame, layer = 0, shadow) {
  const { flipX, flipY, pivots } = shown.data;
  const { x, y } = pivots[sample.cel];
  return {
    region,
    frame,
    layer,
    shadow: shadow ?? false,
    attached: false,
    flipX,
    flipY,
    x,
    y,
    pivotX: x,
    pivotY: y,
    scaleX: 1,
    scaleY: 1,
    angle: 0,
    opacity: 1,
    red: 1,
    green: 1,
    blue: 1,
  };
}

/** @type {(turn: Turn, places: (Point | null)[]) => number} When a point that is on turned on. */
function findSwitchingOn({ clip, sample, start }, places) {
  let since = places.includes(null) ? sample.start : 0;
  while (since > 0) {
    const before = clip.sampleAt(since - 1);
    if (!places[before.cel]) break;

    // The middle passes are alike, so after one whole one only the first two can be different.
    const skips = before.pass > 2 && before.pass <= sample.pass - 2;
    since = skips ? clip.findPassStart(3) : before.start;
  }
  return start + since;
}

/**
 * An attachment turns with its host if both have facings, and is otherwise flipped with it.
 * @type {(host: Turn, attached: Turn, worn: Skin[], point: Point) => Part}
 */
function placeAttachment(host, attached, worn, { x, y, angle = 0 }) {
  const turns = attached.info.facings.length > 0 && host.shown.facing.name !== "";
  const across = host.shown.data.flipX && !turns ? -1 : 1;
  const down = host.shown.data.flipY && !turns ? -1 : 1;
  const [sine, cosine] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  const { frame } = attached.shown.data.cels[attached.sample.cel];
  const pose = attached.readPose(makePose());
  const part = makePart(attached, findBody(attached, worn, frame), frame);

  part.attached = true;
  if (across < 0) [part.flipX, part.pivotX] = [!part.flipX, part.region.canvasWidth - part.pivotX];
  if (down < 0) [part.flipY, part.pivotY] = [!part.flipY, part.region.canvasHeight - part.pivotY];
  part.x = x + across * pose.x * cosine - down * pose.y * sine;
  part.y = y + across * pose.x * sine + down * pose.y * cosine;
  part.scaleX = pose.scaleX;
  part.scaleY = pose.scaleY;
  part.angle = angle + across * down * pose.rotation;
  part.opacity = pose.opacity;
  part.red = pose.red;
  part.green = pose.green;
  part.blue = pose.blue;
  return part;
}

/** @type {(parts: Part[], turn: Turn, worn: Skin[], behind: boolean) => void} */
function addAttachments(parts, turn, worn, behind) {
  const { data, facing } = turn.shown;
  for (const attachment of turn.info.attachments) {
    const places = data.points.find(({ name }) => name === attachment.point)?.cels;
    const point = places?.[turn.sample.cel];
    if (attachment.behind !== behind || !point) continue;

    const attached = Object.assign(turn.copy(), { facing, faceX: facing.x, faceY: facing.y });
    attached.restart(turn.index.findAnimation(attachment.animation), findSwitchingOn(turn, places));
    attached.move();
    parts.push(placeAttachment(turn, attached, worn, point));
  }
}

/** @type {(parts: Part[], turn: Turn, worn: Skin[], frame: number, side: 1 | -1) => void} */
function addLayers(parts, turn, worn, frame, side) {
  for (const skin of worn) {
    const region = skin.layer * side > 0 && findSwap(turn, skin, frame);
    if (region) parts.push(makePart(turn, region, frame, skin.layer));
  }
}

/** @type {(turn: Turn, worn: Skin[]) => Part[]} From back to front. */
export function listParts(turn, worn) {
  const { frame, shadowFrame } = turn.shown.data.cels[turn.sample.cel];
  /** @type {Part[]} */
  const parts = [];

  if (shadowFrame !== undefined) {
    parts.push(makePart(turn, findBody(turn, worn, shadowFrame), shadowFrame, 0, true));
  }
  addAttachments(parts, turn, worn, true);
  addLayers(parts, turn, worn, frame, -1);
  parts.push(makePart(turn, findBody(turn, worn, frame), frame));
  addLayers(parts, turn, worn, frame, 1);
  addAttachments(parts, turn, worn, false);
  return parts;
}

/**
 * Where players keep each cel's parts for each other, or null if there are attachments.
 * @type {(turn: Turn, worn: Skin[]) => Part[][] | null}
 */
export function findSharedParts({ shown }, worn) {
  if (shown.attachments.length > 0) return null;

  let cels = shown.parts.get(worn);
  if (!cels) shown.parts.set(worn, (cels = new Array(shown.data.cels.length)));
  return cels;
}
