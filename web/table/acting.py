"""Carries out what a page asks of its game. Each call is one that a panel makes too."""

from dataclasses import dataclass
from functools import partial

from data.lessons import graduate, remember_lesson
from data.locales import Catalogue, hints, puzzles
from data.store import Store
from data.store.history import Viewer
from data.store.preference_cache import PreferenceCache
from landlord.basics.clock import Clock
from landlord.basics.people import Asker
from landlord.basics.refusals import Stale
from landlord.basics.wording import Wording
from landlord.host.modes.lesson import Lesson
from landlord.host.modes.practice import PastPosition, Practice
from landlord.host.modes.standard import Solo
from landlord.host.refusals import TableClosed
from landlord.players.at_puzzle import AtPuzzle
from landlord.players.at_table import AtTable
from landlord.players.entered import Entered
from landlord.players.game_in_play import GameInPlay
from landlord.players.games import Games
from landlord.players.selection import Selection
from landlord.rules import Bid, Double, NotHeld, OpenHand, Phase, Play
from web.table import requests
from web.table.cards import reading
from web.table.offers import Json
from web.table.requests import BadMessage, GameRequest, id_text

_MOST_READINGS = 12


class LeaveLapsed(Stale):
    """More is at stake than when the person chose to leave."""

    @property
    def wording(self) -> Wording:
        return Wording("leave-lapsed")


