"""A player's progress with the puzzles, a server's board, and the line to share."""

from collections.abc import Sequence

from cogs.kit import markdown
from cogs.kit.layout import Layout, in_pairs, lines, small
from cogs.puzzle.controls import DailyButton, GradeButton
from cogs.puzzle.messages import attempt as puzzle
from data.locales import Catalogue
from data.locales.words import SEPARATOR
from data.puzzles import collection
from data.store.puzzles import PuzzleLine
from landlord.puzzles.attempt import Attempt
from landlord.puzzles.puzzle import GRADES, Puzzle
from landlord.puzzles.storage import Progress

_LONGEST_NAME = 14


def board(say: Catalogue, progress: Progress, leaders: Sequence[PuzzleLine]) -> Layout:
    listed = [
        say(
            "puzzle-line",
            place=line.place,
            name=markdown.person(say, line.name, _LONGEST_NAME),
            stars=line.stars,
            solved=line.solved,
        )
        for line in leaders
    ]
    text = lines(
        say("puzzle-board-title"),
        *(listed or [say("puzzle-nobody")]),
        say("puzzle-streak", streak=progress.streak) if progress.streak else None,
        small(say("puzzle-legend")),
    )
    grades = [GradeButton(grade).labelled(_solved_in(say, grade, progress)) for grade in GRADES]
    return Layout(text, in_pairs([DailyButton().draw(say), *grades]))


def after_solving(say: Catalogue, solved: Puzzle, progress: Progress) -> str:
    where = puzzle.title(say, solved) if solved.day else _solved_in(say, solved.grade, progress)
    return SEPARATOR.join([where, say("puzzle-streak", streak=progress.streak)])


def to_share(say: Catalogue, attempt: Attempt, progress: Progress) -> str:
    title, streak = puzzle.title(say, attempt.puzzle), say("puzzle-streak", streak=progress.streak)
    return SEPARATOR.join([f"🧩 {title}", puzzle.stars(attempt.stars), streak, "`/puzzle`"])


def _solved_in(say: Catalogue, grade: int, progress: Progress) -> str:
    puzzles = collection().by_grade[grade]
    solved = sum(each.id in progress.solved for each in puzzles)
    return say("setting", name=say("puzzle-grade", grade=grade), value=f"{solved}/{len(puzzles)}")
