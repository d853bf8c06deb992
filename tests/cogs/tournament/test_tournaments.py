"""Tournaments, through the real bot."""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing

import pytest

from landlord.tournament.live import BETWEEN_DEALS_SECONDS, ENTRY_SECONDS
from tests.support.club import all_text, controls, find, menus, open_club
from tests.support.tournaments import (
    NAMES,
    by_table,
    entered,
    go_on,
    is_done,
    is_scored,
    live_of,
    play_deal,
    play_table,
    seed_tournaments,
    standings_in,
    started,
)


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seed_tournaments(monkeypatch)


def mentions(club):
    return [message.content for message in club.channel.history() if message.content[:2] == "<@"]


async def worked_out(club):
    """Each person's percentage and points, from the hands' own results."""
    found = await club.store.database.read(
        "SELECT seed, seat, name, points, by_ai FROM results JOIN hands ON hands.id = hand_id"
        " LEFT JOIN members USING (user_id)"
    )
    fields, shares, totals = defaultdict(list), defaultdict(list), defaultdict(int)
    for seed, seat, *own in found:
        fields[seed, seat].append(own)
    for field in fields.values():
        for at, (name, points, by_ai) in enumerate(field):
            counted = min(points, 0) if by_ai else points
            others = [other[1] for index, other in enumerate(field) if index != at]
            beaten = sum(points > other for other in others) + others.count(points) / 2
            shares[name].append(0 if by_ai else 100 * beaten / len(others))
            totals[name] += counted
    return {n: (round(sum(s) / len(s), 1), totals[n]) for n, s in shares.items() if n}


@pytest.mark.slow
async def test_seven_people_with_an_absentee_play_through_restarts_to_a_champion(tmp_path):
    async with open_club(tmp_path) as club:
        everyone = await started(club, NAMES, rounds=2, speed="fast")
        *players, gus = everyone
        seen = []
        for deal in (1, 2, 3, 4):
            assert f"**Round {(deal + 1) // 2} of 2** · Deal {deal} of 4" in club.table.content
            hands = [live.game.hand_log.hand for live in live_of(club).tables.values()]
            assert len(hands) == 4 and len({(hand.deal, hand.first_bidder) for hand in hands}) == 1
            seen.append([{player.id for player in table} for table in by_table(club, everyone)])
            if deal == 2:
                for player in players:
                    await player.move()
                await club.restart()
                await club.wait(3)
                assert all(f"<@{player.id}>" in mentions(club)[-1] for player in everyone)
                for player in players:
                    await player.press("My hand", club.table)
            if deal == 3:
                await club.wait(3)
                assert (
                    f"<@{gus.id}> round 2 is being played. `/hand` shows your cards."
                    in mentions(club)
                )
            await play_deal(club, players)
            assert club.table.attachments and len(standings_in(club.table)) == 7
            if deal == 2:
                await club.restart()
            await go_on(players)
        assert seen[0] == seen[1] and seen[2] == seen[3]
        assert all(len(one & other) < 2 for one in seen[0] for other in seen[2])

        final = club.table
        standings = standings_in(final)
        assert {name: line[1:] for name, line in standings.items()} == await worked_out(club)
        assert list(standings) == sorted(standings, key=lambda n: standings[n][1:], reverse=True)
        champions = [name for name, line in standings.items() if line[0] == 1]
        assert standings["Gus"][:2] == (7, 0)
        title, crowned, *_ = final.content.splitlines()
        assert "Final standings" in title and final.attachments[0].filename == "podium.jpg"
        assert {name for name in NAMES if name in crowned} == set(champions)
        for name, player in zip(NAMES, players, strict=False):
            assert f"Final place {standings[name][0]} of 7" in player.panel.content
            titles = f"titles: **{name in champions:d}**, from 1 played"
            assert titles in (await player.command("stats")).content
        assert not club.parts.host.tables and not club.parts.tournaments.by_id
        assert "No hands yet" in (await gus.command("leaderboard")).content
        await gus.command("play")
        assert "Dou Dizhu · 1/3" in club.table.content


