"""The rows of controls under a player's picture."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from cogs.controls.base import MAX_OPTIONS, Colour
from cogs.controls.club import DailyBoardButton, ReviewButton, ShareButton, WatchExpertButton
from cogs.controls.panel import (
    BidButton,
    ClearButton,
    DoubleButton,
    HintButton,
    MoreButton,
    OneTapButton,
    PassButton,
    PlayButton,
    PlayMenu,
    RankButton,
    SortButton,
)
from cogs.controls.table import LeaveButton, NextHandButton, StartButton
from cogs.messages import between_deals
from cogs.messages.fitting import fits_a_row
from cogs.messages.layout import Component, Rows, in_even_rows
from data.locales import Catalogue, words
from landlord.host.selection import Selection, facing, one_tap_plays
from landlord.host.snapshot import TableSnapshot
from landlord.rules import Bid, Phase, Play, Refusal, View


def read_selection(say: Catalogue, view: View, selection: Selection) -> tuple[Play | None, str]:
    """The play that the cards make, and its name or else the reason why they make none."""
    try:
        play = selection.read(view)
    except Refusal as refusal:
        return None, say(f"selected-{refusal.code}", cards=words.cards(say, selection.cards))
    return play, words.play_as_caption(say, play)


@lru_cache(maxsize=16384)
def _rank_button(
    say: Catalogue, table_id: int, rank: int, held: int, taken: int, is_crowded: bool
) -> Component:
    label = RankButton.label_of(say, rank, held, taken, bare=is_crowded)
    return RankButton(table_id, rank).labelled(label, colour=Colour.BLUE if taken else None)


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
        self._plays = plays
        self._grouped = grouped
        self.has_ranks = snapshot.holds_cards and snapshot.phase is Phase.PLAYING

    @cached_property
    def one_tap(self) -> dict[Play, str]:
        """The plays that have a button each, with their labels. Empty where the menu is used."""
        view = self._snapshot.view
        if not (view and self.has_ranks and view.my_turn):
            return {}
        plays = one_tap_plays(self._plays)
        labels = [OneTapButton.label_in_full(self._say, play) for play in plays]
        if view.standing and not fits_a_row(labels):
            # Answers are all of one kind, or bombs, so their ranks tell them apart.
            labels = [OneTapButton.label_by_rank(self._say, play) for play in plays]
        return dict(zip(plays, labels, strict=True)) if fits_a_row(labels) else {}

    @cached_property
    def _rank_rows(self) -> list[tuple[list[int], bool]]:
        """The ranks held, in the picture's order, and whether each row is short of room."""
        assert self._snapshot.view is not None
        hand = self._snapshot.view.hand
        ranks = list(dict.fromkeys(hand.grouped() if self._grouped else hand.by_rank()))
        widest = {rank: RankButton.label_of(self._say, rank, hand.count(rank), 1) for rank in ranks}
        return [(row, not fits_a_row(widest[rank] for rank in row)) for row in in_even_rows(ranks)]

    def showing(self, selection: Selection) -> Rows:
        view = self._snapshot.view
        if view and self.has_ranks:
            return self._playing_rows(view, selection)
        if (tournament := self._snapshot.tournament) and not self._snapshot.holds_cards:
            return between_deals.rows(self._say, self._snapshot, tournament, self._user_id)
        return self._other_rows(view)

    def _playing_rows(self, view: View, selection: Selection) -> Rows:
        say, table_id, stamp = self._say, self._snapshot.table.id, self._snapshot.stamp
        play, caption = read_selection(say, view, selection) if selection.cards else (None, None)
        one_tap = [
            OneTapButton(table_id, stamp, each.cards, each.kind).labelled(
                label, colour=Colour.BLUE if each == play else None
            )
            for each, label in self.one_tap.items()
        ]
        held, taken = view.hand.counts, selection.cards.counts
        ranks = [
            [_rank_button(say, table_id, rank, held[rank], taken[rank], is_crowded) for rank in row]
            for row, is_crowded in self._rank_rows
        ]
        can_pass = view.my_turn and facing(view).standing is not None
        hint = HintButton(table_id).draw(say, enabled=view.my_turn)
        actions = [
            PlayButton(table_id, stamp).draw(say, enabled=view.my_turn and play is not None),
            PassButton(table_id, stamp).draw(say, enabled=can_pass),
            *([hint] if self._snapshot.table.mode.allows_help else []),
            (ClearButton if selection.cards else SortButton)(table_id).draw(say),
            MoreButton(table_id).draw(say),
        ]
        return [one_tap or [self._menu(selection, caption)], *ranks, actions]

    def _menu(self, selection: Selection, caption: str | None) -> Component:
        say, count = self._say, len(self._plays)
        offered = [PlayMenu.option(say, p) for p in selection.narrow(self._plays)[:MAX_OPTIONS]]
        if caption is None and count > MAX_OPTIONS:
            caption = say("menu-prompt-some", listed=MAX_OPTIONS, count=count)
        elif caption is None:
            caption = say("menu-prompt", count=count) if count else say("menu-empty")
        return PlayMenu.showing(self._snapshot.table.id, selection).offering(caption, offered)

    def _other_rows(self, view: View | None) -> Rows:
        say, table, stamp = self._say, self._snapshot.table, self._snapshot.stamp
        review = ReviewButton(self._snapshot.hand_id).draw(say)
        leave, more = LeaveButton(table.id).draw(say), MoreButton(table.id).draw(say)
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
                    *([deal] if is_asked else []),
                    *([] if view.seat is None else [review]),
                    *([leave] if table.mode.public else []),
                    more,
                ]
            ]
        if view.seat is None:
            return [[leave, more]]
        return [self._choices(view), [SortButton(table.id).draw(say), more]]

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
        if view.phase is Phase.DOUBLING:
            return [
                DoubleButton(table_id, stamp, doubled).draw(
                    self._say, enabled=view.my_turn, colour=Colour.GREEN if doubled else None
                )
                for doubled in (True, False)
            ]
        legal = view.legal_actions()
        return [
            BidButton(table_id, stamp, points).draw(
                self._say, enabled=Bid(points) in legal, colour=Colour.GREEN if points else None
            )
            for points in (1, 2, 3, 0)
        ]
