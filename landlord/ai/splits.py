"""Tells quickly that a hand has too many weak plays for its bombs to see it through."""

from collections.abc import Callable
from functools import cached_property

from landlord.ai.wilds import NEARLY_OUT, bombs_to_play, plays_worth_a_thought
from landlord.rules import Cards, Play, View
from landlord.rules.cards import UNIT

_BORROWS = 8 * sum(UNIT)  # Taking away a card that is not there sets its rank's top bit.
_NEARLY_OUT = NEARLY_OUT + 4  # A bomb may be played first.


class Splits:
    """The ways to split the seat's hand, or a part of it, into plays. It works on packed cards."""

    def __init__(self, view: View, is_weak: Callable[[Play], bool]) -> None:
        self._view, self._is_weak = view, is_weak
        self._known: dict[tuple[int, int], bool] = {}

    def is_short(self, hand: Cards, weak_before: int) -> bool:
        """Whether some split has a strong bomb for each weak play but the last."""
        return self._fits(hand.packed, 1 - weak_before)

    def _fits(self, hand: int, spare: int) -> bool:
        """Whether the split can have no more than `spare` weak plays beyond its strong bombs."""
        if not hand or (spare > 0 and hand in self._plays):
            return spare >= 0
        if (hand, spare) not in self._known:
            most = spare + len([bomb for bomb in self._strong_bombs if not hand - bomb & _BORROWS])
            strong, weak = next(plays for rank, *plays in self._by_rank if hand & rank)
            self._known[hand, spare] = most >= 0 and (
                self._starts_with(strong, hand, spare)
                or (most > 0 and self._starts_with(weak, hand, spare - 1))
            )
        return self._known[hand, spare]

    def _starts_with(self, plays: list[int], hand: int, spare: int) -> bool:
        bombs = self._strong_bombs
        held = [cards for cards in plays if not hand - cards & _BORROWS]
        return any(self._fits(hand - cards, spare + (cards in bombs)) for cards in held)

    @cached_property
    def _strong_bombs(self) -> set[int]:
        bombs = bombs_to_play(self._view, self._view.hand)
        return {bomb.cards.packed for bomb in bombs if not self._is_weak(bomb)}

    @cached_property
    def _plays(self) -> dict[int, bool]:
        """The cards of each play, the longer kinds first, and whether they are strong."""
        plays: dict[int, bool] = {}
        for play in reversed(plays_worth_a_thought(self._view, self._view.hand, None, _NEARLY_OUT)):
            plays[play.cards.packed] = plays.get(play.cards.packed) or not self._is_weak(play)
        return plays

    @cached_property
    def _by_rank(self) -> list[tuple[int, list[int], list[int]]]:
        """Each rank's strong and weak plays. Those with fewest come first, to fail early."""
        strong = [cards for cards, is_strong in self._plays.items() if is_strong]
        weak = [cards for cards, is_strong in self._plays.items() if not is_strong]
        rows = [
            (rank, [each for each in strong if each & rank], [each for each in weak if each & rank])
            for rank in (15 * UNIT[rank] for rank in set(self._view.hand))
        ]
        return sorted(rows, key=lambda row: len(row[1]) + len(row[2]))
