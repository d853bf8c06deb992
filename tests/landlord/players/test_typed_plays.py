"""Typed plays where there are wild cards."""

import random
from functools import cache

import pytest

from cogs.play.suggestions import suggestions
from data.locales import catalogue, catalogues, words
from landlord.players.selection import Selection, by_rank
from landlord.players.typed_plays import read_typed
from landlord.rules import Cards, DoesNotBeat, NotAPlay, Phase, Refusal, Style, typed
from landlord.rules.wild_plays import meanings
from tests.support.ai import view_to_move
from tests.support.games import arranged_deal, played, random_game

DEAL = arranged_deal("4456799TTTJQKKA22", "3358", kitty="BJQ", wild="4")
CROWDED = arranged_deal("44445556666TTTJJQ", kitty="QBR", wild="4")


def read(text, *before, deal=DEAL):
    view = view_to_move(played(deal, *before))
    reading = read_typed(text, view)
    play = reading.selection.read(view)
    return str(play.cards), str(play.meaning), reading.is_guess


@pytest.mark.parametrize(
    ("text", "cards", "meaning", "is_guess"),
    [
        ("99", "99", "99", False),
        ("44", "44", "44", False),
        ("4567 9", "45679", "56789", True),
        ("999", "499", "999", True),
        ("9 9 9★ (Triplet)", "499", "999", False),
        ("5-9", "45679", "56789", True),
        ("TTTT", "4TTT", "TTTT", True),
        ("三个9带5", "4599", "5999", True),
        ("499=999", "499", "999", False),
        ("4 9 9 ＝ 9 9 9", "499", "999", False),
        ("44567=34567", "44567", "34567", False),
        ("44567=56789", "44567", "56789", False),
        ("TTT4", "4TTT", "TTTT", True),
        ("T T T 4★", "4TTT", "TTTT", True),
        ("TTT带4", "4TTT", "4TTT", False),
        ("三带一TTT4", "4TTT", "4TTT", False),
        ("bomb TTT4", "4TTT", "TTTT", False),
        ("炸弹10", "4TTT", "TTTT", True),
        ("straight 4 T J Q K", "4TJQK", "TJQKA", True),
        ("4-7 8★", "44567", "45678", False),
        ("pair K 4", "4K", "KK", False),
        ("连对9 10 J", "99TTJJ", "99TTJJ", False),
        ("连对QKA", "4QQKKA", "QQKKAA", True),
        ("wild", "4", "4", False),
        ("两个癞子", "44", "44", False),
        ("pair of wild cards", "44", "44", False),
        ("K癩子", "4K", "KK", False),
        ("5 6 7 wild 9", "45679", "56789", False),
        ("99 2 wilds", "4499", "9999", True),
        ("TTT带癞子", "4TTT", "4TTT", True),
        ("对9癞子", "49", "99", True),
    ],
)
def test_a_meaning_that_was_not_spelt_out_is_a_guess(text, cards, meaning, is_guess):
    assert read(text) == (cards, meaning, is_guess)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("5555", typed.CardsNotHeld),
        ("rocket", typed.CardsNotHeld),
        ("33", typed.CardsNotHeld),
        ("hard bomb TTTT", typed.CardsNotHeld),
        ("wild wild wild", typed.CardsNotHeld),
        ("hard bomb TTT4", typed.WrongKind),
        ("straight 5 6 7 4 K", typed.WrongKind),
        ("9★", NotAPlay),
        ("9★★", typed.NotUnderstood),
        ("小王★", typed.NotUnderstood),
        ("4B=BB", (Refusal, typed.UnreadableCards)),
        ("49=KK", NotAPlay),
        ("4599=999K", NotAPlay),
        ("49=", typed.UnreadableCards),
        ("=", typed.UnreadableCards),
    ],
)
def test_what_wild_cards_cannot_make_is_refused(text, error):
    with pytest.raises(error):
        read(text)


def test_an_answer_is_never_made_as_another_play_than_the_one_typed():
    deal = arranged_deal("3456789", "456789TTT", wild="4")
    before = ("45678",)
    assert read("4-8", *before, deal=deal) == ("45678", "56789", True)
    with pytest.raises(DoesNotBeat):
        read("45678=45678", *before, deal=deal)
    with pytest.raises(DoesNotBeat):
        read("10 10 10 + 4★ (Triplet + single)", *before, deal=deal)


