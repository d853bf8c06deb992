"""Why one move was better than another, in terms that a player would use."""

from enum import StrEnum, auto

from landlord.ai.plan import plan
from landlord.ai.tactics import (
    Move,
    breaks_bomb,
    hand_after,
    partner_count,
    partner_stands,
    rival_counts,
)
from landlord.rules import Cards, Kind, Pass, Play, View


class Reason(StrEnum):
    """The kind of a mistake, which picks the sentence that a review shows."""

    MISSED_WIN = auto()
    FED_OPPONENT = auto()
    FEED_PARTNER = auto()
    OVERTOOK_PARTNER = auto()
    SPLIT_BOMB = auto()
    SPLIT_CHAIN = auto()
    SPLIT_GROUP = auto()
    EARLY_BOMB = auto()
    MISSED_BOMB = auto()
    SHOULD_BEAT = auto()
    SHOULD_PASS = auto()
    WRONG_WINGS = auto()
    TOO_HIGH = auto()
    TOO_LOW = auto()
    BETTER_ORDER = auto()


def _splits_chain(hand: Cards, move: Move) -> bool:
    if isinstance(move, Pass) or move.kind in (Kind.STRAIGHT, Kind.PAIR_STRAIGHT):
        return False
    before, after = plan(hand), plan(hand - move.cards)
    return after.chained < before.chained and after.turns >= before.turns


def _splits_group(hand: Cards, move: Move) -> bool:
    if isinstance(move, Pass) or move.length > 1:
        return False
    rest = hand - move.cards
    return bool(rest & move.cards) and plan(rest).turns >= plan(hand).turns


def _invites(count: int | None, play: Play, other: Move) -> bool:
    """A hand of `count` cards could go out over `play` more easily than over `other`."""
    if count != len(play.cards) or count > 2 or play.is_bomb:
        return False
    return isinstance(other, Play) and (other.kind is not play.kind or other.rank > play.rank)


def explain(view: View, played: Move, better: Move, *, certain: bool) -> Reason:
    """The most telling difference. `certain` says that only the better move was a sure win."""
    hand = view.hand
    if certain or not hand_after(hand, better):
        return Reason.MISSED_WIN
    if isinstance(played, Pass):
        bombs = isinstance(better, Play) and better.is_bomb
        return Reason.MISSED_BOMB if bombs else Reason.SHOULD_BEAT
    if any(_invites(count, played, better) for count in rival_counts(view)):
        return Reason.FED_OPPONENT
    if isinstance(better, Pass) and partner_stands(view):
        return Reason.OVERTOOK_PARTNER
    if isinstance(better, Play) and _invites(partner_count(view), better, played):
        return Reason.FEED_PARTNER
    for splits, reason in (
        (breaks_bomb, Reason.SPLIT_BOMB),
        (_splits_chain, Reason.SPLIT_CHAIN),
        (_splits_group, Reason.SPLIT_GROUP),
    ):
        if splits(hand, played) and not splits(hand, better):
            return reason
    if played.is_bomb and not (isinstance(better, Play) and better.is_bomb):
        return Reason.EARLY_BOMB
    if isinstance(better, Pass):
        return Reason.SHOULD_PASS
    if better.is_bomb and not played.is_bomb:
        return Reason.MISSED_BOMB
    if played.body == better.body:
        return Reason.WRONG_WINGS
    if (played.kind, played.length) == (better.kind, better.length):
        return Reason.TOO_HIGH if played.rank > better.rank else Reason.TOO_LOW
    return Reason.BETTER_ORDER
