"""What the bot keeps and for how long: Erase, Share and abandoned games."""

import itertools
import json
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from cogs.kit.call import Call
from landlord.basics.refusals import NotSaved
from tests.support.club import find, open_club
from tests.support.games import arranged_deal, rig
from tests.support.tournaments import seed_tournaments, started

pytestmark = pytest.mark.usefixtures("seeded_deals")


def dump(club):
    with closing(sqlite3.connect(club.settings.database)) as database:
        return "\n".join(database.iterdump())


def stored_bytes(club):
    path = club.settings.database
    return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))


async def erase(player):
    await player.command("privacy")
    await player.press_each("Erase my data", "Yes, erase everything")


async def in_a_tournament_and_a_solo_game(club, monkeypatch):
    seed_tournaments(monkeypatch)
    zed, *_ = await started(club, ["Zedekiah", "Ben", "Cai"], speed="slow")
    await zed.at(club.guild.create_text_channel("other")).command("solo")
    return zed


async def test_an_erase_that_cannot_be_stored_changes_nothing(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        zed = await in_a_tournament_and_a_solo_game(club, monkeypatch)
        await club.store.settings.change_player(zed.id, lambda own: own)
        before = dump(club)
        for write in ("UPDATE ON tournaments", "UPDATE ON tables", "DELETE ON players"):
            # SQLite reports a missing table as it does a full disk.
            await club.store.database.execute(
                f"CREATE TEMP TRIGGER full BEFORE {write} BEGIN SELECT * FROM gone; END"
            )
            await erase(zed)
            assert "it did not happen" in zed.latest.content
            assert dump(club) == before
            await club.store.database.execute("DROP TRIGGER full")
        assert len(club.parts.host.tables_of(zed.id)) == 2
        assert "Deal 1 of 6" in (await zed.command("hand")).content

        await erase(zed)
        assert str(zed.id) not in dump(club) and b"Zedekiah" not in stored_bytes(club)
        assert (await zed.command("hand")).content == zed.say("refusal-no_game")


async def test_an_erase_that_stops_after_its_first_write_is_whole(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        zed = await in_a_tournament_and_a_solo_game(club, monkeypatch)
        database, count = club.store.database, itertools.count()
        await database.execute("INSERT INTO members VALUES (?, 1, 'Zedekiah')", zed.id)
        write = database.write

        async def only_one(job):
            if next(count):
                raise NotSaved("nothing more reaches the disk")
            return await write(job)

        with monkeypatch.context() as dying:
            dying.setattr(database, "write", only_one)
            dying.setattr(database, "empty_log", AsyncMock())
            await erase(zed)
            assert zed.latest.content == zed.say("erased")
            await club.parts.close()
        assert str(zed.id) not in dump(club) and b"Zedekiah" in stored_bytes(club)
        await club.restart()
        assert str(zed.id) not in dump(club) and b"Zedekiah" not in stored_bytes(club)
        assert "Deal 1 of 6" in club.table.content


async def test_a_game_begun_in_the_middle_of_an_erase_stops_all_of_it(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        (solo,), privacy = club.parts.host.tables_of(ada.id), club.store.privacy
        erase_rows = privacy.erase

        async def overtaken(*arguments):
            await club.store.database.execute(
                "INSERT INTO tables SELECT 1, 'channel:1', 1, hand_id, state, hints FROM tables"
            )
            return await erase_rows(*arguments)

        monkeypatch.setattr(privacy, "erase", overtaken)
        await erase(ada)
        assert "Nothing is erased yet" in ada.latest.content
        assert (await club.store.tables.load(solo.table.id)).game == solo.game
        assert solo.table.has(ada.id)


def shared(club):
    return [message for message in club.channel.history() if not message.flags.ephemeral]


async def test_a_daily_result_is_shared_once_and_erased_with_its_person(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("daily")
        await club.finish(ada)
        result = ada.panel
        with monkeypatch.context() as outage:
            outage.setattr(Call, "announce", AsyncMock(side_effect=TimeoutError))
            await ada.press("Share", result)
        assert not shared(club)
        await ada.press("Share", result)
        await club.restart()
        assert "already" in (await ada.press("Share", result)).content
        assert len(shared(club)) == 1

        await ada.command("privacy")
        (share,) = json.loads(club.attachment(await ada.press("Export my data")))["shares"]
        assert (share["guild_id"], share["channel_id"]) == (
            str(club.guild.id),
            str(club.channel.id),
        )
        await erase(ada)
        assert str(ada.id) not in dump(club)


async def test_a_solo_game_that_nobody_has_moved_in_for_30_days_ends_as_if_left(
    tmp_path, monkeypatch
):
    rig(monkeypatch, arranged_deal("3456789TJQKA22BR"))
    async with open_club(tmp_path) as club:
        ada, ben, cai = (club.player(name) for name in ("Ada", "Ben", "Cai"))
        for player in (ada, ben):
            await player.command("solo")
        await cai.command("learn")
        await club.wait(20 * 86400)
        await ben.press("Bid 3")
        await club.wait(9.9 * 86400)
        assert len(await club.store.database.read("SELECT id FROM tables")) == 3

        await club.wait(0.5 * 86400)
        for player in (ada, cai):
            assert (await player.command("hand")).content == player.say("refusal-no_game")
        assert "Solo" in (await ada.command("history")).content
        assert find(await ben.command("hand"), "No double")
