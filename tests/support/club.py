"""The real bot under simcord, and people who use it by its labels."""

import marshal
import re
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from types import SimpleNamespace
from unittest.mock import patch

import discord
import simcord
from simcord.results import to_discord_message

from bot.client import DouDizhuBot
from bot.settings import Settings
from data.locales import catalogue
from data.store import Store
from landlord.ai import Brain
from tests.support.ai import warm_brain
from tests.support.games import arranged_deal, rig
from tests.support.idle_time import idle_time
from tests.support.late_pictures import LatePictures

# Shorter timers run by themselves: auto-pass must fit well within this, and the turn ping must not.
_SETTLE_SECONDS = 5.8


def controls(message):
    return [control for row in message.components for control in row.children]


def find(message, label):
    """The enabled button with this label, alone or followed by a count or a value."""
    pattern = re.escape(label) + r"($|★| ?[①-④❶-❹]|: |：)"
    buttons = (c for c in controls(message) if isinstance(c, discord.Button) and not c.disabled)
    return next((button for button in buttons if re.match(pattern, button.label)), None)


def one_tap(message):
    """The labels of the buttons that play at once."""
    return [c.label for c in controls(message) if getattr(c, "label", "").startswith("▶")]


def all_text(message):
    """With its picture's alt text."""
    return "\n".join([message.content, *(file.description or "" for file in message.attachments)])


def menus(message):
    return [control for control in controls(message) if isinstance(control, discord.SelectMenu)]


@dataclass
class Player:
    club: "Club"
    actor: object
    channel: object
    language: str = "en"

    @property
    def id(self):
        return self.actor.id

    @property
    def seen(self):
        return self.channel.history(viewer=self.actor)

    @property
    def latest(self):
        return next(self.club.newest_first(self.channel, self.id))

    @property
    def panel(self):
        """The newest private message that is not a bare reply."""
        private = (m for m in self.club.newest_first(self.channel, self.id) if m.flags.ephemeral)
        newest = next(private)
        has_controls = (m for m in chain([newest], private) if m.components)
        return next((m for m in has_controls if m.content[:1] != "🌐"), newest)

    def say(self, key, **arguments):
        return catalogue(self.language)(key, **arguments)

    def at(self, channel):
        return Player(self.club, self.actor, channel, self.language)

    async def command(self, name, /, **options):
        in_dm = not hasattr(self.actor, "guild")
        result = await self.actor.slash(*([name] if in_dm else [self.channel, name]), **options)
        assert result.acknowledged
        return self.latest

    async def suggestions(self, text):
        return await self.actor.autocomplete(self.channel, "cards", "cards", text)

    async def look_up(self):
        """The moment that a person takes between clicks, which keeps them clear of the throttle."""
        if self.club.env.now() != self.club.paused_until:
            await self.club.wait(0.6)
        self.club.paused_until = None

    async def press(self, label, message=None):
        await self.look_up()
        message = message or self.panel
        button = find(message, label)
        assert button, f"no enabled {label!r} in:\n{message.content}"
        assert (await self.actor.click(message, custom_id=button.custom_id)).acknowledged
        return self.latest

    async def press_each(self, *labels):
        for label in labels:
            await self.press(label)
        return self.panel

    async def pick(self, label, message=None):
        message = message or self.panel
        menu, option = next(
            (m, o) for m in menus(message) for o in m.options if o.label.startswith(label)
        )
        assert (
            await self.actor.select(message, [option.value], custom_id=menu.custom_id)
        ).acknowledged
        return self.latest

    async def send_id(self, custom_id, message=None):
        """A click that the client would not offer: late, repeated or forged."""
        await self.club.wait(0.13)  # Clear of the throttle, and too quick for a double tap.
        stored = self.club.env.backend.get_message(self.channel.id, (message or self.panel).id)
        data = {"custom_id": custom_id, "component_type": 2}
        result = await simcord.actors._component_interaction(self.actor, stored, data)
        assert result.acknowledged
        return self.latest

    async def move(self):
        """Takes a turn if one is offered: the top bid or a call, no double, then the first hint."""
        panel = self.panel
        for label in map(self.say, ("bid-bid_3", "bid-call", "bid-no_grab", "no-double")):
            if find(panel, label):
                return await self.press(label)
        tables = self.club.parts.host.tables_of(self.id)
        is_forced = self.say("cannot-beat") in panel.content
        if is_forced and any(live.snapshot(self.id).will_auto_pass for live in tables):
            return await self.club.wait(1)
        if not find(panel, self.say("hint")):
            return await self.move_unaided()
        await self.press(self.say("hint"))
        return await self.press(self.say("play" if find(self.panel, self.say("play")) else "pass"))

    async def move_unaided(self):
        """Where there is no Hint: the first play in the menu, or else a pass."""
        if self.say("your-lead") in self.panel.content or find(self.panel, self.say("pass")):
            if offered := one_tap(self.panel):
                return await self.press(offered[0])
            if menus(self.panel)[0].disabled:
                return await self.press(self.say("pass"))
            await self.pick("")
            return await self.press(self.say("play"))
        return None

    @property
    def sees_result(self):
        return "🏁" in self.panel.content

    @property
    def points(self):
        """This player's score in the result on their panel."""
        return int(re.search(r"\*\*([+-][\d,]+)\*\*", self.panel.content)[1].replace(",", ""))


class _BotWithChores(DouDizhuBot):
    async def setup_hook(self):
        """Simcord's clock moves only the tasks that the bot itself has started."""
        await super().setup_hook()
        self.chores.start()


