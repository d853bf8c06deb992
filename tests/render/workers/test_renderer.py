import asyncio
import threading

import pytest

import render
from landlord.basics.load import Load
from render.workers.renderer import LONGEST_QUEUE, Renderer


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
    backlog = asyncio.gather(
        *(renderer.table("later", urgent=False) for _ in range(LONGEST_QUEUE + 2))
    )
    assert await renderer.table("urgent", urgent=True)
    go_on.set()
    assert await backlog == [True] * LONGEST_QUEUE + [None, None]
    assert (renderer.counts.pictures, renderer.counts.pictures_skipped) == (LONGEST_QUEUE + 1, 2)


async def test_animations_give_way_under_strain(renderer, load, monkeypatch):
    monkeypatch.setattr(render, "draw_effect", lambda *_: "animation")
    assert await renderer.animation("scene", render.Effect.BOMB) == "animation"
    while not load.strained:
        load.record(0.2)
    assert await renderer.animation("scene", render.Effect.BOMB) is None
