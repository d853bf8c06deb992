"""Solves a short ending exactly, with all three hands face up."""

from typing import NamedTuple

from landlord.ai.compiled.game import (
    DOUBLINGS,
    GAME_SIZE,
    HANDS,
    SPRINGS,
    STANDING,
    STANDING_SEAT,
    TURN,
    WILD,
    WINNER,
    apply,
    copy_game,
    list_turn,
)
from landlord.ai.compiled.jit import Ints, aligned, kernel
from landlord.ai.compiled.moves import CARDS, MAX_PLAYS, SHAPE
from landlord.ai.compiled.wild import doublings_in

MAX_CARDS = 54
_DEPTH = 3 * MAX_CARDS + 2
_TABLE_BITS = 15
_FIRST, _NEXT, _KEY = range(3)


class Solver(NamedTuple):
    """A depth-first search's stack, the endings it has solved, and the positions it may open."""

    games: Ints
    frames: Ints
    plays: Ints
    solved: Ints
    budget: Ints


def new_solver() -> Solver:
    shapes = (_DEPTH, GAME_SIZE), (_DEPTH, 3), (3 * MAX_PLAYS, 2), (1 << _TABLE_BITS,), (1,)
    return Solver(*(aligned(shape, "int64") for shape in shapes))


@kernel
def reset(solver: Solver, budget: int) -> None:
    """Forget earlier work, or what fits in a budget would depend on it."""
    for slot in range(len(solver.solved)):
        solver.solved[slot] = 0
    solver.budget[0] = budget


@kernel
def _key(game: Ints, wanted: int) -> int:
    key = game[TURN] + (game[STANDING] << 4 | game[STANDING_SEAT] << 2 if game[STANDING] else 0)
    if wanted > 0:
        key |= wanted << 19 | game[SPRINGS] << 17
    for seat in range(3):
        key = (key ^ key >> 29) * 0x2545F4914F6CDD1D + game[HANDS + seat]
    return int((key ^ key >> 29) * 0x2545F4914F6CDD1D & ~1 | 2)


@kernel
def _can_double(game: Ints, side: int, wanted: int) -> bool:
    """Whether the side has the means to double the stake so many more times."""
    if game[WINNER]:
        return False
    bombs = 0
    for seat in range(1) if side == 1 else range(1, 3):
        bombs += doublings_in(game[HANDS + seat], game[WILD])
    return bool(bombs + (game[SPRINGS] != 0) >= wanted)


@kernel
def solve(solver: Solver, game: Ints, side: int, doublings: int) -> int:
    """`side` if it can force a win with DOUBLINGS at least this high, or else the other side.

    The Landlord's side is 1 and the Peasants' -1. Gives 0 once the budget is spent.
    """
    games, frames, plays, solved = solver.games, solver.frames, solver.plays, solver.solved
    copy_game(games[0], game)
    depth = free = 0
    while True:
        here = games[depth]
        wanted = doublings - here[DOUBLINGS]
        result, key = int(here[WINNER]), _key(here, wanted)
        if wanted > 0 and not _can_double(here, side, wanted):
            result = -side
        known = solved[key >> 64 - _TABLE_BITS & len(solved) - 1]
        if not result and known & ~1 == key:
            result = 2 * (known & 1) - 1
        if not result:
            solver.budget[0] -= 1
            if solver.budget[0] < 0 or free > len(plays) - MAX_PLAYS:
                return 0
            count = list_turn(plays[free:], here, True)
            if here[WILD]:
                solver.budget[0] -= count // 2  # These lists are long, and slow to make.
                if count >= MAX_PLAYS - 16:  # It was cut short, so nothing can be proved.
                    return 0
            frames[depth, _FIRST], frames[depth, _KEY] = free, key
            free += count
        while result:
            depth -= 1
            if depth < 0:
                return result
            free = frames[depth, _NEXT]
            if (result > 0) == (games[depth, TURN] == 0) or free == frames[depth, _FIRST]:
                key = frames[depth, _KEY]
                solved[key >> 64 - _TABLE_BITS & len(solved) - 1] = key | (result > 0)
            else:
                result = 0
        # Last listed is tried first: long plays and high cards settle an ending soonest.
        free -= 1
        frames[depth, _NEXT] = free
        copy_game(games[depth + 1], games[depth])
        depth += 1
        apply(games[depth], plays[free, CARDS], plays[free, SHAPE])
