"""The short public messages about an event. Its tournament has a message of its own."""

from dataclasses import dataclass

import discord

from cogs.event import roles
from cogs.event.requests import NotThrough, is_granted
from cogs.event.venues import DiscordVenues
from cogs.kit import markdown
from cogs.kit.delivery.nonces import nonce_for
from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Layout, lines
from cogs.tournament.controls import EnterButton
from data.store.events import EventStore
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

    async def call_players(self, guild: discord.Guild, plan: Plan, tournament: Tournament) -> None:
        occasion, role_id = tournament.occasion, plan.mention_role_id
        assert occasion is not None
        if role_id is None or (await self.store.told(guild.id)).called_on == occasion.day:
            return
        if role := guild.get_role(role_id):
            say, soon = await self.venues.say(guild.id), markdown.relative(occasion.starts_at)
            mention = roles.mention_of(role_id, guild.id)
            text = say("event-call", role=mention, name=_name(plan), soon=soon)
            layout = Layout(text, [[EnterButton(tournament.id).draw(say)]])
            channel_id = tournament.place.channel_id
            await self._send(channel_id, layout, f"call {tournament.id}", pinging=role)
        await self.store.note_told(guild.id, called_on=occasion.day)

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
        place = await self.venues.place(guild.id, plan)
        return await self._send(place.channel_id, Layout(text), about)

    async def _send(
        self, channel_id: int, layout: Layout, about: str, pinging: discord.Role | None = None
    ) -> bool:
        arguments = layout.for_sending()
        if pinging:
            is_everyone = pinging.is_default()
            arguments["allowed_mentions"] = discord.AllowedMentions(
                everyone=is_everyone, users=False, roles=False if is_everyone else [pinging]
            )
        nonce = nonce_for(channel_id, about)
        channel = self.delivery.client.get_partial_messageable(channel_id)
        return await is_granted(self.delivery, lambda: channel.send(nonce=nonce, **arguments))


def _name(plan: Plan) -> str:
    return markdown.as_text(plan.name, LONGEST_NAME)
