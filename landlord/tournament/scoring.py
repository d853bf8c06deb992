"""Scores a deal by comparing each seat with the same seat at the other tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from landlord.basics.actor import Closing
from landlord.host.state.counting import Part
from landlord.host.state.game import Game
from landlord.host.state.tournament import Entrant, Tournament
from landlord.rules import SEATS


@dataclass(frozen=True, slots=True)
class SeatScore:
    """What one seat at one table made of a deal."""

    table: int
    seat: int
    hand_id: int
    user_id: int | None
    """None for the AI, and for someone whose data was erased."""
    is_ai: bool
    points: int
    share: float
    is_forfeited: bool
    """Whether its person had left, or the AI made most of their decisions. Its share is then 0."""


def share_beaten(points: int, others: Sequence[int]) -> float:
    """1 for each score that it beats and a half for each tie, out of them all."""
    return sum((points > other) + (points == other) / 2 for other in others) / len(others)


def score_deal(tournament: Tournament, games: Sequence[Game]) -> tuple[Tournament, list[SeatScore]]:
    """`games` are the finished tables, by number."""
    scores = [score for seat in SEATS for score in _score_seat(tournament, games, seat)]
    by_person = {score.user_id: score for score in scores}

    def credited(entrant: Entrant) -> Entrant:
        own = by_person.get(entrant.person.id)
        if own is None or entrant.has_left_by(tournament.dealt):
            return replace(entrant, shares=(*entrant.shares, 0.0), missed=entrant.missed + 1)
        game = games[own.table]
        assert game.hand_log is not None
        part = game.table.part_of(own.seat) or Part.ABSENT
        return replace(
            entrant,
            shares=(*entrant.shares, own.share),
            points=entrant.points + (own.points if part.is_on_board(own.points) else 0),
            missed=entrant.missed + (part is Part.ABSENT),
            has_moved=entrant.has_moved or game.hand_log.has_moved(own.seat),
        )

    cut_short = None if tournament.ended_by is None else Closing.ADMIN
    after = replace(
        tournament,
        entrants=tuple(map(credited, tournament.entrants)),
        scored=tournament.dealt,
        closed=Closing.FINISHED if tournament.dealt == tournament.deals else cut_short,
    )
    return after, scores


def _score_seat(tournament: Tournament, games: Sequence[Game], seat: int) -> Iterator[SeatScore]:
    made = [_points(game, seat) for game in games]
    for number, game in enumerate(games):
        assert game.hand_log is not None
        person = game.table.seats[seat].person
        entrant = tournament.entrant(person.id if person else None)
        has_left = entrant is not None and entrant.has_left_by(tournament.dealt)
        is_forfeited = has_left or game.table.part_of(seat) is Part.ABSENT
        share = share_beaten(made[number], made[:number] + made[number + 1 :])
        yield SeatScore(
            table=number,
            seat=seat,
            hand_id=game.hand_log.id,
            user_id=entrant.person.id if entrant else None,
            is_ai=person is None,
            points=made[number],
            share=0.0 if is_forfeited else share,
            is_forfeited=is_forfeited,
        )


def _points(game: Game, seat: int) -> int:
    """A deal that was passed out scores 0."""
    outcome = game.hand_log.hand.outcome if game.hand_log else None
    return outcome.scores[seat] if outcome else 0
