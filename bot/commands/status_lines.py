"""What `doudizhu status` prints."""

import sqlite3
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from bot.survey import Survey
from bot.version import VERSION
from data.store import copies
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
    yield "Last backup", _last_backup(database)
    yield "Database", str(database)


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


def _last_backup(database: Path) -> str:
    try:
        last = max(copies.dailies(database), default=None)
    except OSError as error:
        return f"unknown ({error.strerror})"
    if last is None:
        return "none yet"
    age = time.time() - last.made_at
    ago = f"{_span(age)} ago" if age >= 0 else "which is ahead of this machine's clock"
    return f"{datetime.fromtimestamp(last.made_at):%Y-%m-%d %H:%M}, {ago}: {last.path}"


def _span(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length:,.0f} {unit}"
    return f"{seconds:.0f} s"
