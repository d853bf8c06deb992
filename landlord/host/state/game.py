"""A table with its cards, and the steps that move it on. Only the host and the store see this."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce

from landlord.ai.tactics import idea_of
from landlord.host.modes.script import Script
from landlord.host.modes.scripts import LAST_LESSON, LESSONS
from landlord.host.state import seating, totals
from landlord.host.state.counting import Circumstance, Part
from landlord.host.state.mode import Deals
from landlord.host.state.table import Closing, Seat, SeatStatus, Table
from landlord.rules import SEATS, Action, Hand, OpenHand, Phase, Play, new_seed

BY_PERSON = "person"
BY_AUTO_PASS = "auto_pass"
BY_SCRIPT = "script"
_RANDOM_BITS = 20


def new_id(now: float) -> int:
    """In time order, which keeps the store's pages full, yet unique across processes."""
    return int(now * 1000) << _RANDOM_BITS | secrets.randbits(_RANDOM_BITS)


@dataclass(frozen=True, slots=True)
class Move:
    """One action in a hand's log, with who chose it and when."""

    seat: int
    action: Action
    by: str
    """`BY_PERSON`, `BY_AUTO_PASS`, `BY_SCRIPT`, or the level of the AI that chose it."""
    at: float
    circumstance: Circumstance | None = None

    @property
    def part(self) -> Part:
        """What it would be, if the whole of its person's hand were played like this."""
        if self.circumstance:
            return Part.HINTED
        return Part.OWN if self.by in (BY_PERSON, BY_AUTO_PASS, BY_SCRIPT) else Part.ABSENT


@dataclass(frozen=True, slots=True)
class HandLog:
    """One hand at a table: its secret seed, its state, and the log that leads there."""

    id: int
    seed: bytes = field(repr=False)
    hand: Hand
    moves: tuple[Move, ...] = ()

    def after(self, move: Move) -> HandLog:
        return replace(
            self, hand=self.hand.apply(move.seat, move.action), moves=(*self.moves, move)
        )

    def after_moves(self, count: int) -> HandLog:
        """This hand as it stood after its first `count` moves."""
        hand = self.hand
        start = HandLog(self.id, self.seed, Hand.start(hand.deal, hand.rules, hand.first_bidder))
        return reduce(HandLog.after, self.moves[:count], start)

    def steps(self) -> Iterator[tuple[Hand, Move]]:
        """Each move, with the hand as it stood before it."""
        hand = self.after_moves(0).hand
        for move in self.moves:
            yield hand, move
            hand = hand.apply(move.seat, move.action)

    @property
    def dealt_at(self) -> float:
        return (self.id >> _RANDOM_BITS) / 1000

    @property
    def last_moved_at(self) -> float:
        return self.moves[-1].at if self.moves else self.dealt_at

    def has_moved(self, seat: int) -> bool:
        """Whether any of the seat's moves was not the AI's choice, nor a pass made for it."""
        return any(move.seat == seat and move.by in (BY_PERSON, BY_SCRIPT) for move in self.moves)

    def part_of(self, seat: int) -> Part:
        """A forced pass is no decision, and nor is a move that someone else took from the seat."""
        if all(move.part is Part.OWN for move in self.moves if move.seat == seat):
            return Part.OWN
        decisions = [
            move.part
            for hand, move in self.steps()
            if move.seat == seat
            and move.circumstance is not Circumstance.BLAMELESS
            and not hand.view(seat).must_pass
        ]
        was_cut_short = any(
            move.seat == seat and move.circumstance is Circumstance.BLAMELESS for move in self.moves
        )
        return Part.UNPLAYED if was_cut_short and not decisions else Part.overall(decisions)

    def luck(self, seat: int) -> int:
        """A seed for this decision: the same whenever the deal is, and no clue to the deal."""
        digest = hashlib.sha256(b"luck" + self.seed + bytes([seat, self.hand.turn % 256])).digest()
        return int.from_bytes(digest[:4], "big")


@dataclass(frozen=True, slots=True)
class Game:
    """A table and its current hand, with every card."""

    table: Table
    hand_log: HandLog | None = None
    hints: tuple[tuple[int, Action], ...] = field(default=(), repr=False)
    """The ideas that Hint has shown in this turn, each with its seat."""
    was_played_out: bool = False
    """Only at a table that is closing, so it is never stored."""

    @property
    def phase(self) -> Phase | None:
        return self.hand_log.hand.phase if self.hand_log else None

    @property
    def script(self) -> Script | None:
        return None if self.table.lesson is None else LESSONS[self.table.lesson]

    @property
    def is_finished(self) -> bool:
        """Whether the hand is over, or was passed out."""
        return self.hand_log is not None and self.hand_log.hand.finished

    @property
    def awaits_next_hand(self) -> bool:
        """Whether people may ask for the next hand."""
        if self.table.mode.in_tournament:
            return not self.table.is_sealed
        return self.phase is Phase.OVER

    @property
    def stamp(self) -> str:
        """Names the turn, so that an action meant for another can be refused."""
        return f"{self.table.deals}.{self.hand_log.hand.turn if self.hand_log else 0}"

    @property
    def awaited(self) -> list[int]:
        """The seats of the people who are to move, or between hands to ask for the next."""
        seats = self.table.seats
        if self.hand_log and not self.is_finished:
            return [index for index in self.hand_log.hand.to_act if not seats[index].played_by_ai]
        return [index for index, seat in enumerate(seats) if seat.staying]

    def was_hinted(self, seat: int, action: Action) -> bool:
        """Another choice of wings is the same idea."""
        shown = [idea for index, idea in self.hints if index == seat]
        if isinstance(action, Play):
            return idea_of(action) in [idea_of(idea) for idea in shown if isinstance(idea, Play)]
        return action in shown

    def at(self, table: Table) -> Game:
        return self if table is self.table else replace(self, table=table)

    def closed(self, reason: Closing) -> Game:
        return self.at(replace(self.table, closed=reason))


