"""The move that is made for a seat whose person, if it has one, is not making it."""

from landlord.ai import Level
from landlord.host.ai_runner import AiRunner
from landlord.host.state.game import BY_SCRIPT, Game
from landlord.host.state.mode import Deals
from landlord.rules import Action

SUBSTITUTE = Level.NORMAL


async def choose(game: Game, index: int, ai: AiRunner) -> tuple[Action, str]:
    """The move, and who made it."""
    hand_log, table = game.hand_log, game.table
    assert hand_log is not None
    if game.script:
        return game.script.next_move(len(hand_log.moves)), BY_SCRIPT
    if table.mode.deals is Deals.DUPLICATE:
        await ai.warmed()  # Until then Easy would play for the Experts.
    seat = table.seats[index]
    turn = (hand_log.hand.view(index), seat.level or SUBSTITUTE, hand_log.luck(index))
    if table.mode.deals is Deals.SHARED:
        return await ai.choose_shared(*turn)
    # Only its owner may show a person's hand.
    return await ai.choose(*turn, may_open=seat.person is None)
