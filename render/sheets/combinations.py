"""An example of each kind of play, for `/rules`."""

from collections.abc import Mapping

from PIL import Image

from landlord.rules import Cards, Kind, Play, readings
from render.drawing import cards, theme
from render.drawing.cards import MEDIUM
from render.drawing.felt import WIDTH
from render.drawing.jpeg import encode_still
from render.drawing.paint import put
from render.drawing.suits import suited
from render.drawing.text import label
from render.scene import Picture, Words
from render.sheets.sheet import BACKDROP

_ROWS = (
    "7 77 777 7774",
    "77744 34567 334455",
    "333444 3334449J",
    "33344499JJ 999935",
    "99993355 9999 BR",
)
EXAMPLES = [[readings(Cards.parse(text))[0] for text in row.split()] for row in _ROWS]

_ROW_HEIGHT, _LABEL_HEIGHT = 152, 46


def _width(play: Play) -> int:
    return cards.row_width(len(play.cards), MEDIUM, WIDTH)


def draw_combinations(names: Mapping[Kind, str], words: Words) -> Picture:
    image = Image.new("RGB", (WIDTH, _ROW_HEIGHT * len(EXAMPLES) + 12), BACKDROP)
    for number, row in enumerate(EXAMPLES):
        gap = (WIDTH - sum(map(_width, row))) / (len(row) + 1)
        x, top = gap, number * _ROW_HEIGHT + _LABEL_HEIGHT
        for play in row:
            middle, ink = x + _width(play) / 2, theme.GOLD if play.is_bomb else theme.CREAM
            name = label(names[play.kind], 28, ink, round(_width(play) + gap))
            put(image, name, middle, top - 2, "mb")
            cards.lay_centred(image, suited(play.laid_out()), (middle, top), WIDTH, MEDIUM, words)
            x += _width(play) + gap
    return Picture(encode_still(image, crowded=True), "combinations.jpg")
