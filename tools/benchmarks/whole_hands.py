"""One seat against two Experts of another release, with bidding, doubling and springs.

Each deal is played three times, with this checkout in each seat in turn. Equal players would
average exactly zero.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from tqdm import trange

from landlord.ai import Level, Objective
from landlord.rules import SEATS
from testbed.arena.match import interval
from testbed.arena.players import BuiltIn
from tools.benchmarks import release_seat
from tools.benchmarks.release_seat import first_state, read_action, write_action


def _ask(release: "subprocess.Popen[str]", request: object) -> list[Any]:
    assert release.stdin is not None and release.stdout is not None
    print(json.dumps(request), file=release.stdin, flush=True)
    if not (line := release.stdout.readline()):
        raise SystemExit("The other release stopped without answering.")
    return list(json.loads(line))


def _score(player: BuiltIn, release: "subprocess.Popen[str]", seed: str, own_seat: int) -> int:
    hand = first_state(seed)
    actions: list[tuple[int, list[Any]]] = []
    while not hand.finished:
        seat = hand.to_act[0]
        if seat == own_seat:
            action = player.act(hand.view(seat), hand.turn)
        else:
            action = read_action(_ask(release, [seed, actions, seat]), hand)
        actions.append((seat, write_action(action)))
        hand = hand.apply(seat, action)
    return hand.outcome.scores[own_seat] if hand.outcome else 0


def main(
    checkout: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="Its source.")],
    deals: Annotated[int, typer.Option(min=2)] = 1000,
    seed: int = 0,
    level: Level = Level.EXPERT,
) -> None:
    """Print the seat's points a hand with their 95% interval, and its CPU time."""
    if not (checkout / "landlord").is_dir():
        raise typer.BadParameter(f"{checkout} holds no release of the bot.")
    player = BuiltIn(level, Objective.SCORE)
    with subprocess.Popen(
        [sys.executable, "-P", release_seat.__file__],
        env=os.environ | {"PYTHONPATH": str(checkout.resolve())},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as release:
        scores = [
            np.mean([_score(player, release, f"whole {seed} {number}", seat) for seat in SEATS])
            for number in trange(deals, disable=None, leave=False)
        ]
    times = 1000 * np.array(player.cpu_seconds)
    print(f"{np.mean(scores):+.2f} ± {interval(scores):.2f} points a hand")
    print(f"CPU {times.mean():.2f} ms a decision, {np.percentile(times, 99):.1f} ms at p99")


if __name__ == "__main__":
    typer.run(main)
