"""A hand's log: its deal and every action. Everything else about a hand derives from these."""

from sqlite3 import Connection

from data.store.database import Database, rows
from landlord.host.game import Move, Round
from landlord.host.table import Table
from landlord.rules import Action, Bid, Cards, Deal, Double, Hand, Kind, Pass, Play, Rules, Wings


def insert_hand(connection: Connection, table: Table, round_: Round, now: float) -> None:
    hand = round_.hand
    rows(
        connection,
        "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
        round_.id,
        table.guild_id,
        table.kind,
        table.daily.day if table.daily else None,
        round_.seed,
        " ".join(map(str, (*hand.deal.hands, hand.deal.kitty))),
        hand.rules.wings,
        hand.rules.doubling,
        hand.first_bidder,
        now,
    )


def insert_moves(connection: Connection, round_: Round, first: int) -> None:
    connection.executemany(
        "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?)",
        [
            (round_.id, number, move.seat, _written(move.action), move.by, move.at)
            for number, move in enumerate(round_.moves[first:], first)
        ],
    )


async def load_round(database: Database, hand_id: int) -> Round:
    """Referees the log afresh, so a stored hand is always a legal one."""
    ((seed, deal, wings, doubling, first_bidder),) = await database.read(
        "SELECT seed, deal, wings, doubling, first_bidder FROM hands WHERE id = ?", hand_id
    )
    *hands, kitty = map(Cards.parse, deal.split())
    start = Hand.start(Deal(tuple(hands), kitty), Rules(Wings(wings), bool(doubling)), first_bidder)
    round_ = Round(hand_id, seed, start)
    for seat, text, by, at in await database.read(
        "SELECT seat, action, actor, at FROM actions WHERE hand_id = ? ORDER BY number", hand_id
    ):
        round_ = round_.after(Move(seat, _read(round_.hand, seat, text), by, at))
    return round_


def _written(action: Action) -> str:
    match action:
        case Bid(points):
            return f"bid {points}"
        case Double(doubled):
            return f"double {doubled:d}"
        case Play(kind=kind, cards=cards):
            return f"{kind} {cards}"
        case Pass():
            return "pass"


def _read(hand: Hand, seat: int, text: str) -> Action:
    match text.split():
        case ["bid", points]:
            return Bid(int(points))
        case ["double", doubled]:
            return Double(doubled == "1")
        case ["pass"]:
            return Pass()
        case [kind, cards]:
            return hand.read(seat, Cards.parse(cards), Kind(kind))
    raise ValueError("the log holds an unknown action")
