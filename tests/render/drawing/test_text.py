import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.locales.direction import isolated
from render import fonts
from render.drawing import runs
from render.drawing.portraits import initial
from render.drawing.runs import drawable, split_runs
from render.drawing.text import LIKE_A_NAME, label, signed


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("e\u0301", "é"),
        ("a𓀀b", "a•b"),
        ("🇭🇰", "HK"),
        ("👍🏽❤️", "👍❤"),
        (" two\n\tlines ", "two lines"),
        ("\u2068Ann\u2069\u202e\x00\ud800", "Ann"),
        ("x" + "\u0336" * 50, "x" + "\u0336" * 3),
    ],
)
def test_text_is_made_drawable(text, drawn):
    assert drawable(text) == drawn


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.text(max_size=40), st.integers(0, 300))
def test_any_text_has_glyphs_and_fits(text, room):
    for run in split_runs(drawable(text)):
        assert run.font == fonts.EMOJI or all(fonts.covers(run.font, c) for c in run.text)
    assert label(text, 28, room=room).width <= max(room, 2)
    assert fonts.missing_glyphs(drawable(initial(text))) == ""


def test_a_name_shrinks_a_little_and_is_then_cut():
    def last_letter_shows(room):
        first, second = (
            label(name, 28, room=room, shrink=LIKE_A_NAME)
            for name in ("Wolfeschlegel", "Wolfeschlegex")
        )
        return first != second

    assert last_letter_shows(label("Wolfeschlegel", 28).width - 10)
    assert not last_letter_shows(80)


@pytest.mark.parametrize(
    ("text", "size", "room"),
    [
        ("The Landlord wins", 92, 470),
        ("Bid 3 · 3 bombs ×8 · Anti-spring ×2 · Landlord doubled ×2", 24, 490),
        ("+1,234,567", 28, 90),
    ],
)
def test_messages_and_numbers_keep_their_ends(text, size, room):
    assert label(text, size, room=room) != label(text[:-1] + "8", size, room=room)


def test_leftward_words_swap_places(monkeypatch):
    monkeypatch.setattr(runs, "SHAPING", True)
    assert [run.text for run in split_runs("Dr שרה כהן!")] == ["Dr ", "כהן", " ", "שרה", "!"]


def test_two_leftward_names_keep_their_own_figures(monkeypatch):
    monkeypatch.setattr(runs, "SHAPING", True)
    line = drawable(f"{isolated('שרה')}: 6 · {isolated('דן')}: 12")
    assert [run.text for run in split_runs(line)] == ["שרה", ": 6 · ", "דן", ": 12"]


def test_without_a_shaping_library_letters_are_joined_and_reversed(monkeypatch):
    monkeypatch.setattr(runs, "SHAPING", False)
    assert [run.text for run in split_runs("שרה")] == ["הרש"]
    assert [run.text for run in split_runs("محمد")] == ["\ufeaa\ufee4\ufea4\ufee3"]


def test_scores_carry_their_sign():
    assert [signed(number) for number in (12, 0, -1200)] == ["+12", "0", "−1,200"]
