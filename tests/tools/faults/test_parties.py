"""What a busy bot may rightly do must not be reported as a stuck table."""

import asyncio
import random
from collections import Counter

import pytest

from landlord.host.refusals import TooManyTables
from testbed.bench.screens import enabled, is_on_turn
from tests.support.wired import wired_bot
from tools.faults import parties
from tools.faults.careless import Careless
from tools.faults.restless import Restless
from tools.faults.witness import Witness

pytestmark = pytest.mark.runs_first


async def seated(wired, name, command):
    client, gateway = wired.person(name), wired.standin.gateway
    player = Careless(client, command, random.Random(0), Counter(), Witness(), gateway)
    await player.sit_down()
    await client.until(lambda: player.panel)
    return player


async def test_a_player_who_was_left_on_the_more_page_finishes_the_hand(tmp_path):
    async with wired_bot(tmp_path) as wired:
        player = await seated(wired, "Ada", "solo")
        # A turn that comes later would close the page.
        await player.client.until(lambda: is_on_turn(player.panel))
        await player.client.press("More")
        await player.client.until(lambda: enabled(player.panel, "back"))
        await parties.finish_hand(player)
        assert enabled(player.panel, "review")


async def test_an_organiser_who_is_refused_for_load_starts_again(tmp_path, monkeypatch):
    monkeypatch.setattr(parties, "_ASK_AGAIN_SECONDS", 3)
    async with wired_bot(tmp_path) as wired:
        organiser = await seated(wired, "Ada", "tournament")
        await seated(wired, "Ben", "tournament")
        await organiser.client.until(lambda: enabled(organiser.panel, "begin"))
        await organiser.client.look_up()

        def refuse(tables):
            raise TooManyTables("the bot is full")

        with monkeypatch.context() as busy:
            busy.setattr(wired.parts.host, "room_for", refuse)
            starting = asyncio.create_task(parties.start_tournament(organiser))
            await organiser.client.until(lambda: organiser.was_refused("too_many_tables"))
        await starting
        assert len(wired.parts.host.tables) >= 2


async def test_a_restless_player_gets_their_data_erased(tmp_path):
    async with wired_bot(tmp_path) as wired:
        client, witness = wired.person("Ada"), Witness()
        player = Restless(client, random.Random(0), Counter(), witness, wired.standin.gateway, [])
        await asyncio.wait_for(player.erase(), 30)
        assert witness.erased == {client.user.id}
