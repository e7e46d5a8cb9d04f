"""What the fox does in a fight, after its first slash. Each is a list of frames."""

from dataclasses import replace

from fox import Pose, draw
from moves import CROUCH, LAND, REBOUND, dust
from pixels import Image, crescent, flat, line, stamp

RECOVER = replace(CROUCH, body=1 - 10j, head=3 - 20j, ears=0, squash=0.4, tail=(175, 100))
LUNGE = Pose(
    body=1 - 9j, squash=0.8, head=4 - 18j, ears=4, face="shout", feet=(-7 - 1j, 7 - 1j),
    hands=(-8 - 2j, 8 + 0j), tail=(180, 15), scarf=(200, 0.2), sword=0,
)


def arc(centre: complex, radius: float, start: float, end: float, width: float) -> Image:
    edge = flat(crescent(centre, radius, start, end, width), "m")
    return edge | flat(crescent(centre, radius, start + 8, end - 8, width * 0.6), "w")


def uppercut() -> list[Image]:
    """The sword dips, and comes back up the way that the slash went down."""
    dip = replace(LUNGE, face="keen", ears=0, hands=(-7 + 0j, 6 + 2j), tail=(190, 60), sword=18)
    cut = Pose(
        body=1 - 12j, squash=-0.6, head=1 - 22j, ears=3, face="shout", feet=(-5 - 1j, 5 - 2j),
        hands=(-7 + 3j, 10 - 5j), tail=(160, 40), scarf=(150, 0.4), sword=-55,
    )
    top = replace(cut, head=-22j, ears=1, hands=(-7 + 3j, 11 - 9j), scarf=(170, 0.7), sword=-80)
    return [
        draw(dip),
        draw(cut) | arc(5 - 19j, 18, -70, 60, 7),
        draw(top) | arc(5 - 21j, 18, -85, -10, 3),
        draw(replace(top, face="keen", ears=-1, tail=(175, 80), scarf=(200, 0.9))),
        draw(RECOVER),
    ]


def smash() -> list[Image]:
    """A hop with the sword held high, and a blow that raises the dust."""
    hop = Pose(
        body=-15j, squash=-0.8, head=-2 - 25j, ears=2, face="keen", feet=(-4 - 5j, 3 - 7j),
        hands=(-6 + 0j, 11 - 11j), tail=(150, 50), scarf=(150, 0.2), sword=-85,
    )
    blow = replace(LAND, head=4 - 15j, face="shout", hands=(-8 - 2j, 8 + 1j), sword=12)
    return [
        draw(hop),
        draw(replace(hop, ears=-2, tail=(175, 70), scarf=(200, 0.6), sword=-95)),
        draw(blow) | arc(3 - 20j, 20, -110, 62, 10),
        dust((-13, 1), (19, 1)) | draw(replace(blow, ears=0, scarf=(220, 0.9))),
        dust((-16, 2), (20, 2)) | draw(replace(blow, face="keen", ears=-2, tail=(190, 75))),
        draw(RECOVER),
    ]


def charge() -> list[Image]:
    """One frame to draw back, two of trembling, and three of the thrust."""
    back = Pose(
        body=-3 - 9j, squash=1, head=-2 - 18j, ears=-1, face="keen", feet=(-7 - 1j, 4 - 1j),
        hands=(-5 + 0j, 6 + 1j), tail=(185, 110), scarf=(215, 0.3), sword=0,
    )
    streaks = flat(line(12 - 14j, 22 - 14j, 0.5, 0.5) | line(13 - 5j, 21 - 5j, 0.5, 0.5), "w")
    return [
        draw(replace(back, body=-1 - 10j, head=-20j, squash=0.4, sword=-12)),
        dust((-12, 0)) | draw(back),
        dust((-14, 1)) | draw(replace(back, head=-3 - 18j, ears=1, scarf=(205, 0.8))),
        dust((-15, 1)) | draw(LUNGE) | streaks,
        dust((-18, 2)) | draw(replace(LUNGE, face="keen", ears=0, tail=(190, 60))),
        draw(RECOVER),
    ]


def hurt() -> list[Image]:
    flinch = replace(
        REBOUND, body=-2 - 12j, head=-5 - 21j, ears=-3, face="shut", feet=(-4 - 1j, 4 - 4j),
        hands=(-6 - 3j, 8 - 3j), tail=(185, 95), sword=-60,
    )
    return [
        draw(flinch) | stamp("y...y .y.y. ..... .y.y. y...y", 8 - 35j),
        draw(replace(CROUCH, body=-1 - 9j, head=-1 - 18j, face="shut")),
    ]
