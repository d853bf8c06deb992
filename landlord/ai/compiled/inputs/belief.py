"""What the belief network is shown: the actor's position, and the clues in the others' moves."""

import numpy as np

from landlord.ai.compiled.fields import Field, Layout, nth, packed
from landlord.ai.compiled.game import STANDING, STANDING_SEAT, TURN, WILD, others
from landlord.ai.compiled.inputs.active import CARD_SET, Inputs, put_bits, within
from landlord.ai.compiled.inputs.position import POSITION_INPUTS, put_position
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import BODY, PAIR, RANKS, SINGLE, STRAIGHT, WING, thermometer
from landlord.ai.compiled.wild import wilds_in

MAX_BELIEF_ACTIVE = 384

# A seat's clues are these words, each with four bits a rank.
_WORDS = 6
_LED, _BEAT_OPPONENT, _BEAT_PARTNER, _LET_OPPONENT, _LET_PARTNER, _SPARED = range(_WORDS)

# A rank's bits in the first five words: the class of what was played, or was let stand.
_class = Layout()
_SINGLE = _class.add(1)
_PAIR = _class.add(1)
_TRIPLET = _class.add(1)
_LARGER = _class.add(1)

# A rank's bits in _SPARED: it went as a wing, or a play jumped over it.
_spared = Layout()
_SINGLE_WING = _spared.add(1)
_PAIR_WING = _spared.add(1)
_SINGLE_JUMPED = _spared.add(1)
_PAIR_JUMPED = _spared.add(1)

_layout = Layout()
_POSITION = _layout.add(POSITION_INPUTS)
_CLUES = _layout.add(CARD_SET, times=2 * _WORDS)  # The first other seat's, then the second's.
BELIEF_INPUTS = _layout.width


def new_clues() -> Ints:
    return np.zeros((3, _WORDS), np.int64)


@kernel
def _class_of(kind: int) -> Field:
    if kind <= PAIR:
        return _SINGLE if kind == SINGLE else _PAIR
    return _TRIPLET if kind < STRAIGHT else _LARGER


@kernel
def _class_bit(shape: int) -> int:
    return packed(_class_of(shape >> 8), 1 << 4 * (shape & 15))


@kernel
def _ranks_below(rank: int) -> int:
    return RANKS & ((1 << 4 * rank) - 1)


@kernel
def note_clue(clues: Ints, game: Ints, cards: int, shape: int) -> None:
    """Record a move that is about to be made."""
    seat, standing = game[TURN], game[STANDING]
    partners = seat != 0 and game[STANDING_SEAT] != 0
    if not shape:
        clues[seat, _LET_PARTNER if partners else _LET_OPPONENT] |= _class_bit(standing)
        return
    word = _LED if not standing else _BEAT_PARTNER if partners else _BEAT_OPPONENT
    clues[seat, word] |= _class_bit(shape)
    kind, length, rank = shape >> 8, shape >> 4 & 15, shape & 15
    if WING[kind] and not wilds_in(cards, game[WILD]):
        body = BODY[kind] * (_ranks_below(rank + length) - _ranks_below(rank))
        wings = thermometer(cards - body) & RANKS
        clues[seat, _SPARED] |= packed(_SINGLE_WING if WING[kind] == 1 else _PAIR_WING, wings)
    elif standing and kind <= PAIR:
        jumped = _ranks_below(rank) & ~_ranks_below((standing & 15) + 1)
        clues[seat, _SPARED] |= packed(_SINGLE_JUMPED if kind == SINGLE else _PAIR_JUMPED, jumped)


@kernel
def put_clues(inputs: Inputs, memo: Ints, game: Ints, clues: Ints) -> None:
    put_position(within(inputs, _POSITION), memo, game)
    for place, other in enumerate(others(game[TURN])):
        for word in range(_WORDS):
            put_bits(inputs, nth(_CLUES, place * _WORDS + word), clues[other, word])
