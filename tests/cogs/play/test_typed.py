import pytest

from data.locales import catalogue, catalogues, words
from landlord.players.selection import Selection
from landlord.rules import Cards, Kind, legal_plays, read_cards
from landlord.rules.typed import read_cards_and_kind
from tests.support.club import leading_table, open_club
from tests.support.games import arranged_deal, played


async def test_text_that_is_not_a_play_is_refused_by_name(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        refusals = {
            "33 banana": "“banana”",
            "KK": "Not in your hand: K K",
            "joker": "both jokers",
            "3" * 101: "100 characters",
            "3 5": "no combination",
            "pass": "cannot pass",
        }
        for text, reason in refusals.items():
            assert reason in (await ada.command("cards", cards=text)).content
        assert "not your turn" in (await ben.command("cards", cards="K")).content
        assert "not in a game" in (await club.player("Eve").command("cards", cards="3")).content
        assert not club.hand_of(ada).history
        await ada.command("cards", cards="三個4帶5")
        await ben.command("cards", cards="唔要")
        assert [play and str(play.cards) for play in club.hand_of(ada).history] == ["4445", None]


async def test_whatever_autocomplete_offers_is_a_legal_play(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        view = club.hand_of(ada).view(0)
        legal = {play.cards for play in view.legal_plays()}
        for text, held in (("", ""), ("3-7", "34567"), ("big j", "R")):
            offered = [
                read_cards(choice["value"], view.hand) for choice in await ada.suggestions(text)
            ]
            assert offered
            assert all(cards in legal and cards.holds(Cards.parse(held)) for cards in offered)
        assert await ben.suggestions("") == []
        await ada.command("cards", cards=(await ada.suggestions("big j"))[0]["value"])
        assert "Pass" in [choice["name"] for choice in await ben.suggestions("pa")]


@pytest.mark.parametrize("code", catalogues())
def test_every_label_that_autocomplete_shows_reads_as_its_play(code):
    """Discord's clients sometimes submit a choice's label in place of its value."""
    say, kinds = catalogue(code), set()
    for hand in map(Cards.parse, ("3333444455566TT22BR", "6789TTTJJJQQQKKKAAAB")):
        for play in legal_plays(hand):
            cards, kind = read_cards_and_kind(words.play(say, play), hand)
            assert Selection(cards, kind).read(played(arranged_deal()).view(0)) == play
            kinds.add(play.kind)
        assert not read_cards(say("pass"), hand)
    assert kinds == set(Kind) - {Kind.SOFT_BOMB, Kind.WILD_BOMB}


async def test_a_submitted_label_is_played_as_the_reading_that_it_names(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, *_ = await leading_table(club, monkeypatch)
        assert "are no “bomb”" in (await ada.command("cards", cards="bomb 33")).content
        await ada.command("cards", cards="3 3 3 4 4 4 + 3 4 (Airplane + singles)")
        assert club.hand_of(ada).history[0].kind == "airplane_singles"
