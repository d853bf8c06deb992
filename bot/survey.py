"""Finds the bots that run on a database, from outside them, and judges their health."""

import math
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from bot import report
from bot.process_lock import Holders, holders
from bot.report import Report, State
from bot.settings import Settings
from data.store import glance

_STAGES = {
    "opening": "It is still starting: it checks the database, and upgrades it if need be.",
    "connecting": "It is still starting: it is connecting to Discord.",
    "stopping": "It is stopping.",
}
_FAILURES = {
    "gateway": "It is cut off from Discord, and is trying to connect again.",
    "database": "The database refuses writes, is damaged, or was deleted or replaced: see the log.",
    "disk": "The disk that holds the database is full.",
    "pictures": "The process that draws its pictures is being replaced.",
    "ai": "The AI has not started, so Easy plays every level: see the log.",
}
_DAMAGED = "The database is damaged: stop the bot, and run `doudizhu restore`."
_TOO_OLD = "It is of a release that cannot tell its health: restart it to upgrade."


@dataclass(frozen=True)
class Survey:
    """What runs on one database. Problems and notes are sentences for the operator."""

    is_running: bool
    reports: list[Report] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Problems of shards other than those that the settings name."""
    is_restoring: bool = False

    @property
    def is_healthy(self) -> bool:
        return self.is_running and not self.problems

    @property
    def headline(self) -> str:
        if self.is_restoring:
            return "The bot is not running, and a restore is under way."
        if not self.is_running:
            return "The bot is not running."
        if self.problems:
            return "The bot is running, but needs attention."
        return "The bot is running and healthy."


def survey(settings: Settings) -> Survey:
    held = holders(settings)
    reports = report.next_reports(held.reports)
    if len(reports) < len(held.reports):
        asked, held = held, holders(settings)  # One that gave no answer may have ended meanwhile.
        if held.reports.keys() - asked.reports.keys():
            reports = report.next_reports(held.reports)
    if not held.shards:
        return Survey(is_running=False, is_restoring=held.is_restoring)
    found = Survey(True, [reports[file] for file in held.reports if file in reports])
    for shards, trouble in _troubles(held, reports):
        is_ours = (
            settings.shard_ids is None
            or settings.shard_count != held.shard_count
            or not shards.isdisjoint(settings.shard_ids)
        )
        text = f"{_named(shards)}: {trouble}" if held.shard_count > 1 else trouble
        (found.problems if is_ours else found.notes).append(text)
    if found.is_healthy and _shows_damage(settings.database):
        found.problems.append(_DAMAGED)
    return found


def _shows_damage(database: Path) -> bool:
    """In what `status` itself reads, where the bot may not have looked yet."""
    try:
        glance.hands_between(database, 0, math.inf)
    except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
        return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)
    return False


def _troubles(held: Holders, reports: dict[Path, Report]) -> Iterator[tuple[frozenset[int], str]]:
    for file, shards in held.reports.items():
        if file in reports:
            yield from ((shards, trouble) for trouble in _troubles_in(reports[file].state))
        else:
            waited = f"It gave no answer in {report.PATIENCE:g} s"
            yield shards, f"{waited}: it is frozen, or cannot write to its disk."
    if too_old := held.shards.difference(*held.reports.values()):
        yield too_old, _TOO_OLD
    if missing := frozenset(range(held.shard_count)) - held.shards:
        yield missing, "No process is running."


def _troubles_in(state: State) -> list[str]:
    if state.stage != "serving":
        return [_STAGES[state.stage]]
    texts = {**_FAILURES, "backups": f"The last backup failed. {state.backup_failure}"}
    # The bot may be of another release than this command.
    return [texts.get(name, f"Its check of {name} fails.") for name in state.failing]


def _named(shards: frozenset[int]) -> str:
    """As DOUDIZHU_SHARD_IDS has them."""
    spans = []
    for _, run in groupby(enumerate(sorted(shards)), lambda pair: pair[1] - pair[0]):
        first, *rest = (shard for _, shard in run)
        spans.append(f"{first}-{rest[-1]}" if rest else str(first))
    return f"{'Shard' if len(shards) == 1 else 'Shards'} {','.join(spans)}"
