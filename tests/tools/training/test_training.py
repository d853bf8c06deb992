import json

import numpy as np
import pytest

from data.weights import load_weights
from landlord.ai.auction import Forecast
from landlord.ai.brain import networks_in
from landlord.ai.compiled.calls import build_caller
from landlord.ai.compiled.network import SHAPES, build_network, new_scratch
from landlord.ai.compiled.simd import SPARSE_POINT
from landlord.rules import Bid, Hand, Rules, Style
from tests.support.games import arranged_deal
from tests.support.reference_networks import actor_logits, critic_outputs
from tools.training import play, soap
from tools.training.bidders import new_bidders
from tools.training.calls import train_calls
from tools.training.gradients import BOMB_LOSS, Backward, gradients
from tools.training.selfplay import DECISIONS, PLAYS, fill_batch, new_batch, new_table
from tools.training.weights import grown, initial_weights

pytestmark = pytest.mark.slow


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
    weights = {n: np.rint(w * SPARSE_POINT) / SPARSE_POINT for n, w in initial_weights(0).items()}
    batch, backward = new_batch(60), Backward(weights)
    fill_batch(
        build_network(weights),
        new_scratch(),
        new_table(),
        new_bidders(weights),
        batch,
        60,
        0.02,
        np.array([1]),
    )
    gradients(backward, batch)
    for name in SHAPES:
        gradient = backward.gradients[name].astype(np.float64)
        step = 1e-5 * gradient / np.linalg.norm(gradient)
        up, down = (loss(weights | {name: weights[name] + s}, batch) for s in (step, -step))
        assert (up - down) / 2e-5 == pytest.approx(np.linalg.norm(gradient), rel=0.03), name


def test_the_optimiser_fits_correlated_inputs():
    rng = np.random.default_rng(0)
    inputs = np.geomspace(0.2, 5, 8)[:, None] * np.linalg.qr(rng.normal(size=(8, 8))).Q
    target = rng.uniform(-1.5, 1.5, (8, 4))
    weights, state = np.zeros((8, 4), np.float32), soap.new_state((8, 4))
    for step in range(1, 401):
        gradient = (inputs.T @ inputs @ (weights - target)).astype(np.float32)
        soap.update(weights, gradient, state, step, 0.1 * (1 - step / 400))
    assert np.sum((inputs @ (weights - target)) ** 2) < 1e-3 * np.sum((inputs @ target) ** 2)


def test_no_weight_outgrows_the_compiled_layers():
    weights = initial_weights(0)
    matrix, state = weights["play_2"], soap.new_state(SHAPES["play_2"])
    for step in range(1, 5):
        soap.update(matrix, np.ones_like(matrix), state, step, 1.0)
    assert matrix.min() < -1.9
    build_network(weights)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch, threads):
    schedule = play.Schedule(900, batch=(200, 200), report_every=400, duel_deals=2)
    whole, stopped = tmp_path / "whole", tmp_path / "stopped"
    whole.mkdir()
    stopped.mkdir()
    expected = play.train_play(initial_weights(1), whole, 1, schedule, threads)

    def gradients_until_saved(*arguments):
        if (stopped / "checkpoint.npz").exists():
            raise InterruptedError
        return gradients(*arguments)

    with monkeypatch.context() as patch, pytest.raises(InterruptedError):
        patch.setattr(play, "gradients", gradients_until_saved)
        play.train_play(initial_weights(1), stopped, 1, schedule, threads)
    resumed = play.train_play(initial_weights(1), stopped, 1, schedule, threads)
    for name in SHAPES:
        assert np.array_equal(resumed[name], expected[name])
        assert not np.array_equal(resumed[name], initial_weights(1)[name])
    curve = [json.loads(line) for line in (stopped / "curve.jsonl").read_text().splitlines()]
    assert len(curve) >= 2
    assert curve[-1]["decisions"] >= 900


def test_a_narrower_model_grows_without_changing_its_outputs():
    whole = initial_weights(0)
    narrow = whole | {"critic_1": whole["critic_1"][:500, :64], "critic_2": whole["critic_2"][:64]}
    wide = grown(narrow, 1)
    inputs = np.array([[3, 70, 499, 3]])
    assert {name: matrix.shape for name, matrix in wide.items()} == {
        name: matrix.shape for name, matrix in whole.items()
    }
    np.testing.assert_allclose(critic_outputs(wide, inputs), critic_outputs(narrow, inputs))
    assert wide["critic_1"][:, 64:].all()


@pytest.mark.parametrize("style", [Style.CLASSIC, Style.GRAB])
def test_a_new_caller_learns_to_bid_on_good_cards_only(monkeypatch, style):
    monkeypatch.setattr("tools.training.fitting.BATCH", 256)
    rules = Rules(style=style)
    grabbing, top_bid = rules.definition.has_grabbing, Bid(max(rules.definition.bids))
    networks = networks_in(load_weights(), grabbing=grabbing)
    card_play = {name: m for name, m in networks.items() if not name.startswith("caller")}
    caller = build_caller(train_calls(grown(card_play, 0), 0, 40_000, grabbing=grabbing))

    def points_for_the_top_bid(cards):
        view = Hand.start(arranged_deal(cards), rules).view(0)
        return next(
            p.points for p in Forecast(caller, new_scratch(), view).calls() if p.action == top_bid
        )

    assert points_for_the_top_bid("3456789KKKAA222BR") > 3
    assert points_for_the_top_bid("334457788TTJJ4QQ5") < -3
