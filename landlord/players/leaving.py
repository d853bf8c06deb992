"""Which game a person means, when they ask to leave without naming one."""

from typing import NamedTuple

from landlord.basics.people import Asker
from landlord.host.refusals import GameElsewhere
from landlord.players.at_table import AtTable
from landlord.players.entered import Entered
from landlord.players.game_in_play import GameInPlay
from landlord.players.games import Games
from landlord.players.refusals import AlreadyLeft, NoGame
from landlord.tournament.live import LiveTournament


class Departure(NamedTuple):
    """A game that a person has asked to leave."""

    game: GameInPlay
    is_in_doubt: bool = False
    """Whether they may have meant another, so that it must not be left on this request alone."""


async def game_to_leave(games: Games, asker: Asker) -> Departure:
    """A puzzle, lesson or practice hand comes first, since leaving one costs nothing."""
    if puzzle := games.puzzles.in_play(asker):
        return Departure(puzzle)
    touch = games.last_touch.get(asker.id)
    if touch and not touch.mode.keeps_score:
        del games.last_touch[asker.id]
        live = await games.host.get(touch.table_id)
        if live is None or not live.table.has(asker.id):
            raise AlreadyLeft(touch.mode.name)
        return Departure(games.at(live, asker.id))
    # A tournament or a public table comes next, on any server: others are waiting there.
    if entered := games.tournaments.entered_by(asker.id):
        return await _as_entrant(games, asker, entered)
    game = await _own_game(games, asker)
    if isinstance(game, AtTable) and not touch and game.snapshot.stakes_a_hand:
        return Departure(game, await games.puzzles.may_be_meant(asker, game.snapshot.called_at))
    return Departure(game)


async def _as_entrant(games: Games, asker: Asker, live: LiveTournament) -> Departure:
    """Leaving once dealt in is final, so in another channel it means a private game."""
    is_final = live.tournament.has_dealt_in(asker.id)
    is_elsewhere = is_final and live.place.channel_id != asker.place.channel_id
    if is_elsewhere and (private := await games.latest(asker, only_private=True)):
        return Departure(private)
    return Departure(Entered(live, asker.id), is_elsewhere)


async def _own_game(games: Games, asker: Asker) -> GameInPlay:
    if live := await games.host.public_table_of(asker.id):
        return games.at(live, asker.id)
    if game := await games.latest(asker):
        return game
    if await games.tournaments.has_entered(asker.id):
        raise GameElsewhere("another process runs their tournament")
    raise NoGame("nothing is open")
