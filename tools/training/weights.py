"""The matrices that a run starts from, and the files that it writes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from landlord.ai.compiled.belief import BELIEF_SHAPES
from landlord.ai.compiled.calls import CALLER_SHAPES
from landlord.ai.compiled.jit import Floats
from landlord.ai.compiled.network import SHAPES

_LAST_LAYERS = ("context", "heads", "belief_3", "caller_3")


def initial_weights(seed: int) -> dict[str, Floats]:
    rng, weights = np.random.default_rng(seed), {}
    for name, shape in (SHAPES | BELIEF_SHAPES | CALLER_SHAPES).items():
        spread = 0.1 if name.endswith("_1") else (2 / shape[0]) ** 0.5
        if name in _LAST_LAYERS:
            spread = 0.01
        weights[name] = rng.normal(0, spread, shape).astype(np.float32)
    return weights


def grown(model: Mapping[str, Floats], seed: int) -> dict[str, Floats]:
    """The model in the shapes that the code asks for, which may be larger.

    Added inputs and units count for nothing at first, so the model's outputs do not change. The
    exception is PLAY_1, since the columns of `context` come in two parts.
    """
    weights = initial_weights(seed)
    for name, matrix in model.items():
        rows, columns = matrix.shape
        weights[name][:, :columns] = 0
        weights[name][:rows, :columns] = matrix
    return weights


def save(path: Path, arrays: Mapping[str, Any]) -> None:
    """Write whole or not at all, so that a run can be stopped at any moment."""
    partial = path.with_suffix(".partial.npz")
    np.savez(partial, **arrays)
    partial.replace(path)


def save_model(path: Path, weights: Mapping[str, Floats]) -> None:
    halved: dict[str, Any] = {name: matrix.astype(np.float16) for name, matrix in weights.items()}
    np.savez_compressed(path, **halved)
