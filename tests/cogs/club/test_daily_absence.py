"""Whoever was absent from the daily deal has no place, and cannot see it until its day ends."""

import json
from dataclasses import replace

import pytest

from landlord.basics.clock import day_of
from landlord.basics.people import Person
from landlord.host.modes.daily import Daily
from landlord.host.state.game import Game, HandLog, Move
from landlord.host.state.settings import TableSettings
from landlord.host.state.snapshot import TableSnapshot
from landlord.host.state.table import Seat, Table
from landlord.rules import Pass
from tests.support.club import all_text, find, open_club
from tests.support.games import arranged_deal, random_games, rig
from tests.support.host import HERE, parts_with

UNBEATABLE = arranged_deal("QQQKKKKAAAA2222BR", kitty="QJJ")
HOPELESS = arranged_deal("33445577889TTJJQ6", "QQQKKKKAAAA2222BR")
WHY = "hidden until its day ends"


async def quit_daily(club, player):
    """Gives the hand's id."""
    await player.command("daily")
    await player.press("Bid 3")
    await player.command("leave")
    await club.wait(5)
    sql = "SELECT hand_id FROM results WHERE user_id = ?"
    return (await club.store.database.read(sql, player.id))[0][0]


async def exported(club, player):
    await player.command("privacy")
    message = await player.press("Export my data")
    return message.content, json.loads(club.attachment(message))


@pytest.mark.parametrize("deal", [UNBEATABLE, HOPELESS], ids=["won", "lost"])
async def test_no_way_leads_a_quitter_to_the_deal_until_its_day_ends(tmp_path, monkeypatch, deal):
    rig(monkeypatch, deal)
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada"), club.player("Ben")
        hand_id = await quit_daily(club, ada)
        assert any("no place today" in message.content for message in ada.seen)
        await ben.command("daily")
        await club.finish(ben)
        ben_id = find(ben.panel, "Review").custom_id.split(":")[1]
        buttons = [
            *(find(ben.panel, label).custom_id for label in ("Review", "Watch Expert", "Share")),
            f"record:{ben_id}",
            f"replay:{ada.id}:{ben_id}:99:last",
            f"deal-replay:1:1:{ben_id}:0:first",
            find(await ben.press("Watch Expert"), "Last").custom_id,
            f"retry:{ben_id}:0",
        ]
        await club.restart()

        board = await ada.command("daily")
        assert WHY in board.content and not board.attachments and not find(board, "Share")
        for here in (ada, club.in_dm(ada)):
            assert WHY in (await here.command("review")).content
            page = await here.command("history")
            assert WHY in (await here.pick("1.", page)).content
        for button in buttons:
            assert WHY in (await ada.send_id(button.replace(ben_id, str(hand_id)), board)).content
        for button in buttons:
            assert not (await ada.send_id(button, board)).attachments
        note, data = await exported(club, ada)
        assert "until its day ends" in note and [each["record"] for each in data["results"]] == [
            None
        ]
        ((seed,),) = await club.store.database.read("SELECT seed FROM daily_deals")
        told = "".join(map(all_text, ada.seen)) + json.dumps(data)
        assert seed.hex() not in told and "Expert scored" not in told

        # An earlier release gave an absent player's loss a day.
        today = day_of(club.parts.clock.now())
        await club.store.database.execute("UPDATE results SET day = ? WHERE user_id", today)
        others_see = all_text(await ben.command("daily"))
        assert "1. Ben" in others_see and "Ada" not in others_see

        await club.wait(86400)
        yesterday = await ada.command("daily", day="yesterday")
        assert "Ada" not in all_text(yesterday) and "Expert scored" in yesterday.content
        assert (await ada.press("Watch Expert", yesterday)).attachments
        await ada.command("history")
        await ada.pick("1.")
        assert seed.hex().encode() in club.attachment(await ada.press("Download"))
        note, data = await exported(club, ada)
        assert "day ends" not in note and data["results"][0]["record"]
        share = buttons[2].replace(ben_id, str(hand_id))
        assert "no result of yours" in (await ada.send_id(share, yesterday)).content
        assert "Daily deals finished: 1" in (await ada.command("stats")).content


async def test_text_only_has_every_figure_of_the_daily_board(tmp_path, monkeypatch):
    rig(monkeypatch, UNBEATABLE)
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("daily")
        await club.finish(ada)
        points, board = ada.points, await ada.command("daily")
        assert f"Streak · 1. Ada {points:+} 1" in board.attachments[0].description
        assert "Ada" not in board.content
        await ada.command("settings")
        await ada.press_each("Panel", "Text only")
        board = await ada.command("daily")
        assert f"`1` Ada · **{points:+}** · 🔥 1 day" in board.content and not board.attachments


def test_someone_who_is_absent_yet_back_in_their_seat_is_shown_no_key_or_leftover_cards():
    *_, last = next(iter(random_games(1)))
    seats = (Seat(Person(1, "Ada")), Seat(), Seat())
    table = Table(1, Daily(day_of(0), 6), HERE, 1, TableSettings(), seats)

    def shown(by_ai, is_late):
        hand_log = HandLog(1, b"key", last, (Move(0, Pass(), "normal", 0),))
        game = Game(replace(table, parts=parts_with(absent=by_ai)), hand_log)
        mode = replace(table.mode, is_late=is_late)
        snapshot = mode.shown(TableSnapshot.of(game, 1, None, False, False), game)
        return snapshot.seed, snapshot.view.outcome

    assert shown([0], False) == (None, None)
    assert shown([], False) == shown([0], True) == (b"key", last.outcome) != (b"key", None)
