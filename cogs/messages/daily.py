"""The daily deal's board, and the line to share."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from cogs.controls.club import ReviewButton, ShareButton, WatchExpertButton, YesterdayButton
from cogs.messages import markdown
from cogs.messages.layout import Component, Layout, lines, small
from data.locales import Catalogue, words
from data.store.daily import DailyLine
from landlord.host.table import Daily


def today(
    say: Catalogue, daily: Daily, board: Sequence[DailyLine], user_id: int, missed: int | None
) -> Layout:
    own = _own_line(board, user_id)
    tomorrow = datetime.fromisoformat(daily.day).replace(tzinfo=UTC) + timedelta(days=1)
    # Scores hint at the cards, so they wait until the reader's own try is over.
    scores = say("refusal-withheld" if missed else "daily-not-on-board")
    if own:
        to_copy = f"```\n{to_share(say, daily, own.points)}\n```"
        scores = lines(_scores(say, daily, board), say("daily-share-help"), to_copy)
    text = lines(
        say("daily-title", day=daily.day),
        scores,
        small(say("daily-next", when=markdown.relative(tomorrow.timestamp()))),
    )
    yesterday = YesterdayButton().draw(say)
    if own is None:
        return Layout(text, [[yesterday]])
    return Layout(
        text, [_looking_back(say, own.hand_id), [ShareButton(own.hand_id).draw(say), yesterday]]
    )


def past_day(
    say: Catalogue,
    day: str,
    daily: Daily | None,
    board: Sequence[DailyLine],
    user_id: int,
    missed: int | None,
) -> Layout:
    own = _own_line(board, user_id)
    scores = _scores(say, daily, board) if daily and board else say("daily-nobody")
    text = lines(say("daily-title", day=day), scores)
    hand_id = own.hand_id if own else missed
    return Layout(text, [_looking_back(say, hand_id)] if hand_id else [])


def to_share(say: Catalogue, daily: Daily, points: int) -> str:
    """It tells only how the player did beside Expert."""
    lead = points - daily.expert_points
    standing = say("daily-ahead" if lead > 0 else "daily-behind" if lead else "daily-level")
    return say("daily-share", day=daily.day, standing=standing)


def _own_line(board: Sequence[DailyLine], user_id: int) -> DailyLine | None:
    return next((line for line in board if line.user_id == user_id), None)


def _scores(say: Catalogue, daily: Daily, board: Sequence[DailyLine]) -> str:
    listed = (
        say(
            "daily-line",
            place=line.place,
            name=markdown.person(say, line.name),
            points=words.signed(line.points),
            streak=line.streak,
        )
        for line in board
    )
    return lines(*listed, say("daily-expert", expert=words.signed(daily.expert_points)))


def _looking_back(say: Catalogue, hand_id: int) -> list[Component]:
    return [WatchExpertButton(hand_id).draw(say), ReviewButton(hand_id).draw(say)]
