"""Turns any text into runs that the bundled fonts can draw, in left-to-right order."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

import arabic_reshaper
from PIL import features

from data.locales.direction import CLOSE
from render import fonts

UNKNOWN = "•"
LONGEST = 160
# Pillow joins and reorders letters itself only where the system has FriBiDi.
SHAPING = bool(features.check("raqm"))

_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_MARKS_PER_LETTER = 3


class Run(NamedTuple):
    """A stretch of text that one font draws."""

    font: str
    text: str


def _substitute(character: str) -> str:
    if character.isspace():
        return " "
    if fonts.is_invisible(character):
        return ""
    if fonts.font_for(character):
        return character
    if ord(character) in _FLAG_LETTERS:
        return chr(ord("A") + ord(character) - _FLAG_LETTERS.start)
    # Styled alphabets, such as mathematical script, decompose to plain letters.
    plain = unicodedata.normalize("NFKC", character)
    if not fonts.missing_glyphs(plain):
        return plain
    return "" if is_mark(character) else UNKNOWN


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def drawable(text: str) -> str:
    """One line in which every character has a glyph, and no tower of accents."""
    text = unicodedata.normalize("NFC", text[:LONGEST])
    # The mark that ends a leftward name is kept for `split_runs`, which does not draw it.
    pieces = text.split(CLOSE) if _reads_leftward(text) else [text]
    substituted = CLOSE.join("".join(map(_substitute, piece)) for piece in pieces)
    kept = "".join(
        "".join(group)[: _MARKS_PER_LETTER if marks else None]
        for marks, group in groupby(substituted, is_mark)
    )
    return " ".join(kept.split())


def _reads_leftward(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)


def _unshaped(run: Run) -> Run:
    if SHAPING or not _reads_leftward(run.text):
        return run
    joined = arabic_reshaper.reshape(run.text)
    return Run(run.font, "".join(c for c in reversed(joined) if fonts.covers(run.font, c)))


def split_runs(text: str, preferred: str = fonts.TEXT) -> list[Run]:
    """Split `drawable` text by font. A leftward name swaps no places with what follows it."""
    return [run for piece in text.split(CLOSE) for run in _runs_of(piece, preferred)]


def _runs_of(text: str, preferred: str) -> list[Run]:
    def font_of(character: str) -> str:
        if fonts.covers(preferred, character):
            return preferred
        return fonts.font_for(character) or fonts.TEXT

    ordered: list[Run] = []
    # Words that read leftward swap places, along with the spaces and digits between them.
    leftward: list[Run] = []
    between: list[Run] = []
    for font, characters in groupby(text, font_of):
        run = Run(font, "".join(characters))
        if _reads_leftward(run.text):
            leftward = [_unshaped(run), *(Run(f, _mirror_spaces(t)) for f, t in between), *leftward]
            between = []
        elif leftward and not between and not any(map(str.isalpha, run.text)):
            between = [run]
        else:
            ordered += [*leftward, *between, run]
            leftward, between = [], []
    return [*ordered, *leftward, *between]


def _mirror_spaces(text: str) -> str:
    return " ".join(reversed(text.split(" ")))
