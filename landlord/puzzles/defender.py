"""A puzzle's opponent. It never misses a win, and when it is lost it sets the hardest problem."""

import math
from collections.abc import Iterator

from landlord.ai.plan import plan
from landlord.ai.tactics import Move, hand_after
from landlord.puzzles.ending import Ending
from landlord.puzzles.obvious import WAYS, obvious_moves
from landlord.puzzles.solver import Solver
from landlord.rules import Pass

_LOOKED_INTO = 3
# Each obvious way that loses makes a decision this much harder. So does halving the wins' share.
_A_TRAP, _A_HALVING = 4 / WAYS, 1.0


class Defender:
    """Answers a player's moves, and shows how they could win."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver

    def reply(self, ending: Ending) -> Move:
        """The defender is to move."""
        if wins := self.solver.winning_moves(ending):
            return min(wins, key=lambda move: _distance(ending, move))
        moves = ending.moves()
        if len(moves) == 1:
            return moves[0]
        moves.sort(key=lambda move: -self._problem(ending.after(move), further=0))
        # Of equal problems, one that makes the player spend another play is the longer defence.
        return max(
            moves[:_LOOKED_INTO],
            key=lambda move: (self._problem(ending.after(move), further=1), move != Pass()),
        )

    def natural_win(self, ending: Ending) -> Move:
        """The winning move that a person would most readily find. The ending must be won."""
        wins = self.solver.winning_moves(ending)
        obvious = (move for move in obvious_moves(ending) if move in wins)
        return next(obvious, None) or min(wins, key=lambda move: _distance(ending, move))

    def solution(self, ending: Ending) -> Iterator[tuple[Ending, Move]]:
        """Each of the player's turns against this defender, with its winning move."""
        while True:
            move = self.natural_win(ending)
            yield ending, move
            if (ending := ending.after(move)).is_over:
                return
            ending = ending.after(self.reply(ending))

    def difficulty(self, ending: Ending) -> float:
        """How hard one decision of a won ending is: 0 if every move wins."""
        wins = self.solver.winning_moves(ending)
        traps = sum(move not in wins for move in obvious_moves(ending))
        return _A_TRAP * traps + _A_HALVING * math.log2(len(ending.moves()) / len(wins))

    def _problem(self, ending: Ending, further: int) -> float:
        """The difficulty of the player's next decision, and of so many more after it."""
        plays = ending.plays()
        if not plays:
            return self._hardest(ending.after(Pass()), further)
        if any(play.cards == ending.mover for play in plays):
            return 0.0
        if not further:
            return self.difficulty(ending)
        return self.difficulty(ending) + self._hardest(
            ending.after(self.natural_win(ending)), further - 1
        )

    def _hardest(self, ending: Ending, further: int) -> float:
        return max(self._problem(ending.after(move), further) for move in ending.moves())


def _distance(ending: Ending, move: Move) -> tuple[int, bool, float]:
    rest = plan(hand_after(ending.mover, move))
    return rest.turns, move == Pass(), rest.cost
