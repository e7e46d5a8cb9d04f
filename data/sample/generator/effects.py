"""The burst, the spark and the gauge, all drawn around the origin."""

import math

from pixels import (
    Image, Mask,
    border, disc, flat, line, outlined, polar, region, shaded, stamp,
)


def star(reach: float, waist: float, count: int, angle: float) -> Mask:
    rays = (line(0, polar(reach, angle + 360 * i / count), waist, 0.3) for i in range(count))
    return {pixel for ray in rays for pixel in ray}


def cloud(spread: float, size: float, hollow: float, ramp: str) -> Image:
    """A ring of billows that rise as they spread, and are eaten away from the middle."""
    image: Image = {}
    billows = ((250, 1), (305, 0.95), (200, 0.95), (350, 1), (155, 1), (45, 1), (100, 0.9))
    for angle, scale in billows:
        centre = polar(spread * scale, angle) - spread * 0.1j
        mask = disc(centre, size * scale)
        if hollow:
            mask -= disc(centre - polar(size * 0.8, angle), size * hollow)
        light = disc(centre + size * (0.2 - 0.35j), size * scale * 0.55)
        body = disc(centre + size * (0.1 - 0.25j), size * scale * 0.95)
        image |= flat(mask, ramp[0]) | flat(mask & body, ramp[1]) | flat(mask & light, ramp[2])
    return image


def sparks(near: float, far: float, colour: str) -> Image:
    image: Image = {}
    for angle in (-80, -30, 20, 70, 125, 180, 225):
        image |= flat(line(polar(near, angle), polar(far, angle), 0.5, 1.1), colour)
    return image


def burst() -> list[Image]:
    """A glint, a flash, a fireball, and smoke that slows as it thins."""
    flash = flat(star(27, 6, 4, 0) | star(18, 5, 4, 45), "y") | flat(star(21, 4.5, 4, 0), "w")
    shock = flat(disc(0, 25) - disc(0, 23), "c")
    return [
        flat(star(10, 2.5, 4, 0), "y") | flat(star(6, 1.6, 4, 0), "w"),
        outlined(flash | flat(disc(0, 8), "w"), "l"),
        sparks(15, 23, "y") | outlined(cloud(9, 8, 0, "lyc"), "o") | flat(disc(-1j, 9), "w"),
        shock | sparks(21, 27, "y") | outlined(flat(disc(0, 9), "c") | cloud(12, 9, 0, "oly"), "d"),
        sparks(26, 29, "l") | outlined(flat(disc(0, 9), "y") | cloud(15, 9, 0, "dol"), "k"),
        sparks(28, 30, "o") | outlined(cloud(17, 8.5, 0.45, "Kdo"), "k"),
        outlined(cloud(19, 7.5, 0.7, "uKd"), "k"),
        outlined(cloud(21, 6, 0.9, "uge"), "u"),
        cloud(22.5, 4.5, 1.05, "gge"),
        cloud(23.5, 2, 0, "ugg"),
    ]


def spark() -> list[Image]:
    """A twinkle that swells, turns and shrinks."""
    return [
        flat(star(reach, 1.5, 4, angle), "y") | flat(star(reach * 0.55, 1, 4, angle), "w")
        for reach, angle in ((4, 0), (7, 0), (6, 45), (3.5, 45))
    ]


def heart(size: float) -> Mask:
    def inside(offset: complex) -> bool:
        x, y = abs(offset.real) / size, offset.imag / size
        return math.hypot(x - 0.47, y + 0.35) <= 0.55 or (y > -0.1 and x + y <= 0.92)

    return region(0, size * 1.1, inside)


def liquid(glass: Mask, level: int) -> Image:
    """What fills the glass at a level from 1 to 15, with a ripple and rising bubbles."""
    top, bottom = min(y for _, y in glass), max(y for _, y in glass) + 1
    surface = bottom - (bottom - top) * (0.15 + 0.85 * level / 15)
    ripple = 0.7 if level < 15 else 0
    mask = {(x, y) for x, y in glass if y >= surface + ripple * math.sin(x * 0.45 + level * 1.3)}
    bubbles = {(x, bottom - (level * 2 + start) % 17) for x, start in ((-3, 0), (2, 6), (6, 11))}
    return shaded(mask, "Krp", 2) | flat(bubbles & mask, "p")


def gauge() -> list[Image]:
    """A glass heart in a gold rim, from empty to full in 16 frames."""
    glass = heart(11.5)
    rim = border(glass) | border(glass | border(glass))
    empty = outlined(shaded(glass | rim, "oly", 2) | shaded(glass, "uu#"))
    shine = stamp(".www ww.. w... .... w...", -9 - 8j)
    frames = [empty | shine] + [empty | liquid(glass, level) | shine for level in range(1, 16)]
    frames[-1] |= stamp("..w.. ..w.. wwwww ..w.. ..w..", 9 - 13j)
    return frames
