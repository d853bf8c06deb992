"""Garbage in cycles waits for the collector, whose pauses hold up every table."""

import gc
import io

import discord

from tests.support.standin import eventually
from tests.support.wired import wired_bot


async def test_a_click_leaves_no_cycle_and_no_parsed_message(tmp_path):
    async with wired_bot(tmp_path) as wired:
        await wired.seat_three()
        gc.collect()
        gc.set_debug(gc.DEBUG_SAVEALL)
        try:
            await wired.lead()
            await wired.settled()
            gc.collect()
            kinds = {type(garbage) for garbage in gc.garbage}
        finally:
            gc.set_debug(0)
            gc.garbage.clear()
        assert not [kind for kind in kinds if issubclass(kind, io.BytesIO | discord.Interaction)]
        panels = wired.services.presenters.of(wired.live).panels.values()
        await eventually(lambda: all(panel.handle.interaction.message is None for panel in panels))
