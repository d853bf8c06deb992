"""Finds the game that a person means."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from landlord.basics.actor import Closing
from landlord.basics.clock import Clock
from landlord.basics.people import Asker
from landlord.basics.refusals import Refusal
from landlord.host.ai_runner import AiRunner
from landlord.host.host import Host
from landlord.host.live import Listener, LiveTable
from landlord.host.modes import MODES, Definition
from landlord.host.refusals import ChangingTables, TableClosed
from landlord.host.rooms import Rooms
from landlord.host.state.game import Game
from landlord.host.state.mode import Home, Mode
from landlord.players.at_table import AtTable, OwnSettings
from landlord.players.entered import Entered
from landlord.players.game_in_play import GameInPlay
from landlord.players.puzzles import Puzzles
from landlord.players.refusals import NoGame
from landlord.puzzles.puzzle import MOST_PUZZLE_ID
from landlord.rules import Style
from landlord.talk.table_talk import TableTalk
from landlord.tournament.live import LiveTournament
from landlord.tournament.tournaments import Tournaments

_TRACKED = 8192

_Game = TypeVar("_Game", bound=GameInPlay)


class Touch(NamedTuple):
    """A person's latest use of a table."""

    table_id: int
    mode: Mode
    at: float


@dataclass(eq=False)
class Games(Listener):
    """A person has one `AtTable` for each table, whichever front end they come from."""

    host: Host
    rooms: Rooms
    talk: TableTalk
    tournaments: Tournaments
    puzzles: Puzzles
    _ai: AiRunner
    _clock: Clock
    _own_settings: OwnSettings
    last_touch: LRUCache[int, Touch] = field(default_factory=lambda: LRUCache(_TRACKED))
    """By person."""
    _seats: dict[LiveTable, dict[int, AtTable]] = field(default_factory=dict)
    _watching: dict[int, AtTable] = field(default_factory=dict)
    """By person, who watches one table at a time."""
    _touch_listeners: list[Callable[[Asker, GameInPlay], None]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.host.listen(self)

    def listen_to_touches(self, listener: Callable[[Asker, GameInPlay], None]) -> None:
        """It hears which game a person turns to, in any front end, and must return at once."""
        self._touch_listeners.append(listener)

    def table_changed(self, live: LiveTable) -> None:
        if live.retired:
            for user_id, game in self._seats.pop(live, {}).items():
                if self._watching.get(user_id) is game:
                    del self._watching[user_id]

    def at(self, live: LiveTable, user_id: int) -> AtTable:
        if game := self._seats.get(live, {}).get(user_id):
            return game
        game = AtTable(live, user_id, self._ai, self.rooms, self._own_settings)
        if game.is_there and not live.retired:
            self._seats.setdefault(live, {})[user_id] = game
        return game

    async def open_private(
        self,
        mode: Definition,
        asker: Asker,
        deal: Callable[[Game, float], Game] | None = None,
        *,
        afresh: bool = False,
    ) -> AtTable:
        """As `Host.open_private`, with the person's own settings."""
        own = self._own_settings(asker.id)
        return self.at(
            await self.host.open_private(mode, asker, own, deal, afresh=afresh), asker.id
        )

    async def touch(self, asker: Asker, game: GameInPlay) -> None:
        """The person has turned to this game."""
        if isinstance(game, AtTable) and (game.is_there or not game.is_watching):
            self.puzzles.put_aside(asker)
            self.last_touch[asker.id] = Touch(game.id, game.live.mode, self._clock.now())
        await game.attend(asker)
        for listener in self._touch_listeners:
            listener(asker, game)

    async def reloaded(self, game: GameInPlay) -> GameInPlay:
        """The same game, as it stands after another process has played it on."""
        is_retired = isinstance(game, AtTable) and game.live.retired
        newer = await self.host.get(game.id) if is_retired else None
        return self.at(newer, game.user_id) if newer else game

    def followed(self, game: _Game) -> _Game | AtTable:
        """The same game, unless its person has gone to another table in its channel."""
        if not isinstance(game, AtTable) or not game.live.mode.public:
            return game
        if game.is_shown and game.live.closed is not Closing.MERGED:
            return game
        own = self.rooms.table_of(game.user_id, game.live.place.channel_id)
        return self.at(own, game.user_id) if own else game

    async def named(self, asker: Asker, game_id: int) -> GameInPlay:
        if game_id <= MOST_PUZZLE_ID:
            return await self.puzzles.named(asker, game_id)
        return await self.table(asker, game_id)

    async def is_theirs(self, asker: Asker, game_id: int) -> bool:
        """Whether a number from an unknown source names a game that the person is in."""
        if game_id <= MOST_PUZZLE_ID:
            return game_id in (await self.puzzles.progress(asker)).opened
        try:
            return (await self.table(asker, game_id)).is_there
        except TableClosed:
            return False

    async def table(self, asker: Asker, table_id: int) -> AtTable:
        """Any table of a tournament or a channel leads to the one that the person is at now."""
        live: LiveTable | None
        if tournament := self.tournaments.running(table_id):
            live = _entrants_table(tournament, asker.id)
        elif table_id in self.rooms.merged:
            live = self.rooms.table_of(asker.id, asker.place.channel_id)
        else:
            live = await self.host.get(table_id)
        if live is None or not _may_see(asker, live):
            raise TableClosed("no such table here")
        return self.followed(self.at(live, asker.id))

    async def own_table(self, asker: Asker, table_id: int) -> AtTable:
        """As `table`, where watching it does not count as being at it."""
        game = await self.table(asker, table_id)
        if game.is_there or not game.is_watching:
            return game
        own = self.rooms.table_of(asker.id, game.live.place.channel_id)
        return self.at(own, asker.id) if own else game

    async def public_table(self, asker: Asker, table_id: int) -> LiveTable:
        """This very one, whether or not the person is at it."""
        live = await self.host.get(table_id)
        if live is None or not live.mode.public or not _may_see(asker, live):
            raise TableClosed("no such table here")
        return live

    async def watch(self, asker: Asker, table_id: int) -> AtTable:
        """Someone who is at the table sees it as they did."""
        game = self.at(await self.public_table(asker, table_id), asker.id)
        if not game.is_shown and not game.live.retired:
            self.stop_watching(asker.id)
            game.is_watching = True
            self._seats.setdefault(game.live, {})[asker.id] = self._watching[asker.id] = game
        return game

    def watched_by(self, user_id: int) -> AtTable | None:
        return self._watching.get(user_id)

    def stop_watching(self, user_id: int) -> None:
        if game := self._watching.pop(user_id, None):
            game.is_watching = False
            if not game.is_there:
                self._seats[game.live].pop(user_id)

    def hand_meant(self, asker: Asker, hand_id: int) -> int:
        """The channel's message names the first table's hand, but its reader means their own."""
        channel_id = asker.place.channel_id
        own = self.rooms.table_of(asker.id, channel_id)
        shown = (live.snapshot(None).hand_id for live in self.host.in_channel(channel_id))
        if own and own.snapshot(asker.id).own_part and hand_id in shown:
            return own.snapshot(None).hand_id
        return hand_id

    async def hold_for_review(self, asker: Asker, hand_id: int) -> None:
        """The next deal waits for someone who looks over the hand that has just ended."""
        live = self.rooms.table_of(asker.id, asker.place.channel_id)
        if live and live.snapshot(None).hand_id == hand_id:
            with suppress(Refusal):
                await live.hold(asker.person, live.stamp)

    def in_tournament(self, live: LiveTournament, user_id: int) -> GameInPlay:
        if live.tournament.has_dealt_in(user_id):
            return self.at(_entrants_table(live, user_id), user_id)
        return Entered(live, user_id)

    async def mine(self, asker: Asker) -> GameInPlay:
        """Their tournament or table in this channel, or else the game that they touched last."""
        entered = self.tournaments.entered_by(asker.id)
        if entered and entered.place.channel_id == asker.place.channel_id:
            return self.in_tournament(entered, asker.id)
        if game := await self.latest(asker):
            return game
        raise NoGame("nothing is open")

    async def latest(self, asker: Asker, *, only_private: bool = False) -> GameInPlay | None:
        """A table that others are at comes before any private game."""
        live = await self._latest_table(asker, only_private)
        if (live is None or live.mode.private) and (puzzle := self.puzzles.in_play(asker)):
            return puzzle
        return self.at(live, asker.id) if live else None

    async def typed_for(self, asker: Asker) -> GameInPlay:
        """A private game that was touched last gives way only to a table that has called since."""
        game, touch = await self.latest(asker), self.last_touch.get(asker.id)
        if game is None:
            raise NoGame("nothing is open")
        if not isinstance(game, AtTable) or game.live.mode.private:
            return game
        called_at = game.snapshot.called_at
        if puzzle := self.puzzles.in_play(asker):
            return puzzle if puzzle.touched_at > called_at else game
        if touch and touch.mode.private and touch.at > called_at:
            live = self.host.tables.get(touch.table_id)
            return self.at(live, asker.id) if live and live.table.has(asker.id) else game
        return game

    async def style_in_play(self, asker: Asker) -> Style | None:
        """That of the game in this channel, or else of the person's own."""
        channel_id = asker.place.channel_id
        tables, entered = self.host.in_channel(channel_id), self.tournaments.in_channel(channel_id)
        live = self.rooms.table_of(asker.id, channel_id) or next(iter(tables), None)
        if entered and (live is None or entered.tournament.has(asker.id)):
            return entered.tournament.settings.rules.style
        game = self.at(live, asker.id) if live else await self.latest(asker)
        if not isinstance(game, AtTable):
            return None
        view = game.view
        return (view.rules if view and not view.outcome else game.live.table.settings.rules).style

    async def _latest_table(self, asker: Asker, only_private: bool) -> LiveTable | None:
        await self.host.catch_up(asker.id)
        awake = [live for live in self.host.tables_of(asker.id) if _may_see(asker, live)]
        if awake := [live for live in awake if live.mode.private or not only_private]:
            here = asker.place.channel_id
            return max(awake, key=lambda live: (live.place.channel_id == here, live.last_tap))
        # Of those that sleep, one that is scored comes first, and then one that will soon be over.
        private = (mode for mode in MODES.values() if mode.home is Home.PLAYER)
        for mode in sorted(private, key=lambda mode: (not mode.keeps_score, not mode.one_hand)):
            if live := await self.host.private_table(mode, asker):
                return live
        return None


def _entrants_table(tournament: LiveTournament, user_id: int) -> LiveTable:
    if live := tournament.table_of(user_id):
        return live
    if tournament.closed:
        raise TableClosed("this person has no more to play here")
    if not tournament.tournament.has(user_id):
        raise TableClosed("this person has left").about("withdrawn")
    raise ChangingTables("their next table has not been dealt yet")


def _may_see(asker: Asker, live: LiveTable) -> bool:
    return (
        live.table.opener == asker.id if live.mode.private else live.place.is_open_to(asker.place)
    )
