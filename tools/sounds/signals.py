"""Filters, envelopes and levels shared by the music, the effects and the speech."""

import numpy as np
from numpy.typing import NDArray
from scipy.signal import butter, fftconvolve, sosfilt

from render.sound import RATE

Signal = NDArray[np.float64]
"""Samples at `RATE` between -1 and 1: flat for mono, two columns for stereo."""

_PEAK = 0.8
"""Leaves room for the overshoot of lossy coding."""


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def sine(hertz: Signal) -> Signal:
    """A tone that follows a curve of frequencies."""
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    white = np.random.default_rng(seed).standard_normal(round(seconds * RATE))
    band: Signal = sosfilt(butter(2, (low, high), "bandpass", fs=RATE, output="sos"), white)
    scaled: Signal = band / band.std() / 3
    return scaled


def faded(signal: Signal, attack: float = 0.002, release: float = 0.03) -> Signal:
    """A mono signal that starts and ends at zero, so that it does not click."""
    time = times(len(signal) / RATE)
    return signal * np.minimum(1, np.minimum(time / attack, time[::-1] / release))


def layered(*parts: tuple[float, Signal]) -> Signal:
    """The sum of signals that each start at their own second."""
    placed = [(round(start * RATE), part) for start, part in parts]
    total = np.zeros((max(at + len(part) for at, part in placed), *placed[0][1].shape[1:]))
    for at, part in placed:
        total[at : at + len(part)] += part
    return total


def panned(signal: Signal, position: float) -> Signal:
    """Stereo from mono, placed from -1 (left) to 1 (right)."""
    angle = (position + 1) * np.pi / 4
    return np.outer(signal, (np.cos(angle), np.sin(angle)))


def in_a_room(stereo: Signal, wet: float) -> Signal:
    decay = np.exp(-4.5 * times(1.5))
    echo = np.column_stack([faded(noise(1.5, 200, 4500, side) * decay, 0.03) for side in (1, 2)])
    tail: Signal = fftconvolve(stereo, echo / np.sqrt((echo**2).sum(axis=0)), axes=0)
    return layered((0, stereo), (0, wet * tail))


def loudness(signal: Signal, seconds: float) -> Signal:
    """The running root mean square of a mono signal."""
    window = round(seconds * RATE)
    power: Signal = fftconvolve(signal**2, np.full(window, 1 / window), "same")
    return np.sqrt(np.abs(power))


def levelled(signal: Signal, decibels: float, seconds: float = 0.2) -> Signal:
    """Bring the loudest stretch of that length to a level below full scale, peaks allowing."""
    mono = signal if signal.ndim == 1 else signal.mean(axis=1)
    gain = 10 ** (decibels / 20) / loudness(mono, seconds).max()
    return signal * float(min(gain, _PEAK / np.abs(signal).max()))
