"""The rows of controls under a player's picture."""

from collections.abc import Sequence

from cogs.club.controls import (
    DailyBoardButton,
    ReviewButton,
    ShareButton,
    TryAgainButton,
    WatchExpertButton,
)
from cogs.kit.controls import Colour
from cogs.kit.layout import Component, Rows
from cogs.play.card_rows import CardRows
from cogs.play.controls import (
    AT_A_TABLE,
    BidButton,
    ClearButton,
    DoubleButton,
    HintButton,
    MoreButton,
    OpenHandButton,
    SortButton,
)
from cogs.table.controls import HurryButton, LeaveButton, NextHandButton, StartButton
from cogs.table.lesson_controls import FirstHandButton, NextLessonButton
from cogs.table.messages import between_deals
from data.locales import Catalogue, words
from landlord.host.modes.scripts import LAST_LESSON
from landlord.host.state.snapshot import TableSnapshot
from landlord.players.selection import Selection
from landlord.rules import Bid, Phase, Play, View


class PanelRows:
    """The controls for one moment of a game, drawn afresh for each selection."""

    def __init__(
        self,
        say: Catalogue,
        snapshot: TableSnapshot,
        user_id: int,
        plays: Sequence[Play],
        *,
        grouped: bool,
    ) -> None:
        self._say = say
        self._snapshot = snapshot
        self._user_id = user_id
        self.cards: CardRows | None = None
        """Only while the player has cards to play."""
        if snapshot.view and snapshot.holds_cards and snapshot.phase is Phase.PLAYING:
            table_id, stamp = snapshot.table.id, snapshot.stamp
            self.cards = CardRows(say, AT_A_TABLE, table_id, stamp, snapshot.view, plays, grouped)

    def showing(self, selection: Selection) -> Rows:
        view = self._snapshot.view
        if view and self.cards:
            tools = self._tools(view, selection)
            if not view.may_open:
                return self.cards.showing(selection, tools)
            # Its label is long, so of Sort, Clear and More there is room for only one.
            *hint, sort_or_clear, more = tools
            tools = [*hint, sort_or_clear if selection.cards else more]
            opening = OpenHandButton(self._snapshot.table.id, self._snapshot.stamp).draw(self._say)
            return self.cards.showing(selection, tools, in_place_of_pass=opening)
        if (tournament := self._snapshot.tournament) and not self._snapshot.holds_cards:
            return between_deals.rows(self._say, self._snapshot, tournament, self._user_id)
        return self._other_rows(view)

    def _tools(self, view: View, selection: Selection) -> list[Component]:
        say, table = self._say, self._snapshot.table
        hint = [HintButton(table.id).draw(say, enabled=view.my_turn)] if table.allows_hints else []
        # A hint is only for one's own turn, so Hurry can have its place.
        hurry = [] if view.my_turn else self._hurry()
        return [
            *(hurry or hint),
            (ClearButton if selection.cards else SortButton)(table.id).draw(say),
            MoreButton(table.id).draw(say),
        ]

    def _hurry(self) -> list[Component]:
        snapshot = self._snapshot
        return [HurryButton(snapshot.table.id).draw(self._say)] if snapshot.may_hurry else []

    def _other_rows(self, view: View | None) -> Rows:
        say, table, stamp = self._say, self._snapshot.table, self._snapshot.stamp
        review = ReviewButton(self._snapshot.hand_id).draw(say)
        leave, more = LeaveButton(table.id).draw(say), MoreButton(table.id).draw(say)
        if table.lesson is not None and view and view.outcome:
            if table.lesson == LAST_LESSON:
                return [[FirstHandButton().draw(say)]]
            return [] if table.closed else [[NextLessonButton(table.id, stamp).draw(say), more]]
        if table.closed and table.tried_from:
            past_id, move = table.tried_from
            again = TryAgainButton(past_id, move).labelled(say("try-once-more"))
            # A hand that nobody bid on has no review of its own.
            return [[again, review if view and view.outcome else ReviewButton(past_id).draw(say)]]
        if table.closed:
            return self._closed_rows(review) if view and view.outcome else []
        if view is None:
            return [[StartButton(table.id).draw(say), leave, more]]
        if view.outcome:
            is_asked = any(person.id == self._user_id for person in table.asked_to_go_on)
            deal = NextHandButton(table.id, stamp).draw_for(
                say, table, enabled=self._user_id not in table.ready
            )
            return [
                [
                    *([deal] if is_asked else self._hurry()),
                    *([] if view.seat is None else [review]),
                    *([leave] if table.mode.public else []),
                    more,
                ]
            ]
        if view.seat is None:
            return [[*self._hurry(), leave, more]]
        return [self._choices(view), self._tools(view, Selection())]

    def _closed_rows(self, review: Component) -> Rows:
        say, hand_id = self._say, self._snapshot.hand_id
        if self._snapshot.table.daily is None:
            return [[review]]
        return [
            [ShareButton(hand_id).draw(say), WatchExpertButton(hand_id).draw(say)],
            [DailyBoardButton().draw(say), review],
        ]

    def _choices(self, view: View) -> list[Component]:
        table_id, stamp = self._snapshot.table.id, self._snapshot.stamp
        say, style = self._say, view.rules.definition
        if view.phase is Phase.DOUBLING:
            return [
                DoubleButton(table_id, stamp, each.doubled).draw(
                    say, enabled=view.my_turn, colour=Colour.GREEN if each.doubled else None
                )
                for each in sorted(style.doubles, key=lambda each: not each.doubled)
            ]
        return [
            BidButton(table_id, stamp, points).labelled(
                words.action(say, Bid(points), view),
                enabled=view.allows(Bid(points)),
                colour=Colour.GREEN if points else None,
            )
            for points in style.bids
        ]
