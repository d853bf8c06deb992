"""Leaving a game. The button asks before it gives up a hand, and a tournament always asks."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.layout import Layout, lines
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.puzzle.screen import PuzzlePanels
from cogs.table.controls import LeaveButton, LeaveNowButton, StayButton
from cogs.tournament.controls import (
    StayEnteredButton,
    TournamentButton,
    WithdrawButton,
    WithdrawNowButton,
)
from cogs.tournament.entering import tournament_for
from data.locales import words
from data.store import Store
from landlord.host.host import Host
from landlord.host.live import LiveTable
from landlord.host.refusals import NotEntered, NotSeated
from landlord.host.state.tournament import Tournament
from landlord.puzzles.attempt import Attempt
from landlord.tournament.live import LiveTournament
from landlord.tournament.tournaments import Tournaments


@dataclass(eq=False)
class LeavingCog(commands.Cog):
    """`/leave`, the Leave button, and their questions."""

    router: Router
    store: Store
    host: Host
    tournaments: Tournaments
    panels: Panels
    puzzles: PuzzlePanels

    async def cog_load(self) -> None:
        self.router.add(LeaveButton, self._leave_or_ask)
        self.router.add(LeaveNowButton, self._leave_now)
        self.router.add(StayButton, self._stay)
        self.router.add(WithdrawButton, self._ask_entrant)
        self.router.add(WithdrawNowButton, self._withdraw)
        self.router.add(StayEnteredButton, self._stay_entered)

    @app_commands.command(**command_text.named("leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._leave_current)

    async def _leave_current(self, call: Call) -> None:
        side_game, touch = self.panels.side_game(call), self.panels.last_touch.get(call.user_id)
        was_aside = touch is not None and not touch.mode.keeps_score
        if was_aside and not isinstance(side_game, Attempt):
            del self.panels.last_touch[call.user_id]
        if side_game:
            return await self._leave(call, side_game)
        if touch and was_aside:  # It has ended or gone to sleep, and no other game is meant.
            asleep = await self.host.get(touch.table_id)
            if asleep and asleep.table.has(call.user_id):
                return await self._leave(call, asleep)
            return await call.tell(call.say(f"mode-{touch.mode.name}.left"))
        # A tournament or a public table comes next, on any server: others are waiting there.
        if entered := self.tournaments.entered_by(call.user_id):
            return await self._leave_as_entrant(call, entered)
        table_id = await self.store.tables.public_table_of(call.user_id)
        game = await (self.host.get(table_id) if table_id else self.panels.current_game(call))
        if game is None:
            is_elsewhere = table_id or await self.store.tournaments.has_entered(call.user_id)
            return await call.tell(call.say("leave-elsewhere" if is_elsewhere else "no-game"))
        if isinstance(game, LiveTable) and not touch and await self._may_mean_puzzle(call, game):
            await call.send(_question(call, game))
            return None
        return await self._leave(call, game)

    async def _may_mean_puzzle(self, call: Call, live: LiveTable) -> bool:
        """After a restart, only the store knows that a puzzle was touched since this hand."""
        snapshot = live.snapshot(call.user_id)
        if self.puzzles.touched_at(call) or not snapshot.stakes_a_hand:
            return False
        return await self.store.puzzles.touched_at(call.user_id, call.guild_id) > snapshot.called_at

    async def _leave_as_entrant(self, call: Call, entered: LiveTournament) -> None:
        """Leaving after the start is final, so in another channel it means a private game."""
        tournament = entered.tournament
        if tournament.place.channel_id == call.channel_id or not tournament.has_started:
            await call.send(_entrants_question(call, entered))
        elif game := await self.panels.current_game(call, only_private=True):
            await self._leave(call, game)
        else:
            await call.tell(
                call.say("leave-tournament-there", channel=f"<#{tournament.place.channel_id}>")
            )

    async def _leave_or_ask(self, call: Call, button: LeaveButton) -> None:
        live = await self.host.get(button.table_id)
        if tournament := self.tournaments.running(button.table_id):
            await self._ask_entrant(call, WithdrawButton(tournament.tournament.id))
        elif live and live.snapshot(call.user_id).stakes_a_hand:
            await call.send(_question(call, await self.panels.table(call, button.table_id)))
        else:
            await self.panels.click_anywhere(call, button, lambda live: live.leave(call.user_id))

    async def _leave_now(self, call: Call, button: LeaveNowButton) -> None:
        live = await self.panels.table(call, button.table_id)
        snapshot = live.snapshot(call.user_id)
        if not live.table.has(call.user_id):
            raise NotSeated("this person has left since they were asked")
        if snapshot.hand_id == button.hand_id and snapshot.stakes_a_hand:
            await self._leave(call, live)
        else:
            await call.show(Layout(call.say("leave-lapsed")))

    async def _stay(self, call: Call, button: StayButton) -> None:
        if not (await self.panels.table(call, button.table_id)).table.has(call.user_id):
            raise NotSeated("this person has left since they were asked")
        await call.show(Layout(call.say("stayed")))

    async def _ask_entrant(self, call: Call, button: WithdrawButton) -> None:
        await call.send(_entrants_question(call, self._entered(call, button)))

    async def _withdraw(self, call: Call, button: WithdrawNowButton) -> None:
        live = self._entered(call, button)
        if button == _yes_to(live.tournament):
            await live.leave(call.user_id)
            await call.show(Layout(call.say("mode-tournament.left")))
        else:
            await call.show(Layout(call.say("leave-lapsed")))

    async def _stay_entered(self, call: Call, button: StayEnteredButton) -> None:
        self._entered(call, button)
        await call.show(Layout(call.say("stayed")))

    def _entered(self, call: Call, button: TournamentButton) -> LiveTournament:
        """Entries can be withdrawn from any server."""
        live = self.tournaments.entered_by(call.user_id)
        if live and live.tournament.id == button.tournament_id:
            return live
        tournament_for(self.tournaments, call, button)  # It may be over.
        raise NotEntered("this person has left, or never entered")

    async def _leave(self, call: Call, game: LiveTable | Attempt) -> None:
        if isinstance(game, Attempt):
            self.puzzles.put_aside(call)
            await call.tell(call.say("puzzle-left"))
        elif tournament := self.tournaments.running(game.table.id):
            await call.send(_entrants_question(call, tournament))
        else:
            await self._leave_table(call, game)

    async def _leave_table(self, call: Call, live: LiveTable) -> None:
        panel, scored = self.panels.of(call, live), live.snapshot(call.user_id).stakes_a_hand
        await live.leave(call.user_id)
        if scored and not panel.address.is_reachable:
            # The score needs a message that can still be edited.
            await panel.message.answer(call, in_place=call.clicked_privately)
        else:
            left = call.say(f"mode-{live.table.mode.name}.left")
            await call.show(Layout(lines(left, _what_counts(call, live) if scored else None)))


def _what_counts(call: Call, live: LiveTable) -> str:
    return words.said(call.say, live.mode.cost_of_leaving())


def _question(call: Call, live: LiveTable) -> Layout:
    say, table = call.say, live.table
    yes = LeaveNowButton(table.id, live.snapshot(None).hand_id)
    rows = [[yes.draw(say), StayButton(table.id).draw(say)]]
    seat = table.seat_of(call.user_id)
    assert seat is not None
    total = words.signed(table.total_of(table.seats[seat]))
    text = lines(
        say("leave-confirm"),
        _what_counts(call, live),
        # With nobody left to wait for, the rest of the hand is played at once.
        say("leave-can-return" if len(table.people) > 1 else "leave-is-final"),
        None if table.mode.one_hand else say("leave-total", points=total),
    )
    return Layout(text, rows)


def _entrants_question(call: Call, live: LiveTournament) -> Layout:
    say, tournament = call.say, live.tournament
    text = lines(
        say("leave-tournament", channel=f"<#{tournament.place.channel_id}>"),
        say("leave-tournament.final" if tournament.has_started else "leave-tournament.early"),
    )
    answers = [_yes_to(tournament), StayEnteredButton(tournament.id)]
    return Layout(text, [[answer.draw(say) for answer in answers]])


def _yes_to(tournament: Tournament) -> WithdrawNowButton:
    return WithdrawNowButton(tournament.id, tournament.dealt, tournament.scored)
