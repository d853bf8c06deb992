"""The caller learns what each call is worth, from auctions that it takes part in.

Every legal bid is tried on every deal. The auction is played out after each, and the critic says
how the hand would end.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.call_bits import doubled
from landlord.ai.compiled.calls import (
    CALLER_3,
    CALLER_SHAPES,
    CALLER_TRACE,
    CLOSED,
    OPENED,
    UNDOUBLED,
    WIN_LOGITS,
)
from landlord.ai.compiled.game import GAME_SIZE, OPEN
from landlord.ai.compiled.inputs.active import MAX_ACTIVE
from landlord.ai.compiled.jit import Floats, Ints, entry, kernel
from landlord.ai.compiled.network import Network, Scratch, build_network, evaluate, new_scratch
from landlord.ai.compiled.simd import copier
from tools.training.auction import (
    IS_OPEN,
    NOBODY,
    leader,
    raises,
    speaker,
    stake_for,
    with_bid,
)
from tools.training.bidders import (
    Bidders,
    choose_bid,
    consider_bids,
    consider_double,
    consider_opening,
    finish_auction,
    new_bidders,
    seat_bidders,
)
from tools.training.deals import deal, start_game
from tools.training.fitting import Samples, fit

_copy_inputs, _copy_trace = copier(MAX_ACTIVE), copier(CALLER_TRACE)


class _Forecast(NamedTuple):
    """The critic's view of a deal, as [the Landlord's seat, whether their hand is open]."""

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
def _foresee(net: Network, scratch: Scratch, bidders: Bidders, forecast: _Forecast) -> None:
    for seat in range(3):
        for is_open in range(2 if bidders.style[0] else 1):
            start_game(forecast.game, bidders, seat, True)
            forecast.game[OPEN] = is_open
            wins, points = evaluate(net, scratch, forecast.game)
            forecast.wins[seat, is_open], forecast.points[seat, is_open] = wins, points


@kernel
def _compare(
    samples: Samples,
    row: int,
    output: int,
    forecast: _Forecast,
    ended: int,
    style: int,
    seat: int,
    unit: float,
) -> float:
    """Fill in one call's errors, given how the auction ended. Returns the score's, squared."""
    outputs, errors = samples.traces[row, -CALLER_3:], samples.errors[row]
    bid, landlord = leader(ended, style)
    side, is_open = 1 if seat == landlord else -1, int(ended & IS_OPEN != 0)
    points = side * stake_for(ended, style, seat) * forecast.points[landlord, is_open]
    errors[output] = outputs[output] - points / unit
    if bid:
        wins = math.tanh(outputs[WIN_LOGITS + output] / 2)
        errors[WIN_LOGITS + output] = wins - side * forecast.wins[landlord, is_open]
    return float(errors[output] ** 2)


@kernel
def _try_bids(
    scratch: Scratch,
    bidders: Bidders,
    forecast: _Forecast,
    samples: Samples,
    row: int,
    calls: int,
    rng: Ints,
) -> float:
    style, loss = bidders.style[0], 0.0
    seat, (lowest, beyond) = speaker(calls, style), raises(calls, style)
    unit = consider_bids(bidders, scratch, calls)
    _keep(samples, row, bidders)
    # Whoever sits here, a bid is worth what the network itself would go on to make of it.
    counts, boldness = bidders.counts[seat], bidders.boldness[seat]
    bidders.counts[seat] = bidders.boldness[seat] = 0
    for bid in range(beyond):
        if bid == 0 or bid >= lowest:
            ended = finish_auction(bidders, scratch, with_bid(calls, style, bid), rng)
            loss += _compare(samples, row, bid, forecast, ended, style, seat, unit)
    bidders.counts[seat], bidders.boldness[seat] = counts, boldness
    return loss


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
        _foresee(net, scratch, bidders, forecast)
        style, calls = bidders.style[0], 0
        while speaker(calls, style) != NOBODY and row < rows:
            loss += _try_bids(scratch, bidders, forecast, samples, row, calls, rng)
            calls = with_bid(calls, style, choose_bid(bidders, scratch, calls, rng))
            row += 1
        stake, landlord = leader(calls, style)
        if not stake:
            continue
        ended = finish_auction(bidders, scratch, calls, rng)
        for seat in range(min(3, rows - row) if bidders.doubling[0] else 0):
            unit = consider_double(bidders, scratch, calls, seat) * (1 << doubled(ended, seat))
            _keep(samples, row, bidders)
            loss += _compare(samples, row, UNDOUBLED, forecast, ended, style, seat, unit)
            row += 1
        if style and row < rows:
            closed = ended & ~IS_OPEN
            unit = consider_opening(bidders, scratch, closed) * stake_for(closed, style, landlord)
            _keep(samples, row, bidders)
            loss += _compare(samples, row, CLOSED, forecast, closed, style, landlord, unit)
            loss += _compare(
                samples, row, OPENED, forecast, closed | IS_OPEN, style, landlord, unit
            )
            row += 1
    return loss / rows


def train_calls(
    start: Mapping[str, Floats], seed: int, calls: int, *, grabbing: bool = False
) -> dict[str, Floats]:
    """The caller's matrices, after learning from this many calls."""
    net, scratch = build_network(start), new_scratch()
    rng = np.random.default_rng(seed).integers(2**62, size=1)
    game = np.zeros(GAME_SIZE, np.int64)
    forecast = _Forecast(game, np.zeros((3, 2), np.float32), np.zeros((3, 2), np.float32))

    def gather(weights: Mapping[str, Floats], samples: Samples) -> float:
        bidders = new_bidders(weights, grabbing=grabbing)
        return _hold_auctions(net, scratch, bidders, forecast, samples, rng)

    return fit({name: start[name] for name in CALLER_SHAPES}, gather, MAX_ACTIVE, calls)
