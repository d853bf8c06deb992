"""Replays who was at which public table, and finds anyone who was seated wrongly.

It reads the stored JSON, and shares no code with the rules that seated them.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from data.store.database import Database
from landlord.basics.actor import RETRY_SECONDS

_NOW = "(julianday('now') - 2440587.5) * 86400"
_IS_PUBLIC = "json_extract({}.state, '$.mode.name') = 'public'"
_IS_IN_PLAY = "new.hand_id NOT NULL AND (SELECT ended_at FROM hands WHERE id = new.hand_id) IS NULL"
SEATINGS = f"""
    CREATE TABLE seatings (at REAL, table_id INTEGER, state TEXT, is_in_play INTEGER);
    CREATE TRIGGER seatings_insert AFTER INSERT ON tables WHEN {_IS_PUBLIC.format("new")} BEGIN
        INSERT INTO seatings VALUES ({_NOW}, new.id, new.state, {_IS_IN_PLAY});
    END;
    CREATE TRIGGER seatings_update AFTER UPDATE ON tables
    WHEN new.state != old.state AND {_IS_PUBLIC.format("new")} BEGIN
        INSERT INTO seatings VALUES ({_NOW}, new.id, new.state, {_IS_IN_PLAY});
    END;
    CREATE TRIGGER seatings_hand_ends AFTER UPDATE OF ended_at ON hands BEGIN
        INSERT INTO seatings SELECT {_NOW}, id, state, 0 FROM tables
        WHERE hand_id = new.id AND {_IS_PUBLIC.format("tables")};
    END;
    CREATE TRIGGER seatings_delete AFTER DELETE ON tables WHEN {_IS_PUBLIC.format("old")} BEGIN
        INSERT INTO seatings VALUES ({_NOW}, old.id, NULL, 0);
    END;
