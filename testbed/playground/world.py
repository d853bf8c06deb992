"""The stand-in's state: who and what exists, and how messages are written."""

import asyncio
import io
import itertools
import re
import secrets
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import PurePosixPath

from PIL import Image

from testbed.playground import limits
from testbed.playground.calls import UploadedFile
from testbed.playground.errors import ApiError
from testbed.playground.model import (
    EPHEMERAL,
    EPOCH_MS,
    FILE_LIMIT,
    LOADING,
    Attachment,
    Channel,
    Guild,
    Interaction,
    Json,
    Message,
    Permission,
    User,
)
from testbed.playground.nonces import Nonces

TOKEN_LIFE = 15 * 60.0
HISTORY = 500
_FIRST_GUILD_MS = 252_000_000_000
_FIRST_FIXED_MS = 284_000_000_000
_USER_MENTION = re.compile(r"<@!?(\d{1,20})>")
_ROLE_MENTION = re.compile(r"<@&(\d{1,20})>")
_PICTURES = {"png": "png", "jpg": "jpeg", "jpeg": "jpeg", "webp": "webp", "gif": "gif"}


class World:
    """Every user, server, channel and message that the stand-in holds."""

    def __init__(
        self, clock: Callable[[], float], now: Callable[[], float], attachment_budget: int
    ) -> None:
        self.clock = clock
        self.now = now
        self.nonces = Nonces(now)
        self.origin = ""
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.users: dict[int, User] = {}
        self.commands: list[Json] = []
        self.interactions: dict[str, Interaction] = {}
        self.files: dict[str, Attachment] = {}
        self.file_limit = FILE_LIMIT
        self.rations_old_edits = False
        self.interactions_endpoint_url: str | None = None
        self.bot_arrived = asyncio.Event()  # set when a shard connects or commands are sent
        self._room_for_files = attachment_budget
        self._fixed_ids = itertools.count(_FIRST_FIXED_MS)
        self._last_id = 0
        self._next_sweep = 0.0
        # A new application each time, so that a bot with an old database sends its commands.
        self.bot = User(self.new_id(), "Dou Dizhu", bot=True)
        self.token = f"standin.{secrets.token_urlsafe(24)}"

    @property
    def gateway_url(self) -> str:
        return self.origin.replace("http", "ws", 1) + "/gateway"

    def new_id(self) -> int:
        """A snowflake of the real time, since the bot reads ages from ids."""
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - EPOCH_MS) << 22)
        return self._last_id

    def fixed_id(self) -> int:
        """The same ids on every run, so that a kept database knows its people and channels."""
        return next(self._fixed_ids) << 22

    def guild_id(self) -> int:
        """Consecutive in the bits that choose a shard, so that servers spread evenly."""
        return (_FIRST_GUILD_MS + len(self.guilds)) << 22

    def remember(self, interaction: Interaction) -> None:
        if interaction.issued >= self._next_sweep:
            self._next_sweep = interaction.issued + 10
            for old in list(itertools.takewhile(self.expired, self.interactions.values())):
                del self.interactions[old.token]
        self.interactions[interaction.token] = interaction

    def expired(self, interaction: Interaction) -> bool:
        return self.clock() - interaction.issued >= TOKEN_LIFE

    def post(
        self,
        channel: Channel,
        payload: Json,
        files: dict[int, UploadedFile],
        *,
        answering: Interaction | None = None,
        loading: bool = False,
    ) -> Message:
        message = Message(self.new_id(), channel, self.bot)
        if answering is not None:
            message.interaction_id = answering.id
            message.follows = answering.message.id if answering.message else None
        if not loading:
            self._write(message, payload, files)
        message.flags = (payload.get("flags") or 0) | (LOADING if loading else 0)
        if answering is not None and (message.flags & EPHEMERAL or answering.must_be_private):
            message.flags |= EPHEMERAL
            message.owner = answering.user
        else:
            message.flags &= ~EPHEMERAL
        return self.add(message)

    def add(self, message: Message) -> Message:
        channel = message.channel
        channel.messages[message.id] = message
        if message.owner is None:
            channel.last_message_id = message.id
            channel.archived = False
        if len(channel.messages) > HISTORY:
            self.delete(next(iter(channel.messages.values())))
        channel.notify()
        return message

    def edit(self, message: Message, payload: Json, files: dict[int, UploadedFile]) -> None:
        self._write(message, payload, files)
        if not message.flags & LOADING:
            message.edited = datetime.fromtimestamp(time.time(), UTC).isoformat()
        message.flags &= ~LOADING
        message.version += 1
        message.channel.notify()

    def delete(self, message: Message) -> None:
        message.channel.messages.pop(message.id, None)
        for attachment in message.attachments:
            self._forget(attachment)
        for later in message.channel.messages.values():
            later.version += later.follows == message.id
        message.channel.notify()

    def _write(self, message: Message, payload: Json, files: dict[int, UploadedFile]) -> None:
        """Checks everything first, so that a refused request changes nothing."""
        limits.check_message(payload)
        if any(len(upload.data) > self.file_limit for upload in files.values()):
            raise ApiError.of(40005)
        if files and message.channel.guild and message.channel.guild.refuses_uploads:
            raise ApiError.of(400001)
        listed = {str(entry.get("id")): entry for entry in payload.get("attachments") or ()}
        kept = message.attachments
        if payload.get("attachments") is not None:
            kept = [attachment for attachment in kept if str(attachment.id) in listed]
            known = {str(attachment.id) for attachment in kept} | set(map(str, files))
            limits.require(known >= listed.keys(), "attachments lists a file that was not sent")
        limits.require(len(kept) + len(files) <= 10, "a message holds at most 10 files")
        content = payload.get("content", message.content) or ""
        embeds = payload.get("embeds", message.embeds) or []
        components = payload.get("components", message.components) or []
        if not (content.strip() or embeds or components or kept or files):
            raise ApiError.of(50006)

        for attachment in message.attachments:
            if attachment not in kept:
                self._forget(attachment)
        message.attachments = kept + [
            self._keep(upload, listed.get(str(index), {})) for index, upload in files.items()
        ]
        if components != message.components:
            message.changed = time.monotonic()
        message.content, message.embeds, message.components = content, embeds, components
        if "content" in payload:
            self._find_pings(message, payload.get("allowed_mentions"))

    def _find_pings(self, message: Message, allowed: Json | None) -> None:
        if allowed is None:
            every_kind = ["users", "roles", "everyone"]
            allowed = {"parse": ["users"] if message.interaction_id else every_kind}
        kinds, text = allowed.get("parse") or (), message.content
        named = {int(user_id) for user_id in _USER_MENTION.findall(text)}
        if "users" not in kinds:
            named &= set(map(int, allowed.get("users") or ()))
        message.pinged = [self.users[user_id] for user_id in named if user_id in self.users]
        message.pinged_everyone = "everyone" in kinds and ("@everyone" in text or "@here" in text)
        if guild := message.channel.guild:
            named = {int(role_id) for role_id in _ROLE_MENTION.findall(text)}
            if "roles" not in kinds:
                named &= set(map(int, allowed.get("roles") or ()))
            pings_any = Permission.MENTION_EVERYONE in message.channel.permissions_of_bot(self.bot)
            roles = [role for role in guild.roles.values() if role.id in named]
            message.pinged_roles = [role for role in roles if role.mentionable or pings_any]

    def _keep(self, upload: UploadedFile, details: Json) -> Attachment:
        filename = details.get("filename") or upload.filename
        picture = _PICTURES.get(PurePosixPath(filename).suffix[1:].lower())
        attachment = Attachment(
            id=self.new_id(),
            filename=filename,
            description=details.get("description"),
            content_type=f"image/{picture}" if picture else "application/octet-stream",
            size=len(upload.data),
            url=f"{self.origin}/attachments/{secrets.token_hex(16)}",
            dimensions=_dimensions(upload.data) if picture else None,
            data=upload.data,
        )
        self.files[attachment.url] = attachment
        self._room_for_files -= attachment.size
        while self._room_for_files < 0:
            self._forget(next(iter(self.files.values())))
        return attachment

    def _forget(self, attachment: Attachment) -> None:
        if self.files.pop(attachment.url, None) is not None:
            attachment.data = None
            self._room_for_files += attachment.size


def _dimensions(picture: bytes) -> tuple[int, int] | None:
    """From the header alone. The page keeps this much room, so that nothing jumps as it loads."""
    try:
        with Image.open(io.BytesIO(picture)) as image:
            return image.size
    except (OSError, Image.DecompressionBombError):
        return None
