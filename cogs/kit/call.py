"""A command or a click, and its answer."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

import discord

from cogs.kit import discord_internals
from cogs.kit.delivery.edit_token import EditToken
from cogs.kit.delivery.errors import (
    ALREADY_ANSWERED,
    SEND_FAILURES,
    UNKNOWN_MESSAGE,
    is_upload_refusal,
)
from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Layout, Rows
from cogs.kit.places import place_of
from data.locales import Catalogue, catalogue
from data.locales.places import worded_for
from data.locales.words import is_blank
from data.store.history import Viewer
from data.store.preference_cache import PreferenceCache
from data.store.settings import Preferences
from landlord.basics.people import Asker, Person

# Discord allows 3 s, and the acknowledgement has to get there.
ANSWER_SECONDS = 1.5


def name_of(user: discord.abc.User) -> str:
    """A display name may be all invisible characters, which a username may not."""
    return user.name if is_blank(user.display_name) else user.display_name


def _is_private(sent: discord.InteractionCallbackResponse) -> bool:
    if isinstance(sent.resource, discord.InteractionMessage):
        return sent.resource.flags.ephemeral
    return sent.is_ephemeral()


class Call:
    """One interaction: who sent it, in what language, and its answer, which is always in time."""

    def __init__(
        self,
        interaction: discord.Interaction,
        in_order: asyncio.Lock,
        delivery: Delivery,
        preferences: PreferenceCache,
    ) -> None:
        clock = delivery.clock
        self.interaction = interaction
        self.in_order = in_order
        """Held while a click takes effect, so that none overtakes the same person's last."""
        self.now = clock.now()
        self.arrived = clock.monotonic()
        self.user_id = interaction.user.id
        self.place = place_of(interaction)
        self.guild_id, self.channel_id = self.place.guild_id, self.place.channel_id
        self.preferences = preferences.remembered(self.user_id)
        self.follows_dropped_clicks = False
        """Whether the throttle has just dropped some of this person's clicks."""
        self.was_misplaced = False
        """Whether the click hit a button that had only just come there, and so did nothing."""
        self.is_playing = False
        """Whether the sender has turned out to be in a game."""
        self.wants_new_message = False
        """Whether a click's answer will be a new message, even if it has to be deferred."""
        self.reply_id = 0
        """The last new message that was sent in answer."""
        self._clock = clock
        self._uploads, self._follow_ups = delivery.uploads, delivery.chat.follow_ups
        self._preferences = preferences
        self._response = discord_internals.response_to(interaction)
        self._public = False
        self.acknowledged = False
        self._deferral: asyncio.Future[Any] | None = None
        self.is_thinking = False
        self._answered_in: int | None = None

    @property
    def token(self) -> EditToken | None:
        """For the message that the first answer made or took over. None until Discord has that."""
        if self._answered_in is None:
            return None
        return EditToken(self.interaction, self._answered_in, self.arrived)

    @property
    def say(self) -> Catalogue:
        usual = catalogue(self.preferences.language, self.interaction.locale.value)
        return worded_for(self.place, usual)

    @property
    def person(self) -> Person:
        return Person(self.user_id, name_of(self.interaction.user), self.preferences.auto_pass)

    @property
    def asker(self) -> Asker:
        return Asker(self.person, self.place)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.user_id, self.guild_id, self.now)

    @property
    def clicked_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def clicked_privately(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def custom_id(self) -> str:
        return str(dict(self.interaction.data or {}).get("custom_id", ""))

    @property
    def picked(self) -> str:
        """The value of the option picked from a menu, and empty for a button."""
        values = dict(self.interaction.data or {}).get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    @property
    def manages_server(self) -> bool:
        return self.place.is_server and self.interaction.permissions.manage_guild

    @property
    def has_pictures(self) -> bool:
        return not self.preferences.text_only and self._uploads.allowed_in(self.guild_id)

    async def read_preferences(self, *, fresh: bool) -> None:
        self.preferences = await self._preferences.get(self.user_id, fresh=fresh)

    async def prefer(self, change: Callable[[Preferences], Preferences]) -> None:
        self.preferences = await self._preferences.change(self.user_id, change)

    def may_upload(self, *, in_place: bool) -> bool:
        """An upload in the first answer counts against its deadline, and cannot be called back.

        A late edit is mended by the next redraw, but a late new message is lost.
        """
        expected = self._clock.monotonic() - self.arrived + self._uploads.last_seconds
        return self.acknowledged or (in_place and expected < ANSWER_SECONDS)

    def has_room_for_more(self) -> bool:
        """Whether the channel can spare a message, after the answer, that nobody is waiting for."""
        return self._follow_ups.has_room(self.channel_id, self._clock.monotonic())

    def make_public(self) -> bool:
        """Makes the first answer one for everyone. False if a deferral has made it private."""
        self._public = not self.acknowledged
        return self._public

    def defer(self, *, new_message: bool = False) -> None:
        """Buys time, unless an answer has gone. A command always waits for a new message."""
        if not self.acknowledged:
            self.acknowledged = True
            self.is_thinking = new_message or self.wants_new_message or self.clicked_id is None
            self._deferral = asyncio.ensure_future(
                self._response.defer(ephemeral=not self._public, thinking=self.is_thinking)
            )

    def defer_in_place(self) -> None:
        """Takes over the clicked message, so that any new one is a follow-up."""
        self.wants_new_message = False
        self.defer()

    async def send(self, layout: Layout) -> EditToken:
        """Answers with a new message. All but a command's first are private."""
        layout = self._as_preferred(layout)
        if layout.uploads and not self.may_upload(in_place=False):
            self.defer(new_message=True)
        token = await self._uploads.send(self.guild_id, layout, self._send)
        self.reply_id = token.message_id
        return token

    async def update(self, layout: Layout) -> EditToken:
        """Answers a click by changing the message that was clicked."""
        layout = self._as_preferred(layout)
        if layout.uploads and not self.may_upload(in_place=True):
            self.defer()
        return await self._uploads.send(self.guild_id, layout, self._update)

    async def leave_unchanged(self) -> EditToken:
        """Answers a click by changing nothing. Its token can then edit the message."""
        self.defer()
        await self._take_first_answer()
        return EditToken(self.interaction, self.clicked_id or 0, self.arrived)

    def show(self, layout: Layout) -> Awaitable[EditToken]:
        """Changes a clicked private message, and otherwise sends one."""
        return self.update(layout) if self.clicked_privately else self.send(layout)

    async def tell(self, text: str, rows: Rows = ()) -> None:
        self._public = False
        await self.send(Layout(text, rows))

    async def announce(self, text: str) -> EditToken:
        """Posts in the channel, from a click in a private message."""
        token = await self.leave_unchanged()
        self._follow_ups.note(self.channel_id, self._clock.monotonic())
        return await token.post(Layout(text))

    async def finish(self) -> None:
        self.defer()
        if self._deferral:
            with contextlib.suppress(*SEND_FAILURES):
                await self._wait_for_deferral(self._deferral)
        discord_internals.forget_message(self.interaction)

    def _as_preferred(self, layout: Layout) -> Layout:
        has_no_picture = self.preferences.text_only or not layout.uploads
        return layout.without_picture() if layout.full_text and has_no_picture else layout

    async def _send(self, layout: Layout) -> EditToken:
        interaction = self.interaction
        if await self._take_first_answer():
            with self._answering():
                sent = await self._response.send_message(
                    ephemeral=not self._public, **layout.for_sending()
                )
                return self._answered_with(await self._id_of(sent), _is_private(sent))
            self.is_thinking = True
        if self.is_thinking:
            filled = await interaction.edit_original_response(**layout.for_editing())
            self.is_thinking = False
            return self._answered_with(filled.id, filled.flags.ephemeral)
        self._follow_ups.note(self.channel_id, self._clock.monotonic())
        return await EditToken(interaction, 0, self.arrived).follow_up(layout)

    async def _update(self, layout: Layout) -> EditToken:
        if await self._take_first_answer():
            with self._answering():
                await discord_internals.update_clicked(self.interaction, **layout.for_editing())
        else:
            await discord_internals.edit_original(self.interaction, **layout.for_editing())
        self._answered_in = self.clicked_id or 0
        return EditToken(self.interaction, self._answered_in, self.arrived)

    def _answered_with(self, message_id: int, is_private: bool) -> EditToken:
        self._answered_in = message_id
        return EditToken(self.interaction, message_id, self.arrived, None, self._public, is_private)

    async def _id_of(self, sent: discord.InteractionCallbackResponse) -> int:
        """Discord may leave the id out. A table must know its own, or it would be posted again."""
        if isinstance(sent.resource, discord.InteractionMessage):
            return sent.resource.id
        if sent.message_id is None and self._public:
            return (await self.interaction.original_response()).id
        return sent.message_id or 0

    async def _take_first_answer(self) -> bool:
        # The library marks an interaction as answered only after the request, too late for a race.
        first, self.acknowledged = not self.acknowledged, True
        if self._deferral:
            with self._answering():
                await self._wait_for_deferral(self._deferral)
        return first

    async def _wait_for_deferral(self, deferral: Awaitable[object]) -> None:
        await deferral
        if self._answered_in is None and not self.is_thinking:
            self._answered_in = self.clicked_id

    @contextlib.contextmanager
    def _answering(self) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            if is_upload_refusal(error) or error.code == UNKNOWN_MESSAGE:
                self.acknowledged = False  # Discord still waits for a first answer.
            # After a server error the library repeats an answer, which Discord may have taken.
            if error.code != ALREADY_ANSWERED:
                raise
