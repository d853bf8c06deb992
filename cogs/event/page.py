"""What a manager sees of the event, with whatever the bot lacks for it."""

from collections.abc import Iterator

import discord

from cogs.event import roles
from cogs.event.controls import AnnounceButton, NoMentionButton, NoRoleButton, StopButton
from cogs.kit import markdown, permissions
from cogs.kit.controls import Button
from cogs.kit.layout import Layout, lines, small
from data.locales import Catalogue, words, zones
from landlord.events.plan import LONGEST_NAME, Event, Plan
from landlord.rules import Style


def event_page(
    say: Catalogue,
    guild: discord.Guild,
    event: Event,
    channel: discord.abc.GuildChannel | None,
    style: Style,
) -> Layout:
    plan, night = event.plan, event.next_night
    assert plan is not None and night is not None
    channel_id = channel.id if channel else plan.channel_id
    text = lines(
        f"## 🏆 {markdown.as_text(plan.name, LONGEST_NAME)}",
        say(
            "event-every",
            day=say(f"option-weekday.{plan.weekday}"),
            time=f"{plan.time:%H:%M}",
            zone=markdown.as_text(zones.name_of(event.zone)),
            channel=f"<#{channel_id}>",
        ),
        say("event-next", when=markdown.dated(night.at), soon=markdown.relative(night.at)),
        words.SEPARATOR.join([say(f"style-{style}"), say("rounds-count", rounds=plan.rounds)]),
        *_roles(say, guild, plan),
        *(f"⚠️ {lack}" for lack in _lacking(say, guild, plan, channel)),
        small(say("event-at-home")) if channel_id != plan.channel_id else None,
        None if guild.me.guild_permissions.create_events else small(say("event-lacks.listing")),
        small(say("event-in-utc")) if event.zone.key == "UTC" else None,
        small(say("event-how-to-change")),
    )
    dropping: list[Button] = []
    if plan.mention_role_id:
        dropping.append(NoMentionButton())
    if plan.champion_role_id:
        dropping.append(NoRoleButton())
    rows = [[AnnounceButton(), StopButton()], dropping]
    return Layout(text, [[button.draw(say) for button in row] for row in rows if row])


def why_no_role(say: Catalogue, guild: discord.Guild, role_id: int) -> str | None:
    """Why the bot will not give the champion's role now."""
    if (role := guild.get_role(role_id)) is None:
        return say("event-lacks.role")
    if roles.is_moderators(role):
        return say("event-lacks.plain-role", role=role.mention)
    why = roles.why_not_given_by(guild.me, role)
    return say(f"event-lacks.{why}", role=role.mention) if why else None


def _roles(say: Catalogue, guild: discord.Guild, plan: Plan) -> Iterator[str]:
    if plan.mention_role_id:
        yield say("event-mentions", role=roles.mention_of(plan.mention_role_id, guild.id))
    if plan.champion_role_id:
        yield say("event-crowns", role=roles.mention_of(plan.champion_role_id, guild.id))


def _lacking(
    say: Catalogue, guild: discord.Guild, plan: Plan, channel: discord.abc.GuildChannel | None
) -> Iterator[str]:
    if channel is None:
        yield say("event-lacks.channel")
    elif missing := permissions.missing_for_event(channel):
        names = permissions.named(say, missing)
        yield say("event-lacks.posting", channel=channel.mention, names=names)
    if plan.champion_role_id and (why := why_no_role(say, guild, plan.champion_role_id)):
        yield why
    if plan.mention_role_id:
        if (role := guild.get_role(plan.mention_role_id)) is None:
            yield say("event-lacks.mentioned-role")
        elif not roles.may_mention(guild.me, role):
            yield say("event-lacks.mention", role=roles.mention_of(role.id, guild.id))
