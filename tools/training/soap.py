"""SOAP (Vyas et al., 2024): Adam run in the eigenbasis of each matrix's gradient covariance.

The inputs are strongly correlated, so this learns much more from a game than plain Adam does.
"""

import math

import numpy as np

from landlord.ai.compiled.jit import Floats, entry

MOMENTUM, SMOOTHING, COVARIANCE_SMOOTHING = 0.9, 0.99, 0.97
WEIGHT_DECAY = 0.02
LARGEST_WEIGHT = 1.99  # The compiled layers hold no more.
COVARIANCE_EVERY, BASIS_EVERY = 4, 60


@entry
def _adam(gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    """Update the moments, and replace the gradient by the step."""
    for index in range(len(gradient)):
        value = gradient[index]
        mean[index] += np.float32(1 - MOMENTUM) * (value - mean[index])
        # The floor keeps unused inputs out of the slow subnormal range.
        square[index] += np.float32(1 - SMOOTHING) * (
            value * value + np.float32(1e-16) - square[index]
        )
        gradient[index] = np.float32(rate) * mean[index] / np.sqrt(square[index])


def new_state(shape: tuple[int, ...]) -> dict[str, Floats]:
    rows, columns = shape
    return {
        "mean": np.zeros(shape, np.float32),
        "square": np.zeros(shape, np.float32),
        "left": np.zeros((rows, rows), np.float32),
        "right": np.zeros((columns, columns), np.float32),
        "left_basis": np.eye(rows, dtype=np.float32),
        "right_basis": np.eye(columns, dtype=np.float32),
    }


def _eigenbasis(covariance: Floats) -> Floats:
    ridge = (1e-6 * covariance.trace() / len(covariance) + 1e-20) * np.eye(len(covariance))
    basis = np.linalg.eigh(covariance + ridge)[1].astype(np.float32)
    basis[np.abs(basis) < 1e-9] = 0
    return basis


def update(
    weights: Floats, gradient: Floats, state: dict[str, Floats], step: int, rate: float
) -> None:
    """Take step number `step`, counted from 1, in place."""
    if step % COVARIANCE_EVERY == 0 or step < BASIS_EVERY:
        for side, product in (("left", gradient @ gradient.T), ("right", gradient.T @ gradient)):
            state[side] += (1 - COVARIANCE_SMOOTHING) * (product - state[side])
            state[side][np.abs(state[side]) < 1e-25] = 0
    if step % BASIS_EVERY == 0 or step in (5, 15, 30):
        left, right = _eigenbasis(state["left"]), _eigenbasis(state["right"])
        turn_left, turn_right = left.T @ state["left_basis"], state["right_basis"].T @ right
        state["mean"][:] = turn_left @ state["mean"] @ turn_right
        state["square"][:] = (turn_left**2 + 1e-12) @ state["square"] @ (turn_right**2 + 1e-12)
        state["left_basis"], state["right_basis"] = left, right
    rotated = state["left_basis"].T @ gradient @ state["right_basis"]
    unbiased = rate * math.sqrt(1 - SMOOTHING**step) / (1 - MOMENTUM**step)
    _adam(rotated.ravel(), state["mean"].ravel(), state["square"].ravel(), unbiased)
    weights *= np.float32(1 - rate * WEIGHT_DECAY)
    weights -= state["left_basis"] @ rotated @ state["right_basis"].T
    np.clip(weights, -LARGEST_WEIGHT, LARGEST_WEIGHT, out=weights)
