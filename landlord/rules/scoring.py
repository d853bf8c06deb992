"""How a finished hand is settled."""

from collections.abc import Sequence
from dataclasses import dataclass

from landlord.rules.cards import Cards
from landlord.rules.deal import SEATS
from landlord.rules.plays import Play


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int
    """The seat that went out."""
    landlord_won: bool
    spring: bool
    anti_spring: bool
    scores: tuple[int, ...]
    remaining: tuple[Cards, ...]


def count_bombs(history: Sequence[Play | None]) -> int:
    return sum(play.is_bomb for play in history if play)


def settle(
    landlord: int,
    bid: int,
    doubles: Sequence[bool],
    history: Sequence[Play | None],
    remaining: tuple[Cards, ...],
) -> Outcome:
    winner = remaining.index(Cards())
    landlord_won = winner == landlord
    landlord_plays = sum(play is not None for play in history[::3])
    all_plays = sum(play is not None for play in history)
    spring = landlord_won and landlord_plays == all_plays
    anti_spring = not landlord_won and landlord_plays == 1

    stake = bid << (count_bombs(history) + (spring or anti_spring) + doubles[landlord])
    sign = -1 if landlord_won else 1
    scores = [0 if seat == landlord else sign * (stake << doubles[seat]) for seat in SEATS]
    scores[landlord] = -sum(scores)
    return Outcome(winner, landlord_won, spring, anti_spring, tuple(scores), remaining)
