from itertools import product

import numpy as np
import pytest

from landlord.ai import Objective
from landlord.ai.compiled import call_bits
from landlord.ai.compiled.fields import Layout, nth
from landlord.ai.compiled.inputs.active import (
    begin,
    put_bits,
    put_choice,
    put_count,
    put_flag,
    raise_count,
    within,
)
from landlord.ai.compiled.jit import entry
from landlord.ai.compiled.network import SHAPES
from landlord.ai.position import position_of
from landlord.ai.tactics import legal_moves
from landlord.rules import SEATS, Phase
from tests.support.ai import view_to_move, warm_brain
from tests.support.games import random_games

part = Layout()
FLAG = part.add(1)
CHOICE = part.add(3)
part.skip(1)
COUNT = part.add(2)
RAISED = part.add(2)
BITS = part.add(3)
whole = Layout()
PARTS = whole.add(part.width, times=2)


@entry
def put_number(active, index, number):
    inputs = within(begin(active), nth(PARTS, index))
    put_flag(inputs, FLAG, number > 0)
    put_choice(inputs, CHOICE, number)
    put_count(inputs, COUNT, number)
    for before in range(number):
        raise_count(inputs, RAISED, before)
    put_bits(inputs, BITS, number)


def listed(active):
    return active[: active[-1]].tolist()


@pytest.mark.parametrize(
    ("number", "picture"),
    [
        (0, ". #.. . .. .. ..."),
        (1, "# .#. . #. #. #.."),
        (2, "# ..# . ## ## .#."),
        (5, "# ..# . ## ## #.#"),
    ],
)
def test_each_field_holds_its_value_and_none_spills_into_the_next(number, picture):
    active, expected = np.full(16, 9, np.int16), picture.replace(" ", "")
    for index, padded in enumerate((expected + "." * 12, "." * 12 + expected)):
        put_number(active, index, number)
        on = listed(active)
        assert "".join("#" if at in on else "." for at in range(whole.width)) == padded


def test_each_seats_calls_are_read_back_apart_from_the_others():
    for doubles in product(range(3), repeat=len(SEATS)):
        codes = [(seat + doubles[0]) % call_bits.BID_CODES for seat in SEATS]
        word = 0
        for seat in SEATS:
            word |= call_bits.bid_bit(seat, codes[seat]) | call_bits.double_bits(
                seat, doubles[seat]
            )
        assert tuple(call_bits.doubled(word, seat) for seat in SEATS) == doubles
        assert [call_bits.bids_of(word, seat) for seat in SEATS] == [2**code for code in codes]


def test_in_real_hands_no_input_is_listed_twice_or_lies_outside_its_matrix():
    views = [view_to_move(hand) for game in random_games(16) for hand in game[:-1]]
    views = [view for view in views if view.phase is Phase.PLAYING]
    assert any(view.open_hand and view.wild is not None for view in views)
    for view in views:
        player = warm_brain().model_for(view.rules).player
        position, moves = position_of(view, Objective.SCORE), legal_moves(view)
        player.results(position, moves[:1], player.worlds(position, 1, 0), depth=0)
        player.rank(position, moves)
        scratch = player.work.scratch
        lists = [("position_1", scratch.position_inputs), ("critic_1", scratch.critic_inputs)]
        lists += [("play_1", active) for active in scratch.play_inputs[: len(moves)]]
        for matrix, active in lists:
            on = listed(active)
            assert len(set(on)) == len(on)
            assert min(on) >= 0 and max(on) < SHAPES[matrix][0]
