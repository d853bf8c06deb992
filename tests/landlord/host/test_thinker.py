import pytest

from landlord.ai import Brain, Level
from landlord.host.load import Load
from landlord.host.thinker import Thinker
from landlord.rules import Pass
from tests.support.games import arranged_deal, played

LEADING = played(arranged_deal()).view(0)


@pytest.fixture
def load():
    return Load(lambda: 1000.0)


@pytest.fixture
def thinker(load):
    thinker = Thinker(Brain(None), load)
    yield thinker
    thinker.close()


@pytest.mark.allow_errors
@pytest.mark.parametrize("broken", [lambda *_, **__: 1 / 0, lambda *_, **__: Pass()])
async def test_an_ai_that_raises_or_cheats_still_gives_a_legal_move(thinker, broken):
    thinker.brain.choose = broken
    action, level = await thinker.choose(LEADING, Level.EXPERT, seed=0)
    assert action in LEADING.legal_actions() and level is Level.EASY


@pytest.mark.allow_errors
async def test_hints_and_the_menu_outlive_an_ai_that_raises(thinker):
    thinker.brain.ideas = thinker.brain.ranked_plays = lambda view: 1 / 0
    assert await thinker.ideas(LEADING) == await thinker.ranked_plays(LEADING)
    assert await thinker.ideas(LEADING) == LEADING.legal_actions()


async def test_under_strain_moves_search_less_and_hints_not_at_all(thinker, load):
    efforts, choose = [], thinker.brain.choose

    def noting_effort(view, level, *, seed, effort=None):
        efforts.append(effort)
        return choose(view, level, seed=seed)

    thinker.brain.choose = noting_effort
    best, _ = await thinker.choose(LEADING, Level.EXPERT, seed=0)
    while not load.strained:
        load.record(1)
    await thinker.choose(LEADING, Level.EXPERT, seed=0)
    await thinker.choose_daily(LEADING, Level.EXPERT, seed=0)
    assert efforts == [1.0, 0.2, 1.0]

    thinker.brain.ideas = lambda view: 1 / 0
    ideas = await thinker.ideas(LEADING)
    assert ideas[0] == best and 1 < len(set(ideas)) == len(ideas) <= 8
