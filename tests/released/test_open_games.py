"""Each game that a release left open is played to its end, and its result is stored."""

from statistics import mean

import pytest

from tests.support.club import all_text, find
from tests.support.lessons import follow
from tests.support.released import upgraded_from
from tests.support.tournaments import is_done, standings_in

each_release = pytest.mark.parametrize("release", ["c2f14bd", "49f5089"])


async def read(club, sql, *values):
    return await club.store.database.read(sql, *values)


async def stored_actions(club):
    return set(await read(club, "SELECT hand_id, number, seat, action FROM actions"))


async def standing(player):
    sql = "SELECT total(points), total(hands) FROM standings WHERE user_id = ? AND period = 'all'"
    return (await read(player.club, sql, player.id))[0]


async def results_of(player):
    """Oldest first: each hand's id, and the player's seat and points in it."""
    sql = "SELECT hand_id, seat, points FROM results WHERE user_id = ? ORDER BY id"
    return await read(player.club, sql, player.id)


async def due_points(club, hand_id):
    """Each seat's score by the Classic rules, worked out from the stored actions alone."""
    sql = "SELECT seat, action FROM actions WHERE hand_id = ? ORDER BY number"
    log = [(seat, *action.split()) for seat, action in await read(club, sql, hand_id)]
    bid, landlord = max((int(rest[0]), seat) for seat, kind, *rest in log if kind == "bid")
    doubled = {seat: int(rest[0]) for seat, kind, *rest in log if kind == "double"}
    plays = [entry for entry in log if entry[1] not in ("bid", "double", "pass")]
    last_seat = plays[-1][0]
    laid = sum(len(cards) for seat, _, cards in plays if seat == last_seat)
    assert laid == (20 if last_seat == landlord else 17)

    is_spring = sum(seat == landlord for seat, *_ in plays) in (1, len(plays))
    bombs = sum(kind in ("bomb", "rocket") for _, kind, _ in plays)
    stake = bid * 2 ** (bombs + is_spring + doubled[landlord])
    sign = -1 if last_seat == landlord else 1
    points = {seat: sign * stake * 2 ** doubled[seat] for seat in range(3) if seat != landlord}
    return points | {landlord: -sum(points.values())}


async def assert_open_hand_was_scored(player, left_actions):
    """Gives the player's points in it."""
    hand_id, seat, points = (await results_of(player))[-1]
    assert hand_id in {action[0] for action in left_actions}
    assert left_actions < await stored_actions(player.club)
    assert points == (await due_points(player.club, hand_id))[seat]
    return points


async def come_back(game):
    for player in game.players.values():
        await player.command("hand")
    return list(game.players.values())


@each_release
async def test_a_table_in_its_second_hand(tmp_path, release):
    async with upgraded_from(release, tmp_path) as (club, games):
        left_actions, players = await stored_actions(club), await come_back(games["table"])
        await club.finish(*players)
        for player in players:
            points = await assert_open_hand_was_scored(player, left_actions)
            (*_, earlier), _ = await results_of(player)
            assert player.points == points
            assert await standing(player) == (earlier + points, 2)
        for player in players:
            await player.press("Next hand")
        assert any(find(player.panel, "Bid 3") for player in players)


@each_release
@pytest.mark.parametrize(("kind", "hands_counted"), [("solo", 1), ("daily", 0)])
async def test_a_private_game(tmp_path, release, kind, hands_counted):
    async with upgraded_from(release, tmp_path) as (club, games):
        left_actions, (player,) = await stored_actions(club), await come_back(games[kind])
        await club.finish(player)
        points = await assert_open_hand_was_scored(player, left_actions)
        assert player.points == points
        assert await standing(player) == (points * hands_counted, hands_counted)
        assert await read(club, "SELECT kind FROM results WHERE user_id = ?", player.id) == [
            (kind,)
        ]


async def test_a_match_in_its_last_hand(tmp_path):
    async with upgraded_from("49f5089", tmp_path) as (club, games):
        left_actions, players = await stored_actions(club), await come_back(games["match"])
        await club.play_until(players, lambda: all(find(p.panel, "Rematch") for p in players))
        podium = games["match"].public.content
        for name, player in games["match"].players.items():
            await assert_open_hand_was_scored(player, left_actions)
            total = sum(points for *_, points in await results_of(player))
            assert await standing(player) == (total, 3)
            assert f"{name} {total:+}" in podium.partition("Final totals:")[2]
        assert "**Max** wins the match" in podium


async def test_a_tournament_in_its_last_deal(tmp_path):
    """Two tables were in play. The Experts' table had passed the deal out, which scores 0."""
    async with upgraded_from("49f5089", tmp_path) as (club, games):
        game = games["tournament"]
        left_actions, players = await stored_actions(club), await come_back(game)
        await club.play_until(players, lambda: all(map(is_done, players)))

        seats, due = {}, {}
        for name, player in game.players.items():
            await assert_open_hand_was_scored(player, left_actions)
            _, (_, *seats[name]) = await results_of(player)
            assert await standing(player) == (0, 0)
        for name, (seat, points) in seats.items():
            rivals = [0, *(p for other, (s, p) in seats.items() if s == seat and other != name)]
            share = mean(100 if points > rival else 50 * (points == rival) for rival in rivals)
            _, earlier_share, earlier_points = standings_in(game.left_public)[name]
            due[name] = (mean([earlier_share, share]), earlier_points + points)

        assert "Final standings" in game.public.content
        places = {name: 1 + sum(other > due[name] for other in due.values()) for name in due}
        assert standings_in(game.public) == {name: (places[name], *due[name]) for name in due}


async def test_a_puzzle_after_its_first_move(tmp_path):
    async with upgraded_from("49f5089", tmp_path) as (club, games):
        pia = games["puzzle"].players["Pia"]
        assert all_text(await pia.command("puzzle")).endswith("Your hand: 2 7")
        assert "Solved!** ★★★" in (await pia.press_each("▶ 2", "▶ 7")).content
        await club.restart()
        assert "Grade 1, no. 2" in (await pia.command("puzzle")).content
        assert "Pia · **3**★ · 1 🧩" in (await pia.press("More")).content


async def test_a_lesson(tmp_path):
    async with upgraded_from("49f5089", tmp_path) as (_, games):
        lea = games["lesson"].players["Lea"]
        assert "Lesson 2/6" in (await lea.command("hand")).content
        await follow(lea, 1)
        assert "Lesson 3/6" in (await lea.press("Next lesson")).content
