"""The rows of controls under a player's picture."""

from collections.abc import Sequence

from cogs.kit.controls import Button, Colour
from cogs.kit.layout import Component, Rows
from cogs.play.card_rows import CardRows
from cogs.play.controls import ClearButton
from cogs.table.controls import HurryButton, LeaveButton, StartButton
from cogs.table.turn_controls import (
    BidButton,
    DoubleButton,
    HintButton,
    MoreButton,
    OpenHandButton,
    SortButton,
)
from data.locales import Catalogue, words
from landlord.host.modes.definition import Offer, definition_of
from landlord.host.state.snapshot import TableSnapshot
from landlord.players.selection import Selection
from landlord.rules import Bid, Phase, Play, View


class SeatRows:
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
            self.cards = CardRows(say, table_id, stamp, snapshot.view, plays, grouped)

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
        offers = definition_of(self._snapshot.table).end_buttons(self._snapshot, self._user_id)
        if offers is None:
            return self._before_play(view)
        return [[self._offered(offer) for offer in row] for row in offers]

    def _tools(self, view: View, selection: Selection) -> list[Component]:
        say, table = self._say, self._snapshot.table
        hint = [HintButton(table.id).draw(say, enabled=view.my_turn)] if table.allows_hints else []
        # A hint is only for one's own turn, so Hurry can have its place.
        hurry = [] if view.my_turn else self._hurry()
        return [
            *(hurry or hint),
            (ClearButton if selection.cards else SortButton)(table.id).draw(say),
            (MoreButton.keeping(table.id, selection) if self.cards else MoreButton(table.id)).draw(
                say
            ),
        ]

    def _hurry(self) -> list[Component]:
        snapshot = self._snapshot
        return [HurryButton(snapshot.table.id).draw(self._say)] if snapshot.may_hurry else []

    def _before_play(self, view: View | None) -> Rows:
        say, table = self._say, self._snapshot.table
        leave, more = LeaveButton(table.id).draw(say), MoreButton(table.id).draw(say)
        if view is None:
            return [[StartButton(table.id).draw(say), leave, more]]
        if view.seat is None:
            return [[*self._hurry(), leave, more]]
        return [self._choices(view), self._tools(view, Selection())]

    def _offered(self, offer: Offer) -> Component:
        snapshot = self._snapshot
        known = {
            "game_id": snapshot.table.id,
            "stamp": snapshot.stamp,
            "hand_id": snapshot.hand_id,
        }
        button = Button.named(offer.name, known | dict(offer.about))
        label = self._say(offer.caption) if offer.caption else button.label(self._say)
        return button.labelled(label, enabled=offer.enabled)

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
