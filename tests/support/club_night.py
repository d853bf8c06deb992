"""A server with a weekly event, on the stand-in and the test clock, whose bot can be killed."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import datetime

from bot.settings import Settings
from data.store import Store
from landlord.ai import Brain, Level
from landlord.basics.refusals import NotSaved, Refusal
from testbed.playground.errors import ApiError
from testbed.playground.model import Permission
from tests.support.idle_time import idle_time
from tests.support.wired import Wired

MINUTE, HOUR, DAY = 60, 3600, 86400
WEEK = 7 * DAY
# The clocks go forward in New York on Sunday 14 March 2032.
MONDAY = "2032-03-01T12:00Z"
FRIDAY = "2032-03-05T20:00Z"


def moment(text):
    return datetime.fromisoformat(text).timestamp()


class ClubNight(Wired):
    """Max manages the server and its roles. The bot may give roles and list events."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.guild, self._life = folder, self.channel.guild, None
        self._kill_after, self._is_dying, self.makes_backups = None, False, False
        self.clock.skip(moment(MONDAY) - self.clock.now())
        roles = self.standin.roles
        self.players = roles.add(self.guild, "Players", mentionable=True)
        self.champion = roles.add(self.guild, "Champion")
        self.staff = roles.add(self.guild, "Staff", position=5, permissions=Permission.MANAGE_ROLES)
        roles.allow_bot(self.guild, Permission.MANAGE_ROLES | Permission.CREATE_EVENTS)
        self.max = self.manager("Max")
        roles.give(self.staff, self.max.user)

    @property
    def tournament(self):
        """The event's, while it is open."""
        open_ones = self.parts.tournaments.events_on(self.guild.id)
        return open_ones[0] if open_ones else None

    @property
    def public(self):
        return [m for m in self.channel.messages.values() if m.owner is None]

    def saying(self, text):
        return [message for message in self.public if text in message.content]

    def manager(self, name):
        return self.standin.client(self.standin.add_user(name, manager=True), self.channel)

    async def ask(self, person, command, **options):
        """The text of the private answer."""
        await person.command(command, **options)
        return await self._answer_to(person)

    async def press(self, person, label):
        await asyncio.sleep(1.5)
        await person.press(label)
        return await self._answer_to(person)

    async def plan(self, **options):
        usual = {"day": "friday", "time": "20:00", "name": "Friday Night", "rounds": 1}
        roles = {"mention": self.players, "champion": self.champion}
        return await self.ask(self.max, "admin event", **usual | roles | options)

    async def enter(self, *people):
        people = [self.person(each) if isinstance(each, str) else each for each in people]
        for person in people:
            await self.press(person, "Join")
        return people

    async def erase(self, person):
        await self.ask(person, "privacy")
        await self.press(person, "Erase my data")
        await self.press(person, "Yes, erase everything")

    async def go_to(self, when, plus=0):
        """In one jump, which every timer notices at once."""
        seconds = (moment(when) if isinstance(when, str) else when) + plus - self.clock.now()
        assert seconds >= 0, "that has passed"
        self.clock.skip(seconds)
        self.skipped += seconds
        await self.rest()

    async def rest(self):
        await asyncio.sleep(4)

    async def play(self, live=None, until=lambda: False):
        """Every entrant moves as Easy would. Returns the tournament as it then stands."""
        live, brain = live or self.tournament, Brain(None)
        while not (live.closed or until() or self._is_dying):
            for person in live.tournament.people:
                table = live.table_of(person.id)
                if table and (seen := table.snapshot(person.id)).view.my_turn:
                    action = brain.choose(seen.view, Level.EASY, seed=0)
                    with suppress(Refusal):
                        await table.act(person.id, seen.stamp, action)
            await asyncio.sleep(0.2)
        await self.rest()
        return live.tournament

    async def start(self):
        self._life = life = AsyncExitStack()
        self.settings = Settings(**self.standin.environment, database=self.folder / "c.db", pace=0)
        self.store = await Store.open(self.settings.database)
        life.push_async_callback(self.store.close)
        await life.enter_async_context(self.another_bot())
        if self.makes_backups:
            self.bot.chores.start()
        await self.rest()

    async def kill(self):
        """From this moment nothing is stored, and Discord hears nothing."""
        if self._life:
            self.begin_to_die()
            await self._life.aclose()
        self._life, self._is_dying = None, False

    async def restart(self):
        await self.kill()
        await self.start()

    def kill_after(self, matches):
        """Discord carries the request out, and the bot never learns of it. Then `restart`."""
        self._kill_after = matches

    @property
    def was_killed(self):
        return self._is_dying

    def begin_to_die(self):
        async def lost(job):
            raise NotSaved("the process is gone")

        self._is_dying, self.store.database.write = True, lost

    async def _intercept(self, call, proceed):
        if self._is_dying:
            raise ApiError.of(50001)
        answer = await super()._intercept(call, proceed)
        if self._kill_after and self._kill_after(call):
            self._kill_after = None
            self.begin_to_die()
        return answer

    async def _answer_to(self, person):
        await self.rest()
        own = [m for m in person.messages() if m.owner and not m.content.startswith("🌐")]
        return own[-1].content


@asynccontextmanager
async def club_night(folder, prepare=lambda night: None):
    with idle_time():
        night = ClubNight(folder)
        prepare(night)
        with night.pictures.in_use():
            async with night.standin:
                await night.start()
                try:
                    yield night
                finally:
                    await night.kill()
