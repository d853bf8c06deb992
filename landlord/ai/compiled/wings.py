"""Spares playouts the choices of wing that the actor would hardly ever make."""

from landlord.ai.compiled.game import HANDS, TURN, WILD
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import CARDS, SHAPE
from landlord.ai.compiled.plans import fewest_plays
from landlord.ai.compiled.wild import naturals_in, wilds_in


@kernel
def _two_cheapest(plays: Ints, start: int, end: int, memo: Ints, game: Ints) -> tuple[int, int]:
    """The rows that leave the fewest plays, and the most wild cards. Lower wings come first."""
    hand, wild = game[HANDS + game[TURN]], game[WILD]
    usual = fewest_plays(memo, naturals_in(hand, wild)) - 1
    best = second = start
    least = next_least = 1 << 30
    for row in range(start, end):
        cards = plays[row, CARDS]
        cost = fewest_plays(memo, naturals_in(hand - cards, wild)) + 2 * wilds_in(cards, wild)
        if cost < least:
            second, next_least, best, least = best, least, row, cost
        elif cost < next_least:
            second, next_least = row, cost
        if next_least <= usual:
            break
    return best, second


@kernel
def keep_likely_wings(plays: Ints, count: int, memo: Ints, game: Ints, made: int) -> int:
    """Leave two plays of each shape, and any whose cards are `made`. Returns the new count.

    The rest are a quarter of Classic's plays and half of Wild's, and under 1% of the actor's.
    """
    kept = start = 0
    while start < count:
        shape, end = plays[start, SHAPE], start + 1
        while end < count and plays[end, SHAPE] == shape:
            end += 1
        best, second = start, start + 1
        if end - start > 2:
            best, second = _two_cheapest(plays, start, end, memo, game)
        for row in range(start, end):
            if row in (best, second) or plays[row, CARDS] == made:
                plays[kept, CARDS], plays[kept, SHAPE] = plays[row, CARDS], shape
                kept += 1
        start = end
    return kept
