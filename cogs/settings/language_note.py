"""Where a language is only a guess from the client's, its catalogue says so, once."""

import contextlib
from dataclasses import replace

from cachetools import LRUCache

from cogs.kit.call import Call
from cogs.kit.layout import Layout
from cogs.settings.controls import NO_TABLE, Scope, SettingControl
from data.locales import catalogue
from landlord.basics.refusals import Refusal

_TRACKED = 8192


class LanguageNote:
    """For a client whose locale serves two languages: the other is one tap away."""

    def __init__(self) -> None:
        self._told = LRUCache[int, bool](_TRACKED)

    async def send_if_due(self, call: Call) -> None:
        say, own = call.say, call.preferences
        if own.language or own.told_about_language or not say.has("language-note"):
            return
        if call.user_id not in self._told:
            if not call.has_room_for_more():
                return
            self._told[call.user_id] = True
            other = catalogue(say("language-note.other"))
            button = SettingControl(Scope.PLAYER, NO_TABLE, "language", other.code)
            await call.send(
                Layout(say("language-note"), [[button.labelled(other("language-name"))]])
            )
        # The note alone is no reason to store someone's id, least of all after they erased it.
        if call.is_playing:
            with contextlib.suppress(Refusal):
                await call.prefer(lambda own: replace(own, told_about_language=True))
