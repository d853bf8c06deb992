"""Every way the rules say no."""

from landlord.basics.refusals import Refusal


class BadRecord(Refusal):
    """The text is not a game record."""

    code = "bad_record"


class IllegalBid(Refusal):
    """The bid is not one that may be made now."""

    code = "illegal_bid"


class GameOver(Refusal):
    """The hand has ended."""

    code = "game_over"


class NotYourTurn(Refusal):
    """Another seat is to act."""

    code = "not_your_turn"


class WrongPhase(Refusal):
    """The action belongs to another phase of the hand."""

    code = "wrong_phase"


class NotInStyle(Refusal):
    """The table's style has no such choice."""

    code = "not_in_style"


class MustLead(Refusal):
    """The leader tried to pass."""

    code = "must_lead"


class NotHeld(Refusal):
    """The seat does not hold those cards."""

    code = "not_held"


class NotAPlay(Refusal):
    """The cards make no combination."""

    code = "not_a_play"


class DoesNotBeat(Refusal):
    """The play does not beat the one before it."""

    code = "does_not_beat"
