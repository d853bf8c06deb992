"""The main run: the actor and the critic learn card play together."""

import json
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from landlord.ai.compiled.jit import Floats, Ints
from landlord.ai.compiled.network import SHAPES, Network, build_network, new_scratch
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
    """How card play is trained. A pair gives the first and the last value."""

    decisions: int
    grabbing: bool = False
    """Whether it is for the grabbing styles, or for Classic."""
    rate: float = 5e-4
    entropy: tuple[float, float] = (0.012, 0.003)
    batch: tuple[int, int] = (12288, 24576)  # For each job.
    report_every: int = 4_000_000
    duel_deals: int = 4000


class Job:
    """One thread's share of the self-play, with working memory of its own."""

    def __init__(
        self, start: Mapping[str, Floats], weights: Mapping[str, Floats], schedule: Schedule
    ):
        most, grabbing = max(schedule.batch), schedule.grabbing
        self.scratch, self.table, self.batch = new_scratch(), new_table(), new_batch(most)
        self.bidders, self.backward = new_bidders(start, grabbing=grabbing), Backward(weights)

    def play(self, net: Network, size: int, entropy: float, rng: Ints) -> float:
        """Leave a batch's gradients in `backward`, and return the critic's squared error."""
        fill_batch(net, self.scratch, self.table, self.bidders, self.batch, size, entropy, rng)
        return gradients(self.backward, self.batch)


def _learn(
    pool: ThreadPoolExecutor,
    jobs: list[Job],
    weights: dict[str, Floats],
    states: dict[str, dict[str, Floats]],
    seed: int,
    step: int,
    schedule: Schedule,
    progress: float,
) -> float:
    """Take one step on every job's batch together. Returns the critic's squared error."""
    rngs = np.random.default_rng([seed, step]).integers(2**62, size=(len(jobs), 1))
    size = int(np.interp(progress, (0, 1), schedule.batch))
    entropy = float(np.interp(progress, (0, 1), schedule.entropy))
    rate = schedule.rate * min(step / 30, 1.01 - progress)
    net = build_network(weights)
    errors = list(pool.map(lambda job, rng: job.play(net, size, entropy, rng), jobs, rngs))

    def update(name: str) -> None:
        gradient = np.mean([job.backward.gradients[name] for job in jobs], axis=0)
        soap.update(weights[name], gradient, states[name], step, rate)

    list(pool.map(update, sorted(SHAPES, key=lambda name: -weights[name].size)))
    return float(np.mean(errors))


def train_play(
    start: Mapping[str, Floats], folder: Path, seed: int, schedule: Schedule, threads: int = 1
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
    jobs = [Job(start, weights, schedule) for _ in range(threads)]
    pool = ThreadPoolExecutor(threads)
    started = time.process_time() - seconds
    while done < schedule.decisions:
        step += 1
        error = _learn(pool, jobs, weights, states, seed, step, schedule, done / schedule.decisions)
        totals = np.sum([job.batch.totals for job in jobs], axis=0)
        before, done = done, done + int(totals[DECISIONS])
        due = done // schedule.report_every > before // schedule.report_every
        if not due and done < schedule.decisions:
            continue
        nets, job = (build_network(weights), build_network(start)), jobs[0]
        contest = (*nets, job.scratch, job.table, job.bidders, schedule.duel_deals)
        seconds = round(time.process_time() - started)
        line = {
            "decisions": done,
            "cpu_seconds": seconds,
            "wp": duel(*contest, 0, np.array([seed]))[0],
            "adp": duel(*contest, 1, np.array([seed]))[1],
            "critic_error": error,
            "entropy": float(totals[ENTROPY] / totals[POSITIONS]),
            "landlord_wins": float(totals[LANDLORD_WINS] / totals[GAMES]),
        }
        moments = {f"{n}.{part}": array for n in SHAPES for part, array in states[n].items()}
        save(checkpoint, {"progress": np.array([step, done, seconds])} | weights | moments)
        text = json.dumps({key: round(value, 4) for key, value in line.items()})
        with (folder / "curve.jsonl").open("a") as curve:
            print(text, file=curve)
        print(text, flush=True)
    return weights
