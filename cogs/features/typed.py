"""`/cards`: a play typed out."""

import contextlib
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_text
from cogs.call import Call
from cogs.controls.base import MAX_OPTIONS
from cogs.delivery.panel import Panel
from cogs.features.turns import lay
from cogs.messages import markdown
from cogs.panels import Panels
from cogs.router import Router
from data.locales import Catalogue, words
from data.store.preference_cache import PreferenceCache
from landlord.host.selection import Selection
from landlord.rules import Cards, Phase, Refusal, read_cards, typed

_LONGEST_QUOTE = 16


@dataclass(eq=False)
class TypedPlaysCog(commands.Cog):
    """Plays typed cards, and suggests plays as they are typed."""

    router: Router
    panels: Panels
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
            if live := await self.panels.current_table(call):
                page = await self.panels.of(call, live).page()
                view = page.snapshot.view
                if view and view.my_turn and view.phase is Phase.PLAYING:
                    # Typed cards take their default reading, so each set is offered once, as that.
                    sets = {
                        play.cards: None
                        for play in typed.matching_plays(text, view.hand, page.plays)
                    }
                    offers = [
                        (words.play(call.say, Selection(cards).read(view)), typed.typed_form(cards))
                        for cards in list(sets)[: MAX_OPTIONS - 1]
                    ]
                    if view.standing and _may_mean_pass(call.say, text, view.hand):
                        offers.append((call.say("pass"), typed.typed_form(Cards())))
                    return [app_commands.Choice(name=n[:100], value=v) for n, v in offers]
        return []

    async def _play(self, call: Call, text: str) -> None:
        live = await self.panels.current_table(call)
        if live is None:
            return await call.tell(call.say("no-game"))

        async def play(panel: Panel) -> None:
            try:
                cards, kind = typed.read_cards_and_kind(text, panel.snapshot.playing_view().hand)
            except typed.UnreadableCards as error:
                panel.state.warn(_explain(call.say, error))
            else:
                await lay(panel, stamp, Selection(cards, kind))

        stamp = live.snapshot(None).stamp
        return await self.panels.open(call, live, play)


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
