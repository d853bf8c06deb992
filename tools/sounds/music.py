"""Two model-written pentatonic loops. A bar is eight half-beats; a dash holds the note before."""

import re
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from render.sound import RATE
from tools.sounds.instruments import drum, flute, gong, pitch, woodblock, zither
from tools.sounds.signals import Signal, in_a_room, layered, levelled, panned

_Instrument = Callable[[float, float], Signal]
_Part = Iterator[tuple[float, Signal]]

_BAR = 8
_CHORDS = {
    "1": ("1,", "5,", "1", "3"),
    "2": ("2,", "6,", "2", "5"),
    "3": ("3,", "6,", "1", "3"),
    "5": ("5,,", "2,", "5,", "2"),
    "6": ("6,,", "3,", "6,", "1"),
}

_VERSE = """
    5 - 3 5 6 - 5 -   | 1' - 6 5 3 - - -  | 2 - 3 5 6 5 3 2  | 3 - 1 2 - - - -
    5 - 3 5 6 - 1' -  | 2' - 1' 6 5 - 3 - | 2 3 5 3 2 - 6, - | 1 - - - - - - -"""
_BRIDGE = """
    6 - - 1' 6 5 3 -  | 5 6 1' 2' 3' - - - | 2' - 3' 2' 1' - 6 - | 5 - 6 5 - - - -
    3 - 5 6 1' - 6 -  | 5 6 5 3 2 - - -    | 3 5 6 1' 6 5 3 2    | 5 - - - - - - -"""
_VERSE_CHORDS, _BRIDGE_CHORDS = "16251651", "61256265"

_CHASE = """
    6 6 3 6 1' - 6 5  | 6 6 3 5 6 - - -     | 2' 2' 6 2' 3' - 2' 1' | 6 1' 5 6 3 - - -
    6 6 3 6 1' - 6 1' | 2' 2' 1' 2' 3' - - - | 5' 3' 2' 1' 2' 1' 6 5 | 6 - 3 5 6 - - -"""
_CHASE_CHORDS = "66236256"


def pieces() -> dict[str, Signal]:
    return {"calm": _calm(), "urgent": _urgent()}


def _calm() -> Signal:
    step = 30 / 104
    chords = _VERSE_CHORDS + _BRIDGE_CHORDS + _VERSE_CHORDS
    section = len(_VERSE_CHORDS) * _BAR * step
    return _loop(
        len(chords) * _BAR * step,
        *_melody(_VERSE, zither, step, 0, 1.0, -0.25),
        *_melody(_BRIDGE, flute, step, section, 0.55, 0.25),
        *_melody(_VERSE, flute, step, 2 * section, 0.45, 0.25, octave=1),
        *_melody(_VERSE, zither, step, 2 * section, 0.6, -0.25),
        *_arpeggios(chords, "0.123.21", step),
        *_beats("..x...xx", woodblock(880) * 0.07, step, len(chords), 0.6),
        *_beats("x.......", drum(73) * 0.2, step, len(chords), 0),
        decibels=-20,
    )


def _urgent() -> Signal:
    step = 30 / 152
    chords = _CHASE_CHORDS * 2
    section = len(_CHASE_CHORDS) * _BAR * step
    return _loop(
        2 * section,
        *_melody(_CHASE, zither, step, 0, 1.0, -0.25),
        *_melody(_CHASE, zither, step, step / 2, 0.4, -0.4),  # each note again: a tremolo
        *_melody(_CHASE, flute, step, section, 0.7, 0.25),
        *_melody(_CHASE, zither, step, section, 0.7, -0.25),
        *_arpeggios(chords, "02120212", step),
        *_beats("x..x..x.", drum(82) * 0.5, step, len(chords), 0),
        *_beats(".xx.xx.x", woodblock(1175) * 0.13, step, len(chords), 0.6),
        *((start, panned(gong(123.5, 2.5) * 0.4, -0.5)) for start in (0, section)),
        decibels=-18,
    )


def _melody(
    score: str,
    instrument: _Instrument,
    step: float,
    start: float,
    gain: float,
    position: float,
    octave: int = 0,
) -> _Part:
    play = cache(instrument)
    at = 0
    for note, held in re.findall(r"(\d[',]*)((?: -)*)", score):
        steps = 1 + held.count("-")
        accent = 0.8 if at % 2 else 1.0
        tone = play(pitch(note) * 2**octave, steps * step)
        yield start + at * step, panned(tone * gain * accent, position)
        at += steps


def _arpeggios(chords: str, pattern: str, step: float) -> _Part:
    pluck = cache(zither)
    for bar, chord in enumerate(chords):
        for beat, string in enumerate(pattern):
            if string != ".":
                tone = pluck(pitch(_CHORDS[chord][int(string)]), 2 * step)
                yield (bar * _BAR + beat) * step, panned(tone * (0.3 if beat else 0.5), 0.3)


def _beats(pattern: str, hit: Signal, step: float, bars: int, position: float) -> _Part:
    stereo = panned(hit, position)
    return ((at * step, stereo) for at, mark in enumerate(pattern * bars) if mark == "x")


def _loop(seconds: float, *notes: tuple[float, Signal], decibels: float) -> Signal:
    """What rings on past the end is laid over the start, so that the loop has no seam."""
    body, tail = np.split(in_a_room(layered(*notes), 0.35), [round(seconds * RATE)])
    return levelled(layered((0, body), (0, tail)), decibels, seconds=3)
