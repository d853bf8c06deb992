"""The table as one seat or a spectator sees it."""

from collections.abc import Sequence
from enum import Enum

from PIL import Image

from landlord.rules import Cards, Phase
from render import cards, felt, icons, seats, theme
from render.cache import LABELS
from render.cards import CardSize
from render.felt import HEADER, RAIL, WIDTH
from render.paint import beside, encode_still, put, slab
from render.scene import Picture, Scene
from render.suits import Card, Suits
from render.text import label, pill

MARGIN = 16
_HALF = WIDTH // 2 - MARGIN - 4
_FULL = WIDTH - 2 * MARGIN
_LONGEST_ROW = 12
_SECOND_ROW = 60
_PUBLIC_HEIGHT = 480
_HAND_ROOM = 136
_OPEN_HANDS_ROOM = 112
_NEAR_PLAY_TOP = 272


class Side(Enum):
    """The value is how far across the table a seat's cards are lined up."""

    LEFT = 0.0
    NEAR = 0.5
    RIGHT = 1.0


def draw_table(scene: Scene) -> Picture:
    return Picture(encode_still(compose(scene)), "table.jpg")


def compose(scene: Scene) -> Image.Image:
    return _Table(scene).draw()


@LABELS
def _stake(word: str, bid: int, multiplier: int) -> Image.Image:
    ink, fill = (theme.WHITE, theme.LACQUER) if multiplier > 1 else (theme.CREAM, theme.SLATE)
    parts = [label(word, 24, theme.MIST, 110), label(str(bid or "–"), 38, theme.GOLD_LEAF)]
    row = beside([*parts, pill(f"×{multiplier}", 30, ink, fill, 130)], 10)
    image = slab((row.width + 30, 60), 30, "#020e12", "#2c5158")
    put(image, row, 22, 30, "lm")
    return image


