"""The actor, which scores a seat's plays, and the critic, which values a whole deal."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from landlord.ai.compiled.casual import score_casually
from landlord.ai.compiled.game import CASUAL, HANDS, TURN, WILD, WINNER, stake_room, uniform
from landlord.ai.compiled.inputs.active import MAX_ACTIVE, begin
from landlord.ai.compiled.inputs.critic import CRITIC_INPUTS, put_deal
from landlord.ai.compiled.inputs.play import PLAY_INPUTS, put_play
from landlord.ai.compiled.inputs.position import POSITION_INPUTS, put_position
from landlord.ai.compiled.jit import Floats, Ints, Shorts, aligned, kernel
from landlord.ai.compiled.moves import CARDS, MAX_PLAYS, SHAPE
from landlord.ai.compiled.plans import MEMO_SHAPE, fewest_plays
from landlord.ai.compiled.simd import DENSE_POINT, SPARSE_POINT, dense_layer, dot_64, sparse_layer
from landlord.ai.compiled.wild import naturals_in

POSITION_1, POSITION_2 = 384, 256
PLAY_1, PLAY_2 = 128, 64
CRITIC_1, CRITIC_2, CRITIC_3 = 512, 192, 64
# The position's last layer is added to each play's first, and dotted with each play's last.
CONTEXT = PLAY_1 + PLAY_2

SHAPES = {
    "position_1": (POSITION_INPUTS, POSITION_1),
    "position_2": (POSITION_1, POSITION_2),
    "context": (POSITION_2, CONTEXT),
    "play_1": (PLAY_INPUTS, PLAY_1),
    "play_2": (PLAY_1, PLAY_2),
    "critic_1": (CRITIC_INPUTS, CRITIC_1),
    "critic_2": (CRITIC_1, CRITIC_2),
    "critic_3": (CRITIC_2, CRITIC_3),
    "heads": (2, CRITIC_3),
}


class Network(NamedTuple):
    """The actor's and the critic's matrices, laid out for the compiled code."""

    position_1: Shorts
    position_2: Shorts
    context: Shorts
    play_1: Shorts
    play_2: Shorts
    critic_1: Shorts
    critic_2: Shorts
    critic_3: Shorts
    heads: Floats


def lay_out(weights: Mapping[str, Floats], shapes: Mapping[str, tuple[int, int]]) -> list[Any]:
    """Check the matrices, since compiled code does not, and lay them out for it."""
    matrices = []
    for name, shape in shapes.items():
        if name not in weights or weights[name].shape != shape:
            raise ValueError(f"the model has no {shape[0]} by {shape[1]} matrix named {name}")
        matrix = np.asarray(weights[name], np.float32)
        point = SPARSE_POINT if name.endswith("_1") else DENSE_POINT
        if not np.abs(matrix).max() * point <= 2**15 - 1:
            raise ValueError(f"the model's matrix {name} holds values out of range")
        fixed = name != "heads"
        laid_out = aligned(shape, np.int16 if fixed else np.float32)
        laid_out[:] = np.rint(matrix * point) if fixed else matrix
        matrices.append(laid_out)
    return matrices


def build_network(weights: Mapping[str, Floats]) -> Network:
    return Network(*lay_out(weights, SHAPES))


# A trace is one row of units: each layer's output in turn. Training reads them back.
POSITION_TRACE = POSITION_1 + POSITION_2 + CONTEXT
PLAY_TRACE = PLAY_1 + PLAY_2
CRITIC_TRACE = CRITIC_1 + CRITIC_2 + CRITIC_3


class Scratch(NamedTuple):
    """The actor's and the critic's working memory. A list of inputs ends with its length."""

    memo: Ints
    zeros: Floats
    position_inputs: Shorts
    position: Floats
    play_inputs: Shorts
    play: Floats
    critic_inputs: Shorts
    critic: Floats
    logits: Floats


def new_scratch() -> Scratch:
    return Scratch(
        aligned(MEMO_SHAPE, np.int64),
        aligned((CRITIC_1,), np.float32),
        aligned((MAX_ACTIVE,), np.int16),
        aligned((POSITION_TRACE,), np.float32),
        aligned((MAX_PLAYS, MAX_ACTIVE), np.int16),
        aligned((MAX_PLAYS, PLAY_TRACE), np.float32),
        aligned((MAX_ACTIVE,), np.int16),
        aligned((CRITIC_TRACE,), np.float32),
        aligned((MAX_PLAYS,), np.float32),
    )


def new_plays() -> Ints:
    return np.zeros((MAX_PLAYS, 2), np.int64)


_position_1 = sparse_layer(POSITION_1)
_position_2 = dense_layer(POSITION_1, POSITION_2)
_context = dense_layer(POSITION_2, CONTEXT, rectify=False)
_play_1 = sparse_layer(PLAY_1)
_play_2 = dense_layer(PLAY_1, PLAY_2)
_critic_1 = sparse_layer(CRITIC_1)
_critic_2 = dense_layer(CRITIC_1, CRITIC_2)
_critic_3 = dense_layer(CRITIC_2, CRITIC_3)


@kernel
def score_plays(net: Network, scratch: Scratch, game: Ints, plays: Ints, count: int) -> int:
    """Fill `scratch.logits` for the seat to move, and return the index of the best play."""
    if game[CASUAL] >> game[TURN] & 1:
        return score_casually(scratch.logits, scratch.memo, game, plays, count)
    memo, active, first = scratch.memo, scratch.position_inputs, scratch.position
    second = first[POSITION_1:]
    context = second[POSITION_2:]
    query = context[PLAY_1:]
    put_position(begin(active), memo, game)
    _position_1(first, scratch.zeros, net.position_1, active, active[-1])
    _position_2(second, first, net.position_2)
    _context(context, second, net.context)
    steps = fewest_plays(memo, naturals_in(game[HANDS + game[TURN]], game[WILD]))
    best = 0
    for index in range(count):
        active, first = scratch.play_inputs[index], scratch.play[index]
        second = first[PLAY_1:]
        cards, shape = plays[index, CARDS], plays[index, SHAPE]
        put_play(begin(active), memo, game, cards, shape, steps)
        _play_1(first, context, net.play_1, active, active[-1])
        _play_2(second, first, net.play_2)
        scratch.logits[index] = dot_64(second, query)
        if scratch.logits[index] > scratch.logits[best]:
            best = index
    return best


@kernel
def sample_play(logits: Floats, chances: Floats, count: int, best: int, rng: Ints) -> int:
    """Fill `chances` with the softmax of the logits, and draw from it."""
    total = 0.0
    for index in range(count):
        chances[index] = math.exp(logits[index] - logits[best])
        total += chances[index]
    chosen, left = best, uniform(rng)
    for index in range(count):
        chances[index] /= total
        if 0 <= left < chances[index]:
            chosen = index
        left -= chances[index]
    return chosen


@kernel
def evaluate(net: Network, scratch: Scratch, game: Ints) -> tuple[float, float]:
    """The Landlord's expected result: as ±1, and as ±1 doubled for each bomb or spring to come."""
    if game[WINNER]:
        return float(game[WINNER]), float(game[WINNER])
    active, first = scratch.critic_inputs, scratch.critic
    second = first[CRITIC_1:]
    third = second[CRITIC_2:]
    put_deal(begin(active), scratch.memo, game)
    _critic_1(first, scratch.zeros, net.critic_1, active, active[-1])
    _critic_2(second, first, net.critic_2)
    _critic_3(third, second, net.critic_3)
    wins = 2 / (1 + math.exp(-dot_64(third, net.heads[0]))) - 1
    return wins, wins + stake_room(game) * dot_64(third, net.heads[1])
