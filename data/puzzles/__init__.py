"""The puzzles that `tools/puzzles.py` made. A line is a grade, the player's hand and the other."""

from functools import cache
from importlib import resources

from landlord.puzzles.ending import Ending
from landlord.puzzles.puzzle import Collection, Graded
from landlord.rules import Cards


def read(name: str) -> list[Graded]:
    lines = (resources.files(__package__) / name).read_text("utf-8").splitlines()
    return [
        (int(grade), Ending(Cards.parse(own), Cards.parse(other)))
        for grade, own, other in map(str.split, lines)
    ]


@cache
def collection() -> Collection:
    return Collection(read("ladder.txt"), read("daily.txt"))
