from landlord.rules import Cards, read_cards
from tests.support.club import leading_table, open_club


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
