"""Plays the rest of a hand at once, so that cutting a hand short never cancels it."""

from collections.abc import Container
from dataclasses import replace

from landlord.host.ai_runner import AiRunner
from landlord.host.modes.definition import definition_of
from landlord.host.state import game as steps
from landlord.host.state.counting import Circumstance
from landlord.host.state.game import Game, Move
from landlord.rules import Phase


async def played_out(game: Game, blamed: Container[int | None], ai: AiRunner, now: float) -> Game:
    """The moves count against the `blamed` seats, and those that the AI was playing already."""
    while game.hand_log and not game.is_finished:
        index = game.hand_log.hand.to_act[0]
        seat = game.table.seats[index]
        is_blameless = not seat.played_by_ai and index not in blamed
        circumstance = Circumstance.BLAMELESS if is_blameless else None
        if seat.played_by_ai and seat.is_excused:
            circumstance = Circumstance.HURRIED
        choice = await definition_of(game.table).choose(game, index, ai)
        game = steps.play(game, Move(index, *choice, now, circumstance))
        game = replace(game, was_played_out=game.phase is Phase.OVER)
    return game
