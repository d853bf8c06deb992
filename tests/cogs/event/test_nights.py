"""An event opens, starts and ends by itself, whatever happens to the bot."""

import pytest

from landlord.host.state.settings import TURN_SECONDS
from testbed.playground.model import ORDINARY, Permission
from tests.support.club_night import DAY, FRIDAY, HOUR, MINUTE, WEEK, moment

START = moment(FRIDAY)


def has_missed_a_turn(night):
    tables = night.tournament.tables.values()
    return any(seat.misses for live in tables for seat in live.table.seats)


async def test_a_night_from_the_call_to_the_crown(night):
    await night.go_to(START, -31 * MINUTE)
    assert not night.public
    await night.go_to(START, -30 * MINUTE)
    (entries,) = night.saying("0/60")
    assert "Friday Night" in entries.content and f"<t:{START:.0f}:t>" in entries.content
    assert not entries.button("Start")
    (call,) = night.saying(f"<@&{night.players.id}>")
    assert list(call.pinged_roles) == [night.players] and call.button("Join")

    ada, ben = await night.enter("Ada", "Ben")
    await night.go_to(START, -5)
    assert not night.tournament.tournament.has_started
    await night.go_to(START)
    (mention,) = night.saying("two minutes")
    assert all(f"<@{person.user.id}>" in mention.content for person in (ada, ben))
    assert "Your hand" in await night.press(ada, "My hand")

    ended = await night.play()
    (final,) = night.saying("Final standings")
    assert f"<t:{START + WEEK:.0f}:F>" in final.content
    assert {user.id for user in night.champion.holders} == {p.id for p in ended.champions} != set()
    assert not night.saying("two minutes") and not night.saying("<@&")
    assert "Friday Night" in final.attachments[0].description


async def test_no_clock_runs_for_two_minutes(night):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben", "Cai")
    await night.go_to(START)
    clock = TURN_SECONDS[night.tournament.tournament.settings.speed]
    await night.go_to(START, 120 + clock - 5)
    assert not has_missed_a_turn(night)
    await night.go_to(START, 120 + clock + 1)
    assert has_missed_a_turn(night)


async def test_it_stays_open_when_everyone_leaves_and_is_off_with_one(night):
    await night.go_to(START, -30 * MINUTE)
    (ada,) = await night.enter("Ada")
    await night.press(ada, "Leave")
    await night.press(ada, "Yes, leave")
    await night.enter(ada)
    await night.go_to(START)
    notice, mention = night.saying("fewer than two")
    assert mention.content.startswith(f"<@{ada.user.id}>")
    assert f"<t:{START + WEEK:.0f}:F>" in notice.content and night.tournament is None
    assert not await night.parts.tournaments.has_entered(ada.user.id)
    await night.restart()
    assert night.tournament is None


@pytest.mark.parametrize("entered", [(), ("Ada", "Ben")])
async def test_after_over_an_hour_down_it_is_skipped_with_one_notice(night, entered):
    if entered:
        await night.go_to(START, -30 * MINUTE)
        await night.enter(*entered)
    await night.kill()
    await night.go_to(START, HOUR + 1)
    night.kill_after(lambda call: "was skipped" in str(call.payload))
    await night.start()
    assert night.was_killed
    await night.restart()
    await night.go_to(START, DAY)
    await night.restart()
    (notice,) = night.saying("was skipped")
    assert f"<t:{START:.0f}:F>" in notice.content and f"<t:{START + WEEK:.0f}:F>" in notice.content
    assert night.tournament is None and not any(m.button("My hand") for m in night.public)
    await night.go_to(START + WEEK, -30 * MINUTE)
    assert not night.tournament.tournament.people


async def test_weeks_down_leave_one_notice_and_this_weeks_night_is_held_afresh(night):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    await night.kill()
    await night.go_to(START + 3 * WEEK, -20 * MINUTE)
    await night.start()
    assert len(night.saying("was skipped")) == 1
    tournament = night.tournament.tournament
    assert tournament.occasion.starts_at == START + 3 * WEEK and not tournament.people


async def test_back_within_the_hour_those_who_had_joined_play_at_once(night):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    await night.kill()
    await night.go_to(START, 59 * MINUTE)
    await night.start()
    assert night.tournament.tournament.has_started and not night.saying("skipped")


