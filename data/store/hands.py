"""A hand's log: its deal and every action. Everything else about a hand derives from these."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from sqlite3 import Connection

from data.store.database import Database, rows
from landlord.host.state.counting import Circumstance
from landlord.host.state.game import Game, HandLog, Move
from landlord.host.state.table import Table
from landlord.rules import (
    NOTATION,
    Action,
    Bid,
    Cards,
    Deal,
    Double,
    Hand,
    Kind,
    OpenHand,
    Pass,
    Phase,
    Play,
    Rules,
    Wings,
    read_play,
    write_record,
)

StoredMove = tuple[int, str, str, float]
"""A move's seat, text, actor and time."""


def insert_hand(connection: Connection, table: Table, hand_log: HandLog, now: float) -> None:
    hand = hand_log.hand
    rows(
        connection,
        "INSERT INTO hands (id, guild_id, kind, day, seed, deal, rules, first_bidder, dealt_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        hand_log.id,
        table.place.guild_id,
        table.mode.name,
        table.mode.shared_on,
        hand_log.seed,
        write_deal(hand.deal),
        json.dumps(hand.rules.as_json()),
        hand.first_bidder,
        now,
    )


def write_deal(deal: Deal) -> str:
    wild = [] if deal.wild is None else [NOTATION[deal.wild]]
    return " ".join([*map(str, (*deal.hands, deal.kitty)), *wild])


def _read_deal(text: str, seed: bytes) -> Deal:
    first, second, third, kitty, *wild = text.split()
    hands = tuple(map(Cards.parse, (first, second, third)))
    return Deal(hands, Cards.parse(kitty), NOTATION.index(wild[0]) if wild else None, seed)


def insert_moves(connection: Connection, hand_log: HandLog, first: int) -> None:
    connection.executemany(
        "INSERT INTO actions (hand_id, number, seat, action, actor, at, circumstance)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (hand_log.id, number, *_as_stored(move), move.circumstance)
            for number, move in enumerate(hand_log.moves[first:], first)
        ],
    )


@dataclass(frozen=True, slots=True)
class StoredHand:
    """One hand as it is stored."""

    seed: bytes = field(repr=False)
    start: Hand
    actions: list[StoredMove]
    circumstances: list[str | None]

    def record(self) -> str:
        """For a finished hand. Nothing is refereed again, which would be slow."""
        start = self.start
        bids, doubles, history = [], list(start.doubles), []
        is_open = False
        for seat, text, _, _ in self.actions:
            match read_action(text, start.rules.wings, start.deal.wild):
                case Bid(points):
                    bids.append(points)
                case Double(doubled):
                    doubles[seat] = doubled
                case OpenHand():
                    is_open = True
                case move:
                    history.append(move if isinstance(move, Play) else None)
        hand = replace(
            start,
            phase=Phase.OVER,
            bids=tuple(bids),
            doubles=tuple(doubles),
            history=tuple(history),
            is_open=is_open,
        )
        return write_record(hand, self.seed or None)


async def read_logs(database: Database, hand_ids: Sequence[int]) -> dict[int, StoredHand]:
    listed, logs = json.dumps(hand_ids), {}
    for hand_id, seed, deal, rules, first_bidder in await database.read(
        "SELECT id, seed, deal, rules, first_bidder FROM hands"
        " WHERE id IN (SELECT value FROM json_each(?))",
        listed,
    ):
        table_rules = Rules.from_json(json.loads(rules))
        start = Hand.start(_read_deal(deal, seed), table_rules, first_bidder)
        logs[hand_id] = StoredHand(seed, start, [], [])
    if len(logs) < len(set(hand_ids)):
        raise ValueError("a hand is missing")
    for hand_id, seat, text, by, at, circumstance in await database.read(
        "SELECT hand_id, seat, action, actor, at, circumstance FROM actions"
        " WHERE hand_id IN (SELECT value FROM json_each(?)) ORDER BY hand_id, number",
        listed,
    ):
        logs[hand_id].actions.append((seat, text, by, at))
        logs[hand_id].circumstances.append(circumstance)
    return logs


async def load_hand_log(database: Database, hand_id: int) -> HandLog:
    """Referees the log afresh, so a stored hand is always a legal one."""
    log = (await read_logs(database, [hand_id]))[hand_id]
    hand_log = replayed(HandLog(hand_id, log.seed, log.start), log.actions)
    moves = (
        replace(move, circumstance=Circumstance(circumstance)) if circumstance else move
        for move, circumstance in zip(hand_log.moves, log.circumstances, strict=True)
    )
    return replace(hand_log, moves=tuple(moves))


def write_hints(game: Game) -> str:
    return json.dumps([(seat, write_action(idea)) for seat, idea in game.hints])


def read_hints(text: str, hand: Hand) -> tuple[tuple[int, Action], ...]:
    wings, wild = hand.rules.wings, hand.deal.wild
    return tuple((seat, read_action(idea, wings, wild)) for seat, idea in json.loads(text))


def as_stored(moves: Sequence[Move]) -> list[StoredMove]:
    return [_as_stored(move) for move in moves]


def _as_stored(move: Move) -> StoredMove:
    return move.seat, write_action(move.action), move.by, move.at


def replayed(hand_log: HandLog, moves: Sequence[StoredMove]) -> HandLog:
    wings, wild = hand_log.hand.rules.wings, hand_log.hand.deal.wild
    for seat, text, by, at in moves:
        hand_log = hand_log.after(Move(seat, read_action(text, wings, wild), by, at))
    return hand_log


def write_action(action: Action) -> str:
    match action:
        case Bid(points):
            return f"bid {points}"
        case Double(doubled):
            return f"double {doubled:d}"
        case OpenHand():
            return "open"
        case Play(kind=kind, cards=cards, means=means):
            return f"{kind} {cards} {means}" if means else f"{kind} {cards}"
        case Pass():
            return "pass"


@lru_cache(maxsize=4096)
def read_action(text: str, wings: Wings, wild: int | None = None) -> Action:
    match text.split():
        case ["bid", points]:
            return Bid(int(points))
        case ["double", doubled]:
            return Double(int(doubled))
        case ["open"]:
            return OpenHand()
        case ["pass"]:
            return Pass()
        case [kind, cards, *meant]:
            means = Cards.parse(meant[0]) if meant else None
            return read_play(Cards.parse(cards), None, wings, Kind(kind), wild=wild, means=means)
    raise ValueError("the log holds an unknown action")
