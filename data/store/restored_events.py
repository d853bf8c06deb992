"""A restore takes back no message or role in Discord, so it must not take the events back."""

from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from data.store.database import rows
from data.store.events import change_event
from data.store.tournaments import TOURNAMENT_JSON, write_tournament
from landlord.events.entries import occasion_of
from landlord.host.state.tournament import Tournament
from landlord.tournament.storage import SavedTournament

_LONGEST_NIGHT_SECONDS = 4 * 3600
_IS_TAKEN = (
    "SELECT 1 FROM sitters WHERE user_id = ?1 UNION SELECT 1 FROM entrants WHERE user_id = ?1"
)


def bring_up_to_date(restored: Connection, replaced: Connection | None, now: float) -> None:
    """Goes by the replaced database where that knows a server's event, and else by the date."""
    for (guild_id,) in rows(restored, "SELECT guild_id FROM events"):
        change_event(restored, guild_id, lambda e: replace(e, due_after=max(e.due_after, now)))
    known = _copy_events(replaced, restored) if replaced else set()
    newer = _open_nights(replaced) if replaced else []
    in_play = {each.tournament.id for each in newer if each.tournament.has_started}

    def goes_on(tournament: Tournament) -> bool:
        if tournament.place.guild_id in known:
            return tournament.has_started and tournament.id in in_play
        return now < occasion_of(tournament).starts_at + _LONGEST_NIGHT_SECONDS

    # The bot closes a tournament's tables when it finds them without it.
    for saved in _open_nights(restored):
        if not goes_on(saved.tournament):
            rows(restored, "DELETE FROM entrants WHERE tournament_id = ?", saved.tournament.id)
            rows(restored, "DELETE FROM tournaments WHERE id = ?", saved.tournament.id)
    for saved in newer:
        if saved.tournament.awaits_its_time:
            _copy_entries(saved, restored)


def _copy_events(replaced: Connection, restored: Connection) -> set[int]:
    """Returns their servers."""
    events = rows(replaced, "SELECT guild_id, state, told FROM events")
    for guild_id, state, told in events:
        rows(restored, "INSERT OR IGNORE INTO servers (id) VALUES (?)", guild_id)
        rows(restored, "INSERT OR REPLACE INTO events VALUES (?, ?, ?)", guild_id, state, told)
        rows(restored, "DELETE FROM champions WHERE guild_id = ?", guild_id)
    champions = rows(replaced, "SELECT * FROM champions")
    restored.executemany("INSERT INTO champions VALUES (?, ?, ?, ?, ?)", champions)
    return {guild_id for guild_id, _, _ in events}


def _copy_entries(saved: SavedTournament, restored: Connection) -> None:
    """Without anyone whom the restore has put back at a table."""
    free = (e for e in saved.tournament.entrants if not rows(restored, _IS_TAKEN, e.person.id))
    tournament = replace(saved.tournament, entrants=tuple(free))
    write_tournament(restored, SavedTournament(tournament, saved.secret), tournament)


def _open_nights(connection: Connection) -> list[SavedTournament]:
    found = []
    for state, secret in rows(connection, "SELECT state, secret FROM tournaments"):
        with suppress(ValueError):  # The bot ends one that it cannot read.
            found.append(SavedTournament(TOURNAMENT_JSON.validate_json(state), secret))
    return [saved for saved in found if saved.tournament.occasion]
