"""A server with a manager and two channels, for tests of the game's home."""

import asyncio

from tests.support.wired import Wired

LABELS = ["Play", "Solo", "Daily", "Puzzle", "Learn"]


def standing_in(channel):
    return [m for m in public_in(channel) if "home-play" in ids_in(m)]


def public_in(channel):
    return [message for message in channel.messages.values() if message.owner is None]


def ids_in(message):
    return [control.get("custom_id") for control in message.controls()]


def labels_in(message):
    return [control["label"] for control in message.controls()]


class Server(Wired):
    def __init__(self, **options):
        super().__init__(**options)
        self.guild = self.channel.guild
        self.other = self.standin.add_channel(self.guild, "chat")
        self.manager = self.standin.client(self.standin.add_user("Max", manager=True), self.channel)

    @property
    def standing(self):
        """The only one on the server."""
        (message,) = (m for channel in self.guild.channels for m in standing_in(channel))
        return message

    def at(self, channel, person):
        return self.standin.client(person.user, channel)

    async def admin(self, channel=None, **options):
        return await self.reply(
            self.at(channel or self.channel, self.manager), "admin channel", **options
        )

    async def reply(self, person, command, **options):
        interaction = await person.command(command, **options)
        await self.rest()
        return interaction.message

    async def press(self, person, label):
        await person.look_up()
        message = self.standing
        interaction = await person.click(message, message.button(label)["custom_id"])
        await self.rest()
        return interaction.message

    async def rest(self):
        await asyncio.sleep(1)
        await self.settled()

    async def wait(self, minutes):
        for _ in range(minutes):
            self.clock.skip(60)
            await self.rest()

    async def restart(self, meanwhile=lambda: None):
        await self.bot.close()
        meanwhile()
        await self.later_bots.enter_async_context(self.another_bot())
        await self.rest()

    def chat(self, count):
        for _ in range(count):
            self.manager.say("Hello")
