from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

import render
from cogs.delivery.easel import Easel
from render import Scene
from render.samples import SITTERS, WORDS
from tests.support.games import random_game

SCENES = [Scene(hand.view(seat), SITTERS, WORDS) for hand in random_game(0)[:8] for seat in (0, 1)]


@pytest.fixture
def easel():
    with closing(Easel()) as easel:
        yield easel


def test_each_thread_gets_its_own_picture_from_the_other_process(easel, monkeypatch):
    expected = [render.draw_table(scene) for scene in SCENES]
    monkeypatch.setattr(render, "draw_table", None)
    with ThreadPoolExecutor(4) as threads:
        assert [picture for picture, _ in threads.map(easel.draw, SCENES)] == expected


def test_an_animations_table_is_composed_in_the_other_process(easel, monkeypatch):
    expected = render.draw_effect(SCENES[0], render.Effect.BOMB)
    monkeypatch.setattr(render.effects, "compose", None)
    assert render.draw_effect(SCENES[0], render.Effect.BOMB, easel.backdrop) == expected


def test_a_scene_that_cannot_be_drawn_raises_and_spoils_no_other(easel, monkeypatch):
    with pytest.raises(IndexError):
        easel.draw(replace(SCENES[0], sitters=()))
    expected = render.draw_table(SCENES[1])
    monkeypatch.setattr(render, "draw_table", None)
    assert easel.draw(SCENES[1])[0] == expected


def test_the_process_ends_with_its_input_and_pictures_go_on(easel):
    easel._process.stdin.close()
    assert easel._process.wait(30) == 0
    assert easel.draw(SCENES[0])[0] == render.draw_table(SCENES[0])
