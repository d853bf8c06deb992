"""Every way a table says no, beyond what the rules refuse."""

from landlord.rules import NotAPlay, Refusal


class NotSeated(Refusal):
    """The person has no seat at this table."""

    code = "not_seated"


class SeatedElsewhere(Refusal):
    """The person is already at another public table, or in a tournament."""

    code = "seated_elsewhere"


class NotOpener(Refusal):
    """Only the table's opener may do that."""

    code = "not_opener"


class QueueFull(Refusal):
    """No more people can wait at this table."""

    code = "queue_full"


class SittingOut(Refusal):
    """The person is not in the next hand, and those who are decide when it is dealt."""

    code = "sitting_out"


class CannotHold(Refusal):
    """The person has had their extra time before this deal."""

    code = "cannot_hold"


class NotWaiting(Refusal):
    """The person has a seat, or a turn in a match."""

    code = "not_waiting"


class RoomFull(Refusal):
    """The channel has as many tables as it may."""

    code = "room_full"


class NoSeatsToKeep(Refusal):
    """The person's table has too few free seats for their friends."""

    code = "no_seats_to_keep"


class SeatsAreKept(Refusal):
    """Only whoever is keeping seats for friends may deal without them."""

    code = "seats_are_kept"


class CannotGuess(Refusal):
    """The first card has been played, or the person has seen a hand."""

    code = "cannot_guess"


class StrictWings(NotAPlay):
    """The cards would be a play, but for the table's rule on wings."""

    code = "strict_wings"


class TableClosed(Refusal):
    """The table is over, or was never there."""

    code = "table_closed"


class TooManyTables(Refusal):
    """The bot is too full or too busy for another table."""

    code = "too_many_tables"


class DailyPlayed(Refusal):
    """The person has had their try at today's deal."""

    code = "daily_played"


class NoHelp(Refusal):
    """The table's mode has no Hint or Autoplay."""

    code = "no_help"


class CannotHurry(Refusal):
    """There is nobody whom this person may hurry now."""

    code = "cannot_hurry"


class NotEntered(Refusal):
    """The person is not in this tournament."""

    code = "not_entered"


class NotOrganiser(Refusal):
    """Only the tournament's organiser may do that."""

    code = "not_organiser"


class TooFewEntrants(Refusal):
    """A tournament needs more people before it can start."""

    code = "too_few_entrants"


class TournamentFull(Refusal):
    """No more people can enter this tournament."""

    code = "tournament_full"


class EntriesClosed(Refusal):
    """The tournament's last round has begun without this person, or they have left it."""

    code = "entries_closed"


class ChangingTables(Refusal):
    """The person is between one of a tournament's tables and the next."""

    code = "changing_tables"


class TournamentOver(Refusal):
    """The tournament has ended, or was never there."""

    code = "tournament_over"


class GameElsewhere(Refusal):
    """The person's game is on a server that another process runs."""

    code = "game_elsewhere"


class ListedElsewhere(Refusal):
    """A game that another process runs has the person's name in it."""

    code = "listed_elsewhere"
