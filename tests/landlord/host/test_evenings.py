"""Over random evenings, absence never pays, and every board is what the stored results give."""

from collections import Counter, defaultdict
from types import SimpleNamespace

import pytest

from data.store.boards import Order
from data.store.hands import load_hand_log
from landlord.host.state.counting import Section
from landlord.rules import Pass, Style
from tests.support.evening import PEOPLE, Evening
from tests.support.games import seed_deals
from tests.support.host import GUILD, open_hall
from tests.support.tournaments import seed_tournaments

EVENINGS, STEPS = 5, 600
CROWN_HANDS = 2  # An evening is too short for ten.
COLUMNS = (
    "hand_id seat user_id kind style section day landlord points rating rating_before part season"
)


async def results_of(hall):
    names = COLUMNS.split()
    found = await hall.store.database.read(
        f"SELECT {', '.join(names)} FROM results WHERE user_id IS NOT NULL ORDER BY id"
    )
    return [SimpleNamespace(**dict(zip(names, row, strict=True))) for row in found]


def part_by_the_manual(log, seat, hinted):
    by_ai = helped = decisions = 0
    for number, (hand, move) in enumerate(log.steps()):
        is_forced = move.action == Pass() and not hand.view(move.seat).legal_plays()
        if move.seat == seat and not is_forced and move.circumstance != "blameless":
            is_ais = move.by not in ("person", "script")
            decisions += 1
            by_ai += is_ais and move.circumstance != "hurried"
            helped += is_ais or (log.id, number) in hinted
    if not decisions and any(m.seat == seat and m.circumstance == "blameless" for m in log.moves):
        return "unplayed"
    return "absent" if by_ai > decisions / 2 else "hinted" if helped > decisions / 2 else "own"


async def check_results(evening, results):
    ratings = defaultdict(lambda: 1500.0)
    for each in results:
        log = await load_hand_log(evening.hall.store.database, each.hand_id)
        assert each.part == part_by_the_manual(log, each.seat, evening.hinted)
        assert each.points == log.hand.outcome.scores[each.seat]
        company = [r for r in results if r.hand_id == each.hand_id and r is not each]
        section = "people" if any(other.part != "absent" for other in company) else "ai"
        counts = each.kind in ("public", "solo") and (each.part != "absent" or each.points < 0)
        assert each.section == (section if counts else None)
        if counts:
            assert each.rating_before == ratings[each.user_id, section]
            assert each.part == "own" or each.rating <= each.rating_before
            ratings[each.user_id, section] = each.rating


async def check_boards(hall, results):
    counted = [each for each in results if each.section]
    for season in {None, *(each.season for each in counted)}:
        period = f"season {season}" if season else "all"
        for section in Section:
            here = [r for r in counted if r.section == section and season in (None, r.season)]
            page = await hall.store.boards.page(GUILD, period, section, Order.RATING, 0, 0)
            latest = {each.user_id: round(each.rating) for each in here}
            assert {line.user_id: line.rating for line in page.lines} == latest
            for style in Style:
                wanted = defaultdict(Counter)
                for each in (each for each in here if each.style == style):
                    wanted[each.user_id].update(points=each.points, hands=1, wins=each.points > 0)
                page = await hall.store.boards.page(
                    GUILD, period, section, Order.POINTS, 0, 0, style
                )
                shown = {
                    line.user_id: Counter(points=line.points, hands=line.hands, wins=line.wins)
                    for line in page.lines
                }
                assert shown == wanted


async def check_crowns(hall, results):
    """Returns how many were won."""
    names, won = {person.id: person.name for person in PEOPLE}, 0
    for season in {each.season for each in results if each.section}:
        for crown in await hall.store.seasons.crowns(GUILD, season):
            figures = {}
            for user_id, name in names.items():
                own = [r for r in results if (r.user_id, r.season) == (user_id, season)]
                own = [
                    r for r in own if r.section == crown.section and crown.style in (None, r.style)
                ]
                played = [r.points for r in own if r.part == "own"]
                helped = [min(r.points, 0) for r in own if r.part in ("hinted", "absent")]
                if len(played) >= CROWN_HANDS and sum(played + helped) > 0:
                    figures[name] = sum(played + helped) if crown.style else round(own[-1].rating)
            best = {name for name in figures if figures[name] == max(figures.values())}
            assert set(crown.names) == best
            won += bool(best)
    return won


