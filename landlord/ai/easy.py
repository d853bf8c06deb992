"""The rule-based player. It needs no model and no compiled code."""

from landlord.ai.options import Objective
from landlord.ai.plan import plan, strength
from landlord.ai.tactics import (
    Move,
    chance_topped,
    options_in,
    own_seat,
    partner_count,
    partner_stands,
    partner_waits_with_one,
    rival_counts,
)
from landlord.ai.wilds import naturals, plan_in
from landlord.rules import ACE, Action, Bid, Cards, Double, Kind, Pass, Phase, Play, View

BID_THRESHOLDS = (7, 9, 11)
"""The least strength for a bid of 1, 2 and 3, or for a call, the first grab and a later one."""
LANDLORD_DOUBLES, PEASANT_DOUBLES = 14, 11
SUPER_DOUBLES = 4
"""How much more strength it takes than a double."""
OPENS, OPENS_WITHIN = 18, 5
"""The least strength for an open hand, and the most turns that it may take to play."""
WILD_STRENGTH = 3
USUAL_EXTRA = 4
"""The strength that clumps, or wild cards, add to an average hand."""
_WILD_SAVES = 0.8  # What keeping a wild card is worth, in turns.


def _strength(view: View) -> int:
    """On Classic's scale."""
    has_extra = view.rules.definition.has_clumps or view.wild is not None
    wilds = WILD_STRENGTH * view.wilds_in(view.hand)
    return strength(naturals(view, view.hand)) + wilds - USUAL_EXTRA * has_extra


def bid(view: View, boldness: int = 0) -> Bid:
    points = sum(_strength(view) + boldness >= least for least in BID_THRESHOLDS)
    if view.rules.definition.has_grabbing:
        return Bid(int(points > min(sum(view.bids), 2)))
    return Bid(points if points > view.bid else 0)


def double(view: View, boldness: int = 0) -> Double:
    least = LANDLORD_DOUBLES if view.seat == view.landlord else PEASANT_DOUBLES
    margin = _strength(view) + boldness - least
    return view.rules.definition.doubles[-1] if margin >= SUPER_DOUBLES else Double(margin >= 0)


def opens(view: View) -> bool:
    return _strength(view) >= OPENS and plan_in(view, view.hand).turns <= OPENS_WITHIN


def _cost(view: View, hand: Cards) -> float:
    return plan(naturals(view, hand)).cost - _WILD_SAVES * view.wilds_in(hand)


def _lead_bonus(view: View, play: Play) -> float:
    size, single = len(play.cards), play.kind is Kind.SINGLE
    if single and partner_waits_with_one(view):
        return 5 + 5 * chance_topped(view, play.rank)
    bonus = 0.06 * size
    if size <= 2 and size in rival_counts(view):
        bonus -= (6 if single else 1.5) * chance_topped(view, play.rank)
    elif size == partner_count(view) and size <= 2:
        bonus += chance_topped(view, play.rank)
    return bonus


def _follow_bonus(view: View, play: Play) -> float:
    """What beating the standing play is worth, beyond what it does to the hand."""
    seat = own_seat(view)
    following = (seat + 1) % 3
    last_card_next = view.counts[following] == 1 and not view.same_side(seat, following)
    if play.kind is Kind.SINGLE and last_card_next:
        assert view.standing is not None
        blocked = chance_topped(view, view.standing.rank) - chance_topped(view, play.rank)
        return 20 * blocked + (-3 if partner_stands(view) else 1)
    if partner_stands(view):
        nearly_out = (partner_count(view) or 0) <= 2
        return -9 if nearly_out or play.is_bomb or play.rank >= ACE or len(play.cards) > 2 else -0.3
    assert view.standing_seat is not None
    left = view.counts[view.standing_seat]
    urgency = 4.0 if left <= 2 else 1.2 if left <= 5 else 0.45
    if play.is_bomb and plan_in(view, view.hand - play.cards).turns <= 2:
        return urgency + 1.5
    return urgency


def _score(view: View, move: Move) -> float:
    if isinstance(move, Pass):
        return -_cost(view, view.hand)
    bonus = _follow_bonus(view, move) if view.standing else _lead_bonus(view, move)
    return bonus - _cost(view, view.hand - move.cards)


def ranked(view: View, moves: list[Move]) -> list[Move]:
    """Best first."""
    return sorted(moves, key=lambda move: -_score(view, move))


def choose(view: View, objective: Objective) -> Action:
    if view.phase is Phase.BIDDING:
        return bid(view)
    if view.phase is Phase.DOUBLING:
        return double(view)
    moves = options_in(view, objective).sound
    return moves[0] if len(moves) == 1 else ranked(view, moves)[0]
