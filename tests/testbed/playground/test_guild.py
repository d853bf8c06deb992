"""The stand-in's roles, Scheduled Events, nonces and history, as discord.py meets them."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import discord
import pytest
from discord import app_commands

from testbed.playground import Permission, StandIn
from testbed.playground.model import ORDINARY
from testbed.playground.scheduled_event import Status
from tests.support.clock import MovableClock
from tests.support.idle_time import idle_time
from tests.support.sample_bot import SampleBot
from tests.support.standin import eventually, logged_in

HOUR = timedelta(hours=1)


@pytest.fixture
async def club():
    clock, bot = MovableClock(), SampleBot()
    group = app_commands.Group(name="set", description="Set")

    @group.command(description="Names a role and a channel")
    @app_commands.choices(day=[app_commands.Choice(name="Monday", value=0)])
    async def night(
        interaction: discord.Interaction, role: discord.Role, where: discord.TextChannel, day: int
    ):
        top, may = interaction.user.top_role.name, interaction.permissions.manage_roles
        await interaction.response.send_message(f"{role.name} {where.name} {day} {top} {may}")

    bot.tree.add_command(group)
    with idle_time():
        async with StandIn(now=clock.now, rate_limits=False) as standin:
            guild = standin.add_guild()
            channel = standin.add_channel(guild)
            ada = standin.client(standin.add_user("Ada"), channel)
            champion = standin.roles.add(guild, "Champion")
            async with logged_in(bot, standin):
                yield SimpleNamespace(
                    standin=standin,
                    roles=standin.roles,
                    clock=clock,
                    guild=guild,
                    channel=channel,
                    ada=ada,
                    champion=champion,
                    http=bot.http,
                    server=bot.get_guild(guild.id),
                    here=bot.get_channel(channel.id),
                )


async def refusal(request):
    with pytest.raises(discord.HTTPException) as refused:
        await request
    return refused.value.code


def create(club, **changes):
    start = datetime.fromtimestamp(club.clock.now(), UTC) + HOUR
    details = {"name": "Night", "start_time": start, "end_time": start + HOUR, "location": "#cards"}
    return club.server.create_scheduled_event(
        entity_type=discord.EntityType.external,
        privacy_level=discord.PrivacyLevel.guild_only,
        **details | changes,
    )


async def test_the_bot_hears_of_roles_and_of_its_own_permissions(club):
    server, me = club.server, club.server.me
    assert [role.name for role in server.roles] == ["@everyone", "Champion", "Dou Dizhu"]
    assert (me.top_role.managed, me.guild_permissions.manage_roles) == (True, False)
    club.roles.allow_bot(club.guild, Permission.MANAGE_ROLES)
    club.roles.delete(club.champion)
    club.roles.give(club.roles.add(club.guild, "High", position=20), club.standin.world.bot)
    club.standin.set_bot_permissions(club.channel, ORDINARY & ~Permission.ATTACH_FILES)
    await eventually(lambda: not club.here.permissions_for(me).attach_files)
    assert [role.name for role in await server.fetch_roles()] == ["@everyone", "Dou Dizhu", "High"]
    assert server.get_role(club.champion.id) is None
    assert (me.top_role.name, me.guild_permissions.manage_roles) == ("High", True)


async def test_options_name_roles_and_channels_and_the_asker_has_their_roles(club):
    options = {"role": club.champion, "where": club.channel, "day": 0}
    asked = await club.ada.command("set night", **options)
    assert asked.message.content == "Champion cards 0 @everyone False"
    staff = club.roles.add(club.guild, "Staff", permissions=Permission.MANAGE_ROLES)
    club.roles.give(staff, club.ada.user)
    asked = await club.ada.command("set night", **options)
    assert asked.message.content == "Champion cards 0 Staff True"
    with pytest.raises(ValueError, match="kind of channel"):
        await club.ada.command(
            "set night", **options | {"where": club.standin.add_thread(club.channel)}
        )


async def test_a_role_is_given_only_with_the_permission_from_above_and_to_a_member(club):
    guild, ada = club.guild, club.ada.user

    def give(role):
        return club.http.add_role(guild.id, ada.id, role.id)

    assert await refusal(give(club.champion)) == 50013
    club.roles.allow_bot(guild, Permission.MANAGE_ROLES)
    await give(club.champion)
    assert (await club.server.fetch_member(ada.id)).top_role.name == "Champion"
    await club.http.remove_role(guild.id, ada.id, club.champion.id)
    assert club.champion.holders == set()

    above = club.roles.add(guild, "Above", position=11)
    for role in (above, guild.bot_role, club.roles.add(guild, "Booster", managed=True)):
        assert await refusal(give(role)) == 50013
    club.roles.delete(above)
    assert await refusal(give(above)) == 10011
    club.roles.remove_member(guild, ada)
    assert await refusal(give(club.champion)) == 10007
    assert await refusal(club.server.fetch_member(ada.id)) == 10007


async def test_a_role_is_pinged_if_it_is_allowed_and_may_be_mentioned(club):
    async def pings(*allowed):
        mentions = discord.AllowedMentions(roles=[discord.Object(role.id) for role in allowed])
        sent = await club.here.send(f"<@&{club.champion.id}>", allowed_mentions=mentions)
        return club.channel.messages[sent.id].pinged_roles == [club.champion]

    assert not await pings(club.champion)
    club.roles.allow_bot(club.guild, Permission.MENTION_EVERYONE)
    assert await pings(club.champion)
    club.roles.forbid_bot(club.guild, Permission.MENTION_EVERYONE)
    club.roles.edit(club.champion, mentionable=True)
    assert await pings(club.champion)
    assert not await pings()


async def test_an_event_needs_its_permission_and_begins_and_ends_by_itself(club):
    club.roles.allow_bot(club.guild, Permission.MANAGE_EVENTS)
    assert await refusal(create(club)) == 50013
    club.roles.allow_bot(club.guild, Permission.CREATE_EVENTS)
    club.roles.forbid_bot(club.guild, Permission.MANAGE_EVENTS)
    event = await (await create(club)).edit(name="Late night")
    [kept] = club.guild.open_events
    assert (kept.name, kept.location, kept.status) == ("Late night", "#cards", Status.SCHEDULED)
    kept.creator_id = club.ada.user.id
    assert await refusal(event.delete()) == 50013
    kept.creator_id = club.standin.world.bot.id

    club.clock.skip(3600)
    assert [e.status.name for e in await club.server.fetch_scheduled_events()] == ["active"]
    club.clock.skip(3600)
    assert await club.server.fetch_scheduled_events() == []
    assert await refusal(event.edit(name="Again")) == 180000
    await event.delete()
    assert await refusal(club.server.fetch_scheduled_event(event.id)) == 10070


async def test_a_malformed_event_or_a_wrong_change_of_status_is_refused(club, caplog):
    club.roles.allow_bot(club.guild, Permission.CREATE_EVENTS)
    now = datetime.fromtimestamp(club.clock.now(), UTC)
    event = await create(club)
    with caplog.at_level("CRITICAL", "testbed.playground.rest"):
        for wrong in (
            {"name": ""},
            {"name": "x" * 101},
            {"location": "x" * 101},
            {"start_time": now - HOUR},
            {"end_time": now + HOUR / 2},
        ):
            assert await refusal(create(club, **wrong)) == 50035
        assert await refusal(event.edit(status=discord.EventStatus.completed)) == 50035
        event = await event.start()
        assert await refusal(event.edit(status=discord.EventStatus.cancelled)) == 50035
        assert await refusal(event.edit(start_time=now + HOUR / 2)) == 50035
    assert (await event.end()).status is discord.EventStatus.completed


async def test_a_server_has_at_most_a_hundred_open_events(club):
    club.roles.allow_bot(club.guild, Permission.CREATE_EVENTS)
    events = [await create(club) for _ in range(100)]
    assert await refusal(create(club)) == 30038
    await events[0].cancel()
    await create(club)


async def test_a_nonce_is_good_for_one_message_in_a_few_minutes(club):
    first = await club.here.send("One", nonce="night")
    again = await club.here.send("Two", nonce="night")
    assert (again.id, again.content, len(club.channel.messages)) == (first.id, "One", 1)
    club.clock.skip(600)
    assert (await club.here.send("Three", nonce="night")).id != first.id


async def test_history_is_paged_and_empty_without_its_permission(club):
    sent = [await club.here.send(str(number)) for number in range(4)]
    club.ada.say("Not for the bot")

    async def read(**page):
        return [message.content async for message in club.here.history(**page)]

    assert await read(limit=3) == ["", "3", "2"]
    assert await read(limit=2, after=sent[0]) == ["1", "2"]
    assert await read(limit=2, before=sent[3]) == ["2", "1"]
    club.channel.bot_permissions &= ~Permission.READ_MESSAGE_HISTORY
    assert await read() == []
    assert await refusal(club.here.fetch_message(sent[0].id)) == 50001
