"""Plays a puzzle's other side, and gives the help that its player asks for."""

from dataclasses import replace
from typing import NamedTuple

from landlord.ai.tactics import Move
from landlord.puzzles.attempt import STARS_AFTER_UNDO, Attempt
from landlord.puzzles.defender import Defender
from landlord.puzzles.obvious import obvious_moves
from landlord.puzzles.solver import Solver
from landlord.rules import Kind, Pass, Play


class Nudge(NamedTuple):
    """Part of the answer."""

    kind: Kind | None
    """Of a play that wins, or None for a pass."""
    but_not: Play | None
    """A tempting play of that kind, which loses."""


class Coach:
    """One thread may use it at a time."""

    def __init__(self) -> None:
        self._solver = Solver()
        self._defender = Defender(self._solver)

    def play(self, attempt: Attempt, move: Move, today: str) -> Attempt:
        """The player's move, and all that follows it until they have a choice again."""
        ending, moves, slip = attempt.ending.after(move), [move], attempt.slip
        if slip is None and self._solver.is_won(ending):
            slip = len(attempt.moves)
        while not ending.is_over:
            is_players_turn = len(moves) % 2 == 0
            if is_players_turn and ending.plays():
                break
            moves.append(Pass() if is_players_turn else self._defender.reply(ending))
            ending = ending.after(moves[-1])
        after = replace(
            attempt, moves=(*attempt.moves, *moves), revision=attempt.revision + 1, slip=slip
        )
        if after.is_lost:  # Or the next try would be a first one, on another server.
            return after.worth_at_most(STARS_AFTER_UNDO)
        return replace(after, solved_on=today) if after.is_won and not after.is_finished else after

    def winning_move(self, attempt: Attempt) -> Move:
        """The win must not have slipped away."""
        return self._defender.natural_win(attempt.ending)

    def nudge(self, attempt: Attempt) -> Nudge:
        ending, right = attempt.ending, self.winning_move(attempt)
        if isinstance(right, Pass):
            return Nudge(None, None)
        wins = self._solver.winning_moves(ending)
        plays = (m for m in (*obvious_moves(ending), *ending.plays()) if isinstance(m, Play))
        tempting = (play for play in plays if play.kind is right.kind and play not in wins)
        return Nudge(right.kind, next(tempting, None))
