"""The caller learns what each call is worth, from auctions that it takes part in.

Every legal bid is tried on every deal. The auction is played out after each, and the critic says
how the hand would end.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.calls import (
    CALLER_3,
    CALLER_SHAPES,
    CALLER_TRACE,
    POINTS_PER_UNIT,
    UNDOUBLED,
    WIN_LOGITS,
)
from landlord.ai.compiled.features import MAX_ACTIVE
from landlord.ai.compiled.game import GAME_SIZE
from landlord.ai.compiled.jit import Floats, Ints, entry, kernel
from landlord.ai.compiled.network import Network, Scratch, build_network, evaluate, new_scratch
from landlord.ai.compiled.simd import copier
from tools.training.bidders import (
    Bidders,
    choose_bid,
    consider_bids,
    consider_double,
    doubled,
    finish_auction,
    highest_bid,
    new_bidders,
    seat_bidders,
    with_bid,
)
from tools.training.deals import deal, start_game
from tools.training.fitting import Samples, fit

_copy_inputs, _copy_trace = copier(MAX_ACTIVE), copier(CALLER_TRACE)


class _Forecast(NamedTuple):
    """The critic's view of a deal, for each seat as its Landlord."""

    game: Ints
    wins: Floats
    points: Floats


@kernel
def _keep(samples: Samples, row: int, bidders: Bidders) -> None:
    _copy_inputs(samples.inputs[row], bidders.out.inputs)
    _copy_trace(samples.traces[row], bidders.out.trace)
    for output in range(CALLER_3):
        samples.errors[row, output] = 0


@kernel
def _compare(
    samples: Samples, row: int, output: int, forecast: _Forecast, calls: int, seat: int
) -> float:
    """Fill in one call's errors, given how the auction ended. Returns the score's, squared."""
    outputs, errors = samples.traces[row, -CALLER_3:], samples.errors[row]
    bid, landlord = highest_bid(calls)
    side, stake = 1 if seat == landlord else -1, 0
    for peasant in range(3):
        if peasant != landlord and seat in (landlord, peasant):
            stake += bid << doubled(calls, landlord) + doubled(calls, peasant)
    if output == UNDOUBLED:
        stake >>= doubled(calls, seat)
    errors[output] = outputs[output] - side * stake * forecast.points[landlord] / POINTS_PER_UNIT
    if bid:
        wins = math.tanh(outputs[WIN_LOGITS + output] / 2)
        errors[WIN_LOGITS + output] = wins - side * forecast.wins[landlord]
    return float(errors[output] ** 2)


@entry
def _hold_auctions(
    net: Network,
    scratch: Scratch,
    bidders: Bidders,
    forecast: _Forecast,
    samples: Samples,
    rng: Ints,
) -> float:
    """Fill the samples, and return their mean squared error."""
    row, rows, loss = 0, len(samples.inputs), 0.0
    while row < rows:
        deal(bidders, rng)
        seat_bidders(bidders, rng)
        for seat in range(3):
            start_game(forecast.game, bidders, seat, True)
            forecast.wins[seat], forecast.points[seat] = evaluate(net, scratch, forecast.game)
        calls = 0
        for seat in range(3):
            highest = highest_bid(calls)[0]
            if highest == 3 or row == rows:
                break
            consider_bids(bidders, scratch, calls, seat)
            _keep(samples, row, bidders)
            # Whoever sits here, a bid is worth what the network itself would go on to make of it.
            counts, boldness = bidders.counts[seat], bidders.boldness[seat]
            bidders.counts[seat] = bidders.boldness[seat] = 0
            for bid in range(4):
                if bid == 0 or bid > highest:
                    tried = with_bid(calls, seat, bid)
                    ended = finish_auction(bidders, scratch, tried, seat + 1, rng)
                    loss += _compare(samples, row, bid, forecast, ended, seat)
            bidders.counts[seat], bidders.boldness[seat] = counts, boldness
            calls = with_bid(calls, seat, choose_bid(bidders, scratch, calls, seat, rng))
            row += 1
        if bidders.doubling[0] and highest_bid(calls)[0]:
            ended = finish_auction(bidders, scratch, calls, 3, rng)
            for seat in range(min(3, rows - row)):
                consider_double(bidders, scratch, calls, seat)
                _keep(samples, row, bidders)
                loss += _compare(samples, row, UNDOUBLED, forecast, ended, seat)
                row += 1
    return loss / rows


def train_calls(start: Mapping[str, Floats], seed: int, calls: int) -> dict[str, Floats]:
    """The caller's matrices, after learning from this many calls."""
    net, scratch = build_network(start), new_scratch()
    rng = np.random.default_rng(seed).integers(2**62, size=1)
    game = np.zeros(GAME_SIZE, np.int64)
    forecast = _Forecast(game, np.zeros(3, np.float32), np.zeros(3, np.float32))

    def gather(weights: Mapping[str, Floats], samples: Samples) -> float:
        return _hold_auctions(net, scratch, new_bidders(weights), forecast, samples, rng)

    return fit({name: start[name] for name in CALLER_SHAPES}, gather, MAX_ACTIVE, calls)
