"""A table's running totals, and how they ended."""

from collections.abc import Callable
from functools import partial

import render
from cogs.messages import markdown
from cogs.messages.layout import Sheet
from data.locales import Catalogue, words
from landlord.host.table import Seat, Table
from render import scenes

_MOST_IN_FINAL = 30


def running(say: Catalogue, table: Table) -> str | None:
    if table.mode.one_hand or not table.totals:
        return None
    return say("totals", totals=words.listed(say, _each(say, table)))


def final(say: Catalogue, table: Table, most: int = _MOST_IN_FINAL) -> str | None:
    if table.mode.one_hand or table.mode.in_tournament or not table.totals:
        return None
    return say("final-totals", totals=words.listed(say, _each(say, table), most))


def match_winner(say: Catalogue, table: Table) -> str:
    names = [markdown.short_name(say, total) for place, total in table.ranking if place == 1]
    return say("match-won", names=say("list-separator").join(names), count=len(names))


def podium(say: Catalogue, table: Table, avatar_of: Callable[[int], bytes | None]) -> Sheet:
    assert table.match is not None
    steps = [
        render.PodiumStep(
            place,
            scenes.sitter_in(say, Seat(total.person, total.mascot), avatar_of),
            words.signed(total.points),
        )
        for place, total in table.ranking
    ]
    return podium_sheet(say("match-over"), say("match-length", hands=table.match.hands), steps)


def podium_sheet(title: str, subtitle: str, steps: list[render.PodiumStep]) -> Sheet:
    told = (
        f"{step.place}. {step.sitter.name} {step.figure}" for step in steps[: render.PODIUM_STEPS]
    )
    alt_text = words.SEPARATOR.join([title, subtitle, *told])
    return Sheet(alt_text, partial(render.draw_podium, title, subtitle, steps))


def _each(say: Catalogue, table: Table) -> list[str]:
    return [f"{markdown.short_name(say, t)} {words.signed(t.points)}" for _, t in table.ranking]