class Club:
    def __init__(self, env, settings, store, brain, pictures):
        self.env, self.settings, self.store, self.brain = env, settings, store, brain
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        self._locales, self._pictures = {}, pictures
        self.paused_until = None
        env.backend.subscribers.insert(0, self._set_locale)

    @property
    def parts(self):
        return self.env.bot.parts

    @property
    def table(self):
        """The newest public message of the bot's that is not a ping."""
        public = self.newest_first(self.channel, None)
        return next(m for m in public if m.author.bot and m.content[:2] != "<@")

    def newest_first(self, channel, viewer_id):
        """As `channel.history`, which is slow in a long game because it builds every message."""
        stored = self.env.backend.messages.get(channel.id, {})
        for _, message in sorted(stored.items(), reverse=True):
            if message.visible_to(viewer_id):
                yield to_discord_message(self.env, message)

    def player(self, name, *, guild=None, channel=None, manager=False, locale="en-US"):
        guild, user = guild or self.guild, self.env.create_user(name)
        self._locales[user.id] = locale
        permissions = discord.Permissions(manage_guild=True)
        roles = [guild.create_role("Managers", permissions=permissions)] if manager else []
        actor = guild.add_member(user, roles=roles)
        return Player(self, actor, channel or self.channel, catalogue(None, locale).code)

    def in_dm(self, player):
        return Player(self, player.actor.user, player.actor.user.dm_channel)

    def elsewhere(self, player):
        """The same person, on a new server."""
        guild = self.env.create_guild("Elsewhere")
        return Player(self, guild.add_member(player.actor.user), guild.create_text_channel("games"))

    def hand_of(self, player):
        """The hidden truth, for a test to check against."""
        return self.parts.host.tables_of(player.id)[-1]._saved.game.hand_log.hand

    async def pause(self, seconds=0.3):
        """The gap within a double tap. `press` then acts at once."""
        await self.wait(seconds)
        self.paused_until = self.env.now()

    def attachment(self, message):
        return self._pictures.drawn(self.env.backend.cdn.get(message.attachments[0].url))

    async def seat(self, *names, **options):
        """Opens a table for these people, and deals."""
        players = [self.player(name) for name in names]
        await players[0].command("play", **options)
        for player in players[1:]:
            await player.press("Join", self.table)
        if len(players) < 3:
            await players[0].press("Start", self.table)
        return players

    async def pass_by_hand(self, *players):
        """Switches their Auto-pass off, from their next tap."""
        for player in players:
            await self.parts.preferences.change(player.id, partial(replace, auto_pass=False))

    async def play_until(self, players, done):
        for _ in range(200):
            for player in players:
                if done():
                    return
                await player.move()
        raise AssertionError(f"the game is stuck:\n{players[0].panel.content}")

    async def finish(self, *players):
        await self.play_until(players, lambda: all(player.sees_result for player in players))

    async def wait(self, seconds):
        """Simcord gives a whole jump one budget, and spends some of it on each timer."""
        with patch.object(self.env, "settle_timeout", 100 * _SETTLE_SECONDS):
            await self.env.advance_time(seconds)

    async def restart(self):
        await self.close()
        await self.env.restart_bot(type(self.env.bot)(self.settings, self.store, self.brain))

    async def close(self):
        await self.parts.close()
        await self.env.bot.chores.close()

    def _set_locale(self, event, payload):
        if event == "INTERACTION_CREATE":
            user = payload.get("user") or payload["member"]["user"]
            payload["locale"] = self._locales.get(int(user["id"]), "en-US")


async def leading_table(club, monkeypatch, deal=None):
    """Three people, with Ada the Landlord and about to lead. Ben holds the kings.

    They pass by hand.
    """
    rig(monkeypatch, deal or arranged_deal("3333444456789T2BR", "KKKK", kitty="2JQ"))
    players = await club.seat("Ada", "Ben", "Cai")
    await club.pass_by_hand(*players)
    await club.play_until(players, lambda: club.hand_of(players[0]).phase == "playing")
    return players


def _settle_twice(env):
    """A timer that is due just at simcord's limit is waited for, and then runs too late."""
    settle = env._settle_internal

    async def settle_again(**options):
        if "_deadline" not in options:
            with suppress(TimeoutError):
                return await settle(**options)
        return await settle(**options)

    env._settle_internal = settle_again


def _copy_json(value):
    try:
        return marshal.loads(marshal.dumps(value))
    except ValueError:  # It holds more than JSON's own types.
        return deepcopy(value)


# Simcord copies each payload many times, which with `deepcopy` is a quarter of a game's work.
simcord.components.deepcopy = simcord.results.deepcopy = _copy_json
simcord.backend.serializers.deepcopy = _copy_json
simcord.gateway.copy = simcord.http.router.copy = SimpleNamespace(deepcopy=_copy_json)
# This searches all the loop's timers for a sleep that is not the bot's, and there are none.
simcord._dpy_internals.is_sleep_waiter = lambda *_: False


@asynccontextmanager
async def open_club(folder, *, trained=False, chores=False, **settings):
    """Easy plays every level unless `trained`, which costs a first test the compile.

    With `chores`, each life of the bot makes its backups and writes its hourly line.
    """
    settings = Settings(**{"database": folder / "club.db", "pace": 0, "shard_count": 1, **settings})
    brain, pictures = warm_brain() if trained else Brain(None), LatePictures()
    with idle_time(), pictures.in_use():
        store = await Store.open(settings.database)
        bot = (_BotWithChores if chores else DouDizhuBot)(settings, store, brain)
        try:
            async with simcord.run(bot, settle_timeout=_SETTLE_SECONDS) as env:
                _settle_twice(env)
                club = Club(env, settings, store, brain, pictures)
                await env.settle()
                try:
                    yield club
                finally:
                    await club.close()
        finally:
            await store.close()
