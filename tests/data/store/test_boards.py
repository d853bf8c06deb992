from collections import Counter

from data.store.boards import Order, Period, period_key
from landlord.basics.days import Calendar
from landlord.basics.people import Person
from landlord.host.state.counting import Section
from tests.support.host import ADA, BEN, CAI, GUILD


async def board(
    hall, period=Period.ALL, section=Section.PEOPLE, order=Order.POINTS, page=0, user=ADA
):
    season = (await hall.store.settings.of_server(GUILD)).season
    key = period_key(period, Calendar().date_at(hall.now()), season)
    return await hall.store.boards.page(GUILD, key, section, order, page, user.id)


async def one_hand(hall, *people, **where):
    live = await hall.table(*people, **where)
    outcome = await hall.finish(live)
    for person in people:
        await live.leave(person.id)
    return outcome


async def test_standings_and_stats_add_up_the_hands(hall):
    live, points, wins = await hall.table(ADA, BEN, CAI), Counter(), Counter()
    as_landlord = Counter()
    for _ in range(4):
        outcome = await hall.finish(live)
        for seat, (person, score) in enumerate(zip((ADA, BEN, CAI), outcome.scores, strict=True)):
            points[person.name] += score
            wins[person.name] += score > 0
            as_landlord[person.name] += score > 0 and seat == live.snapshot(None).view.landlord
        await hall.next_hand(live)
    lines = (await board(hall)).lines
    assert [line.points for line in lines] == sorted(points.values(), reverse=True)
    for line in lines:
        expected = (points[line.name], 4, wins[line.name], as_landlord[line.name])
        assert (line.points, line.hands, line.wins, line.landlord_wins) == expected
        stats = await hall.store.boards.stats(GUILD, line.user_id)
        assert (stats.points, stats.hands, stats.landlord_wins + stats.peasant_wins) == expected[:3]
        assert round(stats.ratings[Section.PEOPLE][-1]) == line.rating


async def test_sections_and_servers_are_kept_apart(hall):
    await one_hand(hall, ADA)
    await one_hand(hall, BEN, CAI)
    await one_hand(hall, ADA, BEN, guild=GUILD + 1)
    names = {s: {line.name for line in (await board(hall, section=s)).lines} for s in Section}
    assert names == {Section.AI: {"Ada"}, Section.PEOPLE: {"Ben", "Cai"}}


async def test_each_period_starts_afresh_and_all_time_never_does(hall):
    async def counts():
        return [own.hands if (own := (await board(hall, p)).own) else 0 for p in Period]

    await one_hand(hall, ADA, BEN)
    await hall.wait(7 * 86400)
    assert await counts() == [0, 1, 1, 1]
    await hall.wait(30 * 86400)
    assert await counts() == [0, 0, 1, 1]
    for _ in range(2):
        await hall.store.settings.end_season(GUILD, 1)
    await one_hand(hall, ADA, BEN)
    assert await counts() == [1, 1, 1, 2]
    assert (await hall.store.settings.of_server(GUILD)).season == 2


async def test_pages_share_places_on_ties_and_always_hold_the_callers_line(hall):
    people = [Person(100 + number, f"P{number}'); DROP TABLE members;--") for number in range(12)]
    for first in range(0, 12, 3):
        await one_hand(hall, *people[first : first + 3])
    for order in Order:
        pages = [await board(hall, order=order, page=page, user=people[5]) for page in range(3)]
        lines = [line for page in pages for line in page.lines]
        figures = [getattr(line, order) for line in lines]
        assert [len(page.lines) for page in pages] == [10, 2, 0]
        assert figures == sorted(figures, reverse=True)
        assert [line.place for line in lines] == [figures.index(f) + 1 for f in figures]
        own = next(line for line in lines if line.name == people[5].name)
        assert [page.own for page in pages] == [own] * 3
