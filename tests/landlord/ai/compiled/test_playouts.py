"""The two ways in which playouts save work: fewer wings, and remembered answers."""

import numpy as np
import pytest

from landlord.ai import Objective
from landlord.ai.compiled.jit import entry
from landlord.ai.compiled.network import new_scratch
from landlord.ai.compiled.wings import keep_likely_wings
from landlord.ai.position import encode, position_of
from landlord.ai.tactics import legal_moves
from landlord.rules import Cards, Kind, Rules, Style
from tests.support.ai import ai_game, ending, view_to_move, warm_brain


@entry
def likely_wings(plays, memo, game, made):
    return keep_likely_wings(plays, len(plays), memo, game, made)


def kept_of(view, moves, made=""):
    plays, game = encode(moves), position_of(view, Objective.SCORE).game
    count = likely_wings(plays, new_scratch().memo, game, Cards.parse(made).packed)
    return [str(Cards(cards)) for cards in plays[:count, 0].tolist()]


def test_playouts_try_the_two_lowest_wings_that_break_nothing():
    view = view_to_move(ending(["334666TQA", "55", "77"]))
    moves = legal_moves(view)
    triplets = [move for move in moves if move.kind is Kind.TRIPLET_SINGLE]
    others = [move for move in moves if move not in triplets]
    assert len(triplets) == 5
    assert kept_of(view, triplets) == ["4666", "666T"]
    assert kept_of(view, triplets, made="3666") == ["3666", "4666", "666T"]
    assert kept_of(view, others) == [str(move.cards) for move in others]


@pytest.mark.parametrize("style", [Style.CLASSIC, Style.WILD])
def test_a_remembered_answer_is_the_one_that_the_networks_would_give(style):
    player = warm_brain().model_for(Rules(style=style)).player
    recall, trials = player.work.recall, []
    for hand in ai_game(1, style=style, auction=True)[:-1]:
        view = view_to_move(hand)
        for objective in Objective if view.history else ():
            position = position_of(view, objective)
            worlds = player.worlds(position, 6, 0)
            trials += [(position, legal_moves(view)[:3], world[None]) for world in worlds]
    remembered = [player.results(*trial) for trial in trials]
    for trial, results in zip(trials, remembered, strict=True):
        recall.keys[:] = 0
        assert np.array_equal(player.results(*trial), results)

    player.results(*trials[0])
    recall.answers[:] = 0
    spoiled = player.results(*trials[0])
    recall.keys[:] = 0
    assert not np.array_equal(spoiled, remembered[0]), "nothing was remembered"
