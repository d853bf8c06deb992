"""The kinds of play: what a set of cards can be read as, and what beats what."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache

from landlord.rules.cards import ACE, BIG_JOKER, DECK, JOKERS, TWO, UNIT, Cards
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
    SOFT_BOMB = "soft_bomb"
    WILD_BOMB = "wild_bomb"


BOMBS = (Kind.SOFT_BOMB, Kind.BOMB, Kind.WILD_BOMB, Kind.ROCKET)
"""Each beats those before it, and any other kind."""


@dataclass(frozen=True, slots=True)
class Shape:
    """A body of `width` cards a rank over one of `lengths` ranks, with wings for each rank."""

    width: int
    lengths: range
    wings: int = 0
    wing_width: int = 0

    @property
    def size(self) -> int:
        """Cards for each rank of the body, wings included."""
        return self.width + self.wings * self.wing_width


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
    means: Cards | None = None
    """What the cards stand for, where a wild one stands for another rank."""

    @property
    def is_bomb(self) -> bool:
        """True for the rocket too: all raise the stake."""
        return self.kind in BOMBS

    @property
    def meaning(self) -> Cards:
        """The body and the wings are parts of this."""
        return self.means or self.cards

    @property
    def filled(self) -> Cards:
        """The part of the meaning that wild cards of another rank supply."""
        return self.means - (self.means & self.cards) if self.means else Cards()

    @property
    def body(self) -> Cards:
        if self.is_bomb:
            return self.meaning
        return Cards(packed_body(SHAPES[self.kind].width, self.length, self.rank))

    @property
    def wings(self) -> Cards:
        return self.meaning - self.body

    def laid_out(self) -> list[int]:
        """The ranks as they lie on the table: the body, then the wings."""
        return [*self.body, *self.wings]

    def filled_places(self) -> list[bool]:
        """For each card of `laid_out`, whether it is a wild one that stands for another rank."""
        ranks, filled = self.laid_out(), self.filled
        return [ranks[at:].count(rank) <= filled.count(rank) for at, rank in enumerate(ranks)]

    def beats(self, other: Play) -> bool:
        if self.is_bomb and self.kind is not other.kind:
            return not other.is_bomb or BOMBS.index(self.kind) > BOMBS.index(other.kind)
        return self.kind is other.kind and self.length == other.length and self.rank > other.rank


ROCKET = Play(Kind.ROCKET, 1, BIG_JOKER, JOKERS)


class NoReading(NotAPlay):
    """The cards are no play, or not the `kind` that was named. `flaws.py` says why."""

    def __init__(self, cards: Cards, kind: Kind | None, standing: Play | None) -> None:
        super().__init__(cards, kind, standing)
        self.cards, self.kind, self.standing = cards, kind, standing

    def __str__(self) -> str:
        return f"{self.cards} is no {self.kind or 'combination'}"


class NoAnswer(DoesNotBeat):
    """None of the cards' readings beats the standing play. `flaws.py` says why."""

    def __init__(self, options: Sequence[Play], standing: Play) -> None:
        super().__init__(options, standing)
        self.options, self.standing = options, standing

    def __str__(self) -> str:
        return f"{self.options[0].cards} does not beat {self.standing.cards}"


@cache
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
        length, spare = divmod(len(cards), shape.size)
        if spare or length not in shape.lengths:
            continue
        for top in range(highest_top(length), length - 2, -1):
            body = Cards(packed_body(shape.width, length, top))
            if cards.holds(body) and _wings_fit(shape, length, top, cards - body, Wings(wings)):
                found.append(Play(kind, length, top, cards))
                break
    return tuple(found)


def bomb_kind(bomb: Play, wild: int) -> Play:
    """Four of a rank, as the kind of bomb that its wild cards make it."""
    kind = Kind.SOFT_BOMB if bomb.means else Kind.WILD_BOMB if bomb.rank == wild else Kind.BOMB
    return Play(kind, 1, bomb.rank, bomb.cards, bomb.means)


def _can_stand_for(cards: Cards, means: Cards, wild: int | None) -> bool:
    if wild is None or len(means) != len(cards) or not DECK.holds(means):
        return False
    naturals = Cards(cards.packed - cards.count(wild) * UNIT[wild])
    return bool(naturals) and means.holds(naturals) and not (means - naturals) & JOKERS


def read_play(
    cards: Cards,
    standing: Play | None,
    wings: Wings,
    kind: Kind | None = None,
    *,
    wild: int | None = None,
    means: Cards | None = None,
) -> Play:
    """The play that these cards make here: the one named, or that beats `standing`.

    Cards of the `wild` rank stand for themselves, unless `means` says what all the cards stand for.
    """
    if means is None or means == cards:
        options = readings(cards, wings)
    elif _can_stand_for(cards, means, wild):
        options = tuple(replace(play, cards=cards, means=means) for play in readings(means, wings))
    else:
        raise NotAPlay(f"{cards} cannot stand for {means}").about("meaning")
    if wild is not None and options and options[0].kind is Kind.BOMB:
        options = (bomb_kind(options[0], wild),)
    named = [play for play in options if kind is None or play.kind == kind]
    return choose_play(named, means or cards, standing, kind)


def choose_play(
    options: Sequence[Play], cards: Cards, standing: Play | None, kind: Kind | None = None
) -> Play:
    """The first of the cards' readings that may be played. Raises the reason why none may."""
    if not options:
        raise NoReading(cards, kind, standing)
    if standing is None:
        return options[0]
    for play in options:
        if play.beats(standing):
            return play
    raise NoAnswer(options, standing)
