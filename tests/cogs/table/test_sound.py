"""The Sound button on the real bot. The mix itself is tested in tests/cogs/table/test_voice.py."""

import sys

import pytest

from render.sound import RATE
from tests.support.club import find as find_button
from tests.support.club import open_club
from tests.support.voice import fake_voice, find, shipped_library


@pytest.fixture(autouse=True)
def _fake_voice(monkeypatch):
    fake_voice(monkeypatch)


def connection(club):
    return club.env.bot.get_guild(club.guild.id).voice_client


async def enter_voice(club, player):
    await player.actor.join_voice(club.guild.create_voice_channel("lounge"))


async def open_with_sound(club, **options):
    ada = club.player("Ada", **options)
    await ada.command("play")
    await enter_voice(club, ada)
    assert (await ada.press(ada.say("sound"), club.table)).content == ada.say("sound-joined")
    return ada


def is_heard(name, recording):
    """Half its level will do: moves made in one instant pile up, and are turned down."""
    return find(shipped_library().clips[name], recording)[1] > 0.5


async def test_the_button_brings_the_bot_in_and_sends_it_out(tmp_path):
    async with open_club(tmp_path) as club:
        ada = await open_with_sound(club)
        assert find_button(club.table, "Sound").style.name == "success"
        await ada.press("Start", club.table)
        assert is_heard("effects/deal", connection(club).record(2))
        assert (await ada.press("Sound", club.table)).content == ada.say("sound-left")
        assert connection(club) is None
        assert find_button(club.table, "Sound").style.name == "secondary"


async def test_the_tables_switches_reach_the_mix(tmp_path):
    async with open_club(tmp_path) as club:
        ada = await open_with_sound(club)
        assert connection(club).record(1).any()
        await ada.press("Table rules", club.table)
        await ada.press_each("Extras", "Music", "Voice", "Sound effects")
        await ada.press("Start", club.table)
        await ada.move()
        assert not connection(club).record(2)[RATE * 6 // 10 :].any()


@pytest.mark.parametrize(("language", "voice"), [("zh-TW", "zh-CN"), ("yue", "yue")])
async def test_a_solo_game_names_its_winner_in_the_players_language(tmp_path, language, voice):
    async with open_club(tmp_path) as club:
        mei = club.player("Mei", locale="zh-TW")
        await enter_voice(club, mei)
        await mei.command("solo")
        if language == "yue":
            await mei.press("廣東話", mei.latest)
            mei.language = language
            await mei.command("hand")
        await mei.press(mei.say("more"))
        await mei.press(mei.say("sound"))
        await mei.command("hand")
        await club.finish(mei)
        winner = "landlord_wins" if club.hand_of(mei).outcome.landlord_won else "peasants_win"
        ending = connection(club).record(9)
        assert is_heard(f"voice/{voice}/{winner}", ending)
        assert not is_heard(f"voice/en/{winner}", ending)


async def test_a_second_table_is_told_and_gets_the_sound_once_the_first_closes(tmp_path):
    async with open_club(tmp_path) as club:
        ada = await open_with_sound(club)
        bo = club.player("Bo", channel=club.guild.create_text_channel("annex"))
        await enter_voice(club, bo)
        await bo.command("play")
        table = bo.channel.history()[0]
        assert (await bo.press("Sound", table)).content == bo.say("sound-busy")
        await ada.command("leave")
        assert connection(club) is None
        assert (await bo.press("Sound", table)).content == bo.say("sound-joined")


async def test_the_bot_leaves_an_empty_channel(tmp_path):
    async with open_club(tmp_path) as club:
        ada = await open_with_sound(club)
        await ada.actor.leave_voice()
        assert connection(club) is None
        assert find_button(club.table, "Sound").style.name == "secondary"
        assert (await ada.press("Sound", club.table)).content == ada.say("sound-not_in_voice")


async def test_the_game_outlives_a_dropped_connection_and_a_missing_extra(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada = await open_with_sound(club)
        await ada.press("Start", club.table)
        connection(club).stop(OSError("the line went dead"))
        await club.env.settle()
        assert connection(club) is None
        monkeypatch.setitem(sys.modules, "davey", None)
        assert (await ada.press("Sound", club.table)).content == ada.say("sound-missing_extra")
        await club.play_until([ada], lambda: club.hand_of(ada).history)
        assert club.hand_of(ada).history
