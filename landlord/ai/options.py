"""How well a computer player plays, and what for."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Objective(StrEnum):
    POINTS = "points"
    WINS = "wins"
