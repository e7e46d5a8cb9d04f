"""Shapes, shading and outlines on a grid of pixels, in one small palette.

A point is a complex number, with x to the right and y down. Angles are degrees, clockwise from +x.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator

Pixel = tuple[int, int]
Mask = set[Pixel]
Image = dict[Pixel, str]

# Each colour has a letter. Ramps run from dark to light, and shift from purple towards yellow.
PALETTE = {
    "#": "2a1838",
    "k": "5c2d4f",
    "K": "94506a",
    "d": "b8442f",
    "o": "ec7430",
    "l": "ffa647",
    "y": "ffdd66",
    "s": "e3b096",
    "c": "fff1d6",
    "w": "ffffff",
    "r": "e03a5c",
    "p": "f5808c",
    "n": "1d5f80",
    "t": "22a5a8",
    "m": "7fe8cf",
    "u": "453a66",
    "b": "4a5fc1",
    "B": "7294ee",
    "g": "7f86b8",
    "e": "c5d5f0",
}
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
INK = "#"
FUR = "dol"
CREAM = "scc"
TUNIC = "ubB"
TEAL = "ntm"


def polar(length: float, angle: float) -> complex:
    return cmath.rect(length, math.radians(angle))


def pixel_at(point: complex) -> Pixel:
    return math.floor(point.real), math.floor(point.imag)


def region(centre: complex, reach: float, inside: Callable[[complex], bool]) -> Mask:
    """The pixels near the centre whose middles, measured from it, pass the test."""
    cx, cy = pixel_at(centre)
    span = range(-math.ceil(reach) - 1, math.ceil(reach) + 2)
    near = ((cx + x, cy + y) for x in span for y in span)
    return {(x, y) for x, y in near if inside(complex(x + 0.5, y + 0.5) - centre)}


def ellipse(centre: complex, rx: float, ry: float, angle: float = 0) -> Mask:
    def inside(offset: complex) -> bool:
        offset *= polar(1, -angle)
        return math.hypot(offset.real / rx, offset.imag / ry) <= 1

    return region(centre, max(rx, ry), inside)


def disc(centre: complex, radius: float) -> Mask:
    return region(centre, radius, lambda offset: abs(offset) <= radius)


def stroke(dabs: Iterable[tuple[complex, float]]) -> Mask:
    """The trace of a round brush, from its centres and radii."""
    return {pixel for centre, radius in dabs for pixel in disc(centre, radius)}


def steps(count: int) -> Iterator[float]:
    """Even steps from 0 to 1, both included."""
    return (i / count for i in range(count + 1))


def line(start: complex, end: complex, radius: float, end_radius: float) -> Mask:
    return stroke(
        (start + (end - start) * t, radius + (end_radius - radius) * t) for t in steps(40)
    )


def crescent(centre: complex, radius: float, start: float, end: float, width: float) -> Mask:
    """The smear of something that swings clockwise: thin at its start, widest near its end."""

    def inside(offset: complex) -> bool:
        along = (math.degrees(cmath.phase(offset)) - start) % 360 / (end - start)
        return along < 1 and 0 <= radius - abs(offset) <= width * math.sin(math.pi * along**2)

    return region(centre, radius, inside)


def flat(mask: Mask, colour: str) -> Image:
    return dict.fromkeys(mask, colour)


def shaded(mask: Mask, ramp: str, depth: int = 1) -> Image:
    """Lights a shape from above, with a ramp of shadow, body and highlight."""

    def tone(x: int, y: int) -> int:
        if (x - depth // 2, y + depth) not in mask:
            return 0
        return 2 if (x, y - depth) not in mask else 1

    return {(x, y): ramp[tone(x, y)] for x, y in mask}


def stamp(art: str, at: complex = 0) -> Image:
    """An image from rows of palette letters, where a dot is clear."""
    left, top = pixel_at(at)
    return {
        (left + x, top + y): letter
        for y, row in enumerate(art.split())
        for x, letter in enumerate(row)
        if letter != "."
    }


def moved(image: Image, by: complex) -> Image:
    dx, dy = pixel_at(by)
    return {(x + dx, y + dy): colour for (x, y), colour in image.items()}


def turned(image: Image, quarters: int) -> Image:
    """Turns clockwise about the origin. Quarter turns keep every pixel."""
    for _ in range(quarters):
        image = {(-1 - y, x): colour for (x, y), colour in image.items()}
    return image


def border(pixels: Iterable[Pixel]) -> Mask:
    mask = set(pixels)
    return {(x + dx, y + dy) for x, y in mask for dx, dy in SIDES} - mask


def smoothed(mask: Mask) -> Mask:
    """Drops the single pixels that stick out of a curve."""
    return {(x, y) for x, y in mask if sum((x + dx, y + dy) in mask for dx, dy in SIDES) > 1}


def outlined(image: Image, colour: str = INK) -> Image:
    return flat(border(image), colour) | image


def layered(*parts: Image) -> Image:
    """Stacks parts from back to front, with a soft line between them and ink around the whole."""
    whole: Image = {}
    for part in parts:
        whole |= flat(border(part) & whole.keys(), "k") | part
    return outlined(whole)
