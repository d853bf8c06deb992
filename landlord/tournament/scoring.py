"""Scores a deal by comparing each seat with the same seat at the other tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from landlord.host.game import Game
from landlord.host.table import Closing
from landlord.host.tournament import Entrant, Tournament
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
    """As they count for whoever sat there."""
    share: float


def share_beaten(points: int, others: Sequence[int]) -> float:
    """1 for each score that it beats and a half for each tie, out of them all."""
    return sum((points > other) + (points == other) / 2 for other in others) / len(others)


def score_deal(tournament: Tournament, games: Sequence[Game]) -> tuple[Tournament, list[SeatScore]]:
    """`games` are the finished tables, by number."""
    scores = [score for seat in SEATS for score in _score_seat(tournament, games, seat)]
    by_person = {score.user_id: score for score in scores}

    def credited(entrant: Entrant) -> Entrant:
        own = by_person.get(entrant.person.id)
        share, points = (own.share, own.points) if own else (0.0, 0)
        return replace(entrant, shares=(*entrant.shares, share), points=entrant.points + points)

    after = replace(
        tournament,
        entrants=tuple(map(credited, tournament.entrants)),
        scored=tournament.dealt,
        closed=Closing.FINISHED if tournament.dealt == tournament.deals else None,
    )
    return after, scores


def _score_seat(tournament: Tournament, games: Sequence[Game], seat: int) -> Iterator[SeatScore]:
    made = [_points(game, seat) for game in games]
    for number, game in enumerate(games):
        assert game.hand_log is not None
        person = game.table.seats[seat].person
        entrant = tournament.entrant(person.id if person else None)
        points = 0 if game.table.is_unearned(seat, made[number]) else made[number]
        share = share_beaten(points, made[:number] + made[number + 1 :])
        if entrant and entrant.left_after is not None and entrant.left_after < tournament.dealt:
            points, share = 0, 0.0
        user_id = entrant.person.id if entrant else None
        yield SeatScore(number, seat, game.hand_log.id, user_id, person is None, points, share)


def _points(game: Game, seat: int) -> int:
    """A deal that was passed out scores 0."""
    outcome = game.hand_log.hand.outcome if game.hand_log else None
    return outcome.scores[seat] if outcome else 0
