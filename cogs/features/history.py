"""`/history`: past hands, replayed with every card face up."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import discord
from discord import app_commands

import render
from cogs import command_text
from cogs.call import Call, name_of
from cogs.features.feature import Feature
from cogs.messages import scenes, status, words
from cogs.messages.layout import Layout, Rows, Upload, button, lines, menu, option, route, small
from cogs.router import Router, UnknownControl, below, number
from data.locales import Catalogue
from data.store import Store
from data.store.history import PAGE_SIZE, HandLine, PastHand
from landlord.rules import SEATS, Hand, Refusal, seed_hash, write_record

_MOST_PAGES = 1_000_000


class NoSuchHand(Refusal):
    code = "no_such_hand"


async def past_hand(store: Store, call: Call, hand_id: int) -> PastHand:
    past = await store.history.hand(call.viewer, hand_id)
    if past is None:
        raise NoSuchHand("unfinished, secret or another server's")
    return past


class History(Feature):
    def add_routes(self, router: Router) -> None:
        router.add("history", self._turn_page, number, below(_MOST_PAGES), str, commits=False)
        router.add("history-back", self._back, number, number, commits=False)
        router.add("replay-pick", self._pick, number, commits=False)
        router.add("replay", self._replay, number, number, number, str, commits=False)
        router.add("record", self._download, number)

    @app_commands.command(**command_text.named("history"))
    @command_text.options("player")
    async def history(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        user = player or interaction.user
        await self.serve(interaction, self._list, user.id, 0, name_of(user))

    async def _turn_page(self, call: Call, player: int, page: int, _button: str) -> None:
        await self._list(
            call, player, page, await self.store.history.name_of(call.guild_id, player)
        )

    async def _back(self, call: Call, player: int, hand_id: int) -> None:
        page = await self.store.history.page_of(call.viewer, player, hand_id)
        await self._turn_page(call, player, page, "")

    async def _list(self, call: Call, player: int, page: int, name: str) -> None:
        say, is_own = call.say, player == call.user_id
        title = say("history-title") if is_own else say("history-of", name=words.person(say, name))
        hands, more = await self.store.history.page(call.viewer, player, page)
        if not hands:
            await call.show(Layout(lines(title, say("history-none"))))
            return
        numbered = list(enumerate(hands, page * PAGE_SIZE + 1))
        text = (f"`{n}` {_summary(say, h)} · {words.relative(h.ended_at)}" for n, h in numbered)
        options = (
            option(
                f"{n}. {_summary(say, h)} · {datetime.fromtimestamp(h.ended_at, UTC):%Y-%m-%d}",
                h.hand_id,
            )
            for n, h in numbered
        )
        rows = [
            [menu(route("replay-pick", player), say("history-pick"), options)],
            [
                button(
                    say("previous"),
                    route("history", player, max(page - 1, 0), "newer"),
                    enabled=page > 0,
                ),
                button(say("next"), route("history", player, page + 1, "older"), enabled=more),
            ],
        ]
        await call.show(Layout(lines(title, *text), rows))

    async def _pick(self, call: Call, player: int) -> None:
        try:
            hand_id = number(call.picked or "")
        except ValueError:
            raise UnknownControl("no such hand") from None
        await self._replay(call, player, hand_id, 0, "")

    async def _replay(self, call: Call, player: int, hand_id: int, step: int, _button: str) -> None:
        say, past = call.say, await past_hand(self.store, call, hand_id)
        moves = past.hand_log.moves
        step = min(step, len(moves))
        hand = past.hand_log.after_moves(step).hand
        view = hand.view(None)
        scene = replace(scenes.past_scene(say, past.seats, view), open_hands=hand.held)
        picture = await self.services.renderer.extra(partial(render.draw_table, scene))
        latest = say("replay-deal")
        if step:
            mover, action = past.seats[moves[step - 1].seat], moves[step - 1].action
            latest = say("setting", name=words.name(say, mover), value=words.action(say, action))
        text = lines(
            say("replay-step", step=step, steps=len(moves), move=latest),
            status.result(say, past.seats, view) if view.outcome else _open_hands(say, past, hand),
            small(say("seed-hash", hash=seed_hash(past.hand_log.seed))),
            small(say("seed", seed=past.hand_log.seed.hex())),
        )
        rows = _replay_rows(call, past, player, step)
        await call.show(Layout(text, rows, Upload.of(picture, scenes.alt_text(say, scene))))

    async def _download(self, call: Call, hand_id: int) -> None:
        hand_log = (await past_hand(self.store, call, hand_id)).hand_log
        record = write_record(hand_log.hand, hand_log.seed) + "\n"
        file = Upload(record.encode(), f"hand-{hand_id:x}.jsonl")
        await call.send(Layout(call.say("record-help"), uploads=(file,)))


def _summary(say: Catalogue, hand: HandLine) -> str:
    role = f"👑 {say('landlord')}" if hand.landlord else f"🌾 {say('peasant')}"
    parts = [role, words.signed(hand.points), say(f"mode-{hand.mode.name}")]
    return words.SEPARATOR.join([*parts, say("history-unearned")] if hand.unearned else parts)


def _open_hands(say: Catalogue, past: PastHand, hand: Hand) -> str:
    held = (
        say(
            "setting",
            name=("👑 " if seat == hand.landlord else "") + words.name(say, past.seats[seat]),
            value=words.cards(say, hand.held[seat].by_rank()),
        )
        for seat in SEATS
    )
    kitty = say("setting", name=say("kitty"), value=words.cards(say, hand.deal.kitty.by_rank()))
    return lines(*held, kitty)


def _replay_rows(call: Call, past: PastHand, player: int, step: int) -> Rows:
    say, hand_id, last = call.say, past.hand_log.id, len(past.hand_log.moves)
    jumps = {"first": 0, "previous": max(step - 1, 0), "next": min(step + 1, last), "last": last}
    extras = [button(say("download"), route("record", hand_id), emoji="💾")]
    if past.seat_of(call.user_id) is not None:
        extras.append(button(say("review"), route("review", hand_id), emoji="🔍"))
    return [
        [
            button(say(name), route("replay", player, hand_id, to, name), enabled=to != step)
            for name, to in jumps.items()
        ],
        [button(say("back"), route("history-back", player, hand_id)), *extras],
    ]
