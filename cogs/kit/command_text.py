"""Names and descriptions of commands, from the catalogues."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, TypeVar

import discord
from discord import app_commands

from data.locales import ENGLISH, catalogue

_T = TypeVar("_T")


class CommandTranslator(app_commands.Translator):
    """Gives Discord each command's texts in the other languages."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say, key = catalogue(None, locale.value), string.extras.get("key")
        return say(key) if key and say.code != ENGLISH else None


def text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(catalogue(ENGLISH)(key), key=key)


def named(name: str) -> dict[str, Any]:
    """The arguments for a command or a group."""
    return {"name": text(f"command-{name}"), "description": text(f"command-{name}.description")}


def options(*names: str, **choices: Iterable[StrEnum]) -> Callable[[_T], _T]:
    """Words a command's options. Those given with members of an enum offer them as choices."""

    def decorate(callback: _T) -> _T:
        for name in (*names, *choices):
            callback = app_commands.rename(**{name: text(f"option-{name}")})(callback)
            callback = app_commands.describe(**{name: text(f"option-{name}.description")})(callback)
        for name, members in choices.items():
            offered = [
                app_commands.Choice(name=text(f"option-{name}.{member}"), value=member.value)
                for member in members
            ]
            callback = app_commands.choices(**{name: offered})(callback)
        return callback

    return decorate
