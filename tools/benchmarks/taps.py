"""Taps a turn, for someone who makes Normal's moves by the shortest way without Hint.

It searches the controls that the panel really draws. The baseline is the first release's panel:
the same menu and rank buttons, with no one-tap play and no pass made by default.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer
from tqdm import trange

from cogs.controls.base import MAX_OPTIONS
from cogs.messages.panel_rows import PanelRows
from data.locales import catalogue
from landlord.ai import Brain, Level, Objective
from landlord.host.game import Game, HandLog
from landlord.host.modes import PUBLIC
from landlord.host.selection import Selection
from landlord.host.settings import TableSettings
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import Person, Seat, Table
from landlord.rules import SEATS, Action, Hand, Phase, Play, Rules, Style, View
from testbed.arena.players import ready_brain

_PEOPLE = [Person(number, "") for number in (1, 2, 3)]
_TABLE = Table(1, PUBLIC, 1, 1, 1, TableSettings(), tuple(map(Seat, _PEOPLE)))


def _turns(brain: Brain, rules: Rules, number: int) -> Iterator[tuple[Hand, Action]]:
    """One seat's turns in the card play of one hand."""
    hand = Hand.start(rules.definition.deal(f"taps {number}".encode()), rules)
    while not hand.finished:
        seat = hand.to_act[0]
        action = brain.choose(hand.view(seat), Level.NORMAL, seed=number, objective=Objective.SCORE)
        if hand.phase is Phase.PLAYING and seat == number % len(SEATS):
            yield hand, action
        hand = hand.apply(seat, action)


def _is_among(wanted: Play, plays: Iterable[Play]) -> bool:
    """What a wild wing stands for makes no difference to a play."""
    return Selection.of(wanted) in map(Selection.of, plays)


def _taps_by_selecting(view: View, plays: list[Play], wanted: Play) -> int:
    """Breadth first, over rank taps. The menu takes two taps, to open and to pick, and Play one."""
    reached, taps, fewest = {Selection()}, 0, len(wanted.cards) + 3
    while taps + 1 < fewest:
        if any(s.cards == wanted.cards and _is_among(wanted, [s.read(view)]) for s in reached):
            return taps + 1
        if any(_is_among(wanted, s.menu(view, plays)[:MAX_OPTIONS]) for s in reached):
            fewest = min(fewest, taps + 3)
        reached = {s.tap(view, rank, plays) for s in reached for rank in set(wanted.cards)}
        taps += 1
    return fewest


def _has_button(hand: Hand, plays: list[Play], wanted: Play) -> bool:
    user_id, game = _PEOPLE[hand.to_act[0]].id, Game(_TABLE, HandLog(1, b"", hand))
    snapshot = TableSnapshot.of(game, user_id, None, False, False)
    cards = PanelRows(catalogue(None), snapshot, user_id, plays, grouped=False).cards
    return cards is not None and _is_among(wanted, cards.one_tap)


def main(hands: Annotated[int, typer.Option(min=1)] = 200, style: Style = Style.CLASSIC) -> None:
    """Print the mean at a public table, in a private game, and on the first release's panel."""
    brain = ready_brain(Level.NORMAL)
    taps: Counter[str] = Counter()
    turns = 0
    for number in trange(hands, disable=None, leave=False):
        for hand, action in _turns(brain, Rules(style=style), number):
            view = hand.view(hand.to_act[0])
            plays, before, now = brain.ranked_plays(view), 1, 1
            if isinstance(action, Play):
                before = _taps_by_selecting(view, plays, action)
                now = 1 if _has_button(hand, plays, action) else before
            turns += 1
            taps.update({"public": now, "private": now if plays else 0, "first release": before})
    for name, count in taps.items():
        print(f"{name}: {count / turns:.2f} taps a turn, over {turns} turns")


if __name__ == "__main__":
    typer.run(main)
