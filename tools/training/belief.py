"""A network learns to guess the hidden cards in the trained actor's games."""

import math
from collections.abc import Mapping

import numpy as np

from landlord.ai.compiled.belief import (
    BELIEF_SHAPES,
    BELIEF_TRACE,
    STYLES,
    Belief,
    Guess,
    build_belief,
    weigh_hands,
)
from landlord.ai.compiled.game import (
    CASUAL,
    HANDS,
    TURN,
    WINNER,
    apply,
    list_turn,
    others,
)
from landlord.ai.compiled.inputs.belief import MAX_BELIEF_ACTIVE, new_clues, note_clue
from landlord.ai.compiled.jit import Doubles, Floats, Ints, entry, kernel
from landlord.ai.compiled.moves import CARDS, SHAPE, size
from landlord.ai.compiled.network import Network, build_network, sample_play, score_plays
from landlord.ai.compiled.search import Workspace, new_workspace
from landlord.ai.compiled.simd import copier
from tools.training.bidders import Bidders, new_bidders
from tools.training.deals import deal_and_seat
from tools.training.fitting import Samples, fit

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
    bidders: Bidders,
    work: Workspace,
    clues: Ints,
    reach: Doubles,
    samples: Samples,
) -> float:
    """Fill a batch from the network's turns, and return the mean loss in nats a hand."""
    inputs, traces, errors = samples
    game, plays, scratch, rng = work.game, work.plays, work.scratch, work.rng
    row, loss = 0, 0.0
    game[WINNER] = 1
    while row < len(inputs):
        if game[WINNER]:
            deal_and_seat(game, bidders, scratch, rng)
            for slot in range(clues.size):
                clues[slot % 3, slot // 3] = 0
        hand = game[HANDS + game[TURN]]
        count, chosen = list_turn(plays, game, False), 0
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


def train_belief(
    start: Mapping[str, Floats], seed: int, positions: int, *, grabbing: bool = False
) -> dict[str, Floats]:
    """The belief network's matrices, after learning from this many positions."""
    net, work = build_network(start), new_workspace()
    bidders = new_bidders(start, grabbing=grabbing)
    work.rng[0] = np.random.default_rng(seed).integers(2**62)
    clues, reach = new_clues(), np.zeros((16, 21))

    def gather(weights: Mapping[str, Floats], samples: Samples) -> float:
        return _watch_games(net, build_belief(weights), bidders, work, clues, reach, samples)

    return fit({name: start[name] for name in BELIEF_SHAPES}, gather, MAX_BELIEF_ACTIVE, positions)
