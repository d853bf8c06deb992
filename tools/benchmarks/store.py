"""Moves stored a second when tables share commits, beside one commit a move, and bytes a hand.

python -m tools.benchmarks.store [--hands 400] [--folder DIR]
"""

import argparse
import asyncio
import random
import tempfile
import time
from pathlib import Path

from data.store import Store
from landlord.ai import Brain, Level
from landlord.basics.actor import Closing
from landlord.basics.people import Person
from landlord.basics.places import Place
from landlord.host.modes.standard import Public
from landlord.host.state import game as steps
from landlord.host.state.game import BY_PERSON, Game, Move
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import Seat, Table
from landlord.rules import SEATS, Bid, Phase


def one_hand(number: int) -> list[Game]:
    """Each state of a table of three, from the deal until it closes."""
    brain, now = Brain(None), time.time()
    seats = tuple(Seat(Person(3 * (number % 200) + seat + 1, "Player")) for seat in SEATS)
    table = Table(number + 1, Public(), Place.on_server(1, number + 1), 1, TableSettings(), seats)
    games = [steps.deal(Game(table), now, random.Random(number).randbytes(32))]
    while (hand_log := games[-1].hand_log) and not hand_log.hand.finished:
        view = hand_log.hand.view(hand_log.hand.to_act[0])
        action = Bid(3) if view.phase is Phase.BIDDING else brain.choose(view, Level.EASY, seed=0)
        games.append(steps.play(games[-1], Move(view.to_act[0], action, BY_PERSON, now)))
    return [*games, games[-1].closed(Closing.EMPTY)]


async def measure(path: Path, hands: list[list[Game]], at_once: int) -> None:
    store = await Store.open(path)
    empty = (await asyncio.to_thread(path.stat)).st_size

    async def play(some: list[list[Game]]) -> None:
        for games in some:
            saved = None
            for game in games:
                saved = await store.tables.save(saved, game, time.time())

    began, cpu = time.perf_counter(), time.process_time()
    await asyncio.gather(*(play(hands[start::at_once]) for start in range(at_once)))
    took, cpu = time.perf_counter() - began, time.process_time() - cpu
    await store.close()
    moves, grown = sum(map(len, hands)), (await asyncio.to_thread(path.stat)).st_size - empty
    print(
        f"{at_once:3} at once: {moves / took:6.0f} moves a second, "
        f"{1000 * cpu / moves:.2f} ms of CPU a move, "
        f"{moves / len(hands):.0f} moves and {grown / len(hands) / 1000:.1f} kB a hand"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--folder", help="on the disk to be measured")
    given = parser.parse_args()
    hands = [one_hand(number) for number in range(given.hands)]
    with tempfile.TemporaryDirectory(dir=given.folder) as folder:
        for at_once in (1, 200):
            asyncio.run(measure(Path(folder, f"{at_once}.db"), hands, at_once))


if __name__ == "__main__":
    main()