async def check_dailies(hall, results):
    sql = "SELECT id, day FROM hands WHERE day = date(ended_at, 'unixepoch')"
    days = dict(await hall.store.database.read(sql))
    for day in set(days.values()):
        played = (r for r in results if days.get(r.hand_id) == day and r.part != "absent")
        board = await hall.store.dailies.board(GUILD, day, 0)
        assert {line.user_id: line.points for line in board} == {
            r.user_id: r.points for r in played
        }


def check_matches(evening, results):
    for last_id, table in evening.match_ends.items():
        allowed = evening.hands_of[table.id]
        hands = sorted(hand_id for hand_id in allowed if hand_id <= last_id)[-table.match.hands :]
        places = {total.person.id: place for place, total in table.ranking if total.person}
        stayed = {seat.person.id for seat in table.seats if seat.present}
        for total in (total for total in table.totals if total.person):
            own = [r for r in results if r.hand_id in hands and r.user_id == total.person.id]
            in_full = [
                r.part in ("own", "unplayed") or (r.part == "hinted" and allowed[r.hand_id])
                for r in own
            ]
            points = [
                r.points if full else min(r.points, 0) for r, full in zip(own, in_full, strict=True)
            ]
            assert total.points == sum(points)
            if total.person.id not in stayed:
                assert all(places[total.person.id] > places[other] for other in stayed)
            if total in table.champions:
                assert total.person.id in stayed
                assert sum(r.part != "absent" for r in own) >= len(hands) / 2
            # With the same cards and scores, but there throughout, they would be placed no lower.
            present = sum(r.points for r in own)
            rivals = (t for t in table.totals if t is not total and not t.has_left)
            above = [t for t in rivals if t.points > present and not table.missed_most(t)]
            assert places[total.person.id] >= len(above) + 1


async def check_tournaments(hall):
    read = hall.store.database.read
    for tournament_id, user_id in await read(
        "SELECT tournament_id, user_id FROM tournament_places WHERE is_champion"
    ):
        found = await read(
            "SELECT is_forfeited FROM tournament_scores WHERE tournament_id = ? AND user_id = ?",
            tournament_id,
            user_id,
        )
        assert 2 * found.count((0,)) >= 2  # Each has one round, of two deals.
    assert not await read(
        "SELECT 1 FROM tournament_places AS gone JOIN tournament_places AS stayed"
        " USING (tournament_id) WHERE gone.mark = 'left' AND stayed.mark IS NOT 'left'"
        " AND (gone.place <= stayed.place OR gone.is_champion)"
    )


@pytest.mark.slow
async def test_random_evenings(tmp_path, monkeypatch):
    monkeypatch.setattr("data.store.seasons.CROWN_HANDS", CROWN_HANDS)
    seen = Counter()
    for seed in range(EVENINGS):
        seed_deals(monkeypatch)
        seed_tournaments(monkeypatch)
        (folder := tmp_path / str(seed)).mkdir()
        async with open_hall(folder) as hall:
            evening = Evening(hall, seed)
            await evening.go_on(STEPS)
            results = await results_of(hall)
            await check_results(evening, results)
            await check_boards(hall, results)
            await check_dailies(hall, results)
            check_matches(evening, results)
            await check_tournaments(hall)
            seen.update(crown=await check_crowns(hall, results))
            seen.update(f"{each.kind} {each.part}" for each in results)
            seen.update(match=len(evening.match_ends))
            circumstances = await hall.store.database.read("SELECT circumstance FROM actions")
            seen.update(row[0] for row in circumstances)
    kinds = [
        f"{kind} {part}" for kind in ("public", "solo") for part in ("own", "hinted", "absent")
    ]
    kinds += [f"{kind} {part}" for kind in ("daily", "tournament") for part in ("own", "absent")]
    assert {*kinds, "lesson own", "match", "crown", "blameless", "hurried"} <= set(+seen)
