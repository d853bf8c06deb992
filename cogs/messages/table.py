"""The public table."""

from collections.abc import Sequence

from cogs.messages import status, words
from cogs.messages.layout import Layout, Rows, Style, button, lines, route
from data.locales import Catalogue
from landlord.host.sight import Sight
from landlord.host.table import Person
from landlord.rules import Phase


def table_layout(
    say: Catalogue, sight: Sight, without_panel: Sequence[Person], sound_on: bool
) -> Layout:
    prompt = None
    if sight.paused and not sight.table.closed:
        prompt = say("restarted")
    elif without_panel and not sight.table.closed:
        names = say("list-separator").join(words.person(say, p.name, 14) for p in without_panel[:3])
        prompt = say("tap-my-hand", names=names)
    text = lines(status.describe(say, sight), prompt, status.fairness(say, sight))
    return Layout(text, _rows(say, sight, sound_on))


def _rows(say: Catalogue, sight: Sight, sound_on: bool) -> Rows:
    table = sight.table
    review = button(say("review"), route("review", sight.hand_id), emoji="🔍")
    if table.closed:
        return [[review]] if sight.phase is Phase.OVER else []
    my_hand = button(say("my-hand"), route("hand", table.id), Style.BLUE, emoji="🃏")
    join = button(
        say("join"), route("join", table.id), Style.GREEN if table.in_lobby else Style.GREY
    )
    leave = button(say("leave"), route("leave", table.id))
    sound = button(say("sound"), route("sound", table.id), emoji="🔊" if sound_on else "🔈")
    if table.in_lobby:
        start = button(say("start"), route("start", table.id), Style.BLUE)
        rules = button(say("table-rules"), route("table-rules", table.id), emoji="⚙️")
        return [[join, leave, start], [{**my_hand, "style": int(Style.GREY)}, rules, sound]]
    if sight.phase is Phase.OVER:
        deal = button(say("next-hand"), route("next", table.id, sight.stamp), Style.GREEN)
        return [[deal, my_hand, review], [join, leave, sound]]
    return [[my_hand, join, leave, sound]]
