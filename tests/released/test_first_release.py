"""What the first release offered and stored goes on working. Its bot wrote the files here."""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest
from discord import app_commands

from bot.metrics import StateCollector
from data.store import Store
from tests.support import interface
from tests.support.club import open_club

HERE = Path(__file__).parent
OFFERED = json.loads((HERE / "1-interface.json").read_text("utf-8"))
# The server, its channel, and Ada, Ben and Cai, as the files know them.
OLD_IDS = [1456074443980800000 + number for number in (16, 19, 20, 22, 23)]
COMMANDS = """play level | solo level | hand | leave | cards cards | leaderboard by period against
| stats player | history player | review | daily | settings | rules | privacy | settings | end
| season"""
METRICS = """gateway_up database_up ai_ready tables rooms tasks delay_seconds strained overloaded
pictures picture_cpu_seconds pictures_skipped animations animations_skipped"""


def takes_the_same_calls(old, new):
    by_position = [name for name in old if not name.startswith("*")]
    in_place = all(b in (a, a + "=") for a, b in zip(by_position, new, strict=False))
    before, now = ({name.strip("*="): name.endswith("=") for name in each} for each in (old, new))
    needs_no_more = all(
        is_optional or before.get(name) is False for name, is_optional in now.items()
    )
    return in_place and before.keys() <= now.keys() and needs_no_more


@pytest.mark.parametrize("new", [[], ["b", "a"], ["a", "b"], ["*a", "b="], ["a", "b=", "c"]])
def test_a_changed_signature_is_noticed(new):
    assert not takes_the_same_calls(["a", "b="], new)


def test_every_export_takes_the_same_calls():
    now = interface.exports()
    assert not OFFERED["exports"].keys() - now.keys()
    old = OFFERED["exports"].items()
    assert not [name for name, before in old if not takes_the_same_calls(before, now[name])]


def test_the_command_line_and_the_settings_are_all_there():
    assert not set(OFFERED["command_line"]) - set(interface.command_line())
    assert not set(OFFERED["settings"]) - set(interface.settings())


async def test_the_slash_commands_and_the_metrics_are_all_there(tmp_path):
    async with open_club(tmp_path) as club:
        commands = club.env.bot.tree.walk_commands()
        now = {
            c.name: {p.display_name: p.required for p in c.parameters}
            for c in commands
            if isinstance(c, app_commands.Command)
        }
        for name, *options in map(str.split, COMMANDS.split("|")):
            assert now[name].keys() >= set(options)
            assert [option for option, is_required in now[name].items() if is_required] == (
                ["cards"] if name == "cards" else []
            )
        metrics = {metric.name for metric in StateCollector(club.env.bot).collect()}
        assert metrics >= {f"doudizhu_{name}" for name in METRICS.split()}


def with_new_ids(name, club, people):
    """simcord's ids shift whenever the bot gains a command."""
    new = dict(zip(OLD_IDS, (each.id for each in (club.guild, club.channel, *people)), strict=True))
    text = (HERE / name).read_text("utf-8")
    return re.sub("|".join(map(str, OLD_IDS)), lambda old: str(new[int(old[0])]), text)


@asynccontextmanager
async def upgraded_in_mid_hand(folder):
    async with open_club(folder) as club:
        people = club.player("Ada", manager=True), club.player("Ben"), club.player("Cai")
        with closing(sqlite3.connect(folder / "old.db")) as database:
            database.executescript(with_new_ids("1-mid-hand.sql", club, people))
        controls = json.loads(with_new_ids("1-controls.json", club, people))
        club.store = await Store.open(folder / "old.db")
        try:
            await club.restart()
            assert club.parts.host.in_channel(club.channel.id)
            yield club, people, controls
        finally:
            await club.parts.close()
            await club.store.close()


async def test_a_hand_that_it_left_is_played_on_with_its_own_play_button(tmp_path):
    async with upgraded_in_mid_hand(tmp_path) as (club, (ada, ben, cai), controls):
        await ada.send_id(next(c[0] for c in controls if c[0].startswith("play:")), club.table)
        assert str(club.hand_of(ada).history[0].cards) == "44"
        await ben.command("hand")
        await cai.command("hand")
        await club.finish(ada, ben, cai)
        history = (await ada.command("history")).content
        assert all(mode in history for mode in ("Table", "Solo", "Daily deal"))


async def test_every_kind_of_its_controls_is_served(tmp_path):
    last = {"leave": 1, "erase-now": 2}
    async with upgraded_in_mid_hand(tmp_path) as (_, (ada, *_), controls):
        not_served = ada.say("refusal-unknown_control")
        for custom_id, *picked in sorted(controls, key=lambda c: last.get(c[0].split(":")[0], 0)):
            await ada.send_id(custom_id, await ada.command("rules"), picked)
            assert not any(not_served in message.content for message in ada.seen), custom_id
        assert any(message.content == ada.say("erased") for message in ada.seen)
        assert (await ada.send_id("no-such:1", await ada.command("rules"))).content == not_served
