import discord
import pytest

from testbed.playground import StandIn
from testbed.playground.group_dm import add_group_dm
from tests.support.standin import logged_in


async def test_only_tokens_work_in_a_group_dm_and_each_has_five_follow_ups():
    bot = discord.Client(intents=discord.Intents(guilds=True), guild_ready_timeout=0)
    async with StandIn(rate_limits=False) as standin, logged_in(bot, standin):
        user = standin.add_user("Ada")
        ada = standin.client(user, add_group_dm(standin.world, user))
        interactions = []

        @bot.event
        async def on_interaction(interaction):
            interactions.append(interaction)
            await interaction.response.send_message("Answer")

        await ada.interact(2, {"id": "1", "name": "solo", "type": 1})
        (interaction,) = interactions
        assert interaction.channel.type is discord.ChannelType.group
        for _ in range(5):
            await interaction.followup.send("More")
        with pytest.raises(discord.HTTPException, match="40094"):
            await interaction.followup.send("Too many")
        with pytest.raises(discord.Forbidden):
            await interaction.channel.send("With the bot's own token")
        assert len(ada.messages()) == 6
