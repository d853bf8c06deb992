"""The daily deal's board, and the line to share."""

from collections.abc import Sequence

import render
from cogs.club.controls import ShareButton, WatchExpertButton, YesterdayButton
from cogs.club.messages.ranked import RankedPage, table_sheet
from cogs.kit import markdown
from cogs.kit.layout import Component, Layout, Rows, lines, small
from cogs.table.controls import ReviewButton
from data.locales import Catalogue, words
from data.store.daily import DailyLine
from landlord.host.modes.daily import Daily


def today(
    say: Catalogue,
    daily: Daily,
    ends_at: float,
    board: Sequence[DailyLine],
    user_id: int,
    *,
    was_absent: bool,
) -> RankedPage:
    own, yesterday = _own_line(board, user_id), YesterdayButton().draw(say)
    next_deal = small(say("daily-next", when=markdown.relative(ends_at)))
    if own is None:
        # Scores hint at the cards, so they wait until the reader's own try is over.
        why = say("refusal-withheld" if was_absent else "daily-not-on-board")
        text = lines(say("daily-title", day=daily.day), why, next_deal)
        return RankedPage(Layout(text, [[yesterday]]))
    to_copy = small(f"`{to_share(say, daily, own.points)}`")
    rows = [_looking_back(say, own.hand_id), [ShareButton(own.hand_id).draw(say), yesterday]]
    return _scores(say, daily, board, user_id, lines(to_copy, next_deal), rows)


def past_day(
    say: Catalogue,
    day: str,
    daily: Daily | None,
    board: Sequence[DailyLine],
    user_id: int,
    missed: int | None,
) -> RankedPage:
    """`missed` is the reader's hand, if they were absent from it."""
    own = _own_line(board, user_id)
    hand_id = own.hand_id if own else missed
    rows = [_looking_back(say, hand_id)] if hand_id else []
    if daily and board:
        return _scores(say, daily, board, user_id, None, rows)
    return RankedPage(Layout(lines(say("daily-title", day=day), say("daily-nobody")), rows))


def to_share(say: Catalogue, daily: Daily, points: int) -> str:
    """It tells only how the player did beside Expert."""
    lead = points - daily.expert_points
    standing = say("daily-ahead" if lead > 0 else "daily-behind" if lead else "daily-level")
    return say("daily-share", day=daily.day, standing=standing)


def _own_line(board: Sequence[DailyLine], user_id: int) -> DailyLine | None:
    return next((line for line in board if line.user_id == user_id), None)


def _scores(
    say: Catalogue,
    daily: Daily,
    board: Sequence[DailyLine],
    user_id: int,
    footer: str | None,
    rows: Rows,
) -> RankedPage:
    expert = say("daily-expert", expert=words.signed(daily.expert_points))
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
    in_full = lines(say("daily-title", day=daily.day), *listed, expert, footer)
    pictured = [
        render.BoardRow(
            line.place,
            words.readable(say, line.name),
            (words.signed(line.points), str(line.streak)),
            highlight=line.user_id == user_id,
        )
        for line in board
    ]
    section = render.BoardSection("", (say("column-points"), say("column-streak")), pictured)
    heading = f"📅 **{say('mode-daily')}**{words.SEPARATOR}{daily.day}"
    layout = Layout(lines(heading, expert, footer), rows, full_text=in_full)
    return RankedPage(layout, table_sheet(say("mode-daily"), daily.day, section))


def _looking_back(say: Catalogue, hand_id: int) -> list[Component]:
    return [WatchExpertButton(hand_id).draw(say), ReviewButton(hand_id).draw(say)]
