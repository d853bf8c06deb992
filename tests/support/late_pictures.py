"""Draws a table's picture only when a test looks at it, since drawing is half of a game's work."""

import io
import os
from contextlib import contextmanager
from functools import cache, partial

import pytest
from PIL import Image

import render
from render import Picture
from render.workers import renderer
from render.workers.process import timed_still

_draw_table, _draw_effect = render.draw_table, render.draw_effect


@cache
def _blank():
    file = io.BytesIO()
    Image.new("RGB", (1, 1)).save(file, "JPEG")
    return file.getvalue()


class LatePictures:
    """The bot sends numbered blanks, and `drawn` gives the picture that one stands for."""

    def __init__(self):
        self.sends_blanks = True
        self._drawings = {}

    def drawn(self, data):
        return self._drawings[data]().data if data in self._drawings else data

    @contextmanager
    def in_use(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(renderer, "timed_still", self._still)
            patch.setattr(renderer, "warm_up_boards", lambda: None)
            patch.setattr(render, "draw_effect", self._effect)
            yield
        # CI also checks that each scene which the bot made can be drawn.
        if os.environ.get("DRAW_EVERY_PICTURE"):
            for draw in self._drawings.values():
                draw()

    def _still(self, scene):
        if not self.sends_blanks:
            return timed_still(scene)
        return self._put_off(partial(_draw_table, scene), "table.jpg"), 0.0

    def _effect(self, scene, effect, *backdrop):
        if not self.sends_blanks:
            return _draw_effect(scene, effect, *backdrop)
        return self._put_off(partial(_draw_effect, scene, effect), "table.webp")

    def _put_off(self, draw, filename):
        data = _blank() + str(id(draw)).encode()
        self._drawings[data] = draw
        return Picture(data, filename)
