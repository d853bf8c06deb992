"""The stand-in, as an unmodified discord.py meets it."""

import asyncio
import time
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from discord import ui

from testbed.playground import ApiError, NoAnswer, Permission, StandIn
from tests.support.idle_time import idle_time
from tests.support.sample_bot import SampleBot, button, controls, picture
from tests.support.standin import eventually, logged_in


@pytest.fixture(autouse=True)
async def _idle_time():
    with idle_time():
        yield


@pytest.fixture
async def club():
    clock = SimpleNamespace(skipped=0)
    async with StandIn(clock=lambda: time.monotonic() + clock.skipped) as standin:
        channel = standin.add_channel(standin.add_guild())
        ada = standin.client(standin.add_user("Ada", manager=True), channel)
        bo = standin.client(standin.add_user("Bo", locale="zh-TW"), channel)
        async with logged_in(SampleBot(), standin) as bot:
            yield SimpleNamespace(
                standin=standin,
                clock=clock,
                channel=channel,
                ada=ada,
                bo=bo,
                bot=bot,
                here=bot.get_channel(channel.id),
            )


async def refusal(request):
    with pytest.raises(discord.HTTPException) as refused:
        await request
    return refused.value.code


async def unanswered_click(club):
    """The click as the bot received it, for the test to answer, and the person's wait."""
    await club.ada.command("show")
    club.bot.on_click = None
    waiting = asyncio.create_task(club.ada.press("Repaint"))
    return await club.bot.clicks.get(), waiting


async def test_a_picture_is_replaced_and_the_old_one_dropped(club):
    message = (await club.ada.command("show")).message
    [old] = message.attachments
    assert old.data.startswith(b"\x89PNG")
    await club.bo.press("Repaint")
    [new] = message.attachments
    assert (message.content, new.description, old.data) == ("Repainted", "A red table", None)
    assert list(club.standin.world.files.values()) == [new]


async def test_an_ephemeral_is_for_its_owner_and_its_token_only(club):
    await club.ada.command("show")
    secret = (await club.bo.press("Secret")).message
    assert secret in club.bo.messages()
    assert secret not in club.ada.messages()
    assert club.channel.last_message_id != secret.id
    assert await refusal(club.here.get_partial_message(secret.id).edit(content="x")) == 10008
    await (await club.bot.clicks.get()).edit_original_response(content="Edited")
    assert secret.content == "Edited"


async def test_options_subcommands_autocomplete_menus_and_modals(club):
    async def said(action):
        return (await action).message.content

    assert await said(club.ada.command("echo", text="ab", times=2)) == "abab"
    assert await said(club.ada.command("admin season", sure=True)) == "Sure: True"
    waved = (await club.bo.command("wave", person=club.ada.user)).message
    assert (waved.pinged, waved.content[-5:]) == ([club.ada.user], "zh-TW")
    assert await club.ada.autocomplete("echo", "text", text="7") == [
        {"name": "7 twice", "value": "77"}
    ]
    shown = (await club.ada.command("show")).message
    assert await said(club.ada.pick(shown, "menu", "Bomb")) == "Picked Bomb"
    asked = await club.ada.press("Ask")
    assert await said(club.ada.submit(asked, {"word": "hi"})) == "You wrote hi"


async def test_people_cannot_do_what_the_client_would_not_offer(club):
    shown = (await club.ada.command("show")).message
    for action, reason in [
        (club.bo.command("admin season", sure=True), "no /admin season command for Bo"),
        (club.ada.command("admin"), "needs a subcommand"),
        (club.ada.command("echo"), "needs text"),
        (club.ada.command("echo", text="a", times=4), "at most 3"),
        (club.ada.click(shown, "off"), "no longer there"),
        (club.ada.pick(shown, "menu", "Rocket"), "options that are shown"),
    ]:
        with pytest.raises(ValueError, match=reason):
            await action


async def test_an_answer_after_three_seconds_is_too_late(club):
    click, waiting = await unanswered_click(club)
    with pytest.raises(NoAnswer):
        await waiting
    assert await refusal(click.response.defer()) == 10062


@pytest.mark.allow_errors
async def test_a_second_acknowledgement_is_refused(club):
    click, waiting = await unanswered_click(club)
    both = await asyncio.gather(
        click.response.defer(), click.response.defer(), return_exceptions=True
    )
    await waiting
    assert [error.code for error in both if isinstance(error, Exception)] == [40060]


