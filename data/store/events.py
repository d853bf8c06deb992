"""Each server's weekly event: the `EventStorage`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter

from data.store.champions import crown
from data.store.database import Database, rows
from landlord.events.plan import Event, Night
from landlord.host.state.tournament import Tournament


@dataclass(frozen=True, slots=True)
class RoleCall:
    """The message that has mentioned the role for one tournament's entries."""

    tournament_id: int
    channel_id: int
    message_id: int | None
    """None if Discord refused it."""


@dataclass(frozen=True, slots=True)
class Told:
    """What Discord has been told of an event, so that none of it is said twice."""

    call: RoleCall | None = None
    skipped_at: float | None = None
    listing: str = ""
    """Sums up the Scheduled Events that were last asked for."""


_EVENT = TypeAdapter(Event)
_TOLD = TypeAdapter(Told)
_READ = "SELECT state FROM events WHERE guild_id = ?"


class EventStore:
    """A server has one event at most."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def servers(self) -> list[int]:
        return [row[0] for row in await self._database.read("SELECT guild_id FROM events")]

    async def of(self, guild_id: int) -> Event:
        found = await self._database.read(_READ, guild_id)
        return _EVENT.validate_json(found[0][0]) if found else Event()

    async def change(self, guild_id: int, change: Callable[[Event], Event]) -> Event:
        return await self._database.write(
            lambda connection: change_event(connection, guild_id, change)
        )

    async def told(self, guild_id: int) -> Told:
        found = await self._database.read("SELECT told FROM events WHERE guild_id = ?", guild_id)
        return _TOLD.validate_json(found[0][0]) if found else Told()

    async def note_told(self, guild_id: int, **news: Any) -> None:
        told = _TOLD.dump_json(replace(await self.told(guild_id), **news)).decode()
        sql = "UPDATE events SET told = ? WHERE guild_id = ?"
        await self._database.execute(sql, told, guild_id)


def follow_tournament(connection: Connection, before: Tournament, after: Tournament) -> None:
    """In the tournament's own transaction, so that no crash repeats a night or loses a title."""
    guild_id, occasion = after.place.guild_id, after.occasion
    if occasion and after.has_used_its_night and not before.has_used_its_night:
        night = Night(occasion.day, occasion.due_at)
        change_event(
            connection, guild_id, lambda event: event.past(night, was_played=after.has_started)
        )
    if occasion and after.champions and not before.closed:
        crown(connection, guild_id, [person.id for person in after.champions])


def change_event(connection: Connection, guild_id: int, change: Callable[[Event], Event]) -> Event:
    found = rows(connection, _READ, guild_id)
    event = change(_EVENT.validate_json(found[0][0]) if found else Event())
    rows(connection, "INSERT OR IGNORE INTO servers (id) VALUES (?)", guild_id)
    sql = (
        "INSERT INTO events (guild_id, state) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET state = ?2"
    )
    rows(connection, sql, guild_id, _EVENT.dump_json(event).decode())
    return event
