"""Card faces and backs, and rows of them."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from landlord.rules import BIG_JOKER, NOTATION, SMALL_JOKER
from render import fonts, icons, theme
from render.cache import ARTWORK
from render.paint import blank, haloed, put, rounded_mask, sketch, slab, tint
from render.runs import drawable
from render.scene import Words
from render.suits import Card, Suit
from render.text import label


class CardSize(NamedTuple):
    width: int
    height: int
    index: int
    """The width of the edge that carries the rank: all that shows of a card in a full row."""
    step: int
    """The spacing of a row with room to spare."""

    @property
    def radius(self) -> int:
        return self.width // 10


HAND = CardSize(100, 146, 35, 54)
TABLE = CardSize(72, 100, 28, 36)
SMALL = CardSize(44, 60, 27, 32)

SHADOW = 4
_EDGE = "#8f958f"
_BEATEN = "#0a3a3c52"
_LONGEST_JOKER_LABEL = 5


def _squeezed(text: str, size: int, width: int, colour: str, font: str) -> Image.Image:
    """Trimmed to its ink, and narrowed if need be so that it keeps its height."""
    letters = label(text, size * 2, colour, font=font)
    letters = letters.crop(letters.getbbox())
    fitted = (max(1, min(width, letters.width // 2)), max(1, letters.height // 2))
    return letters.resize(fitted, Image.Resampling.LANCZOS)


def _draw_suited(face: Image.Image, card: Card, size: CardSize) -> None:
    colour = theme.RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else theme.INK
    name = NOTATION[card.rank].replace("T", "10")
    edge, middle = size.index, size.index / 2 + 1
    rank = _squeezed(name, round(edge * 1.26), edge - 5, colour, fonts.CARDS)
    put(face, rank, middle, edge * 0.22, "mt")
    put(face, icons.pip(card.suit, round(edge * 0.68), colour), middle, edge * 1.34, "mt")
    if size is not SMALL:
        large = icons.pip(card.suit, round(size.width * 0.5), colour)
        put(face, large, size.width * 0.93, size.height * 0.93, "rb")


def _draw_joker(face: Image.Image, big: bool, name: str, size: CardSize) -> None:
    colour = theme.RED if big else theme.INK
    letters = drawable(name).partition(" ")[0].upper()[:_LONGEST_JOKER_LABEL]
    pitch = min(size.index * 0.86, size.height * 0.86 / max(1, len(letters)))
    for place, letter in enumerate(letters):
        height = round(pitch * (1.12 if letter.isascii() else 0.96))
        glyph = _squeezed(letter, height, size.index - 5, colour, fonts.CARDS)
        put(face, glyph, size.index / 2 + 1, size.index * 0.15 + pitch * (place + 0.5), "mm")
    colours = (theme.RED, "#2b6fd0", "#f0ad22") if big else (theme.INK, "#7d8698", "#a9b0bd")
    cap = icons.jester(size.width - size.index - (3 if size is SMALL else 6), *colours)
    put(face, cap, size.width * 0.95, size.height * 0.92, "rb")


@ARTWORK
def _face(card: Card, size: CardSize, joker: str, beaten: bool) -> Image.Image:
    face = slab((size.width, size.height), size.radius, theme.PAPER, _EDGE, 1)
    if card.rank >= SMALL_JOKER:
        _draw_joker(face, card.rank == BIG_JOKER, joker, size)
    else:
        _draw_suited(face, card, size)
    if beaten:
        put(face, tint(face.getchannel("A"), _BEATEN), 0, 0)
    return haloed(face, SHADOW, "#00000070", 1)


def face(card: Card, size: CardSize, words: Words, beaten: bool = False) -> Image.Image:
    """With a margin of `SHADOW` all round."""
    if card.rank < SMALL_JOKER:
        return _face(card, size, "", beaten)
    name = words.big_joker if card.rank == BIG_JOKER else words.small_joker
    return _face(Card(card.rank, Suit.SPADES), size, name, beaten)


@ARTWORK
def back(size: CardSize, fill: tuple[str, str] = theme.SAPPHIRE) -> Image.Image:
    inner = (size.width - 6, size.height - 6)
    lattice = slab(inner, 0, fill)
    with sketch(lattice) as pen:
        for x in range(-size.height, size.width + size.height, 10):
            for lean in (-1, 1):
                pen.line([(x, 0), (x + lean * size.height, size.height)], 1, "#ffffff26")
    lattice.putalpha(rounded_mask(inner, size.radius - 1))
    image = blank((size.width, size.height))
    put(image, slab(image.size, size.radius + 1, theme.CREAM), 0, 0)
    put(image, lattice, 3, 3)
    return haloed(image, SHADOW, "#00000070", 1)


def spacing(count: int, size: CardSize, room: int) -> int:
    return min(size.step, (room - size.width) // max(1, count - 1))


def row_width(count: int, size: CardSize, room: int) -> int:
    return size.width + spacing(count, size, room) * (count - 1)


def lay_row(
    canvas: Image.Image, faces: Sequence[Image.Image], x: int, y: int, step: int, size: CardSize
) -> None:
    """Overlap cards from left to right, blending only the strip of each that will show."""
    showing = step + size.radius + SHADOW
    for place, sprite in enumerate(faces):
        if place < len(faces) - 1 and showing < sprite.width:
            sprite = sprite.crop((0, 0, showing, sprite.height))
        canvas.paste(sprite, (x + place * step - SHADOW, y - SHADOW), sprite)
