from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

import render
from render import Scene
from render.samples import SITTERS, WORDS
from render.workers.process import RenderProcess
from tests.support.games import random_game

SCENES = [Scene(hand.view(seat), SITTERS, WORDS) for hand in random_game(0)[:8] for seat in (0, 1)]


@pytest.fixture
def process():
    with closing(RenderProcess()) as process:
        yield process


def test_each_thread_gets_its_own_picture_from_the_other_process(process, monkeypatch):
    expected = [render.draw_table(scene) for scene in SCENES]
    monkeypatch.setattr(render, "draw_table", None)
    with ThreadPoolExecutor(4) as threads:
        assert [picture for picture, _ in threads.map(process.draw, SCENES)] == expected


def test_an_animations_table_is_composed_in_the_other_process(process, monkeypatch):
    expected = render.draw_effect(SCENES[0], render.Effect.BOMB)
    monkeypatch.setattr(render.table.effects, "compose", None)
    assert render.draw_effect(SCENES[0], render.Effect.BOMB, process.backdrop) == expected


def test_a_scene_that_cannot_be_drawn_raises_and_spoils_no_other(process, monkeypatch):
    with pytest.raises(IndexError):
        process.draw(replace(SCENES[0], sitters=()))
    expected = render.draw_table(SCENES[1])
    monkeypatch.setattr(render, "draw_table", None)
    assert process.draw(SCENES[1])[0] == expected


def test_the_process_ends_with_its_input_and_pictures_go_on(process):
    process.child.stdin.close()
    assert process.child.wait(30) == 0
    assert process.draw(SCENES[0])[0] == render.draw_table(SCENES[0])
