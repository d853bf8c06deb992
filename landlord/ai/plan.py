"""How a hand is best split into combinations, by rules of thumb."""

from functools import lru_cache
from typing import NamedTuple

from landlord.rules import ACE, BIG_JOKER, SMALL_JOKER, TWO, Cards
from landlord.rules.cards import JOKERS, UNIT

# What it costs to be rid of a group, by rank: about a turn for a low one; a high one earns a turn.
_SINGLE = (*(1.3 - 0.07 * rank for rank in range(TWO)), 0.1, -0.1, -0.4)
_PAIR = (*(1.25 - 0.09 * rank for rank in range(TWO)), -0.1)
_TRIPLET = (*(1.1 - 0.09 * rank for rank in range(TWO)), -0.1)
_BOMB = -1.0
_SHORTEST_CHAIN = {1: 5, 2: 3}


class Plan(NamedTuple):
    """What it takes to empty a hand, when it is split the cheapest way."""

    cost: float
    turns: int
    chained: int
    """How many cards lie in straights and pair straights."""


def bombs_in(hand: Cards) -> int:
    return hand.counts.count(4) + hand.holds(JOKERS)


def strength(hand: Cards) -> int:
    """The usual count of high cards and bombs. Seventeen cards average about 7."""
    high = hand.count(ACE) + 2 * hand.count(TWO) + 3 * hand.count(SMALL_JOKER)
    return high + 4 * hand.count(BIG_JOKER) + 4 * bombs_in(hand)


def _without_chains(counts: tuple[int, ...]) -> Plan:
    rocket = bool(counts[SMALL_JOKER] and counts[BIG_JOKER])
    bombs = counts.count(4) + rocket
    small, triplets = [], []
    for rank, count in enumerate(counts[:SMALL_JOKER] if rocket else counts):
        if count == 3:
            triplets.append(rank)
        elif count in (1, 2):
            small.append((_SINGLE if count == 1 else _PAIR)[rank])
    small.sort()
    for _ in triplets:
        if small and small[-1] > 0.3:
            small.pop()
    bodies = [_TRIPLET[rank] for rank in triplets if rank >= ACE or rank + 1 not in triplets]
    return Plan(sum(small) + sum(bodies) + bombs * _BOMB, len(small) + len(bodies) + bombs, 0)


@lru_cache(maxsize=8192)
def plan(hand: Cards) -> Plan:
    counts = hand.counts
    best = _without_chains(counts)
    for width, shortest in _SHORTEST_CHAIN.items():
        for low in range(TWO - shortest + 1):
            chain = 0
            for top in range(low, TWO):
                if counts[top] < width:
                    break
                chain += width * UNIT[top]
                if (length := top - low + 1) >= shortest:
                    rest = plan(Cards(hand.packed - chain))
                    cost = rest.cost + 1.0 - 0.04 * top
                    best = min(best, Plan(cost, rest.turns + 1, rest.chained + width * length))
    return best
