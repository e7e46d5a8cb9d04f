"""The frog, seen from the south, the east and the north, and the hat that it can wear.

The origin is on the ground between its feet. A facing is a unit vector.
"""

from dataclasses import dataclass

from pixels import (
    CREAM, TEAL, TUNIC, Image,
    disc, ellipse, flat, layered, line, outlined, shaded, smoothed, stamp,
)

SOUTH, EAST, NORTH = 1j, 1 + 0j, -1j
EYES = {
    "open": ".ww. w#w# w### .##.",
    "shut": ".... .... #..# .##.",
    "keen": ".... #### w#w# .##.",
}


@dataclass(frozen=True)
class Pose:
    sink: int = 0  # how far the body is below its rest
    lean: int = 0  # how far the head is ahead of it
    stride: float = 0  # from -1 to 1: which foot is in front
    eyes: str = "open"
    puffed: bool = False
    tongue: float = 0  # the part of its reach


def head_at(pose: Pose, facing: complex) -> complex:
    return (pose.sink - 16) * 1j + facing.real + pose.lean * facing


def eye_places(facing: complex) -> tuple[complex, ...]:
    return (3 - 5j,) if facing == EAST else (-5 - 5j, 5 - 5j)


def head(pose: Pose, facing: complex) -> Image:
    at = head_at(pose, facing)
    mask = ellipse(at, 8.6 if facing == EAST else 9.6, 5.6)
    for eye in eye_places(facing):
        mask |= disc(at + eye, 3.6)
    image = shaded(smoothed(mask), TEAL)
    if facing == NORTH:
        return image | stamp("nn....... nn...nn.. .....nn.. ..n.....n", at - 4 - 2j)

    chin = mask & ellipse(at + 5j + 4 * facing.real, 8, 3.2)
    if pose.puffed:
        chin |= ellipse(at + 4j + 5 * facing.real, 6 if facing == EAST else 8, 3.6)
    image |= shaded(chin, CREAM)
    for eye in eye_places(facing):
        image |= stamp(EYES[pose.eyes], at + eye - 2 - 2j)
    if facing == EAST:
        mouth = "#....... .####### ...##### .....###" if pose.tongue else "#....... .#######"
        return image | stamp("pp", at - 2) | stamp(mouth, at + 1)
    mouth = "#......# .######. .######. ..####.." if pose.tongue else "#......# .######."
    return image | stamp("pp............pp", at - 8) | stamp(mouth, at - 4)


def tongue(pose: Pose, facing: complex) -> Image:
    if not pose.tongue:
        return {}
    start, reach = {SOUTH: (3j, 17), EAST: (6 + 2j, 11), NORTH: (-4j, 9)}[facing]
    root = head_at(pose, facing) + start
    tip = root + facing * round(reach * pose.tongue)
    return shaded(line(root, tip, 1.2, 1.2) | disc(tip, 2.7), "rpp") | stamp("w", tip - 1 - 1j)


def limbs(pose: Pose, facing: complex, side: int) -> tuple[Image, Image]:
    """A leg and an arm. Seen from the east, side 1 is the near one."""
    step, shoulder = pose.stride * side, (pose.sink - 9) * 1j
    if facing == EAST:
        hip, foot = -4j - 1, complex(round(4 * step), -1 - (step < -0.9))
        hand = shoulder + 3j - 4 * step
    else:
        hip, foot = 3 * side - 4j, complex(4 * side, -1 - round(2.4 * max(step, 0)))
        shoulder += 5 * side
        hand = shoulder + 3 * side + (3 + round(1.4 * step)) * 1j
    ramp = "nnt" if facing == EAST and side < 0 else TEAL
    leg = line(hip, foot, 1.6, 1.2) | ellipse(foot + facing.real, 3, 1.2)
    return shaded(leg, ramp), shaded(line(shoulder, hand, 1.2, 1.2) | disc(hand, 1.6), ramp)


def torso(pose: Pose, facing: complex) -> Image:
    at = (pose.sink / 2 - 8) * 1j
    mask = smoothed(ellipse(at, 5.2 if facing == EAST else 6.2, 5.2))
    belly = set() if facing == NORTH else mask & ellipse(at + 4 * facing.real, 3.4, 4.6)
    return shaded(mask, TEAL) | shaded(belly, CREAM)


def cape(pose: Pose, facing: complex) -> Image:
    neck = (pose.sink - 11) * 1j
    if facing == EAST:
        cloth = line(neck - 2, neck - 7 - 2 * abs(pose.stride) - pose.lean + 5j, 2, 2.6)
    else:
        hem = neck + 5j + pose.stride
        cloth = line(neck - 3, hem - 4, 2, 2.4) | line(neck + 3, hem + 4, 2, 2.4)
        cloth |= line(neck, hem, 3, 3)
    return shaded(smoothed(cloth), "Krp")


def draw(pose: Pose, facing: complex) -> Image:
    (far_leg, far_arm), (leg, arm) = limbs(pose, facing, -1), limbs(pose, facing, 1)
    body, cloak, lash = torso(pose, facing), cape(pose, facing), tongue(pose, facing)
    if facing == NORTH:
        return layered(lash, far_leg, leg, far_arm, arm, body, cloak, head(pose, facing))
    return layered(cloak, far_leg, far_arm, leg, body, arm, head(pose, facing), lash)


def hat(pose: Pose, facing: complex) -> Image:
    """A wizard's hat, which sits behind the eyes."""
    at = head_at(pose, facing) - (9j if facing == SOUTH else 7j) - 3 * facing.real
    tip = at - 7j + pose.stride + (4 if facing == NORTH else -4)
    cone = smoothed(line(at - 1j, at - 5j, 3.8, 2) | line(at - 5j, tip, 2, 0.9))
    band = {(x, y) for x, y in cone if at.imag - 2 <= y < at.imag}
    brim = shaded(ellipse(at + 1j, 7.5, 1.8), TUNIC)
    image = outlined(shaded(cone, TUNIC) | flat(band, "y") | brim)
    if facing == NORTH:
        return image
    eyes = {p for eye in eye_places(facing) for p in disc(head_at(pose, facing) + eye, 3.6)}
    brow = at.imag + (3 if facing == SOUTH else 4)
    return {(x, y): colour for (x, y), colour in image.items() if (x, y) not in eyes and y < brow}


IDLE = (Pose(), Pose(sink=1), Pose(sink=1, puffed=True), Pose(eyes="shut"))
WALK = tuple(
    Pose(sink=sink, stride=stride * side)
    for side in (1, -1)
    for sink, stride in ((1, 1), (0, 0.5), (-1, -0.3))
)
LASH = (
    Pose(sink=1, lean=-1, eyes="keen"),
    Pose(sink=2, lean=-2, eyes="shut", puffed=True),
    Pose(lean=1, stride=0.5, eyes="keen", tongue=0.7),
    Pose(lean=2, stride=0.8, eyes="keen", tongue=1),
    Pose(lean=1, stride=0.5, tongue=0.3),
    Pose(sink=1, eyes="shut", puffed=True),
)

# A row of the sheet for each facing.
FRAMES = [(pose, facing) for facing in (SOUTH, EAST, NORTH) for pose in IDLE + WALK + LASH]
