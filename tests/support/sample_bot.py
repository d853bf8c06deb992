"""A small discord.py bot that uses everything the stand-in and its page can show."""

import asyncio
import io
import time

import discord
from discord import app_commands, ui
from PIL import Image


def picture(colour="green", name="table.png"):
    data = io.BytesIO()
    Image.new("RGB", (320, 180), colour).save(data, "PNG")
    return discord.File(io.BytesIO(data.getvalue()), name, description=f"A {colour} table")


def controls(*items):
    view = ui.View()
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def button(label, **more):
    return ui.Button(label=label, custom_id=label.lower(), **more)


class SampleBot(discord.AutoShardedClient):
    """Clicks are answered by `on_click`, which a test may replace, and are kept in `clicks`."""

    def __init__(self, **options):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.05, **options)
        self.tree = app_commands.CommandTree(self)
        for command in (show, export, echo, wave, admin):
            self.tree.add_command(command)
        self.clicks = asyncio.Queue()
        self.on_click = _answer

    async def setup_hook(self):
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skips the library's five seconds between shards."""

    async def on_interaction(self, interaction):
        if interaction.type.name in ("component", "modal_submit"):
            if self.on_click is not None:
                await self.on_click(interaction)
            self.clicks.put_nowait(interaction)


async def _answer(interaction):
    data, response = interaction.data, interaction.response
    match data["custom_id"]:
        case "repaint":
            await response.edit_message(content="Repainted", attachments=[picture("red")])
        case "secret":
            await response.send_message(f"Only for {interaction.user.display_name}", ephemeral=True)
        case "menu":
            await response.edit_message(content=f"Picked {data['values'][0]}")
        case "ask":
            modal = ui.Modal(title="A question", custom_id="form")
            modal.add_item(ui.Label(text="Your word", component=ui.TextInput(custom_id="word")))
            await response.send_modal(modal)
        case "form":
            await response.send_message(f"You wrote {data['components'][0]['component']['value']}")


@app_commands.command(description="Show one of everything")
async def show(interaction: discord.Interaction):
    options = [discord.SelectOption(label=name, description="A play") for name in ("Pair", "Bomb")]
    embed = discord.Embed(title="Scores", description="*So far*", colour=0xE0B040)
    embed.add_field(name="Ada", value="+6").add_field(name="Bo", value="-3")
    await interaction.response.send_message(
        f"## Table\n**Turn** of {interaction.user.mention}, ends <t:{int(time.time()) + 45}:R>\n"
        "`3 3 4`\n-# small print",
        file=picture(),
        embed=embed.set_footer(text="Season 1"),
        view=controls(
            ui.Select(custom_id="menu", placeholder="Ready plays", options=options),
            button("Repaint", style=discord.ButtonStyle.primary, emoji="🎨"),
            button("Secret"),
            button("Ask"),
            button("Off", disabled=True),
        ),
    )


@app_commands.command(description="Send a file")
async def export(interaction: discord.Interaction):
    await interaction.response.send_message(file=discord.File(io.BytesIO(b"{}"), "scores.json"))


@app_commands.command(description="Say it back")
@app_commands.describe(text="What to say", times="How often")
async def echo(
    interaction: discord.Interaction, text: str, times: app_commands.Range[int, 1, 3] = 1
):
    await interaction.response.send_message(text * times)


@echo.autocomplete("text")
async def _suggest(interaction: discord.Interaction, typed: str):
    return [app_commands.Choice(name=f"{typed} twice", value=typed * 2 or "-")]


@app_commands.command(description="Wave at someone")
async def wave(interaction: discord.Interaction, person: discord.User):
    await interaction.response.send_message(f"{person.mention} hello, in {interaction.locale}")


admin = app_commands.Group(
    name="admin", description="Manage", default_permissions=discord.Permissions(manage_guild=True)
)


@admin.command(description="Call a role to a channel")
async def call(interaction: discord.Interaction, role: discord.Role, where: discord.TextChannel):
    await interaction.response.send_message(f"{role.mention} to {where.mention}")


@admin.command(description="Start a season")
async def season(interaction: discord.Interaction, sure: bool):
    await interaction.response.send_message(f"Sure: {sure}", ephemeral=True)
