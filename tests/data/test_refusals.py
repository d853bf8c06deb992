"""A refusal gives its real reason."""

import pickle
import random
import unicodedata
from dataclasses import replace

import pytest

from data.locales import catalogue, catalogues
from data.locales.refusals import reason, short_reason
from landlord.players.selection import Selection
from landlord.rules import (
    DECK,
    NOTATION,
    Bid,
    Cards,
    Double,
    Hand,
    Kind,
    OpenHand,
    Pass,
    Refusal,
    Rules,
    Style,
    Wings,
    read_play,
)
from landlord.rules.flaws import Flaw, flaw_of
from landlord.rules.plays import NoAnswer, NoReading
from tests.support.club import leading_table, open_club
from tests.support.games import arranged_deal, played

# The cards, the play to beat, and both wordings. "4*" names the wild rank, and "!" strict wings.
CASES = """
35       |              | make no combination                        | not a play
2B       |              | make no combination                        | not a play
3456     |              | A straight needs at least 5 cards          | needs 5 in a row
QKA2     |              | A straight needs at least 5 cards          | needs 5 in a row
3344     |              | needs at least 3 pairs                     | needs 3 pairs
JQKA2    |              | cannot hold a 2 or a joker                 | runs stop at A
A2345    |              | cannot hold a 2 or a joker                 | runs stop at A
AAA222   |              | cannot hold a 2 or a joker                 | runs stop at A
34578    |              | cannot skip a rank                         | not in a row
33355589 |              | cannot skip a rank                         | not in a row
358K2    | 2*           | cannot skip a rank                         | not in a row
33345    |              | carries one card or one pair               | wrong wings
3334445  |              | a card for each triplet                    | wrong wings
33334    |              | two cards or two pairs                     | wrong wings
3333BR   | !            | strict wings                               | wings are strict
45678    | 3456789      | It needs 7 cards, like the straight played | needs 7 cards
456789   | 34567        | It needs 5 cards                           | needs 5 cards
89       | 3456789      | It needs 7 cards                           | needs 7 cards
JQKA2    | 34567        | cannot hold a 2                            | runs stop at A
445566   | 345678       | a higher straight of 6 cards               | needs a straight
K        | 66           | a higher pair, or a bomb                   | needs a pair
KA       | 66           | a higher pair, or a bomb                   | needs a pair
KKK3     | 66644        | a higher triplet + pair                    | needs triplet + pair
KKK35    | 66644        | carries one card or one pair               | wrong wings
9        | 9            | must be higher than 9                      | too low
34567    | 6789T        | must end above 10                          | too low
333A     | 6664         | above 6, and wings do not count            | too low
AA       | 22           | Only a bomb or the rocket                  | needs a bomb
B        | R            | Only a bomb or the rocket                  | needs a bomb
34567    | 9TJQKA       | Only a bomb or the rocket                  | needs a bomb
2        | 3333         | Only a higher bomb or the rocket           | needs a higher bomb
3333     | 9999         | Only a higher bomb or the rocket           | needs a higher bomb
AAA4     | 3333 4*      | A soft bomb cannot beat a natural bomb     | soft bombs are lower
2222     | 4444 4*      | Only the rocket                            | needs the rocket
2222     | BR           | Nothing beats the rocket                   | nothing beats it
56784    | 6789T 4*     | must end above 10                          | too low
"""


def refusal_of(attempt):
    with pytest.raises(Refusal) as raised:
        attempt()
    return raised.value


def view_facing(text):
    parts = text.split()
    wild = next((NOTATION.index(part[0]) for part in parts if "*" in part), None)
    wings = Wings.STRICT if "!" in parts else Wings.LOOSE
    laid = [read_play(Cards.parse(p), None, wings, wild=wild) for p in parts if p.isalnum()]
    view = played(arranged_deal(), wings=wings).view(1)
    return replace(view, wild=wild, history=tuple(laid))


