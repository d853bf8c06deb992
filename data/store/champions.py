"""Who won each server's last event, and who has been given the champion's role."""

from collections.abc import Callable, Iterable
from itertools import product
from sqlite3 import Connection
from typing import NamedTuple

from data.store.database import Database, rows


class Champion(NamedTuple):
    """A champion, or an earlier one whose role is still to be taken back."""

    user_id: int
    reigns: bool
    role_id: int | None
    """The role that they may have."""
    is_given: bool
    """Whether Discord has said that they have it."""


class GivenRole(NamedTuple):
    """A role that the bot may have given to someone."""

    guild_id: int
    user_id: int
    role_id: int


class ChampionStore:
    """The bot cannot list a role's members, so it remembers to whom it gave it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: list[Callable[[GivenRole], object]] = []

    def listen(self, on_forgotten: Callable[[GivenRole], object]) -> None:
        """It hears of each role whose holder has been erased, which only it can take back."""
        self._listeners.append(on_forgotten)

    def note_forgotten(self, roles: Iterable[GivenRole]) -> None:
        for role, listener in product(roles, self._listeners):
            listener(role)

    async def of(self, guild_id: int) -> list[Champion]:
        sql = "SELECT user_id, reigns, role_id, is_given FROM champions WHERE guild_id = ?"
        return [Champion(*row) for row in await self._database.read(sql, guild_id)]

    async def note_role(
        self, guild_id: int, user_id: int, role_id: int | None, *, is_given: bool = False
    ) -> bool:
        """False if the person has been erased meanwhile."""

        def write(connection: Connection) -> bool:
            sql = (
                "UPDATE champions SET role_id = ?, is_given = ?"
                " WHERE guild_id = ? AND user_id = ? RETURNING 1"
            )
            is_listed = bool(rows(connection, sql, role_id, is_given, guild_id, user_id))
            _forget_earlier(connection, guild_id)
            return is_listed

        return await self._database.write(write)


def roles_given_to(connection: Connection, user_id: int) -> list[GivenRole]:
    sql = "SELECT guild_id, user_id, role_id FROM champions WHERE user_id = ? AND role_id NOT NULL"
    return [GivenRole(*row) for row in rows(connection, sql, user_id)]


def crown(connection: Connection, guild_id: int, user_ids: Iterable[int]) -> None:
    """Someone who keeps the title is given the role afresh, in case they have lost it."""
    sql = "UPDATE champions SET reigns = FALSE, is_given = FALSE WHERE guild_id = ?"
    rows(connection, sql, guild_id)
    connection.executemany(
        "INSERT INTO champions (guild_id, user_id, reigns) VALUES (?, ?, TRUE)"
        " ON CONFLICT DO UPDATE SET reigns = TRUE",
        [(guild_id, user_id) for user_id in user_ids],
    )
    _forget_earlier(connection, guild_id)


def _forget_earlier(connection: Connection, guild_id: int) -> None:
    sql = "DELETE FROM champions WHERE guild_id = ? AND NOT reigns AND role_id IS NULL"
    rows(connection, sql, guild_id)
