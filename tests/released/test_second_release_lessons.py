"""A lesson that the second release stored, at any move, goes on to its end."""

import json
from pathlib import Path

import pytest

from data.store.hands import read_action
from landlord.lessons.script import LEARNER, Script
from landlord.lessons.scripts import LESSONS
from landlord.rules import Cards, Deal, Hand, Rules, Wings
from tests.support.club import open_club
from tests.support.lessons import steps

# That release's scripts, as its store writes a deal and its actions.
LINES = (Path(__file__).parent / "2-lessons.jsonl").read_text().splitlines()
STORED = [json.loads(line) for line in LINES]


def stored_hand(stored):
    *hands, kitty = map(Cards.parse, stored["deal"].split())
    rules = Rules(doubling=stored["doubling"])
    start = Hand.start(Deal(tuple(hands), kitty), rules, stored["first_bidder"])
    return start, [read_action(text, Wings.LOOSE) for text in stored["actions"]]


@pytest.mark.parametrize("index", range(len(STORED)))
def test_todays_script_finishes_it_with_an_instruction_for_each_turn(index):
    script, (start, actions) = LESSONS[index], stored_hand(STORED[index])
    for stopped in range(STORED[index]["opening"], len(actions) + 1):
        hand, made = start, 0
        while not hand.finished:
            seat = hand.to_act[0]
            if made >= stopped:
                assert bool(script.step_after(made)) == (seat == LEARNER)
            move = actions[made] if made < stopped else script.next_move(made)
            hand, made = hand.apply(seat, move), made + 1
        assert hand.outcome.scores[LEARNER] > 0 and script.step_after(made) is None


async def test_the_lesson_whose_deal_has_changed_opens_where_it_stood(tmp_path, monkeypatch):
    start, actions = stored_hand(STORED[2])
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        with monkeypatch.context() as released:
            released.setattr(Script, "start", property(lambda script: start))
            opening = actions[: STORED[2]["opening"]]
            released.setattr(Script, "opening", property(lambda script: opening))
            await ada.command("learn", lesson=3)
        await club.restart()
        assert "Four of a kind is a bomb" in (await ada.command("learn")).content
        assert club.hand_of(ada).deal == start.deal != LESSONS[2].start.deal
        for *_, move in list(steps(2))[-3:]:
            await ada.command("cards", cards=" ".join(str(move.cards)).replace("B R", "rocket"))
        assert "Lesson 4/6" in (await ada.press("Next lesson")).content
