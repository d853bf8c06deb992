"""`/admin event`, as a manager uses it."""

import discord
import pytest

from testbed.playground.errors import ApiError
from testbed.playground.model import Permission
from tests.support.club_night import FRIDAY, HOUR, MINUTE, WEEK, club_night, moment

START = moment(FRIDAY)


@pytest.fixture
async def night(tmp_path):
    async with club_night(tmp_path) as night:
        yield night


async def plan_of(night):
    return (await night.store.events.of(night.guild.id)).plan


def starts_listed(night):
    return [each.start.timestamp() for each in night.guild.open_events]


def is_listing(call):
    return call.method == "POST" and call.route.endswith("/scheduled-events")


async def test_it_is_set_shown_and_changed_one_option_at_a_time(night):
    assert "no weekly event" in await night.ask(night.max, "admin event")
    assert "both a **day** and a **time**" in await night.ask(night.max, "admin event", time="8pm")
    page = await night.ask(night.max, "admin event", day="friday", time="8pm")
    assert "Club night" in page and "Every Friday at 20:00 (UTC)" in page and "Rounds: 3" in page
    assert f"<t:{START:.0f}:F>" in page and "⚠️" not in page
    before = await plan_of(night)
    assert "not a time" in await night.ask(night.max, "admin event", time="25:00", rounds=5)
    assert "nothing to see" in await night.ask(night.max, "admin event", name="\u3164")
    assert await plan_of(night) == before
    page = await night.ask(night.max, "admin event", style="grab", mention=night.players)
    assert "Grab" in page and "20:00" in page and f"<@&{night.players.id}>" in page
    assert "<@&" not in await night.press(night.max, "No mention")
    assert not night.public
    await night.press(night.max, "Announce")
    assert night.saying(f"<t:{START:.0f}:F>")


async def test_one_that_is_set_from_a_back_room_stays_where_the_home_was(night):
    home = night.standin.add_channel(night.guild)
    await night.ask(night.max, "admin channel", channel=home)
    await night.plan()
    await night.ask(night.max, "admin channel", off=True)
    assert f"<#{home.id}>" in await night.ask(night.max, "admin event")


async def test_its_name_stays_text(night):
    await night.plan(name="@everyone **x** <@&1>\n# a", mention=night.players)
    await night.go_to(START, -30 * MINUTE)
    assert len(night.public) == 2
    for message in night.public:
        assert "@\u200beveryone \\*\\*x" in message.content and "\n# a" not in message.content


async def test_only_a_manager_may_press_its_buttons(night):
    await night.plan()
    page, ada = night.max.messages()[-1], night.person("Ada")
    for name in ("stop-now", "no-role", "no-mention", "announce", "keep"):
        await night.rest()
        await ada.interact(3, {"component_type": 2, "custom_id": f"event-{name}"}, page)
    await night.rest()
    plan = await plan_of(night)
    assert plan.champion_role_id and plan.mention_role_id and not night.public


async def test_the_champions_role_must_be_one_that_the_manager_could_give(night):
    roles, guild = night.standin.roles, night.guild
    above = roles.add(guild, "Elders", position=7)
    for role in (above, night.staff):
        assert "<@&" not in await night.plan(champion=role)
    for role in (guild.everyone, guild.bot_role):
        assert "Nobody can be given" in await night.plan(champion=role)
    assert "cannot also be" in await night.plan(champion=night.players)
    roles.take(night.staff, night.max.user)
    roles.give(above, night.max.user)
    assert "could give yourself" in await night.plan()
    assert await plan_of(night) is None
    roles.give(night.staff, night.max.user)
    assert "The champion gets" in await night.plan()


