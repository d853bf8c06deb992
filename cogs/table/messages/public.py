"""The public table."""

from collections.abc import Sequence

from cogs.kit import markdown
from cogs.kit.controls import Colour
from cogs.kit.layout import Layout, Rows, lines, small
from cogs.settings.controls import TableRulesButton, game_of
from cogs.table.controls import (
    HurryButton,
    JoinButton,
    LeaveButton,
    MyHandButton,
    NextHandButton,
    ReviewButton,
    SoundButton,
    StartButton,
)
from cogs.table.messages import brief, notices, seat_names, status, totals
from data.locales import Catalogue, words
from landlord.basics.people import Person
from landlord.host.state.snapshot import TableSnapshot
from landlord.host.state.table import Table
from landlord.rules import Phase, View


def table_layout(
    say: Catalogue,
    snapshot: TableSnapshot,
    without_panel: Sequence[Person],
    *,
    sound_on: bool,
    as_text: bool,
) -> Layout:
    """`as_text` spells out what the picture would show."""
    prompt = None
    if snapshot.paused and not snapshot.table.closed:
        prompt = say("restarted")
    elif without_panel and not snapshot.table.closed:
        prompt = say("tap-my-hand", names=markdown.short_names(say, *without_panel[:3]))
    return Layout(lines(_text(say, snapshot, as_text), prompt), _rows(say, snapshot, sound_on))


def kept_text(say: Catalogue, snapshot: TableSnapshot) -> str:
    """For a message that stays behind when play goes on, and so must not wait for anything."""
    table, view = snapshot.table, snapshot.view
    result = []
    if view and view.outcome:
        result = [brief.headline(say, view), _scores(say, table, view)]
    return lines(
        *result,
        totals.match_winner(say, table) if table.is_match_over else None,
        totals.final(say, table),
    )


def _text(say: Catalogue, snapshot: TableSnapshot, as_text: bool) -> str:
    table, view = snapshot.table, snapshot.view
    if table.closed and not (view and view.outcome):
        return lines(*notices.closing(say, snapshot), totals.closing_card(say, table))
    if view is None:
        return _lobby(say, snapshot)
    seats = table.seats
    if view.outcome:
        result = status.result(say, seats, view) if as_text else _scores(say, table, view)
        facts = lines(result, _totals(say, table, as_text))
    elif as_text:
        facts = status.position(say, seats, view)
    elif view.phase is Phase.PLAYING:
        facts = lines(brief.others(say, seats, view)[0], brief.cap(say, seats, view))
    else:
        facts = brief.calls(say, snapshot, view) or ""
    return lines(brief.heading(say, snapshot, view), facts, *notices.for_table(say, snapshot, view))


def _scores(say: Catalogue, table: Table, view: View) -> str:
    return lines(brief.scores(say, table.seats, view), brief.cap(say, table.seats, view))


def _totals(say: Catalogue, table: Table, as_text: bool) -> str | None:
    if table.closed:
        return totals.closing_card(say, table)
    if table.is_match_over:
        return lines(totals.match_winner(say, table), totals.final(say, table))
    running = totals.running(say, table)
    if as_text or running is None:
        return running
    return small(running) if table.deals > 1 else None


def _lobby(say: Catalogue, snapshot: TableSnapshot) -> str:
    table, deadline = snapshot.table, snapshot.deadline
    shown = (*game_of(table.settings), "hands", "hints", "tracker")
    rules = (words.setting(say, name, table.settings.get(name)) for name in shown)
    return lines(
        say("lobby-title", seated=len(table.seats)),
        *(f"🪑 {seat_names.full(say, seat)}" for seat in table.seats),
        say("lobby-help"),
        say("stalled") if snapshot.stalled else None,
        small(words.SEPARATOR.join(rules)),
        say("lobby-expires", when=markdown.relative(deadline)) if deadline else None,
    )


def _rows(say: Catalogue, snapshot: TableSnapshot, sound_on: bool) -> Rows:
    table = snapshot.table
    review = ReviewButton(snapshot.hand_id).draw(say)
    if table.closed:
        return [[review]] if snapshot.phase is Phase.OVER else []
    join = JoinButton(table.id).draw(say, colour=Colour.GREEN if table.in_lobby else None)
    my_hand = MyHandButton(table.id).draw(say, colour=Colour.GREY if table.in_lobby else None)
    leave = LeaveButton(table.id).draw(say)
    sound = SoundButton(table.id).draw(say, colour=Colour.GREEN if sound_on else None)
    if table.in_lobby:
        start, rules = StartButton(table.id).draw(say), TableRulesButton(table.id).draw(say)
        return [[join, leave, start], [my_hand, rules, sound]]
    hurry = [[HurryButton(table.id).draw(say)]] if snapshot.may_hurry else []
    if snapshot.phase is Phase.OVER:
        label = say("rematch" if table.is_match_over else "next-hand")
        deal = NextHandButton(table.id, snapshot.stamp).labelled(label)
        return [[deal, my_hand, review], [join, leave, sound], *hurry]
    return [[my_hand, join, leave, sound], *hurry]
