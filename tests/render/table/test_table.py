import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace

import pytest
from PIL import Image, ImageChops

from landlord.rules import SEATS, Bid, Cards, Deal, Hand, Rules, Style
from render import Sitter, draw_table, sample_picture, warm_up
from render.drawing.cache import ARTWORK
from render.drawing.jpeg import MOST_BYTES
from render.drawing.paint import encode
from render.samples import SITTERS, WORDS
from render.table.still import compose
from tests.support.games import arranged_deal, played, random_game, random_games, reshuffled
from tests.support.pictures import difference, opened, scene_of
from tools.pictures import gallery

SCENES = gallery.scenes()


def changed_box(first, second):
    return ImageChops.difference(compose(first), compose(second)).getbbox()


@pytest.mark.parametrize("name", SCENES)
def test_the_most_crowded_tables_are_small_and_faithful(name):
    picture = draw_table(SCENES[name])
    assert (picture.filename, opened(picture).format) == ("table.jpg", "JPEG")
    assert len(picture.data) <= MOST_BYTES == 100_000
    assert difference(opened(picture), compose(SCENES[name])) < 6


@pytest.mark.parametrize(("number", "viewer"), [(0, None), (1, 0), (2, 2), (3, None)])
def test_every_move_changes_the_picture_for_every_viewer(number, viewer):
    states = random_games(4)[number]
    pictures = [draw_table(scene_of(hand, viewer)).data for hand in states]
    assert len(set(pictures)) == len(states)


@pytest.mark.parametrize("style", Style)
def test_hidden_cards_change_nothing(style):
    for hand in random_game(0, style=style)[:-1:9]:
        swapped = reshuffled(hand, 0, random.Random(0))
        for viewer in (None, 0):
            assert draw_table(scene_of(hand, viewer)) == draw_table(scene_of(swapped, viewer))


def test_every_card_of_a_full_hand_shows_its_rank():
    hand = played(arranged_deal("3456789TJQKA23456", kitty="789"))
    scene = scene_of(hand, 0)
    for rank in set(scene.view.hand):
        other = scene.view.hand - Cards.of([rank]) + Cards.parse("B")
        assert changed_box(scene, replace(scene, view=replace(scene.view, hand=other)))


def test_the_next_seat_is_on_the_right():
    hand = played(arranged_deal())
    for viewer in SEATS:
        sitters = list(SITTERS)
        sitters[(viewer + 1) % 3] = Sitter("Next")
        box = changed_box(scene_of(hand, viewer), scene_of(hand, viewer, sitters=tuple(sitters)))
        assert box[0] > 400 and box[3] < 120


@pytest.mark.parametrize("name", ["W" * 32, "龘" * 32, "🔥" * 32, "a" + "\u0301" * 200, "", "\n"])
def test_a_name_keeps_clear_of_the_kitty_and_the_felt(name):
    hand = played(arranged_deal())
    sitters = (*SITTERS[:2], replace(SITTERS[2], name=name))
    box = changed_box(scene_of(hand, 0), scene_of(hand, 0, sitters=sitters))
    assert box[2] <= 326 and box[3] <= 60


@pytest.mark.parametrize("word", [f.name for f in fields(WORDS) if f.name != "effect"])
def test_every_word_is_drawn_somewhere(word):
    value = ("x", "y", "z") if word == "bids" else "x"
    assert any(
        changed_box(scene, replace(scene, words=replace(scene.words, **{word: value})))
        for scene in SCENES.values()
    )


def test_the_jokers_differ_without_colour():
    view = played(arranged_deal()).view(0)
    small, big = (
        compose(replace(SCENES["hand"], view=replace(view, hand=Cards.parse(joker))))
        .convert("L")
        .point(lambda grey: 255 * (grey > 200))
        for joker in "BR"
    )
    assert ImageChops.difference(small, big).histogram()[255] > 300


def test_grouping_moves_only_the_hand():
    scene = SCENES["hand"]
    assert changed_box(scene, replace(scene, grouped=True))[1] > 380


def test_a_replay_shows_each_seats_cards():
    scene = SCENES["replay"]
    for seat in SEATS:
        hands = tuple(Cards.parse("3") if s == seat else scene.open_hands[s] for s in SEATS)
        assert changed_box(scene, replace(scene, open_hands=hands))


def with_avatar(avatar):
    return replace(SCENES["table"], sitters=(Sitter("Player", avatar), *SITTERS[1:]))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_an_avatar_fills_the_portrait(kind):
    avatar = encode(Image.new("RGB", (128, 64), "#ff00ff"), kind)
    assert compose(with_avatar(avatar)).getpixel((70, 445)) == pytest.approx((255, 0, 255), abs=4)


@pytest.mark.parametrize(
    "avatar",
    [
        b"",
        b"<html>Not found</html>",
        encode(Image.effect_noise((64, 64), 60), "PNG")[:300],
        encode(Image.new("1", (2000, 2000)), "PNG"),
        encode(Image.new("RGB", (8, 8)), "TIFF"),
    ],
    ids=["empty", "text", "cut short", "huge", "other format"],
)
def test_a_bad_avatar_falls_back_to_the_initial(avatar):
    assert draw_table(with_avatar(avatar)) == draw_table(with_avatar(None))


@pytest.mark.parametrize("viewer", SEATS)
def test_an_open_hand_that_is_played_out_is_drawn_while_its_result_is_sealed(viewer):
    deal = arranged_deal("33445566778899TTJ", kitty="JQQ")
    scene = scene_of(played(deal, "open", "33445566778899TTJJQQ", style=Style.GRAB), viewer)
    assert changed_box(scene, replace(scene, view=replace(scene.view, outcome=None)))


def test_threads_draw_what_one_thread_draws():
    deal = Deal.from_seed(b"threads")
    hand = Hand.start(deal, Rules()).apply(0, Bid(3))
    scenes = [
        scene_of(hand, n % 3, sitters=tuple(Sitter(f"玩家 {n}{seat}") for seat in SEATS))
        for n in range(24)
    ]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(draw_table, scenes))
    assert together == [draw_table(scene) for scene in scenes]


def test_samples_differ_and_repeat():
    assert sample_picture() == sample_picture(0) != sample_picture(variant=1)


def test_warming_up_fits_the_cache():
    warm_up()
    used = ARTWORK.used_bytes
    warm_up()
    assert 10e6 < used == ARTWORK.used_bytes


def test_the_tracker_is_a_strip_with_a_count_under_each_rank():
    hand = played(arranged_deal("3456789TJQKA2BR", "3456789TJQKA2"))
    scene = scene_of(hand, 0, tracker=True)
    height, columns = compose(scene).height, []
    for rank in range(13):
        seen = replace(scene.view, hand=scene.view.hand - Cards.of([rank]))
        strip = (0, height // 2 - 30, 800, height // 2)
        before, after = (compose(s).crop(strip) for s in (scene, replace(scene, view=seen)))
        left, _, right, _ = ImageChops.difference(before, after).getbbox()
        assert right - left <= 52
        columns.append(left)
    assert columns == sorted(set(columns), reverse=True)
