"""The stand-in and the check on payloads, against Discord's own schema."""

import json

import discord
import pytest

from testbed.playground import StandIn
from testbed.playground.routes import ROUTES
from tests.support.openapi import SPEC
from tests.support.sample_bot import SampleBot
from tests.support.standin import logged_in

pytestmark = pytest.mark.skipif(not SPEC.exists(), reason="Discord's schema is not in ../shared.")


def test_every_route_of_the_stand_in_is_one_of_discords():
    paths = json.loads(SPEC.read_text(encoding="utf-8"))["paths"]
    assert [route for route in ROUTES if route.method.lower() not in paths[route.path]] == []


async def test_a_payload_that_only_the_schema_refuses_fails_the_test():
    async with StandIn() as standin:
        channel = standin.add_channel(standin.add_guild())
        with pytest.raises(AssertionError, match="1 payloads break Discord's schema"):
            async with logged_in(SampleBot(), standin) as bot:
                beyond_white = discord.Embed(title="x", colour=0x1000000)
                await bot.get_channel(channel.id).send(embed=beyond_white)
