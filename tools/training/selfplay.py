"""Self-play that leaves behind everything one gradient step needs.

The critic values the position after each likely play, not only the one made. The actor learns
from all those values at once, and the returns lose the noise of which play happened to be drawn.
"""

import math
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.casual import TEMPERS
from landlord.ai.compiled.features import MAX_ACTIVE
from landlord.ai.compiled.game import (
    BOMBS,
    CASUAL,
    EAGERNESS,
    FOR_POINTS,
    GAME_SIZE,
    HANDS,
    KITTY,
    TURN,
    WINNER,
    advance,
    apply,
    copy_game,
    draw,
    uniform,
)
from landlord.ai.compiled.jit import Floats, Ints, Shorts, aligned, entry, kernel
from landlord.ai.compiled.moves import CARDS, DECK, MAX_PLAYS, SHAPE, bomb_count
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

LAMBDA = 0.7
VALUED, VALUED_CASUAL = 0.03, 0.2  # A play at least this likely is shown to the critic.
TRAINED = 0.004  # A play at least this likely gets a gradient.
POINTS_SCALE = 0.7  # Points vary more than wins; this evens out their gradients.
AUCTIONED = 0.4  # The share of deals in which the strongest hand is the Landlord's.
# The seats that the casual player holds, as bits; one of these is drawn for each game.
SEATINGS = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 6, 6, 6, 6, 2, 4)
LONGEST_GAME = 170

# Columns of `Batch.steps`. Values are the Landlord's, and come in pairs: wins, then points.
_MEAN, _EXPECTED, _AFTER = 0, 2, 4
_GROWTH, _WEIGHT, _FIRST_PLAY, _LAST_PLAY, _CHOSEN, _HAS_BOMBS = range(6, 12)
DECISIONS, POSITIONS, PLAYS, ENTROPY, LANDLORD_WINS, GAMES = range(6)

_copy_inputs = copier(MAX_ACTIVE)
_copy_position = copier(POSITION_TRACE)
_copy_play = copier(PLAY_TRACE)
_copy_critic = copier(CRITIC_TRACE)


class Batch(NamedTuple):
    position_inputs: Shorts
    position: Floats
    play_inputs: Shorts
    play: Floats
    play_owner: Ints
    play_chance: Floats
    play_gradient: Floats
    critic_inputs: Shorts
    critic: Floats
    critic_target: Floats  # Wins, what bombs add to them, and whether any bomb is held.
    steps: Floats
    totals: Floats


class Table(NamedTuple):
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
def deal(game: Ints, rng: Ints, auctioned: bool) -> None:
    for slot in range(GAME_SIZE):
        game[slot] = 0
    rest = DECK
    strongest, best = 0, -1.0
    for seat in range(3):
        hand = game[HANDS + seat] = draw(rest, 17, rng)
        rest -= hand
        strength = (hand >> 44 & 15) + 2 * (hand >> 48 & 15) + 3 * (hand >> 52 & 15)
        guess = strength + 4 * (hand >> 56) + 4 * bomb_count(hand) + 4 * uniform(rng)
        if auctioned and guess > best:
            strongest, best = seat, guess
    game[HANDS], game[HANDS + strongest] = game[HANDS + strongest], game[HANDS]
    game[HANDS] += rest
    game[KITTY] = rest


@kernel
def deal_and_seat(game: Ints, rng: Ints) -> None:
    deal(game, rng, uniform(rng) < AUCTIONED)
    game[CASUAL] = SEATINGS[int(uniform(rng) * len(SEATINGS))]
    game[EAGERNESS] = int(uniform(rng) * TEMPERS)


@kernel
def _value_after(net: Network, scratch: Scratch, table: Table, index: int) -> tuple[float, float]:
    copy_game(table.after, table.game)
    apply(table.after, table.plays[index, CARDS], table.plays[index, SHAPE])
    advance(table.after, table.spare_plays)
    wins, points = evaluate(net, scratch, table.after)
    return wins, points * (1 << table.after[BOMBS] - table.game[BOMBS])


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
    step[_GROWTH] = 1 << table.after[BOMBS] - game[BOMBS]
    step[_WEIGHT] = (POINTS_SCALE if for_points else 1.0) * (-1 if game[TURN] else 1)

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
        batch.play_gradient[row] = -(step[_WEIGHT] * gain + entropy_weight * spread)
    batch.totals[ENTROPY] += entropy


@entry
def fill_batch(
    net: Network,
    scratch: Scratch,
    table: Table,
    batch: Batch,
    decisions: int,
    entropy_weight: float,
    rng: Ints,
) -> None:
    """Play whole games, for wins and for points in turn, until there are enough decisions."""
    game, totals = table.game, batch.totals
    for slot in range(len(totals)):
        totals[slot] = 0
    while totals[DECISIONS] < decisions:
        deal_and_seat(game, rng)
        for_points = game[FOR_POINTS] = int(totals[GAMES]) & 1
        first, length = int(totals[DECISIONS]), 0
        evaluate(net, scratch, game)
        while True:
            count = advance(game, table.plays)
            if not count:
                break
            step = batch.steps[length]
            _copy_inputs(batch.critic_inputs[first + length], scratch.critic_inputs)
            _copy_critic(batch.critic[first + length], scratch.critic)
            step[_HAS_BOMBS] = 0
            for seat in range(3):
                if bomb_count(game[HANDS + seat]):
                    step[_HAS_BOMBS] = 1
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
            target[0], target[1], target[2] = wins, points - wins, step[_HAS_BOMBS]
        totals[DECISIONS] += length
        totals[LANDLORD_WINS] += game[WINNER] > 0
        totals[GAMES] += 1


@entry
def duel(
    net: Network,
    rival: Network,
    scratch: Scratch,
    table: Table,
    deals: int,
    for_points: int,
    rng: Ints,
) -> tuple[float, float]:
    """WP and ADP of one bare actor against another, on duplicate deals."""
    game, plays = table.game, table.plays
    wins = points = 0
    for _ in range(deals):
        deal(table.after, rng, deals < 0)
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
            points += side * game[WINNER] * (2 << game[BOMBS])
    return wins / (2 * deals), points / (2 * deals)
