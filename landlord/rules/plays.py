"""The fourteen kinds of play: what a set of cards can be read as, and what beats what."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from landlord.rules.cards import ACE, BIG_JOKER, JOKERS, TWO, UNIT, Cards
from landlord.rules.refusals import DoesNotBeat, NotAPlay


class Wings(StrEnum):
    """The rule on which cards may be attached to a triplet, an airplane or a four."""

    LOOSE = "loose"
    STRICT = "strict"


class Kind(StrEnum):
    """The combinations that cards can make."""

    SINGLE = "single"
    PAIR = "pair"
    TRIPLET = "triplet"
    TRIPLET_SINGLE = "triplet_single"
    TRIPLET_PAIR = "triplet_pair"
    STRAIGHT = "straight"
    PAIR_STRAIGHT = "pair_straight"
    AIRPLANE = "airplane"
    AIRPLANE_SINGLES = "airplane_singles"
    AIRPLANE_PAIRS = "airplane_pairs"
    FOUR_SINGLES = "four_singles"
    FOUR_PAIRS = "four_pairs"
    BOMB = "bomb"
    ROCKET = "rocket"


@dataclass(frozen=True, slots=True)
class Shape:
    """A body of `width` cards a rank over one of `lengths` ranks, with wings for each rank."""

    width: int
    lengths: range
    wings: int = 0
    wing_width: int = 0


_ONE = range(1, 2)

# Ordered so that the first reading found is the default for a lead.
SHAPES = {
    Kind.SINGLE: Shape(1, _ONE),
    Kind.PAIR: Shape(2, _ONE),
    Kind.TRIPLET: Shape(3, _ONE),
    Kind.TRIPLET_SINGLE: Shape(3, _ONE, 1, 1),
    Kind.TRIPLET_PAIR: Shape(3, _ONE, 1, 2),
    Kind.STRAIGHT: Shape(1, range(5, 13)),
    Kind.PAIR_STRAIGHT: Shape(2, range(3, 11)),
    Kind.AIRPLANE: Shape(3, range(2, 7)),
    Kind.FOUR_PAIRS: Shape(4, _ONE, 2, 2),
    Kind.AIRPLANE_PAIRS: Shape(3, range(2, 5), 1, 2),
    Kind.AIRPLANE_SINGLES: Shape(3, range(2, 6), 1, 1),
    Kind.FOUR_SINGLES: Shape(4, _ONE, 2, 1),
    Kind.BOMB: Shape(4, _ONE),
}


@dataclass(frozen=True, slots=True)
class Play:
    """Cards with their reading. The body covers `length` ranks and `rank` is its highest."""

    kind: Kind
    length: int
    rank: int
    cards: Cards

    @property
    def is_bomb(self) -> bool:
        """True for the rocket too: both double the stake."""
        return self.kind is Kind.BOMB or self.kind is Kind.ROCKET

    @property
    def body(self) -> Cards:
        if self.kind is Kind.ROCKET:
            return self.cards
        return Cards(packed_body(SHAPES[self.kind].width, self.length, self.rank))

    @property
    def wings(self) -> Cards:
        return self.cards - self.body

    def laid_out(self) -> list[int]:
        """The ranks as they lie on the table: the body, then the wings."""
        return [*self.body, *self.wings]

    def beats(self, other: Play) -> bool:
        if self.is_bomb:
            return not other.is_bomb or self.rank > other.rank
        return self.kind is other.kind and self.length == other.length and self.rank > other.rank


ROCKET = Play(Kind.ROCKET, 1, BIG_JOKER, JOKERS)


def packed_body(width: int, length: int, top: int) -> int:
    return width * sum(UNIT[top - length + 1 : top + 1])


def highest_top(length: int) -> int:
    return BIG_JOKER if length == 1 else ACE


def _wings_fit(shape: Shape, length: int, top: int, extra: Cards, rule: Wings) -> bool:
    counts = extra.counts
    if shape.wing_width == 2 and any(count % 2 for count in counts):
        return False
    shares_a_rank = any(counts[top - length + 1 : top + 1])
    if rule is Wings.LOOSE:
        return not (length == 1 and shares_a_rank)
    neighbours = [rank for rank in (top - length, top + 1) if 0 <= rank < TWO]
    lengthens = any(counts[rank] == 3 for rank in neighbours)
    return not (shares_a_rank or lengthens or 4 in counts or extra.holds(JOKERS))


@lru_cache(maxsize=4096)
def readings(cards: Cards, wings: Wings = Wings.LOOSE) -> tuple[Play, ...]:
    """Every play that these cards are, the default for a lead first. Empty if they are none."""
    if cards == JOKERS:
        return (ROCKET,)
    found = []
    for kind, shape in SHAPES.items():
        length, spare = divmod(len(cards), shape.width + shape.wings * shape.wing_width)
        if spare or length not in shape.lengths:
            continue
        for top in range(highest_top(length), length - 2, -1):
            body = Cards(packed_body(shape.width, length, top))
            if cards.holds(body) and _wings_fit(shape, length, top, cards - body, Wings(wings)):
                found.append(Play(kind, length, top, cards))
                break
    return tuple(found)


def read_play(cards: Cards, standing: Play | None, wings: Wings, kind: Kind | None = None) -> Play:
    """The play that these cards make here: the one named, or that beats `standing`."""
    options = [play for play in readings(cards, wings) if kind is None or play.kind == kind]
    if not options:
        raise NotAPlay(f"{cards} is no {kind or 'combination'}")
    if standing is None:
        return options[0]
    for play in options:
        if play.beats(standing):
            return play
    raise DoesNotBeat(f"{cards} does not beat {standing.cards}")