def deal(game: Game, now: float, seed: bytes | None = None) -> Game:
    """The next hand. A deal that nobody bid on is dealt again to the same seats."""
    if game.table.lesson is not None:
        return deal_lesson(game.table, game.table.lesson + 1, now)
    redealt = game.phase is Phase.PASSED_OUT
    table = _without_autoplay(game.table)
    if not (redealt and all(seat.present or seat.mascot for seat in table.seats)):
        table = seating.rotate(table)
    table = totals.go_on_with_match(table)
    if game.hand_log:
        first_bidder = (game.hand_log.hand.first_bidder + 1) % len(SEATS)
    else:
        first_bidder = 0 if table.mode.deals is Deals.SHARED else secrets.choice(SEATS)
    seed = seed or new_seed()
    rules = table.settings.rules
    hand = Hand.start(rules.definition.deal(seed), rules, first_bidder)
    table = replace(table, deals=table.deals + 1, redealt=redealt)
    return Game(for_new_hand(table), HandLog(new_id(now), seed, hand))


def deal_lesson(table: Table, index: int, now: float) -> Game:
    """Its cards were not shuffled, so it has no seed."""
    hand_log = HandLog(new_id(now), b"", LESSONS[index].start)
    for action in LESSONS[index].opening:
        hand_log = hand_log.after(Move(hand_log.hand.to_act[0], action, BY_SCRIPT, now))
    table = replace(seating.rotate(table), lesson=index, deals=table.deals + 1, totals=())
    return Game(for_new_hand(table), hand_log)


def for_new_hand(table: Table) -> Table:
    nobody: frozenset[int] = frozenset()
    return replace(
        table,
        ready=nobody,
        by_ai=nobody,
        hinted=nobody,
        unplayed=nobody,
        hurried=nobody,
        was_dealt_with_hints=table.settings.hints,
        was_dealt_untimed=table.is_untimed,
    )


def play(game: Game, move: Move) -> Game:
    assert game.hand_log is not None
    hand_log = game.hand_log.after(move)
    if game.script and move.by == BY_PERSON:
        game.script.check(len(game.hand_log.moves), move.action)
    table = game.table
    if move.action == OpenHand():  # The turn goes on.
        return replace(game, hand_log=hand_log)
    if move.seat in table.hurried:
        table = replace(table, hurried=table.hurried - {move.seat})
    if not hand_log.hand.finished:
        return Game(table, hand_log, tuple(hint for hint in game.hints if hint[0] != move.seat))
    parts = {i: _part_in(hand_log, i, seat) for i, seat in enumerate(table.seats) if seat.person}
    table = replace(
        _without_autoplay(table),
        by_ai=frozenset(index for index in parts if parts[index] is Part.ABSENT),
        hinted=frozenset(index for index in parts if parts[index] is Part.HINTED),
        unplayed=frozenset(index for index in parts if parts[index] is Part.UNPLAYED),
    )
    if hand_log.hand.outcome and not table.is_sealed:
        table = totals.add_hand(table, hand_log.hand.view(None))
    return Game(table, hand_log)


def _part_in(hand_log: HandLog, index: int, seat: Seat) -> Part:
    """A hand may ask no decision of a seat, which does not bring back someone who has gone."""
    is_gone = seat.played_by_ai and not seat.is_excused
    return Part.ABSENT if is_gone and not hand_log.has_moved(index) else hand_log.part_of(index)


def _without_autoplay(table: Table) -> Table:
    """It lasts for one hand, and never bids in the next."""
    for index, seat in enumerate(table.seats):
        if seat.status is SeatStatus.AUTOPLAY:
            table = seating.hand_over(table, index, SeatStatus.PERSON)
    return table


def follow_through(game: Game, now: float) -> Game:
    """What happens by itself, in the same breath as the change that led to it."""
    table = game.table
    if table.closed or table.mode.in_tournament or (game.hand_log and not game.is_finished):
        return game
    if not table.people:
        return game.closed(Closing.EMPTY)
    if game.phase is Phase.PASSED_OUT and not table.voters:
        return game.closed(Closing.EMPTY)
    if table.in_lobby:
        return deal(game, now) if len(table.seats) == len(SEATS) else game
    is_dealt_again = game.phase is Phase.PASSED_OUT and table.mode.deals is Deals.SHUFFLED
    if (table.mode.one_hand and not is_dealt_again) or table.lesson == LAST_LESSON:
        return game.closed(Closing.FINISHED)
    all_ready = table.voters and all(person.id in table.ready for person in table.voters)
    # Whoever is away gets the whole of the countdown to come back in.
    return deal(game, now) if all_ready and not table.away else game
