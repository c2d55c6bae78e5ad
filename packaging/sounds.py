"""Makes the sounds of a game, in `resources/sounds`:  uv run python packaging/sounds.py

They are WAV files, which every phone's browser plays too.
"""

import struct
import wave
from math import exp, sin, tau
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"

_RATE = 22_050
_PEAK = 0.2  # of full scale
_RISE = 0.006  # seconds; a note that starts at once clicks

# Each note's start, pitch in hertz and length. A phone's speaker gives little below 300 Hz.
TUNES = {
    "right": [(0.0, 659.3, 0.16), (0.07, 987.8, 0.22)],
    "wrong": [(0.0, 370.0, 0.16), (0.11, 311.1, 0.22)],
    "won": [(0.0, 523.3, 0.3), (0.12, 659.3, 0.3), (0.24, 784.0, 0.35), (0.38, 1046.5, 0.6)],
}


def _note(time: float, pitch: float, length: float) -> float:
    """A soft bell: the pitch with a little of its octave, dying away."""
    if not 0 <= time < length:
        return 0.0
    loudness = min(1, time / _RISE) * exp(-3 * time / length) * (1 - time / length)
    return loudness * (sin(tau * pitch * time) + 0.2 * sin(2 * tau * pitch * time))


def write_sound(name: str, folder: Path) -> None:
    notes = TUNES[name]
    count = round(_RATE * max(start + length for start, _, length in notes))
    levels = [sum(_note(at / _RATE - start, pitch, length) for start, pitch, length in notes) for at in range(count)]
    scale = _PEAK * 2**15 / max(map(abs, levels))
    with wave.open(str(folder / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(_RATE)
        file.writeframes(struct.pack(f"<{count}h", *(round(level * scale) for level in levels)))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in TUNES:
        write_sound(each, FOLDER)
