"""Makes the puzzles in `data/puzzles`: `python -m tools.puzzles`. The same seed gives the same."""

import random
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from landlord.puzzles.defender import Defender
from landlord.puzzles.ending import Ending
from landlord.puzzles.obvious import WAYS, obvious_moves
from landlord.puzzles.solver import Solver
from landlord.rules import DECK, Cards, Wings


class Grade(NamedTuple):
    """What a grade asks of a puzzle. A trap is a decision that every obvious way gets wrong."""

    own_cards: tuple[int, int]
    other_cards: tuple[int, int]
    traps: int
    most_leads: int


GRADES = {
    1: Grade((4, 6), (2, 5), traps=0, most_leads=1),
    2: Grade((6, 8), (3, 6), traps=1, most_leads=2),
    3: Grade((8, 10), (4, 7), traps=2, most_leads=2),
    4: Grade((9, 11), (5, 8), traps=3, most_leads=2),
    5: Grade((10, 12), (5, 8), traps=4, most_leads=2),
}
DAILY_GRADES = (2, 2, 3, 3, 4, 4, 5)  # From Monday.
_MOST_RANKS = 10  # Two rows of buttons.
_CHANGES = 400


def pattern(ending: Ending) -> tuple[tuple[tuple[int, int], ...], ...]:
    """Equal for twins: it leaves out empty ranks, and the order among one hand's neighbours."""
    held = filter(any, zip(ending.mover.counts, ending.other.counts, strict=True))
    by_owner = groupby(held, key=lambda pair: pair.index(0) if 0 in pair else object())
    return tuple(tuple(sorted(run)) for _, run in by_owner)


def defeats(defender: Defender, ending: Ending, way: int) -> bool:
    while defender.solver.is_won(ending):
        if (ending := ending.after(obvious_moves(ending)[way])).is_over:
            return False
        ending = ending.after(defender.reply(ending))
    return True


class Maker:
    """Deals endings at random, and changes a card at a time while that makes them no easier."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)
        self._defender = Defender(Solver(table_bits=21))
        self._strict = Solver(Wings.STRICT)
        self._used: set[object] = set()

    def puzzles(self, grade: Grade) -> Iterator[tuple[float, Ending]]:
        """Each with the difficulty of its whole solution."""
        while True:
            ending = self._climb(self._dealt(grade), grade)
            if ending and self._is_sound(ending):
                self._used |= {pattern(ending), ending.mover}
                turns = self._defender.solution(ending)
                yield sum(self._defender.difficulty(turn) for turn, _ in turns), ending

    def _dealt(self, grade: Grade) -> Ending:
        own, other = self._rng.randint(*grade.own_cards), self._rng.randint(*grade.other_cards)
        cards = self._rng.sample(list(DECK), own + other)
        return Ending(Cards.of(cards[:own]), Cards.of(cards[own:]))

    def _changed(self, ending: Ending) -> Ending:
        hands, which = [ending.mover, ending.other], self._rng.randrange(2)
        new = Cards.of([self._rng.choice(list(DECK - ending.mover - ending.other))])
        hands[which] += new
        hands[which] -= Cards.of([self._rng.choice(list(hands[which] - new))])
        return Ending(hands[0], hands[1])

    def _climb(self, ending: Ending, grade: Grade) -> Ending | None:
        best = self._merit(ending, grade)
        for _ in range(_CHANGES):
            if best >= grade.traps:
                return ending
            changed = self._changed(ending)
            if (merit := self._merit(changed, grade)) >= best:
                ending, best = changed, merit
        return None

    def _merit(self, ending: Ending, grade: Grade) -> int:
        """Its traps, or less than none for an ending that is no puzzle of this grade."""
        solver = self._defender.solver
        if len(set(ending.mover)) > _MOST_RANKS or not solver.is_won(ending):
            return -2
        leads = solver.winning_moves(ending)
        if len(leads) > grade.most_leads:
            return -2
        if grade.traps and any(move in leads for move in obvious_moves(ending)):
            return -1
        return sum(
            not set(obvious_moves(turn)) & set(solver.winning_moves(turn))
            for turn, _ in self._defender.solution(ending)
        )

    def _is_sound(self, ending: Ending) -> bool:
        if self._used & {pattern(ending), ending.mover}:
            return False
        # No puzzle may turn on a rule on wings that its player may not share.
        strict = self._strict.winning_moves(Ending(ending.mover, ending.other, None, Wings.STRICT))
        return strict == self._defender.solver.winning_moves(ending) and all(
            defeats(self._defender, ending, way) for way in range(WAYS)
        )


def main(
    folder: Path = Path("data/puzzles"),
    seed: int = 1,
    each: Annotated[int, typer.Option(min=1, help="Puzzles in each grade.")] = 200,
    weeks: Annotated[int, typer.Option(min=0, help="Of daily puzzles.")] = 52,
) -> None:
    """Write ladder.txt and daily.txt: a grade and two hands on each line."""
    maker, ladder, dailies = Maker(seed), list[str](), dict[int, list[str]]()
    for number, grade in GRADES.items():
        made = list(islice(maker.puzzles(grade), each + weeks * DAILY_GRADES.count(number)))
        ordered = [*sorted(made[:each], key=lambda found: found[0]), *made[each:]]
        lines = [f"{number} {ending.mover} {ending.other}\n" for _, ending in ordered]
        ladder += lines[:each]
        dailies[number] = lines[each:]
        mean = sum(difficulty for difficulty, _ in made) / len(made)
        print(f"Grade {number}: {len(made)} puzzles, of mean difficulty {mean:.1f}", flush=True)
    daily = [dailies[grade].pop() for grade in DAILY_GRADES * weeks]
    (folder / "ladder.txt").write_text("".join(ladder), "utf-8")
    (folder / "daily.txt").write_text("".join(daily), "utf-8")


if __name__ == "__main__":
    typer.run(main)
