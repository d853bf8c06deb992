import pytest

from landlord.players.selection import Selection
from landlord.rules import Cards, NotHeld, Pass
from tests.support.host import ADA, BEN

KINGS = Selection(Cards.parse("KK"))


@pytest.fixture
def ben(hall, live):
    return hall.games.at(live, BEN.id)


async def lead(live):
    await live.act(ADA.id, live.stamp, live.snapshot(ADA.id).view.legal_plays()[0])


async def test_a_selection_lasts_until_the_next_deal(hall, live, ben):
    ben.select(KINGS)
    await lead(live)
    assert hall.games.at(live, BEN.id).selection == KINGS
    await hall.finish(live)
    await hall.next_hand(live)
    assert ben.view.hand.holds(KINGS.cards) and ben.selection == Selection()


async def test_a_selection_goes_with_its_cards(live, ben):
    await lead(live)
    ben.select(Selection(Cards.parse("KKKK")))
    await live.act(BEN.id, live.stamp, Selection(Cards.parse("K")).read(ben.view))
    assert ben.selection == Selection()


async def test_cards_that_are_not_held_are_never_selected(ben):
    with pytest.raises(NotHeld):
        ben.select(Selection(Cards.parse("BR")))
    assert ben.selection == Selection()


async def test_hints_go_round_and_start_afresh_each_turn(hall, live, ben):
    await lead(live)
    first = await ben.hint()
    assert first.number == 1 < first.out_of
    others = [await ben.hint() for _ in range(first.out_of)]
    assert [hint.number for hint in others] == [*range(2, first.out_of + 1), 1]
    assert others[-1] == first and ben.selection.cards == first.move.cards

    await ben.act(ben.stamp, Pass())
    while not ben.view.my_turn:
        await hall.move(live)
    again = await ben.hint()
    assert again.number == 1 and ben.view.allows(again.move)
