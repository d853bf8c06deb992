"""The ways in which people first try an ending. Every puzzle defeats them all."""

from collections.abc import Callable
from functools import lru_cache

from landlord.ai.plan import plan
from landlord.ai.tactics import Move, splits_a_rank
from landlord.puzzles.ending import Ending
from landlord.rules import Pass, Play, legal_plays

_Order = Callable[[Ending, Play], tuple[float, ...]]


def _cost(ending: Ending, play: Play) -> float:
    return plan(ending.mover - play.cards).cost


def _lowest_first(ending: Ending, play: Play) -> tuple[float, ...]:
    splits = splits_a_rank(ending.mover, play)
    return play.is_bomb, splits, play.rank - play.length, _cost(ending, play)


def _highest_first(ending: Ending, play: Play) -> tuple[float, ...]:
    return -play.rank, _cost(ending, play)


def _longest_first(ending: Ending, play: Play) -> tuple[float, ...]:
    return -len(play.cards), _cost(ending, play)


def _tidiest_first(ending: Ending, play: Play) -> tuple[float, ...]:
    return (_cost(ending, play),)


def _unbeatable_first(ending: Ending, play: Play) -> tuple[float, ...]:
    return bool(legal_plays(ending.other, play, ending.wings)), _cost(ending, play)


def _winning_the_lead_back(ending: Ending, play: Play) -> tuple[float, ...]:
    """A play to which each answer can be answered in turn."""
    answers, rest = legal_plays(ending.other, play, ending.wings), ending.mover - play.cards
    is_lost = not all(legal_plays(rest, answer, ending.wings) for answer in answers)
    return is_lost, _cost(ending, play)


_WAYS: tuple[_Order, ...] = (
    _tidiest_first,
    _winning_the_lead_back,
    _unbeatable_first,
    _lowest_first,
    _longest_first,
    _highest_first,
)
WAYS = len(_WAYS)


@lru_cache(maxsize=2048)
def obvious_moves(ending: Ending) -> tuple[Move, ...]:
    """What each way would do. All go out if they can, and pass only if they must."""
    plays = ending.plays()
    going_out = [play for play in plays if play.cards == ending.mover]
    if going_out or len(plays) < 2:
        return (next(iter(going_out or plays), Pass()),) * WAYS
    return tuple(min(plays, key=lambda play: way(ending, play)) for way in _WAYS)
