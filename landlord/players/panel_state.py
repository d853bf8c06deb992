"""What a player has done in their panel that is not yet, or never will be, a move."""

from collections.abc import Sequence
from dataclasses import dataclass

from landlord.host.state.snapshot import TableSnapshot
from landlord.host.state.table import SeatStatus
from landlord.players.selection import Selection
from landlord.rules import Action, NotHeld, Phase, Play


@dataclass(slots=True)
class Notice:
    """A line for one player: a refusal, a hint or a confirmation, or news of a changed setting."""

    text: str
    must_be_seen: bool
    """Whether it outlasts a click that comes before it is shown."""
    progress: tuple[int, Phase | None, int]
    """How far the player had got when it was given."""
    setting: str | None = None
    """The one setting that news is about."""
    is_seen: bool = False


class PanelState:
    """One player's selection, hints and notice. Only its methods change it."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        self.selection = Selection()
        self.has_selected = False
        """Whether the player has changed the selection since their last move."""
        self.tab: str | None = None
        """The page of More that is open, if one is."""
        self.was_away = _is_away(snapshot)
        """Whether the player was away when they last had a seat."""
        self.notice: Notice | None = None
        """The answer to the player's own click."""
        self.news: Notice | None = None
        """Kept apart, so that it can wait for the line to be free."""
        self.ideas: list[Action] = []
        """Hint's ideas for this turn, once it has been pressed."""
        self.offers_lessons = False
        """Until the first card is played."""
        self._hints_given = 0
        self._snapshot = snapshot

    def follow(self, snapshot: TableSnapshot) -> None:
        """Drops whatever a change at the table has made out of date."""
        before, view, self._snapshot = self._snapshot, snapshot.view, snapshot
        if before.hand_id != snapshot.hand_id or not self._holds(self.selection):
            self.selection = Selection()
        if before.stamp != snapshot.stamp:
            self.ideas, self._hints_given = [], 0
            if snapshot.is_own_turn or (view and view.outcome):
                self.tab = None
        self.offer_lessons(self.offers_lessons)
        if snapshot.own_seat:
            self.was_away = _is_away(snapshot)
        is_new_turn = before.stamp != snapshot.stamp and snapshot.is_own_turn
        is_scored = before.table.mode.is_sealed and not snapshot.table.mode.is_sealed
        if self._is_spent(self.notice, is_new_turn=is_new_turn or is_scored):
            self.notice = None
        if self._is_spent(self.news) or before.hand_id != snapshot.hand_id or is_scored:
            self.news = None

    def select(self, selection: Selection) -> None:
        if selection.cards and not self._snapshot.playing_view().hand.holds(selection.cards):
            raise NotHeld("not in the hand")
        self.selection, self.has_selected = selection, True

    def tap(self, rank: int, plays: Sequence[Play]) -> None:
        view = self._snapshot.playing_view()
        if not view.hand.count(rank):
            raise NotHeld("no card of that rank")
        self.select(self.selection.tap(view, rank, plays))

    def reset_selection(self, selection: Selection | None = None) -> None:
        """After a move, or to go on from what another message shows."""
        self.selection = selection if selection and self._holds(selection) else Selection()
        self.has_selected = False

    def turn_to(self, tab: str | None) -> None:
        """None is the cards."""
        self.tab = tab

    def offer_lessons(self, is_offered: bool) -> None:
        self.offers_lessons = is_offered and self._snapshot.phase not in (Phase.PLAYING, Phase.OVER)

    def start_hints(self, ideas: list[Action]) -> None:
        self.ideas, self._hints_given = ideas, 0

    @property
    def coming_hint(self) -> Action:
        return self.ideas[self._hints_given % len(self.ideas)]

    def next_hint(self) -> tuple[Action, int]:
        """Selects the next idea, and gives it with its number. After the last comes the first."""
        index = self._hints_given % len(self.ideas)
        self._hints_given += 1
        idea = self.ideas[index]
        self.select(Selection.of(idea) if isinstance(idea, Play) else Selection())
        return idea, index + 1

    def note(self, text: str) -> None:
        """Shown until the player's next click, move or turn."""
        self.notice = Notice(text, False, self._progress())

    def warn(self, text: str) -> None:
        """For a refusal, which stays until it has been seen, however fast they tap."""
        self.notice = Notice(text, True, self._progress())

    def tell_news(self, text: str, setting: str | None) -> None:
        self.news = Notice(text, True, self._progress(), setting)

    def dismiss_notice(self) -> None:
        """For each click."""
        if self.notice and (self.notice.is_seen or not self.notice.must_be_seen):
            self.notice = None
        if self.news and self.news.is_seen:
            self.news = None

    def mark_seen(self, notice: Notice | None) -> None:
        if notice:
            notice.is_seen = True

    def _is_spent(self, notice: Notice | None, *, is_new_turn: bool = False) -> bool:
        """A notice is shown at least once, even if play moves on while it is being drawn."""
        if notice is None or not notice.is_seen:
            return False
        return is_new_turn or notice.progress != self._progress()

    def _holds(self, selection: Selection) -> bool:
        view = self._snapshot.view
        return view is not None and view.hand.holds(selection.cards)

    def _progress(self) -> tuple[int, Phase | None, int]:
        snapshot, view = self._snapshot, self._snapshot.view
        moves = len(view.moves_of(view.seat)) if view and view.seat is not None else 0
        return snapshot.hand_id, snapshot.phase, moves


def _is_away(snapshot: TableSnapshot) -> bool:
    return snapshot.own_seat is not None and snapshot.own_seat.status is SeatStatus.AWAY
