"""Shows the tournaments in Discord."""

from cogs.kit.call import Call
from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Layout, lines
from cogs.play.screen import Screen
from cogs.table.screen import TableScreen
from cogs.tournament.controls import StayEnteredButton, WithdrawNowButton
from cogs.tournament.page import EntryPage
from cogs.tournament.presenter import TournamentPresenter
from landlord.host.live import LiveTable
from landlord.players.entered import Entered
from landlord.players.games import Games
from landlord.tournament.live import LiveTournament


class TournamentScreen(Screen[Entered]):
    """Keeps a presenter for each tournament."""

    def __init__(self, delivery: Delivery, games: Games, tables: TableScreen) -> None:
        self._delivery = delivery
        self._games = games
        self._tables = tables
        self._presenters: dict[LiveTournament, TournamentPresenter] = {}
        games.tournaments.listen(self._changed)
        tables.overseers.append(self)

    def of(self, live: LiveTournament) -> TournamentPresenter:
        presenter = self._presenters.get(live)
        if presenter is None:
            presenter = TournamentPresenter(live, self._delivery, self._games, self._tables)
            if not live.retired:
                self._presenters[live] = presenter
        return presenter

    def has_called(self, live: LiveTable, user_id: int) -> bool:
        tournament = self._games.tournaments.running(live.id)
        return tournament is not None and self.of(tournament).mentions.names(user_id)

    def panel_found(self, live: LiveTable) -> None:
        if tournament := self._games.tournaments.running(live.id):
            self._changed(tournament)

    def page(self, call: Call, game: Entered) -> EntryPage:
        self._delivery.avatars.notice(call.interaction.user)
        return self.of(game.live).page(call, game)

    async def leave(self, call: Call, game: Entered, *, is_in_doubt: bool = False) -> None:
        """It always asks."""
        say, tournament = call.say, game.live.tournament
        channel = f"<#{tournament.place.channel_id}>"
        if is_in_doubt:
            await call.tell(say("leave-tournament-there", channel=channel))
            return
        cost = say(f"leave-tournament.{game.stake}")
        answers = [WithdrawNowButton(game.id, game.stamp), StayEnteredButton(game.id)]
        rows = [[answer.draw(say) for answer in answers]]
        await call.send(Layout(lines(say("leave-tournament", channel=channel), cost), rows))

    async def close(self) -> None:
        for presenter in self._presenters.values():
            presenter.close()

    def _changed(self, live: LiveTournament) -> None:
        if not live.retired:
            self.of(live).refresh()
        elif presenter := self._presenters.pop(live, None):
            presenter.close()
