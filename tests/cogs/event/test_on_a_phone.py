"""The event's messages, measured in Chromium at a phone's width."""

from dataclasses import replace

import pytest

from data.locales import catalogue
from testbed.playground.model import Permission
from testbed.playground.page import Page
from tests.support.club_night import FRIDAY, MINUTE, club_night
from tests.support.phones import misfits, too_wordy


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh-CN", "zh-TW", "yue"])
async def test_they_fit_in_every_language(tmp_path, language):
    async with club_night(tmp_path, lambda night: Page(night.standin)) as night:
        people = [night.max, *(night.person(name) for name in ("Ada", "Ben", "Cai"))]
        await night.store.settings.change_server(
            night.guild.id, lambda settings: replace(settings, language=language)
        )
        for person in people:
            await night.parts.preferences.change(
                person.user.id, lambda own: replace(own, language=language)
            )
        night.standin.roles.forbid_bot(night.guild, Permission.MANAGE_ROLES)
        await night.plan(name="W" * 32, rounds=10)
        await night.go_to(FRIDAY, -30 * MINUTE)
        for person in people[1:3]:
            await night.ask(person, "tournament")
        before = [message.wire() for message in night.channel.messages.values()]
        await night.go_to(FRIDAY)
        await night.ask(people[3], "tournament")
        await night.press(night.max, catalogue(language)("event-stop"))
        after = [message.wire() for message in night.channel.messages.values()]
        assert len(before) == 5 and not too_wordy([before[-1], people[3].messages()[-1].wire()])
        assert not await misfits(night, [m for m in before + after if not m["attachments"]])
