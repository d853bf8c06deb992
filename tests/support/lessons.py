"""Follows the lessons through a panel's buttons."""

from cogs.controls.panel import RankButton
from data.locales import words
from landlord.host.lessons import LESSONS
from landlord.host.selection import Selection
from landlord.rules import Play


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
