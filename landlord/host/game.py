"""A table with its cards, and the steps that move it on. Only the host and the store see this."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce

from landlord.host import seating
from landlord.host.lessons import LAST_LESSON, LESSONS
from landlord.host.modes import Deals
from landlord.host.script import Script
from landlord.host.table import Closing, SeatStatus, Table
from landlord.rules import SEATS, Action, Hand, Phase, new_seed

BY_PERSON = "person"
BY_AUTO_PASS = "auto_pass"
BY_SCRIPT = "script"


def new_id(now: float) -> int:
    """In time order, which keeps the store's pages full, yet unique across processes."""
    return int(now * 1000) << 20 | secrets.randbits(20)


@dataclass(frozen=True, slots=True)
class Move:
    """One action in a hand's log, with who chose it and when."""

    seat: int
    action: Action
    by: str
    """`BY_PERSON`, `BY_AUTO_PASS`, `BY_SCRIPT`, or the level of the AI that chose it."""
    at: float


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

    def mostly_by_ai(self, seat: int) -> bool:
        """Whether the AI made over half of the seat's decisions. A forced pass is none."""
        not_ai = (BY_PERSON, BY_AUTO_PASS, BY_SCRIPT)
        if all(move.by in not_ai for move in self.moves if move.seat == seat):
            return False
        by_ai = [
            move.by != BY_PERSON
            for hand, move in self.steps()
            if move.seat == seat and not hand.view(seat).must_pass
        ]
        return 2 * sum(by_ai) > len(by_ai)

    def luck(self, seat: int) -> int:
        """A seed for this decision: the same whenever the deal is, and no clue to the deal."""
        digest = hashlib.sha256(b"luck" + self.seed + bytes([seat, self.hand.turn % 256])).digest()
        return int.from_bytes(digest[:4], "big")


@dataclass(frozen=True, slots=True)
class Game:
    """A table and its current hand, with every card."""

    table: Table
    hand_log: HandLog | None = None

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
    table = seating.go_on_with_match(table)
    if game.hand_log:
        first_bidder = (game.hand_log.hand.first_bidder + 1) % len(SEATS)
    else:
        first_bidder = 0 if table.mode.deals is Deals.SHARED else secrets.choice(SEATS)
    seed = seed or new_seed()
    rules = table.settings.rules
    hand = Hand.start(rules.definition.deal(seed), rules, first_bidder)
    table = replace(
        table, deals=table.deals + 1, redealt=redealt, ready=frozenset(), by_ai=frozenset()
    )
    return Game(table, HandLog(new_id(now), seed, hand))


def deal_lesson(table: Table, index: int, now: float) -> Game:
    """Its cards were not shuffled, so it has no seed."""
    hand_log = HandLog(new_id(now), b"", LESSONS[index].start)
    for action in LESSONS[index].opening:
        hand_log = hand_log.after(Move(hand_log.hand.to_act[0], action, BY_SCRIPT, now))
    table = replace(seating.rotate(table), lesson=index, deals=table.deals + 1, totals=())
    return Game(replace(table, ready=frozenset(), by_ai=frozenset()), hand_log)


def play(game: Game, move: Move) -> Game:
    assert game.hand_log is not None
    hand_log = game.hand_log.after(move)
    if game.script and move.by == BY_PERSON:
        game.script.check(len(game.hand_log.moves), move.action)
    table, outcome = game.table, hand_log.hand.outcome
    if not hand_log.hand.finished:
        return Game(table, hand_log)
    people = (index for index, seat in enumerate(table.seats) if seat.person)
    by_ai = frozenset(filter(hand_log.mostly_by_ai, people))
    table = replace(_without_autoplay(table), by_ai=by_ai)
    if outcome and not table.is_sealed:
        table = seating.add_scores(table, outcome.scores)
    return Game(table, hand_log)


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
