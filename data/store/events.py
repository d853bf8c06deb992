"""Each server's weekly event."""

from data.store.database import Database


class EventStore:
    """A server has one event at most."""

    def __init__(self, database: Database) -> None:
        self._database = database
