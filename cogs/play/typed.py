"""`/cards`: a play, a bid or a double, typed out."""

import contextlib
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text, markdown
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.play.panels import AnyPage, Panels
from cogs.play.suggestions import suggestions
from data.locales import Catalogue, words
from landlord.players import typed_plays
from landlord.rules import OpenHand, Refusal, View, typed
from landlord.rules.typed.calls import calls_open
from landlord.rules.typed.refusals import NoSuchRun

_LONGEST_QUOTE = 16


@dataclass(eq=False)
class TypedPlaysCog(commands.Cog):
    """Makes typed moves, and suggests moves as they are typed."""

    router: Router
    panels: Panels

    @app_commands.command(**command_text.named("cards"))
    @command_text.options("cards")
    async def cards(self, interaction: discord.Interaction, cards: str) -> None:
        await self.router.serve(interaction, self._play, cards)

    @cards.autocomplete("cards")
    async def _suggest(
        self, interaction: discord.Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        call = self.router.new_call(interaction)
        await call.read_preferences(fresh=False)
        found = []
        with contextlib.suppress(Refusal):
            game = await self.panels.games.typed_for(call.asker)
            if view := game.view:
                found = suggestions(call.say, text, view, game.plays)
        return [app_commands.Choice(name=each.label, value=each.value) for each in found]

    async def _play(self, call: Call, text: str) -> None:
        game = await self.panels.games.typed_for(call.asker)
        say, stamp = call.say, game.stamp

        async def move(page: AnyPage) -> None:
            view = game.view
            try:
                outcome = await typed_plays.play_typed(game, stamp, text)
            except typed.UnreadableCards as error:
                page.notices.warn(_explain(say, error))
                return
            assert view is not None
            if outcome is None:
                page.notices.warn(_what_is_wanted(say, view))
            elif isinstance(outcome, OpenHand):
                page.notices.note(say("you-opened"))
            elif isinstance(outcome, typed_plays.Reading) and outcome.is_guess:
                page.notices.warn(_how_it_was_read(say, outcome, view))

        await self.panels.open(call, game, move)


def _how_it_was_read(say: Catalogue, reading: typed_plays.Reading, view: View) -> str:
    play = words.play_in_short(say, reading.selection.read(view), view.wild)
    return say("typed-several" if reading.has_others else "typed-with-wilds", play=play)


def _what_is_wanted(say: Catalogue, view: View) -> str:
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
