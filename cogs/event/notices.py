"""The short public messages about an event. Its tournament has a message of its own."""

from dataclasses import dataclass
from typing import Any

import discord

from cogs.event import roles
from cogs.event.requests import NotThrough, is_granted
from cogs.event.venues import DiscordVenues
from cogs.kit import markdown, permissions
from cogs.kit.delivery.nonces import nonce_for
from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Layout, lines
from cogs.tournament.controls import EnterButton
from cogs.tournament.messages.public import why_closed
from data.store.events import EventStore, RoleCall
from landlord.basics.actor import Closing
from landlord.events.plan import LONGEST_NAME, Event, Plan
from landlord.host.state.tournament import Tournament


@dataclass(eq=False)
class Notices:
    """Each is noted once it is sent, and Discord drops a repeat that a crash causes meanwhile."""

    delivery: Delivery
    venues: DiscordVenues
    store: EventStore

    async def announce(self, guild: discord.Guild, event: Event) -> bool:
        plan, night, say = event.plan, event.next_night, await self.venues.say(guild.id)
        assert plan is not None and night is not None
        when, soon = markdown.dated(night.at), markdown.relative(night.at)
        text = say("event-announcement", name=_name(plan), when=when, soon=soon)
        try:
            return await self.post(guild, plan, text, about=text)
        except NotThrough:
            return False

    async def call_players(
        self, guild: discord.Guild, plan: Plan | None, waiting: Tournament | None
    ) -> None:
        """Mentions the role while entries are open, and deletes that message when they end."""
        call = (await self.store.told(guild.id)).call
        if call and (waiting is None or waiting.id != call.tournament_id):
            await self._delete(call)
            await self.store.note_told(guild.id, call=None)
        elif call:
            return
        if plan is None or waiting is None:
            return
        role = guild.get_role(plan.mention_role_id or 0)
        channel = guild.get_channel(waiting.place.channel_id)
        if role is None or channel is None or permissions.missing_for_event(channel):
            return
        say = await self.venues.say(guild.id)
        text = say("event-call", role=roles.mention_of(role.id, guild.id), name=_name(plan))
        layout = Layout(text, [[EnterButton(waiting.id).draw(say)]])
        arguments = layout.for_sending() | {"allowed_mentions": _only(role)}
        message_id = await self._send(channel.id, arguments, about=f"call {waiting.id}")
        await self.store.note_told(guild.id, call=RoleCall(waiting.id, channel.id, message_id))

    async def tell_entrants(
        self, guild: discord.Guild, plan: Plan | None, ended: Tournament
    ) -> None:
        """They were promised a mention at the start, and their panels may have expired."""
        say, channel_id = await self.venues.say(guild.id), ended.place.channel_id
        news = why_closed(say, ended)
        if ended.closed is Closing.UNREACHABLE:
            if plan is None or (channel := await self.venues.channel(guild.id, plan)) is None:
                return
            channel_id, news = channel.id, say("event-join-again", name=_name(plan))
        user_ids = [person.id for person in ended.people]
        layout = Layout(" ".join([*(f"<@{id_}>" for id_ in user_ids), news]))
        await self._send(channel_id, layout.for_sending(user_ids), about=f"off {ended.id}")

    async def tell_if_skipped(self, guild: discord.Guild, event: Event) -> None:
        plan, night, due_at = event.plan, event.next_night, event.skipped_at
        if due_at is None or (await self.store.told(guild.id)).skipped_at == due_at:
            return
        if plan and night:
            say = await self.venues.say(guild.id)
            text = lines(
                say("event-skipped", name=_name(plan), when=markdown.dated(due_at)),
                say("event-next", when=markdown.dated(night.at), soon=markdown.relative(night.at)),
            )
            await self.post(guild, plan, text, about=f"skipped {due_at}")
        await self.store.note_told(guild.id, skipped_at=due_at)

    async def post(self, guild: discord.Guild, plan: Plan, text: str, *, about: str) -> bool:
        channel = await self.venues.channel(guild.id, plan)
        return bool(channel and await self._send(channel.id, Layout(text).for_sending(), about))

    async def _send(self, channel_id: int, arguments: dict[str, Any], about: str) -> int | None:
        """The message's id, unless Discord refuses it."""
        channel = self.delivery.client.get_partial_messageable(channel_id)
        sent: list[discord.Message] = []

        async def request() -> None:
            sent.append(await channel.send(nonce=nonce_for(channel_id, about), **arguments))

        return sent[0].id if await is_granted(self.delivery, request) else None

    async def _delete(self, call: RoleCall) -> None:
        if call.message_id and self.delivery.client.get_channel(call.channel_id):
            channel = self.delivery.client.get_partial_messageable(call.channel_id)
            await is_granted(self.delivery, channel.get_partial_message(call.message_id).delete)


def _only(role: discord.Role) -> discord.AllowedMentions:
    is_everyone = role.is_default()
    return discord.AllowedMentions(
        everyone=is_everyone, users=False, roles=False if is_everyone else [role]
    )


def _name(plan: Plan) -> str:
    return markdown.as_text(plan.name, LONGEST_NAME)
