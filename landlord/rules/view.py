"""What one seat, or a spectator, may know. Nothing outside the rules and the host sees more."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from landlord.basics.refusals import Refusal
from landlord.rules.actions import Action, Bid, OpenHand, Pass, Phase
from landlord.rules.cards import DECK, RANKS, Cards
from landlord.rules.deal import SEATS
from landlord.rules.legal import legal_plays
from landlord.rules.plays import Play, read_play
from landlord.rules.scoring import Factor, Facts, Outcome, multiplier_for
from landlord.rules.suits import Suits
from landlord.rules.table_rules import Rules
from landlord.rules.wild_plays import wild_plays


def standing_play(history: Sequence[Play | None]) -> Play | None:
    """The play to beat, or None when the next seat leads."""
    return next((play for play in reversed(history[-2:]) if play), None)


@dataclass(frozen=True, slots=True)
class View:
    """A hand as one seat, or a spectator, may know it."""

    seat: int | None
    """None for a spectator."""
    phase: Phase
    rules: Rules
    turn: int
    """Goes up with each bid and play, and once for the whole doubling round."""
    to_act: tuple[int, ...]
    hand: Cards
    counts: tuple[int, ...]
    first_bidder: int
    bids: tuple[int, ...]
    """In speaking order."""
    landlord: int | None
    kitty: Cards | None
    """None until there is a Landlord."""
    doubles: tuple[int, ...] | None
    """Each seat's `Double.doubled`; None until all three are revealed, and with doubling off."""
    history: tuple[Play | None, ...]
    """From the Landlord's lead; None is a pass."""
    outcome: Outcome | None
    wild: int | None = None
    """The wild rank, in a style that has one. None until there is a Landlord."""
    open_hand: Cards | None = None
    """The Landlord's cards, once they have been opened."""
    suits: Suits = field(default=Suits(), repr=False, compare=False)
    """Of the cards that this view shows. They are only for pictures."""

    def __post_init__(self) -> None:
        # Done here, so that a view whose result is taken out to seal it loses those cards too.
        if self.outcome is None:
            face_up = (self.seat, None if self.open_hand is None else self.landlord)
            seen = self.suits.showing(face_up, kitty=self.kitty is not None)
            object.__setattr__(self, "suits", seen)

    @property
    def my_turn(self) -> bool:
        return self.seat in self.to_act

    @property
    def stage(self) -> str:
        """The phase, or in the bidding the style's name for what is being asked."""
        is_bidding = self.phase is Phase.BIDDING
        return self.rules.definition.question(self.bids) if is_bidding else self.phase.value

    @property
    def bid(self) -> int:
        return self.rules.definition.base_stake(self.bids)

    @property
    def bombs(self) -> int:
        return sum(play.is_bomb for play in self.history if play)

    @property
    def facts(self) -> Facts:
        is_open = self.open_hand is not None
        return Facts(self.bids, self.landlord, self.doubles, is_open, self.history, self.counts)

    @property
    def factors(self) -> tuple[Factor, ...]:
        """Everything that has multiplied the bid so far."""
        return tuple(self.rules.factors(self.facts))

    @property
    def multiplier(self) -> int:
        """What the bid is multiplied by for this seat; a Peasant's double counts only for them."""
        if self.cap and self.is_at_cap:
            return self.cap // self.bid
        return multiplier_for(self.seat, self.factors)

    @property
    def cap(self) -> int | None:
        return self.rules.cap.points

    @property
    def peasants(self) -> tuple[int, ...]:
        """Empty until there is a Landlord."""
        return () if self.landlord is None else tuple(s for s in SEATS if s != self.landlord)

    def uncapped_stake(self, peasant: int | None) -> int:
        """With None, the part that both Peasants share."""
        return self.bid * multiplier_for(peasant, self.factors)

    def stake(self, peasant: int, doublings: int = 0) -> int:
        """What a Peasant would win or lose now, or after so many more doublings."""
        uncapped = self.uncapped_stake(peasant) << doublings
        return min(uncapped, self.cap or uncapped)

    @property
    def peasants_at_cap(self) -> tuple[int, ...]:
        """Those whose stake can rise no further."""
        return tuple(s for s in self.peasants if self.cap and self.stake(s) == self.cap)

    @property
    def peasants_over_cap(self) -> tuple[int, ...]:
        """Those whose stake the cap has cut."""
        return tuple(s for s in self.peasants_at_cap if self.uncapped_stake(s) > self.stake(s))

    @property
    def is_at_cap(self) -> bool:
        """For a Peasant, whether their own stake is. For anyone else, whether both are."""
        capped = self.peasants_at_cap
        return self.seat in capped or (bool(capped) and capped == self.peasants)

    @property
    def standing(self) -> Play | None:
        return standing_play(self.history)

    @property
    def standing_seat(self) -> int | None:
        if self.standing is None:
            return None
        return self.seat_of(len(self.history) - (1 if self.history[-1] else 2))

    @property
    def unseen(self) -> Cards:
        """The tracker: the deck less this hand less all that has been played."""
        played = sum(play.cards.packed for play in self.history if play)
        return Cards(DECK.packed - self.hand.packed - played)

    def seat_of(self, index: int) -> int:
        """Who made `history[index]`."""
        if self.landlord is None:
            raise ValueError("nobody plays before there is a Landlord")
        return (self.landlord + index) % 3

    def moves_of(self, seat: int) -> tuple[Play | None, ...]:
        return () if self.landlord is None else self.history[(seat - self.landlord) % 3 :: 3]

    def bidder_of(self, index: int) -> int:
        """Who made `bids[index]`."""
        return (self.first_bidder + self.rules.definition.speaker(self.bids[:index])) % 3

    def bid_of(self, seat: int) -> int | None:
        """The seat's latest bid. None if it has not spoken."""
        index = self._latest_bid(seat)
        return None if index is None else self.bids[index]

    def bid_name_of(self, seat: int) -> str | None:
        """As `bid_of`, by the style's name for it."""
        index = self._latest_bid(seat)
        return None if index is None else self.bid_name(self.bids[index], index)

    def bid_name(self, points: int, index: int | None = None) -> str:
        """The style's name for a bid that is made next, or as `bids[index]`."""
        return self.rules.definition.bid_name(self.bids[:index], points)

    def _latest_bid(self, seat: int) -> int | None:
        return max((i for i in range(len(self.bids)) if self.bidder_of(i) == seat), default=None)

    def same_side(self, seat: int, other: int) -> bool:
        return (seat == self.landlord) == (other == self.landlord)

    def legal_plays(self) -> list[Play]:
        return self.plays_of(self.hand, self.standing, RANKS)

    def ready_plays(self) -> list[Play]:
        """The legal plays, less those that spend a wild card where a natural one would do."""
        return self.plays_of(self.hand, self.standing)

    def plays_of(
        self, cards: Cards, standing: Play | None, kept: Container[int] = ()
    ) -> list[Play]:
        """Under this hand's rules. A wild card replaces a natural one only in the ranks `kept`."""
        if self.wild is None:
            return legal_plays(cards, standing, self.rules.wings)
        return wild_plays(cards, self.wild, standing, self.rules.wings, kept)

    def wilds_in(self, cards: Cards) -> int:
        return 0 if self.wild is None else cards.count(self.wild)

    def fanned(self, cards: Cards, *, grouped: bool = False) -> list[int]:
        """The ranks in the order in which a hand is held: wild cards first."""
        ranks = cards.grouped() if grouped else cards.by_rank()
        return ranks if self.wild is None else sorted(ranks, key=lambda rank: rank != self.wild)

    @property
    def may_open(self) -> bool:
        """Whether this seat is the Landlord, and can still choose an open hand."""
        is_opening_lead = self.phase is Phase.PLAYING and self.my_turn and not self.history
        return is_opening_lead and self.rules.definition.has_open_hand and self.open_hand is None

    @property
    def must_pass(self) -> bool:
        """Whether there is a play to beat, and nothing in this hand beats it."""
        return self.standing is not None and not self.ready_plays()

    def legal_actions(self) -> list[Action]:
        if not self.my_turn:
            return []
        if self.phase is Phase.BIDDING:
            return [Bid(points) for points in self.rules.definition.legal_bids(self.bids)]
        if self.phase is Phase.DOUBLING:
            return [*self.rules.definition.doubles]
        return [*self.legal_plays(), *self._other_moves()]

    def _other_moves(self) -> list[Action]:
        return [Pass()] if self.standing else [OpenHand()] if self.may_open else []

    def allows(self, action: Action) -> bool:
        """Whether it is legal now. With wild cards this is far quicker than listing the plays."""
        if self.phase is not Phase.PLAYING or not self.my_turn:
            return action in self.legal_actions()
        if not isinstance(action, Play):
            return action in self._other_moves()
        cards, wings = action.cards, self.rules.wings
        try:
            read = read_play(
                cards, self.standing, wings, action.kind, wild=self.wild, means=action.means
            )
        except Refusal:
            return False
        return read == action and self.hand.holds(cards)
