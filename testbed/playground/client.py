"""What one person can see and do in one channel."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from testbed import waiting
from testbed.playground import limits, slash
from testbed.playground.gateway import Gateway
from testbed.playground.model import (
    Channel,
    Component,
    Interaction,
    InteractionType,
    Json,
    Message,
    User,
)
from testbed.playground.routes import DEADLINE
from testbed.playground.world import World

T = TypeVar("T")
_LOOKING_SECONDS = 0.6
_NOTICING_SECONDS = 0.65


class NoAnswer(Exception):
    """Three seconds passed: Discord would show "This interaction failed"."""


class Gone(ValueError):
    """The message or its control was taken away before the click."""


class Locked(Gone):
    """The tap never left the client, since the message's last click is still unanswered."""


class Client:
    """Each action returns once the bot has acknowledged it, or raises `NoAnswer`.

    What Discord's own client would not let a person do raises ValueError; `interact` skips those
    checks, for stale and forged clicks.
    """

    def __init__(self, world: World, gateway: Gateway, user: User, channel: Channel) -> None:
        self._world = world
        self._gateway = gateway
        self.user = user
        self.channel = channel
        self.locale = user.locale
        self.locks_buttons = True
        """Discord's desktop client is reported to. Whether its phone apps do is not known."""
        self._unanswered: Counter[Message | None] = Counter()
        self._clicked_at = -_LOOKING_SECONDS
        self._in_view: set[str] = set()
        """The other labels on the message that was clicked last."""

    def commands(self) -> list[Json]:
        return slash.available(self._world, self.user, self.channel)

    def messages(self) -> list[Message]:
        """Oldest first, without other people's ephemeral messages."""
        return [m for m in self.channel.messages.values() if m.owner in (None, self.user)]

    def find(self, label: str) -> Message | None:
        """The newest message in which the button with this label is enabled."""
        for message in reversed(self.messages()):
            button = message.button(label)
            if button is not None and not button.get("disabled"):
                return message
        return None

    async def until(self, found: Callable[[], T | None], seconds: float | None = 10) -> T:
        """Asks `found` at each change in the channel until it is true. Raises TimeoutError."""
        return await waiting.until(self.channel.watchers, found, seconds)

    def say(self, text: str) -> Message:
        if not 0 < len(text.strip()) <= 2000:
            raise ValueError("A message holds 1 to 2000 characters.")
        if (
            self.channel.private
            and self.channel.shuts_out_bot
            and f"<@{self._world.bot.id}>" in text
        ):
            self.channel.shuts_out_bot = False
            self._gateway.dispatch("THREAD_CREATE", self.channel.wire(), self.channel.guild)
        return self._world.add(Message(self._world.new_id(), self.channel, self.user, content=text))

    def dismiss(self, message: Message) -> None:
        """Hides an ephemeral message. As on Discord the bot is not told, and its edits succeed."""
        if message.owner is not self.user:
            raise ValueError("Only your own private messages can be dismissed.")
        message.owner = self._world.bot
        self.channel.notify()

    async def command(self, name: str, /, **options: Any) -> Interaction:
        data = slash.command_data(self._world, self.user, self.channel, name, options)
        return await self.interact(InteractionType.COMMAND, data, command=name)

    async def autocomplete(self, name: str, focused: str, /, **options: Any) -> list[Json]:
        data = slash.command_data(self._world, self.user, self.channel, name, options, focused)
        return (await self.interact(InteractionType.AUTOCOMPLETE, data)).choices or []

    async def press(self, label: str, seconds: float = 10) -> Interaction:
        """Waits for an enabled button with this label, and clicks it."""
        if label not in self._in_view:
            await self.look_up()
        message = await self.until(lambda: self.find(label), seconds)
        while label not in self._in_view and (left := _left_to_notice(message)) > 0:
            await asyncio.sleep(left)
            message = await self.until(lambda: self.find(label), seconds)
        button = message.button(label)
        assert button is not None
        return await self.click(message, button["custom_id"])

    async def look_up(self) -> None:
        """Pauses after a click as a person would, so that the next is no double tap."""
        await asyncio.sleep(self._clicked_at + _LOOKING_SECONDS - time.monotonic())

    async def look_at(self, message: Message) -> None:
        """Pauses until a person would have noticed the last change to its controls."""
        await asyncio.sleep(_left_to_notice(message))

    def is_locked(self, message: Message) -> bool:
        return self.locks_buttons and message in self._unanswered

    async def click(self, message: Message, custom_id: str) -> Interaction:
        self._control(message, custom_id, Component.BUTTON)
        if self.is_locked(message):
            raise Locked("The last click on that message has not been answered yet.")
        data = {"component_type": Component.BUTTON, "custom_id": custom_id}
        return await self.interact(InteractionType.COMPONENT, data, message)

    async def pick(self, message: Message, custom_id: str, *values: str) -> Interaction:
        _check_picked(self._control(message, custom_id, Component.SELECT), list(values))
        data = {"component_type": Component.SELECT, "custom_id": custom_id, "values": values}
        return await self.interact(InteractionType.COMPONENT, data, message)

    async def submit(self, opened: Interaction, values: Mapping[str, Any]) -> Interaction:
        """Fills in the modal that `opened` was answered with: text or a list, by `custom_id`."""
        if opened.modal is None:
            raise ValueError("No modal is open.")
        filled = [_fill(item, values) for item in opened.modal["components"]]
        data = {"custom_id": opened.modal["custom_id"], "components": filled}
        return await self.interact(InteractionType.MODAL, data, opened.source)

    async def interact(
        self, kind: int, data: Json, source: Message | None = None, *, command: str | None = None
    ) -> Interaction:
        loop = asyncio.get_running_loop()
        answered: asyncio.Future[bool] = loop.create_future()
        interaction = Interaction(
            id=self._world.new_id(),
            token=f"interaction-{secrets.token_hex(16)}",
            type=InteractionType(kind),
            user=self.user,
            channel=self.channel,
            issued=self._world.clock(),
            sent=time.monotonic(),
            command=command,
            source=source,
            custom_id=str(data.get("custom_id", "")),
            answered=answered,
            by_user_install=self.channel.needs_user_install,
        )
        if source is not None:
            others = (c for c in source.controls() if c.get("custom_id") != interaction.custom_id)
            self._in_view = {control.get("label", "") for control in others}
        self._world.remember(interaction)
        self._gateway.dispatch(
            "INTERACTION_CREATE", self._wire(interaction, data), self.channel.guild
        )
        self._unanswered += Counter([source])
        try:
            async with asyncio.timeout(DEADLINE):
                await answered
        except TimeoutError:
            raise NoAnswer(f"No answer to {command or data.get('custom_id') or data}") from None
        finally:
            self._unanswered -= Counter([source])
            interaction.answered = None
            if source is not None:
                self._clicked_at = time.monotonic()
        return interaction

    def _control(self, message: Message, custom_id: str, kind: Component) -> Json:
        if message.id in self.channel.messages and message.owner in (None, self.user):
            for control in message.controls():
                usable = control["type"] == kind and not control.get("disabled")
                if usable and control.get("custom_id") == custom_id:
                    return control
        raise Gone("That control is no longer there.")

    def _wire(self, interaction: Interaction, data: Json) -> Json:
        guild = self.channel.guild
        owners = {"0": str(guild.id if guild else 0)}
        if interaction.by_user_install:
            # Someone without the app clicks on the strength of a friend's install.
            people = (self.user, *self._world.users.values())
            owners = {"1": str(next((each for each in people if each.has_app), self.user).id)}
        wire = {
            "id": str(interaction.id),
            "application_id": str(self._world.bot.id),
            "type": interaction.type,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel_id": str(self.channel.id),
            "channel": self.channel.wire(),
            "locale": self.locale,
            "app_permissions": str(int(self.channel.permissions_of_bot(self._world.bot))),
            "attachment_size_limit": self._world.file_limit,
            "entitlements": [],
            "authorizing_integration_owners": owners,
            "context": slash.context_of(self.channel),
        }
        if guild is None:
            wire["user"] = self.user.wire()
        else:
            wire["member"] = guild.wire_member(self.user)
            wire["guild_id"] = str(guild.id)
            wire["guild_locale"] = guild.locale
            wire["guild"] = {"id": str(guild.id), "locale": guild.locale, "features": []}
        if interaction.source is not None:
            wire["message"] = interaction.source.wire()
        return wire


def _left_to_notice(message: Message) -> float:
    return message.changed + _NOTICING_SECONDS - time.monotonic() if message.owner else 0


def _check_picked(select: Json, values: list[str]) -> None:
    offered = {option["value"] for option in select["options"]}
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    if not offered.issuperset(values) or not least <= len(values) <= most:
        raise ValueError(f"Choose {least} to {most} of the options that are shown.")


def _fill(item: Json, values: Mapping[str, Any]) -> Json:
    entry = limits.modal_input(item)
    if entry is None:
        return {"type": item["type"]}
    answer = {"type": entry["type"], "custom_id": entry["custom_id"]}
    required = entry.get("required", True)
    if "options" in entry:
        answer["values"] = list(values.get(entry["custom_id"], ()))
        if answer["values"] or required:
            _check_picked(entry, answer["values"])
    else:
        answer["value"] = text = str(values.get(entry["custom_id"], ""))
        least, most = entry.get("min_length") or 1, entry.get("max_length") or 4000
        if (text or required) and not least <= len(text) <= most:
            raise ValueError(f"Write {least} to {most} characters.")
    if "component" in item:
        return {"type": item["type"], "component": answer}
    return {"type": item["type"], "components": [answer]}