async def test_a_manager_who_could_not_use_its_roles_cannot_steer_them(night):
    roles, mallory = night.standin.roles, night.manager("Mallory")
    roles.allow_bot(night.guild, Permission.MENTION_EVERYONE)
    roles.edit(night.staff, permissions=Permission.MENTION_EVERYONE | Permission.MANAGE_ROLES)
    await night.plan(mention=night.guild.everyone)
    plan = await plan_of(night)
    assert "could give yourself" in await night.ask(mallory, "admin event", time="4am")
    assert await plan_of(night) == plan
    await night.ask(mallory, "admin event")
    await night.press(mallory, "No champion role")
    assert "could mention yourself" in await night.ask(mallory, "admin event", name="Buy now")


async def test_a_role_with_any_moderators_permission_is_refused(night):
    for name in (
        "administrator",
        "ban_members",
        "manage_messages",
        "moderate_members",
        "mute_members",
    ):
        allowed = discord.Permissions(**{name: True}).value
        role = night.standin.roles.add(night.guild, name, permissions=Permission(allowed))
        assert "moderator's permissions" in await night.plan(champion=role), name
    assert await plan_of(night) is None


async def test_the_bot_mentions_no_role_for_a_manager_who_could_not(night):
    roles, guild = night.standin.roles, night.guild
    quiet = roles.add(guild, "Quiet")
    assert "Nobody will be notified" in await night.plan(mention=quiet)
    roles.allow_bot(guild, Permission.MENTION_EVERYONE)
    for role in (quiet, guild.everyone):
        assert "could mention yourself" in await night.plan(mention=role)
    roles.edit(night.staff, permissions=Permission.MENTION_EVERYONE | Permission.MANAGE_ROLES)
    assert "⚠️" not in await night.plan(mention=guild.everyone)
    await night.go_to(START, -30 * MINUTE)
    assert night.saying("@everyone 🏆")


async def test_the_manager_is_told_what_the_bot_lacks(night):
    roles, guild = night.standin.roles, night.guild
    roles.forbid_bot(guild, Permission.MANAGE_ROLES | Permission.CREATE_EVENTS)
    page = await night.plan()
    assert "**Manage Roles**" in page and "**Create Events**" in page
    roles.allow_bot(guild, Permission.MANAGE_ROLES)
    roles.edit(night.champion, position=20)
    assert "above it" in await night.ask(night.max, "admin event")
    roles.delete(night.champion)
    roles.delete(night.players)
    assert (await night.ask(night.max, "admin event")).count("has been deleted") == 2
    await night.go_to(START, -30 * MINUTE)
    assert night.saying("0/60") and not any("scheduled" in call.route for call in night.calls)


async def test_one_scheduled_event_follows_the_plan(night):
    await night.plan()
    (listed,) = night.guild.open_events
    assert (listed.name, listed.start.timestamp()) == ("Friday Night", START)
    assert str(night.channel.id) in listed.location
    await night.ask(night.max, "admin event", time="21:00", name="Later")
    assert night.guild.open_events == [listed]
    assert (listed.name, listed.start.timestamp()) == ("Later", START + HOUR)
    await night.go_to(START, 30 * MINUTE)
    await night.enter("Ada", "Ben")
    await night.go_to(START, HOUR)
    assert starts_listed(night) == [START + HOUR, START + HOUR + WEEK]
    await night.play()
    assert starts_listed(night) == [START + HOUR + WEEK]


async def test_a_scheduled_event_is_made_once_through_a_crash_and_an_outage(night):
    night.refusal = lambda call: is_listing(call) and ApiError(503, "Unavailable")
    await night.plan()
    night.refusal = None
    night.kill_after(is_listing)
    await night.go_to(night.clock.now(), MINUTE)
    assert night.was_killed
    await night.restart()
    assert len(night.guild.events) == 1


async def test_one_that_a_moderator_deletes_stays_away_until_the_next_week(night):
    await night.plan()
    night.guild.events.clear()
    await night.restart()
    await night.go_to(START, -30 * MINUTE)
    assert not night.guild.events
    await night.go_to(START)
    assert starts_listed(night) == [START + WEEK]
