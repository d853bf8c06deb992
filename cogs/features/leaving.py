"""Leaving a table: at once with `/leave`, and by the button only after asking."""

import discord
from discord import app_commands

from cogs import command_text
from cogs.call import Call
from cogs.features.feature import Feature
from cogs.messages import words
from cogs.messages.layout import Colour, Layout, button, lines, route
from cogs.router import Router, number
from landlord.host.live import LiveTable
from landlord.rules import Phase


class Leaving(Feature):
    """`/leave`, the Leave button, and the question that it asks in the middle of a hand."""

    def add_routes(self, router: Router) -> None:
        router.add("leave", self._leave_or_ask, number)
        router.add("leave-now", self._leave_now, number)
        router.add("stay", self._stay)

    @app_commands.command(**command_text.named("leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._leave_current)

    async def _leave_current(self, call: Call) -> None:
        # A public table comes first, on any server: it is the one that others are waiting at.
        table_id = await self.store.tables.public_table_of(call.user_id)
        live = await (self.host.get(table_id) if table_id else self.panels.current_table(call))
        if live is None:
            await call.tell(call.say("leave-elsewhere" if table_id else "no-game"))
        else:
            await call.tell(await _leave(call, live))

    async def _leave_or_ask(self, call: Call, table_id: int) -> None:
        live = await self.host.get(table_id)
        if live and _gives_up_a_hand(call, live):
            await call.send(_question(call, await self.panels.table(call, table_id)))
        else:
            await self.panels.click_anywhere(call, table_id, lambda live: live.leave(call.user_id))

    async def _leave_now(self, call: Call, table_id: int) -> None:
        live = await self.panels.table(call, table_id)
        panel = self.panels.of(call, live)
        farewell = await _leave(call, live)
        if panel.has_token:
            await call.show(Layout(farewell))
        else:  # The score needs a message that can still be edited.
            await panel.answer(call, in_place=call.clicked_privately)

    async def _stay(self, call: Call) -> None:
        await call.show(Layout(call.say("stayed")))


def _gives_up_a_hand(call: Call, live: LiveTable) -> bool:
    table = live.table
    in_play = live.snapshot(None).phase not in (None, Phase.OVER, Phase.PASSED_OUT)
    seated = table.has(call.user_id) and table.seat_of(call.user_id) is not None
    return in_play and seated and table.mode.keeps_score


async def _leave(call: Call, live: LiveTable) -> str:
    """Returns what to tell the person."""
    scored = _gives_up_a_hand(call, live)
    await live.leave(call.user_id)
    return lines(
        call.say(f"mode-{live.table.mode.name}.left"), call.say("left-in-play") if scored else None
    )


def _question(call: Call, live: LiveTable) -> Layout:
    say, table = call.say, live.table
    seat = table.seat_of(call.user_id)
    assert seat is not None
    total = words.signed(table.total_of(table.seats[seat]))
    text = lines(
        say("leave-confirm"),
        say("left-in-play"),
        # With nobody left to wait for, the rest of the hand is played at once.
        say("leave-can-return" if len(table.people) > 1 else "leave-is-final"),
        None if table.mode.one_hand else say("leave-total", points=total),
    )
    leave = button(say("leave-yes"), route("leave-now", table.id), Colour.RED)
    return Layout(text, [[leave, button(say("stay"), route("stay"))]])
