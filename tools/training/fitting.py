"""The training loop of the two plain three-layer networks: the caller and the belief network."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.jit import Floats, Shorts, aligned
from tools.training import soap
from tools.training.gradients import Backward, chunks

BATCH = 4096
RATE = 2e-3


class Samples(NamedTuple):
    """A batch to learn from: each row's active inputs, layer outputs and loss gradient."""

    inputs: Shorts
    traces: Floats
    errors: Floats


def fit(
    start: Mapping[str, Floats],
    gather: Callable[[Mapping[str, Floats], Samples], float],
    most_inputs: int,
    count: int,
) -> dict[str, Floats]:
    """Learn from `count` samples. `gather` fills a batch with fresh ones and returns their loss."""
    weights = {name: matrix.copy() for name, matrix in start.items()}
    first, second, third = weights
    widths = [matrix.shape[1] for matrix in weights.values()]
    samples = Samples(
        aligned((BATCH, most_inputs), np.int16),
        aligned((BATCH, sum(widths)), np.float32),
        aligned((BATCH, widths[-1]), np.float32),
    )
    states = {name: soap.new_state(matrix.shape) for name, matrix in weights.items()}
    backward, steps, losses = Backward(weights), math.ceil(count / BATCH), []
    for step in range(1, steps + 1):
        losses.append(gather(weights, samples))
        for gradient in backward.gradients.values():
            gradient.fill(0)
        for rows in chunks(BATCH):
            traces = samples.traces[rows]
            below = backward.dense(third, samples.errors[rows], traces, widths[0])
            below = backward.dense(second, below, traces, 0)
            backward.sparse(first, below, samples.inputs[rows])
        rate = RATE * min(step / 30, 1.01 - step / steps)
        for name, gradient in backward.gradients.items():
            gradient /= BATCH
            soap.update(weights[name], gradient, states[name], step, rate)
        if step in (1, steps) or step % 200 == 0:
            network = first.removesuffix("_1")
            print(f"{network}: {step * BATCH} seen, loss {np.mean(losses[-50:]):.3f}", flush=True)
    return weights
