"""`/history`: past hands, replayed with every card face up."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

import render
from cogs import command_text
from cogs.call import Call, name_of
from cogs.controls.base import option
from cogs.controls.club import (
    DownloadButton,
    HistoryBackButton,
    HistoryPageButton,
    ReplayButton,
    ReplayMenu,
    ReviewButton,
)
from cogs.messages import brief, markdown, status
from cogs.messages.layout import Layout, Rows, Upload, lines, small
from cogs.router import Router
from data.locales import Catalogue, words
from data.store import Store
from data.store.history import PAGE_SIZE, HandLine, PastHand
from landlord.rules import SEATS, Hand, Refusal, seed_hash, write_record
from render import scenes
from render.workers.renderer import Renderer


class NoSuchHand(Refusal):
    """The hand is not one that this person may look at."""

    code = "no_such_hand"


async def past_hand(store: Store, call: Call, hand_id: int) -> PastHand:
    past = await store.history.hand(call.viewer, hand_id)
    if past is None:
        raise NoSuchHand("unfinished, secret or another server's")
    return past


@dataclass(eq=False)
class HistoryCog(commands.Cog):
    """Lists a player's hands, replays them and hands over their records."""

    router: Router
    store: Store
    renderer: Renderer

    async def cog_load(self) -> None:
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
        options = (
            option(
                f"{n}. {_summary(say, h)} · {datetime.fromtimestamp(h.ended_at, UTC):%Y-%m-%d}",
                h.hand_id,
            )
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
        moves = past.hand_log.moves
        step = min(button.step, len(moves))
        hand = past.hand_log.after_moves(step).hand
        view = hand.view(None)
        scene = replace(scenes.past_scene(say, past.seats, view), open_hands=hand.held)
        picture = await self.renderer.extra(partial(render.draw_table, scene))
        latest = say("replay-deal")
        if step:
            mover, action = past.seats[moves[step - 1].seat], moves[step - 1].action
            latest = say("setting", name=markdown.name(say, mover), value=words.action(say, action))
        text = lines(
            say("replay-step", step=step, steps=len(moves), move=latest),
            brief.headline(say, view) if view.outcome else None,
            status.result(say, past.seats, view) if view.outcome else _open_hands(say, past, hand),
            small(say("seed-hash", hash=seed_hash(past.hand_log.seed))),
            small(say("seed", seed=past.hand_log.seed.hex())),
        )
        rows = _replay_rows(call, past, button.player, step)
        await call.show(Layout(text, rows, Upload.of(picture, scenes.alt_text(say, scene))))

    async def _download(self, call: Call, button: DownloadButton) -> None:
        hand_log = (await past_hand(self.store, call, button.hand_id)).hand_log
        record = write_record(hand_log.hand, hand_log.seed) + "\n"
        file = Upload(record.encode(), f"hand-{hand_log.id:x}.jsonl")
        await call.send(Layout(call.say("record-help"), uploads=(file,)))


def _summary(say: Catalogue, hand: HandLine) -> str:
    role = f"👑 {say('landlord')}" if hand.landlord else f"🌾 {say('peasant')}"
    parts = [role, words.signed(hand.points), say(f"mode-{hand.mode.name}")]
    return words.SEPARATOR.join([*parts, say("history-unearned")] if hand.unearned else parts)


def _open_hands(say: Catalogue, past: PastHand, hand: Hand) -> str:
    held = (
        say(
            "setting",
            name=("👑 " if seat == hand.landlord else "") + markdown.name(say, past.seats[seat]),
            value=words.cards(say, hand.held[seat].by_rank()),
        )
        for seat in SEATS
    )
    kitty = say("setting", name=say("kitty"), value=words.cards(say, hand.deal.kitty.by_rank()))
    return lines(*held, kitty)


def _replay_rows(call: Call, past: PastHand, player: int, step: int) -> Rows:
    say, hand_id, last = call.say, past.hand_log.id, len(past.hand_log.moves)
    jumps = {"first": 0, "previous": max(step - 1, 0), "next": min(step + 1, last), "last": last}
    extras = [DownloadButton(hand_id).draw(say)]
    if past.seat_of(call.user_id) is not None:
        extras.append(ReviewButton(hand_id).draw(say))
    return [
        [
            ReplayButton(player, hand_id, to, name).draw(say, enabled=to != step)
            for name, to in jumps.items()
        ],
        [HistoryBackButton(player, hand_id).draw(say), *extras],
    ]
