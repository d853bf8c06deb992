"""The rules of Dou Dizhu: pure values, with no Discord, clock or I/O."""

from landlord.basics.refusals import Refusal
from landlord.rules.actions import Action, Bid, Double, OpenHand, Pass, Phase
from landlord.rules.cards import (
    ACE,
    BIG_JOKER,
    DECK,
    NOTATION,
    RANKS,
    SMALL_JOKER,
    TWO,
    Cards,
)
from landlord.rules.deal import SEATS, Deal, new_seed, seed_hash
from landlord.rules.hand import Hand
from landlord.rules.legal import legal_plays
from landlord.rules.plays import Kind, Play, Wings, read_play, readings
from landlord.rules.records import Verdict, replay, write_plays, write_record
from landlord.rules.refusals import (
    BadRecord,
    DoesNotBeat,
    GameOver,
    IllegalBid,
    MustLead,
    NotAPlay,
    NotHeld,
    NotInStyle,
    NotYourTurn,
    WrongPhase,
)
from landlord.rules.scoring import Factor, Outcome
from landlord.rules.styles import Style
from landlord.rules.table_rules import Cap, Rules
from landlord.rules.typed import read_cards
from landlord.rules.view import View

__all__ = [
    "ACE",
    "BIG_JOKER",
    "DECK",
    "NOTATION",
    "RANKS",
    "SEATS",
    "SMALL_JOKER",
    "TWO",
    "Action",
    "BadRecord",
    "Bid",
    "Cap",
    "Cards",
    "Deal",
    "DoesNotBeat",
    "Double",
    "Factor",
    "GameOver",
    "Hand",
    "IllegalBid",
    "Kind",
    "MustLead",
    "NotAPlay",
    "NotHeld",
    "NotInStyle",
    "NotYourTurn",
    "OpenHand",
    "Outcome",
    "Pass",
    "Phase",
    "Play",
    "Refusal",
    "Rules",
    "Style",
    "Verdict",
    "View",
    "Wings",
    "WrongPhase",
    "legal_plays",
    "new_seed",
    "read_cards",
    "read_play",
    "readings",
    "replay",
    "seed_hash",
    "write_plays",
    "write_record",
]
