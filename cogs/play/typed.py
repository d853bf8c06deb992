"""`/cards`: a play, a bid or a double, typed out."""

import contextlib
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text, markdown
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.play.suggestions import Suggestion, suggestions
from cogs.puzzle.page import PuzzlePanel
from cogs.puzzle.screen import PuzzlePanels, view_holding
from cogs.table.messages.seat import quoted
from cogs.table.page import Panel
from cogs.table.turns import lay
from data.locales import Catalogue, words
from data.store.preference_cache import PreferenceCache
from landlord.host.live import LiveTable
from landlord.players import typed_plays
from landlord.players.selection import by_rank
from landlord.puzzles.attempt import Attempt
from landlord.rules import Cards, NotYourTurn, OpenHand, Phase, Refusal, View, WrongPhase, typed
from landlord.rules.typed.calls import calls_open, phase_answered, read_call
from landlord.rules.typed.refusals import NoSuchRun

_LONGEST_QUOTE = 16


@dataclass(eq=False)
class TypedPlaysCog(commands.Cog):
    """Makes typed moves, and suggests moves as they are typed."""

    router: Router
    panels: Panels
    puzzles: PuzzlePanels
    preferences: PreferenceCache

    @app_commands.command(**command_text.named("cards"))
    @command_text.options("cards")
    async def cards(self, interaction: discord.Interaction, cards: str) -> None:
        await self.router.serve(interaction, self._play, cards)

    @cards.autocomplete("cards")
    async def _suggest(
        self, interaction: discord.Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        call = self.router.new_call(interaction)
        call.preferences = await self.preferences.get(call.user_id, fresh=False)
        found = []
        with contextlib.suppress(Refusal):
            found = await self._suggestions(call, text)
        return [app_commands.Choice(name=each.label, value=each.value) for each in found]

    async def _suggestions(self, call: Call, text: str) -> list[Suggestion]:
        game = await self.panels.typed_game(call)
        if isinstance(game, Attempt):
            ending = game.ending
            if not ending.is_over:
                return suggestions(call.say, text, ending.as_view(), by_rank(ending.plays()))
        elif game:
            page = self.panels.of(call, game).page()
            if view := page.snapshot.view:
                return suggestions(call.say, text, view, page.plays)
        return []

    async def _play(self, call: Call, text: str) -> None:
        game = await self.panels.typed_game(call)
        if isinstance(game, Attempt):
            await self._play_in_puzzle(call, game, text)
        elif game:
            await self._play_at_table(call, game, text)
        else:
            await call.tell(call.say("no-game"))

    async def _play_at_table(self, call: Call, live: LiveTable, text: str) -> None:
        async def move(panel: Panel) -> None:
            view = panel.snapshot.view
            if view and (action := read_call(text, view)):
                await panel.live.act(call.user_id, stamp, action)
                if action == OpenHand():
                    panel.state.note(call.say("you-opened"))
            elif view and view.seat is not None and view.phase in (Phase.BIDDING, Phase.DOUBLING):
                panel.state.warn(_what_is_wanted(call.say, view))
            else:
                await _play_cards(call.say, panel, stamp, text)

        # "3" is a bid or a card by the turn in which it arrived, and is refused in any other.
        stamp = live.stamp
        await self.panels.open(call, live, move)

    async def _play_in_puzzle(self, call: Call, attempt: Attempt, text: str) -> None:
        async def play(panel: PuzzlePanel) -> None:
            view = view_holding(panel, Cards())
            try:
                reading = typed_plays.read_typed(text, view)
            except typed.UnreadableCards as error:
                panel.note = quoted(_explain(call.say, error))
                return
            if reading.is_guess:
                panel.selection = reading.selection
                panel.note = quoted(_how_it_was_read(call.say, reading, view))
            else:
                await self.puzzles.lay(call, panel, reading.selection)

        await self.puzzles.click(call, attempt.puzzle, play)


async def _play_cards(say: Catalogue, panel: Panel, stamp: str, text: str) -> None:
    view = panel.snapshot.playing_view()
    try:
        reading = typed_plays.read_typed(text, view)
    except typed.UnreadableCards as error:
        if isinstance(error, typed.NotUnderstood) and (phase := phase_answered(text)):
            raise WrongPhase(f"the {phase} is over").about(phase.value) from None
        panel.state.warn(_explain(say, error))
        return
    if not reading.is_guess:
        await lay(panel, stamp, reading.selection)
        return
    panel.state.select(reading.selection)
    if not view.my_turn:
        raise NotYourTurn("the cards stay selected")
    panel.state.warn(_how_it_was_read(say, reading, view))


def _how_it_was_read(say: Catalogue, reading: typed_plays.Reading, view: View) -> str:
    play = words.play_in_short(say, reading.selection.read(view), view.wild)
    return say("typed-several" if reading.has_others else "typed-with-wilds", play=play)


def _what_is_wanted(say: Catalogue, view: View) -> str:
    if not view.my_turn:
        detail = "chosen" if view.phase is Phase.DOUBLING else ""
        raise NotYourTurn("nothing is asked of this seat").about(detail)
    *others, last = (f"`{words.action(say, call, view)}`" for call in calls_open(view))
    return say("typed-call-wanted", choices=say("list-separator").join(others), last=last)


def _explain(say: Catalogue, error: typed.UnreadableCards) -> str:
    match error:
        case typed.WrongKind():
            return say("typed-wrong-kind", kind=markdown.as_text(error.part, _LONGEST_QUOTE))
        case NoSuchRun():
            return say("typed-no-run", part=markdown.as_text(error.part, _LONGEST_QUOTE))
        case typed.NotUnderstood():
            return say("typed-not-understood", part=markdown.as_text(error.part, _LONGEST_QUOTE))
        case typed.CardsNotHeld():
            return say("typed-not-held", cards=words.cards(say, error.missing))
        case typed.TextTooLong():
            return say("typed-too-long", limit=error.limit)
        case typed.WhichJoker():
            return say("typed-which-joker")
    return say("typed-empty")
