"""A player's private panel: enough, by itself, to take a turn."""

from collections.abc import Sequence
from functools import lru_cache

import discord

from cogs.messages import status, words
from cogs.messages.layout import (
    MAX_OPTIONS,
    Colour,
    Component,
    Layout,
    Rows,
    button,
    lines,
    menu,
    option,
    route,
    small,
)
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.host.selection import Selection, facing
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import Daily
from landlord.rules import (
    BIG_JOKER,
    RANKS,
    SMALL_JOKER,
    Bid,
    Cards,
    Kind,
    Phase,
    Play,
    Refusal,
    View,
)

_RANKS_A_ROW = 5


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
        offered = selection.narrow(self.plays)[:MAX_OPTIONS]
        if selected is None:
            selected = say("menu-prompt", count=len(self.plays)) if offered else say("menu-empty")
        # A new id for each selection makes the client forget what it last picked.
        shown = f"{selection.cards}/{selection.kind or ''}"
        picks = menu(route("pick", table_id, shown), selected, (_option(say, p) for p in offered))
        held, taken = view.hand.counts, selection.cards.counts
        ranks = [_rank_button(say, table_id, rank, held[rank], taken[rank]) for rank in RANKS]
        tidy = "clear" if selection.cards else "sort"
        hint = button(say("hint"), route("hint", table_id), Colour.BLUE, enabled=view.my_turn)
        actions = [
            button(
                say("play"),
                # It names no cards: taps may be on their way that this drawing does not show.
                route("play", table_id, stamp, "", ""),
                Colour.GREEN,
                enabled=view.my_turn and play is not None,
            ),
            button(
                say("pass"),
                route("pass", table_id, stamp),
                Colour.RED,
                enabled=view.my_turn and facing(view).standing is not None,
            ),
            *([hint] if self.snapshot.table.mode.allows_help else []),
            button(say(tidy), route(tidy, table_id)),
            self._more(),
        ]
        grid = [ranks[at : at + _RANKS_A_ROW] for at in range(0, len(ranks), _RANKS_A_ROW)]
        return [[picks], *grid, actions]

    def _other_rows(self, view: View | None) -> Rows:
        say, table, stamp = self.say, self.snapshot.table, self.snapshot.stamp
        review = button(say("review"), route("review", self.snapshot.hand_id), emoji="🔍")
        leave = button(say("leave"), route("leave", table.id))
        if table.closed:
            board = [button(say("daily-board"), route("daily"), Colour.BLUE)] if table.daily else []
            return [[*board, review]] if view and view.outcome else []
        if view is None:
            return [
                [button(say("start"), route("start", table.id), Colour.BLUE), leave, self._more()]
            ]
        if view.outcome:
            me = table.seats[view.seat].person if view.seat is not None else None
            can_ask = me is None or me.id not in table.ready
            deal = button(
                say("next-hand"), route("next", table.id, stamp), Colour.GREEN, enabled=can_ask
            )
            leaving = [leave] if table.mode.public else []
            return [[deal, *([review] if me else []), *leaving, self._more()]]
        if view.seat is None:
            return [[leave, self._more()]]
        return [self._choices(view), [button(say("sort"), route("sort", table.id)), self._more()]]

    def _choices(self, view: View) -> list[Component]:
        say, where = self.say, (self.snapshot.table.id, self.snapshot.stamp)
        if view.phase is Phase.DOUBLING:
            return [
                button(
                    say("double"), route("double", *where, 1), Colour.GREEN, enabled=view.my_turn
                ),
                button(say("no-double"), route("double", *where, 0), enabled=view.my_turn),
            ]
        legal = view.legal_actions()
        return [
            button(
                words.action(say, Bid(points)),
                route("bid", *where, points),
                Colour.GREEN if points else Colour.GREY,
                enabled=Bid(points) in legal,
            )
            for points in (1, 2, 3, 0)
        ]

    def _more(self) -> Component:
        return button(self.say("more"), route("more", self.snapshot.table.id))


def after_leaving(say: Catalogue, snapshot: TableSnapshot) -> Layout:
    """The panel of someone who has left, with the score of the hand that they left."""
    table, view = snapshot.table, snapshot.view
    left = say("you-left" if table.mode.public else "you-left-solo")
    if view and view.seat is not None and view.outcome:
        result = status.result(say, table.seats, view)
        return Layout(lines(left, result, status.uncounted(say, snapshot)))
    return Layout(lines(left, say("you-left-in-play") if snapshot.holds_cards else None))


def shown_selection(message: discord.Message) -> Selection:
    """Read back from the menu's id, for a panel that was drawn before a restart."""
    first = message.components[0] if message.components else None
    picks = first.children[0] if isinstance(first, discord.ActionRow) else None
    if not isinstance(picks, discord.SelectMenu) or not picks.custom_id.startswith("pick:"):
        return Selection()
    cards, _, kind = picks.custom_id.split(":")[-1].partition("/")
    return Selection(Cards.parse(cards), Kind(kind) if kind else None)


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


@lru_cache(maxsize=8192)
def _option(say: Catalogue, play: Play) -> Component:
    return option(words.play(say, play), route(str(play.cards), play.kind))


def _rank_button(say: Catalogue, table_id: int, rank: int, held: int, taken: int) -> Component:
    style = Colour.BLUE if taken else Colour.GREY
    label = _rank_label(say, rank, held, taken)
    return button(label, f"rank:{table_id}:{rank}", style, enabled=held > 0)


@lru_cache(maxsize=1024)
def _rank_label(say: Catalogue, rank: int, held: int, taken: int) -> str:
    if rank < SMALL_JOKER:
        face = words.FACES[rank]
    else:
        face = say("big-joker-short" if rank == BIG_JOKER else "small-joker-short")
    # Even an empty rank has its counts, so that the buttons keep their widths and places.
    return f"{face} ({taken}/{held})"
