"""Self-play that leaves behind everything one gradient step needs.

The critic values the position after each likely play, not only the one made. The actor learns
from all those values at once, and the returns lose the noise of which play happened to be drawn.
"""

import math
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.game import (
    CASUAL,
    DOUBLINGS,
    FOR_POINTS,
    GAME_SIZE,
    TURN,
    WINNER,
    advance,
    apply,
    copy_game,
    stake_room,
    usual_stake,
)
from landlord.ai.compiled.inputs.active import MAX_ACTIVE
from landlord.ai.compiled.jit import Floats, Ints, Shorts, aligned, entry, kernel
from landlord.ai.compiled.moves import CARDS, MAX_PLAYS, SHAPE
from landlord.ai.compiled.network import (
    CRITIC_TRACE,
    PLAY_TRACE,
    POSITION_TRACE,
    Network,
    Scratch,
    evaluate,
    new_plays,
    sample_play,
    score_plays,
)
from landlord.ai.compiled.simd import copier
from tools.training.bidders import Bidders
from tools.training.deals import deal, deal_and_seat, start_game

LAMBDA = 0.7
VALUED, VALUED_CASUAL = 0.03, 0.2  # A play at least this likely is shown to the critic.
TRAINED = 0.004  # A play at least this likely gets a gradient.
POINTS_SCALE = 0.7  # Points vary more than wins; this evens out their gradients.
LARGEST_GAIN = 4.0  # Or one hand with many bombs would outweigh a whole batch.
LONGEST_GAME = 170

# Columns of `Batch.steps`. Values are the Landlord's, and come in pairs: wins, then points.
_MEAN, _EXPECTED, _AFTER = 0, 2, 4
_GROWTH, _WEIGHT, _FIRST_PLAY, _LAST_PLAY, _CHOSEN, _ROOM = range(6, 12)
DECISIONS, POSITIONS, PLAYS, ENTROPY, LANDLORD_WINS, GAMES = range(6)

_copy_inputs = copier(MAX_ACTIVE)
_copy_position = copier(POSITION_TRACE)
_copy_play = copier(PLAY_TRACE)
_copy_critic = copier(CRITIC_TRACE)


class Batch(NamedTuple):
    """The self-play decisions that one gradient step learns from."""

    position_inputs: Shorts
    position: Floats
    play_inputs: Shorts
    play: Floats
    play_owner: Ints
    play_chance: Floats
    play_gradient: Floats
    critic_inputs: Shorts
    critic: Floats
    critic_target: Floats  # Wins, what a rise in the stake adds, and whether it can rise.
    steps: Floats
    totals: Floats


class Table(NamedTuple):
    """Working memory for the game that self-play has under way."""

    game: Ints
    after: Ints
    plays: Ints
    spare_plays: Ints
    chances: Floats
    values: Floats


def new_batch(decisions: int) -> Batch:
    rows, plays = decisions + LONGEST_GAME, 8 * decisions + 64 * LONGEST_GAME
    return Batch(
        aligned((rows, MAX_ACTIVE), np.int16),
        aligned((rows, POSITION_TRACE), np.float32),
        aligned((plays, MAX_ACTIVE), np.int16),
        aligned((plays, PLAY_TRACE), np.float32),
        aligned((plays,), np.int64),
        aligned((plays,), np.float32),
        aligned((plays,), np.float32),
        aligned((rows, MAX_ACTIVE), np.int16),
        aligned((rows, CRITIC_TRACE), np.float32),
        aligned((rows, 3), np.float32),
        aligned((LONGEST_GAME, 12), np.float32),
        aligned((6,), np.float32),
    )


def new_table() -> Table:
    game, floats = np.zeros(GAME_SIZE, np.int64), np.zeros(MAX_PLAYS, np.float32)
    return Table(game, game.copy(), new_plays(), new_plays(), floats, floats.copy())


@kernel
def _value_after(net: Network, scratch: Scratch, table: Table, index: int) -> tuple[float, float]:
    copy_game(table.after, table.game)
    apply(table.after, table.plays[index, CARDS], table.plays[index, SHAPE])
    advance(table.after, table.spare_plays)
    wins, points = evaluate(net, scratch, table.after)
    return wins, points * (1 << table.after[DOUBLINGS] - table.game[DOUBLINGS])


