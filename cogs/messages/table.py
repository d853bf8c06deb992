"""The public table."""

from collections.abc import Sequence

from cogs.messages import status, words
from cogs.messages.layout import Colour, Layout, Rows, button, lines, route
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
        names = say("list-separator").join(words.person(say, p.name, 14) for p in without_panel[:3])
        prompt = say("tap-my-hand", names=names)
    text = lines(status.describe(say, snapshot), prompt, status.fairness(say, snapshot))
    return Layout(text, _rows(say, snapshot, sound_on))


def _rows(say: Catalogue, snapshot: TableSnapshot, sound_on: bool) -> Rows:
    table = snapshot.table
    review = button(say("review"), route("review", snapshot.hand_id), emoji="🔍")
    if table.closed:
        return [[review]] if snapshot.phase is Phase.OVER else []
    my_hand = button(say("my-hand"), route("hand", table.id), Colour.BLUE, emoji="🃏")
    join = button(
        say("join"), route("join", table.id), Colour.GREEN if table.in_lobby else Colour.GREY
    )
    leave = button(say("leave"), route("leave", table.id))
    sound = button(say("sound"), route("sound", table.id), emoji="🔊" if sound_on else "🔈")
    if table.in_lobby:
        start = button(say("start"), route("start", table.id), Colour.BLUE)
        rules = button(say("table-rules"), route("table-rules", table.id), emoji="⚙️")
        return [[join, leave, start], [{**my_hand, "style": int(Colour.GREY)}, rules, sound]]
    if snapshot.phase is Phase.OVER:
        deal = button(say("next-hand"), route("next", table.id, snapshot.stamp), Colour.GREEN)
        return [[deal, my_hand, review], [join, leave, sound]]
    return [[my_hand, join, leave, sound]]
