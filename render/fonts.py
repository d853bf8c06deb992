"""The bundled fonts and emoji: which of them holds a character, and loading them."""

import io
import json
import unicodedata
import zipfile
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageFont

TEXT = "text.ttf"
CARDS = "cards.otf"
EMOJI = "emoji.zip"

_FOLDER = files("data") / "fonts"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_SELECTORS = range(0xFE00, 0xFE10)


@cache
def _coverage() -> dict[str, str]:
    """Each font's characters, in the order that the fonts are tried."""
    coverage: dict[str, str] = json.loads((_FOLDER / "coverage.json").read_text("utf-8"))
    return coverage


@cache
def _emoji_files() -> dict[str, bytes]:
    with (_FOLDER / EMOJI).open("rb") as file, zipfile.ZipFile(file) as archive:
        names = archive.namelist()
        return {chr(int(name.partition(".")[0], 16)): archive.read(name) for name in names}


@lru_cache(maxsize=48)
def load(name: str, size: int) -> ImageFont.FreeTypeFont:
    # By path, so that FreeType maps the file once instead of copying it for each size.
    return ImageFont.truetype(str(_FOLDER / name), size)


def emoji(character: str, size: int) -> Image.Image:
    with Image.open(io.BytesIO(_emoji_files()[character])) as image:
        return image.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)


def covers(name: str, character: str) -> bool:
    return character in _coverage().get(name, "")


@lru_cache(maxsize=4096)
def font_for(character: str) -> str | None:
    """The font that draws this character, `EMOJI`, or None if nothing does."""
    if character in _emoji_files():
        return EMOJI
    return next((name for name, held in _coverage().items() if character in held), None)


def is_invisible(character: str) -> bool:
    """Controls, joiners and emoji modifiers: left out of pictures, and not missed."""
    code = ord(character)
    is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs", "Me")
    return is_control or code in _SKIN_TONES or code in _SELECTORS


def missing_glyphs(text: str) -> str:
    """The characters of `text` that no bundled font can draw, each once."""
    return "".join(
        character
        for character in dict.fromkeys(text)
        if not (character.isspace() or is_invisible(character) or font_for(character))
    )


def check_fonts() -> None:
    """Raise OSError unless every bundled font and the emoji can be drawn."""
    try:
        for name, characters in _coverage().items():
            ImageFont.truetype(str(_FOLDER / name), 20).getmask(characters[-1])
        emoji("🐯", 20)
    except (ValueError, KeyError, zipfile.BadZipFile) as error:
        raise OSError(f"{_FOLDER} is damaged: {error}") from error
