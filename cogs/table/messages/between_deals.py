"""What a panel says and offers once its table has finished a tournament's deal."""

from cogs.club.controls import ReviewButton
from cogs.kit import markdown
from cogs.kit.controls import Button
from cogs.kit.layout import Rows
from cogs.play.controls import MoreButton
from cogs.table.controls import NextHandButton
from cogs.tournament.controls import CompareButton, StandingsButton
from data.locales import Catalogue, words
from landlord.host.state.counting import Part
from landlord.host.state.snapshot import TableSnapshot
from landlord.host.state.tournament import TournamentSnapshot
from landlord.rules import Phase, View


def last_play(say: Catalogue, snapshot: TableSnapshot, view: View) -> str:
    """All that may be said of a hand that other tables are still playing."""
    last, seat = view.history[-1], snapshot.table.seats[view.seat_of(len(view.history) - 1)]
    assert last is not None
    play = words.play_in_short(say, last, view.wild)
    return say("seat-went-out", name=markdown.short_name(say, seat), play=play)


def notice(say: Catalogue, snapshot: TableSnapshot, whole: TournamentSnapshot, user_id: int) -> str:
    """The wait for the other tables, and then how the player stands."""
    tournament = whole.tournament
    entrant = tournament.entrant(user_id)
    if whole.awaits_ai:
        return say("awaiting-ai")
    if snapshot.table.is_sealed or entrant is None:
        return say("tables-playing", count=max(len(whole.still_playing), 1))
    (line,) = (line for line in tournament.standings if line.person.id == user_id)
    on_deal = say("own-share", share=words.share(entrant.shares[-1]))
    seat = snapshot.table.seat_of(user_id)
    was_by_ai = seat is not None and snapshot.table.part_of(seat) is Part.ABSENT
    return say(
        "own-final" if tournament.is_complete else "own-standing",
        deal=say("own-forfeit") if was_by_ai else on_deal,
        share=words.share(line.share),
        place=line.place,
        people=len(tournament.entrants),
    )


def rows(say: Catalogue, snapshot: TableSnapshot, whole: TournamentSnapshot, user_id: int) -> Rows:
    table, id_ = snapshot.table, whole.tournament.id
    results: list[Button] = (
        [StandingsButton(id_), CompareButton(id_)] if whole.tournament.scored else []
    )
    if not table.is_sealed and snapshot.phase is Phase.OVER:
        results.append(ReviewButton(snapshot.hand_id))
    deal = NextHandButton(table.id, snapshot.stamp)
    is_asked = not table.is_sealed and user_id not in table.ready
    going_on = [deal.draw(say, enabled=is_asked), MoreButton(table.id).draw(say)]
    drawn = [[button.draw(say) for button in results], [] if table.closed else going_on]
    return [row for row in drawn if row]
