import random
from dataclasses import replace

import pytest
from PIL import Image

from render import Effect, draw_effect
from render.drawing.paint import encode
from render.table.still import compose
from tests.support.pictures import difference, opened
from tools.pictures import gallery

SCENES = gallery.scenes()
STRIPE = (0, 150, 800, 330)
# The stripe's last frame, which five pieces of the table then wipe away before the rest.
HELD = -7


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
        # The long last frame may be dropped on the way, so the one before it is whole too.
        for frame in frames[-2:]:
            assert difference(frame.crop(piece), table.crop(piece)) < 10
    early, late = frames[len(frames) // 6].crop(STRIPE), frames[HELD].crop(STRIPE)
    assert difference(late, table.crop(STRIPE)) > 30
    assert difference(early, late) > 5


@pytest.mark.parametrize("name", SCENES)
def test_an_effect_fits_in_100_kb_whatever_the_faces(name):
    noise = encode(Image.frombytes("RGB", (96, 96), random.Random(0).randbytes(96 * 96 * 3)), "PNG")
    scene = shouting(name)
    noisy = replace(scene, sitters=tuple(replace(s, avatar=noise) for s in scene.sitters))
    for picture in (draw_effect(scene, Effect.WIN), draw_effect(noisy, Effect.WIN)):
        assert len(picture.data) <= 100_000
        assert opened(picture).n_frames >= 12


@pytest.mark.parametrize("name", ["table", "airplane-lost"])
def test_an_effect_is_short_and_plays_once_however_many_frames_fit(name):
    animation = opened(draw_effect(shouting(name), Effect.WIN))
    durations = []
    for number in range(animation.n_frames):
        animation.seek(number)
        animation.load()
        durations.append(animation.info["duration"])
    assert animation.info["loop"] == 1
    assert 1400 < sum(durations[:-1]) < 1500
    assert durations[-1] >= 60_000


def test_the_word_is_the_callers():
    english, chinese = (
        gallery.frames(draw_effect(shouting("hand", word), Effect.BOMB))[HELD].crop(STRIPE)
        for word in ("Bang!", "炸彈")
    )
    assert difference(english, chinese) > 3


def test_a_results_effect_covers_the_whole_ribbon():
    scene = shouting("result")
    bare = replace(scene, words=replace(scene.words, headline=""))
    with_ribbon, without = (gallery.frames(draw_effect(s, Effect.WIN))[HELD] for s in (scene, bare))
    foot_of_ribbon = (100, 340, 700, 388)
    assert difference(with_ribbon.crop(foot_of_ribbon), without.crop(foot_of_ribbon)) < 1
