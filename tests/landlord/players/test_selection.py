import pytest

from landlord.players.selection import Selection, facing
from landlord.rules import NOTATION, Cards, Phase, Style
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


@pytest.mark.parametrize(
    ("taps", "cards"), [("3", "333"), ("33", "33"), ("333", "3"), ("3333", "")]
)
def test_on_a_lead_the_first_tap_takes_the_whole_rank(taps, cards):
    view = played(arranged_deal("333", "3", kitty="456")).view(0)
    assert str(tapped(view, taps).cards) == cards


def test_a_runs_ends_bring_it_to_the_top_of_the_menu_whatever_their_counts():
    view = played(arranged_deal("333445677KKKKAAAA", kitty="22B")).view(0)
    offered = [str(play.cards) for play in tapped(view, "37").narrow(view.legal_plays())]
    assert offered[0] == "33377" and set(offered[:3]) == {"33377", "3337", "34567"}
    assert all("3" in cards and "7" in cards for cards in offered)


@pytest.mark.parametrize("passes", [(), ("",)])
def test_while_ones_own_play_stands_the_selection_is_a_lead(passes):
    view = played(DEAL, "77", *passes).view(0)
    assert facing(view).standing is None
    assert Selection(Cards.parse("3")).read(view).cards == Cards.parse("3")


@pytest.mark.parametrize("style", [Style.CLASSIC, Style.WILD])
def test_the_grid_can_build_every_legal_play(style):
    hands = (h for n in range(20) for h in random_game(n, style=style) if h.phase is Phase.PLAYING)
    for view in (hand.view(hand.to_act[0]) for hand in hands):
        offered = view.ready_plays()
        for play in view.legal_plays()[:200]:
            selection = Selection()
            for rank in dict.fromkeys([*play.laid_out(), *play.cards]):
                for _ in range(4):
                    if selection.cards.count(rank) != play.cards.count(rank):
                        selection = selection.tap(view, rank, offered)
            assert selection.cards == play.cards
