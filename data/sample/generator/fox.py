"""The fox: a head of pixels on a body of shapes that a Pose places.

The origin is on the ground between its feet.
"""

import math
from dataclasses import dataclass

from pixels import (
    CREAM, FUR, TEAL, TUNIC, Image,
    disc, ellipse, flat, layered, line, moved, polar, shaded, smoothed, stamp, steps, stroke,
)

EARS = """
..K...........K.....
.KKK.........KKk....
.KKKK.......KKKk....
.olKKl.....ooKkd....
.olppll...oookkd....
.olpppll..ookkkd....
"""
FACE = """
.olppclllllloood....
.oolcclllllllllo....
.ooollllllllllllo...
.doooolllllllllll...
.dooooooooooooool...
cdooooooooooooool...
.cdooooooooooooooll.
cccdoooooooooooooo##
.ccccpppoooccccccc##
..scccccccccccccccc.
...sscccccccccccss..
.....sssssssssss....
"""
EXPRESSIONS = {
    "calm": """
        ..........
        .w#....w#.
        .##....##.
        .##....##.
        ..........
        ....K.....
        .....KK...
    """,
    "shut": """
        ..........
        ..........
        #..#...#..
        .##.....#.
    """,
    "keen": """
        ##.......#
        .###...##.
        .w#....w#.
        .##....##.
        ..........
        ..........
        ......KKK.
    """,
    "shout": """
        ##.......#
        .###...##.
        .w#....w#.
        .##....##.
        ..........
        ..........
        .....kkkk.
        ......pk..
    """,
    "glad": """
        ..........
        .##....##.
        #..#..#..#
        ..........
        ..........
        ..........
        .....kkk..
        ......pk..
    """,
}


@dataclass(frozen=True)
class Pose:
    body: complex = -11j
    squash: float = 0  # pixels wider, and as many shorter
    head: complex = 1 - 21j  # from the origin, like the body
    ears: int = 0  # how far the tips trail behind; forward if negative
    face: str = "calm"
    feet: tuple[complex, complex] = (-3 - 1j, 3 - 1j)  # near, then far
    hands: tuple[complex, complex] = (-4 + 3j, 7 + 1j)  # from the body
    tail: tuple[float, float] = (165, 105)  # its angle at the root, and its curl
    scarf: tuple[float, float] = (200, 0)  # its angle, and the phase of its wave in turns
    sword: float = -25


def head(pose: Pose) -> Image:
    # Trailing ears lean, and lie a little flatter.
    ears = {
        (x - round(pose.ears * (6 - y) / 6), y + abs(pose.ears) // 3): colour
        for (x, y), colour in stamp(EARS).items()
    }
    face = stamp(FACE, 6j) | stamp(EXPRESSIONS[pose.face], 7 + 9j)
    return moved(ears | face, pose.head - (9 + 12j))


def tail(root: complex, angle: float, curl: float, length: float = 19) -> Image:
    spine = []
    for t in steps(36):
        spine.append((root, 0.7 + 3.7 * math.sin(math.pi * (0.05 + 0.95 * t) ** 1.1)))
        root += polar(length / 36, angle + curl * t)
    mask = smoothed(stroke(spine))
    tip = mask - stroke((centre, radius + 0.4) for centre, radius in spine[:17])
    cream = shaded(mask, CREAM, 2)
    return shaded(mask, FUR, 2) | {pixel: cream[pixel] for pixel in tip}


def scarf_end(neck: complex, angle: float, phase: float) -> Image:
    def wave(t: float) -> complex:
        return complex(10 * t, 1.4 * t * math.sin(math.tau * (t - phase)))

    cloth = stroke((neck + wave(t) * polar(1, angle), 1.2 + 0.3 * t) for t in steps(24))
    return shaded(smoothed(cloth), TEAL)


def leg(hip: complex, foot: complex, near: bool) -> Image:
    knee = (hip + foot) / 2 + max(0, 7 - abs(foot - hip)) / 2
    fur = line(hip, knee, 2, 1.6) | line(knee, foot - 0.5j, 1.6, 1.3)
    paw = stamp(".ccc. sssss" if near else ".sss. KKKKK", foot - 2 - 1j)
    return flat(fur, "o" if near else "d") | paw


def arm(shoulder: complex, hand: complex, near: bool) -> Image:
    fur = shaded(line(shoulder, hand, 1.3, 1.2), "ool" if near else "ddo")
    return fur | shaded(disc(hand, 1.7), CREAM)


def sword(grip: complex, angle: float) -> Image:
    along = polar(1, angle)
    guard = grip + 2.5 * along
    blade = line(guard, grip + 10 * along, 1.3, 1.3)
    blade |= line(grip + 10 * along, grip + 13 * along, 1.3, 0.5)
    cross = line(guard + 2.3j * along, guard - 2.3j * along, 0.9, 0.9)
    return shaded(blade, "gew") | shaded(cross, "lyy")


def torso(pose: Pose) -> Image:
    lean = (pose.head - pose.body).real * 5
    mask = ellipse(pose.body, 4.8 + pose.squash, 5 - pose.squash, lean)
    mask |= ellipse(pose.body + polar(3 - pose.squash, 90 + lean), 5.5 + pose.squash, 2, lean)
    belt = {(x, y) for x, y in mask if y == math.floor(pose.body.imag + 2 - pose.squash / 2)}
    buckle = belt & disc(pose.body + 2 + 2j, 1.4)
    return shaded(mask, TUNIC) | flat(belt, "k") | flat(buckle, "y")


def draw(pose: Pose) -> Image:
    body, neck = pose.body, pose.head + 6j - 1
    near_hand, far_hand = (body + hand for hand in pose.hands)
    collar = flat(ellipse(neck, 6.5, 2.2), "t")
    return layered(
        tail(body - 4 + 3j, *pose.tail),
        scarf_end(neck - 4, *pose.scarf),
        sword(far_hand, pose.sword),
        arm(body + 3 - 2j, far_hand, near=False),
        leg(body + 2 + 3j, pose.feet[1], near=False),
        leg(body - 2 + 3j, pose.feet[0], near=True),
        torso(pose),
        arm(body - 2.5 - 1.5j, near_hand, near=True),
        collar,
        head(pose),
    )
