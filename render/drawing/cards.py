"""Card faces and backs, and rows of them."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from landlord.rules import BIG_JOKER, NOTATION, SMALL_JOKER
from landlord.rules.suits import Suit
from render import fonts
from render.drawing import icons, theme
from render.drawing.cache import ARTWORK
from render.drawing.paint import blank, haloed, put, rounded_mask, sketch, slab, tint
from render.drawing.runs import drawable
from render.drawing.suits import Card
from render.drawing.text import label
from render.scene import Words


class CardSize(NamedTuple):
    """The measurements of a drawn card, in pixels."""

    width: int
    height: int
    edge: int
    """The width of the edge that carries the rank: all that shows of a card in a full row."""
    step: int
    """The spacing of a row with room to spare."""

    @property
    def radius(self) -> int:
        return self.width // 11


HAND = CardSize(100, 140, 35, 54)
LARGE = CardSize(84, 116, 34, 42)
MEDIUM = CardSize(72, 100, 28, 36)
SMALL = CardSize(44, 60, 27, 32)

SHADOW = 4
_EDGE = "#8f958f"
_BEATEN = "#0a3a3c46"
_LONGEST_JOKER_LABEL = 5
_SMALLEST_LETTER = 13


def _squeezed(text: str, size: int, width: int, colour: str) -> Image.Image:
    """Trimmed to its ink, and narrowed if need be so that it keeps its height."""
    letters = label(text, size * 2, colour, font=fonts.CARDS)
    letters = letters.crop(letters.getbbox())
    fitted = (max(1, min(width, letters.width // 2)), max(1, letters.height // 2))
    return letters.resize(fitted, Image.Resampling.LANCZOS)


def _suit_colour(card: Card) -> str:
    if card.is_wild:
        return theme.VIOLET
    return theme.RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else theme.INK


def _emblem(card: Card, size: int) -> Image.Image:
    if card.rank == BIG_JOKER:
        return icons.jester(round(size * 1.2), theme.RED, "#2b6fd0", "#f0ad22")
    if card.rank == SMALL_JOKER:
        return icons.jester(round(size * 1.2), theme.INK, "#7d8698", "#98a0af")
    if card.is_wild:
        return icons.star(round(size * 1.1), theme.VIOLET)
    return icons.pip(card.suit, size, _suit_colour(card))


def _draw_rank(paper: Image.Image, card: Card, size: CardSize) -> None:
    name = NOTATION[card.rank].replace("T", "10")
    edge, middle = size.edge, size.edge / 2 + 0.5
    rank = _squeezed(name, round(edge * 1.24), edge - 6, _suit_colour(card))
    put(paper, rank, middle, edge * 0.24, "mt")
    put(paper, _emblem(card, round(edge * 0.68)), middle, edge * 1.34, "mt")


def _draw_joker(paper: Image.Image, card: Card, size: CardSize, name: str) -> None:
    """A jester's cap, with the first word of the name stacked under it."""
    colour = theme.RED if card.rank == BIG_JOKER else theme.INK
    edge, middle = size.edge, size.edge / 2 + 0.5
    cap = _emblem(card, round(edge * 0.66))
    put(paper, cap, middle, size.radius - 1, "mt")
    top = size.radius + cap.height
    room = size.height * (0.82 if size is HAND else 0.94) - top
    letters = drawable(name).partition(" ")[0].upper()[:_LONGEST_JOKER_LABEL]
    if room < _SMALLEST_LETTER * len(letters) or size is SMALL:
        letters = letters[:1]
    for place, letter in enumerate(letters):
        pitch = min(edge * (0.62 if letter.isascii() else 0.84), room / len(letters))
        glyph = _squeezed(
            letter, round(pitch * (1.2 if letter.isascii() else 0.98)), edge - 6, colour
        )
        put(paper, glyph, middle, top + pitch * (place + 0.5), "mm")