class _Table:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.view = view = scene.view
        self.suits = Suits(view)
        self.near = view.seat or 0
        # Play passes anticlockwise, so the next seat is on the right.
        self.far = {(self.near + 1) % 3: Side.RIGHT, (self.near + 2) % 3: Side.LEFT}
        self.replaying = scene.open_hands is not None and view.outcome is None
        self.shows_hand = view.seat is not None or self.replaying or view.outcome is not None
        self.shift = _OPEN_HANDS_ROOM if self.replaying else 0
        height = _PUBLIC_HEIGHT + self.shift + (_HAND_ROOM if self.shows_hand else 0)
        self.canvas = felt.felt(height).copy()
        self.rail_top = height - RAIL

    def draw(self) -> Image.Image:
        self._draw_kitty()
        # The viewer's cards take their suits first, so that opening the others changes none.
        hand = self._shown(self.near)
        for seat, side in self.far.items():
            self._draw_far_seat(seat, side)
        if not self.view.outcome:
            self._draw_move(self.near, Side.NEAR, _NEAR_PLAY_TOP + self.shift)
        if self.shows_hand:
            self._lay(hand, cards.HAND, Side.NEAR, self.rail_top - _HAND_ROOM + 2)
            self.canvas.paste(felt.rail(), (0, self.rail_top))
        self._draw_rail()
        self._draw_banner()
        return self.canvas

    def _shown(self, seat: int) -> list[Card]:
        """A seat's face-up cards: those it holds, or the play that it went out on."""
        view, open_hands = self.view, self.scene.open_hands
        if view.outcome:
            held = view.outcome.remaining[seat]
        elif open_hands:
            held = open_hands[seat]
        else:
            held = view.hand if seat == view.seat else Cards()
        if view.outcome and not held:
            return self.suits.last_play[seat]
        grouped = self.scene.grouped and seat == self.near
        return self.suits.take(seat, held.grouped() if grouped else held.by_rank())

    def _draw_kitty(self) -> None:
        faces = [cards.face(card, cards.SMALL, self.scene.words) for card in self.suits.kitty]
        for place, sprite in enumerate(faces or [cards.back(cards.SMALL)] * 3, -1):
            put(self.canvas, sprite, WIDTH / 2 + place * (cards.SMALL.width + 3), 44, "mm")
        put(self.canvas, label(self.scene.words.kitty, 22, theme.MIST, 130), WIDTH / 2, 92, "mm")

    def _draw_far_seat(self, seat: int, side: Side) -> None:
        leftward = side is Side.RIGHT
        portrait, details = (WIDTH - 58, WIDTH - 108) if leftward else (58, 108)
        seats.draw_portrait(self.canvas, self.scene, seat, portrait, 62)
        seats.draw_details(self.canvas, self.scene, seat, details, 60, 216, leftward)
        if self.view.outcome:
            self._lay(self._shown(seat), cards.TABLE, side, HEADER + 4)
            return
        if self.replaying:
            self._lay(self._shown(seat), cards.SMALL, side, HEADER + 2)
        self._draw_move(seat, side, HEADER + 8 + self.shift)

    def _draw_rail(self) -> None:
        view, middle = self.view, self.rail_top + RAIL // 2 + 2
        stake = _stake(self.scene.words.bid, view.bid, view.multiplier)
        put(self.canvas, stake, WIDTH - MARGIN, middle, "rm")
        seats.draw_portrait(self.canvas, self.scene, self.near, 58, middle - 12)
        room = WIDTH - 2 * MARGIN - stake.width - 108
        seats.draw_details(self.canvas, self.scene, self.near, 108, middle, room)

    def _draw_banner(self) -> None:
        view, words = self.view, self.scene.words
        if not words.headline:
            return
        if view.outcome is None:
            fill, middle = theme.SLATE, _NEAR_PLAY_TOP - 24 + self.shift
        else:
            lost = view.seat is not None and view.outcome.scores[view.seat] < 0
            fill, middle = theme.SLATE if lost else theme.LACQUER, 336
        put(self.canvas, felt.ribbon(words.headline, words.caption, fill), WIDTH / 2, middle, "mm")

    def _draw_move(self, seat: int, side: Side, top: int) -> None:
        """What a seat did last, or a clock if the table is waiting for it."""
        view = self.view
        if seat in view.to_act:
            sprite = icons.clock(64)
        elif played := self.suits.last_play[seat]:
            self._lay(played, cards.TABLE, side, top, beaten=seat != view.standing_seat)
            return
        elif view.phase is Phase.DOUBLING:
            sprite = icons.tick(52)
        elif call := self._call(seat):
            text, bold = call
            ink, fill = (theme.BROWN, theme.GOLD_LEAF) if bold else (theme.CREAM, theme.SHADE)
            sprite = pill(text, 36, ink, fill, 280)
        else:
            return
        inset = max(MARGIN + sprite.width / 2, 130)
        x = inset + (WIDTH - 2 * inset) * side.value
        put(self.canvas, sprite, x, top + cards.TABLE.height / 2, "mm")

    def _call(self, seat: int) -> tuple[str, bool] | None:
        """What a seat said last, and whether that raised the stake."""
        view, words = self.view, self.scene.words
        if view.moves_of(seat):
            return words.passed, False
        if view.doubles:
            return (words.double, True) if view.doubles[seat] else (words.no_double, False)
        bid = view.bid_of(seat)
        if bid is None or view.history:
            return None
        return (words.bids[bid - 1], True) if bid else (words.no_bid, False)

    def _lay(
        self, row: Sequence[Card], size: CardSize, side: Side, top: int, beaten: bool = False
    ) -> None:
        room = _FULL if side is Side.NEAR else _HALF
        if side is not Side.NEAR and len(row) > _LONGEST_ROW:
            half = (len(row) + 1) // 2
            rows = [row[:half], row[half:]]
        else:
            rows = [row]
        step = cards.spacing(len(rows[0]), size, room)
        x = MARGIN + round((_FULL - cards.row_width(len(rows[0]), size, room)) * side.value)
        for place, part in enumerate(rows):
            faces = [cards.face(card, size, self.scene.words, beaten) for card in part]
            drop = min(_SECOND_ROW, size.height - 8)
            cards.lay_row(self.canvas, faces, x, top + place * drop, step, size)
