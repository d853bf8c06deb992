"""The public table."""

from collections.abc import Sequence

from cogs.controls.base import Colour
from cogs.controls.club import ReviewButton
from cogs.controls.settings import TableRulesButton
from cogs.controls.table import (
    JoinButton,
    LeaveButton,
    MyHandButton,
    NextHandButton,
    SoundButton,
    StartButton,
)
from cogs.messages import markdown, status
from cogs.messages.layout import Layout, Rows, lines
from data.locales import Catalogue
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import Person
from landlord.rules import Phase


def table_layout(
    say: Catalogue, snapshot: TableSnapshot, without_panel: Sequence[Person], sound_on: bool
) -> Layout:
    prompt = None
    if snapshot.paused and not snapshot.table.closed:
        prompt = say("restarted")
    elif without_panel and not snapshot.table.closed:
        names = say("list-separator").join(
            markdown.person(say, p.name, 14) for p in without_panel[:3]
        )
        prompt = say("tap-my-hand", names=names)
    text = lines(status.describe(say, snapshot), prompt, status.fairness(say, snapshot))
    return Layout(text, _rows(say, snapshot, sound_on))


def _rows(say: Catalogue, snapshot: TableSnapshot, sound_on: bool) -> Rows:
    table = snapshot.table
    review = ReviewButton(snapshot.hand_id).draw(say)
    if table.closed:
        return [[review]] if snapshot.phase is Phase.OVER else []
    join = JoinButton(table.id).draw(say, colour=Colour.GREEN if table.in_lobby else None)
    my_hand = MyHandButton(table.id).draw(say, colour=Colour.GREY if table.in_lobby else None)
    leave = LeaveButton(table.id).draw(say)
    sound = SoundButton(table.id).labelled(say("sound"), emoji="🔊" if sound_on else "")
    if table.in_lobby:
        start, rules = StartButton(table.id).draw(say), TableRulesButton(table.id).draw(say)
        return [[join, leave, start], [my_hand, rules, sound]]
    if snapshot.phase is Phase.OVER:
        deal = NextHandButton(table.id, snapshot.stamp).draw(say)
        return [[deal, my_hand, review], [join, leave, sound]]
    return [[my_hand, join, leave, sound]]