async def test_a_token_edits_follows_up_and_deletes_for_fifteen_minutes(club):
    click, waiting = await unanswered_click(club)
    await click.response.defer()
    table = (await waiting).message
    club.clock.skipped = 14 * 60
    await click.edit_original_response(content="Still here")
    assert (table.content, len(table.attachments)) == ("Still here", 1)
    panel = await click.followup.send("Hand", file=picture(), ephemeral=True, wait=True)
    await panel.edit(content="New hand", attachments=[picture("blue")])
    assert club.ada.messages()[-1].attachments[0].description == "A blue table"
    await panel.delete()
    assert club.ada.messages() == [table]
    club.clock.skipped = 15 * 60
    assert await refusal(click.edit_original_response(content="Too late")) == 50027


async def test_a_deferred_answer_keeps_its_visibility(club):
    click, waiting = await unanswered_click(club)
    await click.response.defer(thinking=True, ephemeral=True)
    message = (await waiting).message
    await click.edit_original_response(content="Done")
    assert (message.content, message.owner, message.flags) == ("Done", club.ada.user, 64)


def menu(count, **more):
    options = [discord.SelectOption(label=str(number)) for number in range(count)]
    return ui.Select(custom_id="menu", options=options, **more)


OVER_THE_LIMIT = {
    "text": lambda: {"content": "x" * 2001},
    "label": lambda: {"view": controls(button("x" * 81))},
    "id": lambda: {"view": controls(ui.Button(label="x", custom_id="x" * 101))},
    "twice": lambda: {"view": controls(button("Pass"), button("Pass"))},
    "emoji": lambda: {"view": controls(button("Pass", emoji="word"))},
    "no options": lambda: {"view": controls(menu(0))},
    "26 options": lambda: {"view": controls(menu(26))},
    "max_values": lambda: {"view": controls(menu(2, max_values=3))},
    "embed": lambda: {"embed": discord.Embed(title="x" * 257)},
    "Components V2": lambda: {"view": ui.LayoutView().add_item(ui.TextDisplay("x"))},
}


@pytest.mark.allow_errors
async def test_a_message_over_a_limit_is_refused_and_changes_nothing(club):
    click, waiting = await unanswered_click(club)
    for name, payload in OVER_THE_LIMIT.items():
        assert await refusal(click.response.edit_message(**payload())) == 50035, name
    await click.response.edit_message(content="x" * 2000, view=controls(menu(25)))
    assert (await waiting).message.version == 1
    assert len(club.standin.rest.complaints) == len(OVER_THE_LIMIT)


@pytest.mark.allow_errors
async def test_an_unknown_route_fails_loudly(club):
    with pytest.raises(discord.HTTPException, match="no such route"):
        await club.here.typing()
    assert "typing" in club.standin.rest.complaints[0]


@pytest.mark.parametrize(
    ("taken", "code"),
    [
        (Permission.VIEW_CHANNEL, 50001),
        (Permission.SEND_MESSAGES, 50013),
        (Permission.ATTACH_FILES, 50013),
    ],
)
async def test_permissions_are_enforced(club, taken, code):
    club.channel.bot_permissions &= ~taken
    assert await refusal(club.here.send(file=picture())) == code


async def test_only_allowed_mentions_ping(club):
    text = f"@everyone <@{club.ada.user.id}> <@{club.bo.user.id}>"
    only_bo = discord.AllowedMentions(everyone=False, users=[discord.Object(club.bo.user.id)])
    await club.here.send(text)
    await club.here.send(text, allowed_mentions=only_bo)
    loud, careful = club.ada.messages()
    assert (loud.pinged_everyone, len(loud.pinged)) == (True, 2)
    assert (careful.pinged_everyone, careful.pinged) == (False, [club.bo.user])


