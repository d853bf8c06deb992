"""Lists the plays of a hand that may hold wild cards. `plays.read_play` is the referee.

Plays with the same cards, kind, length and rank are one play, whatever their wings stand for.
Twenty cards can have ten thousand leads, so this works on packed cards and is written for speed.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from functools import cache, lru_cache
from itertools import accumulate, combinations, repeat
from operator import sub

from landlord.rules.cards import JOKERS, RANKS, SMALL_JOKER, TWO, UNIT, Cards
from landlord.rules.legal import legal_plays
from landlord.rules.plays import (
    ROCKET,
    SHAPES,
    Kind,
    Play,
    Wings,
    bomb_kind,
    highest_top,
    packed_body,
    readings,
)

_Row = tuple[int, int, int]
"""A play's rank, cards and meaning."""
_Wings = tuple[int, int]
"""Their meaning and their cards."""

_ONES, _JOKERS = sum(UNIT), JOKERS.packed
# Adding five to each rank carries a count of three or more into the top one of its four bits.
_FIVES, _TOP_BITS = 5 * _ONES, 8 * _ONES
_MEANING = 1 << 64  # A wing is its cards plus this times their meaning, so that one sum adds both.

_meaning = cache(Cards)  # There are only as many as there are natural plays.
_UnfrozenCards = type("_UnfrozenCards", (), {"__slots__": Cards.__slots__})
_UnfrozenPlay = type("_UnfrozenPlay", (), {"__slots__": Play.__slots__})


