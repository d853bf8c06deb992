"""Backpropagation through the traces that self-play kept, a cache-sized chunk at a time."""

from collections.abc import Mapping

import numpy as np

from landlord.ai.compiled.jit import Floats, Ints, Shorts, aligned, entry
from landlord.ai.compiled.network import (
    CONTEXT,
    CRITIC_1,
    CRITIC_2,
    PLAY_1,
    PLAY_2,
    POSITION_1,
    POSITION_2,
    SHAPES,
)
from landlord.ai.compiled.simd import row_adder
from tools.training.selfplay import DECISIONS, PLAYS, POSITIONS, Batch

CHUNK = 384
BOMB_LOSS = 0.25
_add_128, _add_384, _add_512 = row_adder(128), row_adder(384), row_adder(512)


@entry
def _add_sparse(gradient: Floats, inputs: Shorts, errors: Floats, users: Shorts) -> None:
    """gradient += inputs.T @ errors, by listing the samples that use each input."""
    for feature in range(len(gradient)):
        users[feature, -1] = 0
    for sample in range(len(inputs)):
        for slot in range(inputs[sample, -1]):
            feature = inputs[sample, slot]
            users[feature, users[feature, -1]] = sample
            users[feature, -1] += 1
    for feature in range(len(gradient)):
        if gradient.shape[1] == 128:
            _add_128(gradient[feature], errors, users[feature], users[feature, -1])
        elif gradient.shape[1] == 384:
            _add_384(gradient[feature], errors, users[feature], users[feature, -1])
        else:
            _add_512(gradient[feature], errors, users[feature], users[feature, -1])


@entry
def _gate(errors: Floats, trace: Floats, start: int) -> None:
    """Zero the errors of the units that were off."""
    for sample in range(len(errors)):
        row, units = errors[sample], trace[sample, start:]
        for unit in range(len(row)):
            row[unit] = row[unit] if units[unit] > 0 else np.float32(0)


@entry
def _through_query(
    errors: Floats, context: Floats, position: Floats, play: Floats, owner: Ints, logits: Floats
) -> None:
    for sample in range(len(errors)):
        query = position[owner[sample], POSITION_1 + POSITION_2 + PLAY_1 :]
        units, out, row = play[sample, PLAY_1:], context[owner[sample], PLAY_1:], errors[sample]
        error = logits[sample]
        for unit in range(PLAY_2):
            row[unit] = error * query[unit] if units[unit] > 0 else np.float32(0)
        for unit in range(PLAY_2):
            out[unit] += error * units[unit]


@entry
def _add_to_owners(context: Floats, errors: Floats, owner: Ints) -> None:
    for sample in range(len(errors)):
        out, row = context[owner[sample]], errors[sample]
        for unit in range(len(row)):
            out[unit] += row[unit]


class Backward:
    """Sums gradients layer by layer."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = weights
        self.gradients = {name: aligned(w.shape, np.float32) for name, w in weights.items()}
        self._users = np.zeros((max(map(len, weights.values())), CHUNK + 1), np.int16)
        self._errors = {n: aligned((CHUNK, len(w)), np.float32) for n, w in weights.items()}

    def dense(self, name: str, errors: Floats, trace: Floats, start: int) -> Floats:
        """Add the gradient of a layer whose inputs are at `start`, and return their errors."""
        matrix = self.weights[name]
        self.gradients[name] += trace[:, start : start + len(matrix)].T @ errors
        below: Floats = np.matmul(errors, matrix.T, out=self._errors[name][: len(errors)])
        _gate(below, trace, start)
        return below

    def sparse(self, name: str, errors: Floats, inputs: Shorts) -> None:
        assert errors.shape[1] in (128, 384, 512), "this width needs a row adder"
        _add_sparse(self.gradients[name], inputs, errors, self._users)


def chunks(count: int) -> list[slice]:
    return [slice(start, min(start + CHUNK, count)) for start in range(0, count, CHUNK)]


def _actor(backward: Backward, batch: Batch) -> None:
    positions = int(batch.totals[POSITIONS])
    context = np.zeros((positions, CONTEXT), np.float32)
    for rows in chunks(int(batch.totals[PLAYS])):
        trace, owner = batch.play[rows], batch.play_owner[rows]
        errors = np.empty((len(trace), PLAY_2), np.float32)
        _through_query(errors, context, batch.position, trace, owner, batch.play_gradient[rows])
        errors = backward.dense("play_2", errors, trace, 0)
        backward.sparse("play_1", errors, batch.play_inputs[rows])
        _add_to_owners(context, errors, owner)
    for rows in chunks(positions):
        errors = backward.dense("context", context[rows], batch.position[rows], POSITION_1)
        errors = backward.dense("position_2", errors, batch.position[rows], 0)
        backward.sparse("position_1", errors, batch.position_inputs[rows])


def _critic(backward: Backward, batch: Batch) -> float:
    heads, squared = backward.weights["heads"], 0.0
    for rows in chunks(int(batch.totals[DECISIONS])):
        trace, target = batch.critic[rows], batch.critic_target[rows]
        top = trace[:, CRITIC_1 + CRITIC_2 :]
        errors = top @ heads.T
        # Cross-entropy for wins, and squared error for what bombs and springs add.
        errors[:, 0] = np.tanh(errors[:, 0] / 2) - target[:, 0].clip(-1, 1)
        errors[:, 1] = BOMB_LOSS * (errors[:, 1] - target[:, 1]).clip(-6, 6) * target[:, 2]
        squared += float(errors[:, 0] @ errors[:, 0])
        backward.gradients["heads"] += errors.T @ top
        errors = errors @ heads
        _gate(errors, trace, CRITIC_1 + CRITIC_2)
        errors = backward.dense("critic_3", errors, trace, CRITIC_1)
        errors = backward.dense("critic_2", errors, trace, 0)
        backward.sparse("critic_1", errors, batch.critic_inputs[rows])
    return squared


def gradients(backward: Backward, batch: Batch) -> float:
    """Leave the batch's mean gradients in `backward`, and return the critic's squared error."""
    for name in SHAPES:
        backward.gradients[name].fill(0)
    _actor(backward, batch)
    squared = _critic(backward, batch)
    for name in SHAPES:
        backward.gradients[name] /= batch.totals[DECISIONS]
    return squared / float(batch.totals[DECISIONS])
