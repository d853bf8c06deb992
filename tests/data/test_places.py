"""The texts for a place without the bot."""

import re

import pytest

from data.locales import catalogue, catalogues
from data.locales.places import worded_for
from landlord.basics.places import Place, PlaceKind
from tests.data.test_locales import messages
from tests.support.friends import COMMAND

GROUP = Place.in_chat(PlaceKind.GROUP_DM, 5)
# Whoever reads these has just used a command, or is on a server that has the bot.
FOR_THOSE_WITH_COMMANDS = re.compile(
    r"(command|option|event|refusal-unfit_event|play-needs|tournament|refusal-tournament|leave-tournament)\b|"
    r"(ping-round|missing-permissions|board-needs-server|season-kept|table-needs-company"
    r"|server-settings-zone|table-hidden|refusal-tournament_over)$"
)


@pytest.mark.parametrize("code", catalogues())
def test_no_text_tells_a_friend_to_use_a_command(code):
    """To mend a failure, add `no-bot-KEY` to data/locales/places, or name the key above."""
    say = worded_for(GROUP, catalogue(code))
    naming_one = [
        key
        for key, names in messages(code).items()
        if COMMAND.search(say(key, **dict.fromkeys(names, 2)))
    ]
    assert not [key for key in naming_one if not FOR_THOSE_WITH_COMMANDS.match(key)]


def test_each_replacement_has_a_text_to_replace_and_takes_no_new_values():
    known = {key.replace(".", "-"): names for key, names in messages("en").items()}
    for key in (key for key in known if key.startswith("no-bot-")):
        assert known[key] <= known[key.removeprefix("no-bot-")], key


@pytest.mark.parametrize("code", catalogues())
def test_the_rules_lose_only_their_advice_on_commands(code):
    usual = catalogue(code)
    *rules, advice = usual("rules-game").splitlines()
    *kept, shortened = worded_for(GROUP, usual)("rules-game").splitlines()
    assert kept == rules and "▶" in shortened and advice.startswith(shortened)
    assert worded_for(Place.on_server(1), usual) is usual
