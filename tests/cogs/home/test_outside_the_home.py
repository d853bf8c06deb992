"""What becomes of public posts in the other channels of a server that has a home."""

import pytest

from testbed.bench.screens import panel_of
from tests.cogs.puzzle.test_puzzles import solve
from tests.support.club import open_club
from tests.support.home import public_in


def points_home(server, message):
    return message.owner is not None and f"<#{server.channel.id}>" in message.content


@pytest.mark.parametrize("command", ["play", "tournament"])
async def test_a_public_game_opens_only_in_the_home_and_its_threads(server, command):
    standin, ada = server.standin, server.person("Ada")
    await server.admin()
    for channel in (server.other, standin.add_thread(server.other)):
        assert points_home(server, await server.reply(server.at(channel, ada), command))
        assert not public_in(channel)
    for channel in (server.channel, standin.add_thread(server.channel)):
        opener = server.at(channel, server.person("Ben"))
        assert (await server.reply(opener, command)).owner is None


@pytest.mark.parametrize("command", ["play", "tournament"])
async def test_a_game_that_was_running_goes_on_and_can_be_joined(server, command):
    ada, ben = (server.at(server.other, server.person(name)) for name in ("Ada", "Ben"))
    public = await server.reply(ada, command)
    await server.admin()
    assert not points_home(server, await server.reply(ben, command))
    await ben.until(lambda: "Ben" in public.content)
    await server.reply(server.at(server.other, server.manager), "admin end")
    assert points_home(server, await server.reply(ben, command))


async def test_every_other_command_is_private_and_private_games_work(server):
    await server.admin()
    manager = server.at(server.other, server.manager)
    for command in manager.commands():
        needs_more = any(o["type"] == 1 or o.get("required") for o in command.get("options", ()))
        if not needs_more and command["name"] not in ("play", "tournament"):
            answer = await server.reply(manager, command["name"])
            assert answer.owner and not points_home(server, answer), command["name"]
    assert not public_in(server.other)
    assert await server.reply(manager, "solo") is panel_of(manager)
    assert (await server.reply(server.manager, "leaderboard")).owner is None


async def test_a_seasons_end_is_announced_in_the_home(server):
    await server.admin()
    manager = server.at(server.other, server.manager)
    await manager.command("admin season")
    await manager.press("Begin season 2")
    await server.rest()
    assert "Season 1" in public_in(server.channel)[-1].content
    assert points_home(server, manager.messages()[-1]) and not public_in(server.other)


@pytest.mark.parametrize("game", ["daily", "puzzle"])
async def test_share_points_home_where_the_result_can_be_opened_and_shared(tmp_path, game):
    async with open_club(tmp_path) as club:
        at_home = club.player("Ada", manager=True)
        outside = at_home.at(club.guild.create_text_channel("chat"))
        options = {"which": "daily"} if game == "puzzle" else {}
        await at_home.command("admin channel")
        await outside.command(game, **options)
        await (solve(outside) if game == "puzzle" else club.finish(outside))
        pointer = await outside.press("Share")
        assert pointer.flags.ephemeral and f"<#{club.channel.id}>" in pointer.content
        assert all(message.flags.ephemeral for message in outside.seen)
        shared = await at_home.press("Share", await at_home.command(game, **options))
        assert not shared.flags.ephemeral and "Ada" in shared.content
