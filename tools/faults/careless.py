"""The fault run's player: careless with clicks, and persistent when things go wrong."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from data.locales import catalogue
from landlord.rules import Cards
from testbed.bench import screens
from testbed.bench.player import Player, Tally
from testbed.bench.screens import enabled
from testbed.playground import Client, NoAnswer
from testbed.playground.gateway import Gateway
from testbed.playground.model import Callback, Interaction, Json, Message
from tools.faults.flaky_bot import TURN
from tools.faults.witness import Witness, shows_a_refusal

MOVE_SECONDS = 0.4
_LOOKING_SHARE = 0.02
_OPENING_SHARE = 0.3
_LOCKING_SHARE = 0.5
_BETWEEN_TAPS_SECONDS = (0.05, 0.2)


class Careless(Player):
    """Tells the witness which cards each press of Play was meant to lay."""

    def __init__(
        self,
        client: Client,
        command: str,
        rng: random.Random,
        faults: Counter[str],
        witness: Witness,
        gateway: Gateway,
    ) -> None:
        super().__init__(client, command, rng, Tally(), MOVE_SECONDS)
        client.locks_buttons = rng.random() < _LOCKING_SHARE
        self.awaits_forced_passes = False  # Their tap races the bot's own pass.
        self._faults = faults
        self._witness = witness
        self._gateway = gateway
        self._selected: tuple[str | None, int] = (None, 0)
        """The cards last chosen by the menu or Hint, and the gateway session that heard of it."""

    async def play(self) -> None:
        while True:
            if not await self.take_turn(2 * TURN if self.panel else 1):
                await self.sit_down()
                if start := enabled(self.panel, "start", "begin"):
                    await asyncio.sleep(1.5)
                    await self.try_click(self.panel, start[0])

    async def move(self, panel: Message) -> None:
        if enabled(panel, "next") or self._rng.random() < _LOOKING_SHARE:
            await self._look_for_the_seed(panel)
            if self._panel_on_turn() is not panel:
                return
        if (opening := enabled(panel, "open")) and self._rng.random() < _OPENING_SHARE:
            await self.commit(panel, opening[0])
            return
        is_leading = enabled(panel, "rank") and not enabled(panel, "pass")
        if is_leading and enabled(panel, "pick") and self._makes("taps without waiting", 0.5):
            await self._tap_out_a_lead(panel)
        else:
            await super().move(panel)

    async def click(self, message: Message, control: Json) -> Interaction:
        session = self._gateway.identifies
        self._selected = (None, session)
        if control["custom_id"].startswith("lay:"):
            # It may be the move of a turn in which Play is pressed as well.
            _, table_id, stamp, cards, *_ = control["custom_id"].split(":")
            self._witness.meant[self.client.user.id, f"play:{table_id}:{stamp}"].add(cards)
        self._witness.note_click(self.client.user.id, control)
        interaction = await super().click(message, control)
        is_refused = interaction.callback is Callback.MESSAGE or shows_a_refusal(message.content)
        if "options" in control and not is_refused:
            self._selected = (_cards_of(control["options"][0]), session)
        elif control["custom_id"].startswith("hint:") and interaction.callback is Callback.UPDATE:
            self._selected = (str(screens.selection(message)), session)
        return interaction

    async def commit(self, panel: Message, control: Json) -> None:
        if not self._makes("tap on a panel that has just changed", 0.1):
            await self.client.look_at(panel)
        clicks, countdown = [control], screens.countdown(panel)
        offered = enabled(panel, "play", "lay", "pass", "bid", "double", "open", "next")
        if self._makes("duplicated click", 0.04):
            clicks *= 2
        elif len(offered) > 1 and self._makes("simultaneous clicks", 0.04):
            clicks = offered
        elif countdown and self._makes("click racing the clock", 0.02):
            await asyncio.sleep(countdown + self._rng.uniform(-0.5, 0.5) - time.time())
        with self._meaning(*self._selected, control):
            await asyncio.gather(*(self.try_click(panel, control) for control in clicks))

    def was_refused(self, code: str) -> bool:
        refusal = catalogue(None)(f"refusal-{code}")
        own = [message for message in self.client.messages() if message.owner]
        return bool(own) and own[-1].content == refusal

    async def leave(self) -> None:
        await self.client.command("leave")

    async def try_click(self, panel: Message | None, control: Json) -> None:
        if panel:
            with suppress(NoAnswer):
                await self.click(panel, control)

    async def _look_for_the_seed(self, panel: Message) -> None:
        for name in ("more", "back"):
            for control in enabled(panel, name):
                await self.try_click(panel, control)
        await self.client.look_up()

    async def _tap_out_a_lead(self, panel: Message) -> None:
        """Taps each rank of a play and then Play, whether or not the panel has caught up.

        A client that locks its buttons drops some, and its player then plays what they are shown.
        """
        menu, held = enabled(panel, "pick")[0], screens.held(panel)
        (play,) = (c for c in panel.controls() if c["custom_id"].startswith("play:"))
        table_id, _ = screens.turn_named(play["custom_id"])
        cards = Cards.parse(_cards_of(self._rng.choice(menu["options"][:8])))
        if not held.holds(cards):
            return await super().move(panel)
        # Clear comes first even where it is not shown, since an unanswered tap may have counted.
        ids = [f"clear:{table_id}"]
        for rank in dict.fromkeys(cards):
            ids += [f"rank:{table_id}:{rank}"] * (1 + held.count(rank) - cards.count(rank))
        session, late, deferred = self._gateway.identifies, self.tally.late, self.tally.deferred
        if not self.client.locks_buttons:
            with self._meaning(str(cards), session, play):
                return await self._tap_quickly(panel, [*ids, play["custom_id"]])
        await self._tap_quickly(panel, ids)
        await self.client.look_up()
        is_answered = (late, deferred) == (self.tally.late, self.tally.deferred)
        # A panel that has moved, or that a stalled edit has set back, offers no Play.
        is_shown = is_answered and self.panel is panel and enabled(panel, "play")
        with self._meaning(str(screens.selection(panel)) if is_shown else None, session, play):
            return await self.try_click(panel, play)

    async def _tap_quickly(self, panel: Message, custom_ids: list[str]) -> None:
        async with asyncio.TaskGroup() as taps:
            for custom_id in custom_ids:
                if self.client.is_locked(panel):
                    self._faults["tap dropped by the client"] += 1
                else:
                    taps.create_task(self.try_click(panel, {"type": 2, "custom_id": custom_id}))
                await asyncio.sleep(self._rng.uniform(*_BETWEEN_TAPS_SECONDS))

    @contextmanager
    def _meaning(self, cards: str | None, session: int, control: Json) -> Iterator[None]:
        """A tap that went unanswered, or a restart, leaves the person unsure of the selection."""
        late, is_sure = self.tally.late, False
        try:
            yield
            is_sure = (late, session) == (self.tally.late, self._gateway.identifies)
        finally:
            if control["custom_id"].startswith("play:"):
                meant = self._witness.meant[self.client.user.id, control["custom_id"]]
                meant.add(cards if is_sure else None)

    def _makes(self, fault: str, share: float) -> bool:
        return is_made(fault, share, self._faults, self._rng)


def is_made(fault: str, share: float, made: Counter[str], rng: random.Random) -> bool:
    """Always the first time, so that even a short run has each."""
    happens = fault not in made or rng.random() < share
    if happens:
        made[fault] += 1
    return happens


def _cards_of(option: Json) -> str:
    return str(option["value"]).partition(":")[0]
