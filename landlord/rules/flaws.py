"""What exactly is wrong with cards that were refused, so that their player can be told."""

from collections.abc import Sequence
from enum import StrEnum, auto

from landlord.rules.cards import ACE, BIG_JOKER, TWO, Cards
from landlord.rules.plays import (
    SHAPES,
    Kind,
    NoAnswer,
    NoReading,
    Play,
    Wings,
    highest_top,
    readings,
)

_RUNS = {SHAPES[kind].width: kind for kind in (Kind.STRAIGHT, Kind.PAIR_STRAIGHT, Kind.AIRPLANE)}


class Flaw(StrEnum):
    """The catalogues word each as `flaw-NAME`."""

    NO_COMBINATION = auto()
    NOT_THAT_KIND = auto()
    STRICT_WINGS = auto()
    SHORT_STRAIGHT = auto()
    SHORT_PAIR_STRAIGHT = auto()
    RUN_PAST_ACE = auto()
    RUN_WITH_GAP = auto()
    TRIPLET_WINGS = auto()
    AIRPLANE_WINGS = auto()
    FOUR_WINGS = auto()
    WRONG_KIND = auto()
    WRONG_RUN = auto()
    WRONG_LENGTH = auto()
    TOO_LOW = auto()
    RUN_TOO_LOW = auto()
    BODY_TOO_LOW = auto()
    NEEDS_BOMB = auto()
    NEEDS_HIGHER_BOMB = auto()
    NEEDS_NATURAL_BOMB = auto()
    NEEDS_ROCKET = auto()
    UNBEATABLE = auto()


def flaw_of(refusal: NoReading | NoAnswer) -> Flaw:
    if isinstance(refusal, NoAnswer):
        return _as_answer(refusal.options, refusal.standing)
    cards, standing = refusal.cards, refusal.standing
    loose = {play.kind for play in readings(cards, Wings.LOOSE)}
    barred = loose - {play.kind for play in readings(cards, Wings.STRICT)}
    if refusal.kind in barred or (barred and refusal.kind is None):
        return Flaw.STRICT_WINGS
    own = _in_itself(cards)
    if refusal.kind and own is Flaw.NO_COMBINATION:
        return Flaw.NOT_THAT_KIND
    if standing is None:
        return own
    # Mending the cards is no use unless they are an attempt at the kind that they must beat.
    is_attempt = len(cards) == len(standing.cards) and _widest(cards) == _widest(standing.meaning)
    if is_attempt and own is not Flaw.NO_COMBINATION:
        return own
    is_miscounted = standing.length > 1 and len(cards) != len(standing.cards)
    return _by_bombs(standing) or (Flaw.WRONG_LENGTH if is_miscounted else _other_kind(standing))


def _as_answer(options: Sequence[Play], standing: Play) -> Flaw:
    """Cards with several readings are judged by the one that comes nearest."""
    kinds = {play.kind for play in options}
    if standing.kind is Kind.BOMB and Kind.SOFT_BOMB in kinds:
        return Flaw.NEEDS_NATURAL_BOMB
    if only_bombs := _by_bombs(standing):
        return only_bombs
    if standing.kind not in kinds:
        return _other_kind(standing)
    if len(options[0].cards) != len(standing.cards):
        return Flaw.WRONG_LENGTH
    if standing.length > 1:
        return Flaw.RUN_TOO_LOW
    return Flaw.BODY_TOO_LOW if standing.wings else Flaw.TOO_LOW


def _by_bombs(standing: Play) -> Flaw | None:
    """For a play that nothing of an ordinary kind can beat."""
    if standing.kind is Kind.ROCKET:
        return Flaw.UNBEATABLE
    if standing.kind is Kind.WILD_BOMB:
        return Flaw.NEEDS_ROCKET
    if standing.is_bomb:
        return Flaw.NEEDS_HIGHER_BOMB
    top = BIG_JOKER if standing.kind is Kind.SINGLE else min(highest_top(standing.length), TWO)
    return Flaw.NEEDS_BOMB if standing.rank == top else None


def _other_kind(standing: Play) -> Flaw:
    return Flaw.WRONG_RUN if standing.length > 1 else Flaw.WRONG_KIND


def _in_itself(cards: Cards) -> Flaw:
    """By the combination that the cards look most like."""
    if readings(cards):
        return Flaw.NO_COMBINATION  # They are not the kind that was named.
    width = _widest(cards)
    ranks = [rank for rank, count in enumerate(cards.counts) if count == width]
    if width in _RUNS and len(ranks) > 1 and len(ranks) * width == len(cards):
        return _in_a_run(ranks, _RUNS[width])
    if width == 3 and len(ranks) > 1:
        return Flaw.AIRPLANE_WINGS if _is_run(ranks) else _in_a_run(ranks, Kind.AIRPLANE)
    return {3: Flaw.TRIPLET_WINGS, 4: Flaw.FOUR_WINGS}.get(width, Flaw.NO_COMBINATION)


def _in_a_run(ranks: Sequence[int], kind: Kind) -> Flaw:
    if len(ranks) < SHAPES[kind].lengths.start:
        short = Flaw.SHORT_STRAIGHT if kind is Kind.STRAIGHT else Flaw.SHORT_PAIR_STRAIGHT
        return short if ranks[0] < ACE and _are_neighbours(ranks) else Flaw.NO_COMBINATION
    if ranks[-1] <= ACE:
        return Flaw.RUN_WITH_GAP
    # Other games let a run begin with A 2 3. Where the rest has a gap, the 2 may be a wild one.
    below = [rank for rank in ranks if rank < ACE]
    return Flaw.RUN_PAST_ACE if _are_neighbours(below) else Flaw.RUN_WITH_GAP


def _is_run(ranks: Sequence[int]) -> bool:
    return ranks[-1] <= ACE and _are_neighbours(ranks)


def _are_neighbours(ranks: Sequence[int]) -> bool:
    return not ranks or ranks[-1] - ranks[0] == len(ranks) - 1


def _widest(cards: Cards) -> int:
    return max(cards.counts)
