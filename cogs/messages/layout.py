"""A message as a value, and the controls that go in it."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import discord

from render import Picture

Component = dict[str, Any]
Rows = Sequence[Sequence[Component]]

MAX_TEXT = 2000
MAX_OPTIONS = 25
_MAX_ALT_TEXT = 1024


class Colour(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


@dataclass(frozen=True, slots=True)
class Upload:
    data: bytes
    filename: str
    alt_text: str | None = None

    @property
    def is_picture(self) -> bool:
        return self.alt_text is not None

    @classmethod
    def of(cls, picture: Picture | None, alt_text: str) -> tuple["Upload", ...]:
        return (cls(picture.data, picture.filename, alt_text[:_MAX_ALT_TEXT]),) if picture else ()


@dataclass(frozen=True, slots=True)
class Layout:
    text: str
    rows: Rows | None = ()
    uploads: tuple[Upload, ...] | None = ()
    """In an edit, None keeps what is there; so it does for `rows`."""

    def for_sending(self) -> dict[str, Any]:
        return self._arguments("files" if self.uploads else None, with_view=bool(self.rows))

    def for_editing(self) -> dict[str, Any]:
        files = None if self.uploads is None else "attachments"
        return self._arguments(files, with_view=self.rows is not None)

    def _arguments(self, files: str | None, *, with_view: bool) -> dict[str, Any]:
        arguments: dict[str, Any] = {"content": self.text[:MAX_TEXT], "allowed_mentions": _NOBODY}
        if with_view:
            arguments["view"] = _Drawing(self.rows or ())
        if files:
            arguments[files] = [
                discord.File(_Reader(upload.data), upload.filename, description=upload.alt_text)
                for upload in self.uploads or ()
            ]
        return arguments


_NOBODY = discord.AllowedMentions.none()


class _Reader(io.BytesIO):
    """Stays open for retries, and refuses the library's own way of seeing to that.

    Replacing `close` makes a reference cycle, which would keep each picture until a collection.
    """

    def close(self) -> None:
        pass

    def __setattr__(self, name: str, value: object) -> None:
        pass


class _Drawing(discord.ui.View):
    """Controls that are only drawn. Being finished, the library never stores or dispatches it."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(timeout=None)
        self._drawn = rows

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": 1, "components": list(row)} for row in self._drawn if row]

    def is_finished(self) -> bool:
        return True


def route(name: str, *arguments: object) -> str:
    """A control's `custom_id`, as the router reads it."""
    return ":".join([name, *map(str, arguments)])


def button(
    label: str,
    custom_id: str,
    style: Colour = Colour.GREY,
    *,
    enabled: bool = True,
    emoji: str = "",
) -> Component:
    control: Component = {"type": 2, "style": int(style), "label": label, "custom_id": custom_id}
    if not enabled:
        control["disabled"] = True
    if emoji:
        control["emoji"] = {"name": emoji}
    return control


def option(label: str, value: object, *, chosen: bool = False) -> Component:
    return {"label": label[:100], "value": str(value), **({"default": True} if chosen else {})}


def menu(custom_id: str, placeholder: str, options: Iterable[Component]) -> Component:
    """Discord refuses a menu with no options, so an empty one is disabled and given a blank."""
    listed = list(options)[:MAX_OPTIONS]
    return {
        "type": 3,
        "custom_id": custom_id,
        "placeholder": placeholder[:150],
        "options": listed or [option("–", "none")],
        "min_values": 1,
        "max_values": 1,
        "disabled": not listed,
    }


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def small(text: str) -> str:
    return f"-# {text}"
