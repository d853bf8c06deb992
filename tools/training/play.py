"""The main run: the actor and the critic learn card play together."""

import json
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from landlord.ai.compiled.jit import Floats
from landlord.ai.compiled.network import SHAPES, build_network, new_scratch
from tools.training import soap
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


@dataclass(frozen=True)
class Schedule:
    decisions: int
    rate: float = 1.5e-3
    entropy: tuple[float, float] = (0.03, 0.004)
    batch: tuple[int, int] = (4096, 16384)
    report_every: int = 2_000_000
    duel_deals: int = 1000


def initial_weights(seed: int) -> dict[str, Floats]:
    rng = np.random.default_rng(seed)
    spread = {name: (2 / shape[0]) ** 0.5 for name, shape in SHAPES.items()}
    spread |= {"position_1": 0.1, "play_1": 0.15, "critic_1": 0.1, "context": 0.01, "heads": 0.02}
    return {n: rng.normal(0, spread[n], shape).astype(np.float32) for n, shape in SHAPES.items()}


def save(path: Path, arrays: dict[str, Any]) -> None:
    """Write whole or not at all, so that a run can be stopped at any moment."""
    partial = path.with_suffix(".partial.npz")
    np.savez(partial, **arrays)
    partial.replace(path)


def train_play(folder: Path, seed: int, schedule: Schedule) -> dict[str, Floats]:
    """Train, or go on from the folder's checkpoint. Each report adds a line to `curve.jsonl`."""
    weights = initial_weights(seed)
    states = {name: soap.new_state(shape) for name, shape in SHAPES.items()}
    step = done = seconds = 0
    checkpoint, yardstick = folder / "checkpoint.npz", folder / "first.npz"
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            step, done, seconds = saved["progress"].tolist()
            weights = {name: saved[name] for name in SHAPES}
            states = {n: {part: saved[f"{n}.{part}"] for part in states[n]} for n in SHAPES}
    scratch, table, batch = new_scratch(), new_table(), new_batch(max(schedule.batch))
    backward = Backward(weights)
    started = time.process_time() - seconds
    while done < schedule.decisions:
        progress, step = done / schedule.decisions, step + 1
        rng = np.random.default_rng([seed, step]).integers(2**62, size=1)
        size = int(np.interp(progress, (0, 1), schedule.batch))
        entropy = float(np.interp(progress, (0, 1), schedule.entropy))
        fill_batch(build_network(weights), scratch, table, batch, size, entropy, rng)
        error = gradients(backward, batch)
        rate = schedule.rate * min(step / 30, 1.01 - progress)
        for name, gradient in backward.gradients.items():
            soap.update(weights[name], gradient, states[name], step, rate)

        before, done = done, done + int(batch.totals[DECISIONS])
        due = done // schedule.report_every > before // schedule.report_every
        if not due and done < schedule.decisions:
            continue
        if not yardstick.exists():
            save(yardstick, weights)
        with np.load(yardstick) as first:
            nets = build_network(weights), build_network(first)
        seconds = round(time.process_time() - started)
        line = {
            "decisions": done,
            "cpu_seconds": seconds,
            "wp": duel(*nets, scratch, table, schedule.duel_deals, 0, np.array([seed]))[0],
            "adp": duel(*nets, scratch, table, schedule.duel_deals, 1, np.array([seed]))[1],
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
