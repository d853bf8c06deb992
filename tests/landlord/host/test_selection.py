import pytest

from landlord.host.selection import Selection, facing
from landlord.rules import NOTATION, Cards, Phase
from tests.support.games import arranged_deal, played, random_game

DEAL = arranged_deal("333445677", "5556888899KKQ2")


def tapped(view, ranks):
    selection = Selection()
    for rank in ranks:
        selection = selection.tap(view, NOTATION.index(rank), view.legal_plays())
    return selection


@pytest.mark.parametrize(
    ("standing", "taps", "cards"),
    [
        ("44", "8", "88"),
        ("44", "88", "888"),
        ("44", "8888", ""),
        ("3334", "58", "5558"),
        ("33344", "59", "55599"),
    ],
)
def test_the_first_tap_takes_as_many_as_are_needed(standing, taps, cards):
    assert str(tapped(played(DEAL, standing).view(1), taps).cards) == cards


def test_two_taps_narrow_the_menu_to_the_straight():
    view = played(DEAL).view(0)
    offered = tapped(view, "37").narrow(view.legal_plays())
    assert Cards.parse("34567") in [play.cards for play in offered]
    assert all(play.cards.holds(Cards.parse("37")) for play in offered)


@pytest.mark.parametrize("passes", [(), ("",)])
def test_while_ones_own_play_stands_the_selection_is_a_lead(passes):
    view = played(DEAL, "77", *passes).view(0)
    assert facing(view).standing is None
    assert Selection(Cards.parse("3")).read(view).cards == Cards.parse("3")


def test_the_grid_can_build_every_legal_play():
    views = [
        h.view(h.to_act[0]) for n in range(30) for h in random_game(n) if h.phase is Phase.PLAYING
    ]
    for view in views:
        plays = view.legal_plays()
        for play in plays:
            selection = Selection()
            for rank in play.laid_out():
                if selection.cards.count(rank) < play.cards.count(rank):
                    selection = selection.tap(view, rank, plays)
            assert selection.cards == play.cards
