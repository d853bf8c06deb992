"""The real bot on the loopback stand-in, for tests in which requests are delayed or refused."""

import asyncio
import time
from contextlib import asynccontextmanager

from bot.client import DouDizhuBot
from bot.settings import Settings
from data.store import Store
from landlord.ai import Brain
from testbed.bench import screens
from testbed.playground import StandIn
from tests.support.clock import MovableClock
from tests.support.idle_time import idle_time
from tests.support.late_pictures import LatePictures
from tests.support.standin import eventually, logged_in


class Held:
    """One request, kept from landing until the test lets it."""

    def __init__(self, matches):
        self.matches = matches
        self.arrived, self.release, self.landed = (asyncio.Event() for _ in range(3))

    async def land(self):
        self.release.set()
        await self.landed.wait()


class Wired:
    def __init__(self, *, rate_limits=False):
        self.clock, self.pictures = MovableClock(), LatePictures()
        self.skipped, self.calls, self.refusal, self._holds = 0, [], None, []
        self.standin = StandIn(
            clock=lambda: time.monotonic() + self.skipped,
            now=self.clock.now,
            rate_limits=rate_limits,
        )
        self.standin.rest.interceptor = self._intercept
        self.channel = self.standin.add_channel(self.standin.add_guild())

    @property
    def parts(self):
        return self.bot.parts

    @property
    def live(self):
        (live,) = self.parts.host.tables.values()
        return live

    @property
    def table(self):
        return screens.table_of(self.people[0])

    def person(self, name):
        return self.standin.client(self.standin.add_user(name), self.channel)

    def hold(self, matches):
        self._holds.append(Held(matches))
        return self._holds[-1]

    async def seat_three(self):
        """Plays up to the first lead. `people` then begins with the Landlord, in turn order."""
        self.people = [self.person(name) for name in ("Ada", "Ben", "Cai")]
        for person in self.people:
            await person.command("play")
            await person.until(lambda person=person: screens.panel_of(person))
        first = self.live.snapshot(None).view.to_act[0]
        self.people = self.people[first:] + self.people[:first]
        await self.people[0].press("Bid 3")
        for person in self.people:
            await person.press("No double")
        await self.settled()
        for person in self.people:
            await person.look_at(screens.panel_of(person))
        return self.people

    async def lead(self):
        """The Landlord plays one card."""
        await self.tap_a_rank(self.people[0])
        await self.people[0].press("Play")

    def tap(self, person, label):
        """Taps what the panel shows now, and does not wait for the answer."""
        panel = screens.panel_of(person)
        button = panel.button(label)
        assert not button.get("disabled"), label
        data = {"component_type": 2, "custom_id": button["custom_id"]}
        return asyncio.ensure_future(person.interact(3, data, panel))

    async def tap_a_rank(self, person):
        panel = screens.panel_of(person)
        await person.click(panel, screens.enabled(panel, "rank")[-1]["custom_id"])

    @asynccontextmanager
    async def another_bot(self):
        self.bot = DouDizhuBot(self.settings, self.store, Brain(None), self.clock)
        async with logged_in(self.bot, self.standin):
            yield

    async def skip_until(self, condition, step):
        """Moves the bot's clock on in steps, for a wait that may not have begun yet."""
        async with asyncio.timeout(20):
            while not condition():
                self.clock.skip(step)
                await asyncio.sleep(0.1)

    async def settled(self):
        await eventually(lambda: not len(self.parts.tasks))

    async def _intercept(self, call, proceed):
        self.calls.append(call)
        if self.refusal and (error := self.refusal(call)):
            raise error
        held = next((h for h in self._holds if not h.arrived.is_set() and h.matches(call)), None)
        if held is None:
            return proceed()
        held.arrived.set()
        await held.release.wait()
        held.landed.set()
        return proceed()


def edits(message):
    """Matches the edits of this message that nobody clicked for."""

    def matches(call):
        named = call.params.get("message_id")
        edited = int(named) if named else call.interaction and call.interaction.message.id
        return edited == message.id

    return lambda call: call.method == "PATCH" and matches(call)


@asynccontextmanager
async def wired_bot(folder, wired=None, **settings):
    wired = wired or Wired()
    settings = {"database": folder / "wired.db", "pace": 0, **settings}
    with idle_time(), wired.pictures.in_use():
        async with wired.standin as standin:
            wired.store = await Store.open(settings["database"])
            wired.settings = Settings(**{**standin.environment, **settings})
            try:
                async with wired.another_bot():
                    yield wired
            finally:
                await wired.store.close()
