"""The compiled search of a two-handed ending. Importing this module imports Numba."""

from typing import NamedTuple

from landlord.ai.compiled.jit import Ints, aligned, entry, kernel
from landlord.ai.compiled.moves import CARDS, MAX_PLAYS, SHAPE, list_plays
from landlord.puzzles.ending import MOST_CARDS
from landlord.puzzles.shortcuts import (
    PATTERN_SIZE,
    leader_runs_out,
    promise,
    write_pattern,
)

LOSES, UNKNOWN, WINS = -1, 0, 1

# Each card may be a play of its own, and each play may be passed on.
_DEPTH = 4 * MOST_CARDS + 2
# A frame of the stack, and a row of the solved positions, begins with the position's pattern.
_MOVER, _OTHER, _STANDING, _FIRST, _NEXT, _FRAME_SIZE = range(PATTERN_SIZE, PATTERN_SIZE + 6)
_RESULT = PATTERN_SIZE
_PROMISE = 2


class Memory(NamedTuple):
    """A depth-first search's stack, the positions it has solved, and how many it may still open."""

    frames: Ints
    plays: Ints
    solved: Ints
    budget: Ints


def new_memory(table_bits: int) -> Memory:
    stack = (_DEPTH, _FRAME_SIZE), (_DEPTH * MAX_PLAYS, _PROMISE + 1)
    shapes = *stack, (1 << table_bits, _RESULT + 1), (1,)
    return Memory(*(aligned(shape, "int64") for shape in shapes))


@kernel
def _slot(solved: Ints, frame: Ints) -> int:
    key = 0
    for column in range(PATTERN_SIZE):
        key = ((key ^ key >> 29) + frame[column]) * 0x2545F4914F6CDD1D
    return int((key ^ key >> 29) * 0x2545F4914F6CDD1D >> 32 & len(solved) - 1)


@kernel
def _known(solved: Ints, frame: Ints) -> int:
    """The result, where that takes no search. Writes the frame's pattern."""
    mover, other, standing = frame[_MOVER], frame[_OTHER], frame[_STANDING]
    if not other:
        return LOSES
    if not standing and leader_runs_out(mover, other):
        return WINS
    write_pattern(frame, mover, other, standing)
    row = solved[_slot(solved, frame)]
    # The whole pattern is compared, so two positions that share a slot are never confused.
    for column in range(PATTERN_SIZE):
        if row[column] != frame[column]:
            return UNKNOWN
    return int(row[_RESULT])


@kernel
def _remember(solved: Ints, frame: Ints, result: int) -> None:
    row = solved[_slot(solved, frame)]
    for column in range(PATTERN_SIZE):
        row[column] = frame[column]
    row[_RESULT] = result


@kernel
def _list_moves(plays: Ints, frame: Ints, loose: int) -> int:
    """The most promising comes last."""
    count = list_plays(plays, frame[_MOVER], frame[_STANDING], loose)
    for index in range(count):
        cards, shape = plays[index, CARDS], plays[index, SHAPE]
        merit = promise(frame[_MOVER] - cards, frame[_OTHER], shape)
        place = index
        while place and plays[place - 1, _PROMISE] > merit:
            for column in range(_PROMISE + 1):
                plays[place, column] = plays[place - 1, column]
            place -= 1
        plays[place, CARDS], plays[place, SHAPE], plays[place, _PROMISE] = cards, shape, merit
    return count


@entry
def search(memory: Memory, mover: int, other: int, standing: int, loose: int) -> int:
    """Whether the mover WINS or LOSES with best play, or UNKNOWN once the budget is spent."""
    frames, plays, solved = memory.frames, memory.plays, memory.solved
    frames[0, _MOVER], frames[0, _OTHER], frames[0, _STANDING] = mover, other, standing
    depth = free = 0
    while True:
        frame = frames[depth]
        result = _known(solved, frame)
        if result == UNKNOWN:
            memory.budget[0] -= 1
            if memory.budget[0] < 0:
                return UNKNOWN
            frame[_FIRST] = free
            free += _list_moves(plays[free:], frame, loose)
        while result != UNKNOWN:
            depth -= 1
            if depth < 0:
                return result
            frame, result = frames[depth], -result
            free = frame[_NEXT]
            if result == WINS or free == frame[_FIRST]:
                _remember(solved, frame, result)
            else:
                result = UNKNOWN
        free -= 1
        frame[_NEXT] = free
        depth += 1
        child = frames[depth]
        child[_MOVER], child[_OTHER] = frame[_OTHER], frame[_MOVER] - plays[free, CARDS]
        child[_STANDING] = plays[free, SHAPE]
