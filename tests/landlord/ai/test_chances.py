"""The win chances that players are told, beside how hands end."""

from functools import cache

import numpy as np
import pytest

from landlord.ai.chances import CORRECTIONS, BySide, Correction, Source
from landlord.ai.review import review
from landlord.rules import Bid, Hand, Phase, Rules, Style
from tests.support.ai import ai_game, ending, view_to_move, warm_brain
from tests.support.games import seed_of

NO_CORRECTION, HALF_THE_ODDS = Correction(1, 1), Correction(2, 1)


@cache
def hands_among_normals():
    games = (ai_game(number, auction=True) for number in range(120))
    return [game for game in games if game[-1].outcome]


def told(view):
    return {idea.action: idea.win_chance for idea in warm_brain().ideas(view)}


def odds(chance):
    return chance / (1 - chance)


@pytest.mark.slow
@pytest.mark.parametrize("phase", [Phase.DOUBLING, Phase.PLAYING])
@pytest.mark.parametrize("is_landlord", [True, False])
def test_seats_win_about_as_often_as_they_are_told(phase, is_landlord):
    chances, wins = [], []
    for game in hands_among_normals():
        views = [hand.view(seat) for hand in game if hand.phase is phase for seat in hand.to_act]
        views = [view for view in views if (view.seat == view.landlord) == is_landlord]
        chances.append(warm_brain().ideas(views[len(views) // 2])[0].win_chance)
        wins.append(game[-1].outcome.landlord_won == is_landlord)
    chances, wins = np.array(chances), np.array(wins)
    assert chances.mean() == pytest.approx(wins.mean(), abs=0.1)
    hopeful = chances > np.median(chances)
    assert wins[hopeful].mean() > wins[~hopeful].mean() + 0.2


@pytest.fixture
def correct(monkeypatch):
    """Sets one source's corrections in one style, and leaves no others."""

    def set_only(style, source, landlord=NO_CORRECTION, peasant=NO_CORRECTION):
        for key in CORRECTIONS:
            monkeypatch.setitem(CORRECTIONS, key, BySide(NO_CORRECTION, NO_CORRECTION))
        monkeypatch.setitem(CORRECTIONS, (style, source), BySide(landlord, peasant))

    return set_only


@pytest.mark.parametrize("style", Style)
def test_a_bid_is_corrected_as_the_landlords_and_silence_as_a_peasants(correct, style):
    rules = Rules(style=style)
    view = Hand.start(rules.definition.deal(seed_of(0)), rules).view(0)
    correct(style, Source.CALLER)
    before = told(view)
    correct(style, Source.CALLER, landlord=HALF_THE_ODDS)
    after = told(view)
    assert after[Bid(0)] == before[Bid(0)]
    assert odds(after[Bid(1)]) == pytest.approx(odds(before[Bid(1)]) / 2)


@pytest.mark.parametrize(("seat", "side"), [(0, "landlord"), (1, "peasant"), (2, "peasant")])
def test_hint_and_review_correct_a_play_for_the_side_that_makes_it(correct, seat, side):
    view = ai_game(1)[seat].view(seat)
    move = next(iter(told(view)))

    def chances(**corrections):
        correct(Style.CLASSIC, Source.PLAYOUTS, **corrections)
        return np.array([told(view)[move], *review(warm_brain(), [(view, move)], seed=0).curve])

    plain = chances()
    assert odds(chances(**{side: HALF_THE_ODDS})) == pytest.approx(odds(plain) / 2)
    assert 0 < min(plain) <= max(plain) < 1


def test_no_correction_casts_doubt_on_a_sure_result(correct):
    correct(Style.CLASSIC, Source.PLAYOUTS, landlord=Correction(6, 0.5))
    assert sorted(told(view_to_move(ending(("355", "K", "A")))).values()) == [0, 0, 1]


def test_every_shipped_correction_keeps_better_estimates_better():
    for correction in (each for sides in CORRECTIONS.values() for each in sides):
        chances = [correction.applied(share / 20) for share in range(21)]
        assert chances == sorted(set(chances))
