"""The fox's moves, each a list of frames."""

from dataclasses import replace

import fox
from fox import Pose, draw
from pixels import (
    TUNIC, Image,
    crescent, disc, flat, layered, moved, outlined, polar, shaded, stamp, turned,
)

STAND = Pose()
CROUCH = Pose(
    body=-9j, squash=1, head=2 - 18j, ears=-1, face="keen", feet=(-4 - 1j, 4 - 1j),
    hands=(-6 + 0j, 7 + 1j), tail=(175, 80), scarf=(220, 0.3), sword=-10,
)
LAND = replace(
    CROUCH, body=-7j, squash=2, head=2 - 15j, ears=3, face="shut", feet=(-5 - 1j, 5 - 1j),
    tail=(195, 50), scarf=(235, 0.6), sword=0,
)
REBOUND = Pose(body=-12j, squash=-0.5, head=1 - 22j, ears=-1, tail=(160, 75), scarf=(190, 0.8))

PUFFS = (
    "...... ...... ...ww. ..ewwe ..geeg",
    "..ww.. .ewww. wweewe eeeeee .gggg.",
    ".ww... ewe.w. .g..ee ..e.g. ......",
    ".e.... ....e. ...... .g.... ......",
)


def dust(*puffs: tuple[int, int]) -> Image:
    """Puffs on the ground, each from its x and its age."""
    image: Image = {}
    for x, age in puffs:
        image |= stamp(PUFFS[age], x - 3 - 5j)
    return image


def idle() -> list[Image]:
    """A breath. The head follows the chest a frame late, and the tail later still."""
    chest = (0, 0, 1, 1, 1, 1, 0, 0)
    poses = [
        Pose(
            body=STAND.body + chest[i] * 1j,
            squash=chest[i] * 0.4,
            head=STAND.head + chest[i - 1] * 1j,
            ears=chest[i - 2] - chest[i - 3],
            tail=(165 + polar(6, 45 * i).imag, 100 + polar(20, 45 * i - 80).imag),
            scarf=(205, i / 8),
        )
        for i in range(8)
    ]
    return [draw(pose) for pose in [*poses, replace(poses[7], face="shut")]]


def run() -> list[Image]:
    """Two strides of contact, down, push and flight."""
    foot = (6 - 1j, 1 - 1j, -4 - 1j, -8 - 4j, -8 - 5j, -3 - 4j, 5 - 5j, 9 - 5j)
    bounce = (0, 1, -1, -2)
    puffs = (dust((-17, 2)), dust((-20, 3)), dust((-9, 0)), dust((-13, 1)))
    frames = []
    for i in range(8):
        swing = polar(1, 45 * i).real
        pose = Pose(
            body=complex(1, bounce[i % 4] - 11),
            squash=bounce[i % 4] * 0.3,
            head=complex(4, bounce[i % 4] - 20),
            ears=(2, 1, 3, 3)[i % 4],
            feet=(foot[i], foot[i - 4] + 1),
            hands=(complex(-2 - 5 * swing, 2 - 2 * abs(swing)), complex(6.5 + 1.5 * swing, 2)),
            tail=(192 + polar(8, 90 * i).real, 15 + polar(30, 90 * i - 90).real),
            scarf=(212, i / 4),
            sword=-5 - 10 * swing,
        )
        frames.append(puffs[i % 4] | draw(pose))
    return frames


def ball(quarters: int) -> Image:
    """Curled up, with the tail wrapped right round."""
    curled = layered(
        shaded(disc(0, 9), "dol", 2),
        shaded(disc(-1 + 1j, 7), TUNIC),
        fox.head(Pose(head=1 - 1j, ears=5, face="shut")),
        fox.tail(-8 - 3j, 105, -175, 25),
    )
    swish = flat(crescent(0, 16, 150 + 10 * quarters, 290 + 10 * quarters, 2.5), "m")
    return moved(swish | turned(curled, quarters), -12j)


def roll() -> list[Image]:
    """Three frames to dive, four of tumbling, and four to get up."""
    wind_up = replace(LAND, body=-2 - 8j, head=-1 - 16j, ears=-2, face="keen", squash=1.5)
    dive = Pose(
        body=1 - 15j, squash=-0.5, head=8 - 20j, ears=4, face="shout", feet=(-7 - 5j, -4 - 4j),
        hands=(4 + 4j, 9 + 5j), tail=(170, 20), scarf=(200, 0.5), sword=20,
    )
    cheer = replace(REBOUND, face="glad", hands=(-8 - 2j, 9 - 2j), sword=-55)
    trails = [dust(*((-10 - 3 * age, age) for age in (i % 2, i % 2 + 2))) for i in range(4)]
    return [
        draw(CROUCH),
        draw(wind_up),
        dust((-13, 1)) | draw(dive),
        *(trails[i] | ball((i + 1) % 4) for i in range(4)),
        dust((-13, 1), (12, 0)) | draw(LAND),
        dust((-16, 2), (15, 2)) | draw(replace(CROUCH, face="calm", ears=-2)),
        draw(cheer),
        draw(replace(STAND, face="glad", tail=(168, 85), sword=-35)),
    ]


