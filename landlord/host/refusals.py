"""Every way a table says no, beyond what the rules refuse."""

from landlord.rules import Refusal


class NotSeated(Refusal):
    code = "not_seated"


class SeatedElsewhere(Refusal):
    code = "seated_elsewhere"


class NotOpener(Refusal):
    code = "not_opener"


class QueueFull(Refusal):
    code = "queue_full"


class Stale(Refusal):
    """The action was meant for a turn that has gone."""

    code = "stale"


class TableClosed(Refusal):
    code = "table_closed"


class TooManyTables(Refusal):
    code = "too_many_tables"


class DailyPlayed(Refusal):
    code = "daily_played"


class NoHelp(Refusal):
    code = "no_help"


class NotSaved(Refusal):
    """The store could not take the change, so it did not happen."""

    code = "not_saved"


class Superseded(Stale):
    """The store holds a newer state of this table, written by another process."""
