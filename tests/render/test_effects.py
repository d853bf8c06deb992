from dataclasses import replace

import pytest

from render import Effect, draw_effect
from render.table import compose
from tests.support.pictures import difference, opened
from tools.pictures import gallery

SCENES = gallery.scenes()
STRIPE = (0, 150, 800, 330)


def shouting(name, word="Bang!"):
    return replace(SCENES[name], words=replace(SCENES[name].words, effect=word))


@pytest.mark.parametrize(
    ("effect", "name"), [*zip(Effect, ["hand", "table", "replay", "result", "twenty"], strict=True)]
)
def test_an_effect_moves_and_starts_and_ends_on_the_table(effect, name):
    picture = draw_effect(shouting(name), effect)
    frames, table = gallery.frames(picture), compose(SCENES[name])
    assert picture.filename == "table.webp"
    for frame in (frames[0], frames[-1]):
        assert difference(frame, table) < 6
    for left in range(0, 800, 80):
        piece = (left, 140, left + 80, 340)
        assert difference(frames[-1].crop(piece), table.crop(piece)) < 10
    early, late = frames[4].crop(STRIPE), frames[12].crop(STRIPE)
    assert difference(late, table.crop(STRIPE)) > 30
    assert difference(early, late) > 5


def test_an_effect_is_short_and_plays_once():
    animation = opened(draw_effect(shouting("hand"), Effect.BOMB))
    durations = []
    for number in range(animation.n_frames):
        animation.seek(number)
        animation.load()
        durations.append(animation.info["duration"])
    assert animation.info["loop"] == 1
    assert 1000 < sum(durations[:-1]) < 2000
    assert durations[-1] >= 60_000


def test_the_word_is_the_callers():
    english, chinese = (
        gallery.frames(draw_effect(shouting("hand", word), Effect.BOMB))[12].crop(STRIPE)
        for word in ("Bang!", "炸彈")
    )
    assert difference(english, chinese) > 3


def test_a_results_effect_covers_the_whole_ribbon():
    scene = shouting("result")
    bare = replace(scene, words=replace(scene.words, headline=""))
    with_ribbon, without = (gallery.frames(draw_effect(s, Effect.WIN))[12] for s in (scene, bare))
    foot_of_ribbon = (100, 340, 700, 388)
    assert difference(with_ribbon.crop(foot_of_ribbon), without.crop(foot_of_ribbon)) < 1