def jump() -> list[Image]:
    """In place: crouch, launch, rise, top, fall, reach, land, recover."""
    launch = Pose(
        body=-14j, squash=-1.3, head=1 - 26j, ears=3, face="keen", feet=(-3 - 2j, 1 - 2j),
        hands=(-5 + 4j, 6 + 3j), tail=(150, 20), scarf=(125, 0.2), sword=35,
    )
    rise = replace(
        launch, squash=-0.6, head=1 - 25j, ears=2, face="calm", feet=(-4 - 3j, 4 - 6j),
        hands=(-6 + 2j, 7 + 1j), tail=(140, 45), scarf=(140, 0.5), sword=5,
    )
    top = Pose(
        body=-14j, squash=0.4, head=1 - 24j, face="glad", feet=(-3 - 6j, 5 - 7j),
        hands=(-8 - 1j, 9 - 1j), tail=(165, 70), scarf=(195, 0.8), sword=-30,
    )
    fall = replace(
        top, squash=0, head=1 - 25j, ears=-1, face="calm", feet=(-3 - 4j, 5 - 4j),
        hands=(-8 - 3j, 9 - 3j), tail=(195, 55), scarf=(215, 0.1), sword=-45,
    )
    reach = replace(
        fall, squash=-1, feet=(-2 - 1j, 3 - 2j), tail=(205, 65), scarf=(225, 0.6), sword=-55
    )
    landing = dust((-13, 1), (12, 0)) | draw(LAND)
    return [*map(draw, (CROUCH, launch, rise, top, fall, reach)), landing, draw(REBOUND)]


def smear(start: float, width: float) -> Image:
    centre = 5 - 19j
    edge = flat(crescent(centre, 18, start, 62, width), "m")
    return edge | flat(crescent(centre, 18, start + 15, 60, width * 0.6), "w")


def slash() -> list[Image]:
    """Two frames of wind-up, two of the cut, and three of follow-through."""
    lift = Pose(
        body=-1 - 11j, head=-1 - 21j, ears=-1, face="keen", feet=(-5 - 1j, 3 - 1j),
        hands=(-5 + 1j, 10 - 6j), tail=(180, 85), sword=-70,
    )
    coil = replace(
        lift, body=-3 - 10j, squash=0.6, head=-4 - 20j, ears=-2, feet=(-6 - 1j, 3 - 3j),
        hands=(-5 + 0j, 12 - 13j), tail=(180, 115), scarf=(215, 0.4), sword=-85,
    )
    cut = Pose(
        body=1 - 10j, squash=0.6, head=4 - 19j, ears=4, face="shout", feet=(-6 - 1j, 6 - 1j),
        hands=(-8 - 1j, 8 + 1j), tail=(180, 15), scarf=(200, 0.2), sword=5,
    )
    follow = replace(
        cut, body=2 - 9j, squash=1, head=5 - 18j, ears=1, hands=(-8 - 2j, 7 + 2j),
        tail=(195, 45), scarf=(215, 0.5), sword=15,
    )
    hold = replace(follow, ears=-2, face="keen", tail=(190, 70), scarf=(225, 0.8))
    recover = replace(CROUCH, body=1 - 10j, head=3 - 20j, ears=0, squash=0.4, tail=(175, 100))
    return [
        draw(lift),
        draw(coil) | stamp("..w.. ..w.. wwwww ..w.. ..w..", 8 - 39j),
        draw(cut) | smear(-115, 8),
        dust((-12, 1)) | draw(follow) | smear(-40, 4),
        dust((-15, 2)) | draw(hold),
        draw(recover),
        draw(replace(STAND, tail=(172, 110), sword=-20)),
    ]


def asleep(breath: int, snore: Image) -> Image:
    """Curled up with its tail for a blanket, beside the planted sword."""
    return snore | layered(
        flat(disc(18 - 11j, 1) | disc(18 - 13j, 1), "K") | fox.sword(18 - 12j, 90),
        fox.torso(Pose(body=complex(-7, -7 - breath / 2), squash=1.5 - breath / 2, head=-6)),
        fox.head(Pose(head=complex(3, -11 - breath), ears=3 - breath, face="shut")),
        fox.tail(-13 - 5j, 25, -40 - 6 * breath, 21),
    )


def nap() -> list[Image]:
    """Three frames to nod off, four of breathing, and four to wake with a start."""
    small, large = "eeee ..e. .e.. eeee", "wwwww ...w. ..w.. .w... wwwww"
    snores = (
        stamp(small, 11 - 23j),
        stamp(small, 12 - 26j),
        stamp(large, 13 - 31j),
        stamp(large, 15 - 35j) | stamp("ee ee", 11 - 19j),
    )
    yawn = replace(REBOUND, face="glad", head=-23j, ears=2, hands=(-8 - 4j, 9 - 3j), sword=-60)
    droop = replace(CROUCH, face="shut", ears=2, hands=(-4 + 3j, 7 + 1j), tail=(170, 60), sword=20)
    slump = replace(LAND, head=3 - 13j, tail=(175, 60), scarf=(205, 0.2), sword=10)
    start = Pose(
        body=-15j, squash=-1, head=1 - 26j, feet=(-5 - 5j, 5 - 5j), hands=(-8 - 3j, 9 - 2j),
        tail=(205, 30), scarf=(140, 0.5), sword=-40,
    )
    alarm = outlined(stamp("yy yy yy yy ll .. yy ll", 14 - 42j))
    return [
        *map(draw, (yawn, droop, slump)),
        *(asleep(b, outlined(snore, "u")) for b, snore in zip((0, 1, 1, 0), snores)),
        draw(start) | alarm,
        draw(replace(CROUCH, face="calm")) | moved(alarm, 3j),
        draw(REBOUND),
        draw(replace(STAND, face="glad")),
    ]
