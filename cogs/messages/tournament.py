"""A tournament's public message, and its panel before the first deal."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import render
from cogs.controls.settings import GAME
from cogs.controls.tournament import (
    BeginButton,
    CompareButton,
    EnterButton,
    EntrantsHandButton,
    StandingsButton,
    TournamentButton,
    WithdrawButton,
)
from cogs.messages import markdown, totals
from cogs.messages.layout import Layout, Rows, Sheet, lines, small
from data.locales import Catalogue, words
from landlord.host.table import Closing, Person, Seat
from landlord.host.tournament import MOST_PEOPLE, Place, Tournament, TournamentSnapshot
from render import scenes

_LEADERS = 10


def public_layout(say: Catalogue, snapshot: TournamentSnapshot) -> Layout:
    tournament = snapshot.tournament
    if tournament.closed:
        text = _ending(say, tournament)
    elif tournament.has_started:
        text = lines(_title(say, tournament), _waiting(say, snapshot))
    else:
        text = _entries(say, snapshot)
    standings = tournament.standings if tournament.scored else []
    rest = len(standings) - _LEADERS
    listed = [place_line(say, line) for line in standings[:_LEADERS]]
    more = small(say("and-more", count=rest)) if rest > 0 else None
    return Layout(lines(text, *listed, more), _rows(say, tournament))


def picture(
    say: Catalogue, tournament: Tournament, avatar_of: Callable[[int], bytes | None]
) -> Sheet | None:
    """The podium at the end, and before that the leaders."""
    if not tournament.scored:
        return None
    subtitle = say("after-deals", scored=tournament.scored, deals=tournament.deals)
    leaders = tournament.standings[:_LEADERS]
    if tournament.champions:
        steps = [
            render.PodiumStep(
                line.place,
                scenes.sitter_in(say, Seat(line.person), avatar_of),
                words.share(line.share),
            )
            for line in leaders
        ]
        return totals.podium_sheet(say("final-standings"), subtitle, steps)
    rows = [
        render.BoardRow(
            line.place,
            words.readable(say, line.person.name),
            (words.share(line.share), words.signed(line.points)),
        )
        for line in leaders
    ]
    told = (f"{row.place}. {row.name} {' '.join(row.cells)}" for row in rows)
    section = render.BoardSection(
        say("standings"), (say("column-share"), say("column-points")), rows
    )
    return Sheet(
        words.SEPARATOR.join([section.heading, subtitle, *told]),
        partial(render.draw_leaderboard, say("mode-tournament"), subtitle, [section]),
    )


def place_line(say: Catalogue, line: Place, *, is_own: bool = False) -> str:
    name = markdown.person(say, line.person.name)
    return say(
        "place-line",
        place=line.place,
        name=f"**{name}**" if is_own else name,
        share=words.share(line.share),
        points=words.signed(line.points),
    )


def entry_panel(say: Catalogue, tournament: Tournament, user_id: int) -> Layout:
    if not tournament.has(user_id):
        return Layout(say("mode-tournament.left"))
    if tournament.closed:
        return Layout(say(f"tournament-{tournament.closed}"))
    start = [BeginButton(tournament.id).draw(say)] if tournament.may_start(user_id) else []
    return Layout(say("entry-panel"), [[*start, WithdrawButton(tournament.id).draw(say)]])


def options_not_used(
    say: Catalogue, tournament: Tournament, rounds: int | None, asked: Mapping[str, str | None]
) -> str | None:
    """What the tournament has in place of the options that `/tournament` was given."""
    has = tournament.settings.get
    kept = [words.setting(say, n, has(n)) for n in asked if asked[n] not in (None, has(n))]
    if rounds not in (None, tournament.rounds):
        kept.insert(0, say("rounds-count", rounds=tournament.rounds))
    return say("tournament-was-open", settings=words.SEPARATOR.join(kept)) if kept else None


def _title(say: Catalogue, tournament: Tournament) -> str:
    round_ = say("round-of", round=tournament.round, rounds=tournament.rounds)
    deal = say("deal-of", deal=tournament.dealt, deals=tournament.deals)
    return lines(f"## 🏆 {say('mode-tournament')}", f"{round_}{words.SEPARATOR}{deal}")


def _entries(say: Catalogue, snapshot: TournamentSnapshot) -> str:
    tournament = snapshot.tournament
    settings, organiser = tournament.settings, tournament.entrant(tournament.organiser)
    rules = [words.setting(say, name, settings.get(name)) for name in GAME]
    starter = say("entries-start-anyone")
    if organiser:
        starter = say("entries-start", name=_names(say, [organiser.person]))
    return lines(
        say("entries-title", entered=len(tournament.people), most=MOST_PEOPLE),
        say("entries-help", rounds=tournament.rounds),
        f"🪑 {_names(say, tournament.people, MOST_PEOPLE)}",
        starter,
        small(words.SEPARATOR.join(rules)),
        say("lobby-expires", when=markdown.relative(snapshot.deadline or 0)),
    )


def _waiting(say: Catalogue, snapshot: TournamentSnapshot) -> str:
    if snapshot.awaits_ai:
        return say("awaiting-ai")
    if snapshot.deadline:
        return say("tournament-next-deal", when=markdown.relative(snapshot.deadline))
    people = [person for table in snapshot.still_playing for person in table]
    return say("tournament-waiting", names=_names(say, people) or say("the-ai"))


def _ending(say: Catalogue, tournament: Tournament) -> str:
    if tournament.closed is not Closing.FINISHED:
        return lines(f"## 🏆 {say('mode-tournament')}", say(f"tournament-{tournament.closed}"))
    champions = tournament.champions
    crowned = say("champions", names=_names(say, champions), count=len(champions))
    return lines(f"## 🏆 {say('final-standings')}", crowned)


def _names(say: Catalogue, people: Sequence[Person], most: int = _LEADERS) -> str:
    return words.listed(say, [markdown.short_names(say, person) for person in people], most)


def _rows(say: Catalogue, tournament: Tournament) -> Rows:
    id_ = tournament.id
    rows: list[list[TournamentButton]] = []
    if not tournament.closed and tournament.has_started:
        rows.append([EntrantsHandButton(id_), WithdrawButton(id_)])
    elif not tournament.closed:
        rows.append([EnterButton(id_), WithdrawButton(id_), BeginButton(id_)])
    if tournament.scored:
        rows.append([StandingsButton(id_), CompareButton(id_)])
    return [[button.draw(say) for button in row] for row in rows]
