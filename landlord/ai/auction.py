"""Bids and doubles by expected points, as the critic values sampled deals.

The other seats are taken to bid roughly by hand strength. That weights the deals by the bids made
so far, and plays out the rest of the auction.
"""

from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.game import FOR_POINTS, GAME_SIZE, HANDS, KITTY
from landlord.ai.compiled.jit import Doubles, Ints
from landlord.ai.easy import BID_THRESHOLDS
from landlord.ai.player import POINTS, WINS, Player
from landlord.ai.tactics import own_seat
from landlord.rules import ACE, Action, Bid, Cards, Double, Phase, View
from landlord.rules.cards import UNIT

DRAWN, VALUED = 320, 96
STRENGTH_NOISE = 1.3  # How loosely a bid follows hand strength.
DOUBLING_MARGIN = 0.1  # Those who double against this seat tend to hold good cards.


class Prospect(NamedTuple):
    action: Action
    points: float
    win_chance: float


def _strength(hands: Ints) -> Ints:
    """`plan.strength` for an array of packed hands."""
    high = sum((worth + 1) * (hands >> 4 * (ACE + worth) & 15) for worth in range(4))
    bombs = np.bitwise_count(hands & 4 * sum(UNIT)) + (hands >> 52 == 0x11)
    return np.asarray(high + 4 * bombs, np.int64)


def _bid_chances(hands: Ints, highest: int) -> Doubles:
    """The chance of each bid from 0 to 3, along a new first axis."""
    margins = _strength(hands) - np.array(BID_THRESHOLDS)[:, None] + 0.5
    at_least = 1 / (1 + np.exp(-margins / STRENGTH_NOISE))
    chances: Doubles = -np.diff(at_least, axis=0, prepend=1, append=0)
    chances[0] = chances[: highest + 1].sum(axis=0)
    chances[1 : highest + 1] = 0
    return chances


def _sample_deals(view: View, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Each seat's 17 cards as [seat, deal], and the kitties, given the bids so far."""
    seat, kitty = own_seat(view), view.kitty or Cards()
    landlord = seat == view.landlord
    pool = np.array([UNIT[rank] for rank in (view.unseen if landlord else view.unseen - kitty)])
    cards = rng.permuted(np.tile(pool, (DRAWN, 1)), axis=1)
    hands = np.empty((3, DRAWN), np.int64)
    hands[seat] = (view.hand - kitty if landlord else view.hand).packed
    hands[(seat + 1) % 3], hands[(seat + 2) % 3] = cards[:, :17].sum(1), cards[:, 17:34].sum(1)
    kitties = cards[:, 34:].sum(1) + kitty.packed
    weights = np.ones(DRAWN)
    for turn, points in enumerate(view.bids):
        if (bidder := (view.first_bidder + turn) % 3) != seat:
            weights *= _bid_chances(hands[bidder], max(view.bids[:turn], default=0))[points]
    marks = (np.arange(VALUED) + 0.5) / VALUED * weights.sum()
    kept = np.searchsorted(weights.cumsum(), marks)
    return hands[:, kept], kitties[kept]


def _outlook(player: Player, hands: Ints, kitties: Ints, landlord: int, seat: int) -> Doubles:
    """The seat's points at a bid of 1, its win chance, and 1 for a deal played; as [3, deal]."""
    games = np.zeros((len(kitties), GAME_SIZE), np.int64)
    games[:, HANDS : HANDS + 3] = np.roll(hands, -landlord, axis=0).T
    games[:, HANDS] += kitties
    games[:, KITTY], games[:, FOR_POINTS] = kitties, 1
    values = player.deal_values(games) * (1 if seat == landlord else -1)
    stakes = 2 if seat == landlord else 1
    return np.array([stakes * values[:, POINTS], (1 + values[:, WINS]) / 2, np.ones(len(games))])


def _bids(player: Player, view: View, hands: Ints, kitties: Ints) -> list[Prospect]:
    seat = own_seat(view)
    outlooks: dict[int, Doubles] = {}

    def expect(bids: tuple[int, ...]) -> Doubles:
        highest = max(bids)
        if highest < 3 and len(bids) < 3:
            chances = _bid_chances(hands[(view.first_bidder + len(bids)) % 3], highest)
            options = (0, *range(highest + 1, 4))
            return np.asarray(np.sum([chances[n] * expect((*bids, n)) for n in options], axis=0))
        if not highest:
            return np.zeros((3, len(kitties)))
        landlord = (view.first_bidder + bids.index(highest)) % 3
        if landlord not in outlooks:
            outlooks[landlord] = _outlook(player, hands, kitties, landlord, seat)
        return np.asarray(outlooks[landlord] * [[highest], [1], [1]])

    found = []
    for bid in (0, *range(view.bid + 1, 4)):
        points, wins, played = expect((*view.bids, bid)).mean(axis=1).tolist()
        found.append(Prospect(Bid(bid), points, wins / played if played else 0.5))
    return found


def prospects(player: Player, view: View, seed: int) -> list[Prospect]:
    """Each legal bid, or each answer to the doubling, best first."""
    hands, kitties = _sample_deals(view, np.random.default_rng(seed % 2**63))
    if view.phase is Phase.BIDDING:
        found = _bids(player, view, hands, kitties)
    else:
        assert view.landlord is not None
        outlook = _outlook(player, hands, kitties, view.landlord, own_seat(view))
        points, wins, _ = outlook.mean(axis=1).tolist()
        found = [
            Prospect(Double(False), view.bid * points, wins),
            Prospect(Double(True), view.bid * (2 * points - DOUBLING_MARGIN), wins),
        ]
    return sorted(found, key=lambda prospect: -prospect.points)
