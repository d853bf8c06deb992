"""`/admin channel`."""

import pytest

from data.store.homes import Home
from landlord.basics.refusals import NotSaved
from testbed.playground import ApiError, Permission
from testbed.playground.model import ORDINARY
from tests.support.home import LABELS, labels_in, public_in, standing_in


async def home_of(server):
    return await server.store.homes.of(server.guild.id)


def refuse(method, error):
    return lambda call: call.method == method and "channel_id" in call.params and error


async def test_there_is_one_standing_message_as_the_home_is_chosen_moved_and_ended(server):
    answer = await server.admin()
    first = server.standing
    assert answer.owner and f"<#{server.channel.id}>" in answer.content
    assert (labels_in(first), first.channel) == (LABELS, server.channel)

    await server.admin()
    await server.restart()
    await server.admin(off=False)
    assert public_in(server.channel) == [first] and first.edited is None

    await server.reply(server.manager, "admin channel", channel=server.other)
    assert await home_of(server) == Home(server.other.id, server.standing.id)
    assert server.standing.channel is server.other

    assert "no home" in (await server.admin(off=True)).content
    await server.wait(6)
    assert (await home_of(server), public_in(server.other)) == (None, [])
    assert (await server.reply(server.manager, "play")).owner is None


async def test_only_a_manager_may_choose_even_if_the_command_is_opened_to_all(server):
    admin = next(each for each in server.standin.world.commands if each["name"] == "admin")
    admin["default_member_permissions"] = None
    answer = await server.reply(server.person("Ada"), "admin channel")
    assert "Manage Server" in answer.content
    assert await home_of(server) is None


@pytest.mark.parametrize("is_here", [True, False])
async def test_missing_permissions_are_named_and_the_home_stays(server, is_here):
    await server.admin()
    before = await home_of(server)
    lost = Permission.ATTACH_FILES | Permission.READ_MESSAGE_HISTORY
    server.standin.set_bot_permissions(server.other, ORDINARY & ~lost)
    asker = server.at(server.other if is_here else server.channel, server.manager)
    answer = await server.reply(asker, "admin channel", channel=server.other)
    assert "**Attach Files, Read Message History**" in answer.content
    assert await home_of(server) == before == Home(server.channel.id, server.standing.id)


async def test_a_request_that_cannot_be_met_says_why_and_changes_nothing(server, monkeypatch):
    standin = server.standin
    await server.admin()
    before = await home_of(server)

    assert "not a thread" in (await server.admin(standin.add_thread(server.other))).content
    both = await server.reply(server.manager, "admin channel", channel=server.other, off=True)
    assert "not both" in both.content
    without = standin.add_channel(standin.add_guild(has_bot=False))
    asker = server.at(without, server.manager)
    assert "add it" in (await server.reply(asker, "admin channel", channel=without)).content
    server.refusal = refuse("POST", ApiError.of(50013))
    assert "did not take" in (await server.admin(server.other)).content
    assert await home_of(server) == before == Home(server.channel.id, server.standing.id)

    async def full_disk(*_):
        raise NotSaved("the disk is full")

    server.refusal = None
    with monkeypatch.context() as patch:
        patch.setattr(server.store.homes, "change", full_disk)
        await server.admin(server.other)
    await server.wait(1)
    assert await home_of(server) == Home(server.channel.id, server.standing.id)


async def test_a_message_that_could_not_be_deleted_is_reported_and_goes_when_tapped(server):
    await server.admin()
    old = server.standing
    server.refusal = refuse("DELETE", ApiError.of(50001))
    answer = await server.admin(server.other)
    assert f"old buttons in <#{server.channel.id}>" in answer.content
    server.refusal = None
    pointer = (await server.manager.click(old, "home-play")).message
    await server.rest()
    assert f"<#{server.other.id}>" in pointer.content
    assert not standing_in(server.channel)


@pytest.mark.parametrize("is_running", [True, False])
async def test_deleting_the_channel_ends_the_home(server, is_running):
    await server.admin(server.other)
    if is_running:
        server.standin.delete_channel(server.other)
        await server.rest()
    else:
        await server.restart(lambda: server.standin.delete_channel(server.other))
    assert await home_of(server) is None
    assert (await server.reply(server.manager, "play")).owner is None