@kernel
def _decide(
    net: Network, scratch: Scratch, table: Table, batch: Batch, step: Floats, count: int, rng: Ints
) -> int:
    """Draw a play and value the likely ones. Leaves the drawn one's trace in the critic."""
    game, chances, values = table.game, table.chances, table.values
    best = score_plays(net, scratch, game, table.plays, count)
    chosen = sample_play(scratch.logits, chances, count, best, rng)
    for_points, casual = game[FOR_POINTS], game[CASUAL] >> game[TURN] & 1
    mass = mean_wins = mean_points = wins = points = 0.0
    for turn in range(count):
        index = (chosen + 1 + turn) % count
        valued = chances[index] >= (VALUED_CASUAL if casual else VALUED) or index == best
        values[index] = np.nan
        if valued or index == chosen:
            wins, points = _value_after(net, scratch, table, index)
        if valued:
            values[index] = points if for_points else wins
            mass += chances[index]
            mean_wins += chances[index] * wins
            mean_points += chances[index] * points
    step[_MEAN], step[_MEAN + 1] = mean_wins / mass, mean_points / mass
    step[_AFTER], step[_AFTER + 1] = wins, points
    for head in range(2):
        step[_EXPECTED + head] = step[(_MEAN if math.isnan(values[chosen]) else _AFTER) + head]
    step[_GROWTH] = 1 << table.after[DOUBLINGS] - game[DOUBLINGS]
    scale = POINTS_SCALE / usual_stake(game) if for_points else 1.0
    step[_WEIGHT] = -scale if game[TURN] else scale

    first = row = int(batch.totals[PLAYS])
    position = int(batch.totals[POSITIONS])
    for index in range(0 if casual else count):
        if (chances[index] >= TRAINED or index == chosen) and row < len(batch.play):
            _copy_inputs(batch.play_inputs[row], scratch.play_inputs[index])
            _copy_play(batch.play[row], scratch.play[index])
            batch.play_owner[row] = position
            batch.play_chance[row] = chances[index]
            gain = 0.0 if math.isnan(values[index]) else values[index] - step[_MEAN + for_points]
            batch.play_gradient[row] = gain
            if index == chosen:
                step[_CHOSEN] = row
            row += 1
    if row - first < 2 or row == len(batch.play):
        row = first
    else:
        _copy_inputs(batch.position_inputs[position], scratch.position_inputs)
        _copy_position(batch.position[position], scratch.position)
        batch.totals[POSITIONS] += 1
    step[_FIRST_PLAY], step[_LAST_PLAY] = first, row
    batch.totals[PLAYS] = row
    return chosen


@kernel
def _finish_gradient(batch: Batch, step: Floats, surprise: float, entropy_weight: float) -> None:
    """Turn each play's gain into the loss's gradient at its logit."""
    first, last = int(step[_FIRST_PLAY]), int(step[_LAST_PLAY])
    mass = entropy = 0.0
    for row in range(first, last):
        mass += batch.play_chance[row]
    for row in range(first, last):
        chance = batch.play_chance[row] / mass
        entropy -= chance * math.log(chance)
    for row in range(first, last):
        chance = batch.play_chance[row] / mass
        gain = chance * batch.play_gradient[row] + ((row == step[_CHOSEN]) - chance) * surprise
        spread = -chance * (math.log(chance) + entropy)
        gain = min(LARGEST_GAIN, max(-LARGEST_GAIN, step[_WEIGHT] * gain))
        batch.play_gradient[row] = -(gain + entropy_weight * spread)
    batch.totals[ENTROPY] += entropy


@entry
def fill_batch(
    net: Network,
    scratch: Scratch,
    table: Table,
    bidders: Bidders,
    batch: Batch,
    decisions: int,
    entropy_weight: float,
    rng: Ints,
) -> None:
    """Play whole hands until there are enough decisions."""
    game, totals = table.game, batch.totals
    for slot in range(len(totals)):
        totals[slot] = 0
    while totals[DECISIONS] < decisions:
        deal_and_seat(game, bidders, scratch, rng)
        for_points = game[FOR_POINTS]
        first, length = int(totals[DECISIONS]), 0
        evaluate(net, scratch, game)
        while True:
            count = advance(game, table.plays)
            if not count:
                break
            step = batch.steps[length]
            _copy_inputs(batch.critic_inputs[first + length], scratch.critic_inputs)
            _copy_critic(batch.critic[first + length], scratch.critic)
            step[_ROOM] = stake_room(game)
            chosen = _decide(net, scratch, table, batch, step, count, rng)
            apply(game, table.plays[chosen, CARDS], table.plays[chosen, SHAPE])
            length += 1
        wins = points = float(game[WINNER])
        for index in range(length - 1, -1, -1):
            step = batch.steps[index]
            wins = LAMBDA * wins + (1 - LAMBDA) * step[_AFTER] - step[_EXPECTED]
            points = LAMBDA * points * step[_GROWTH] + (1 - LAMBDA) * step[_AFTER + 1]
            points -= step[_EXPECTED + 1]
            _finish_gradient(batch, step, points if for_points else wins, entropy_weight)
            wins += step[_MEAN]
            points += step[_MEAN + 1]
            target = batch.critic_target[first + index]
            added = (points - wins) / max(1, step[_ROOM])
            target[0], target[1], target[2] = wins, added, step[_ROOM] > 0
        totals[DECISIONS] += length
        totals[LANDLORD_WINS] += game[WINNER] > 0
        totals[GAMES] += 1


@entry
def duel(
    net: Network,
    rival: Network,
    scratch: Scratch,
    table: Table,
    bidders: Bidders,
    deals: int,
    for_points: int,
    rng: Ints,
) -> tuple[float, float]:
    """WP and ADP of one bare actor against another, on duplicate deals."""
    game, plays = table.game, table.plays
    wins = points = 0
    for _ in range(deals):
        deal(bidders, rng)
        start_game(table.after, bidders, 0, False)
        table.after[FOR_POINTS] = for_points
        for side in (1, -1):
            copy_game(game, table.after)
            while True:
                count = advance(game, plays)
                if not count:
                    break
                mover = net if (game[TURN] == 0) == (side == 1) else rival
                best = score_plays(mover, scratch, game, plays, count)
                apply(game, plays[best, CARDS], plays[best, SHAPE])
            wins += game[WINNER] == side
            points += side * game[WINNER] * (2 << game[DOUBLINGS])
    return wins / (2 * deals), points / (2 * deals)
