"""Every way the rules say no. `code` is the name used in verdicts and message catalogues."""

from typing import ClassVar


class Refusal(ValueError):
    code: ClassVar[str]


class BadRecord(Refusal):
    code = "bad_record"


class IllegalBid(Refusal):
    code = "illegal_bid"


class GameOver(Refusal):
    code = "game_over"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class WrongPhase(Refusal):
    code = "wrong_phase"


class MustLead(Refusal):
    code = "must_lead"


class NotHeld(Refusal):
    code = "not_held"


class NotAPlay(Refusal):
    code = "not_a_play"


class DoesNotBeat(Refusal):
    code = "does_not_beat"
