from dataclasses import replace

import pytest

from render import PodiumStep, Sitter, draw_podium
from tests.support.pictures import difference, opened

STEPS = [PodiumStep(n, Sitter(name), f"+{9 - n}") for n, name in enumerate(("Ann", "Bo", "Cy"), 1)]


def podium(steps):
    return draw_podium("Match over", "3 hands", steps)


@pytest.mark.parametrize("change", [{"place": 1}, {"sitter": Sitter("Bob")}, {"figure": "+1"}])
def test_every_fact_of_a_step_is_drawn(change):
    assert podium([STEPS[0], replace(STEPS[1], **change), STEPS[2]]) != podium(STEPS)


def test_it_holds_up_to_three():
    assert len({podium(STEPS[:count]).data for count in range(4)}) == 4
    assert podium([*STEPS, PodiumStep(4, Sitter("Di"), "0")]) == podium(STEPS)


def test_a_long_name_leaves_the_next_step_alone():
    long = podium([replace(STEPS[0], sitter=Sitter("A" * 80)), *STEPS[1:]])
    left = (0, 0, 256, 560)
    assert difference(opened(long).crop(left), opened(podium(STEPS)).crop(left)) == 0