@pytest.mark.parametrize("down_from", [-40 * MINUTE, -29 * MINUTE])
async def test_back_within_the_hour_people_get_ten_minutes_to_join(night, down_from):
    await night.go_to(START, down_from)
    await night.kill()
    await night.go_to(START, 58 * MINUTE)
    await night.start()
    await night.enter("Ada", "Ben")
    await night.go_to(START, 67 * MINUTE)
    await night.restart()
    assert not night.tournament.tournament.has_started
    await night.go_to(START, 69 * MINUTE)
    assert night.tournament.tournament.has_started and not night.saying("skipped")


async def test_nothing_starts_while_the_bot_is_cut_off_from_discord(night, monkeypatch):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    with monkeypatch.context() as cut_off:
        cut_off.setattr("discord.ShardInfo.is_closed", lambda shard: True)
        await night.go_to(START, 10 * MINUTE)
        assert not night.tournament.tournament.has_started
    await night.go_to(START, 11 * MINUTE)
    assert night.tournament.tournament.has_started


async def test_no_change_of_time_or_zone_holds_a_night_twice(night):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    await night.go_to(START)
    await night.play()
    next_week = f"<t:{START + WEEK + HOUR:.0f}:F>"
    assert next_week in await night.ask(night.max, "admin event", time="21:00")
    await night.press(night.max, "Stop event")
    await night.press(night.max, "Yes, stop it")
    assert next_week in await night.plan(time="21:00")
    await night.ask(night.max, "admin timezone", zone="America/Los_Angeles")
    for hours in range(1, 24):
        await night.go_to(START, hours * HOUR - 15 * MINUTE)
        assert night.tournament is None


async def test_entries_follow_a_small_change_and_end_with_a_large_one(night):
    await night.go_to(START, -30 * MINUTE)
    ada, _ = await night.enter("Ada", "Ben")
    await night.ask(night.max, "admin event", time="20:30", style="wild", rounds=2, name="Late")
    await night.go_to(START, MINUTE)
    tournament = night.tournament.tournament
    assert (len(tournament.people), tournament.rounds, tournament.dealt) == (2, 2, 0)
    assert tournament.settings.rules.style == "wild"
    assert night.saying("Late ·") and len(night.saying("<@&")) == 1
    await night.ask(night.max, "admin event", time="23:00")
    told = night.saying(f"moved it to <t:{START + 3 * HOUR:.0f}:F>")
    assert night.tournament is None and any(f"<@{ada.user.id}>" in m.content for m in told)
    assert not night.saying("<@&")
    await night.go_to(START, 2.5 * HOUR)
    assert night.tournament.tournament.occasion.starts_at == START + 3 * HOUR
    assert night.saying("<@&")


@pytest.mark.parametrize("change", [("event", "time", "19:57"), ("timezone", "zone", "Paris")])
async def test_a_start_that_is_moved_to_just_now_comes_at_once(night, change):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    command, option, value = change
    if command == "event":
        await night.go_to(START, -2.5 * MINUTE)
    await night.ask(night.max, f"admin {command}", **{option: value})
    assert night.tournament.tournament.has_started


@pytest.mark.parametrize("command", ["admin event", "admin channel"])
async def test_entries_move_with_the_event(night, command):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    other = night.standin.add_channel(night.guild)
    await night.ask(night.max, command, channel=other)
    assert night.saying(f"moved it to <#{other.id}>") and not night.saying("<@&")
    assert any("2/60" in message.content for message in other.messages.values())
    await night.go_to(START)
    assert night.tournament.tournament.has_started and night.tournament.place.channel_id == other.id


@pytest.mark.parametrize("deleted_at", [-HOUR, -29 * MINUTE])
async def test_a_lost_channel_loses_no_night_if_another_is_chosen_in_time(night, deleted_at):
    lost = night.standin.add_channel(night.guild)
    await night.ask(night.max, "admin event", channel=lost)
    await night.go_to(START, deleted_at)
    night.standin.delete_channel(lost)
    await night.go_to(START, -25 * MINUTE)
    assert night.tournament is None and "no channel" in await night.ask(night.max, "admin event")
    await night.ask(night.max, "admin event", channel=night.channel)
    assert night.tournament.tournament.occasion.starts_at == START


async def test_a_kill_as_entries_move_loses_nobody(night, monkeypatch):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    write = night.store.database.write

    async def die_once_they_have_ended(job):
        result = await write(job)
        if await night.store.database.read("SELECT 1 FROM tournaments WHERE state LIKE '%admin%'"):
            night.begin_to_die()
        return result

    monkeypatch.setattr(night.store.database, "write", die_once_they_have_ended)
    await night.ask(night.max, "admin event", channel=night.standin.add_channel(night.guild))
    assert night.was_killed
    await night.restart()
    assert len(night.tournament.tournament.people) == 2


