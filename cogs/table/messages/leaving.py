"""The question before a hand is given up."""

from cogs.kit.layout import Layout, lines
from cogs.table.controls import LeaveNowButton, StayButton
from data.locales import Catalogue, words
from landlord.players.at_table import AtTable


def question(say: Catalogue, game: AtTable) -> Layout:
    snapshot, table = game.snapshot, game.live.table
    assert snapshot.own_seat is not None
    total = words.signed(table.total_of(snapshot.own_seat))
    text = lines(
        say("leave-confirm"),
        words.said(say, game.live.mode.cost_of_leaving()),
        # With nobody left to wait for, the rest of the hand is played at once.
        say("leave-can-return" if len(table.people) > 1 else "leave-is-final"),
        None if table.mode.one_hand else say("leave-total", points=total),
    )
    answers = [LeaveNowButton(table.id, snapshot.hand_id), StayButton(table.id)]
    return Layout(text, [[answer.draw(say) for answer in answers]])
