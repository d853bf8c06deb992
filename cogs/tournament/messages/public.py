"""A tournament's public message, and its panel before the first deal."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import render
from cogs.club.messages import ranked
from cogs.kit import markdown
from cogs.kit.layout import Layout, Rows, lines, small
from cogs.kit.pictures import Sheet
from cogs.settings.controls import game_of
from cogs.settings.pages import kept_despite
from cogs.tournament.controls import (
    BeginButton,
    CompareButton,
    EnterButton,
    EntrantsHandButton,
    StandingsButton,
    TournamentButton,
    WithdrawButton,
)
from data.locales import Catalogue, words
from landlord.basics.actor import Closing
from landlord.basics.people import Person
from landlord.host.state.table import Seat
from landlord.host.state.tournament import (
    FEWEST_PEOPLE,
    MOST_PEOPLE,
    Placing,
    Tournament,
    TournamentSnapshot,
)
from landlord.players.entered import Entered
from render import scenes

_LEADERS = 10
# What a phone has room for above the picture.
_NAMED = 3


def public_layout(say: Catalogue, snapshot: TournamentSnapshot) -> Layout:
    tournament = snapshot.tournament
    if tournament.closed:
        text = lines(_ending(say, tournament), _next_event(say, tournament))
    elif tournament.has_started:
        left = who_left(say, tournament.leavers) if tournament.leavers else None
        text = lines(_title(say, tournament), _waiting(say, snapshot), left)
    else:
        text = _entries(say, snapshot)
    rows, standings = _rows(say, tournament), _shown_standings(tournament)
    if not standings:
        return Layout(text, rows)
    rest = len(standings) - _LEADERS
    listed = [place_line(say, line) for line in standings[:_LEADERS]]
    more = small(say("and-more", count=rest)) if rest > 0 else None
    return Layout(text, rows, full_text=lines(text, *listed, more))


def picture(
    say: Catalogue, tournament: Tournament, avatar_of: Callable[[int], bytes | None]
) -> Sheet | None:
    """The leaders. If there is a champion, the first of them stand on a podium."""
    standings = _shown_standings(tournament)
    if not standings:
        return None
    leaders, rest = standings[:_LEADERS], len(standings) - _LEADERS
    title = say("final-standings" if tournament.closed else "mode-tournament")
    if tournament.occasion and tournament.occasion.name:
        title = words.readable(say, tournament.occasion.name)
    subtitle = say("after-deals", scored=tournament.scored, deals=tournament.deals)
    if rest > 0:
        subtitle += words.SEPARATOR + say("leaders-of", shown=_LEADERS, people=len(standings))
    section = standings_section(say, leaders)
    if not tournament.champions:
        return ranked.table_sheet(title, subtitle, section)
    steps = [
        render.PodiumStep(
            line.place,
            scenes.sitter_in(say, Seat(line.person), avatar_of),
            words.SEPARATOR.join(_figures(line)),
        )
        for line in leaders[: render.PODIUM_STEPS]
        if line.mark is None
    ]
    below = standings_section(say, leaders[len(steps) :])
    draw = partial(render.draw_podium, title, subtitle, steps, below)
    return Sheet(ranked.alt_text([title, subtitle], section), draw)


def standings_section(
    say: Catalogue, places: Sequence[Placing], reader: int | None = None
) -> render.BoardSection:
    rows = [
        render.BoardRow(
            line.place,
            words.readable(say, line.person.name),
            _figures(line),
            highlight=line.person.id == reader,
            note=say(f"mark-{line.mark}") if line.mark else "",
        )
        for line in places
    ]
    return render.BoardSection("", (say("column-share"), say("column-points")), rows)


def place_line(say: Catalogue, line: Placing, *, is_own: bool = False) -> str:
    name, (share, points) = markdown.person(say, line.person.name), _figures(line)
    shown = f"**{name}**" if is_own else name
    text = say("place-line", place=line.place, name=shown, share=share, points=points)
    return f"{text} ({say(f'mark-{line.mark}')})" if line.mark else text


def who_left(say: Catalogue, people: Sequence[Person]) -> str:
    """Short enough for a panel's last line."""
    name = markdown.short_names(say, people[0])
    if len(people) == 1:
        return say("has-left", names=name, count=1)
    return say("several-left", name=name, others=len(people) - 1)


def entry_panel(say: Catalogue, game: Entered) -> Layout:
    tournament = game.live.tournament
    if not tournament.has(game.user_id):
        return Layout(say("mode-tournament.left"))
    if tournament.closed:
        return Layout(why_closed(say, tournament))
    text, occasion = words.said(say, game.wording), tournament.occasion
    if occasion and not tournament.has_started:
        text = lines(text, say("entry-event", soon=markdown.relative(occasion.starts_at)))
    start = [BeginButton(tournament.id).draw(say)] if tournament.may_start(game.user_id) else []
    return Layout(text, [[*start, WithdrawButton(tournament.id).draw(say)]])


