"""What the AI makes of wild cards without a network. With no wild rank, all is as in Classic."""

from landlord.ai.plan import Plan, plan
from landlord.rules import BIG_JOKER, TWO, Cards, Kind, Play, View
from landlord.rules.cards import JOKERS, UNIT
from landlord.rules.wild_plays import wild_leads

MOST_WILDS_IN_A_LEAD = {
    Kind.TRIPLET_SINGLE: 1,
    Kind.TRIPLET_PAIR: 1,
    Kind.AIRPLANE_SINGLES: 2,
    Kind.AIRPLANE_PAIRS: 2,
    Kind.FOUR_SINGLES: 0,
    Kind.FOUR_PAIRS: 0,
}
"""Leads that spend more are nine tenths of a long list, and throw away a bomb."""
NEARLY_OUT = 4
"""A lead that leaves this many cards or fewer may spend any number."""
BEATEN_ONLY_BY_BOMBS = Play(Kind.SINGLE, 1, BIG_JOKER, Cards.of([BIG_JOKER]))


def naturals(view: View, cards: Cards) -> Cards:
    return cards if view.wild is None else cards - Cards.of([view.wild] * cards.count(view.wild))


def plays_worth_a_thought(
    view: View, hand: Cards, standing: Play | None, nearly_out: int = NEARLY_OUT
) -> list[Play]:
    """A wild card takes a natural one's place only to keep back a 2, or a four whole."""
    if view.wild is None or not hand.count(view.wild):
        return view.plays_of(hand, standing)
    kept = [TWO, *(rank for rank, count in enumerate(hand.counts) if count == 4)]
    if standing:
        return view.plays_of(hand, standing, kept)
    long_enough = len(hand) - nearly_out

    def most_wilds(kind: Kind, size: int) -> int:
        return 4 if size >= long_enough else MOST_WILDS_IN_A_LEAD.get(kind, 4)

    return wild_leads(hand, view.wild, view.rules.wings, kept, most_wilds)


def bombs_to_play(view: View, hand: Cards) -> list[Play]:
    return plays_worth_a_thought(view, hand, BEATEN_ONLY_BY_BOMBS)


def soft_bombs_in(view: View, hand: Cards) -> int:
    """The most that its wild cards can make."""
    wilds, bombs = view.wilds_in(hand), 0
    for count in sorted(naturals(view, hand).counts[: TWO + 1], reverse=True) if wilds else ():
        if 0 < count < 4 and wilds >= 4 - count:
            wilds, bombs = wilds - (4 - count), bombs + 1
    return bombs


def most_bombs_in(view: View, hand: Cards) -> int:
    """How many it could play, one after another."""
    hard = naturals(view, hand).counts.count(4) + hand.holds(JOKERS)
    return hard + max(soft_bombs_in(view, hand), view.wilds_in(hand) == 4)


def doublings_in(view: View, hand: Cards) -> int:
    """How many times its bombs could double the stake."""
    each = view.rules.definition.doublings
    hard = naturals(view, hand).counts.count(4) + hand.holds(JOKERS)
    all_wild = each(Kind.WILD_BOMB) * (view.wilds_in(hand) == 4)
    return hard * each(Kind.BOMB) + max(all_wild, soft_bombs_in(view, hand) * each(Kind.SOFT_BOMB))


def plan_in(view: View, hand: Cards) -> Plan:
    """As `plan`, with each wild card in turn put where it helps most."""
    rest = naturals(view, hand)
    for _ in range(view.wilds_in(hand) if rest else 0):
        ranks = (rank for rank in range(TWO + 1) if rest.count(rank) < 4)
        rest = min((Cards(rest.packed + UNIT[rank]) for rank in ranks), key=plan)
    return plan(rest or hand)
