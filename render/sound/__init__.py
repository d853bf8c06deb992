"""A spectator's views in, one stream of audio out. Importing this needs no voice extra."""

from render.sound.cues import Cue, cues_between, music_for
from render.sound.library import RATE, Library
from render.sound.mixer import FRAME, Mixer, SoundSettings

__all__ = [
    "FRAME",
    "RATE",
    "Cue",
    "Library",
    "Mixer",
    "SoundSettings",
    "cues_between",
    "music_for",
]