async def test_things_that_vanish(club):
    standin = club.standin
    thread = standin.add_thread(club.channel)
    inside = await eventually(lambda: club.bot.get_channel(thread.id))
    posted = await inside.send("In the thread")
    standin.archive(thread, locked=True)
    assert await refusal(posted.edit(content="x")) == 50083
    assert await refusal(inside.send("x")) == 160005
    table = await club.here.send("Table")
    standin.delete_message(club.channel.messages[table.id])
    assert await refusal(table.edit(content="x")) == 10008
    standin.remove_bot(club.channel.guild)
    assert await refusal(club.here.send("x")) == 50001
    await eventually(lambda: not club.bot.guilds)
    standin.delete_channel(club.channel)
    assert await refusal(inside.send("x")) == 10003


async def test_the_sixth_edit_in_five_seconds_is_rate_limited(club):
    table = await club.here.send("Table")
    login = club.standin.environment
    url = f"{login['DISCORD_API_URL']}/channels/{club.channel.id}/messages/{table.id}"
    seen = []
    async with aiohttp.ClientSession(
        headers={"Authorization": f"Bot {login['DISCORD_TOKEN']}"}
    ) as http:
        for _ in range(6):
            async with http.patch(url, json={"content": "x"}) as answer:
                seen.append((answer.status, int(answer.headers["X-RateLimit-Remaining"])))
    assert seen == [(200, 4), (200, 3), (200, 2), (200, 1), (200, 0), (429, 0)]


async def test_hooks_see_every_call_and_can_refuse_one(club):
    faults, statuses = [ApiError.rate_limited(0.01)], []

    async def flaky(call, proceed):
        if faults:
            raise faults.pop()
        return proceed()

    club.standin.rest.interceptor = flaky
    club.standin.rest.observers.append(lambda call, reply: statuses.append(reply.status))
    await club.here.send("Once")
    assert (statuses, len(club.ada.messages())) == ([429, 200], 1)


async def test_a_click_during_a_drop_arrives_after_the_resume(club):
    await club.ada.command("show")
    gateway = club.standin.gateway
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 0)
        gateway.drop()
        assert (await club.ada.press("Repaint")).message.content == "Repainted"
        assert (gateway.identifies, gateway.resumes) == (1, 1)
        gateway.drop(resumable=False)
        await club.standin.until_online(20)
        assert (gateway.identifies, gateway.resumes) == (2, 1)


async def test_a_heartbeat_is_answered_but_not_at_once():
    async with (
        StandIn() as standin,
        aiohttp.ClientSession() as http,
        http.ws_connect(standin.world.gateway_url) as socket,
    ):
        unknown_session = {"token": standin.world.token, "session_id": "gone", "seq": 1}
        await socket.send_json({"op": 1, "d": None})
        await socket.send_json({"op": 6, "d": unknown_session})
        hello, invalid_session, heartbeat_ack = 10, 9, 11
        answers = [(await socket.receive_json())["op"] for _ in range(3)]
        assert answers == [hello, invalid_session, heartbeat_ack]


async def test_each_shard_gets_its_own_servers_and_dms_go_to_the_first():
    async with StandIn() as standin:
        ada = standin.add_user("Ada")
        channels = [standin.add_channel(standin.add_guild()) for _ in range(4)]
        first, second = (SampleBot(shard_count=2, shard_ids=[shard]) for shard in (0, 1))
        async with logged_in(first, standin):
            assert not standin.gateway.online
            async with logged_in(second, standin):
                for channel in (*channels, standin.add_dm(ada)):
                    await standin.client(ada, channel).command("show")
                    await standin.client(ada, channel).press("Repaint")
                await eventually(lambda: (first.clicks.qsize(), second.clicks.qsize()) == (3, 2))


async def test_old_files_give_way_to_new_ones():
    size = len(picture().fp.read())
    async with StandIn(attachment_budget=2 * size) as standin:
        ada = standin.client(standin.add_user("Ada"), standin.add_channel(standin.add_guild()))
        async with logged_in(SampleBot(), standin):
            for _ in range(3):
                await ada.command("show")
        assert [m.attachments[0].data is not None for m in ada.messages()] == [False, True, True]


@pytest.mark.parametrize(
    ("headers", "status"),
    [({}, 401), ({"Host": "other.invalid"}, 403), ({"Origin": "http://other.invalid"}, 403)],
)
async def test_other_sites_and_requests_without_the_token_are_refused(headers, status):
    async with (
        StandIn() as standin,
        aiohttp.ClientSession() as http,
        http.get(f"{standin.url}/api/v10/users/@me", headers=headers) as answer,
    ):
        assert answer.status == status
