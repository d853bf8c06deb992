"""The main run: the actor and the critic learn card play together."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from landlord.ai.compiled.jit import Floats
from landlord.ai.compiled.network import SHAPES, build_network, new_scratch
from tools.training import soap
from tools.training.bidders import new_bidders
from tools.training.gradients import Backward, gradients
from tools.training.selfplay import (
    DECISIONS,
    ENTROPY,
    GAMES,
    LANDLORD_WINS,
    POSITIONS,
    duel,
    fill_batch,
    new_batch,
    new_table,
)
from tools.training.weights import save


@dataclass(frozen=True)
class Schedule:
    """How long and how fast card play is trained. A pair gives the first and the last value."""

    decisions: int
    rate: float = 5e-4
    entropy: tuple[float, float] = (0.012, 0.003)
    batch: tuple[int, int] = (12288, 24576)
    report_every: int = 4_000_000
    duel_deals: int = 4000


def train_play(
    start: Mapping[str, Floats], folder: Path, seed: int, schedule: Schedule
) -> dict[str, Floats]:
    """Train, or go on from the folder's checkpoint. Each report adds a line to `curve.jsonl`."""
    weights = {name: start[name].copy() for name in SHAPES}
    states = {name: soap.new_state(shape) for name, shape in SHAPES.items()}
    step = done = seconds = 0
    checkpoint = folder / "checkpoint.npz"
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            step, done, seconds = saved["progress"].tolist()
            weights = {name: saved[name] for name in SHAPES}
            states = {n: {part: saved[f"{n}.{part}"] for part in states[n]} for n in SHAPES}
    scratch, table, batch = new_scratch(), new_table(), new_batch(max(schedule.batch))
    bidders, backward = new_bidders(start), Backward(weights)
    started = time.process_time() - seconds
    while done < schedule.decisions:
        progress, step = done / schedule.decisions, step + 1
        rng = np.random.default_rng([seed, step]).integers(2**62, size=1)
        size = int(np.interp(progress, (0, 1), schedule.batch))
        entropy = float(np.interp(progress, (0, 1), schedule.entropy))
        fill_batch(build_network(weights), scratch, table, bidders, batch, size, entropy, rng)
        error = gradients(backward, batch)
        rate = schedule.rate * min(step / 30, 1.01 - progress)
        for name, gradient in backward.gradients.items():
            soap.update(weights[name], gradient, states[name], step, rate)

        before, done = done, done + int(batch.totals[DECISIONS])
        due = done // schedule.report_every > before // schedule.report_every
        if not due and done < schedule.decisions:
            continue
        nets = build_network(weights), build_network(start)
        contest = (*nets, scratch, table, bidders, schedule.duel_deals)
        seconds = round(time.process_time() - started)
        line = {
            "decisions": done,
            "cpu_seconds": seconds,
            "wp": duel(*contest, 0, np.array([seed]))[0],
            "adp": duel(*contest, 1, np.array([seed]))[1],
            "critic_error": error,
            "entropy": float(batch.totals[ENTROPY] / batch.totals[POSITIONS]),
            "landlord_wins": float(batch.totals[LANDLORD_WINS] / batch.totals[GAMES]),
        }
        moments = {f"{n}.{part}": array for n in SHAPES for part, array in states[n].items()}
        save(checkpoint, {"progress": np.array([step, done, seconds])} | weights | moments)
        text = json.dumps({key: round(value, 4) for key, value in line.items()})
        with (folder / "curve.jsonl").open("a") as curve:
            print(text, file=curve)
        print(text, flush=True)
    return weights
