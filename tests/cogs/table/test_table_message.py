"""The public table, when its token, its message, its permissions or its channel go."""

import pytest

from data.locales import catalogue
from landlord.basics.refusals import NotSaved
from testbed.bench.screens import panel_of
from testbed.playground import Permission
from testbed.playground.model import ORDINARY
from tests.support.standin import eventually

say = catalogue(None)


def by_bot_token(wired):
    return [call.method for call in wired.calls if call.route.startswith("/channels/")]


async def test_the_bot_token_is_used_only_once_the_interactions_has_gone(wired):
    _, second, _ = await wired.seat_three()
    assert by_bot_token(wired) == []
    wired.skipped += 15 * 60
    await wired.lead()
    await second.until(lambda: "played" in wired.table.content)
    assert set(by_bot_token(wired)) == {"PATCH"}


async def test_a_deleted_table_is_posted_again_once_and_remembered(wired):
    await wired.seat_three()
    wired.standin.delete_message(wired.table)
    await wired.lead()
    await wired.settled()
    assert by_bot_token(wired) == ["POST"]
    assert "played" in wired.table.content and wired.table.attachments
    assert (await wired.store.tables.unattended())[0].game.table.message_id == wired.table.id


async def test_a_table_an_hour_old_is_replaced_before_discord_rations_its_edits(wired):
    first, *_ = await wired.seat_three()
    old = wired.table
    wired.skipped += 3600
    wired.clock.skip(3600)  # The first turn times out.
    await first.until(lambda: wired.table is not old)
    await wired.settled()
    assert [method for method in by_bot_token(wired) if method != "PATCH"] == ["POST", "DELETE"]
    assert wired.table is not old and wired.table.attachments


async def test_a_new_table_is_not_taken_for_old_because_of_its_id(wired):
    wired.standin.world.new_id = wired.standin.world.fixed_id
    await wired.seat_three()
    wired.skipped += 15 * 60
    await wired.lead()
    await wired.settled()
    assert set(by_bot_token(wired)) == {"PATCH"}


@pytest.mark.parametrize("resource", [True, False])
async def test_an_answer_that_does_not_name_its_message_leaves_one_table(wired, resource):
    async def without_the_id(call, proceed):
        reply = proceed()
        if call.route.endswith("/callback"):
            reply.body["interaction"].pop("response_message_id")
            if not resource:
                del reply.body["resource"]
        return reply

    wired.standin.rest.interceptor = without_the_id
    await wired.seat_three()
    assert [m for m in wired.channel.messages.values() if m.owner is None] == [wired.table]
    assert "👑" in wired.table.content


@pytest.mark.parametrize("deleted", [False, True])
async def test_without_permission_it_stops_asking_warns_and_comes_back(wired, deleted):
    first, second, third = await wired.seat_three()
    if deleted:
        wired.standin.delete_message(wired.table)
        wired.channel.bot_permissions &= ~Permission.SEND_MESSAGES
    else:
        wired.skipped += 15 * 60
        wired.channel.bot_permissions &= ~Permission.VIEW_CHANNEL
    await wired.lead()
    await first.until(lambda: say("table-unreachable") in panel_of(first).content)
    await second.command("hand")
    await second.press("Pass")
    await wired.settled()
    assert len(by_bot_token(wired)) == 1

    wired.channel.bot_permissions = ORDINARY
    await third.command("hand")
    await wired.settled()
    assert "passed" in wired.table.content
    assert say("table-unreachable") not in panel_of(first).content


async def test_an_archived_thread_is_revived_and_a_locked_one_ends_the_table(wired):
    wired.channel = wired.standin.add_thread(wired.channel)
    _, second, third = await wired.seat_three()
    wired.standin.archive(wired.channel)
    await wired.lead()
    await wired.settled()
    assert not wired.channel.archived and "played" in wired.table.content

    wired.standin.archive(wired.channel, locked=True)
    await second.press("Pass")
    await third.until(lambda: any(say("hand-void") in m.content for m in third.messages()))
    assert not wired.parts.host.tables and not wired.parts.table_screen.presenters


@pytest.mark.parametrize("loss", ["channel", "server"])
async def test_a_table_whose_place_is_gone_frees_its_players(wired, loss):
    first, *_ = await wired.seat_three()
    if loss == "channel":
        wired.standin.delete_channel(wired.channel)
    else:
        wired.standin.remove_bot(wired.channel.guild)
    await eventually(lambda: not wired.parts.host.tables)
    assert await wired.store.tables.public_table_of(first.user.id) is None


@pytest.mark.parametrize("removed", [True, False])
async def test_a_restart_tells_a_lost_server_from_a_lost_permission(wired, removed):
    first, *_ = await wired.seat_three()
    await wired.bot.close()
    if removed:
        wired.standin.remove_bot(wired.channel.guild)
    else:
        wired.channel.bot_permissions &= ~Permission.VIEW_CHANNEL
    async with wired.another_bot():
        await wired.settled()
        assert (await wired.store.tables.public_table_of(first.user.id) is None) == removed


async def test_a_removal_between_two_gateway_sessions_frees_the_players(wired):
    first, *_ = await wired.seat_three()
    wired.channel.guild.has_bot = wired.channel.guild.has_commands = False
    wired.standin.gateway.drop(resumable=False)
    await eventually(lambda: not wired.parts.host.tables)
    assert await wired.store.tables.public_table_of(first.user.id) is None


async def test_a_lost_table_closes_once_the_store_takes_writes_again(wired, monkeypatch):
    first, *_ = await wired.seat_three()

    async def refuse(*_):
        raise NotSaved("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(wired.store.tables, "save", refuse)
        wired.standin.delete_channel(wired.channel)
        await eventually(lambda: wired.live.snapshot(None).stalled)
        await wired.settled()
    await eventually(lambda: not wired.parts.host.tables)
    assert await wired.store.tables.public_table_of(first.user.id) is None
