"""What a move does for its player, in the few words that Hint has room for."""

from enum import StrEnum, auto

from landlord.ai.options import Objective
from landlord.ai.tactics import (
    Move,
    certainty_of,
    options_in,
    partner_stands,
    partner_waits_with_one,
    partners_cards,
    rival_counts,
)
from landlord.ai.wilds import naturals, plan_in
from landlord.rules import TWO, Cards, Kind, Pass, Play, View
from landlord.rules.cards import JOKERS
from landlord.rules.plays import SHAPES, highest_top, packed_body

_MANY_CARDS = 5


class Purpose(StrEnum):
    """Something that is true of a move. The catalogues word it as `why-NAME`."""

    PARTNERS_PLAY = auto()
    SAVES_BOMB = auto()
    KEEPS_SETS = auto()
    SAVES_CARDS = auto()
    GOES_OUT = auto()
    CERTAIN_WIN = auto()
    BOMB_RETAKES = auto()
    BOMBS = auto()
    FREE_BOMB = auto()
    FEEDS_PARTNER = auto()
    BEYOND_LAST_CARD = auto()
    HIGHEST_LEFT = auto()
    SHEDS_MANY = auto()
    LOWEST_ANSWER = auto()
    SHEDS_LOWEST = auto()
    LEAVES_PLAYS = auto()


def purpose_of(view: View, move: Move) -> Purpose:
    """The most telling of those that are true."""
    if isinstance(move, Pass):
        return _of_passing(view)
    lowest = next(iter(naturals(view, view.hand) or view.hand))
    if move.cards == view.hand:
        return Purpose.GOES_OUT
    certainty = certainty_of(view)
    if move in options_in(view, Objective.SCORE).wins and not certainty.feeds(move):
        return Purpose.CERTAIN_WIN if certainty.holds(move) else Purpose.BOMB_RETAKES
    if move.is_bomb:
        return Purpose.FREE_BOMB if view.is_at_cap else Purpose.BOMBS
    is_lowest_single = move.kind is Kind.SINGLE and move.rank == lowest
    if is_lowest_single and partner_waits_with_one(view) and max(partners_cards(view)) > move.rank:
        return Purpose.FEEDS_PARTNER
    if len(move.cards) > 1 and 1 in rival_counts(view):
        return Purpose.BEYOND_LAST_CARD
    if not _can_be_topped(view, move):
        return Purpose.HIGHEST_LEFT
    if len(move.cards) >= _MANY_CARDS:
        return Purpose.SHEDS_MANY
    if view.standing and not any(move.beats(other) for other in view.ready_plays()):
        return Purpose.LOWEST_ANSWER
    sheds_lowest = move.cards.count(lowest) == view.hand.count(lowest)
    return Purpose.SHEDS_LOWEST if sheds_lowest else Purpose.LEAVES_PLAYS


def top_cards(hand: Cards) -> int:
    """How many of the six jokers and 2s it holds, which is how people first judge a hand."""
    return sum(hand.counts[TWO:])


def _of_passing(view: View) -> Purpose:
    if partner_stands(view):
        return Purpose.PARTNERS_PLAY
    hand, answers = view.hand, [play for play in view.ready_plays() if not play.is_bomb]
    if not answers:
        return Purpose.SAVES_BOMB
    turns = plan_in(view, hand).turns
    if all(plan_in(view, hand - play.cards).turns >= turns for play in answers):
        return Purpose.KEEPS_SETS
    return Purpose.SAVES_CARDS


def _can_be_topped(view: View, play: Play) -> bool:
    """Whether the unseen cards can make a higher body of its kind."""
    width, tops = SHAPES[play.kind].width, range(play.rank + 1, highest_top(play.length) + 1)
    unseen, wilds = view.unseen, view.wilds_in(view.unseen) if len(play.cards) > 1 else 0
    for body in (Cards(packed_body(width, play.length, top)) for top in tops):
        lacking = len(body - (body & naturals(view, unseen)))
        if unseen.holds(body) or (lacking <= wilds and not body & JOKERS):
            return True
    return False
