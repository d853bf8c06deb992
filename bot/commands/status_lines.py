"""What `doudizhu status` prints."""

import os
import sqlite3
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from bot.survey import Survey
from bot.version import VERSION
from data.store import ledger
from data.store.copies import Copy
from data.store.glance import hands_between


def describe(found: Survey, database: Path) -> list[str]:
    return [found.headline, *(f"{name:<12} {text}" for name, text in _rows(found, database))]


def _rows(found: Survey, database: Path) -> Iterator[tuple[str, str]]:
    yield from (("Problem", problem) for problem in found.problems)
    yield from (("Note", note) for note in found.notes)
    if versions := sorted({report.version for report in found.reports}):
        restart = "" if versions == [VERSION] else f" ({VERSION} is installed)"
        yield "Version", " and ".join(versions) + restart
        for report in found.reports:
            yield "Process", f"{report.pid}, up for {_span(report.seconds_up)}"
        yield "Tables", f"{sum(report.state.tables for report in found.reports):,}"
    else:
        yield "Installed", VERSION
    if not found.is_restoring:
        yield "Hands today", _hands_today(database)
    yield from _backups(database)
    yield "Database", str(database)
    if not (found.is_running or found.is_restoring or os.path.exists(database)):  # noqa: PTH110
        yield "Note", "Settings come from `.env` in the working folder: is this the bot's own?"


def _hands_today(database: Path) -> str:
    """Since midnight on this machine, whose time the log has too."""
    midnight = datetime.combine(datetime.now(), datetime.min.time())
    try:
        hands = hands_between(database, midnight.timestamp(), (midnight + timedelta(1)).timestamp())
    except FileNotFoundError:
        return "none, as there is no database there"
    except OSError as error:
        return f"unknown ({error.strerror})"
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return f"unknown ({error})"
    return f"{hands:,}"


def _backups(database: Path) -> Iterator[tuple[str, str]]:
    try:
        own, others = ledger.dailies(database)
    except OSError as error:
        yield "Last backup", f"unknown ({error.strerror})"
        return
    yield "Last backup", _when(own[-1]) if own else "none of its own" if others else "none yet"
    if others:
        yield "Note", ledger.advice_on(others)


def _when(last: Copy) -> str:
    age = time.time() - last.made_at
    ago = f"{_span(age)} ago" if age >= 0 else "which is ahead of this machine's clock"
    return f"{datetime.fromtimestamp(last.made_at):%Y-%m-%d %H:%M}, {ago}: {last.path}"


def _span(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length:,.0f} {unit}"
    return f"{seconds:.0f} s"
