#!/usr/bin/env python3
"""Draws the sample's sheets into the folder above this one, and prints each move's frames."""

import struct
import zlib
from collections.abc import Callable
from pathlib import Path

import effects
import fights
import frog
import moves
from pixels import PALETTE, Image, Pixel


def png(rows: list[bytearray]) -> bytes:
    """An indexed PNG of the palette, in which index 0 is clear."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 3, 0, 0, 0))
        + chunk(b"PLTE", bytes(3) + bytes.fromhex("".join(PALETTE.values())))
        + chunk(b"tRNS", bytes(1))
        + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 9))
        + chunk(b"IEND", b"")
    )


def write_sheet(name: str, frames: list[Image], size: int, origin: Pixel, columns: int) -> None:
    index = {letter: number for number, letter in enumerate(PALETTE, 1)}
    rows = [bytearray(columns * size) for _ in range(-(-len(frames) // columns) * size)]
    for number, frame in enumerate(frames):
        row, column = divmod(number, columns)
        for (x, y), colour in frame.items():
            x, y = x + origin[0], y + origin[1]
            if not (0 <= x < size and 0 <= y < size):
                raise ValueError(f"{name}: frame {number} does not fit its cell at {x},{y}")
            rows[row * size + y][column * size + x] = index[colour]
    Path(__file__).resolve().parent.with_name(name).write_bytes(png(rows))


def gather(*listed: Callable[[], list[Image]]) -> list[Image]:
    frames: list[Image] = []
    for move in listed:
        first = len(frames)
        frames += move()
        print(f"{move.__name__}: frames {first} to {len(frames) - 1}")
    return frames


def main() -> None:
    frames = gather(moves.roll, moves.idle, moves.run, moves.jump, moves.slash, moves.nap)
    write_sheet("fox.png", frames, 48, (24, 45), 9)
    frames = gather(fights.uppercut, fights.smash, fights.charge, fights.hurt)
    write_sheet("fight.png", frames, 48, (24, 45), 10)
    write_sheet("spark.png", effects.spark(), 16, (8, 8), 4)
    write_sheet("frog.png", [frog.draw(*frame) for frame in frog.FRAMES], 48, (24, 36), 16)
    write_sheet("hat.png", [frog.hat(*frame) for frame in frog.FRAMES], 48, (24, 36), 16)
    write_sheet("burst.png", effects.burst(), 64, (32, 32), 5)
    write_sheet("heart.png", effects.gauge(), 32, (16, 16), 8)


if __name__ == "__main__":
    main()