@pytest.mark.parametrize("before", [(), ("3", "5", "")])
def test_the_kind_of_bomb_that_is_named_is_the_one_made(before):
    deal = arranged_deal("3KKKK4", "5", wild="4")
    for text in ("soft bomb KKKK", "软炸KKKK", "軟炸K"):
        assert read(text, *before, deal=deal) == ("4KKK", "KKKK", True)
    assert read("K K K K★ (Soft bomb)", *before, deal=deal) == ("4KKK", "KKKK", False)
    for text in ("硬炸KKKK", "bomb K"):
        assert read(text, *before, deal=deal) == ("KKKK", "KKKK", False)
    with pytest.raises(typed.WrongKind):
        read("纯癞子炸弹KKKK", deal=deal)
    assert read("wild bomb", deal=CROWDED) == ("4444", "4444", False)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("499=999", "9 9 9★ (Triplet)"),
        ("499=", "9 9 9★ (Triplet)"),
        ("999", "9 9 9★ (Triplet)"),
        ("99 wild", "9 9 9★ (Triplet)"),
        ("K K★", "K K★ (Pair)"),
        ("软炸9", "9 9 9★ 9★ (Soft bomb)"),
        ("连对QKA", "Q Q K K A A★ (Pair straight)"),
        ("wil", "4★ (Single)"),
    ],
)
def test_autocomplete_follows_the_cards_and_their_meaning(text, first):
    view = view_to_move(played(DEAL))
    offered = suggestions(catalogue("en"), text, view, by_rank(view.ready_plays()))
    assert offered[0].label == first and len(set(offered)) == len(offered)


@pytest.mark.parametrize(
    ("cards", "means", "written"),
    [
        ("45679", "56789", "5 6 7 8★ 9"),
        ("456789TQ", "56789TJQ", "5-10 J★ Q"),
        ("45667788", "55667788", "55★ 66-88"),
        ("TTJJQQ", "TTJJQQ", "10 10 - Q Q"),
        ("999TTT", "999TTT", "999 10 10 10"),
        ("556677", "556677", "55-77"),
    ],
)
def test_a_short_form_says_which_cards_are_wild_and_keeps_tens_apart(cards, means, written):
    options = meanings(Cards.parse(cards), 1, "loose")
    (play,) = (play for play in options if str(play.meaning) == means)
    assert words.play_in_short(catalogue("en"), play, 1) == written


@cache
def wild_turns():
    hands = (hand for number in range(12) for hand in random_game(number, style=Style.WILD))
    views = (view_to_move(hand) for hand in hands if hand.phase is Phase.PLAYING)
    return [view for view in views if view.wilds_in(view.hand)]


def test_whatever_the_bot_writes_is_made_at_once_as_exactly_that_play():
    rng, kinds = random.Random(0), set()
    crowded = view_to_move(played(CROWDED))
    for view in [*wild_turns(), crowded]:
        plays = view.legal_plays()
        plays = list({(p.kind, p.length): p for p in rng.sample(plays, len(plays))}.values())
        for play in plays if view is crowded else rng.sample(plays, min(len(plays), 6)):
            say = rng.choice(list(catalogues().values()))
            for write in (words.play, words.play_in_short, words.play_as_caption):
                text = write(say, play, view.wild)
                reading = read_typed(text, view)
                made = reading.selection.read(view)
                assert (made.cards, made.kind, made.rank) == (play.cards, play.kind, play.rank), (
                    text
                )
                assert not reading.is_guess, text
            kinds.add(play.kind)
    assert len(kinds) == 16


def test_bare_cards_have_the_default_of_tapping_and_autocomplete_offers_each_meaning():
    rng, say, several = random.Random(0), catalogue("en"), 0
    for view in wild_turns():
        plays = view.ready_plays()
        for play in rng.sample(plays, min(len(plays), 3)):
            text, tapped = typed.typed_form(play.cards), Selection(play.cards)
            reading, choices = read_typed(text, view), tapped.choices(view)
            assert reading.selection.read(view) == tapped.read(view)
            assert reading.is_guess or len(choices) < 2
            labels = [words.play(say, each, view.wild) for each in choices]
            assert suggestions(say, text, view, plays)[: len(labels)] == [
                *zip(labels, labels, strict=True)
            ]
            several += len(choices) > 1
    assert several > 20


def test_any_text_gives_a_legal_play_or_a_named_refusal():
    rng, accepted = random.Random(0), 0
    for view in wild_turns():
        for _ in range(30):
            sides = ["".join(rng.choices("3456789TJQKA2B", k=2)) for _ in range(rng.randint(1, 2))]
            text = "=".join(
                side[0] * rng.randint(1, 4) + side[1] * rng.randint(0, 2) for side in sides
            )
            try:
                play = read_typed(text, view).selection.read(view)
            except (Refusal, typed.UnreadableCards):
                continue
            assert view.allows(play), text
            accepted += 1
    assert accepted > 100
