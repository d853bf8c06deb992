"""The compiled game against the readable rules."""

import random
from dataclasses import replace

import numpy as np
import pytest

from landlord.ai import Objective, wilds
from landlord.ai.compiled import game as compiled
from landlord.ai.compiled.jit import entry
from landlord.ai.compiled.moves import MAX_PLAYS, list_plays
from landlord.ai.compiled.network import new_plays
from landlord.ai.compiled.wild import doublings_in, list_wild_plays
from landlord.ai.position import encode, position_of
from landlord.rules import (
    DECK,
    Bid,
    Cards,
    Deal,
    Hand,
    Pass,
    Phase,
    Rules,
    Style,
    Wings,
    legal_plays,
)
from landlord.rules.cards import JOKERS, UNIT
from tests.support.ai import view_to_move
from tests.support.games import random_game, seed_of


@entry
def compiled_plays(plays, hand, standing, loose):
    return list_plays(plays, hand, standing, loose)


def assert_same_plays(hand, standing, wings):
    plays = new_plays()
    count = compiled_plays(plays, hand.packed, encode([standing])[0, 1], int(wings is Wings.LOOSE))
    assert count < MAX_PLAYS - 16
    found = set(map(tuple, plays[:count].tolist()))
    legal = [*legal_plays(hand, standing, wings), *([None] if standing else [])]
    expected = set(map(tuple, encode(legal).tolist()))
    assert len(found) == count
    assert expected <= found
    # With loose wings it may also list a lower reading of the same cards, which is never better.
    for cards, shape in found - expected:
        assert wings is Wings.LOOSE
        assert any(c == cards and s >> 4 == shape >> 4 and s > shape for c, s in expected)


@pytest.mark.parametrize("wings", Wings)
@pytest.mark.slow
def test_it_lists_the_same_plays(wings):
    rng = random.Random(0)
    for _ in range(300):
        # Few ranks make for airplanes and fours.
        low = rng.randrange(8)
        pool = [rank for rank in DECK if rank >= low][: rng.randrange(22, 54)]
        hand, other = (Cards.of(rng.sample(pool, 20)) for _ in range(2))
        assert_same_plays(hand, None, wings)
        for standing in {play.kind: play for play in reversed(legal_plays(other))}.values():
            if not (standing.cards == JOKERS and hand.holds(JOKERS)):  # One deck has one rocket.
                assert_same_plays(hand, standing, wings)


@entry
def compiled_wild_plays(plays, hand, standing, loose, wild, every):
    return list_wild_plays(plays, hand, standing, loose, wild, every), doublings_in(hand, wild)


def assert_same_wild_plays(view, standing):
    def listed(every):
        plays, shape = new_plays(), encode([standing])[0, 1]
        arguments = view.hand.packed, shape, int(view.rules.wings is Wings.LOOSE), UNIT[view.wild]
        count, doublings = compiled_wild_plays(plays, *arguments, every)
        assert count < MAX_PLAYS - 16
        assert doublings == wilds.doublings_in(view, view.hand)
        return set(map(tuple, plays[:count].tolist())) - {(0, 0)}

    def encoded(plays):
        return set(map(tuple, encode(plays).tolist()))

    legal = encoded(view.plays_of(view.hand, standing, range(15)))
    assert encoded(wilds.plays_worth_a_thought(view, view.hand, standing)) <= listed(False)
    assert listed(False) <= listed(True)
    assert legal <= listed(True)
    for cards, shape in listed(True) - legal:
        assert view.rules.wings is Wings.LOOSE
        assert any(c == cards and s >> 4 == shape >> 4 and s > shape for c, s in legal)


@pytest.mark.parametrize("wings", Wings)
@pytest.mark.slow
def test_it_lists_the_same_wild_plays(wings):
    rng, start = random.Random(0), random_game(0, Rules(wings, style=Style.WILD))[0].view(0)
    for number in range(75):
        wild, low = rng.randrange(13), rng.randrange(10)
        pool = [rank for rank in DECK if rank >= low and rank != wild][: rng.randrange(14, 28)]
        hand, other = (
            Cards.of([wild] * count + rng.sample(pool, 12 - count))
            for count in (number % 5, low % 5)
        )
        view = replace(start, hand=hand, wild=wild)
        assert_same_wild_plays(view, None)
        for standing in {play.kind: play for play in view.plays_of(other, None)[::-1]}.values():
            if not (standing.cards == JOKERS and hand.holds(JOKERS)):
                assert_same_wild_plays(view, standing)


@pytest.mark.parametrize("style", Style)
def test_it_follows_the_same_game(style):
    games = (random_game(number, style=style) for number in range(20))
    for hand in (hand for game in games for hand in game if hand.phase is Phase.PLAYING):
        view = view_to_move(hand)
        game = position_of(view, Objective.WINS).game
        hands = [Cards(int(packed)) for packed in game[compiled.HANDS : compiled.HANDS + 3]]
        landlord_played = sum((play.cards for play in view.history[::3] if play), Cards())
        assert hands[game[compiled.TURN]] == view.hand
        assert sum(hands, Cards()) == view.hand + view.unseen
        assert list(map(len, hands)) == [view.counts[view.seat_of(seat)] for seat in range(3)]
        assert game[compiled.STANDING] == encode([view.standing])[0, 1]
        assert game[compiled.DOUBLINGS] == sum(
            view.rules.definition.doublings(play.kind) for play in view.history if play
        )
        assert view.open_hand in (None, hands[0])
        assert game[compiled.KITTY] == (view.kitty - (view.kitty & landlord_played)).packed
        assert np.all(game[[compiled.WINNER, compiled.CASUAL]] == 0)


def greedy_game(number, quiet_side):
    """One side plays its longest plays, and the other passes whenever it may."""
    hand = Hand.start(Deal.from_seed(seed_of(number)), Rules(doubling=False)).apply(0, Bid(3))
    while not hand.finished:
        view = view_to_move(hand)
        plays = sorted(view.legal_plays(), key=lambda play: len(play.cards))
        quiet = view.standing and view.seat in quiet_side
        hand = hand.apply(view.seat, Pass() if quiet or not plays else plays[-1])
    return hand


@pytest.mark.parametrize("objective", [Objective.POINTS, Objective.SCORE])
def test_it_counts_springs_as_the_rules_do_but_only_for_the_score(objective):
    seen = set()
    for hand in (greedy_game(n, quiet) for n in range(15) for quiet in ([], [0], [1, 2])):
        view, outcome = hand.view(0), hand.outcome
        spring = objective is Objective.SCORE and (outcome.spring or outcome.anti_spring)
        assert position_of(view, objective).game[compiled.DOUBLINGS] == view.bombs + spring
        seen.add((outcome.spring, outcome.anti_spring))
    assert len(seen) == 3
