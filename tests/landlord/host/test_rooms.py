"""Everyone in a channel who wants to play is dealt in."""

import asyncio
from dataclasses import replace

import pytest

from landlord.basics.actor import RETRY_SECONDS, Closing
from landlord.basics.people import Person
from landlord.basics.refusals import NotSaved, Stale
from landlord.host.refusals import NoSeatsToKeep, NotWaiting, RoomFull, SeatsAreKept, TableClosed
from landlord.host.state.settings import Length, Speed, TableSettings
from landlord.players.erasing import Eraser
from landlord.rules import Phase
from tests.support.host import CHANNEL, asking, open_hall
from tests.support.rooms import CROWD, come, game_of, go_on, leave, seating


async def lock(live):
    await live.configure(live.table.opener, lambda own: replace(own, locked=True))


async def test_every_three_who_wait_are_dealt_in_under_the_first_tables_rules(hall):
    await come(hall, "ABC", speed=Speed.FAST)
    await come(hall, "DE")
    assert seating(hall) == "ABC+DE"
    await come(hall, "FGHIJKL")
    assert seating(hall) == "ABC 2:DEF 3:GHI 4:JKL"
    tables = hall.host.in_channel(CHANNEL)
    assert {(t.game.phase, t.table.settings.speed) for t in tables} == {(Phase.BIDDING, Speed.FAST)}
    assert [each.number for each in tables[0].snapshot(None).neighbours.listed] == [2, 3, 4]
    await hall.restart()
    assert seating(hall) == "ABC 2:DEF 3:GHI 4:JKL"


async def test_a_channel_has_twenty_tables_however_many_come_at_once(hall):
    people = [Person(n, "x") for n in range(1, 70)]
    await asyncio.gather(*(hall.rooms.join(asking(each), TableSettings()) for each in people))
    tables = [live.table for live in hall.host.in_channel(CHANNEL)]
    assert [table.number for table in tables] == [*range(1, 21)]
    assert sorted(p.id for table in tables for p in table.people) == [*range(1, 70)]
    assert max(len(table.queue) for table in tables) == 2
    live = hall.rooms.table_of(69, CHANNEL)
    with pytest.raises(RoomFull):
        await hall.rooms.play_now(live, people[-1])


async def test_play_now_takes_a_newcomer_along_but_not_a_friend_whose_turn_is_coming(hall):
    first = await come(hall, "ABCD")
    await hall.finish(first)
    await go_on(hall, first)
    await come(hall, "E")
    with pytest.raises(NotWaiting):
        await game_of(hall, "B").play_now(CROWD["B"])
    await game_of(hall, "E").play_now(CROWD["E"])
    assert seating(hall) == "DBC+A 2:E--"

    await hall.rooms.end_as_manager(CHANNEL, 99)
    await come(hall, "ABCDE")
    await game_of(hall, "E").play_now(CROWD["E"])
    assert seating(hall) == "ABC 2:ED-"


async def test_play_now_at_a_table_that_closes_first_is_refused(hall):
    await come(hall, "ABCD")
    game = game_of(hall, "D")
    await hall.rooms.end_as_manager(CHANNEL, 99)
    with pytest.raises(TableClosed):
        await hall.rooms.play_now(game.live, CROWD["D"])


async def test_nobody_is_brought_to_a_table_that_has_just_closed(hall):
    await come(hall, "ABCDEFG")
    second = game_of(hall, "D").live
    await hall.finish(second)
    await leave(hall, "E")
    await second.end(Closing.EXPIRED)
    await hall.rooms.fill(second)
    assert seating(hall) == "ABC+G"


async def test_someone_who_waits_takes_a_free_seat_at_another_table_as_it_deals(hall):
    await come(hall, "ABCDEFG")
    second = game_of(hall, "D").live
    await hall.finish(second)
    await leave(hall, "E")
    assert seating(hall) == "ABC+G 2:D-F"  # Its players may have wandered off.
    await go_on(hall, second)
    assert seating(hall) == "ABC 2:DGF" and second.game.phase is Phase.BIDDING


