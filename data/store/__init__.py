"""The SQLite store."""

from __future__ import annotations

import asyncio
from pathlib import Path

from data.store import files, scrubbing
from data.store.backups import BackupStore
from data.store.boards import BoardStore
from data.store.champions import ChampionStore
from data.store.daily import DailyStore
from data.store.database import Database
from data.store.events import EventStore
from data.store.files import StoreError, back_up
from data.store.history import HistoryStore
from data.store.homes import HomeStore
from data.store.lessons import LessonStore
from data.store.privacy import PrivacyStore
from data.store.puzzles import PuzzleStore
from data.store.removals import RemovalStore
from data.store.seasons import SeasonStore
from data.store.settings import SettingsStore
from data.store.shares import ShareStore
from data.store.strikes import StrikeStore
from data.store.tables import TableStore
from data.store.tournament_results import TournamentResults
from data.store.tournaments import TournamentStore
from data.store.web_sessions import WebSessionStore
from data.store.zones import ZoneStore

__all__ = ["Store", "StoreError", "back_up"]


class Store:
    """The open database, with a part for each subject."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = TableStore(database)
        self.tournaments = TournamentStore(database)
        self.tournament_results = TournamentResults(database)
        self.settings = SettingsStore(database)
        self.zones = ZoneStore(database)
        self.homes = HomeStore(database)
        self.events = EventStore(database)
        self.champions = ChampionStore(database)
        self.boards = BoardStore(database)
        self.seasons = SeasonStore(database)
        self.strikes = StrikeStore(database)
        self.history = HistoryStore(database)
        self.dailies = DailyStore(database)
        self.lessons = LessonStore(database)
        self.puzzles = PuzzleStore(database)
        self.shares = ShareStore(database)
        self.web_sessions = WebSessionStore(database)
        self.privacy = PrivacyStore(
            database, self.tables, self.tournaments, self.web_sessions, self.champions
        )
        self.removals = RemovalStore(database)
        self.backups = BackupStore(database)

    @classmethod
    async def open(cls, path: Path) -> Store:
        """For a bot that is starting: creates or migrates the database, or raises `StoreError`."""
        await asyncio.to_thread(files.prepare, path, files.migrations())
        await asyncio.to_thread(scrubbing.scrub_at_start, path)
        return cls(await Database.connect(path))

    async def close(self) -> None:
        await self.database.close()

    async def get_meta(self, key: str) -> str | None:
        found = await self.database.read("SELECT value FROM meta WHERE key = ?", key)
        return str(found[0][0]) if found else None

    async def set_meta(self, key: str, value: str) -> None:
        await self.database.execute(
            "INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)", key, value
        )
