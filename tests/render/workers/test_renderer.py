import asyncio
import threading

import pytest

import render
from landlord.host.load import Load
from render.workers import renderer as painting
from render.workers.renderer import Renderer


@pytest.fixture
def load():
    return Load(lambda: 1000.0)


@pytest.fixture
def renderer(load):
    renderer = Renderer(load)
    yield renderer
    renderer.close()


async def test_a_backlog_is_bounded_and_never_delays_an_urgent_picture(renderer, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(render, "draw_table", lambda scene: scene == "urgent" or go_on.wait(20))
    monkeypatch.setattr(painting, "_LONGEST_QUEUE", 3)
    backlog = asyncio.gather(*(renderer.table("later", urgent=False) for _ in range(5)))
    assert await renderer.table("urgent", urgent=True)
    go_on.set()
    assert await backlog == [True, True, True, None, None]
    assert (renderer.counts.pictures, renderer.counts.pictures_skipped) == (4, 2)


async def test_animations_give_way_under_strain(renderer, load, monkeypatch):
    monkeypatch.setattr(render, "draw_effect", lambda *_: "animation")
    assert await renderer.animation("scene", render.Effect.BOMB) == "animation"
    while not load.strained:
        load.record(0.2)
    assert await renderer.animation("scene", render.Effect.BOMB) is None