async def test_a_newcomer_goes_to_the_table_with_a_free_seat(hall):
    await come(hall, "ABCDEF")
    await leave(hall, "E")
    await come(hall, "G")
    assert seating(hall) == "ABC 2:D-F+G"


async def test_a_further_table_takes_over_from_the_first_and_its_number_is_used_again(hall):
    await come(hall, "ABCDEFGHI")
    await leave(hall, "ABC")
    assert [live.table.is_first for live in hall.host.in_channel(CHANNEL)] == [True, False]
    await come(hall, "ABC")
    assert seating(hall) == "ABC 2:DEF 3:GHI"
    assert [live.table.is_first for live in hall.host.in_channel(CHANNEL)] == [False, True, False]


async def short_tables(hall):
    await come(hall, "ABCDEF")
    await leave(hall, "BCF")
    second = game_of(hall, "D").live
    assert second.snapshot(None).neighbours.merge_into is None
    await hall.finish(second)
    await hall.wait()
    assert second.snapshot(None).neighbours.merge_into == 1
    return second


async def test_tables_merge_once_all_who_would_move_agree(hall):
    second = await short_tables(hall)
    await game_of(hall, "D").agree_to_merge(second.stamp)
    assert seating(hall) == "A-- 2:DE-"
    await game_of(hall, "E").agree_to_merge(second.stamp)
    assert seating(hall) == "A--+DE" and second.closed is Closing.MERGED
    assert (await hall.games.table(asking(CROWD["D"]), second.id)).live.table.number == 1


async def test_one_players_next_hand_keeps_a_table_apart(hall):
    second = await short_tables(hall)
    await game_of(hall, "D").agree_to_merge(second.stamp)
    await game_of(hall, "E").next_hand(asking(CROWD["E"]), second.stamp)
    await hall.wait(12)
    assert second.table.deals == 2 and not second.table.merging


async def test_no_table_merges_into_a_locked_one(hall):
    second = await short_tables(hall)
    await lock(game_of(hall, "A").live)
    with pytest.raises(Stale):
        await game_of(hall, "D").agree_to_merge(second.stamp)


async def test_a_locked_table_keeps_its_own_people_and_takes_only_those_invited(hall):
    first = await come(hall, "ABCD")
    await lock(first)
    await come(hall, "EF")
    assert seating(hall) == "ABC+D 2:EF"
    assert not game_of(hall, "E").live.table.settings.locked
    with pytest.raises(NoSeatsToKeep):
        await come(hall, "B", friends="G")
    await come(hall, "A", friends="G")
    await come(hall, "G")
    assert seating(hall) == "ABC+GD 2:EF"


async def test_seats_are_kept_for_friends(hall):
    live = await come(hall, "A", friends="B")
    await come(hall, "CD")
    assert seating(hall) == "AC+D"
    with pytest.raises(SeatsAreKept):
        await game_of(hall, "C").start()
    await hall.wait(119)
    await come(hall, "B")
    assert seating(hall) == "ACB+D" and live.game.phase is Phase.BIDDING


@pytest.mark.parametrize("restarts", [False, True])
async def test_kept_seats_are_free_after_two_minutes(hall, restarts):
    await come(hall, "A", friends="BC")
    await come(hall, "DE")
    if restarts:
        await hall.restart()
    await hall.wait(119)
    assert seating(hall) == "A+DE"
    await hall.wait(1)
    assert seating(hall) == "ADE" and not game_of(hall, "A").live.table.in_lobby


async def test_friends_get_a_table_of_their_own_beside_one_in_play(hall):
    await come(hall, "ABCD")
    await come(hall, "E", friends="DF")
    assert seating(hall) == "ABC+D 2:E"
    await come(hall, "DF")
    assert seating(hall) == "ABC 2:EDF"


async def test_friends_who_name_each_other_sit_together(hall):
    await come(hall, "A", friends="BC")
    await come(hall, "B", friends="AC")
    await come(hall, "C", friends="AB")
    assert seating(hall) == "ABC"