class _Lister:
    def __init__(self, hand: Cards, wild: int, rule: Wings, kept: Container[int]) -> None:
        self._hand, self._wild, self._rule = hand.packed, wild, rule
        self._kept = 15 * sum([UNIT[rank] for rank in RANKS if rank in kept])
        self._wilds = hand.count(wild)
        self._naturals = hand.packed & ~(15 * UNIT[wild])
        self._known_wings: dict[tuple[int, int, int], tuple[list[_Wings], list[_Wings]]] = {}

    def has_body(self, width: int, length: int) -> bool:
        lacking = _for_bodies(self._naturals, width)[1]
        fewest: int = min(map(sub, lacking[length:], lacking))
        return fewest <= self._wilds

    def plays(self, kind: Kind, length: int, lowest_top: int = 0) -> list[Play]:
        shape, rows = SHAPES[kind], list[_Row]()
        usable, lacking = _for_bodies(self._naturals, shape.width)
        wild = UNIT[self._wild]
        highest = highest_top(length) if kind is Kind.SINGLE else min(highest_top(length), TWO)
        for top in range(max(lowest_top, length - 1), highest + 1):
            needed = lacking[top + 1] - lacking[top + 1 - length]
            if needed > self._wilds:
                continue
            meaning = packed_body(shape.width, length, top)
            held = usable & packed_body(15, length, top)
            bodies = [held + needed * wild]
            if needed < self._wilds and (swappable := held & self._kept & ~_JOKERS):
                swaps = _swaps(swappable, wild, self._wilds - needed)
                bodies = [bodies[0] + swap for swap in swaps]
            if shape.wings:
                for cards in bodies:
                    rows += self._with_wings(kind, length, top, cards, meaning)
            else:
                rows += zip(repeat(top), bodies, repeat(meaning))
        if length * shape.size <= self._wilds:  # Wild cards alone are their own rank.
            naturals = ~(15 * wild)
            rows = [r for r in rows if r[1] & naturals or (r[0] == self._wild and not shape.wings)]
        plays = _as_plays(kind, length, rows) if rows else []
        return [bomb_kind(play, self._wild) for play in plays] if kind is Kind.BOMB else plays

    def _with_wings(self, kind: Kind, length: int, top: int, body: int, meaning: int) -> list[_Row]:
        shape, wild = SHAPES[kind], 15 * UNIT[self._wild]
        ranks = packed_body(15, length, top)
        # Natural cards go to the body first, or the same cards would be listed twice.
        filled = _ranks_in(meaning - (body & ~wild))
        rest = self._hand - body & ~((filled if length > 1 else ranks) & ~wild)
        # Short bodies are many, so they share their lists of wings.
        pool = rest if length > 2 else self._hand - (body & wild)
        plain, unusual = self._wings(pool, shape.wings * length, shape.wing_width)
        rows = [(top, body + cards, meaning + means) for means, cards in plain if not means & ranks]
        if rest & ranks:
            unusual = [*unusual, *(wings for wings in plain if wings[0] & ranks)]
        for means, cards in unusual:
            if _holds(rest, cards) and (judged := self._judged(kind, top, meaning, means)):
                rows.append((top, body + cards, judged))
        return rows

    def _wings(self, pool: int, count: int, width: int) -> tuple[list[_Wings], list[_Wings]]:
        """The choices that either wing rule allows beside a body of other ranks, and the rest."""
        if (pool, count, width) not in self._known_wings:
            sums = dict.fromkeys(map(sum, combinations(self._pieces(pool, count, width), count)))
            plain, unusual = self._known_wings[pool, count, width] = [], []
            # A triplet's third card is paired with a wild one only beside its natural pair.
            counts = enumerate(Cards(pool).counts)
            thirds = sum(UNIT[rank] for rank, held in counts if held == 3)
            thirds &= ~(self._kept | UNIT[self._wild])
            for means, cards in map(divmod, sums, repeat(_MEANING)):
                if means + _FIVES & _TOP_BITS or means & _JOKERS == _JOKERS:
                    unusual.append((means, cards))
                elif means == cards or (_holds(pool, cards) and not cards & thirds):
                    plain.append((means, cards))
        return self._known_wings[pool, count, width]

    def _pieces(self, pool: int, count: int, width: int) -> list[int]:
        """Each wing that could be taken. One that is all wild is given its own rank."""
        counts, pieces = Cards(pool).counts, []
        can_pair = width == 2 and counts[self._wild]
        for rank, held in enumerate(counts):
            pieces += [width * UNIT[rank] * (_MEANING + 1)] * min(count, held // width)
            is_wanted = held % 2 or (held and UNIT[rank] & self._kept)
            if can_pair and is_wanted and rank != self._wild and rank <= TWO:
                pieces.append(UNIT[rank] * (2 * _MEANING + 1) + UNIT[self._wild])
        return pieces

    def _judged(self, kind: Kind, top: int, body: int, wings: int) -> int:
        """What a body with unusual wings can stand for, or 0 if the referee allows nothing."""
        width, own = SHAPES[kind].wing_width, wings & 15 * UNIT[self._wild]
        fixed, free = body + wings - own, own // UNIT[self._wild] // width
        unused = [unit for unit in UNIT[:SMALL_JOKER] if not fixed & 15 * unit]
        for meaning in (Cards(fixed + own), Cards(fixed + width * sum(unused[:free]))):
            options = readings(meaning, self._rule) if max(meaning.counts) <= 4 else ()
            if any((play.kind, play.rank) == (kind, top) for play in options):
                return meaning.packed
        return 0


@lru_cache(maxsize=64)
def _for_bodies(naturals: int, width: int) -> tuple[int, list[int]]:
    """The cards that a body so wide can use, and how many it lacks below each rank."""
    usable = sum([(naturals + more * _ONES) >> 3 & _ONES for more in range(8 - width, 8)])
    return usable, [0, *accumulate(Cards(width * _ONES - usable).counts)]


@lru_cache(maxsize=4096)
def _swaps(naturals: int, wild: int, most: int) -> tuple[int, ...]:
    """What each way to put wild cards in place of these adds to a body, the fewest first."""
    singly = [wild - UNIT[rank] for rank in Cards(naturals)]
    ways = (way for count in range(most + 1) for way in combinations(singly, count))
    return tuple(dict.fromkeys(map(sum, ways)))


def _holds(packed: int, other: int) -> bool:
    return (packed | _TOP_BITS) - other & _TOP_BITS == _TOP_BITS


def _ranks_in(packed: int) -> int:
    """All four bits of each rank that is there."""
    return ((packed | packed >> 1 | packed >> 2) & _ONES) * 15


def _as_plays(kind: Kind, length: int, rows: list[_Row]) -> list[Play]:
    """Each is filled in and then frozen, which is three times as fast as its constructor."""
    plays = []
    for top, packed, means in rows:
        cards, play = _UnfrozenCards(), _UnfrozenPlay()
        cards.packed, cards.__class__ = packed, Cards
        play.kind, play.length, play.rank = kind, length, top
        play.cards, play.means = cards, None if means == packed else _meaning(means)
        play.__class__ = Play
        plays.append(play)
    return plays


def wild_plays(
    hand: Cards, wild: int, standing: Play | None, wings: Wings, kept: Container[int] = RANKS
) -> list[Play]:
    """Every lead, or every play that beats `standing`.

    A wild card takes the place of a natural one that the hand could spare only in the ranks `kept`.
    """
    if not hand.count(wild) and not (standing and standing.is_bomb):
        return legal_plays(hand, standing, wings)
    if standing is None:
        return wild_leads(hand, wild, wings, kept, lambda kind, size: 4)
    lister, found = _Lister(hand, wild, wings, kept), []
    if not standing.is_bomb:
        found += lister.plays(standing.kind, standing.length, standing.rank + 1)
    found += [bomb for bomb in lister.plays(Kind.BOMB, 1) if bomb.beats(standing)]
    return [*found, ROCKET] if hand.holds(JOKERS) else found


def wild_leads(
    hand: Cards,
    wild: int,
    wings: Wings,
    kept: Container[int],
    most_wilds: Callable[[Kind, int], int],
) -> list[Play]:
    """As `wild_plays`, where a lead of a kind and size may spend only so many wild cards."""
    wilds, held, found = hand.count(wild), len(hand), []
    listers = [
        _Lister(Cards(hand.packed - (wilds - usable) * UNIT[wild]), wild, wings, kept)
        for usable in range(wilds + 1)
    ]
    for kind, shape in SHAPES.items():
        for length in shape.lengths:
            size = length * shape.size
            if size > held or not listers[wilds].has_body(shape.width, length):
                break
            found += listers[min(wilds, most_wilds(kind, size))].plays(kind, length)
    return [*found, ROCKET] if hand.holds(JOKERS) else found


@lru_cache(maxsize=256)  # One selection is read several times for each panel.
def meanings(cards: Cards, wild: int | None, wings: Wings) -> tuple[Play, ...]:
    """Every play that these cards can make, the likeliest lead first."""
    if wild is None or not cards.count(wild):
        return readings(cards, wings)
    lister = _Lister(cards, wild, wings, ())
    found = [
        play
        for kind, length in _shapes(len(cards))
        for play in reversed(lister.plays(kind, length))
        if play.cards == cards
    ]
    return tuple(sorted(found, key=lambda play: not play.is_bomb))


def _shapes(size: int) -> Iterator[tuple[Kind, int]]:
    for kind, shape in SHAPES.items():
        yield from ((kind, length) for length in shape.lengths if length * shape.size == size)
