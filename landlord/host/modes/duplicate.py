"""A tournament's table, which plays the same cards as the others."""

from dataclasses import dataclass

from landlord.basics.wording import Wording
from landlord.host.ai_runner import AiRunner
from landlord.host.modes.definition import Definition, Offer, Offers, has_room
from landlord.host.state.counting import Part
from landlord.host.state.game import Game
from landlord.host.state.mode import Home, Shown
from landlord.host.state.snapshot import TableSnapshot
from landlord.host.state.tournament import TournamentSnapshot
from landlord.rules import Action, Phase, View


@dataclass(frozen=True)
class Duplicate(Definition):
    """No table's hand is scored until all are over. Its tournament decides what follows."""

    sealed: bool = False

    name = "tournament"
    home = Home.DIRECTOR
    has_clock = True
    keeps_score = True
    rated = False
    allows_help = False
    cards_shown = Shown.AT_ONCE
    one_hand = False
    deals_again = False
    has_sound = False  # Other tables would hear the cards.
    closing_texts = "tournament"

    @property
    def is_sealed(self) -> bool:
        return self.sealed

    def awaits_next_hand(self, game: Game) -> bool:
        return not self.sealed

    def follow_through(self, game: Game, now: float) -> Game:
        return game

    async def choose(self, game: Game, index: int, ai: AiRunner) -> tuple[Action, str]:
        await ai.warmed()  # Until then Easy would play for the Experts.
        return await super().choose(game, index, ai)

    def heading(self, snapshot: TableSnapshot, view: View) -> Wording | None:
        if snapshot.tournament is None:
            return super().heading(snapshot, view)
        deals = snapshot.tournament.tournament.deals
        return (
            Wording("deal-of", deal=snapshot.table.deals, deals=deals) if has_room(view) else None
        )

    def own_notices(self, snapshot: TableSnapshot, user_id: int) -> list[Wording] | None:
        if snapshot.tournament is None or snapshot.ended_at is None:
            return None
        return [
            *self.why_closed(snapshot),
            self._between_deals(snapshot, snapshot.tournament, user_id),
        ]

    def why_uncounted(self, snapshot: TableSnapshot) -> None:
        return None

    def farewell(self, snapshot: TableSnapshot, user_id: int) -> Wording:
        is_moving = snapshot.is_changing_tables(user_id)
        return Wording("changing-tables" if is_moving else "mode-tournament.left")

    def end_buttons(self, snapshot: TableSnapshot, user_id: int) -> Offers | None:
        if snapshot.tournament is None or snapshot.holds_cards:
            return super().end_buttons(snapshot, user_id)
        table, tournament = snapshot.table, snapshot.tournament.tournament
        names = ("standings", "compare") if tournament.scored else ()
        results = [Offer(name, about={"tournament_id": tournament.id}) for name in names]
        if not self.sealed and snapshot.phase is Phase.OVER:
            results.append(Offer("review"))
        is_asked = not self.sealed and user_id not in table.ready
        going_on = [] if table.closed else [Offer("next", enabled=is_asked), Offer("more")]
        return [row for row in (results, going_on) if row]

    def _between_deals(
        self, snapshot: TableSnapshot, whole: TournamentSnapshot, user_id: int
    ) -> Wording:
        """The wait for the other tables, and then how the player stands."""
        if whole.awaits_ai:
            return Wording("awaiting-ai")
        tournament = whole.tournament
        if self.sealed or (entrant := tournament.entrant(user_id)) is None:
            return Wording("tables-playing", count=max(len(whole.still_playing), 1))
        (line,) = (line for line in tournament.standings if line.person.id == user_id)
        on_deal = Wording("own-share", share=entrant.shares[-1])
        seat = snapshot.table.seat_of(user_id)
        if seat is not None and snapshot.table.part_of(seat) is Part.ABSENT:
            on_deal = Wording("own-forfeit")
        key = "own-final" if tournament.is_complete else "own-standing"
        people = len(tournament.standings)
        return Wording(key, deal=on_deal, share=line.share, place=line.place, people=people)
