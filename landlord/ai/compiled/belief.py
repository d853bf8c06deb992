"""Guesses the hidden cards, and who is playing casually, from how the others have played.

A third network scores each count of each rank in the first other seat's hand. Hands are drawn in
proportion to those scores, among those of the right size that hold the cards known to be there.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from landlord.ai.compiled.casual import TEMPERS
from landlord.ai.compiled.game import HANDS, TURN, landlords_known, others, uniform
from landlord.ai.compiled.inputs.active import begin
from landlord.ai.compiled.inputs.belief import BELIEF_INPUTS, MAX_BELIEF_ACTIVE, put_clues
from landlord.ai.compiled.jit import Doubles, Floats, Ints, Shorts, aligned, kernel
from landlord.ai.compiled.moves import size
from landlord.ai.compiled.network import Scratch, lay_out
from landlord.ai.compiled.simd import dense_layer, sparse_layer

BELIEF_1, BELIEF_2, BELIEF_3 = 384, 192, 128
BELIEF_TRACE = BELIEF_1 + BELIEF_2 + BELIEF_3
BELIEF_SHAPES = {
    "belief_1": (BELIEF_INPUTS, BELIEF_1),
    "belief_2": (BELIEF_1, BELIEF_2),
    "belief_3": (BELIEF_2, BELIEF_3),
}
STYLES = 15 * 5
"""Where the outputs for the four ways to seat casual players begin, after those for the ranks."""

# Columns of a sampled world.
FIRST_HAND, CASUAL_SEATS, TEMPER, LUCK = range(4)
_FACTORIAL = (1, 1, 2, 6, 24)


class Belief(NamedTuple):
    """The belief network's matrices, laid out for the compiled code."""

    belief_1: Shorts
    belief_2: Shorts
    belief_3: Shorts


class Guess(NamedTuple):
    """The belief network's working memory, and its last guess at the hidden cards."""

    inputs: Shorts
    trace: Floats
    scores: Floats  # The end of the trace.
    odds: Doubles
    ways: Doubles  # [rank, n] weighs all hands of n cards from that rank up.
    styles: Doubles


def build_belief(weights: Mapping[str, Floats]) -> Belief:
    return Belief(*lay_out(weights, BELIEF_SHAPES))


def new_guess() -> Guess:
    trace = aligned((BELIEF_TRACE,), "float32")
    return Guess(
        aligned((MAX_BELIEF_ACTIVE,), "int16"),
        trace,
        trace[-BELIEF_3:],
        aligned((15, 5), "float64"),
        aligned((16, 21), "float64"),
        aligned((4,), "float64"),
    )


_belief_1 = sparse_layer(BELIEF_1)
_belief_2 = dense_layer(BELIEF_1, BELIEF_2)
_belief_3 = dense_layer(BELIEF_2, BELIEF_3, rectify=False)


@kernel
def weigh_hands(belief: Belief, scratch: Scratch, guess: Guess, game: Ints, clues: Ints) -> None:
    """Fill `guess` for the seat to move."""
    active, first, odds, ways = guess.inputs, guess.trace, guess.odds, guess.ways
    second, scores = first[BELIEF_1:], guess.scores
    seats = others(game[TURN])
    put_clues(begin(active), scratch.memo, game, clues)
    _belief_1(first, scratch.zeros, belief.belief_1, active, active[-1])
    _belief_2(second, first, belief.belief_2)
    _belief_3(scores, second, belief.belief_3)

    unseen = game[HANDS + seats[0]] + game[HANDS + seats[1]]
    known = landlords_known(game) if game[TURN] else 0
    for cards in range(21):
        ways[15, cards] = cards == 0
    for rank in range(14, -1, -1):
        least, most = known >> 4 * rank & 15, unseen >> 4 * rank & 15
        for cards in range(21):
            ways[rank, cards] = 0
        for held in range(5):
            odds[rank, held] = 0
            if least <= held <= most:
                score = math.exp(min(15.0, max(-15.0, scores[5 * rank + held])))
                odds[rank, held] = score / (_FACTORIAL[held - least] * _FACTORIAL[most - held])
                for cards in range(held, 21):
                    ways[rank, cards] += odds[rank, held] * ways[rank + 1, cards - held]
    total = 0.0
    for style in range(4):
        guess.styles[style] = math.exp(min(30.0, max(-30.0, scores[STYLES + style])))
        total += guess.styles[style]
    for style in range(4):
        guess.styles[style] /= total


@kernel
def draw_world(world: Ints, guess: Guess, game: Ints, rng: Ints) -> None:
    seats = others(game[TURN])
    hand, wanted = 0, size(game[HANDS + seats[0]])
    for rank in range(15):
        left, taken = uniform(rng) * guess.ways[rank, wanted], 0
        for held in range(min(4, wanted) + 1):
            share = guess.odds[rank, held] * guess.ways[rank + 1, wanted - held]
            if share > 0 and left >= 0:
                taken = held
            left -= share
        hand += taken << 4 * rank
        wanted -= taken
    left, style = uniform(rng), 0
    while style < 3 and left >= guess.styles[style]:
        left -= guess.styles[style]
        style += 1
    world[FIRST_HAND] = hand
    world[CASUAL_SEATS] = (style & 1) << seats[0] | (style >> 1) << seats[1]
    world[TEMPER] = int(uniform(rng) * TEMPERS) if style else 0
    world[LUCK] = int(uniform(rng) * (1 << 40))