"""

_SEATS = 3
_MOST_TABLES = 20
# People are moved in a write of their own, which follows the one that left them waiting.
_GRACE_SECONDS = 2.0


class Spell(NamedTuple):
    """A stretch of time, by the wall clock."""

    began: float
    ended: float


@dataclass
class Excuses:
    """When the bot could not seat people. It has until its next retry to make up for it."""

    outages: list[Spell] = field(default_factory=list)
    """It was not running, or could not write."""
    full: list[Spell] = field(default_factory=list)
    """It was refusing new tables."""


@dataclass(frozen=True)
class Seating:
    """One table after one write."""

    at: float
    table_id: int
    state: dict[str, Any] | None
    """None once it has closed."""
    is_in_play: bool


class _Table:
    def __init__(self, state: dict[str, Any], is_in_play: bool) -> None:
        seats = [(s["person"]["id"], s["status"]) for s in state["seats"] if s["person"]]
        totals = [total for total in state["totals"] if total["person"]]
        self.id: int = state["id"]
        self.channel: int = state["place"]["channel_id"]
        self.deals: int = state["deals"]
        self.is_in_play = is_in_play
        self.is_locked: bool = state["settings"]["locked"]
        self.queue: list[int] = [person["id"] for person in state["queue"]]
        self.people = [*(user_id for user_id, status in seats if status != "left"), *self.queue]
        self.regulars = {total["person"]["id"] for total in totals}
        staying = sum(status not in ("left", "away") for _, status in seats)
        self.free_seats = max(_SEATS - staying - len(state["invited"]), 0)
        self.given_to_ai = max(_SEATS - len(seats) - len(state["invited"]), 0)
        """Just after a deal. A seat that is kept for a friend is not counted."""
        self.is_open_lobby = not (self.deals or self.is_locked or state["invited"])

        has_match = state["match"] and state["match"]["played"]
        in_match = {t["person"]["id"] for t in totals if has_match and not t["has_left"]}
        in_order = sorted(self.queue, key=lambda user_id: user_id not in in_match)
        unseated = in_order if is_in_play else in_order[self.free_seats :]
        self.waiting = set() if self.is_locked else set(unseated) - in_match
        """Those whom another table could have."""


async def read_seatings(database: Database) -> list[Seating]:
    rows = await database.read("SELECT * FROM seatings ORDER BY rowid")
    return [
        Seating(at, table_id, state and json.loads(state), bool(is_in_play))
        for at, table_id, state, is_in_play in rows
    ]


def wrong_seatings(seatings: Sequence[Seating], excuses: Excuses) -> Iterator[str]:
    yield from _at_two_tables(seatings)
    by_channel = defaultdict(list)
    channels = {each.table_id: each.state["place"]["channel_id"] for each in seatings if each.state}
    for each in seatings:
        by_channel[channels[each.table_id]].append(each)
    for in_channel in by_channel.values():
        yield from _passed_over(in_channel, excuses.outages)
        yield from _never_dealt_in(in_channel, [*excuses.outages, *excuses.full])


def count_seatings(seatings: Sequence[Seating], excuses: Excuses) -> dict[str, int]:
    """What the bot did with the crowds, to show that the checks had something to check."""
    counts: Counter[str] = Counter()
    for seating, before, tables in _replay(seatings):
        if (table := tables.get(seating.table_id)) and seating.state:
            others = [t for t in tables.values() if t.channel == table.channel and t is not table]
            is_deal = table.deals > (before.deals if before else 0)
            counts["deals in all"] += is_deal
            counts["further tables"] += bool(others) and before is None
            counts["deals with the AI beside other tables"] += bool(
                is_deal and others and table.given_to_ai
            )
            counts["deals at a locked table"] += is_deal and table.is_locked
            counts["deals in a match"] += is_deal and bool(seating.state["match"])
            counts["most tables in a channel"] = max(
                counts["most tables in a channel"], len(others) + 1
            )
    strictly, fairly = (len([*wrong_seatings(seatings, each)]) for each in (Excuses(), excuses))
    return {**counts, "waits excused": strictly - fairly}


def _replay(
    seatings: Iterable[Seating],
) -> Iterator[tuple[Seating, _Table | None, dict[int, _Table]]]:
    """Each write, with its table as it was before, and all the tables as they are after it."""
    tables: dict[int, _Table] = {}
    for seating in seatings:
        before = tables.pop(seating.table_id, None)
        if seating.state:
            tables[seating.table_id] = _Table(seating.state, seating.is_in_play)
        yield seating, before, tables


def _at_two_tables(seatings: Sequence[Seating]) -> Iterator[str]:
    """A move stores the table that is left first, so this holds even within a transaction."""
    found = set()
    for _, _, tables in _replay(seatings):
        places = Counter(user_id for table in tables.values() for user_id in table.people)
        found |= {user_id for user_id, count in places.items() if count > 1}
    return (f"{user_id} was at two tables, or twice at one" for user_id in sorted(found))


def _passed_over(seatings: Sequence[Seating], outages: Sequence[Spell]) -> Iterator[str]:
    """At each deal in a channel: a seat that the AI got, and that someone was waiting for."""
    waiting_since: dict[int, float] = {}
    for seating, before, tables in _replay(seatings):
        now, table = seating.at, tables.get(seating.table_id)
        waiting = {user_id: other for other in tables.values() for user_id in other.waiting}
        waiting_since = {user_id: waiting_since.get(user_id, now) for user_id in waiting}
        if not (table and table.given_to_ai and table.deals > (before.deals if before else 0)):
            continue
        left_out = set(table.queue)
        for user_id, other in () if table.is_locked else waiting.items():
            # A table that is dealt as it opens, and has the AI, comes from Play now.
            is_next_in = other.deals and not other.is_in_play and other.queue[0] == user_id
            stays = before is None and (user_id in other.regulars or is_next_in)
            has_waited = now - waiting_since[user_id] > _GRACE_SECONDS
            if has_waited and not stays and not _is_excused(now, outages):
                left_out.add(user_id)
        if left_out:
            yield (
                f"Table {table.id} dealt the AI in at deal {table.deals},"
                f" while {sorted(left_out)} waited beside a free seat"
            )


def _never_dealt_in(seatings: Sequence[Seating], excuses: Sequence[Spell]) -> Iterator[str]:
    """Times at which enough people were waiting to make a table, or to fill a lobby."""
    moments = [(seating.at, _could_deal(tables)) for seating, _, tables in _replay(seatings)]
    changes = [next(alike) for _, alike in groupby(moments, key=lambda moment: moment[1])]
    for (began, could_deal), (ended, _) in pairwise(changes):
        if could_deal and _longest_unexcused(Spell(began, ended), excuses) > _GRACE_SECONDS:
            yield f"People who made three waited {ended - began:.0f} s for a table, at {began:.0f}"


def _could_deal(tables: dict[int, _Table]) -> bool:
    waiting = sum(len(table.waiting) for table in tables.values())
    lobbies = (table for table in tables.values() if table.is_open_lobby)
    fills_a_lobby = any(waiting >= lobby.free_seats > 0 for lobby in lobbies)
    return fills_a_lobby or (waiting >= _SEATS and len(tables) < _MOST_TABLES)


def _is_excused(at: float, excuses: Sequence[Spell]) -> bool:
    return any(began <= at <= ended + RETRY_SECONDS for began, ended in excuses)


def _longest_unexcused(spell: Spell, excuses: Sequence[Spell]) -> float:
    longest, clear_from = 0.0, spell.began
    for began, ended in sorted(excuses):
        longest = max(longest, min(began, spell.ended) - clear_from)
        clear_from = max(clear_from, ended + RETRY_SECONDS)
    return max(longest, spell.ended - clear_from)
