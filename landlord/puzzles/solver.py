"""Says exactly which moves win a two-handed ending."""

from landlord.ai.position import encode_move
from landlord.ai.tactics import Move
from landlord.puzzles.ending import Ending
from landlord.puzzles.search import UNKNOWN, WINS, new_memory, search
from landlord.rules import Cards, Wings

BUDGET = 100_000_000
"""The positions that one question may open."""


class OutOfBudget(RuntimeError):
    """The search gave up before it had proved the answer."""


class Solver:
    """Remembers what it has solved, under one rule on wings. One thread may use it at a time."""

    def __init__(
        self, wings: Wings = Wings.LOOSE, *, table_bits: int = 16, budget: int = BUDGET
    ) -> None:
        self._is_loose = int(wings is Wings.LOOSE)
        self._memory = new_memory(table_bits)
        self._budget = budget

    def is_won(self, ending: Ending) -> bool:
        """For the player to move. Raises `OutOfBudget`."""
        self._memory.budget[0] = self._budget
        return self._is_won(ending)

    def winning_moves(self, ending: Ending) -> list[Move]:
        """Raises `OutOfBudget`."""
        self._memory.budget[0] = self._budget
        return [move for move in ending.moves() if not self._is_won(ending.after(move))]

    def _is_won(self, ending: Ending) -> bool:
        hands, (_, shape) = (ending.mover.packed, ending.other.packed), encode_move(ending.standing)
        result = search(self._memory, *hands, shape, self._is_loose)
        if result == UNKNOWN:
            raise OutOfBudget(f"no answer was proved within {self._budget:,} positions")
        return result == WINS


def rehearse() -> None:
    """Compiles the search, or loads it from the cache."""
    Solver(table_bits=1).is_won(Ending(Cards.of([0]), Cards.of([1])))
