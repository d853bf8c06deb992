"""The floor: a bare discord.py bot that answers every click with one prebuilt message."""

import discord

from bot import event_loop
from bot.connection import configure_library
from bot.settings import Settings


class FloorBot(discord.Client):
    """Its message is a copy of the first one clicked, so the same bytes cross the wire."""

    _message: tuple[str, discord.ui.View] | None = None

    async def on_ready(self) -> None:
        print("Online", flush=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if self._message is None:
            assert interaction.message is not None
            view = discord.ui.View.from_message(interaction.message, timeout=None)
            assert isinstance(view, discord.ui.View)
            view.stop()
            self._message = (interaction.message.content, view)
        content, view = self._message
        await interaction.response.edit_message(content=content, view=view)


async def main() -> None:
    settings = Settings()
    configure_library(settings)
    bot = FloorBot(intents=discord.Intents(guilds=True), max_messages=None, guild_ready_timeout=0.2)
    async with bot:
        await bot.start(settings.require_token())


if __name__ == "__main__":
    event_loop.run(main())
