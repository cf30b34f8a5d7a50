"""The sounds: a few soft notes each, made from sine waves."""

import io
import math
import wave
from array import array

SOUNDS_PATH = "/sounds/"

# Each note is its start in seconds, its pitch in hertz, and the seconds that it takes to die away.
SOUNDS = {
    "deal": ((0.0, 330, 0.05), (0.09, 294, 0.05)),
    "turn": ((0.0, 659, 0.2), (0.11, 880, 0.3)),
    "win": ((0.0, 1047, 0.15), (0.07, 1319, 0.15), (0.14, 1568, 0.35)),
}

_RATE = 11025
_LOUDNESS = 6000  # of 32,767
_ATTACK_SECONDS = 0.004  # a note that starts at full strength clicks


def wave_file(name: str) -> bytes:
    notes = SOUNDS[name]
    samples = array("h", [0]) * (1 + int(_RATE * max(start + length for start, _, length in notes)))
    for start, pitch, length in notes:
        for index in range(int(_RATE * length)):
            time = index / _RATE
            strength = min(time / _ATTACK_SECONDS, 1) * (1 - time / length) ** 3
            samples[int(_RATE * start) + index] += int(
                _LOUDNESS * strength * math.sin(math.tau * pitch * time)
            )
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, samples.itemsize, _RATE, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()
