"""Each of Review's reasons and Hint's purposes is a claim. Here it is stated again, and checked."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from landlord.ai.purposes import Purpose, purpose_of
from landlord.ai.reasons import Reason, explain
from landlord.ai.wilds import naturals, plan_in
from landlord.rules import (
    RANKS,
    TWO,
    Bid,
    Cap,
    Cards,
    Double,
    OpenHand,
    Pass,
    Phase,
    Play,
    readings,
)
from tests.support.ai import ending, view_to_move
from tests.support.games import random_games
from tools.benchmarks.plain_certainty import Oracle

ACE_HIGH_RUN = readings(Cards.parse("TJQKA"))[0]
"""Only bombs beat it."""


@cache
def views():
    return [view_to_move(hand) for game in random_games(160) for hand in game if hand.to_act]


def cards(move):
    return move.cards if isinstance(move, Play) else Cards()


def is_bomb(move):
    meant = move.meaning if isinstance(move, Play) else Cards()
    return str(meant) == "BR" or (len(meant) == 4 and len(set(meant)) == 1)


def bombs(view):
    return [play.cards for play in view.plays_of(view.hand, ACE_HIGH_RUN) if is_bomb(play)]


def splits_a_bomb(view, played, better):
    """Soft bombs share their wild cards, so even the better move may cost one of them."""
    kept = [[is_whole(view, move, bomb) for bomb in bombs(view)] for move in (played, better)]
    return not all(kept[0]) and (all(kept[1]) or view.wilds_in(view.hand))


def is_whole(view, move, group):
    return cards(move) == group or (view.hand - cards(move)).holds(group)


def runs(hand):
    for width, shortest in ((1, 5), (2, 3)):
        for low, high in combinations(range(TWO + 1), 2):
            if high - low >= shortest and min(hand.counts[low:high]) >= width:
                yield Cards.of([*range(low, high)] * width)


def keeps_a_run_that_is_broken(view, played, better):
    """Nor does the better move break one that was kept, unless it is a run itself."""
    kept = [
        {run for run in runs(naturals(view, view.hand)) if is_whole(view, m, run)}
        for m in (played, better)
    ]
    return kept[1] - kept[0] and (kept[0] < kept[1] or cards(better) in kept[1])


def splits(view, move):
    return any(0 < cards(move).count(rank) < view.hand.count(rank) for rank in view.hand)


def partners(view, is_partner=True):
    return [s for s in range(3) if s != view.seat and view.same_side(s, view.seat) == is_partner]


def ways_out(view, play, seats):
    sizes = {view.counts[seat] for seat in seats} & {1, 2}
    pool = view.unseen
    if view.open_hand and view.seat != view.landlord:
        pool = view.open_hand if seats == [view.landlord] else view.unseen - view.open_hand
    return sum(len(last.cards) in sizes for last in view.plays_of(pool, play, RANKS))


def turns(view, move):
    return plan_in(view, view.hand - cards(move)).turns


def side_has_not_played(view):
    if view.seat == view.landlord:
        return not any(view.moves_of(view.seat)[1:])
    return not any(play for seat in (view.seat, *partners(view)) for play in view.moves_of(seat))


def grabs(view):
    return view.rules.definition.has_grabbing


def alike(a, b):
    return (a.kind, a.length) == (b.kind, b.length) or (is_bomb(a) and is_bomb(b))


# Each takes the view, the move made and the better one.
CLAIMS = {
    Reason.MISSED_WIN: lambda v, a, b: cards(b) == v.hand != cards(a) and not is_bomb(b),
    Reason.MISSED_DOUBLING: lambda v, a, b: cards(a) == v.hand and bombs(v) and not is_bomb(a),
    Reason.RAISED_STAKE: lambda v, a, b: is_bomb(a) and not is_bomb(b),
    Reason.RISKED_SPRING: lambda v, a, b: a == Pass() != b and side_has_not_played(v),
    Reason.FED_OPPONENT: lambda v, a, b: (
        ways_out(v, a, partners(v, False)) > ways_out(v, b, partners(v, False))
    ),
    Reason.FEED_PARTNER: lambda v, a, b: ways_out(v, a, partners(v)) < ways_out(v, b, partners(v)),
    Reason.OVERTOOK_PARTNER: lambda v, a, b: b == Pass() != a and v.standing_seat in partners(v),
    Reason.RELIEVE_PARTNER: lambda v, a, b: a == Pass() != b and v.standing_seat in partners(v),
    Reason.SHOULD_BEAT: lambda v, a, b: a == Pass() != b and v.standing_seat in partners(v, False),
    Reason.SHOULD_PASS: lambda v, a, b: b == Pass() != a,
    Reason.SPLIT_BOMB: splits_a_bomb,
    Reason.SPLIT_CHAIN: keeps_a_run_that_is_broken,
    Reason.SPLIT_GROUP: lambda v, a, b: splits(v, a) and not splits(v, b),
    Reason.EARLY_BOMB: lambda v, a, b: is_bomb(a) and (v.hand - cards(b)).holds(a.cards),
    Reason.BOMB_IN_PARTS: lambda v, a, b: is_bomb(a) and a.cards & b.cards and not is_bomb(b),
    Reason.MISSED_BOMB: lambda v, a, b: is_bomb(b) and not is_bomb(a),
    Reason.WRONG_WINGS: lambda v, a, b: (
        a.body == b.body and a.wings and b.wings and (a.wings, a.filled) != (b.wings, b.filled)
    ),
    Reason.ADD_WINGS: lambda v, a, b: a.meaning == b.body and b.wings,
    Reason.DROP_WINGS: lambda v, a, b: b.meaning == a.body and a.wings,
    Reason.TOO_HIGH: lambda v, a, b: alike(a, b) and a.beats(b),
    Reason.TOO_LOW: lambda v, a, b: alike(a, b) and b.beats(a),
    Reason.BETTER_ORDER: lambda v, a, b: turns(v, b) < turns(v, a),
    Reason.OTHER_LENGTH: lambda v, a, b: a.kind is b.kind and a.length != b.length,
    Reason.OTHER_KIND: lambda v, a, b: a.kind is not b.kind,
    Reason.BID_TOO_HIGH: lambda v, a, b: (
        isinstance(a, Bid) and not grabs(v) and a.points > b.points
    ),
    Reason.BID_TOO_LOW: lambda v, a, b: isinstance(a, Bid) and not grabs(v) and a.points < b.points,
    Reason.SHOULD_DOUBLE: lambda v, a, b: a == Double(False) and b.doubled,
    Reason.SHOULD_NOT_DOUBLE: lambda v, a, b: a.doubled and not b.doubled,
    Reason.DOUBLED_TOO_LITTLE: lambda v, a, b: (a, b) == (Double(1), Double(2)),
    Reason.DOUBLED_TOO_MUCH: lambda v, a, b: (a, b) == (Double(2), Double(1)),
    Reason.WEAK_FOR_LANDLORD: lambda v, a, b: grabs(v) and (a.points, b.points) == (1, 0),
    Reason.FIT_FOR_LANDLORD: lambda v, a, b: grabs(v) and (a.points, b.points) == (0, 1),
    Reason.SHOULD_NOT_OPEN: lambda v, a, b: a == OpenHand(),
    Reason.SPENT_WILD: lambda v, a, b: v.wilds_in(cards(a)) > v.wilds_in(cards(b)),
    Reason.SHOULD_SPEND_WILD: lambda v, a, b: (
        a.meaning == b.meaning and b.filled - (a.filled & b.filled)
    ),
    Reason.OTHER_MEANING: lambda v, a, b: a.cards == b.cards and v.wilds_in(a.cards) and a != b,
}


def blunders():
    """Pairs of legal moves. Going out is a blunder only where a bomb would have doubled it."""
    rng = random.Random(0)
    hand = ending(("552222", "3468", "3479"))
    yield view_to_move(hand), *(hand.read(0, Cards.parse(text)) for text in ("552222", "55"))
    for view in views():
        actions = view.legal_actions()
        for _ in range(min(len(actions) - 1, 8)):
            played, better = rng.sample(actions, 2)
            if cards(played) != view.hand and better != OpenHand():
                yield view, played, better


@pytest.mark.slow
def test_every_reason_is_true_of_thousands_of_blunders():
    rng, given = random.Random(0), Counter()
    for view, played, better in blunders():
        losing = rng.random() < 0.3
        reason = explain(view, played, better, certain=False, losing=losing)
        assert CLAIMS[reason](view, played, better), (reason, view.hand, played, better)
        assert losing or reason not in (Reason.RAISED_STAKE, Reason.RISKED_SPRING)
        given[reason] += 1
    assert set(given) == set(Reason)
    assert given.total() > 10_000


MANY = "3468TQA"


@pytest.mark.parametrize(
    ("hands", "leader", "last", "worse", "better", "reason"),
    [
        (("579BR", MANY, MANY), 0, [], "BR", "B", Reason.BOMB_IN_PARTS),
        (("BR", MANY, MANY), 0, [], "B", "BR", Reason.SPLIT_BOMB),
        (("55572", MANY, MANY), 0, [], "555", "5557", Reason.ADD_WINGS),
        (("5557K", MANY, MANY), 0, [], "5", "55", Reason.OTHER_KIND),
        ((MANY, MANY, "572"), 1, ["K"], "", "2", Reason.RELIEVE_PARTNER),
        (("5799", "K", MANY), 0, [], "5", "99", Reason.FED_OPPONENT),
        (("56789K", MANY, MANY), 0, [], "7", "K", Reason.SPLIT_CHAIN),
    ],
)
def test_a_reason_agrees_with_its_advice(hands, leader, last, worse, better, reason):
    hand = ending(hands, *last, leader=leader)
    moves = (hand.read(hand.to_act[0], Cards.parse(text)) for text in (worse, better))
    assert explain(view_to_move(hand), *moves, certain=False, losing=False) is reason


def answers(view, play):
    return [p for p in view.plays_of(view.unseen, play) if not is_bomb(p)]


def lowest(view, hand):
    """Nobody counts a wild card as a low one."""
    return min(TWO + 3 if rank == view.wild else rank for rank in hand)


def is_certain(view, play):
    return Oracle(view, bombs_only=True).wins(play)


PURPOSES = {
    Purpose.PARTNERS_PLAY: lambda v, m: m == Pass() and v.standing_seat in partners(v),
    Purpose.SAVES_BOMB: lambda v, m: m == Pass() and all(map(is_bomb, v.ready_plays())),
    Purpose.KEEPS_SETS: lambda v, m: (
        m == Pass() and all(is_bomb(p) or turns(v, p) >= turns(v, m) for p in v.ready_plays())
    ),
    Purpose.SAVES_CARDS: lambda v, m: m == Pass() and v.legal_plays(),
    Purpose.GOES_OUT: lambda v, m: m.cards == v.hand,
    Purpose.CERTAIN_WIN: lambda v, m: is_certain(v, m),
    Purpose.BOMB_RETAKES: lambda v, m: (
        bombs(replace(v, hand=v.hand - m.cards)) and is_certain(v, m)
    ),
    Purpose.BOMBS: lambda v, m: is_bomb(m) and not v.is_at_cap,
    Purpose.FREE_BOMB: lambda v, m: is_bomb(m) and v.is_at_cap,
    Purpose.FEEDS_PARTNER: lambda v, m: (
        (v.seat + 1) % 3 in partners(v) and ways_out(v, m, partners(v)) and len(m.cards) == 1
    ),
    Purpose.BEYOND_LAST_CARD: lambda v, m: (
        len(m.cards) > 1 and 1 in [v.counts[seat] for seat in partners(v, False)]
    ),
    Purpose.HIGHEST_LEFT: lambda v, m: not answers(v, m),
    Purpose.SHEDS_MANY: lambda v, m: len(m.cards) >= 5,
    Purpose.LOWEST_ANSWER: lambda v, m: (
        v.standing and m.rank == min(p.rank for p in v.legal_plays() if not is_bomb(p))
    ),
    Purpose.SHEDS_LOWEST: lambda v, m: lowest(v, v.hand - m.cards) > lowest(v, v.hand),
    Purpose.LEAVES_PLAYS: lambda v, m: turns(v, m) > 0,
}


@pytest.mark.slow
def test_every_purpose_is_true_of_thousands_of_moves():
    rng, given = random.Random(0), Counter()
    for view in (view for view in views() if view.phase is Phase.PLAYING and not view.must_pass):
        view = replace(view, rules=replace(view.rules, cap=rng.choice(list(Cap))).in_force)
        actions = [action for action in view.legal_actions() if action != OpenHand()]
        for move in rng.sample(actions, min(len(actions), 3)):
            purpose = purpose_of(view, move)
            assert PURPOSES[purpose](view, move), (purpose, view.hand, move)
            given[purpose] += 1
    assert set(given) == set(Purpose)
    assert given.total() > 5000
