"""Weighs sampled deals by how well they explain what the other two seats have done.

The belief network judges each rank alone. Replaying the hand with one deal's cards also shows what
only whole hands can: that a seat holding these would have led a straight, or would not have passed.
"""

import math

from landlord.ai.compiled.belief import CASUAL_SEATS, FIRST_HAND, TEMPER
from landlord.ai.compiled.calls import (
    POINTS_PER_UNIT,
    UNDOUBLED,
    Caller,
    CallScratch,
    value_calls,
)
from landlord.ai.compiled.game import (
    CASUAL,
    EAGERNESS,
    HANDS,
    KITTY,
    PLAYED,
    STYLE,
    TURN,
    WILD,
    apply,
    copy_game,
    list_turn,
    others,
    uniform,
)
from landlord.ai.compiled.inputs.caller import BIDDING
from landlord.ai.compiled.jit import Doubles, Ints, entry, kernel
from landlord.ai.compiled.moves import CARDS, SHAPE
from landlord.ai.compiled.network import Network, Scratch
from landlord.ai.compiled.recall import recall_scores
from landlord.ai.compiled.search import Workspace
from landlord.ai.compiled.wings import keep_likely_wings

TRUST = 0.5  # The power to which the evidence is raised. The belief network supplies the rest.
LOOSENESS = 1.7  # Others stray from the actor's choice by about this much logit,
CALL_LOOSENESS = 1.0  # and from the caller's by about this many of Classic's points.
WHIM = 0.04  # The chance of a choice that nothing explains.
WEAK = 0.12  # A deal below this share of the mean weight may be dropped before the replay ends.

# Columns of a call: who made it, the bids before it as that seat saw them, the caller's stage,
# a bit for each bid that was open to it, and the bid or double chosen.
CALL_COLUMNS = 5
_SEAT, _BIDS, _STAGE, _LEGAL, _CHOSEN = range(CALL_COLUMNS)


@kernel
def _deal(game: Ints, start: Ints, root: Ints, world: Ints) -> None:
    """The game as it began, if the hidden cards lie as in this world."""
    first, second = others(root[TURN])
    copy_game(game, start)
    moved = world[FIRST_HAND] + root[PLAYED + first] - start[HANDS + first]
    game[HANDS + first] += moved
    game[HANDS + second] -= moved
    game[CASUAL], game[EAGERNESS] = world[CASUAL_SEATS], world[TEMPER]


@kernel
def _call_chance(
    caller: Caller, scratch: Scratch, out: CallScratch, game: Ints, call: Ints
) -> float:
    hand, kitty, values = game[HANDS + call[_SEAT]], game[KITTY], out.outputs
    scale, bids, stage = POINTS_PER_UNIT / CALL_LOOSENESS, call[_BIDS], call[_STAGE]
    if stage < BIDDING:
        value_calls(caller, scratch, out, hand, kitty, bids, stage, game[STYLE], game[WILD])
        doubles = (1 + math.tanh(scale * values[UNDOUBLED] / 2)) / 2
        return doubles if call[_CHOSEN] else 1 - doubles
    dealt = hand if call[_SEAT] else hand - kitty
    value_calls(caller, scratch, out, dealt, 0, bids, stage, game[STYLE], 0)
    total = 0.0
    for bid in range(4):
        if call[_LEGAL] >> bid & 1:
            total += math.exp(scale * (values[bid] - values[call[_CHOSEN]]))
    return 1 / total


@kernel
def _play_chance(net: Network, work: Workspace, game: Ints, cards: int) -> float:
    scratch, plays = work.scratch, work.plays
    choices = list_turn(plays, game, False)
    if choices == 1:
        return 1.0
    count = keep_likely_wings(plays, choices, scratch.memo, game, cards)
    best = recall_scores(work.recall, net, scratch, game, plays, count)
    total = made = 0.0
    for index in range(count):
        odds = math.exp((scratch.logits[index] - scratch.logits[best]) / LOOSENESS)
        total += odds
        made += odds * (plays[index, CARDS] == cards)
    return (1 - WHIM) * made / total + WHIM / choices


@kernel
def _thin(weights: Doubles, rng: Ints) -> None:
    """Drop light deals at random, and let those that stay carry their weight."""
    total = alive = 0.0
    for weight in weights:
        total += weight
        alive += weight > 0
    floor = WEAK * total / alive
    for index in range(len(weights)):
        if 0 < weights[index] < floor:
            weights[index] = floor if uniform(rng) * floor < weights[index] else 0


@entry
def weigh_calls(
    caller: Caller,
    scratch: Scratch,
    out: CallScratch,
    start: Ints,
    root: Ints,
    calls: Ints,
    worlds: Ints,
    games: Ints,
    weights: Doubles,
) -> None:
    """Deal each world into `games`, and multiply its weight by the evidence of the auction."""
    for index in range(len(worlds)):
        _deal(games[index], start, root, worlds[index])
        for row in range(len(calls)):
            chance = _call_chance(caller, scratch, out, games[index], calls[row])
            weights[index] *= ((1 - WHIM) * chance + WHIM / 2) ** TRUST


@entry
def weigh_plays(
    net: Network, work: Workspace, history: Ints, games: Ints, weights: Doubles
) -> None:
    """Replay the games for the seat whose turn follows the history, multiplying their weights."""
    for turn in range(len(history)):
        cards, shape = history[turn, CARDS], history[turn, SHAPE]
        hidden = turn % 3 != len(history) % 3
        if hidden:
            _thin(weights, work.rng)
        for index in range(len(games)):
            if weights[index]:
                if hidden:
                    chance = _play_chance(net, work, games[index], cards)
                    weights[index] *= chance**TRUST
                apply(games[index], cards, shape)
