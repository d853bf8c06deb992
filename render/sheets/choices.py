"""A mistake beside the better move, each with the hand that it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from landlord.rules import Cards, Play
from landlord.rules.suits import Pile, Suits
from render.drawing import cards, theme
from render.drawing.cards import MEDIUM
from render.drawing.felt import WIDTH
from render.drawing.jpeg import encode_still
from render.drawing.paint import put, slab
from render.drawing.suits import Faces
from render.drawing.text import label, pill
from render.scene import Picture, Words
from render.sheets.sheet import MARGIN, PANEL, sheet

_HEADER, _CHOICE_HEIGHT, _GAP = 108, 326, 12
_LEFT = MARGIN + 8


@dataclass(frozen=True, slots=True)
class Choice:
    """One move, as a review shows it."""

    heading: str
    figures: str
    move: Play | str
    """A pass, a bid or a double goes by its name."""
    left: Cards
    left_caption: str


def draw_choices(
    title: str,
    subtitle: str,
    choices: Sequence[Choice],
    words: Words,
    wild: int | None = None,
    held: Pile = (),
) -> Picture:
    """The move that was made comes first, and the better one second. `held` gives suits."""
    image = sheet(_HEADER + 2 * (_CHOICE_HEIGHT + _GAP) + _GAP, _HEADER, title, subtitle)
    for place, (choice, ink) in enumerate(zip(choices, (theme.CORAL, theme.MINT), strict=True)):
        top = _HEADER + _GAP + place * (_CHOICE_HEIGHT + _GAP)
        _draw_choice(image, choice, top, ink, words, wild, held)
    return Picture(encode_still(image), "mistake.jpg")


def _draw_choice(
    image: Image.Image,
    choice: Choice,
    top: int,
    ink: str,
    words: Words,
    wild: int | None,
    held: Pile,
) -> None:
    room = WIDTH - 2 * _LEFT
    spent = choice.move.cards if isinstance(choice.move, Play) else Cards()
    faces = Faces(Suits(held=(held,)).after_play(0, spent), wild)
    put(image, slab((WIDTH - 2 * _GAP, _CHOICE_HEIGHT), 18, PANEL, ink), _GAP, top)
    put(image, label(choice.heading, 32, ink, 260), _LEFT, top + 30, "lm")
    put(image, label(choice.figures, 30, theme.CREAM, 460), WIDTH - _LEFT, top + 30, "rm")
    if isinstance(choice.move, Play):
        laid = faces.laid(0, choice.move)
        cards.lay_row(
            image, laid, (_LEFT, top + 60), cards.spacing(len(laid), MEDIUM, room), MEDIUM, words
        )
    else:
        put(image, pill(choice.move, 38, theme.CREAM, theme.SLATE), _LEFT, top + 110, "lm")
    put(image, label(choice.left_caption, 27, theme.MIST, room), _LEFT, top + 186, "lm")
    ranks = sorted(choice.left.by_rank(), key=lambda rank: rank != wild)
    if left := faces.held(0, ranks):
        step = cards.spacing(len(left), MEDIUM, room)
        cards.lay_row(image, left, (_LEFT, top + 210), step, MEDIUM, words)