async def test_a_deal_is_hidden_until_every_table_has_finished_it(tmp_path):
    async with open_club(tmp_path) as club:
        first, second = by_table(club, await started(club, NAMES[:6], speed="slow"))
        ada, ben = first[0], second[0]
        await club.wait(20)
        assert not mentions(club)
        await ada.press("More")
        assert not find(ada.panel, "Autoplay") and not find(ada.panel, "Sound")
        await ada.press("Back")
        await play_table(club, first)
        hand_log = live_of(club).table_of(ada.id).game.hand_log
        assert "1 more table" in ada.panel.content and not find(ada.panel, "Next hand")
        assert not any(
            f"{points:+}" in all_text(ada.panel) for points in hand_log.hand.outcome.scores
        )
        waited_for = club.table.content.splitlines()[-1]
        assert [name in waited_for for name in NAMES[:6]].count(True) == 3
        assert ben.actor.user.name in waited_for
        assert hand_log.seed.hex() not in (await ada.press_each("More")).content

        panel, id_ = ada.panel, live_of(club).tournament.id
        for player in (ada, ben):
            assert "no finished hands" in (await player.command("history")).content
            assert "no finished hands" in (await player.command("review")).content
            assert "no hands" in (await player.command("stats", player=ada.actor)).content
            for control in ("record", "review", f"deal-replay:{id_}:1", f"replay:{ada.id}"):
                ending = ":0:first" if "replay" in control else ""
                refusal = await player.send_id(f"{control}:{hand_log.id}{ending}", club.table)
                assert "cannot be shown" in refusal.content
            assert "cannot be shown" in (await player.send_id(f"compare:{id_}", club.table)).content
        await ada.command("privacy")
        exported = json.loads(club.attachment(await ada.press("Export my data")))
        assert not exported["results"] and hand_log.seed.hex() not in json.dumps(exported)
        assert exported["open_tournaments"][0]["tournament_id"] == str(id_)
        await ada.press("Back", panel)

        await ben.command("hand")
        await play_table(club, second)
        await ada.command("hand")
        assert is_scored(ada)
        assert "Tournament" in (await ada.command("history")).content
        assert hand_log.seed.hex() in (await ada.pick("1.")).content


async def test_nothing_that_another_table_does_reaches_a_player_early(tmp_path, monkeypatch):
    async def shown(folder, other_tables_bid):
        folder.mkdir()
        seed_tournaments(monkeypatch)
        async with open_club(folder) as club:
            tables = by_table(club, await started(club, NAMES, speed="slow"))
            last, own, other = sorted(tables, key=len)
            await other[0].press(other_tables_bid)
            await play_table(club, other)
            scores, sent = club.hand_of(other[0]).outcome.scores, []

            def is_over():
                message = own[0].panel
                labels = [getattr(control, "label", "") for control in controls(message)]
                picture = club.attachment(message)
                sent.append((re.sub(r"<t:\d+:R>", "", all_text(message)), labels, picture))
                return all(map(is_done, own))

            await club.play_until(own, is_over)
            assert not any(map(is_done, last))
            return scores, sent, all_text(club.table)

    scores, *sent = await shown(tmp_path / "one", "Bid 3")
    other_scores, *sent_again = await shown(tmp_path / "other", "No bid")
    assert scores != other_scores and len(sent[0]) > 10
    assert sent == sent_again


