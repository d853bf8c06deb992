"""A player's private panel: enough, by itself, to take a turn."""

from collections.abc import Sequence

from cogs.controls.base import MAX_OPTIONS, Colour
from cogs.controls.club import DailyBoardButton, ReviewButton
from cogs.controls.panel import (
    BidButton,
    ClearButton,
    DoubleButton,
    HintButton,
    MoreButton,
    PassButton,
    PlayButton,
    PlayMenu,
    RankButton,
    SortButton,
)
from cogs.controls.table import LeaveButton, NextHandButton, StartButton
from cogs.messages import status
from cogs.messages.layout import Component, Layout, Rows, in_rows, lines, small
from data.locales import Catalogue, words
from data.store.settings import Preferences
from landlord.host.selection import Selection, facing
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import Daily
from landlord.rules import RANKS, Bid, Phase, Play, Refusal, View


class PanelPage:
    """One moment of a game for one player. What a tap cannot change is worked out once."""

    def __init__(
        self,
        say: Catalogue,
        snapshot: TableSnapshot,
        preferences: Preferences,
        plays: Sequence[Play],
    ) -> None:
        self.say = say
        self.snapshot = snapshot
        self.preferences = preferences
        self.plays = plays
        self._ranks: dict[tuple[int, int], Component] = {}
        waiting = snapshot.view is None and not snapshot.table.closed
        seated = len(snapshot.table.seats)
        self.status = (
            say("lobby-panel", seated=seated) if waiting else status.describe(say, snapshot)
        )
        self._hand = self._hand_line()
        self._footer = lines(self._tracker(), self._daily_result(), status.fairness(say, snapshot))

    def layout(self, selection: Selection, note: str | None) -> Layout:
        view, selected = self.snapshot.view, None
        if view and view.phase is Phase.PLAYING and view.hand and not self.snapshot.table.closed:
            play, selected = self._read(view, selection)
            rows = self._playing_rows(view, selection, play, selected)
        else:
            rows = self._other_rows(view)
        return Layout(lines(quoted(note), self.status, self._hand, selected, self._footer), rows)

    def _hand_line(self) -> str | None:
        say, view, table = self.say, self.snapshot.view, self.snapshot.table
        if view is None or table.closed:
            return None
        if view.seat is None:
            return say("you-are-queued")
        if view.outcome:
            return None
        ranks = view.hand.grouped() if self.preferences.grouped else view.hand.by_rank()
        seat = table.seats[view.seat]
        return lines(
            say("your-hand", cards=words.cards(say, ranks)),
            say(f"you-are-{seat.status}") if seat.played_by_ai else None,
            say("you-missed") if seat.misses else None,
        )

    def _tracker(self) -> str | None:
        view, table = self.snapshot.view, self.snapshot.table
        if not (view and view.hand and self.preferences.tracker and table.settings.tracker):
            return None
        if view.outcome or table.closed:
            return None
        counts = view.unseen.counts
        ranks = (rank for rank in reversed(RANKS) if counts[rank])
        unseen = (f"**{words.face(self.say, rank)}**×{counts[rank]}" for rank in ranks)
        return small(self.say("tracker", cards=words.SEPARATOR.join(unseen)))

    def _daily_result(self) -> str | None:
        view, daily = self.snapshot.view, self.snapshot.table.daily
        if not (daily and view and view.outcome and view.seat is not None):
            return None
        if view.seat in self.snapshot.unearned_wins:
            return None
        return daily_result(self.say, daily, view.outcome.scores[view.seat])

    def _read(self, view: View, selection: Selection) -> tuple[Play | None, str | None]:
        if not selection.cards:
            return None, None
        try:
            play = selection.read(view)
        except Refusal as refusal:
            cards = words.cards(self.say, selection.cards)
            return None, self.say(f"selected-{refusal.code}", cards=cards)
        return play, self.say("selected", play=words.play(self.say, play))

    def _playing_rows(
        self, view: View, selection: Selection, play: Play | None, selected: str | None
    ) -> Rows:
        say, table_id, stamp = self.say, self.snapshot.table.id, self.snapshot.stamp
        offered = [PlayMenu.option(say, p) for p in selection.narrow(self.plays)[:MAX_OPTIONS]]
        if selected is None:
            selected = say("menu-prompt", count=len(self.plays)) if offered else say("menu-empty")
        menu = PlayMenu.showing(table_id, selection).offering(selected, offered)
        held, taken = view.hand.counts, selection.cards.counts
        ranks = [self._rank(rank, held[rank], taken[rank]) for rank in RANKS]
        can_pass = view.my_turn and facing(view).standing is not None
        hint = HintButton(table_id).draw(say, enabled=view.my_turn)
        actions = [
            PlayButton(table_id, stamp).draw(say, enabled=view.my_turn and play is not None),
            PassButton(table_id, stamp).draw(say, enabled=can_pass),
            *([hint] if self.snapshot.table.mode.allows_help else []),
            (ClearButton if selection.cards else SortButton)(table_id).draw(say),
            MoreButton(table_id).draw(say),
        ]
        return [[menu], *in_rows(ranks), actions]

    def _rank(self, rank: int, held: int, taken: int) -> Component:
        if (rank, taken) not in self._ranks:
            button = RankButton(self.snapshot.table.id, rank)
            self._ranks[rank, taken] = button.counting(self.say, held, taken)
        return self._ranks[rank, taken]

    def _other_rows(self, view: View | None) -> Rows:
        say, table, stamp = self.say, self.snapshot.table, self.snapshot.stamp
        review = ReviewButton(self.snapshot.hand_id).draw(say)
        leave, more = LeaveButton(table.id).draw(say), MoreButton(table.id).draw(say)
        if table.closed:
            board = [DailyBoardButton().draw(say)] if table.daily else []
            return [[*board, review]] if view and view.outcome else []
        if view is None:
            return [[StartButton(table.id).draw(say), leave, more]]
        if view.outcome:
            me = table.seats[view.seat].person if view.seat is not None else None
            can_ask = me is None or me.id not in table.ready
            deal = NextHandButton(table.id, stamp).draw(say, enabled=can_ask)
            leaving = [leave] if table.mode.public else []
            return [[deal, *([review] if me else []), *leaving, more]]
        if view.seat is None:
            return [[leave, more]]
        return [self._choices(view), [SortButton(table.id).draw(say), more]]

    def _choices(self, view: View) -> list[Component]:
        table_id, stamp = self.snapshot.table.id, self.snapshot.stamp
        if view.phase is Phase.DOUBLING:
            return [
                DoubleButton(table_id, stamp, doubled).draw(
                    self.say, enabled=view.my_turn, colour=Colour.GREEN if doubled else None
                )
                for doubled in (True, False)
            ]
        legal = view.legal_actions()
        return [
            BidButton(table_id, stamp, points).draw(
                self.say, enabled=Bid(points) in legal, colour=Colour.GREEN if points else None
            )
            for points in (1, 2, 3, 0)
        ]


def after_leaving(say: Catalogue, snapshot: TableSnapshot) -> Layout:
    """The panel of someone who has left, with the score of the hand that they left."""
    table, view = snapshot.table, snapshot.view
    left = say("you-left" if table.mode.public else "you-left-solo")
    if view and view.seat is not None and view.outcome:
        result = status.result(say, table.seats, view)
        return Layout(lines(left, result, status.uncounted(say, snapshot)))
    return Layout(lines(left, say("you-left-in-play") if snapshot.holds_cards else None))


def quoted(note: str | None) -> str | None:
    return f"> {note}" if note else None


def daily_result(say: Catalogue, daily: Daily, points: int) -> str:
    """The line to share tells only how the player did beside Expert."""
    lead = points - daily.expert_points
    standing = say("daily-ahead" if lead > 0 else "daily-behind" if lead else "daily-level")
    return lines(
        say("daily-expert", points=words.signed(points), expert=words.signed(daily.expert_points)),
        f"```\n{say('daily-share', day=daily.day, standing=standing)}\n```",
    )
