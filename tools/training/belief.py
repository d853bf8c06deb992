"""The second run: a network learns to guess the hidden cards in the trained actor's games."""

import math
from collections.abc import Mapping

import numpy as np

from landlord.ai.compiled.belief import (
    BELIEF_1,
    BELIEF_3,
    BELIEF_SHAPES,
    BELIEF_TRACE,
    MAX_BELIEF_ACTIVE,
    STYLES,
    Belief,
    Guess,
    build_belief,
    note_clue,
    weigh_hands,
)
from landlord.ai.compiled.features import others
from landlord.ai.compiled.game import (
    CASUAL,
    FOR_POINTS,
    HANDS,
    STANDING,
    TURN,
    WINNER,
    apply,
    uniform,
)
from landlord.ai.compiled.jit import Doubles, Floats, Ints, Shorts, aligned, entry, kernel
from landlord.ai.compiled.moves import CARDS, SHAPE, list_plays, size
from landlord.ai.compiled.network import Network, build_network, sample_play, score_plays
from landlord.ai.compiled.search import Workspace, new_clues, new_workspace
from landlord.ai.compiled.simd import copier
from tools.training import soap
from tools.training.gradients import Backward, chunks
from tools.training.selfplay import deal_and_seat

BATCH = 4096
RATE = 3e-3
_copy_inputs, _copy_trace = copier(MAX_BELIEF_ACTIVE), copier(BELIEF_TRACE)


@kernel
def _compare(errors: Floats, guess: Guess, game: Ints, reach: Doubles) -> float:
    """Fill in the gradient of the truth's negative log likelihood, and return the hand's."""
    first, second = others(game[TURN])
    hand, odds, ways = game[HANDS + first], guess.odds, guess.ways
    total = size(hand)
    chance = 1 / ways[0, total]
    # reach[rank, n] weighs the choices below that rank that leave n cards to find.
    for wanted in range(21):
        reach[0, wanted] = chance * (wanted == total)
    for rank in range(15):
        truth = hand >> 4 * rank & 15
        chance *= odds[rank, truth]
        for wanted in range(21):
            reach[rank + 1, wanted] = 0
        for held in range(5):
            share = 0.0
            for wanted in range(held, total + 1 if odds[rank, held] else 0):
                weight = reach[rank, wanted] * odds[rank, held]
                reach[rank + 1, wanted - held] += weight
                share += weight * ways[rank + 1, wanted - held]
            errors[5 * rank + held] = share - (held == truth)
    truth = game[CASUAL] >> first & 1 | (game[CASUAL] >> second & 1) << 1
    for style in range(4):
        errors[STYLES + style] = guess.styles[style] - (style == truth)
    return -math.log(chance)


@entry
def _watch_games(
    net: Network,
    belief: Belief,
    work: Workspace,
    clues: Ints,
    reach: Doubles,
    inputs: Shorts,
    traces: Floats,
    errors: Floats,
) -> float:
    """Fill a batch from the network's turns, and return the mean loss."""
    game, plays, scratch, rng = work.game, work.plays, work.scratch, work.rng
    row, loss = 0, 0.0
    game[WINNER] = 1
    while row < len(inputs):
        if game[WINNER]:
            deal_and_seat(game, rng)
            game[FOR_POINTS] = uniform(rng) < 0.5
            for slot in range(clues.size):
                clues[slot % 3, slot // 3] = 0
        hand = game[HANDS + game[TURN]]
        count, chosen = list_plays(plays, hand, game[STANDING], 0), 0
        if count > 1:
            if not game[CASUAL] >> game[TURN] & 1:
                weigh_hands(belief, scratch, work.guess, game, clues)
                _copy_inputs(inputs[row], work.guess.inputs)
                _copy_trace(traces[row], work.guess.trace)
                loss += _compare(errors[row], work.guess, game, reach)
                row += 1
            best = score_plays(net, scratch, game, plays, count)
            chosen = sample_play(scratch.logits, work.chances, count, best, rng)
        for index in range(count):
            if plays[index, CARDS] == hand:
                chosen = index
        note_clue(clues, game, plays[chosen, CARDS], plays[chosen, SHAPE])
        apply(game, plays[chosen, CARDS], plays[chosen, SHAPE])
    return loss / row


def train_belief(play: Mapping[str, Floats], seed: int, positions: int) -> dict[str, Floats]:
    """Prints the loss in nats a hand. The first figure is that of a uniform guess."""
    rng = np.random.default_rng(seed)
    spread = {"belief_1": 0.05, "belief_2": 0.08, "belief_3": 0.0}
    weights = {n: rng.normal(0, spread[n], s).astype(np.float32) for n, s in BELIEF_SHAPES.items()}
    states = {name: soap.new_state(shape) for name, shape in BELIEF_SHAPES.items()}
    net, work, backward = build_network(play), new_workspace(), Backward(weights)
    work.rng[0] = rng.integers(2**62)
    inputs = aligned((BATCH, MAX_BELIEF_ACTIVE), np.int16)
    traces, errors = (aligned((BATCH, width), np.float32) for width in (BELIEF_TRACE, BELIEF_3))
    clues, reach = new_clues(), np.zeros((16, 21))
    steps, losses = math.ceil(positions / BATCH), []
    for step in range(1, steps + 1):
        belief = build_belief(weights)
        losses.append(_watch_games(net, belief, work, clues, reach, inputs, traces, errors))
        for gradient in backward.gradients.values():
            gradient.fill(0)
        for rows in chunks(BATCH):
            below = backward.dense("belief_3", errors[rows] / BATCH, traces[rows], BELIEF_1)
            below = backward.dense("belief_2", below, traces[rows], 0)
            backward.sparse("belief_1", below, inputs[rows])
        rate = RATE * min(step / 10, 1.01 - step / steps)
        for name, gradient in backward.gradients.items():
            soap.update(weights[name], gradient, states[name], step, rate)
        if step in (1, steps) or step % 200 == 0:
            print(f"belief: {step * BATCH} positions, loss {np.mean(losses[-50:]):.3f}", flush=True)
    return weights
