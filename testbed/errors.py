"""The one kind of failure that the bench and the arena report without a traceback."""


class RunFailed(Exception):
    """A bench or a match could not be finished. Its text is one plain sentence that says why."""