async def test_those_who_had_joined_in_a_home_that_is_deleted_are_asked_again(night):
    home = night.standin.add_channel(night.guild)
    await night.ask(night.max, "admin channel", channel=home)
    await night.go_to(START, -30 * MINUTE)
    (ada,) = await night.enter(night.standin.client(night.standin.add_user("Ada"), home))
    night.standin.delete_channel(home)
    await night.go_to(START, -29 * MINUTE)
    (asked,) = night.saying("join again")
    assert f"<@{ada.user.id}>" in asked.content and night.saying("0/60")


async def test_the_role_is_mentioned_once_the_bot_may_post(night):
    night.standin.set_bot_permissions(night.channel, ORDINARY & ~Permission.SEND_MESSAGES)
    await night.go_to(START, -30 * MINUTE)
    assert not night.public
    night.standin.set_bot_permissions(night.channel, ORDINARY)
    await night.go_to(START, -28 * MINUTE)
    assert len(night.saying("<@&")) == len(night.saying("0/60")) == 1


async def test_a_manager_can_call_off_one_night_or_all(night):
    await night.go_to(START, -30 * MINUTE)
    await night.ask(night.max, "admin end")
    await night.restart()
    assert night.tournament is None
    await night.go_to(START + WEEK, -30 * MINUTE)
    await night.ask(night.max, "admin event")
    await night.press(night.max, "Stop event")
    assert night.tournament
    await night.press(night.max, "Yes, stop it")
    assert night.tournament is None and not night.guild.open_events
    await night.go_to(START + 2 * WEEK, -30 * MINUTE)
    assert night.tournament is None and not night.saying("skipped")


async def test_another_tournament_in_the_channel_neither_blocks_it_nor_wins_the_role(night):
    await night.go_to(START, -40 * MINUTE)
    eve, fay = night.person("Eve"), night.person("Fay")
    await night.ask(eve, "tournament", rounds=1)
    await night.ask(fay, "tournament")
    (own,) = night.parts.tournaments.by_id.values()
    await night.go_to(START, -30 * MINUTE)
    ada = night.person("Ada")
    await night.ask(ada, "tournament")
    assert night.tournament is not own and night.tournament.tournament.has(ada.user.id)
    await own.start(eve.user.id)
    assert (await night.play(own)).champions and not night.champion.holders


async def test_a_full_bot_keeps_trying_to_start_it(night, monkeypatch):
    await night.go_to(START, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    with monkeypatch.context() as full:
        full.setattr(night.parts.host, "_max_tables", 1)
        await night.go_to(START, 5 * MINUTE)
        assert not night.tournament.tournament.has_started
    await night.go_to(START, 6 * MINUTE)
    assert night.tournament.tournament.has_started


async def test_it_is_held_in_the_home(night):
    home = night.standin.add_channel(night.guild)
    await night.ask(night.max, "admin channel", channel=home)
    assert f"<#{home.id}>" in await night.ask(night.max, "admin event")
    await night.go_to(START, -30 * MINUTE)
    assert night.tournament.place.channel_id == home.id and not night.public


async def test_the_homes_message_says_when_the_next_is(night):
    await night.ask(night.max, "admin channel")
    (standing,) = night.saying(f"**Friday Night** <t:{START:.0f}:F>")
    await night.go_to(START, -30 * MINUTE)
    await night.go_to(START)
    await night.go_to(START, 5 * MINUTE)
    assert f"<t:{START + WEEK:.0f}:F>" in standing.content


@pytest.mark.parametrize("text", ["0/60", "Final standings"])
async def test_a_message_that_was_posted_as_the_bot_died_is_not_posted_again(night, text):
    night.kill_after(lambda call: call.method == "POST" and text in str(call.payload))
    await night.go_to(START, -30 * MINUTE)
    if text == "0/60":
        assert night.was_killed
        await night.restart()
        (entries,) = night.saying(text)
        await night.enter("Ada")
        assert "1/60" in entries.content
    else:
        await night.enter("Ada", "Ben")
        await night.go_to(START)
        await night.play()
        assert night.was_killed
        await night.restart()
        assert len(night.saying(text)) == 1 and not night.saying("Round 1")
