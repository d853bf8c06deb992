"""Exports, erasing, and what becomes of a server's data."""

import asyncio
import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from data.store.removals import KEPT_DAYS
from landlord.basics.people import Person
from landlord.basics.places import NO_GUILD
from landlord.host.modes.standard import Solo
from landlord.host.state.settings import TableSettings
from landlord.rules import write_record
from testbed.playground import ApiError
from tests.support.club import open_club
from tests.support.games import arranged_deal, rig
from tests.support.host import ADA, BEN, GUILD, Hall, asking
from tests.support.standin import eventually

ONE_PLAY = arranged_deal("33445566778899TTJ", kitty="JQQ")
DAY = 86400


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir() if path.is_file())


async def erase(player):
    await player.command("privacy")
    await player.press(player.say("erase"))
    return await player.press(player.say("erase-yes"))


async def play_hands(hall, person, count, guild=GUILD):
    """Returns their records, and leaves the last one's result showing."""
    records = []
    for _ in range(count):
        live = await hall.host.open_private(Solo(), asking(person, guild), TableSettings())
        await hall.finish(live)
        hand_log = (await hall.store.tables.load(live.table.id)).game.hand_log
        records.append(json.loads(write_record(hand_log.hand, hand_log.seed)))
    return records


async def test_an_erased_name_is_in_neither_the_file_nor_its_log(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = await club.seat("Adalind", "Benedict")
        await club.finish(ada, ben)
        await ada.command("solo")
        assert b"Adalind" in stored_bytes(tmp_path)
        await erase(ada)
        assert b"Adalind" not in stored_bytes(tmp_path) and b"Benedict" in stored_bytes(tmp_path)
        assert await club.store.tables.public_table_of(ben.id)


async def test_no_copy_of_a_name_is_left_where_its_row_once_lay(hall, tmp_path):
    """SQLite leaves such copies now and then, as it moves rows between pages."""
    database = hall.store.database
    await database.execute("INSERT INTO members VALUES (9, 1, 'Adalind'), (8, 1, 'Ben')")
    await database.execute("INSERT INTO table_names VALUES (1, 'Adalind')")
    await hall.table(BEN)
    with closing(sqlite3.connect(tmp_path / "hall.db")) as careless:
        careless.executescript(
            "PRAGMA secure_delete = OFF; DELETE FROM members WHERE user_id = 9;"
            "DELETE FROM table_names WHERE table_id = 1"
        )
    await database.empty_log()
    assert stored_bytes(tmp_path).count(b"Adalind") == 2
    await hall.store.privacy.erase(9)
    await hall.store.privacy.overwrite_erased()
    assert b"Adalind" not in stored_bytes(tmp_path)


async def test_a_log_that_a_reader_holds_is_emptied_once_it_lets_go(hall, tmp_path):
    await play_hands(hall, Person(9, "Adalind"), 1)
    with closing(sqlite3.connect(tmp_path / "hall.db")) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM members").fetchall()
        await hall.host.tables_of(9)[0].leave(9)
        await hall.store.privacy.erase(9)
        await hall.store.privacy.overwrite_erased()
        assert b"Adalind" in stored_bytes(tmp_path)
    await hall.store.database.check()
    assert b"Adalind" not in stored_bytes(tmp_path)


async def test_erasing_waits_for_another_processs_table_that_lists_the_person(tmp_path):
    async with open_club(tmp_path, shard_ids=(0,), shard_count=2) as club:
        ada, other = club.player("Ada"), Hall(club.store, pace=0, max_tables=10)
        live = await other.table(Person(ada.id, "Ada"), BEN, guild=1 << 22)
        await other.finish(live)
        await live.leave(ada.id)
        assert "Nothing is erased yet" in (await erase(ada)).content
        await live.leave(BEN.id)
        assert (await erase(ada)).content == ada.say("erased")
        other.ai.close()


async def test_the_language_note_does_not_store_an_erased_id_again(tmp_path):
    async with open_club(tmp_path) as club:
        mei = club.player("Mei", locale="zh-TW")
        await mei.command("solo")
        assert await club.store.database.read("SELECT id FROM players")
        await erase(mei)
        await club.restart()
        await mei.command("rules")
        assert not await club.store.database.read("SELECT id FROM players")


async def test_the_export_lists_open_games_with_no_hidden_card(tmp_path, monkeypatch):
    rig(monkeypatch, ONE_PLAY)
    async with open_club(tmp_path) as club:
        ada, _ = await club.seat("Ada", "Benedict")
        await ada.command("solo")
        await club.restart()
        await ada.command("privacy")
        text = club.attachment(await ada.press("Export my data")).decode()
        games = json.loads(text)["open_games"]
        assert sorted(game["kind"] for game in games) == ["public", "solo"]
        assert {(g["name"], g["hand"]["cards"]) for g in games} == {("Ada", str(ONE_PLAY.hands[0]))}
        for secret in ("Benedict", "seed", str(ONE_PLAY.hands[1]), f'"{ONE_PLAY.kitty}"'):
            assert secret not in text


@pytest.mark.slow
async def test_a_large_export_comes_in_whole_parts_and_one_at_a_time(wired):
    ada, hall = wired.person("Ada"), Hall(wired.store, pace=0, max_tables=10)
    records = await play_hands(hall, Person(ada.user.id, "Ada"), 25)
    hall.ai.close()
    wired.standin.world.file_limit = 3500
    page = (await ada.command("privacy")).message
    held = wired.hold(lambda call: call.files)
    await ada.press("Export")
    await held.arrived.wait()
    await ada.press("Export")
    await ada.until(lambda: "already being prepared" in ada.messages()[-1].content)
    await held.land()
    await ada.until(lambda: "files hold everything" in ada.messages()[-1].content)

    files = [
        file for message in ada.messages() if message is not page for file in message.attachments
    ]
    parts = [json.loads(gzip.decompress(file.data)) for file in files]
    assert 1 < len(parts) < 6 and parts[0]["members"][0]["name"] == "Ada"
    assert [result["record"] for part in parts for result in part["results"]] == records


async def test_a_file_that_discord_finds_too_large_leaves_nobody_waiting(wired):
    ada = wired.person("Ada")
    wired.refusal = lambda call: call.files and ApiError(413, "Request entity too large")
    await ada.command("privacy")
    answer = (await ada.press("Export")).message
    await ada.until(lambda: "would not take the file" in answer.content)


async def rows_naming(store, guild_id):
    tables = await store.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = [row for (name,) in tables for row in await store.database.read(f"SELECT * FROM {name}")]
    return [row for row in rows if str(guild_id) in str(row)]


async def test_a_removed_servers_data_goes_after_the_stated_time_and_nothing_else_does(hall):
    gone, stays = 777_000_111_222, 888_000_111_222
    await play_hands(hall, BEN, 2, stays)
    await play_hands(hall, ADA, 3, gone)
    await hall.store.settings.end_season(gone, 1)
    live = await hall.host.open_private(Solo(), asking(ADA, gone), TableSettings())
    cards, others = live.snapshot(ADA.id).view.hand, await rows_naming(hall.store, stays)
    await hall.restart()

    async def sweep(days):
        return await hall.store.removals.sweep(
            lambda guild: guild == stays, hall.now() + days * DAY
        )

    assert await sweep(0) == await sweep(KEPT_DAYS - 1) == []
    assert await sweep(KEPT_DAYS) == [gone]
    assert not await rows_naming(hall.store, gone)
    assert await rows_naming(hall.store, stays) == others
    orphans = "SELECT 1 FROM actions WHERE hand_id NOT IN (SELECT id FROM hands)"
    assert not await hall.store.database.read(orphans)
    solo = await hall.host.get(live.table.id)
    assert (solo.snapshot(ADA.id).view.hand, solo.table.place.guild_id) == (cards, NO_GUILD)
    await hall.finish(solo)


async def test_private_games_on_a_server_without_the_bot_put_its_deletion_off(hall):
    await hall.store.removals.note(GUILD, hall.now() - 99 * DAY)
    await play_hands(hall, ADA, 1)
    assert await hall.store.removals.sweep(lambda guild: False, hall.now() + DAY) == []


async def test_only_a_removal_starts_the_wait_and_coming_back_ends_it(wired, monkeypatch):
    standin, clock = wired.standin, wired.parts.clock
    removed, offline, back, outage = guilds = [standin.add_guild() for _ in range(4)]
    for guild in guilds:
        await wired.store.settings.end_season(guild.id, 1)

    async def until_listed(table, column, *expected):
        async with asyncio.timeout(20):
            sql = f"SELECT {column} FROM {table} ORDER BY 1"
            while await wired.store.database.read(sql) != [(guild.id,) for guild in expected]:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    await eventually(lambda: wired.bot.get_guild(outage.id))
    standin.begin_outage(outage)
    standin.remove_bot(back)
    standin.remove_bot(removed)
    await until_listed("removals", "guild_id", removed, back)
    standin.add_bot(back)

    await wired.bot.close()
    standin.remove_bot(offline)
    later = clock.now() + KEPT_DAYS * DAY
    monkeypatch.setattr(type(clock), "now", lambda self: later)
    async with wired.another_bot():
        await until_listed("servers", "id", offline, back, outage)
        await until_listed("removals", "guild_id", offline)