@pytest.mark.parametrize(
    "case", CASES.strip().splitlines(), ids=lambda case: " ".join(case.split())
)
def test_refused_cards_are_told_what_is_wrong_with_them(case):
    cards, standing, sentence, short = (part.strip() for part in case.split("|"))
    refusal = refusal_of(lambda: Selection(Cards.parse(cards)).read(view_facing(standing)))
    assert sentence in reason(catalogue("en"), refusal)
    assert short_reason(catalogue("en"), refusal) == short
    assert str(pickle.loads(pickle.dumps(refusal))) == str(refusal)


@pytest.mark.parametrize(
    ("cards", "options", "sentence"),
    [
        ("3334", {"kind": Kind.BOMB}, "Those cards make no bomb."),
        ("3456", {"kind": Kind.STRAIGHT}, "at least 5 cards"),
        ("3333BR", {"wings": Wings.STRICT}, "strict wings"),
        ("4B", {"wild": 1, "means": Cards.parse("BR")}, "never for jokers"),
        ("3458", {"wild": 5, "means": Cards.parse("3456")}, "at least 5 cards"),
    ],
)
def test_cards_that_were_given_a_name_or_a_meaning_are_judged_by_it(cards, options, sentence):
    options = {"wings": Wings.LOOSE, **options}
    refusal = refusal_of(lambda: read_play(Cards.parse(cards), None, **options))
    assert sentence in reason(catalogue("en"), refusal)


def columns(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


@pytest.mark.parametrize("say", catalogues().values(), ids=catalogues())
def test_every_flaw_fits_a_panels_line_and_has_a_short_form(say):
    kind = max((say(f"kind-{kind}") for kind in Kind), key=len)
    facts = {"kind": kind, "named": kind, "count": 20, "rank": say("small-joker")}
    for flaw in Flaw:
        assert columns(say(f"flaw-{flaw}", **facts)) <= 66
        assert columns(say(f"flaw-{flaw}.short", **facts)) <= 24


def test_any_cards_get_a_reason_and_every_flaw_can_be_met():
    rng, met = random.Random(0), {Flaw.NOT_THAT_KIND, Flaw.STRICT_WINGS}
    rows = [[part.strip() for part in case.split("|")] for case in CASES.strip().splitlines()]
    views = [view_facing(row[1]) for row in rows]
    tries = [(Cards.parse(row[0]), view) for row, view in zip(rows, views, strict=True)]
    tries += [(Cards.of(rng.sample([*DECK], rng.randint(1, 20))), view) for view in views * 20]
    for cards, view in tries:
        try:
            Selection(cards).read(view)
        except (NoReading, NoAnswer) as refusal:
            met.add(flaw_of(refusal))
            assert all(reason(say, refusal) for say in catalogues().values())
        except Refusal as refusal:
            assert refusal.code == "strict_wings"
    assert met == set(Flaw)


def test_a_call_out_of_its_time_is_told_which_time_it_is():
    bidding = Hand.start(arranged_deal(), Rules(style=Style.GRAB))
    doubling = bidding.apply(0, Bid(1)).apply(1, Bid(0)).apply(2, Bid(0)).apply(0, Double(False))
    opened = played(arranged_deal(), "open", style=Style.GRAB)
    for hand, action, sentence in (
        (bidding, Pass(), "Play has not begun yet."),
        (bidding, Double(True), "There is no doubling round now."),
        (bidding, Bid(3), "This style has no such choice."),
        (doubling, Bid(1), "The bidding is over."),
        (doubling, Double(True), "You have chosen, and the others are still deciding."),
        (opened, OpenHand(), "A hand is opened once, before the first lead."),
    ):
        with pytest.raises(Refusal) as raised:
            hand.apply(0, action)
        assert reason(catalogue("en"), raised.value) == sentence


async def test_the_panel_gives_the_reason_at_a_table_and_in_a_puzzle(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        deal = arranged_deal("3456789JQKA2", "456789TJ")
        ada, ben, _ = await leading_table(club, monkeypatch, deal)
        assert "cannot hold a 2" in (await ada.command("cards", cards="J Q K A 2")).content
        await ada.command("cards", cards="3-9")
        assert "needs 7 cards" in (await ben.command("cards", cards="7-J")).content
        eve = club.player("Eve")
        await eve.command("puzzle")
        assert "make no combination" in (await eve.command("cards", cards="4 7")).content
