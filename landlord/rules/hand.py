"""One hand from deal to score, as an immutable value."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from landlord.rules.actions import Action, Bid, Double, OpenHand, Pass, Phase
from landlord.rules.cards import Cards
from landlord.rules.deal import SEATS, Deal
from landlord.rules.plays import Kind, Play, read_play
from landlord.rules.refusals import (
    GameOver,
    IllegalBid,
    MustLead,
    NotHeld,
    NotInStyle,
    NotYourTurn,
    WrongPhase,
)
from landlord.rules.scoring import Outcome, settle
from landlord.rules.suits import Suits
from landlord.rules.table_rules import Rules
from landlord.rules.view import View, standing_play

_NOT_NOW = {Phase.BIDDING: "bidding", Phase.DOUBLING: "doubling", Phase.PLAYING: "early"}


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
    doubles: tuple[int | None, ...] = (None, None, None)
    history: tuple[Play | None, ...] = ()
    outcome: Outcome | None = None
    is_open: bool = False
    """Whether the Landlord's cards lie face up."""
    suits: Suits = field(default=Suits(), compare=False)

    @classmethod
    def start(cls, deal: Deal, rules: Rules, first_bidder: int = 0) -> Hand:
        return cls(deal, rules.in_force, first_bidder, deal.hands, suits=Suits.dealt(deal))

    @property
    def finished(self) -> bool:
        return self.phase in (Phase.OVER, Phase.PASSED_OUT)

    @property
    def revealed_doubles(self) -> tuple[int, ...] | None:
        chosen = tuple(doubled for doubled in self.doubles if doubled is not None)
        return chosen if len(chosen) == len(SEATS) else None

    @property
    def turn(self) -> int:
        return len(self.bids) + (None not in self.doubles) + len(self.history)

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.phase is Phase.BIDDING:
            return ((self.first_bidder + self.rules.definition.speaker(self.bids)) % 3,)
        if self.phase is Phase.DOUBLING:
            return tuple(seat for seat in SEATS if self.doubles[seat] is None)
        if self.finished or self.landlord is None:
            return ()
        return ((self.landlord + len(self.history)) % 3,)

    def view(self, seat: int | None) -> View:
        landlord = self.landlord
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
            landlord=landlord,
            kitty=None if landlord is None else self.deal.kitty,
            doubles=self.revealed_doubles,
            history=self.history,
            outcome=self.outcome,
            wild=None if landlord is None else self.deal.wild,
            open_hand=self.held[landlord] if self.is_open and landlord is not None else None,
            suits=self.suits,
        )

    def read(
        self, seat: int, cards: Cards, kind: Kind | None = None, means: Cards | None = None
    ) -> Play | Pass:
        """The legal action that laying these cards would be; no cards is a pass."""
        self._require(seat, Phase.PLAYING)
        standing = standing_play(self.history)
        if not cards and not means:
            if standing is None:
                raise MustLead("the leader may not pass")
            return Pass()
        if not self.held[seat].holds(cards):
            raise NotHeld(f"{cards} is not in the hand")
        return read_play(cards, standing, self.rules.wings, kind, wild=self.deal.wild, means=means)

    def apply(self, seat: int, action: Action) -> Hand:
        """The hand after this action. Raises a `Refusal` if it is not legal."""
        match action:
            case Bid(points):
                return self._bid(seat, points)
            case Double(doubled):
                return self._double(seat, doubled)
            case OpenHand():
                return self._open(seat)
            case Play():
                # Read afresh, so that a caller's rank and length are never trusted.
                return self._move(seat, self.read(seat, action.cards, action.kind, action.means))
            case Pass():
                return self._move(seat, self.read(seat, Cards()))

    def settled(self) -> Hand:
        """The hand with its score, once a seat has gone out."""
        view = self.view(None)
        stakes = {peasant: view.stake(peasant) for peasant in view.peasants}
        return replace(self, phase=Phase.OVER, outcome=settle(view.facts, stakes, self.held))

    def _require(self, seat: int, phase: Phase) -> None:
        if self.finished:
            raise GameOver("the hand is over")
        if self.phase is not phase:
            raise WrongPhase(f"the hand is at {self.phase}, not {phase}").about(_NOT_NOW[phase])
        if seat not in self.to_act:
            detail = "chosen" if phase is Phase.DOUBLING else ""
            raise NotYourTurn(f"it is not seat {seat}'s turn").about(detail)

    def _bid(self, seat: int, points: int) -> Hand:
        self._require(seat, Phase.BIDDING)
        style = self.rules.definition
        if points not in (legal := style.legal_bids(self.bids)):
            detail = "" if points in style.bids else "unknown"
            raise IllegalBid(f"the bid must be one of {', '.join(map(str, legal))}").about(detail)
        bids = (*self.bids, points)
        if style.legal_bids(bids):
            return replace(self, bids=bids)
        winner = style.winner(bids)
        if winner is None:
            return replace(self, bids=bids, phase=Phase.PASSED_OUT)
        landlord = (self.first_bidder + winner) % 3
        return replace(
            self,
            bids=bids,
            landlord=landlord,
            held=self._held_with(landlord, self.held[landlord] + self.deal.kitty),
            suits=self.suits.with_kitty(landlord),
            phase=Phase.DOUBLING if self.rules.doubling else Phase.PLAYING,
        )

    def _double(self, seat: int, doubled: int) -> Hand:
        self._require(seat, Phase.DOUBLING)
        if Double(doubled) not in self.rules.definition.doubles:
            raise NotInStyle("this style has no such double")
        doubles = tuple(doubled if s == seat else self.doubles[s] for s in SEATS)
        phase = Phase.DOUBLING if None in doubles else Phase.PLAYING
        return replace(self, doubles=doubles, phase=phase)

    def _open(self, seat: int) -> Hand:
        self._require(seat, Phase.PLAYING)
        if not self.rules.definition.has_open_hand:
            raise NotInStyle("this style has no open hand")
        if not self.view(seat).may_open:
            raise WrongPhase("a hand is opened once, before the opening lead").about("opening")
        return replace(self, is_open=True)

    def _move(self, seat: int, move: Play | Pass) -> Hand:
        if isinstance(move, Pass):
            return replace(self, history=(*self.history, None))
        history = (*self.history, move)
        held = self._held_with(seat, self.held[seat] - move.cards)
        suits = self.suits.after_play(seat, move.cards)
        after = replace(self, history=history, held=held, suits=suits)
        return after if held[seat] else after.settled()

    def _held_with(self, seat: int, cards: Cards) -> tuple[Cards, ...]:
        return tuple(cards if s == seat else self.held[s] for s in SEATS)
