"""A small band in the manner of a Chinese ensemble, made from sine waves and noise."""

import numpy as np

from tools.sounds.signals import Signal, faded, noise, sine, times

_TONIC = 293.66  # D above middle C
_SEMITONES = {"1": 0, "2": 2, "3": 4, "5": 7, "6": 9}
_HIGHEST_PARTIAL = 9000


def pitch(note: str) -> float:
    """Hertz for a note of the pentatonic scale in numbered notation: `5,` is low and `1'` high."""
    octaves = note.count("'") - note.count(",")
    return float(_TONIC * 2 ** (octaves + _SEMITONES[note[0]] / 12))


def zither(hertz: float, seconds: float) -> Signal:
    """A string plucked near its bridge. A long note is pressed into a vibrato."""
    time = times(seconds + 0.9)
    vibrato = 0.006 * np.clip(time * 3 - 0.9, 0, 1) * np.sin(2 * np.pi * 5.2 * time)
    phase = 2 * np.pi * hertz * np.cumsum(1 + vibrato * (seconds > 0.6)) * time[1]
    tone = 0.25 * noise(seconds + 0.9, 1500, 6000) * np.exp(-180 * time)
    for partial in range(1, min(14, int(_HIGHEST_PARTIAL / hertz))):
        strength = np.sin(np.pi * partial * 0.14) / partial**1.2
        stiffness = np.sqrt(1 + 0.0002 * partial**2)
        tone += strength * np.sin(partial * stiffness * phase) * np.exp(-(1.4 + partial) * time)
    return faded(tone, release=0.4)


def flute(hertz: float, seconds: float) -> Signal:
    time = times(seconds + 0.04)
    scoop = -0.025 * np.exp(-35 * time)
    vibrato = 0.007 * np.clip(time * 3 - 0.5, 0, 1) * np.sin(2 * np.pi * 5.5 * time)
    path = hertz * (1 + scoop + vibrato)
    tone = 0.07 * noise(seconds + 0.04, hertz, 5000)
    for partial, strength in enumerate((0.42, 0.13, 0.09, 0.025, 0.015), start=1):
        tone += strength * sine(partial * path)
    return faded(tone * (1 + 12 * vibrato) * np.exp(-0.35 * time), 0.045, 0.09)


def bell(hertz: float, seconds: float = 0.7) -> Signal:
    return _struck(seconds, (hertz, 1, 6), (hertz * 2, 0.35, 9), (hertz * 4.2, 0.15, 18))


def woodblock(hertz: float) -> Signal:
    return _struck(0.15, (hertz, 1, 55), (hertz * 2.57, 0.45, 90))


def drum(hertz: float) -> Signal:
    time = times(0.6)
    skin = sine(hertz * (1 + 0.7 * np.exp(-35 * time))) * np.exp(-9 * time)
    return faded(skin + 0.6 * noise(0.6, 150, 1500) * np.exp(-45 * time))


def gong(hertz: float, seconds: float) -> Signal:
    time = times(seconds)
    sag = 1 + 0.05 * np.exp(-4 * time)
    tone = 0.3 * noise(seconds, 1500, 7000) * np.exp(-7 * time)
    for index, ratio in enumerate((1, 1.52, 2.01, 2.48, 2.95, 3.6, 4.3, 5.4), start=1):
        tone += sine(hertz * ratio * sag) * np.exp(-(3 + index / 2) * time / seconds) / (1 + index)
    return faded(tone, 0.004, seconds / 3)


def _struck(seconds: float, *modes: tuple[float, float, float]) -> Signal:
    """Each mode is a frequency, a strength and a rate of decay."""
    time = times(seconds)
    tone = np.zeros_like(time)
    for hertz, strength, decay in modes:
        tone += strength * np.sin(2 * np.pi * hertz * time) * np.exp(-decay * time)
    return faded(tone, 0.001, seconds / 4)
