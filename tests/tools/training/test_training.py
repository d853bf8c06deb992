import json

import numpy as np
import pytest

from landlord.ai.compiled.network import SHAPES, build_network, new_scratch
from landlord.ai.compiled.simd import FIXED_POINT
from tests.support.reference_networks import actor_logits, critic_outputs
from tools.training import play, soap
from tools.training.gradients import BOMB_LOSS, Backward, gradients
from tools.training.selfplay import DECISIONS, PLAYS, fill_batch, new_batch, new_table


def loss(weights, batch):
    """The function whose gradient training claims to follow."""
    decisions, plays = int(batch.totals[DECISIONS]), int(batch.totals[PLAYS])
    total = 0
    for owner in np.unique(batch.play_owner[:plays]):
        rows = np.flatnonzero(batch.play_owner[:plays] == owner)
        logits = actor_logits(weights, batch.position_inputs[owner], batch.play_inputs[rows])
        total += logits @ batch.play_gradient[rows]
    logit, bombs = critic_outputs(weights, batch.critic_inputs[:decisions]).T
    wins, extra, any_bomb = batch.critic_target[:decisions].T
    total += np.sum(2 * np.log(np.cosh(logit / 2)) - wins.clip(-1, 1) * logit)
    return (total + BOMB_LOSS / 2 * np.sum(any_bomb * (bombs - extra) ** 2)) / decisions


def test_backpropagation_matches_finite_differences():
    weights = {
        n: np.rint(w * FIXED_POINT) / FIXED_POINT for n, w in play.initial_weights(0).items()
    }
    batch, backward = new_batch(60), Backward(weights)
    fill_batch(build_network(weights), new_scratch(), new_table(), batch, 60, 0.02, np.array([1]))
    gradients(backward, batch)
    for name in SHAPES:
        gradient = backward.gradients[name].astype(np.float64)
        step = 1e-5 * gradient / np.linalg.norm(gradient)
        up, down = (loss(weights | {name: weights[name] + s}, batch) for s in (step, -step))
        assert (up - down) / 2e-5 == pytest.approx(np.linalg.norm(gradient), rel=0.03), name


def test_the_optimiser_fits_correlated_inputs():
    rng = np.random.default_rng(0)
    inputs = np.geomspace(0.2, 5, 8)[:, None] * np.linalg.qr(rng.normal(size=(8, 8))).Q
    target = rng.normal(size=(8, 4))
    weights, state = np.zeros((8, 4), np.float32), soap.new_state((8, 4))
    for step in range(1, 401):
        gradient = (inputs.T @ inputs @ (weights - target)).astype(np.float32)
        soap.update(weights, gradient, state, step, 0.1 * (1 - step / 400))
    assert np.sum((inputs @ (weights - target)) ** 2) < 1e-3 * np.sum((inputs @ target) ** 2)


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    schedule = play.Schedule(900, batch=(200, 200), report_every=400, duel_deals=2)
    whole, stopped = tmp_path / "whole", tmp_path / "stopped"
    whole.mkdir()
    stopped.mkdir()
    expected = play.train_play(whole, 1, schedule)

    def gradients_until_saved(*arguments):
        if (stopped / "checkpoint.npz").exists():
            raise InterruptedError
        return gradients(*arguments)

    with monkeypatch.context() as patch, pytest.raises(InterruptedError):
        patch.setattr(play, "gradients", gradients_until_saved)
        play.train_play(stopped, 1, schedule)
    resumed = play.train_play(stopped, 1, schedule)
    for name in SHAPES:
        assert np.array_equal(resumed[name], expected[name])
        assert not np.array_equal(resumed[name], play.initial_weights(1)[name])
    curve = [json.loads(line) for line in (stopped / "curve.jsonl").read_text().splitlines()]
    assert len(curve) >= 2
    assert curve[-1]["decisions"] >= 900
