"""A home's standing message: what it shows, and the requests that find, post and delete it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import discord

from cogs.kit import markdown
from cogs.kit.delivery.errors import SEND_FAILURES
from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Layout, lines
from cogs.kit.router import Router
from cogs.table import home_controls as controls
from data.locales import Catalogue
from data.store.homes import Home
from landlord.events.plan import Event

_ROWS = (
    (controls.HomePlayButton, controls.HomeSoloButton),
    (controls.HomeDailyButton, controls.HomePuzzleButton, controls.HomeLearnButton),
)
BUTTON_IDS = frozenset(kind().custom_id for row in _ROWS for kind in row)
_MESSAGES_READ = 50
# A phone shows about this many short messages at once, or one that has a picture.
_SCREENFUL = 8


class Found(NamedTuple):
    """A standing message, and whether later ones have pushed it off a phone's screen."""

    message: discord.Message
    is_buried: bool


@dataclass(frozen=True)
class StandingMessages:
    """Each request but `delete` raises `SEND_FAILURES`."""

    delivery: Delivery
    router: Router

    def layout(self, say: Catalogue, event: Event) -> Layout:
        routed = self.router.controls
        rows = [[kind().draw(say) for kind in row if kind.name in routed] for row in _ROWS]
        next_night = None
        if event.plan and (night := event.next_night):
            next_night = f"🏆 **{markdown.as_text(event.plan.name)}** {markdown.dated(night.at)}"
        return Layout(lines(f"🏠 **{say('home-title')}**", say("home-about"), next_night), rows)

    async def find(self, channel_id: int, known: Home | None) -> Found | None:
        """Deletes all but one, since a bot that is killed as it posts leaves one unrecorded."""
        channel = await self._channel(channel_id)
        recent = [message async for message in channel.history(limit=_MESSAGES_READ)]
        own = (message for message in recent if message.author == self.delivery.client.user)
        standing = list(filter(is_standing, own))
        is_seen = known in [Home(channel_id, message.id) for message in standing]
        if known and known.channel_id == channel_id and not is_seen:
            standing += await self._fetch(known)
        if not standing:
            return None
        newest, *others = sorted(standing, key=lambda message: message.id, reverse=True)
        for other in others:
            await self.delete(Home(channel_id, other.id))
        return Found(newest, _fill_a_screen([each for each in recent if each.id > newest.id]))

    async def post(self, channel_id: int, layout: Layout) -> Home:
        channel = await self._channel(channel_id)
        message = await channel.send(silent=True, **layout.for_sending())
        return Home(channel_id, message.id)

    async def bring_up_to_date(self, message: discord.Message, layout: Layout) -> None:
        """After a change of the server's language or event, or of the bot's features."""
        wanted = [
            (drawn["custom_id"], drawn["label"]) for row in layout.rows or () for drawn in row
        ]
        shown = [(button.custom_id, button.label) for button in _buttons(message)]
        if (message.content, shown) != (layout.text, wanted):
            await self.delivery.rate_limiter.wait()
            await message.edit(**layout.for_editing())

    async def delete(self, home: Home) -> bool:
        """Says whether the message is now gone."""
        channel = await self._channel(home.channel_id)
        try:
            await channel.get_partial_message(home.message_id).delete()
        except SEND_FAILURES as error:
            return isinstance(error, discord.NotFound)
        return True

    async def _fetch(self, home: Home) -> list[discord.Message]:
        channel = await self._channel(home.channel_id)
        try:
            return [await channel.fetch_message(home.message_id)]
        except discord.NotFound:
            return []

    async def _channel(self, channel_id: int) -> discord.PartialMessageable:
        """For one request."""
        await self.delivery.rate_limiter.wait()
        return self.delivery.client.get_partial_messageable(channel_id)


def is_standing(message: discord.Message) -> bool:
    return any(button.custom_id in BUTTON_IDS for button in _buttons(message))


def _buttons(message: discord.Message) -> Iterator[discord.Button]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return (each for row in rows for each in row.children if isinstance(each, discord.Button))


def _fill_a_screen(messages: Sequence[discord.Message]) -> bool:
    return len(messages) >= _SCREENFUL or any(message.attachments for message in messages)
