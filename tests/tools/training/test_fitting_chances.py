import random

import pytest

from landlord.ai import Level
from landlord.ai.chances import Correction, Source
from landlord.rules import Style
from tests.support.ai import warm_brain
from tools.training.chances import LEVELS, Sample, excess, fit, report, sample, undone

pytestmark = pytest.mark.slow

LANDLORD, PEASANT = Correction(2.5, 1.2), Correction(0.8, 0.9)


def made_up(hands, truth):
    """Samples whose hands are won as often as `truth(hand, for_landlord)` says."""
    rng, samples = random.Random(0), []
    for hand in range(hands):
        for source in Source:
            for side in (True, False):
                estimate = rng.random()
                won = rng.random() < truth(hand, side).applied(estimate)
                samples.append(Sample(hand, rng.choice(LEVELS), source, side, estimate, won))
    return samples


def test_each_sides_correction_is_found_again():
    samples = made_up(6000, lambda hand, for_landlord: LANDLORD if for_landlord else PEASANT)
    for side, truth in ((True, LANDLORD), (False, PEASANT)):
        own = [each for each in samples if each.for_landlord == side]
        assert fit(own) == pytest.approx(truth, rel=0.08)
        mean, interval = excess(own, truth)
        assert abs(mean) < 1.5 * interval < 0.02


def test_a_fit_is_checked_on_hands_that_it_has_not_seen():
    samples = made_up(3000, lambda hand, _: LANDLORD if hand % 2 else PEASANT)
    checks = [line.split()[2] for line in report(Style.CLASSIC, samples) if "fitted:" in line]
    assert len(checks) == 8 and all(float(excess) > 0.1 for excess in checks)


def test_a_correction_can_be_undone():
    for estimate in (0, 0.2, 0.9, 1):
        assert undone(LANDLORD, LANDLORD.applied(estimate)) == pytest.approx(estimate)


def test_real_hands_give_samples_of_both_sides_and_sources():
    samples = sample(warm_brain(), Style.CLASSIC, Level.NORMAL, seed=0, hands=range(2))
    assert len({(each.source, each.for_landlord) for each in samples}) == 4
    played = [each for each in samples if each.source is Source.PLAYOUTS]
    assert len({(each.hand, each.for_landlord == each.won) for each in played}) == 2