def options_not_used(
    say: Catalogue, tournament: Tournament, rounds: int | None, asked: Mapping[str, str | None]
) -> str | None:
    """What the tournament has in place of the options that `/tournament` was given."""
    kept = kept_despite(say, tournament.settings, asked)
    if rounds not in (None, tournament.rounds):
        kept.insert(0, say("rounds-count", rounds=tournament.rounds))
    return say("tournament-was-open", settings=words.SEPARATOR.join(kept)) if kept else None


def _shown_standings(tournament: Tournament) -> list[Placing]:
    """One that has begun ends with its standings, even if no deal was scored."""
    has_ended = tournament.has_started and tournament.closed
    return tournament.standings if tournament.scored or has_ended else []


def _figures(line: Placing) -> tuple[str, str]:
    return words.share(line.share), words.signed(line.points)


def _name(say: Catalogue, tournament: Tournament) -> str:
    occasion = tournament.occasion
    return markdown.as_text(occasion.name) if occasion and occasion.name else say("mode-tournament")


def _heading(say: Catalogue, tournament: Tournament) -> str:
    return f"## 🏆 {_name(say, tournament)}"


def _title(say: Catalogue, tournament: Tournament) -> str:
    round_ = say("round-of", round=tournament.round, rounds=tournament.rounds)
    deal = say("deal-of", deal=tournament.dealt, deals=tournament.deals)
    # Once there are standings, their picture has the heading, and a phone has no room for two.
    heading = None if tournament.scored else _heading(say, tournament)
    return lines(heading, f"{round_}{words.SEPARATOR}{deal}")


def _entries(say: Catalogue, snapshot: TournamentSnapshot) -> str:
    tournament = snapshot.tournament
    settings, people = tournament.settings, tournament.people
    rules = [words.setting(say, name, settings.get(name)) for name in game_of(settings)]
    lapses_at = snapshot.deadline
    return lines(
        f"{_heading(say, tournament)}{words.SEPARATOR}{len(people)}/{MOST_PEOPLE}",
        say("entries-help", rounds=tournament.rounds),
        f"🪑 {_names(say, people, MOST_PEOPLE)}" if people else None,
        _how_it_starts(say, tournament),
        small(words.SEPARATOR.join(rules)),
        say("lobby-expires", when=markdown.relative(lapses_at)) if lapses_at else None,
    )


def _how_it_starts(say: Catalogue, tournament: Tournament) -> str:
    if occasion := tournament.occasion:
        at = occasion.starts_at
        return say("entries-start-at", when=markdown.timed(at), soon=markdown.relative(at))
    if organiser := tournament.entrant(tournament.organiser):
        return say("entries-start", name=_names(say, [organiser.person]))
    return say("entries-start-anyone")


def _waiting(say: Catalogue, snapshot: TournamentSnapshot) -> str:
    if snapshot.awaits_ai:
        return say("awaiting-ai")
    if snapshot.deadline:
        return say("tournament-next-deal", when=markdown.relative(snapshot.deadline))
    people = [person for table in snapshot.still_playing for person in table]
    return say("tournament-waiting", names=_names(say, people) or say("the-ai"))


def _ending(say: Catalogue, tournament: Tournament) -> str:
    if not tournament.has_started:
        return lines(_heading(say, tournament), why_closed(say, tournament))
    heading, champions = f"## 🏆 {say('final-standings')}", tournament.champions
    if not champions:
        return lines(heading, say(f"no-champion-{tournament.closed}"))
    return lines(heading, say("champions", names=_names(say, champions), count=len(champions)))


def why_closed(say: Catalogue, tournament: Tournament) -> str:
    """For someone who was never dealt in."""
    occasion = tournament.occasion
    if occasion and occasion.moved_to:
        return say("event-moved", channel=f"<#{occasion.moved_to}>")
    if occasion and occasion.is_put_off:
        return say("event-put-off", when=markdown.dated(occasion.next_at or 0))
    if occasion and tournament.closed is Closing.EXPIRED:
        has_too_few = len(tournament.people) < FEWEST_PEOPLE
        return say("event-called-off" if has_too_few else "event-not-held")
    return say(f"tournament-{tournament.closed}")


def _next_event(say: Catalogue, tournament: Tournament) -> str | None:
    next_at = tournament.occasion and tournament.occasion.next_at
    if next_at and tournament.has_used_its_night:
        return small(say("event-again", when=markdown.dated(next_at)))
    return None


def _names(say: Catalogue, people: Sequence[Person], most: int = _NAMED) -> str:
    return words.listed(say, [markdown.short_names(say, person) for person in people], most)


def _rows(say: Catalogue, tournament: Tournament) -> Rows:
    id_ = tournament.id
    rows: list[list[TournamentButton]] = []
    if not tournament.closed and tournament.has_started:
        late = [EnterButton(id_)] if tournament.takes_entries else []
        rows.append([EntrantsHandButton(id_), *late, WithdrawButton(id_)])
    elif not tournament.closed:
        start = [] if tournament.occasion else [BeginButton(id_)]
        rows.append([EnterButton(id_), WithdrawButton(id_), *start])
    if tournament.scored:
        rows.append([StandingsButton(id_), CompareButton(id_)])
    return [[button.draw(say) for button in row] for row in rows]
