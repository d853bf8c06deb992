"""How much work a review takes, and who has to wait for it."""

import threading
from collections import Counter
from functools import partial

import pytest

from landlord.ai.review import Review
from render import draw_win_chart
from tests.support.games import arranged_deal, rig
from tests.support.standin import eventually
from tests.support.wired import wired_bot


class Work:
    """Counts the reviews begun and the charts drawn. A review lasts until it `may_end`."""

    def __init__(self):
        self.counts, self.may_end = Counter(), threading.Event()

    def review(self, brain, decisions, **options):
        self.counts["reviews"] += 1
        self.may_end.wait(120)
        return Review((0.5,) * len(decisions), ())

    def draw(self, *arguments):
        self.counts["charts"] += 1
        return draw_win_chart(*arguments)


@pytest.fixture
def work(monkeypatch):
    work = Work()
    monkeypatch.setattr("landlord.host.reviews.review", work.review)
    monkeypatch.setattr("render.draw_win_chart", work.draw)
    yield work
    work.may_end.set()


async def finished_hand(wired, monkeypatch):
    with monkeypatch.context() as patch:
        rig(patch, arranged_deal("33445566778899TTJ", kitty="JQQ"))
        people = await wired.seat_three()
    await people[0].command("cards", cards="33445566778899TTJJQQ")
    await eventually(lambda: people[0].find("Review"))
    return people


def reviews_seen(person):
    return sum("🔍" in message.content for message in person.messages())


async def test_a_review_is_worked_out_and_drawn_once_however_often_it_is_asked_for(
    tmp_path, monkeypatch, work
):
    async with wired_bot(tmp_path) as wired:
        ada, ben, _ = await finished_hand(wired, monkeypatch)
        for _ in range(3):
            await ada.command("review")
        await eventually(lambda: work.counts["reviews"])
        work.may_end.set()
        await eventually(lambda: reviews_seen(ada) == 3)
        await ada.press("Review")
        await eventually(lambda: reviews_seen(ada) == 4)
        assert work.counts == {"reviews": 1, "charts": 1}

        await ben.command("review")
        await eventually(partial(reviews_seen, ben))
        assert work.counts == {"reviews": 2, "charts": 2}


async def test_the_daily_deal_waits_for_no_review(tmp_path, monkeypatch, work):
    async with wired_bot(tmp_path) as wired:
        people = await finished_hand(wired, monkeypatch)
        for person in people:
            await person.command("review")
        await eventually(lambda: work.counts["reviews"])
        dee = wired.person("Dee")
        await dee.command("daily")
        await eventually(lambda: dee.find("No bid"))
        assert work.counts == {"reviews": 1} and not any(map(reviews_seen, people))
        work.may_end.set()
        await eventually(lambda: all(map(reviews_seen, people)))
