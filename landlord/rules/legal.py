"""Lists the legal plays of a hand. Written for speed; `plays.readings` is the referee."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from landlord.rules.cards import ACE, JOKERS, UNIT, Cards
from landlord.rules.plays import (
    ROCKET,
    SHAPES,
    Kind,
    Play,
    Wings,
    highest_top,
    packed_body,
    readings,
)

# A set of ranks is an integer with the lowest bit of each rank's four.
_ALL = sum(UNIT)
_IN_A_ROW = sum(UNIT[: ACE + 1])


class _Body(dict[int, Play | None]):
    """The plays of one body by their packed wings, each judged by the referee on first use."""

    def __init__(self, kind: Kind, length: int, top: int, rule: Wings) -> None:
        self.reading = (kind, length, top)
        self.rule = rule
        self.packed = packed_body(SHAPES[kind].width, length, top)

    def __missing__(self, wings: int) -> Play | None:
        options = readings(Cards(self.packed + wings), self.rule)
        play = next((p for p in options if (p.kind, p.length, p.rank) == self.reading), None)
        self[wings] = play
        return play


@cache
def _bodies(kind: Kind, length: int, rule: Wings) -> dict[int, _Body]:
    tops = range(length - 1, highest_top(length) + 1)
    return {UNIT[top]: _Body(kind, length, top, rule) for top in tops}


def _at_least(packed: int) -> tuple[int, int, int, int, int]:
    """The sets of ranks held at least 0, 1, 2, 3 and 4 times."""
    four = packed >> 2 & _ALL
    two = (packed >> 1 & _ALL) | four
    return _ALL, (packed & _ALL) | two, two, (packed & packed >> 1 & _ALL) | four, four


def _units(ranks: int) -> list[int]:
    return [unit for unit in UNIT if ranks & unit]


def _wing_choices(rest: int, count: int, width: int) -> list[int]:
    held = _at_least(rest)
    pieces = [width * unit for ranks in held[width::width][:count] for unit in _units(ranks)]
    return pieces if count == 1 else sorted(set(map(sum, combinations(pieces, count))))


def _add_plays(
    found: list[Play | None], kind: Kind, length: int, tops: int, hand: int, rule: Wings
) -> None:
    shape = SHAPES[kind]
    bodies = _bodies(kind, length, rule)
    while tops:
        top = tops & -tops
        tops ^= top
        body = bodies[top]
        if shape.wings:
            choices = _wing_choices(hand - body.packed, shape.wings * length, shape.wing_width)
            found += map(body.__getitem__, choices)
        else:
            found.append(body[0])


def _run_tops(ranks: int, length: int) -> int:
    """The ranks at which a run of `length` ends."""
    if length > 1:
        ranks &= _IN_A_ROW
        for _ in range(length - 1):
            ranks &= ranks << 4
    return ranks


def legal_plays(
    hand: Cards, standing: Play | None = None, wings: Wings = Wings.LOOSE
) -> list[Play]:
    """Every lead, or every play that beats `standing`. Cards with two readings appear twice."""
    packed = hand.packed
    held = _at_least(packed)
    found: list[Play | None] = []
    if standing is None:
        for kind, shape in SHAPES.items():
            for length in shape.lengths:
                tops = _run_tops(held[shape.width], length)
                if not tops:
                    break
                _add_plays(found, kind, length, tops, packed, wings)
    elif standing.kind is Kind.ROCKET:
        return []
    else:
        higher = -UNIT[standing.rank] << 4
        tops = _run_tops(held[SHAPES[standing.kind].width], standing.length) & higher
        if tops:
            _add_plays(found, standing.kind, standing.length, tops, packed, wings)
        if held[4] and standing.kind is not Kind.BOMB:
            _add_plays(found, Kind.BOMB, 1, held[4], packed, wings)
    if packed & JOKERS.packed == JOKERS.packed:
        found.append(ROCKET)
    return list(filter(None, found))
