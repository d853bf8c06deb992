import json
from dataclasses import replace

import pytest

from landlord.ai.protocol import (
    ProtocolError,
    read_answer,
    read_request,
    write_answer,
    write_request,
)
from landlord.rules import Phase
from tests.support.ai import ending, view_to_move
from tests.support.games import arranged_deal, played, random_games

REQUEST = {"seat": 1, "hand": "6677789TTJJQQKA2B", "kitty": "9TR", "history": ["33"]}


def test_a_request_carries_all_that_card_play_needs():
    for hand in (hand for game in random_games(24) for hand in game if hand.phase is Phase.PLAYING):
        view = view_to_move(hand)
        read = read_request(write_request(view))
        assert (read.hand, read.kitty, read.history) == (view.hand, view.kitty, view.history)
        assert read.counts == tuple(view.counts[view.seat_of(index)] for index in range(3))
        assert read.legal_actions() == view.legal_actions()
        seats = [view.seat_of(index) for index in range(3)]
        assert list(map(read.bid_of, range(3))) == list(map(view.bid_of, seats))
        doubles = [view.doubles[seat] if view.doubles else 0 for seat in seats]
        assert list(read.doubles or [0] * 3) == doubles
        assert (read.rules.style, read.wild) == (view.rules.style, view.wild)
        assert (read.open_hand, read.multiplier) == (view.open_hand, view.multiplier)


def test_no_calls_mean_a_bid_of_3_and_no_doubles():
    plain = read_request(json.dumps(REQUEST))
    calls = {"bids": [3, None, None], "doubles": [False] * 3}
    assert plain == read_request(json.dumps(REQUEST | calls))
    assert (plain.bid, plain.multiplier) == (3, 1)
    assert json.loads(write_request(plain)) == REQUEST | {"wings": "loose"}


@pytest.mark.parametrize(
    ("by_seat", "spoken"),
    [([3, 0, 0], (0, 0, 3)), ([2, 0, 1], (0, 1, 2)), ([3, None, 1], (1, 3)), ([3, 2, 1], None)],
)
def test_bids_by_seat_are_put_in_speaking_order(by_seat, spoken):
    line = json.dumps(REQUEST | {"bids": by_seat})
    if spoken:
        assert read_request(line).bids == spoken
    else:
        with pytest.raises(ProtocolError, match="no auction"):
            read_request(line)


def test_an_answer_keeps_its_reading():
    view = view_to_move(ending(("333344445", "67", "89")))
    assert sum(str(play.cards) == "33334444" for play in view.legal_plays()) == 2
    for play in view.legal_plays():
        assert read_answer(write_answer(play, view), view) == play


def test_an_answer_keeps_what_its_wild_cards_mean():
    view = view_to_move(played(arranged_deal("4456789TTJJJ", wild="4")))
    assert sum(str(play.cards) == "446789T" for play in view.legal_plays()) == 3
    for play in view.legal_plays():
        assert read_answer(write_answer(play, view), view) == play


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"seat": 2}, "turn of seat 1"),
        ({"seat": True}, "seat"),
        ({"hand": "66"}, "must hold 17"),
        ({"hand": "66666"}, "only 4"),
        ({"hand": "6x"}, "'x'"),
        ({"kitty": "9T"}, "kitty"),
        ({"kitty": "9TB"}, "kitty"),
        ({"history": [""]}, "history.0: the leader"),
        ({"history": ["34"]}, "history.0"),
        ({"history": ["777"]}, "one deck"),
        ({"history": ["55", "44", "", ""]}, "history.1"),
        ({"history": ["333444555", "", "", "888999", "", "", "KKKAA"]}, "over"),
        ({"history": [3]}, "history"),
        ({"wings": "tight"}, "wings"),
        ({"bids": [0, 0, 0]}, "bids"),
        ({"bids": [1, 2, 0]}, "bids"),
        ({"bids": [2, 2, 0]}, "bids"),
        ({"bids": [4, 0, 0]}, "bids"),
        ({"bids": [3]}, "bids"),
        ({"doubles": [1, 0, 0]}, "doubles"),
        ({"style": "poker"}, "style"),
        ({"wild": "4"}, "wild"),
        ({"style": "wild"}, "wild"),
        ({"style": "wild", "wild": "B"}, "wild"),
        ({"style": "grab", "bids": [3, 0, 0]}, "bids"),
        ({"style": "grab", "bids": [1, 1, 0]}, "whole bidding"),
        ({"style": "grab", "doubles": [1, 3, 1]}, "doubles"),
        ({"style": "grab", "open": "9TR"}, "holds now"),
        ({"open": "9TR"}, "no open hand"),
        ({"history": [{"cards": "34", "means": "33"}]}, "cannot stand for"),
    ],
)
def test_an_impossible_request_is_explained(change, complaint):
    with pytest.raises(ProtocolError, match=complaint):
        read_request(json.dumps(REQUEST | change))


def test_a_hand_may_be_said_to_be_closed_as_in_a_record():
    assert read_request(json.dumps(REQUEST | {"open": False})) == read_request(json.dumps(REQUEST))


@pytest.mark.parametrize("line", ["", "[]", "{", "[" * 5000, " " * 70_000], ids=len)
def test_a_line_that_is_no_request_is_refused(line):
    with pytest.raises(ProtocolError, match="the line"):
        read_request(line)


@pytest.mark.parametrize("play", ["55", "6", "67", None])
def test_an_illegal_answer_is_refused(play):
    with pytest.raises(ProtocolError):
        read_answer(json.dumps({"play": play}), read_request(json.dumps(REQUEST)))


def test_a_spectator_has_no_request():
    with pytest.raises(ValueError, match="card play"):
        write_request(replace(read_request(json.dumps(REQUEST)), seat=None))
