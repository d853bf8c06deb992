"""A person at a puzzle."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

from landlord.ai.tactics import Move
from landlord.basics.clock import Clock
from landlord.basics.days import Calendar
from landlord.basics.people import Asker
from landlord.basics.refusals import NotSaved, Stale
from landlord.players.game_in_play import GameInPlay
from landlord.puzzles.attempt import STARS_AFTER_NUDGE, Attempt
from landlord.puzzles.runner import CoachRunner
from landlord.puzzles.storage import Progress, PuzzleStorage
from landlord.rules import Action, GameOver, Kind, MustLead, Pass, Play, View, WrongPhase


class Advice(NamedTuple):
    """What a nudge gives away."""

    slip_number: int | None = None
    """If the win has been thrown away: by which move."""
    kind: Kind | None = None
    """Otherwise: of a play that wins, or None for a pass."""
    but_not: Play | None = None


class AtPuzzle(GameInPlay):
    """Each visit starts from the stored attempt, and each change is stored before it is shown."""

    has_calls = False
    moves_by_itself = False

    def __init__(
        self,
        asker: Asker,
        attempt: Attempt,
        calendar: Calendar,
        storage: PuzzleStorage,
        coach: CoachRunner,
        clock: Clock,
        on_change: Callable[["AtPuzzle"], None],
    ) -> None:
        super().__init__(attempt.puzzle.id, asker.id)
        self.attempt = attempt
        self.calendar = calendar
        """Its place's, as of the last visit."""
        self.next_step: Move | None = None
        """The solution's next move, while that is being shown."""
        self.progress: Progress | None = None
        """Only just after the move that solved it."""
        self.touched_at = 0.0
        self.is_put_aside = False
        self._asker = asker
        self._storage = storage
        self._coach = coach
        self._clock = clock
        self._on_change = on_change

    @property
    def stamp(self) -> str:
        return str(self.attempt.revision)

    @property
    def view(self) -> View | None:
        ending = self.attempt.ending
        return None if ending.is_over else ending.as_view()

    def playing_view(self) -> View:
        if (view := self.view) is None:
            raise GameOver("the puzzle is over").about("puzzle")
        return view

    async def attend(self, asker: Asker) -> None:
        self._asker, self.progress = asker, None
        self.touched_at, self.is_put_aside = self._clock.now(), False
        guild_id = asker.place.guild_id
        self.calendar = await self._storage.calendar(guild_id)
        self._follow(await self._storage.attempt(asker.id, guild_id, self.attempt.puzzle))

    async def note_opened(self) -> None:
        """Stored, so that it is known after a restart as the game that was touched last."""
        # A full disk must not stop anyone from looking at the cards.
        with contextlib.suppress(NotSaved):
            await self.change(self.attempt)

    def forget_name(self) -> None:
        self._asker = self._asker._replace(person=self._asker.person.nameless)

    async def act(self, stamp: str, action: Action) -> None:
        self.require(stamp)
        if not isinstance(action, Play | Pass):
            raise WrongPhase("a puzzle has only card play")
        if action == Pass() and not self.playing_view().standing:
            raise MustLead("the leader may not pass")
        before, now, (person, place) = self.attempt, self._clock.now(), self._asker
        today = (await self._storage.calendar(place.guild_id)).day_at(now)
        await self.change(await self._coach.ask(lambda coach: coach.play(before, action, today)))
        if self.attempt.is_won and self.attempt.solved_on:
            self.progress = await self._storage.progress(person.id, place.guild_id, now)
            self._on_change(self)

    async def leave(self) -> None:
        self.is_put_aside = True
        self._on_change(self)

    async def change(self, attempt: Attempt) -> None:
        person, place = self._asker
        await self._storage.save(person, place.guild_id, attempt, self._clock.now())
        self._follow(attempt)
        self._on_change(self)

    async def nudge(self) -> Advice:
        attempt = self.attempt
        self.playing_view()
        advice = Advice(attempt.slip_number)
        if not attempt.slip_number:
            advice = Advice(None, *await self._coach.ask(lambda coach: coach.nudge(attempt)))
        await self.change(attempt.worth_at_most(STARS_AFTER_NUDGE))
        return advice

    async def show_solution(self) -> None:
        # The coach is asked first, so that no stars are lost for a solution that it cannot give.
        shown = self.attempt.with_solution()
        step = await self._coach.ask(lambda coach: coach.winning_move(shown))
        await self.change(shown)
        self.next_step = step
        self._on_change(self)

    async def find_next_step(self) -> None:
        attempt = self.attempt
        is_due = attempt.is_guided and attempt.slip is None and not attempt.ending.is_over
        if is_due and self.next_step is None:
            self.next_step = await self._coach.ask(lambda coach: coach.winning_move(attempt))
            self._on_change(self)

    async def take_step(self) -> None:
        await self.find_next_step()
        if self.next_step is None:
            raise Stale("the solution is not being shown")
        await self.act(self.stamp, self.next_step)

    def _follow(self, attempt: Attempt) -> None:
        if attempt.revision != self.attempt.revision:
            self.next_step = None
        self.attempt = attempt
