import pytest

from data.locales import catalogues
from landlord.lessons.script import LEARNER, WrongMove
from landlord.lessons.scripts import LESSONS
from tests.support.lessons import steps


@pytest.mark.parametrize("index", range(len(LESSONS)))
def test_a_lesson_is_a_legal_win_and_every_wrong_move_has_its_answer(index):
    script, answers, expected = LESSONS[index], set(), set()
    for made, hand, step, right in steps(index):
        assert hand.to_act[0] == LEARNER
        script.check(made, right)
        expected |= {f"lesson-{step.name}.{answer}" for answer in step.answers.values()}
        for action in hand.view(LEARNER).legal_actions():
            if action != right:
                with pytest.raises(WrongMove) as wrong:
                    script.check(made, action)
                answers.add(f"lesson-{wrong.value.step}.{wrong.value.answer}")
    assert answers >= expected and answers
    assert all(say(key, move="3") for say in catalogues().values() for key in answers)


@pytest.mark.parametrize("index", range(len(LESSONS)))
def test_no_turn_of_the_learners_lacks_an_instruction(index):
    script, made = LESSONS[index], 0
    hand = script.start
    while not hand.finished:
        seat = hand.to_act[0]
        assert bool(script.step_after(made)) == (seat == LEARNER and made >= len(script.opening))
        hand, made = hand.apply(seat, script.next_move(made)), made + 1
    assert hand.outcome.scores[LEARNER] > 0