@dataclass(frozen=True, slots=True)
class Acting:
    """For one message. Each method gives what is to be said in reply, or raises a `Refusal`."""

    games: Games
    preferences: PreferenceCache
    store: Store
    clock: Clock
    asker: Asker
    say: Catalogue

    async def begin(self, request: requests.Begin) -> None:
        games, asker = self.games, self.asker
        own = await self.preferences.get(asker.id, fresh=True)
        prefer = partial(self.preferences.change, asker.id)
        game: GameInPlay
        match request.what:
            case "solo":
                game = await games.open_private(Solo(), asker)
            case "first-hand":
                await graduate(games, self.store.history, asker, prefer)
                game = await games.open_private(Solo(), asker)
            case "lessons":
                lesson = Lesson(await self.store.lessons.due(asker.id, own.lesson))
                game = await games.open_private(lesson, asker)
                await remember_lesson(game, prefer)
            case "puzzle":
                game = await games.puzzles.resumed(asker)
            case "daily-puzzle":
                game = await games.puzzles.daily(asker)
            case _ if request.grade:
                game = await games.puzzles.of_grade(asker, request.grade)
            case _:
                game = await games.puzzles.following(asker)
        await self.turn_to(game)

    async def turn_to(self, game: GameInPlay) -> None:
        """Each of the person's pages hears of it, and follows."""
        await self.games.touch(self.asker, game)
        await game.note_opened()
        if isinstance(game, AtPuzzle):
            await game.find_next_step()

    async def in_game(self, game: GameInPlay, request: GameRequest) -> Json | None:
        # These lead away from a table that the person has left, or that has closed.
        if isinstance(game, AtTable) and request.do in ("join", "retry"):
            await (self._join(game) if request.do == "join" else self._try_again(game))
            return None
        if isinstance(request, requests.WithCards) and request.do == "read":
            return self._read(game, request.selection)  # A page may ask this by itself.
        await self.games.touch(self.asker, game)
        match request:
            case requests.WithCards():
                await game.lay(request.stamp, request.selection)
            case requests.Press(do="pass"):
                await game.lay(request.stamp, Selection())
            case requests.Leave():
                await self._leave(game, request.asked)
            case requests.Press(do="start") if isinstance(game, Entered):
                await game.live.start(game.user_id)
            case requests.Press() if isinstance(game, AtPuzzle):
                return await self._in_puzzle(game, request)
            case _ if isinstance(game, AtTable):
                return await self._at_table(game, request)
            case _:
                raise BadMessage("this kind of game has no such move")
        return None

    def _read(self, game: GameInPlay, selection: Selection) -> Json:
        view = game.playing_view()
        if not view.hand.holds(selection.cards):
            raise NotHeld("not in the hand")
        plays = selection.choices(view) or [selection.read(view)]
        return {"readings": [reading(self.say, play, view) for play in plays[:_MOST_READINGS]]}

    async def _at_table(self, game: AtTable, request: GameRequest) -> Json | None:
        live, person, stamp = game.live, self.asker.person, request.stamp
        match request:
            case requests.Call(do="bid"):
                await game.act(stamp, Bid(request.value))
            case requests.Call():
                await game.act(stamp, Double(request.value))
            case requests.Autoplay():
                await live.set_autoplay(person.id, request.on)
            case requests.Guess():
                await live.guess(person, int(request.deal, 16), is_for_landlord=request.landlord)
            case requests.Say():
                self.games.talk.say(live, person, request.line)
            case requests.Throw():
                if request.deal != id_text(game.snapshot.hand_id):
                    raise Stale("someone else may sit there now")
                self.games.talk.throw(live, person, request.thing, request.seat)
            case requests.Press(do="hint"):
                game.require(stamp)
                return await self._hint(game)
            case requests.Press(do="open"):
                await game.act(stamp, OpenHand())
                return {"text": self.say("you-opened")}
            case requests.Press(do="wait"):
                await live.hold(person, stamp)
                return {"text": self.say("you-hold")}
            case _:
                await self._between_hands(game, request.do, stamp)
        return None

    async def _between_hands(self, game: AtTable, do: str, stamp: str) -> None:
        person = self.asker.person
        match do:
            case "here":
                pass  # Like any other message, it has taken back a seat lost to missed turns.
            case "start":
                await game.start()
            case "next":
                # The deal takes its rules from these, which another process may have changed.
                await self.preferences.get(person.id, fresh=True)
                await game.next_hand(self.asker, stamp)
                await remember_lesson(game, partial(self.preferences.change, person.id))
            case "merge":
                await game.agree_to_merge(stamp)
            case "play-now":
                await game.play_now(person)
            case "hurry":
                await game.live.hurry(person.id)
            case "unwatch":
                self.games.stop_watching(person.id)
            case _:
                raise BadMessage("a table has no such move")

    async def _hint(self, game: AtTable) -> Json:
        view = game.view
        if view and view.phase in (Phase.BIDDING, Phase.DOUBLING):
            return {"text": hints.for_call(self.say, view, await game.call_hint(view))}
        hint, view = await game.hint(), game.playing_view()
        reply: Json = {"text": hints.for_play(self.say, view, hint), "select": ""}
        if isinstance(play := hint.move, Play):
            others = [each for each in Selection(play.cards).choices(view) if each != play]
            plays = [play, *others][:_MOST_READINGS]
            reply["select"] = str(play.cards)
            reply["readings"] = [reading(self.say, each, view) for each in plays]
        return reply

    async def _in_puzzle(self, game: AtPuzzle, request: requests.Press) -> Json | None:
        game.require(request.stamp)
        match request.do:
            case "nudge":
                return {"text": puzzles.nudge(self.say, await game.nudge())}
            case "undo":
                await game.change(game.attempt.undone())
            case "retry":
                await game.change(game.attempt.retried())
            case "solution":
                await game.show_solution()
            case "step":
                await game.take_step()
            case _:
                raise BadMessage("a puzzle has no such move")
        await game.find_next_step()
        return None

    async def _leave(self, game: GameInPlay, asked: str | None) -> None:
        if isinstance(game, AtTable) and (tournament := self.games.tournaments.running(game.id)):
            game = Entered(tournament, game.user_id)
        at_stake = None
        if isinstance(game, Entered):
            at_stake = game.stake
        elif isinstance(game, AtTable) and game.snapshot.stakes_a_hand:
            at_stake = id_text(game.snapshot.hand_id)
        if at_stake not in (None, asked):
            raise LeaveLapsed("that is not what they were asked about")
        await game.leave()

    async def _join(self, game: AtTable) -> None:
        wanted = await self.games.public_table(self.asker, game.id)
        if wanted.table.slot is None:  # Only Discord can post a new table's public message.
            raise TableClosed("everyone has left it")
        there = Asker(self.asker.person, wanted.place)
        live, _ = await self.games.rooms.join(there, wanted.table.settings, wanted_id=wanted.id)
        self.games.stop_watching(there.id)
        await self.games.touch(there, self.games.at(live, there.id))

    async def _try_again(self, game: AtTable) -> None:
        asker, practice = self.asker, game.live.mode
        if not isinstance(practice, Practice):
            raise BadMessage("only a practice hand is tried again")
        viewer = Viewer(asker.id, asker.place.guild_id, self.clock.now())
        past = await self.store.history.hand(viewer, practice.past_hand or 0)
        if past is None:
            raise TableClosed("the past hand can no longer be shown")
        position = PastPosition(past.hand_log, practice.move)
        await self.turn_to(await self.games.open_private(practice, asker, position.deal))
