"""The home's standing message: its buttons, and how it is kept in sight."""

import asyncio

import pytest

from bot import parts
from data.locales import catalogue, catalogues
from data.store.homes import Home
from testbed.bench.screens import panel_of, table_of
from testbed.playground import Permission
from testbed.playground.model import ORDINARY
from tests.support.home import LABELS, Server, ids_in, labels_in, public_in, standing_in
from tests.support.phones import Phones, misfits
from tests.support.wired import wired_bot


@pytest.fixture
async def server(server):
    await server.admin()
    return server


def game_in(panel):
    assert panel.owner
    return next(each.split(":")[1] for each in ids_in(panel) if ":" in each)


def last_in(channel):
    return public_in(channel)[-1]


async def test_each_button_does_what_its_command_does_after_a_restart(server):
    await server.restart()
    standing = server.standing
    for label in LABELS[1:]:
        ada = server.person("Ada")
        by_button = game_in(await server.press(ada, label))
        assert by_button == game_in(await server.reply(ada, label.lower())), label
    assert public_in(server.channel) == [standing] and standing.version == 0


@pytest.mark.parametrize("delay", [0, 2])
async def test_play_opens_one_table_below_for_twelve_who_tap_at_once(tmp_path, monkeypatch, delay):
    """With a delay, every answer is deferred, and the table is posted by itself."""
    async with wired_bot(tmp_path, Server(rate_limits=True)) as server:
        await server.admin()
        standing, rooms = server.standing, server.parts.rooms
        join = rooms.join

        async def slow_join(*arguments):
            await asyncio.sleep(delay)
            return await join(*arguments)

        monkeypatch.setattr(rooms, "join", slow_join)
        people = [server.person(f"Guest {number}") for number in range(12)]
        await asyncio.gather(*(person.click(standing, "home-play") for person in people))
        await asyncio.sleep(delay)
        await server.rest()
        assert all(rooms.table_of(person.user.id, server.channel.id) for person in people)
        assert all(map(panel_of, people))
        assert public_in(server.channel) == [standing, table_of(people[0])]
        assert standing.version == 0


async def test_a_forged_id_has_no_other_message_deleted(server):
    await server.admin(off=True)
    board = await server.reply(server.manager, "leaderboard")
    await server.manager.interact(3, {"component_type": 2, "custom_id": "home-solo"}, board)
    await server.rest()
    assert public_in(server.channel) == [board]


async def test_a_deleted_message_comes_back(server):
    server.standin.delete_message(server.standing)
    await server.wait(6)
    server.standin.delete_message(server.standing)
    await server.reply(server.at(server.other, server.manager), "rules")
    await asyncio.sleep(10)
    await server.restart(lambda message=server.standing: server.standin.delete_message(message))
    assert labels_in(server.standing) == LABELS


async def test_a_live_table_stays_below_a_message_that_comes_back(server):
    ada = server.person("Ada")
    await server.press(ada, "Play")
    server.standin.delete_message(server.standing)
    await server.reply(server.manager, "rules")
    await asyncio.sleep(10)
    await server.rest()
    assert public_in(server.channel) == [server.standing, table_of(ada)]


async def test_a_message_that_a_killed_bot_never_recorded_is_taken_up(server):
    standing = server.standing
    await server.store.homes.change(server.guild.id, Home(server.channel.id, 1))
    copy = {"content": standing.content, "components": standing.components}
    newer = server.standin.world.post(server.channel, copy, {})
    await server.restart()
    assert server.standing is newer
    assert await server.store.homes.of(server.guild.id) == Home(server.channel.id, newer.id)


async def test_it_moves_below_a_screenful_of_chat_silently_and_seldom(server):
    first = server.standing
    server.chat(7)
    await server.wait(21)
    assert server.standing is first
    server.chat(60)
    await server.wait(6)
    second = server.standing
    assert second is last_in(server.channel) and second.flags == 1 << 12

    server.chat(8)
    await server.wait(8)
    assert server.standing is second
    await server.wait(12)
    third = server.standing
    assert third is last_in(server.channel)

    third.pinned = True
    server.chat(60)
    await server.wait(21)
    await server.admin()
    assert server.standing is third


@pytest.mark.parametrize("command", ["play", "tournament", "solo"])
async def test_it_does_not_move_while_anybody_plays_there(server, command):
    first, ada = server.standing, server.person("Ada")
    await server.wait(16)
    await server.reply(ada, command)
    server.chat(8)
    for _ in range(6):
        if command == "solo":
            await server.reply(ada, "hand")
        await server.wait(1)
    assert server.standing is first


async def test_a_bot_that_has_lost_a_permission_asks_nothing_until_it_is_back(server):
    server.standin.set_bot_permissions(server.channel, ORDINARY & ~Permission.READ_MESSAGE_HISTORY)
    await server.rest()
    server.standin.delete_message(server.standing)
    server.calls.clear()
    await server.wait(6)
    assert server.calls == []
    server.standin.set_bot_permissions(server.channel, ORDINARY)
    await server.wait(6)
    assert standing_in(server.channel)


async def test_it_follows_the_servers_language_and_not_the_managers(server):
    standing = server.standing
    server.standin.set_locale(server.guild, "zh-CN")
    await server.rest()
    assert labels_in(standing) == ["开桌", "单人", "每日", "残局", "教学"]
    page = await server.reply(server.manager, "admin settings")
    menu = next(each for each in page.controls() if ":language" in each["custom_id"])
    await server.manager.pick(page, menu["custom_id"], "yue")
    await server.rest()
    assert server.standing is standing and catalogue("yue")("home-about") in standing.content


async def test_it_loses_the_button_of_a_feature_that_is_removed(server, monkeypatch):
    monkeypatch.setattr(parts, "FEATURES", [each for each in parts.FEATURES if each != "puzzle"])
    await server.restart()
    assert labels_in(server.standing) == ["Play", "Solo", "Daily", "Learn"]


async def test_it_fits_a_phone_in_every_language(tmp_path):
    async with wired_bot(tmp_path, Phones()) as wired:
        ada, drawn = wired.people[0], []
        for code in catalogues():
            await wired.store.settings.change_server(
                wired.channel.guild.id,
                lambda settings, code=code: settings.having("language", code),
            )
            await ada.command("admin channel")
            await wired.settled()
            drawn += [message.wire() for message in standing_in(wired.channel)]
        assert len({message["content"] for message in drawn}) == len(catalogues())
        assert not await misfits(wired, drawn)
