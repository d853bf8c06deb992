"""The whole bot, when its database is locked, an answer goes astray or it is closing."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from cogs.kit.call import ANSWER_SECONDS
from data.locales import catalogue
from landlord.basics.refusals import NotSaved
from testbed.bench.screens import panel_of
from testbed.playground import ApiError
from tests.support.club import open_club
from tests.support.wired import wired_bot

say = catalogue(None)


async def test_a_locked_database_refuses_a_move_in_time_and_play_goes_on_after(tmp_path):
    async with wired_bot(tmp_path) as wired:
        first, second, _ = await wired.seat_three()
        with closing(sqlite3.connect(wired.bot.settings.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            await wired.lead()
            await first.until(lambda: say("refusal-not_saved") in panel_of(first).content)
            await second.until(lambda: say("stalled") in wired.table.content)
            assert not wired.live.snapshot(None).view.history
        await first.press("Play")
        await second.until(lambda: second.find("Pass"))
        assert say("stalled") not in panel_of(second).content


async def test_a_slow_answer_is_deferred_and_then_shown(tmp_path, monkeypatch):
    async def slow_save(*arguments):
        wired.clock.skip(ANSWER_SECONDS)
        await go_on.wait()
        return await save(*arguments)

    async with wired_bot(tmp_path) as wired:
        ada, go_on, save = wired.person("Ada"), asyncio.Event(), wired.store.tables.save
        monkeypatch.setattr(wired.store.tables, "save", slow_save)
        answer = await ada.command("solo")
        assert not answer.message.content
        go_on.set()
        assert await ada.until(lambda: panel_of(ada)) is answer.message


async def test_a_click_during_shutdown_wakes_no_table(tmp_path):
    async with wired_bot(tmp_path) as wired:
        ada = wired.person("Ada")
        await ada.command("solo")
        await ada.until(lambda: ada.find("More"))
        await wired.parts.close()
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(ada.press("More"), 0.5)
        assert not wired.parts.host.tables


@pytest.mark.allow_errors
async def test_an_answer_that_was_taken_despite_a_server_error_is_not_posted_twice(tmp_path):
    async def take_it_but_fail(call, proceed):
        wired.standin.rest.interceptor = None
        proceed()
        raise ApiError(502, "Bad Gateway")

    async with wired_bot(tmp_path) as wired:
        ada = wired.person("Ada")
        wired.standin.rest.interceptor = take_it_but_fail
        lobby = (await ada.command("play")).message
        panel = await ada.until(lambda: panel_of(ada))
        await wired.settled()
        assert ada.messages() == [lobby, panel]
        assert wired.live.table.message_id == lobby.id


async def test_a_game_can_be_looked_at_while_the_disk_is_full(tmp_path, monkeypatch):
    async def refuse(*_):
        raise NotSaved("the disk is full")

    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("daily")
        monkeypatch.setattr(club.store.tables, "save", refuse)
        assert say("refusal-not_saved") in (await ada.press("Bid 3")).content
        assert "Your hand" in (await ada.command("daily")).content
