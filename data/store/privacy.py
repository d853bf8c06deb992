"""Everything stored about one person: handing it over, and erasing it."""

import json
from sqlite3 import Connection
from typing import Any

from data.store import hands
from data.store.database import Database, rows
from landlord.rules import write_record

_OWN_ROWS = {
    "members": ("guild_id", "name"),
    "ratings": ("guild_id", "section", "mean", "spread"),
    "standings": (
        *("guild_id", "period", "section", "points", "hands", "wins", "landlord_wins", "rating"),
    ),
    "results": (
        *("hand_id", "guild_id", "kind", "section", "day", "seat", "landlord", "points"),
        *("bombs", "spring", "rating", "ended_at"),
    ),
}


class Privacy:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def export(self, user_id: int) -> dict[str, Any]:
        """It names nobody else, and holds no hand that is still in play."""
        found = await self._database.read("SELECT preferences FROM players WHERE id = ?", user_id)
        export: dict[str, Any] = {
            "user_id": str(user_id),
            "preferences": json.loads(found[0][0]) if found else None,
        }
        for table, columns in _OWN_ROWS.items():
            sql = f"SELECT {', '.join(columns)} FROM {table} WHERE user_id = ?"
            export[table] = [
                # Ids are too long for the numbers of many JSON readers.
                {c: str(v) if c.endswith("_id") else v for c, v in zip(columns, row, strict=True)}
                for row in await self._database.read(sql, user_id)
            ]
        for result in export["results"]:
            round_ = await hands.load_round(self._database, int(result["hand_id"]))
            result["record"] = json.loads(write_record(round_.hand, round_.seed))
        return export

    async def erase(self, user_id: int) -> None:
        """Their seats in past hands stay, nameless, so that everyone else's totals still add up."""

        def erase(connection: Connection) -> None:
            rows(connection, "DELETE FROM players WHERE id = ?", user_id)
            for table in ("members", "ratings", "standings"):
                rows(connection, f"DELETE FROM {table} WHERE user_id = ?", user_id)
            rows(
                connection,
                "UPDATE results SET user_id = NULL, rating = NULL WHERE user_id = ?",
                user_id,
            )

        await self._database.write(erase)
