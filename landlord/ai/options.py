"""How well a computer player plays, and what for."""

from enum import StrEnum


class Level(StrEnum):
    """How well a computer player plays."""

    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Objective(StrEnum):
    """What to play for: a win, a win doubled for each bomb, or the score, which adds springs."""

    POINTS = "points"
    WINS = "wins"
    SCORE = "score"
