"""A puzzle's picture: two hands face up, and the latest plays between them."""

from dataclasses import dataclass

from PIL import Image

from landlord.rules import Cards, Pass, Play
from render.drawing import cards, theme
from render.drawing.cache import ARTWORK
from render.drawing.cards import HAND, MEDIUM
from render.drawing.felt import WIDTH, draw_ribbon
from render.drawing.jpeg import encode_still
from render.drawing.paint import put, spotlight
from render.drawing.portraits import portrait
from render.drawing.suits import suited
from render.drawing.text import label, pill
from render.scene import Picture, Sitter, Words
from render.sheets.sheet import MARGIN, sheet

_HEIGHT, _HEADER = 540, 58
_OTHERS_HAND, _OTHERS_PLAYS, _OWN_PLAY, _OWN_HAND = 70, 180, 288, 396
_BESIDE_PORTRAIT = 130
_GAP = 18


@dataclass(frozen=True, slots=True)
class EndingScene:
    """All that a puzzle's picture shows."""

    title: str
    other_name: str
    own: Cards
    other: Cards
    own_move: Play | Pass | None
    answers: tuple[Play | Pass, ...]
    """The other player's moves since, of which the last stands."""
    words: Words
    grouped: bool = False
    banner: str = ""
    """With `caption`, it takes the place of the other's empty hand, or else of the answers."""
    caption: str = ""


@ARTWORK
def _cloth() -> Image.Image:
    return spotlight((WIDTH, _HEIGHT - _HEADER), theme.FELT_LIGHT, theme.FELT_DARK)


def draw_ending(scene: EndingScene) -> Picture:
    image, words = sheet(_HEIGHT, _HEADER, scene.title), scene.words
    image.paste(_cloth(), (0, _HEADER))
    if scene.other:
        _draw_portrait(image, scene.other_name)
    own, other = (h.grouped() if scene.grouped else h.by_rank() for h in (scene.own, scene.other))
    middle, room = WIDTH / 2, WIDTH - 2 * MARGIN
    others_room = WIDTH - 2 * _BESIDE_PORTRAIT
    cards.lay_centred(
        image, suited(other, reverse=True), (middle, _OTHERS_HAND), others_room, MEDIUM, words
    )
    cards.lay_centred(image, suited(own), (middle, _OWN_HAND), room, HAND, words)
    if isinstance(scene.own_move, Play):
        laid = suited(scene.own_move.laid_out(), scene.own)
        is_beaten = any(isinstance(answer, Play) for answer in scene.answers)
        cards.lay_centred(image, laid, (middle, _OWN_PLAY), room, MEDIUM, words, beaten=is_beaten)
    elif scene.own_move:
        _draw_pass(image, words, _OWN_PLAY)
    if scene.banner and not scene.other:
        draw_ribbon(image, _OTHERS_HAND + 48, scene.banner, scene.caption, theme.LACQUER)
    if scene.banner and scene.other:
        draw_ribbon(image, _OTHERS_PLAYS + 48, scene.banner, scene.caption, theme.SAPPHIRE)
    elif plays := [answer for answer in scene.answers if isinstance(answer, Play)]:
        _draw_answers(image, scene, plays)
    elif scene.answers:
        _draw_pass(image, words, _OTHERS_PLAYS)
    return Picture(encode_still(image), "puzzle.jpg")


def _draw_portrait(image: Image.Image, name: str) -> None:
    face = portrait(Sitter(name, mascot="long")).resize((72, 72))
    put(image, face, MARGIN + 46, _OTHERS_HAND, "mt")
    put(image, label(name, 26, theme.CREAM, 100), MARGIN + 46, _OTHERS_HAND + 70, "mt")


def _draw_pass(image: Image.Image, words: Words, top: int) -> None:
    put(image, pill(words.passed, 34, theme.CREAM, theme.SLATE), WIDTH / 2, top + 50, "mm")


def _draw_answers(image: Image.Image, scene: EndingScene, plays: list[Play]) -> None:
    widths = [cards.row_width(len(play.cards), MEDIUM, WIDTH) for play in plays]
    x, kept = (WIDTH + sum(widths) + _GAP * (len(plays) - 1)) // 2, scene.other
    for play, width in zip(reversed(plays), reversed(widths), strict=True):
        laid, is_old = suited(play.laid_out(), kept, reverse=True), kept != scene.other
        cards.lay_row(
            image, laid, (x - width, _OTHERS_PLAYS), MEDIUM.step, MEDIUM, scene.words, is_old
        )
        x, kept = x - width - _GAP, kept + play.cards
