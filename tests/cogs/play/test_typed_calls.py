"""Bids, calls, grabs and doubles typed into `/cards`."""

import pytest

from data.locales import catalogues, words
from landlord.rules import Bid, Double, Hand, Rules, Style
from landlord.rules.typed.calls import calls_open, read_call
from tests.support.club import open_club
from tests.support.games import arranged_deal, random_games, rig

DEAL = arranged_deal("3333444456789T2BR", "KKKK", kitty="2JQ")


async def offered(player, text=""):
    return [choice["name"] for choice in await player.suggestions(text)]


async def told(player, text):
    return (await player.command("cards", cards=text)).content


async def test_bids_and_doubles_are_offered_and_made(tmp_path, monkeypatch):
    rig(monkeypatch, DEAL)
    async with open_club(tmp_path) as club:
        ada, ben, cai = await club.seat("Ada", "Ben", "Cai")
        assert await offered(ada) == ["Bid 1", "Bid 2", "Bid 3", "No bid"]
        assert (await offered(ada, "2"), await offered(ada, "no")) == (["Bid 2"], ["No bid"])
        assert await offered(ben) == []
        assert "not your turn" in await told(ben, "3")
        assert "Type `Bid 1`, `Bid 2`, `Bid 3` or `No bid`" in await told(ada, "33")
        await told(ada, "bid 2")
        assert "must be higher" in await told(ben, "1")
        await told(ben, "pass")
        await told(cai, "3")
        assert club.hand_of(ada).bids == (2, 0, 3)

        assert "Type `Double` or `No double`" in await told(cai, "2")
        await told(ada, "加倍")
        assert "You have chosen" in await told(ada, "33")
        await told(ben, "pass")
        await told(cai, (await cai.suggestions("dou"))[0]["value"])
        assert club.hand_of(ada).doubles == (1, 0, 1)
        assert "The bidding is over" in await told(cai, "Bid 3")
        assert "no doubling round now" in await told(cai, "double")
        assert "“yes” was not understood" in await told(cai, "yes")
        assert not club.hand_of(ada).history


async def test_calls_grabs_and_the_open_hand_are_made(tmp_path, monkeypatch):
    rig(monkeypatch, DEAL)
    async with open_club(tmp_path) as club:
        ada, ben, cai = await club.seat("Ada", "Ben", "Cai", style="grab")
        assert "Type `Call` or `No call`" in await told(ada, "1")
        for player, text in ((ada, "叫地主"), (ben, "grab"), (cai, "不抢"), (ada, "Grab")):
            await told(player, text)
        for player, text in ((ada, "Super double"), (ben, "唔加倍"), (cai, "double")):
            await told(player, text)
        assert await offered(ada, "op") == ["Open hand"]
        await told(ada, "明牌")
        hand = club.hand_of(ada)
        assert (hand.bids, hand.doubles, hand.is_open) == ((1, 1, 0, 1), (2, 0, 1), True)


@pytest.mark.parametrize("say", catalogues().values(), ids=catalogues())
def test_every_buttons_label_reads_as_its_call(say):
    views = [
        hand.view(seat) for game in random_games(8) for hand in game[:8] for seat in hand.to_act
    ]
    assert {view.stage for view in views} == {"bidding", "call", "grab", "doubling", "playing"}
    for view in views:
        calls = calls_open(view)
        assert view.phase == "playing" or set(calls) == set(view.legal_actions())
        assert [read_call(words.action(say, call, view), view) for call in calls] == calls


def asked(stage):
    hand = Hand.start(DEAL, Rules(style=Style.CLASSIC if stage == "bidding" else Style.GRAB))
    while (view := hand.view(hand.to_act[0])).stage != stage:
        hand = hand.apply(hand.to_act[0], Bid(1))
    return view


@pytest.mark.parametrize(
    ("stage", "call", "texts"),
    [
        ("bidding", Bid(2), "2|２|BID 2!|bid two|I bid 2|2 points|叫2|2分|叫两分|我叫二分"),
        ("bidding", Bid(0), "pass|p|g|no|don't bid|bid 0|不叫。|过|唔要"),
        ("bidding", None, "bid|bid 4|call|叫地主|yes|double"),
        ("call", Bid(1), "call|yes|叫|我叫地主"),
        ("call", None, "1|3|bid 3|grab"),
        ("grab", Bid(1), "抢|我搶|y"),
        ("grab", Bid(0), "pass|不叫|no"),
        ("grab", None, "g|1|call"),
        ("doubling", Double(0), "no|pass|不加"),
        ("doubling", None, "1|2|4|x2|d|no bid"),
    ],
)
def test_a_call_answers_only_the_question_asked(stage, call, texts):
    view = asked(stage)
    assert {text: read_call(text, view) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), call
    )


@pytest.mark.parametrize("stage", ["bidding", "call", "grab", "doubling"])
def test_cards_typed_early_are_no_call(stage):
    cards = "33|3 3|1 0|10|0|A|三|♠3|3♥|出3|play 3|出个2|单3|3 (Single)|3-7|对2|3,|b|bj|one ace|2★"
    assert [text for text in cards.split("|") if read_call(text, asked(stage))] == []
