"""What a manager does to seasons: ending one, and striking a player from its boards."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import app_commands

from cogs.club.controls import SeasonButton, StrikeButton
from cogs.club.messages.seasons import announcement
from cogs.kit import markdown
from cogs.kit.call import Call
from cogs.kit.controls import MAX_OPTIONS
from cogs.kit.home import announce_at_home
from cogs.kit.layout import Layout, lines, small
from cogs.kit.managers import require_manager
from cogs.table import channels
from data.locales import catalogue, words
from data.store import Store
from data.store.strikes import SeasonPlayer


@dataclass(eq=False)
class Seasons:
    """Serves `/admin season` and `/admin strike`."""

    store: Store

    async def offer_to_end(self, call: Call) -> None:
        require_manager(call)
        season = await self._present(call)
        confirm = SeasonButton(season).draw(call.say)
        await call.send(Layout(call.say("season-confirm", season=season), [[confirm]]))

    async def end(self, call: Call, button: SeasonButton) -> None:
        require_manager(call)
        has_ended = await self.store.settings.end_season(call.guild_id, button.ending)
        await call.show(Layout(call.say("season-started", season=await self._present(call))))
        if has_ended:
            # In the server's language, since everyone reads it.
            say = catalogue((await channels.starting_settings(self.store, call)).language)
            crowns = await self.store.seasons.crowns(call.guild_id, button.ending)
            await announce_at_home(self.store.homes, call, announcement(say, button.ending, crowns))

    async def suggest(
        self, call: Call, typed: str, season: int | None
    ) -> list[app_commands.Choice[str]]:
        """From the stored names, since Discord's own list lacks those who have left the server."""
        if not call.manages_server:
            return []
        season = season or await self._present(call)
        players = await self.store.strikes.players(call.guild_id, season)
        matching = [each for each in players if typed.strip().casefold() in each.name.casefold()]
        return [
            app_commands.Choice(name=_label(call, each), value=str(each.user_id))
            for each in matching[:MAX_OPTIONS]
        ]

    async def strike(self, call: Call, typed: str, season: int | None) -> None:
        """Asked again, it changes nothing, and so leads back to the button that undoes it."""
        require_manager(call)
        present = await self._present(call)
        season = season or present
        if season > present:
            return await call.tell(call.say("no-such-season", season=present))
        meant = _meant(typed, await self.store.strikes.players(call.guild_id, season))
        if len(meant) != 1:
            key = "strike-ambiguous" if meant else "strike-unknown"
            return await call.tell(call.say(key, season=season))
        return await self._set(call, season, meant[0], struck=True)

    async def change_strike(self, call: Call, button: StrikeButton) -> None:
        require_manager(call)
        players = await self.store.strikes.players(call.guild_id, button.season)
        if meant := [each for each in players if each.user_id == button.player]:
            return await self._set(call, button.season, meant[0], struck=button.strikes)
        return await call.tell(call.say("strike-unknown", season=button.season))

    async def _set(self, call: Call, season: int, player: SeasonPlayer, *, struck: bool) -> None:
        say, strikes = call.say, self.store.strikes
        await (strikes.strike if struck else strikes.undo)(call.guild_id, season, player.user_id)
        name = markdown.person(say, player.name)
        text = lines(
            say("strike-made" if struck else "strike-undone", name=name, season=season),
            small(say("strike-reach")) if struck else None,
        )
        reverse = StrikeButton(player.user_id, season, not struck)
        await call.show(Layout(text, [[reverse.draw(say)]]))

    async def _present(self, call: Call) -> int:
        return (await self.store.settings.of_server(call.guild_id)).season


def _label(call: Call, player: SeasonPlayer) -> str:
    """The id tells apart two people of one name."""
    parts = [words.readable(call.say, player.name), str(player.user_id)]
    return words.SEPARATOR.join([*parts, call.say("strike-mark")] if player.is_struck else parts)


def _meant(typed: str, players: Sequence[SeasonPlayer]) -> list[SeasonPlayer]:
    """By id, which a suggestion and a mention both give, or else by name."""
    typed = typed.strip()
    by_id = [each for each in players if str(each.user_id) == typed.strip("<@!>")]
    return by_id or [each for each in players if each.name.casefold() == typed.casefold()]
