import asyncio
import threading
from types import SimpleNamespace

import pytest

from landlord.ai import Brain, Level, Objective
from landlord.basics.load import Load
from landlord.host.ai_runner import AiRunner
from landlord.rules import Pass
from tests.support.games import arranged_deal, played
from tests.support.standin import eventually

LEADING = played(arranged_deal()).view(0)


@pytest.fixture
def load():
    return Load(lambda: 1000.0)


@pytest.fixture
def ai(load):
    ai = AiRunner(Brain(None), load)
    yield ai
    ai.close()


@pytest.mark.allow_errors
@pytest.mark.parametrize("broken", [lambda *_, **__: 1 / 0, lambda *_, **__: Pass()])
async def test_an_ai_that_raises_or_cheats_still_gives_a_legal_move(ai, broken):
    ai.brain.choose = broken
    action, level = await ai.choose(LEADING, Level.EXPERT, seed=0)
    assert action in LEADING.legal_actions() and level is Level.EASY


@pytest.mark.allow_errors
async def test_hints_and_the_menu_outlive_an_ai_that_raises(ai, monkeypatch):
    for method in ("ideas", "ranked_plays"):
        monkeypatch.setattr(Brain, method, lambda *_, **__: 1 / 0)
    hinted = [idea.action for idea in await ai.ideas(LEADING)]
    assert hinted == LEADING.legal_actions()


async def test_a_forced_pass_needs_no_thought(ai):
    ai.brain.choose = lambda *_, **__: 1 / 0
    beaten = played(arranged_deal("33445566778899TBR", kitty="TJJ"), "BR").view(1)
    assert await ai.choose(beaten, Level.EASY, seed=0) == (Pass(), Level.EASY)


async def test_under_strain_moves_search_less_and_hints_not_at_all(ai, load):
    efforts, choose = [], ai.brain.choose

    def noting_effort(view, level, *, seed, objective, effort, may_open):
        efforts.append(effort)
        return choose(view, level, seed=seed, objective=objective)

    ai.brain.choose = noting_effort
    best, _ = await ai.choose(LEADING, Level.EXPERT, seed=0)
    while not load.strained:
        load.record(1)
    await ai.choose(LEADING, Level.EXPERT, seed=0)
    await ai.choose_shared(LEADING, Level.EXPERT, seed=0)
    assert efforts == [1.0, 0.2, 1.0]

    ai.brain.ideas = lambda view: 1 / 0
    ideas = await ai.ideas(LEADING)
    assert efforts[-1] == 0
    assert ideas[0].action == best and 1 < len(set(ideas)) == len(ideas) <= 8


async def test_moves_and_quick_hints_are_for_the_score(ai, load):
    objectives, choose = [], ai.brain.choose

    def noting_objective(view, level, *, objective, **options):
        objectives.append(objective)
        return choose(view, level, objective=objective, **options)

    ai.brain.choose = noting_objective
    await ai.choose(LEADING, Level.NORMAL, seed=0)
    await ai.choose_shared(LEADING, Level.NORMAL, seed=0)
    while not load.strained:
        load.record(1)
    await ai.ideas(LEADING)
    assert objectives == [Objective.SCORE] * 3


async def test_only_one_hint_a_second_is_thorough(ai, monkeypatch):
    asked, clock = [], SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr("landlord.host.ai_runner.time", clock)
    ai.brain.ideas = lambda view, *, thorough: asked.append(thorough) or []
    for now in (100, 100.4, 100.8, 101.2):  # noqa: B007
        await ai.ideas(LEADING)
    assert asked == [True, False, False, True]


async def test_moves_and_hints_wait_for_neither_a_review_nor_a_daily_deal(ai):
    may_end, begun = threading.Event(), []

    def slow_work():
        begun.append(True)
        may_end.wait(120)

    ai.brain.level_in_use = lambda level: level
    ai.brain.choose = Brain(None).choose
    slow = asyncio.gather(ai.study(slow_work), ai.rehearse(slow_work))
    try:
        await eventually(lambda: len(begun) == 2)
        for level in Level:
            assert LEADING.allows((await ai.choose(LEADING, level, seed=0))[0])
        assert await ai.choose_shared(LEADING, Level.NORMAL, seed=0) and await ai.ideas(LEADING)
        assert not slow.done()
    finally:
        may_end.set()
        await slow