def _paper(card: Card | None, size: CardSize, joker: str, beaten: bool, whole: bool) -> Image.Image:
    fill = theme.WILD_PAPER if card and card.is_wild else theme.PAPER
    paper = slab((size.width, size.height), size.radius, fill, _EDGE, 1)
    if card and card.rank >= SMALL_JOKER:
        _draw_joker(paper, card, size, joker)
    elif card:
        _draw_rank(paper, card, size)
    if card and whole and size is not SMALL:
        bottom = size.height * (0.84 if size is HAND else 0.93)
        put(paper, _emblem(card, round(size.width * 0.47)), size.width * 0.93, bottom, "rb")
    if beaten:
        put(paper, tint(paper.getchannel("A"), _BEATEN), 0, 0)
    return paper


@ARTWORK
def _face(card: Card | None, size: CardSize, joker: str, beaten: bool) -> Image.Image:
    return haloed(_paper(card, size, joker, beaten, whole=True), SHADOW, "#00000070", 1)


@ARTWORK
def _strip(card: Card, size: CardSize, joker: str, beaten: bool) -> Image.Image:
    """The opaque part of a covered card, between its corners: copied, which beats blending."""
    box = (0, size.radius - 1, size.step, size.height - size.radius)
    return _paper(card, size, joker, beaten, whole=False).crop(box).convert("RGB")


@ARTWORK
def _covered(card: Card, size: CardSize, joker: str, beaten: bool) -> Image.Image:
    whole = _paper(card, size, joker, beaten, whole=False)
    return whole.crop((0, 0, size.step + size.radius, size.height))


@ARTWORK
def _ends(size: CardSize, step: int, count: int, beaten: bool, top: bool) -> Image.Image:
    """What `_strip` leaves out above or below a row, which is alike whatever its cards."""
    plain, depth = _face(None, size, "", beaten), SHADOW + size.radius
    y = 0 if top else plain.height - depth
    end = plain.crop((0, y, step + depth, y + depth))
    ends = blank((step * count + depth, depth))
    for place in range(count):
        put(ends, end, place * step, 0)
    return ends


def _named(card: Card, words: Words) -> tuple[Card, str]:
    if card.rank < SMALL_JOKER:
        return card, ""
    name = words.big_joker if card.rank == BIG_JOKER else words.small_joker
    return Card(card.rank, Suit.SPADES), name


def face(card: Card, size: CardSize, words: Words, beaten: bool = False) -> Image.Image:
    """With a margin of `SHADOW` all round."""
    card, joker = _named(card, words)
    return _face(card, size, joker, beaten)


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


def lay_row(
    canvas: Image.Image,
    row: Sequence[Card],
    corner: tuple[int, int],
    step: int,
    size: CardSize,
    words: Words,
    beaten: bool = False,
) -> None:
    """Overlap cards from left to right, `step` apart."""
    x, y = corner
    if covered := len(row) - 1:
        for top, end_y in ((True, y - SHADOW), (False, y + size.height - size.radius)):
            put(canvas, _ends(size, step, covered, beaten, top), x - SHADOW, end_y)
    has_wilds = any(card.is_wild for card in row)
    for card in row[:-1]:
        card, joker = _named(card, words)
        if has_wilds:  # The ends are all of plain paper.
            put(canvas, _covered(card, size, joker, beaten), x, y)
        else:
            canvas.paste(_strip(card, size, joker, beaten), (x, y + size.radius - 1))
        x += step
    put(canvas, face(row[-1], size, words, beaten), x - SHADOW, y - SHADOW)


def row_width(count: int, size: CardSize, room: int) -> int:
    return size.width + (count - 1) * spacing(count, size, room) if count else 0


def lay_centred(
    canvas: Image.Image,
    row: Sequence[Card],
    top_middle: tuple[float, int],
    room: int,
    size: CardSize,
    words: Words,
    beaten: bool = False,
) -> None:
    if row:
        corner = round(top_middle[0] - row_width(len(row), size, room) / 2), top_middle[1]
        lay_row(canvas, row, corner, spacing(len(row), size, room), size, words, beaten)
