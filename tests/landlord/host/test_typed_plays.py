"""Typed plays where there are wild cards."""

import random

import pytest

from data.locales import catalogues, words
from landlord.host.typed_plays import matching_plays, read_typed, typed_form
from landlord.rules import NotAPlay, Phase, Refusal, Style, typed
from tests.support.ai import view_to_move
from tests.support.games import arranged_deal, played, random_game

DEAL = arranged_deal("4456799TTTJQKKA22", "3358", kitty="BJQ", wild="4")


def read(text, *before):
    view = view_to_move(played(DEAL, *before))
    selection, is_guess = read_typed(text, view)
    play = selection.read(view)
    return str(play.cards), str(play.meaning), is_guess


@pytest.mark.parametrize(
    ("text", "cards", "meaning", "is_guess"),
    [
        ("99", "99", "99", False),
        ("44", "44", "44", False),
        ("4567 9", "45679", "56789", True),
        ("999", "499", "999", True),
        ("9 9 9★ (Triplet)", "499", "999", True),
        ("5-9", "45679", "56789", True),
        ("TTTT", "4TTT", "TTTT", True),
        ("三个9带5", "4599", "5999", True),
        ("499=999", "499", "999", False),
        ("4 9 9 ＝ 9 9 9", "499", "999", False),
        ("44567=34567", "44567", "34567", False),
        ("44567=56789", "44567", "56789", False),
    ],
)
def test_a_meaning_that_was_not_spelt_out_is_a_guess(text, cards, meaning, is_guess):
    assert read(text) == (cards, meaning, is_guess)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("5555", typed.CardsNotHeld),
        ("rocket", typed.CardsNotHeld),
        ("33", Refusal),
        ("4B=BB", (Refusal, typed.UnreadableCards)),
        ("49=KK", Refusal),
        ("49=", typed.UnreadableCards),
        ("=", typed.UnreadableCards),
    ],
)
def test_what_wild_cards_cannot_make_is_refused(text, error):
    with pytest.raises(error):
        read(text)


@pytest.mark.parametrize("before", [(), ("3", "5", "")])
def test_the_kind_of_bomb_that_is_named_is_the_one_made(before):
    view = view_to_move(played(arranged_deal("3KKKK4", "5", wild="4"), *before))
    for text in ("soft bomb KKKK", "软炸KKKK", "K K K K★ (Soft bomb)"):
        selection, is_guess = read_typed(text, view)
        assert (str(selection.read(view).cards), is_guess) == ("4KKK", True)
    assert read_typed("硬炸KKKK", view).selection.read(view).kind == "bomb"
    with pytest.raises(NotAPlay):
        read_typed("纯癞子炸弹KKKK", view)


def test_autocomplete_follows_the_cards_and_then_their_meaning():
    view = view_to_move(played(DEAL))
    first, *others = matching_plays("499=999", view, view.ready_plays())
    assert (str(first.cards), str(first.meaning)) == ("499", "999")
    assert all(play.meaning.holds(first.meaning) for play in others)


def wild_turns():
    hands = (hand for number in range(12) for hand in random_game(number, style=Style.WILD))
    views = (view_to_move(hand) for hand in hands if hand.phase is Phase.PLAYING)
    return [view for view in views if view.wilds_in(view.hand)]


def test_what_autocomplete_offers_is_played_at_once_and_its_label_is_never_misplayed():
    rng, filled = random.Random(0), 0
    for view in wild_turns():
        offered = matching_plays("", view, view.ready_plays())
        for play in rng.sample(offered, min(len(offered), 6)):
            selection, is_guess = read_typed(typed_form(play), view)
            made = selection.read(view)
            assert (made.cards, made.meaning, is_guess) == (play.cards, play.meaning, False)
            filled += bool(play.means)
            for say in catalogues().values():
                selection, is_guess = read_typed(words.play(say, made, view.wild), view)
                assert selection.read(view).cards == made.cards and (is_guess or not made.means)
    assert filled > 100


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
