"""One hand from deal to score, as an immutable value."""

from __future__ import annotations

from dataclasses import dataclass, replace

from landlord.rules.actions import Action, Bid, Double, Pass, Phase
from landlord.rules.cards import Cards
from landlord.rules.deal import SEATS, Deal
from landlord.rules.plays import Kind, Play, read_play
from landlord.rules.refusals import (
    GameOver,
    IllegalBid,
    MustLead,
    NotHeld,
    NotYourTurn,
    WrongPhase,
)
from landlord.rules.scoring import Outcome, settle
from landlord.rules.style import Rules
from landlord.rules.view import View, standing_play


@dataclass(frozen=True, slots=True, repr=False)  # No repr: a log line must not show the cards.
class Hand:
    """The whole state of one hand, hidden cards included. `apply` gives the next."""

    deal: Deal
    rules: Rules
    first_bidder: int
    held: tuple[Cards, ...]
    phase: Phase = Phase.BIDDING
    bids: tuple[int, ...] = ()
    landlord: int | None = None
    doubles: tuple[bool | None, ...] = (None, None, None)
    history: tuple[Play | None, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def start(cls, deal: Deal, rules: Rules, first_bidder: int = 0) -> Hand:
        return cls(deal, rules, first_bidder, deal.hands)

    @property
    def finished(self) -> bool:
        return self.phase in (Phase.OVER, Phase.PASSED_OUT)

    @property
    def revealed_doubles(self) -> tuple[bool, ...] | None:
        return None if None in self.doubles else tuple(map(bool, self.doubles))

    @property
    def turn(self) -> int:
        return len(self.bids) + (None not in self.doubles) + len(self.history)

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.phase is Phase.BIDDING:
            return ((self.first_bidder + len(self.bids)) % 3,)
        if self.phase is Phase.DOUBLING:
            return tuple(seat for seat in SEATS if self.doubles[seat] is None)
        if self.finished or self.landlord is None:
            return ()
        return ((self.landlord + len(self.history)) % 3,)

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            phase=self.phase,
            rules=self.rules,
            turn=self.turn,
            to_act=self.to_act,
            hand=Cards() if seat is None else self.held[seat],
            counts=tuple(map(len, self.held)),
            first_bidder=self.first_bidder,
            bids=self.bids,
            landlord=self.landlord,
            kitty=None if self.landlord is None else self.deal.kitty,
            doubles=self.revealed_doubles,
            history=self.history,
            outcome=self.outcome,
        )

    def read(self, seat: int, cards: Cards, kind: Kind | None = None) -> Play | Pass:
        """The legal action that laying these cards would be; no cards is a pass."""
        self._require(seat, Phase.PLAYING)
        standing = standing_play(self.history)
        if not cards:
            if standing is None:
                raise MustLead("the leader may not pass")
            return Pass()
        if not self.held[seat].holds(cards):
            raise NotHeld(f"{cards} is not in the hand")
        return read_play(cards, standing, self.rules.wings, kind)

    def apply(self, seat: int, action: Action) -> Hand:
        """The hand after this action. Raises a `Refusal` if it is not legal."""
        match action:
            case Bid(points):
                return self._bid(seat, points)
            case Double(doubled):
                return self._double(seat, doubled)
            case Play():
                # Read afresh, so that a caller's rank and length are never trusted.
                return self._move(seat, self.read(seat, action.cards, action.kind))
            case Pass():
                return self._move(seat, self.read(seat, Cards()))

    def _require(self, seat: int, phase: Phase) -> None:
        if self.finished:
            raise GameOver("the hand is over")
        if self.phase is not phase:
            raise WrongPhase(f"the hand is at {self.phase}, not {phase}")
        if seat not in self.to_act:
            raise NotYourTurn(f"it is not seat {seat}'s turn")

    def _bid(self, seat: int, points: int) -> Hand:
        self._require(seat, Phase.BIDDING)
        style = self.rules.style
        if points not in style.legal_bids(self.bids):
            raise IllegalBid("a bid is 1, 2 or 3, and above the highest so far")
        bids = (*self.bids, points)
        if style.legal_bids(bids):
            return replace(self, bids=bids)
        winner = style.winning_bid(bids)
        if winner is None:
            return replace(self, bids=bids, phase=Phase.PASSED_OUT)
        landlord = (self.first_bidder + winner) % 3
        return replace(
            self,
            bids=bids,
            landlord=landlord,
            held=self._held_with(landlord, self.held[landlord] + self.deal.kitty),
            phase=Phase.DOUBLING if self.rules.doubling else Phase.PLAYING,
        )

    def _double(self, seat: int, doubled: bool) -> Hand:
        self._require(seat, Phase.DOUBLING)
        doubles = tuple(doubled if s == seat else self.doubles[s] for s in SEATS)
        phase = Phase.DOUBLING if None in doubles else Phase.PLAYING
        return replace(self, doubles=doubles, phase=phase)

    def _move(self, seat: int, move: Play | Pass) -> Hand:
        if isinstance(move, Pass):
            return replace(self, history=(*self.history, None))
        history = (*self.history, move)
        held = self._held_with(seat, self.held[seat] - move.cards)
        after = replace(self, history=history, held=held)
        if held[seat]:
            return after
        return replace(after, phase=Phase.OVER, outcome=settle(after.view(None), held))

    def _held_with(self, seat: int, cards: Cards) -> tuple[Cards, ...]:
        return tuple(cards if s == seat else self.held[s] for s in SEATS)