async def test_nobody_is_taken_from_a_match_to_make_up_a_table(hall):
    first = await come(hall, "ABCD", hands=Length.THREE)
    await hall.finish(first)
    await come(hall, "EF")
    assert seating(hall) == "ABC+DEF"
    with pytest.raises(NotWaiting):
        await game_of(hall, "D").play_now(CROWD["D"])
    await come(hall, "G")
    assert seating(hall) == "ABC+D 2:EFG"


async def test_a_move_that_cannot_be_stored_moves_nobody_and_is_tried_again(hall, monkeypatch):
    async def refuse(*_):
        raise NotSaved("the disk is full")

    await come(hall, "ABCDE")
    with monkeypatch.context() as patch:
        patch.setattr(hall.store.tables, "save_together", refuse)
        await come(hall, "F")
        await hall.wait()
    assert seating(hall) == "ABC+DEF"
    await hall.wait(RETRY_SECONDS)
    assert seating(hall) == "ABC 2:DEF"


async def test_those_who_wait_for_a_full_bot_are_dealt_in_once_it_has_room(tmp_path):
    async with open_hall(tmp_path, max_tables=2) as hall:
        other = await hall.table(CROWD["Z"], channel=CHANNEL + 1)
        await come(hall, "ABCDEF")
        assert seating(hall) == "ABC+DEF"
        await other.end(Closing.ADMIN)
        await hall.wait(RETRY_SECONDS)
        assert seating(hall) == "ABC 2:DEF"


async def test_a_manager_ends_every_table(hall):
    await come(hall, "ABCDEFGH")
    assert await hall.rooms.end_as_manager(CHANNEL, 99) == 2
    await hall.wait(RETRY_SECONDS)
    assert not hall.host.tables and await hall.count("sitters") == 0


async def test_an_erase_reaches_guesses_invitations_and_totals_at_other_tables(hall):
    first = await come(hall, "ABC")
    await hall.finish(first)
    await leave(hall, "A")
    await go_on(hall, first)
    await first.guess(CROWD["A"], first.snapshot(None).hand_id, is_for_landlord=True)
    await come(hall, "D", friends="AE")
    exported = (await hall.store.privacy.summary(1))["open_games"]
    assert [(each["name"], each["table_number"]) for each in exported] == [("A", 1), ("A", 2)]
    assert exported[0]["called_winner"] == "landlord" and exported[1]["is_invited"]
    await Eraser(hall.games, hall.store.privacy, hall).erase(1)
    assert not await hall.store.tables.naming(1)
    assert game_of(hall, "D").live.table.invited == (CROWD["E"],)


async def test_a_leaver_who_sets_off_the_deal_makes_room_for_someone_who_waits(hall):
    await come(hall, "ABCDEFG")
    second = game_of(hall, "D").live
    await hall.finish(second)
    for name in "DE":
        await game_of(hall, name).next_hand(asking(CROWD[name]), second.stamp)
    await leave(hall, "F")
    assert seating(hall) == "ABC 2:DEG" and second.game.phase is Phase.BIDDING


async def test_an_invited_friend_comes_from_another_table_between_hands(hall):
    await come(hall, "ABCDEF")
    await come(hall, "A", friends="D")
    await come(hall, "D")
    assert seating(hall) == "ABC 2:DEF"
    await hall.finish(game_of(hall, "D").live)
    await come(hall, "D")
    assert seating(hall) == "ABC+D 2:-EF"


async def test_a_kept_seat_benches_nobody_and_is_free_once_its_keeper_leaves(hall):
    live = await come(hall, "ABCD")
    await hall.finish(live)
    await leave(hall, "C")
    await come(hall, "B", friends="Z")
    await go_on(hall, live)
    assert seating(hall) == "ABD"
    await leave(hall, "B")
    assert not live.table.invited


async def test_someone_about_to_sit_out_need_not_wait_for_those_who_have_wandered_off(hall):
    await hall.finish(await come(hall, "ABCD"))
    await game_of(hall, "A").play_now(CROWD["A"])
    assert seating(hall) == "-BC+D 2:A--"
