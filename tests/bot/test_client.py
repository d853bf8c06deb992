"""Shards: a gateway that names none, and two processes with one each on one database."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from data.locales import catalogue
from testbed.bench.process import BotProcess
from testbed.bench.screens import table_of
from testbed.playground import StandIn, gateway
from tests.support.wired import wired_bot

say = catalogue(None)
EASY_BOT = "tests.support.easy_bot"


async def test_a_ready_that_names_no_shard_is_accepted(tmp_path, monkeypatch):
    dispatch = gateway._Session.dispatch

    def without_shard(session, event, data):
        dispatch(session, event, {key: data[key] for key in data if key != "shard"})

    monkeypatch.setattr(gateway._Session, "dispatch", without_shard)
    async with wired_bot(tmp_path) as wired:
        assert (await wired.person("Ada").command("play")).message.button("Join")


async def open_table(person):
    await person.command("play")
    await person.press("Start")
    await person.until(lambda: person.find("Bid 3") or person.find("No double"), 30)
    if person.find("Bid 3"):
        await person.press("Bid 3")
    await person.until(lambda: person.find("No double"), 30)


@pytest.mark.usefixtures("patient_standin")
@pytest.mark.slow
async def test_each_process_keeps_to_its_own_shard_and_they_share_the_players(tmp_path):
    async with StandIn(rate_limits=False) as standin:
        places = [standin.add_channel(standin.add_guild()) for _ in range(2)]
        ada, ben = (
            standin.client(standin.add_user(n), c) for n, c in zip("AB", places, strict=True)
        )
        bots = [
            BotProcess(
                standin, tmp_path, EASY_BOT, pace=0, shard_count=2, shard_ids=(c.guild.id >> 22) % 2
            )
            for c in places
        ]
        try:
            standin.gateway.identify_seconds = 3
            await asyncio.gather(*(bot.start() for bot in bots))
            await standin.until_online()
            assert standin.gateway.identifies_refused == 0
            standin.gateway.identify_seconds = 0
            await asyncio.gather(open_table(ada), open_table(ben))

            travelling = standin.client(ada.user, standin.add_channel(ben.channel.guild))
            assert (await travelling.command("play")).message.content == say(
                "refusal-seated_elsewhere"
            )

            await bots[0].kill()
            await bots[0].start()
            await ada.until(lambda: say("restarted") in table_of(ada).content, 30)
            assert [(await bot.metrics())["tables"] for bot in bots] == [1, 1]
            assert say("restarted") not in table_of(ben).content

            await asyncio.gather(ada.command("leave"), ben.command("leave"))
            for person in (ada, ben):
                await person.until(lambda person=person: table_of(person) is None, 30)
        finally:
            await asyncio.gather(*(bot.stop() for bot in bots))
    assert not [error for bot in bots for error in bot.errors]
    with closing(sqlite3.connect(bots[0].database)) as database:
        assert database.execute("SELECT count(*) FROM tables").fetchone() == (0,)
        scored = database.execute("SELECT guild_id, count(*), sum(points) FROM results GROUP BY 1")
        assert scored.fetchall() == [(place.guild.id, 3, 0) for place in places]
