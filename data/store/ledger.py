"""What a database knows of its copies: which are its own, and when each of those expires."""

import json
import secrets
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from data.store import copies, glance
from data.store.copies import Copy

READ = "SELECT value FROM meta WHERE key = 'copies'"
WRITE = "INSERT OR REPLACE INTO meta (key, value) VALUES ('copies', ?)"
_IDENTITY = "SELECT json_extract(value, '$.identity') FROM meta WHERE key = 'copies'"
_PUT_BACK = "put back"


@dataclass(frozen=True)
class Ledger:
    """It is kept in `meta`, so every copy carries the identity of the database that made it."""

    identity: str = field(default_factory=lambda: secrets.token_hex(8))
    adopted: list[str] = field(default_factory=list)
    """The identities of the copies that were there when this database was restored."""
    last: int = -1
    """The highest number that one of its copies has had."""
    places: dict[str, int] = field(default_factory=dict)
    """For each of its copies, the number by which it expires."""

    @classmethod
    def from_rows(cls, found: Sequence[tuple[str]]) -> Self:
        return cls(**json.loads(found[0][0])) if found else cls()

    @classmethod
    def after_restoring(cls, database: Path, replaced: Path | None) -> Self:
        """`replaced` is about to join the copies, and may have made none itself."""
        files = [copy.path for copy in copies.of(database)] + ([replaced] if replaced else [])
        return cls(adopted=sorted({id_ for file in files if (id_ := _maker(file))}))

    def as_text(self) -> str:
        return json.dumps(asdict(self))

    def sort_out(self, found: list[Copy]) -> tuple[list[Copy], list[Copy]]:
        """Its own copies, and another database's."""
        makers = {copy: _maker(copy.path) for copy in found}
        ours = (None, self.identity, *self.adopted)
        others = [copy for copy in found if makers[copy] not in ours]
        if others:  # A copy that is damaged or from an earlier release may then be either's.
            others += [c for c in found if makers[c] is None and _key(c) not in self.places]
        return [copy for copy in found if copy not in others], sorted(others)

    def noting(self, own: list[Copy]) -> Self:
        """An old copy that has been put back gets as long as the newest one has."""
        last = max([self.last, *(copy.number for copy in own)])
        overdue = copies.expired(own)

        def place(copy: Copy) -> int:
            is_in_turn = copy.number > self.last and copy not in overdue
            return self.places.get(_key(copy), copy.number if is_in_turn else last)

        return replace(self, last=last, places={_key(copy): place(copy) for copy in own})

    def expired(self, own: list[Copy], kept: int = copies.KEPT) -> list[Copy]:
        """Of copies that it has noted. One that was put back is not among the `kept`."""

        def placed(copy: Copy) -> Copy:
            place = self.places[_key(copy)]
            return copy if place == copy.number else copy._replace(number=place, kind=_PUT_BACK)

        return copies.expired([placed(copy) for copy in own], kept)


def dailies(database: Path) -> tuple[list[Copy], list[Copy]]:
    """Its own, and those of another or a lost database, for a look from outside the bot."""
    if not database.exists():
        return [], copies.to_restore(database)
    found = copies.dailies(database)
    try:
        return Ledger.from_rows(glance.in_database(database, READ)).sort_out(found)
    except (OSError, sqlite3.Error, ValueError):
        return found, []


def advice_on(others: list[Copy]) -> str:
    return (
        f"The backups up to {others[-1].path} are another database's, and do not expire. If that "
        "one was lost or is being moved here, stop the bot and run `doudizhu restore` on that copy."
    )


def _maker(file: Path) -> str | None:
    return next((identity for (identity,) in glance.in_copy(file, _IDENTITY)), None)


def _key(copy: Copy) -> str:
    """Those in `backups/` are told apart by their numbers, and the rest by their names."""
    return f"{copy.number}.{copy.kind}" if copies.origin_of(copy.path) else copy.path.name
