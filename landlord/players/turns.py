"""A player's side of a turn: what they may select from, and laying what they have selected."""

from dataclasses import replace

from landlord.ai import Idea
from landlord.basics.refusals import Stale
from landlord.host.ai_runner import AiRunner
from landlord.host.live import LiveTable
from landlord.host.refusals import NoHelp
from landlord.host.state.snapshot import TableSnapshot
from landlord.players.panel_state import PanelState
from landlord.players.selection import Selection, by_rank, facing
from landlord.rules import Action, Bid, NotHeld, NotYourTurn, Pass, Phase, Play, View


def offered_plays(snapshot: TableSnapshot) -> list[Play]:
    """The viewer's plays, in an order that gives no advice."""
    view = snapshot.view
    if view is None or view.phase is not Phase.PLAYING or not view.hand:
        return []
    return by_rank(facing(view).ready_plays())


async def hint(
    live: LiveTable, user_id: int, state: PanelState, ai: AiRunner
) -> tuple[Action, int]:
    """Selects the AI's next idea. Returns it with its number, from 1."""
    view = live.snapshot(user_id).playing_view()
    _require_help(live, view)
    if not state.ideas:
        ideas = await ai.ideas(view)
        _require_unchanged(live, user_id, view)
        state.start_hints([idea.action for idea in ideas])
    await live.note_hint(user_id, live.stamp, state.coming_hint)
    return state.next_hint()


async def call_hint(live: LiveTable, user_id: int, view: View, ai: AiRunner) -> Idea:
    """The best bid or double. A bid's win chance is that of the highest, whatever it bids."""
    _require_help(live, view)
    ideas = await ai.ideas(view)
    _require_unchanged(live, user_id, view)
    await live.note_hint(user_id, live.stamp, ideas[0].action)
    top_bid = Bid(max(view.rules.definition.bids))
    boldest = next((idea for idea in ideas if idea.action == top_bid), ideas[0])
    return Idea(ideas[0].action, boldest.win_chance)


def _require_help(live: LiveTable, view: View) -> None:
    if not live.table.mode.allows_help:
        raise NoHelp("this game is the player's own work")
    if not live.table.allows_hints:
        raise NoHelp("the table plays without hints").about("table")
    if not view.my_turn:
        raise NotYourTurn("a hint is for one's own turn")


def _require_unchanged(live: LiveTable, user_id: int, view: View) -> None:
    """Others may choose their doubles meanwhile, which changes nothing for this seat."""
    now = live.snapshot(user_id).view
    if now is None or not now.my_turn or replace(now, to_act=view.to_act) != view:
        raise Stale("the clock ran out meanwhile")


async def lay(live: LiveTable, user_id: int, stamp: str, selection: Selection) -> None:
    """Plays these cards, or passes with none. The rules check it all again."""
    view = live.snapshot(user_id).playing_view()
    if stamp != live.stamp:
        raise Stale("play has moved on")
    if not view.my_turn:
        raise NotYourTurn("wait")
    if not view.hand.holds(selection.cards):
        raise NotHeld("not in the hand")
    await live.act(user_id, stamp, selection.read(view) if selection.cards else Pass())
