"""`/cards`: a play typed out."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_text
from cogs.call import Call
from cogs.controls.base import MAX_OPTIONS
from cogs.delivery.panel import Panel
from cogs.delivery.puzzle_panel import PuzzlePanel
from cogs.features.turns import lay
from cogs.messages import markdown
from cogs.messages.panel import quoted
from cogs.panels import Panels
from cogs.puzzle_panels import PuzzlePanels, view_holding
from cogs.router import Router
from data.locales import Catalogue, words
from data.store.preference_cache import PreferenceCache
from landlord.host import typed_plays
from landlord.host.live import LiveTable
from landlord.host.selection import Selection, by_rank
from landlord.puzzles.attempt import Attempt
from landlord.rules import Cards, Phase, Play, Refusal, View, read_cards, typed

_LONGEST_QUOTE = 16


@dataclass(eq=False)
class TypedPlaysCog(commands.Cog):
    """Plays typed cards, and suggests plays as they are typed."""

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
        with contextlib.suppress(Refusal):
            game = await self.panels.current_game(call)
            if isinstance(game, Attempt):
                ending = game.ending
                if not ending.is_over:
                    return _suggestions(call.say, text, ending.as_view(), by_rank(ending.plays()))
            elif game:
                page = self.panels.of(call, game).page()
                view = page.snapshot.view
                if view and view.my_turn and view.phase is Phase.PLAYING:
                    return _suggestions(call.say, text, view, page.plays)
        return []

    async def _play(self, call: Call, text: str) -> None:
        game = await self.panels.current_game(call)
        if isinstance(game, Attempt):
            await self._play_in_puzzle(call, game, text)
        elif game:
            await self._play_at_table(call, game, text)
        else:
            await call.tell(call.say("no-game"))

    async def _play_at_table(self, call: Call, live: LiveTable, text: str) -> None:
        async def play(panel: Panel) -> None:
            try:
                view = panel.snapshot.playing_view()
                selection, is_guess = typed_plays.read_typed(text, view)
            except typed.UnreadableCards as error:
                panel.state.warn(_explain(call.say, error))
                return
            if is_guess:
                panel.state.select(selection)
                meant = words.play_in_short(call.say, selection.read(view), view.wild)
                panel.state.warn(call.say("typed-with-wilds", play=meant))
            else:
                await lay(panel, stamp, selection)

        stamp = live.snapshot(None).stamp
        await self.panels.open(call, live, play)

    async def _play_in_puzzle(self, call: Call, attempt: Attempt, text: str) -> None:
        async def play(panel: PuzzlePanel) -> None:
            try:
                cards, kind = typed.read_cards_and_kind(text, view_holding(panel, Cards()).hand)
            except typed.UnreadableCards as error:
                panel.note = quoted(_explain(call.say, error))
            else:
                await self.puzzles.lay(call, panel, Selection(cards, kind))

        await self.puzzles.click(call, attempt.puzzle, play)


def _suggestions(
    say: Catalogue, text: str, view: View, plays: Sequence[Play]
) -> list[app_commands.Choice[str]]:
    # Typed cards take their default reading, so each set is offered once, as that.
    sets = {(p.cards, p.means): p for p in typed_plays.matching_plays(text, view, plays)}
    forms = map(typed_plays.typed_form, list(sets.values())[: MAX_OPTIONS - 1])
    offers = [
        (words.play(say, typed_plays.read_typed(form, view).selection.read(view), view.wild), form)
        for form in forms
    ]
    if view.standing and _may_mean_pass(say, text, view.hand):
        offers.append((say("pass"), typed.typed_form(Cards())))
    return [app_commands.Choice(name=name[:100], value=value) for name, value in offers]


def _may_mean_pass(say: Catalogue, text: str, hand: Cards) -> bool:
    start = text.strip().casefold()
    with contextlib.suppress(typed.UnreadableCards):
        return not read_cards(text, hand)
    return "pass".startswith(start) or say("pass").startswith(start)


def _explain(say: Catalogue, error: typed.UnreadableCards) -> str:
    match error:
        case typed.WrongKind():
            return say("typed-wrong-kind", kind=markdown.as_text(error.part, _LONGEST_QUOTE))
        case typed.NotUnderstood():
            return say("typed-not-understood", part=markdown.as_text(error.part, _LONGEST_QUOTE))
        case typed.CardsNotHeld():
            return say("typed-not-held", cards=words.cards(say, error.missing))
        case typed.TextTooLong():
            return say("typed-too-long", limit=error.limit)
        case typed.WhichJoker():
            return say("typed-which-joker")
    return say("typed-empty")
