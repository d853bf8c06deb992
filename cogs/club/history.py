"""`/history`: past hands, replayed with every card face up."""

from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.club.controls import (
    DownloadButton,
    HistoryBackButton,
    HistoryPageButton,
    ReplayButton,
    ReplayMenu,
)
from cogs.club.messages.replay import replay_page
from cogs.kit import command_text, markdown
from cogs.kit.call import Call, name_of
from cogs.kit.controls import option
from cogs.kit.layout import Component, Layout, Upload, lines
from cogs.kit.router import Router
from cogs.table.controls import ReviewButton
from cogs.table.place_controls import HistoryButton
from data.locales import Catalogue, words
from data.store import Store
from data.store.history import PAGE_SIZE, HandLine, PastHand
from landlord.host.state.counting import Part
from landlord.rules import Refusal, write_record
from render.workers.renderer import Renderer


class NoSuchHand(Refusal):
    """The hand is not one that this person may look at."""

    code = "no_such_hand"


async def past_hand(store: Store, call: Call, hand_id: int) -> PastHand:
    past = await store.history.hand(call.viewer, hand_id)
    if past is None:
        raise NoSuchHand("unfinished, secret or another server's")
    return past


def hand_buttons(call: Call, past: PastHand) -> list[Component]:
    """What a replay offers beside its steps."""
    download, review = DownloadButton(past.hand_log.id), ReviewButton(past.hand_log.id)
    offered = [download] if past.seat_of(call.user_id) is None else [download, review]
    return [button.draw(call.say) for button in offered]


@dataclass(eq=False)
class HistoryCog(commands.Cog):
    """Lists a player's hands, replays them and hands over their records."""

    router: Router
    store: Store
    renderer: Renderer

    async def cog_load(self) -> None:
        self.router.add(HistoryButton, self._open)
        self.router.add(HistoryPageButton, self._turn_page)
        self.router.add(HistoryBackButton, self._back)
        self.router.add(ReplayMenu, self._pick)
        self.router.add(ReplayButton, self._replay)
        self.router.add(DownloadButton, self._download)

    @app_commands.command(**command_text.named("history"))
    @command_text.options("player")
    async def history(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        user = player or interaction.user
        await self.router.serve(interaction, self._list, user.id, 0, name_of(user))

    async def _open(self, call: Call, _: HistoryButton) -> None:
        await self._list(call, call.user_id, 0, call.person.name)

    async def _turn_page(self, call: Call, button: HistoryPageButton) -> None:
        name = await self.store.history.name_of(call.guild_id, button.player)
        await self._list(call, button.player, button.page, name)

    async def _back(self, call: Call, button: HistoryBackButton) -> None:
        page = await self.store.history.page_of(call.viewer, button.player, button.hand_id)
        await self._turn_page(call, HistoryPageButton(button.player, page, "back"))

    async def _list(self, call: Call, player: int, page: int, name: str) -> None:
        say, is_own = call.say, player == call.user_id
        title = (
            say("history-title") if is_own else say("history-of", name=markdown.person(say, name))
        )
        hands, more = await self.store.history.page(call.viewer, player, page)
        if not hands:
            await call.show(Layout(lines(title, say("history-none"))))
            return
        numbered = list(enumerate(hands, page * PAGE_SIZE + 1))
        text = (f"`{n}` {_summary(say, h)} · {markdown.relative(h.ended_at)}" for n, h in numbered)
        calendar = await self.store.zones.calendar(call.guild_id)
        options = (
            option(f"{n}. {_summary(say, h)} · {calendar.day_at(h.ended_at)}", h.hand_id)
            for n, h in numbered
        )
        newer = HistoryPageButton(player, max(page - 1, 0), "newer").draw(say, enabled=page > 0)
        older = HistoryPageButton(player, page + 1, "older").draw(say, enabled=more)
        rows = [[ReplayMenu(player).offering(say("history-pick"), options)], [newer, older]]
        await call.show(Layout(lines(title, *text), rows))

    async def _pick(self, call: Call, menu: ReplayMenu) -> None:
        hand_id = menu.read_option(call.picked)
        await self._replay(call, ReplayButton(menu.player, hand_id, 0, "first"))

    async def _replay(self, call: Call, button: ReplayButton) -> None:
        say, past = call.say, await past_hand(self.store, call, button.hand_id)
        player, hand_id = button.player, button.hand_id
        extras = [HistoryBackButton(player, hand_id).draw(say), *hand_buttons(call, past)]
        jump = partial(ReplayButton, player, hand_id)
        await call.show(await replay_page(say, self.renderer, past, button.step, jump, extras))

    async def _download(self, call: Call, button: DownloadButton) -> None:
        hand_log = (await past_hand(self.store, call, button.hand_id)).hand_log
        record = write_record(hand_log.hand, hand_log.seed) + "\n"
        file = Upload(record.encode(), f"hand-{hand_log.id:x}.jsonl")
        await call.send(Layout(call.say("record-help"), uploads=(file,)))


def _summary(say: Catalogue, hand: HandLine) -> str:
    role = f"👑 {say('landlord')}" if hand.landlord else f"🌾 {say('peasant')}"
    parts = [role, words.signed(hand.points), say(f"mode-{hand.mode.name}")]
    notes = [words.style(say, hand.style), _part(say, hand)]
    return words.SEPARATOR.join([*parts, *filter(None, notes)])


def _part(say: Catalogue, hand: HandLine) -> str | None:
    if not hand.part.is_on_board(hand.points):
        return say("history-unearned")
    return None if hand.part is Part.OWN else say(f"history-{hand.part}")
