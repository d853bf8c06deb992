import asyncio
import threading

import pytest

import render
from cogs.delivery import painter as painting
from cogs.delivery.painter import Painter
from landlord.host.load import Load


@pytest.fixture
def load():
    return Load(lambda: 1000.0)


@pytest.fixture
def painter(load):
    painter = Painter(load)
    yield painter
    painter.close()


async def test_a_backlog_is_bounded_and_never_delays_an_urgent_picture(painter, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(render, "draw_table", lambda scene: scene == "urgent" or go_on.wait(20))
    monkeypatch.setattr(painting, "_LONGEST_QUEUE", 3)
    backlog = asyncio.gather(*(painter.table("later", urgent=False) for _ in range(5)))
    assert await painter.table("urgent", urgent=True)
    go_on.set()
    assert await backlog == [True, True, True, None, None]
    assert (painter.work.pictures, painter.work.pictures_skipped) == (4, 2)


async def test_animations_give_way_under_strain(painter, load, monkeypatch):
    monkeypatch.setattr(render, "draw_effect", lambda *_: "animation")
    assert await painter.animation("scene", render.Effect.BOMB) == "animation"
    while not load.strained:
        load.record(0.2)
    assert await painter.animation("scene", render.Effect.BOMB) is None
