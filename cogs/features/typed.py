"""`/cards`: a play typed out."""

import contextlib

import discord
from discord import app_commands

from cogs import command_text
from cogs.call import Call
from cogs.delivery.panel import Panel
from cogs.features.feature import Feature
from cogs.features.turns import lay, playing_view
from cogs.messages import words
from cogs.messages.layout import MAX_OPTIONS
from data.locales import Catalogue
from landlord.host.selection import Selection
from landlord.rules import Cards, Phase, Refusal, read_cards, typed


class TypedPlays(Feature):
    @app_commands.command(**command_text.named("cards"))
    @command_text.options("cards")
    async def cards(self, interaction: discord.Interaction, cards: str) -> None:
        await self.serve(interaction, self._play, cards)

    @cards.autocomplete("cards")
    async def _suggest(
        self, interaction: discord.Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        call = Call(interaction, self.services.clock, self.services.uploads)
        call.preferences = await self.services.players.get(call.user_id, fresh=False)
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
                cards, kind = typed.read_cards_and_kind(text, playing_view(panel).hand)
            except typed.UnreadableCards as error:
                panel.refuse(_explain(call.say, error))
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
            return say("typed-wrong-kind", kind=words.as_text(error.part, 100))
        case typed.NotUnderstood():
            return say("typed-not-understood", part=words.as_text(error.part, 100))
        case typed.CardsNotHeld():
            return say("typed-not-held", cards=words.cards(say, error.missing))
        case typed.TextTooLong():
            return say("typed-too-long", limit=error.limit)
        case typed.WhichJoker():
            return say("typed-which-joker")
    return say("typed-empty")
