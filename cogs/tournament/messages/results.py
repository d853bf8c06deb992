"""The private pages of a tournament's standings, and of each deal at every table."""

from collections.abc import Sequence

from cogs.club.messages.ranked import RankedPage, table_sheet
from cogs.kit import markdown
from cogs.kit.controls import Colour, option
from cogs.kit.layout import Layout, lines, small
from cogs.tournament.controls import DealButton, DealReplayMenu, StandingsPageButton
from cogs.tournament.messages.public import place_line, standings_section
from data.locales import Catalogue, words
from data.store.tournament_results import DealLine
from landlord.host.state.tournament import EXPERTS_TABLE, Placing
from landlord.rules import SEATS

_PAGE_SIZE = 10


def standings_page(
    say: Catalogue, tournament_id: int, places: Sequence[Placing], user_id: int, page: int | None
) -> RankedPage:
    """With no page, the one that the reader is on."""
    ids, last = [line.person.id for line in places], (len(places) - 1) // _PAGE_SIZE
    own_page = ids.index(user_id) // _PAGE_SIZE if user_id in ids else 0
    page = own_page if page is None else min(page, last)
    shown = places[page * _PAGE_SIZE :][:_PAGE_SIZE]
    listed = (place_line(say, line, is_own=line.person.id == user_id) for line in shown)
    turns = [
        StandingsPageButton(tournament_id, max(page - 1, 0), "earlier").draw(say, enabled=page > 0),
        StandingsPageButton(tournament_id, page + 1, "later").draw(say, enabled=page < last),
    ]
    heading, legend = f"## 🏆 {say('standings')}", small(say("share-legend"))
    in_full = lines(heading, *listed, legend)
    layout = Layout(lines(heading, legend), [turns] if last else [], full_text=in_full)
    subtitle = say("page-of", page=page + 1, pages=last + 1) if last else say("standings")
    section = standings_section(say, shown, user_id)
    return RankedPage(layout, table_sheet(say("mode-tournament"), subtitle, section))


def deal_page(
    say: Catalogue, asked: DealButton, deals: int, scores: Sequence[DealLine], user_id: int
) -> Layout:
    """How the cards of one seat fared at each table."""
    id_, deal = asked.tournament_id, asked.deal
    own = next((line for line in scores if line.person and line.person.id == user_id), None)
    seat = (own.seat if own else 0) if asked.seat == "" else asked.seat
    shown = [line for line in scores if line.seat == seat]
    text = lines(
        f"## 🔍 {say('deal-number', deal=deal)}",
        say("compare-own") if own in shown else say("compare-seat", seat=seat + 1),
        *(_line(say, line, is_own=line is own) for line in shown),
        small(say("share-legend")),
    )
    replays = (
        option(f"{_player(say, line)}{words.SEPARATOR}{words.signed(line.points)}", line.hand_id)
        for line in shown
        if line.is_landlord is not None
    )
    seats = [
        DealButton(id_, deal, each, "seat").labelled(
            say("seat-number", seat=each + 1), colour=Colour.BLUE if each == seat else None
        )
        for each in SEATS
    ]
    turns = [
        DealButton(id_, to, "", name).labelled(say(name), enabled=1 <= to <= deals)
        for name, to in (("previous", deal - 1), ("next", deal + 1))
    ]
    menu = DealReplayMenu(id_, deal).offering(say("compare-pick"), replays)
    return Layout(text, [[menu], seats, turns])


def _player(say: Catalogue, line: DealLine) -> str:
    if line.person:
        return words.readable(say, line.person.name)
    return say("level-expert" if line.table == EXPERTS_TABLE else "the-ai")


def _line(say: Catalogue, line: DealLine, *, is_own: bool) -> str:
    name = markdown.as_text(_player(say, line), 16)
    mark = {True: "👑", False: "🌾", None: "🪑"}[line.is_landlord]
    parts = [f"{mark} **{name}**" if is_own else f"{mark} {name}", words.signed(line.points)]
    parts.append(say("forfeited") if line.is_forfeited else f"**{words.share(line.share)}**")
    return words.SEPARATOR.join([*parts, say("no-bids")] if line.is_landlord is None else parts)
