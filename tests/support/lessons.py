"""Follows the lessons through a panel's buttons."""

import re

from cogs.play.controls import RankButton
from data.locales import catalogue, words
from landlord.lessons.scripts import LESSONS
from landlord.players.selection import Selection
from landlord.rules import Play
from tests.support.club import all_text, one_tap


def steps(index):
    """Each of the learner's turns in a lesson: the hand as it stands, the step and its move."""
    script, made = LESSONS[index], 0
    hand = script.start
    while not hand.finished:
        move = script.next_move(made)
        if step := script.step_after(made):
            yield made, hand, step, move
        hand, made = hand.apply(hand.to_act[0], move), made + 1


def labels_for(say, view, move):
    """What a learner presses, who knows nothing of the menu or the one-tap plays."""
    if not isinstance(move, Play):
        return [words.action(say, move)]
    selection, labels = Selection(), []
    for rank in dict.fromkeys(move.cards):
        for _ in range(view.hand.count(rank)):
            if selection.cards.count(rank) != move.cards.count(rank):
                selection = selection.tap(view, rank, view.legal_plays())
                labels.append(RankButton.label_of(say, rank, 1, 0))
    assert selection.cards == move.cards
    return [*labels, say("play")]


async def follow(player, index):
    say = catalogue(player.language)
    for _, hand, step, move in steps(index):
        assert say(f"lesson-{step.name}") in player.panel.content
        named = re.findall(r"\*\*(▶.*?)\*\*", player.panel.content.splitlines()[-1])
        assert {" ".join(label.split()) for label in named} <= set(one_tap(player.panel))
        assert ("Tracker:" in all_text(player.panel)) == (step.name == "tracker")
        await player.press_each(*labels_for(say, hand.view(0), move))
    assert say(f"lesson-{index + 1}") in player.panel.content
