"""Ratings for one against two, on the Elo scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from landlord.ai import Level
from landlord.host.state.counting import Part

START = 1500.0
AI_RATINGS = {Level.EASY: 1450.0, Level.NORMAL: 1600.0, Level.EXPERT: 1695.0}
LANDLORD_EDGE = 120.0
"""Having chosen to bid, the Landlord wins more than half the time among equals."""
TITLES = {
    "farmhand": -math.inf,
    "tenant": 1520,
    "farmer": 1560,
    "merchant": 1600,
    "squire": 1650,
    "landowner": 1700,
    "great_landlord": 1760,
}
"""Each rank title, with the least rating that earns it."""

_START_SPREAD = 120.0
# A rating that kept narrowing would stop following a player who improves.
_LEAST_SPREAD = 45.0
# With this beta, 400 points between the sides are odds of ten to one.
_MODEL = BradleyTerryFull(beta=math.sqrt(2) * 400 / math.log(10), tau=0, gamma=lambda *_: 1.0)


@dataclass(frozen=True, slots=True)
class Rating:
    """A player's estimated strength, and how unsure the estimate is."""

    mean: float = START
    spread: float = _START_SPREAD


@dataclass(frozen=True, slots=True)
class RatingChange:
    """What one hand did to a person's rating."""

    before: float
    after: float

    @property
    def new_title(self) -> str | None:
        title = rank_title(self.after)
        return title if self.after > self.before and title != rank_title(self.before) else None


def as_counted(part: Part, before: Rating, after: Rating) -> Rating:
    """Only a person's own hand lifts their rating."""
    if part is Part.UNPLAYED:
        return before
    return after if part is Part.OWN or after.mean < before.mean else before


def rank_title(rating: float) -> str:
    """The catalogues word it as `title-NAME`."""
    return [title for title, least in TITLES.items() if round(rating) >= least][-1]


def rate(players: Sequence[Rating | Level], landlord: int, landlord_won: bool) -> list[Rating]:
    """Each seat's rating after a hand. The AI's never moves."""
    before = [Rating(AI_RATINGS[p], 0.01) if isinstance(p, Level) else p for p in players]
    peasants = [seat for seat in range(len(players)) if seat != landlord]
    # The model adds up a side's ratings, so the Landlord enters as two of themselves.
    alone = _MODEL.rating(2 * (before[landlord].mean + LANDLORD_EDGE), 2 * before[landlord].spread)
    pair = [_MODEL.rating(before[seat].mean, before[seat].spread) for seat in peasants]
    (alone,), pair = _MODEL.rate([[alone], pair], ranks=[0, 1] if landlord_won else [1, 0])
    after = {seat: (new.mu, new.sigma) for seat, new in zip(peasants, pair, strict=True)}
    after[landlord] = (alone.mu / 2 - LANDLORD_EDGE, alone.sigma / 2)

    only_easy = list(players).count(Level.EASY) == len(players) - 1
    ratings = []
    for seat, old in enumerate(before):
        mean, spread = after[seat]
        if isinstance(players[seat], Level) or (only_easy and old.mean > START):
            ratings.append(old)
        elif only_easy:
            ratings.append(Rating(min(mean, START), old.spread))
        else:
            ratings.append(Rating(mean, max(spread, _LEAST_SPREAD)))
    return ratings
