#!/usr/bin/env python3
"""Synthesises the sample's sounds into the folder "sounds" beside its sheets."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
ATTACK = 0.004

Samples = list[float]


def tone(seconds: float, first_hz: float, last_hz: float) -> Samples:
    """A sine that glides from one pitch to the other."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for i in range(count):
        phase += math.tau * first_hz * math.pow(last_hz / first_hz, i / count) / RATE
        samples.append(math.sin(phase))
    return samples


def noise(seconds: float, first_hz: float, last_hz: float) -> Samples:
    """Noise through a band that glides from one pitch to the other."""
    count, low, band, samples = int(seconds * RATE), 0.0, 0.0, []
    dice = random.Random(1)
    for i in range(count):
        step = 2 * math.sin(math.pi * first_hz * math.pow(last_hz / first_hz, i / count) / RATE)
        low += step * band
        band += step * (dice.uniform(-1, 1) - low - 0.7 * band)
        samples.append(band)
    return samples


def mix(*parts: Samples) -> Samples:
    return [sum(values) for values in zip(*parts)]


def write(name: str, samples: Samples, loudness: float, attack: float = ATTACK) -> None:
    """It fades in over @attack seconds, and then out to nothing."""
    shaped = [
        value * min(i / (attack * RATE), 1) * (1 - i / len(samples)) ** 2
        for i, value in enumerate(samples)
    ]
    gain = loudness * 32767 / max(abs(value) for value in shaped)
    path = Path(__file__).resolve().parent.with_name("sounds") / f"{name}.wav"
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(value * gain)) for value in shaped))


def main() -> None:
    write("step", mix(tone(0.06, 190, 110), noise(0.06, 1400, 600)), 0.15)
    write("jump", tone(0.16, 260, 720), 0.2)
    write("land", mix(tone(0.14, 130, 55), noise(0.14, 800, 250)), 0.35)
    write("swing", noise(0.16, 3000, 700), 0.3, 0.03)
    write("hit", mix(tone(0.12, 420, 70), noise(0.12, 2600, 500)), 0.4)
    write("whoosh", noise(0.26, 350, 1300), 0.2, 0.1)
    write("glint", mix(tone(0.2, 2093, 2093), tone(0.2, 3136, 3136)), 0.12)


if __name__ == "__main__":
    main()