async def test_each_deal_can_be_compared_and_replayed_long_afterwards(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = players = await started(club, NAMES[:2], rounds=1, speed="slow")
        points = []
        for _ in range(2):
            await play_deal(club, players)
            points.append(ada.points)
            await go_on(players)
        final = club.table
        await club.restart()
        assert standings_in(await ben.press("Standings", final)) == standings_in(final)
        page = await ada.press("Compare", final)
        assert "Deal 2" in page.content and f"**Ada** · {points[1]:+}" in page.content
        page = await ada.press("Previous")
        assert "Deal 1" in page.content and f"**Ada** · {points[0]:+}" in page.content
        assert {option.label.split()[0] for option in menus(page)[0].options} == {"Ada", "Expert"}
        assert "Xiong" in (await ada.pick("Expert")).content
        assert "🏁" in (await ada.press("Last")).content and not find(ada.panel, "Review")
        await ada.press("Back")
        assert find(await ada.pick("Ada"), "Review")
        await ada.press("Back")
        seats = [(await ada.press(f"Seat {seat}")).content for seat in (1, 2, 3)]
        assert sum("Ben" in seat for seat in seats) == sum("The AI" in seat for seat in seats) == 1

        stranger = club.elsewhere(ada)
        page = await stranger.command("rules")
        refusal = await stranger.send_id(find(final, "Compare").custom_id, page)
        assert "cannot be shown" in refusal.content


async def test_a_deal_that_is_passed_out_scores_nothing_and_is_not_dealt_again(tmp_path):
    async with open_club(tmp_path) as club:
        (players,) = by_table(club, await started(club, NAMES[:3]))
        for player in players:
            await player.press("No bid")
        assert "Nobody bid: 0 each" in players[0].panel.content and is_scored(players[0])
        assert {line[2] for line in standings_in(club.table).values()} == {0}
        assert "nobody bid" in (await players[0].press("Compare")).content
        await club.wait(BETWEEN_DEALS_SECONDS)
        assert "Deal 2 of 6" in club.table.content and find(players[1].panel, "No bid")


async def test_entries(tmp_path):
    async with open_club(tmp_path) as club:
        (ada,), ben, cai = await entered(club, ["Ada"]), club.player("Ben"), club.player("Cai")
        assert "at least two" in (await ada.press("Start", club.table)).content
        assert "You are in the tournament" in (await ben.press("Join", club.table)).content
        assert "Whoever opened" in (await ben.press("Start", club.table)).content

        away = club.guild.create_text_channel("other")
        assert "in a tournament" in (await ben.at(away).command("play")).content
        assert "in a tournament" in (await ben.at(away).command("tournament")).content
        await cai.at(away).command("play")
        assert "another table" in (await cai.press("Join", club.table)).content
        await cai.at(away).command("leave")

        await club.table.delete()
        await club.wait(61)
        assert "2/60" in club.table.content
        assert "join again" in (await ada.press("Leave", club.table)).content
        await ada.press("Yes, leave")
        assert "Anyone who has joined" in club.table.content
        await ada.command("privacy")
        await ada.press_each("Erase my data", "Yes, erase everything")
        assert live_of(club).tournament.organiser != ada.id
        await cai.command("tournament")
        await club.restart()
        assert "You are in the tournament" in (await ben.command("hand")).content
        assert "Your hand" in (await ben.press_each("Start")).content
        assert "not in this" in (await ada.press("My hand", club.table)).content


async def test_entries_that_nobody_starts_lapse(tmp_path):
    async with open_club(tmp_path) as club:
        ada, _ = await entered(club, NAMES[:2])
        await club.wait(ENTRY_SECONDS + 1)
        assert "Nobody started" in club.table.content and not club.parts.tournaments.by_id
        await ada.command("play")
        assert club.parts.host.tables


async def test_a_full_bot_refuses_at_start_and_never_halfway(tmp_path):
    async with open_club(tmp_path, max_tables=3) as club:
        solo = club.player("Solo")
        await solo.command("solo")
        players = await started(club, NAMES[:4], rounds=2, speed="slow")
        assert "all the tables it can" in players[0].latest.content
        assert len(club.parts.host.tables) == 1 and find(club.table, "Start")
        await solo.command("leave")
        await players[0].press("Start", club.table)
        assert "all the tables it can" in (await solo.command("solo")).content
        for _ in range(2):
            await play_deal(club, players)
            await go_on(players)
        assert "Round 2" in club.table.content
        assert all("Deal 3 of 4" in player.panel.content for player in players)


@pytest.mark.slow
async def test_whoever_leaves_scores_nothing_from_then_on(tmp_path):
    async with open_club(tmp_path) as club:
        players = await started(club, NAMES[:4], rounds=2, speed="slow")
        await play_deal(club, players)
        name, (_, share, points) = next(iter(standings_in(club.table).items()))
        leader = players[NAMES.index(name)]
        others = [player for player in players if player is not leader]
        assert share > 0
        await go_on(players)
        far = leader.at(club.guild.create_text_channel("other"))
        await far.command("solo")
        assert "left your solo game" in (await far.command("leave")).content
        assert f"<#{club.channel.id}>" in (await far.command("leave")).content
        await leader.press_each("More", "Leave", "Stay")
        assert "cannot come back" in (await leader.press("Leave", club.table)).content
        assert "left the tournament" in (await leader.press("Yes, leave")).content
        for deal in (2, 3, 4):
            assert len(club.parts.host.tables) == (3 if deal == 2 else 2)
            await play_deal(club, others)
            assert standings_in(club.table)[name][1:] == (round(share / deal, 1), points)
            await go_on(others)
        assert "Final standings" in club.table.content


async def test_a_manager_ends_it_with_no_champion_and_a_deleted_message_comes_back(tmp_path):
    async with open_club(tmp_path) as club:
        admin = club.player("Admin", manager=True)
        players = await started(club, NAMES[:2], speed="slow")
        await club.table.delete()
        await club.wait(61)
        assert "Still playing" in club.table.content
        await play_deal(club, players)
        await go_on(players)
        public, standings = club.table, standings_in(club.table)
        await admin.command("play")
        assert "tournament goes on" in (await admin.command("admin end")).content
        await admin.command("admin end")
        public = next(message for message in club.channel.history() if message.id == public.id)
        assert "manager ended" in public.content and standings_in(public) == standings != {}
        assert "No champion" in public.content
        assert any("manager ended" in m.content and m.flags.ephemeral for m in players[0].seen)
        assert "titles: **0**" in (await players[0].command("stats")).content
        assert not club.parts.host.tables and not club.parts.tournaments.by_id


async def test_erasing_takes_a_person_out_and_leaves_the_others_their_scores(tmp_path):
    async with open_club(tmp_path) as club:
        zed, *others = players = await started(club, ["Zedekiah", "Ben", "Cai"], rounds=1)
        await play_deal(club, players)
        await go_on(players)
        before = standings_in(club.table)
        await zed.command("privacy")
        exported = json.loads(club.attachment(await zed.press("Export my data")))
        assert 100 * exported["tournament_places"][0]["share"] == before["Zedekiah"][1]
        assert exported["tournament_scores"][0]["points"] == before["Zedekiah"][2]
        assert "Ben" not in json.dumps(exported)

        await zed.press_each("Erase my data", "Yes, erase everything")
        assert standings_in(club.table)["Ben"][1:] == before["Ben"][1:]
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("club.db*"))
        assert b"Zedekiah" not in stored and b"Ben" in stored
        await play_deal(club, others)
        assert set(standings_in(club.table)) == {"Ben", "Cai"}
        assert any("left the tournament" in message.content for message in zed.seen)
        with closing(sqlite3.connect(club.settings.database)) as database:
            assert str(zed.id) not in "".join(database.iterdump())


async def test_a_tap_between_two_tables_is_asked_to_wait(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        players = await started(club, NAMES[:3])
        tournament, ada = live_of(club), players[0]
        with monkeypatch.context() as between_tables:
            between_tables.setattr(tournament, "table_of", lambda user_id: None)
            panel = ada.panel
            for message, label in ((panel, "More"), (club.table, "My hand")):
                assert "is being dealt" in (await ada.press(label, message)).content
        assert "Deal 1 of 6" in ada.panel.content and tournament.tournament.has(ada.id)
