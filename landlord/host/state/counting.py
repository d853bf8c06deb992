"""What a hand counts for. It is decided here once, and stored with the result."""

from collections.abc import Sequence
from enum import StrEnum


class Circumstance(StrEnum):
    """Why a move is not simply the work of whoever made it."""

    HINTED = "hinted"
    """Its person chose an idea that Hint had shown in that turn."""
    HURRIED = "hurried"
    """The AI made it, on a clock that another player started."""
    BLAMELESS = "blameless"
    """The AI made it, in playing out a hand that someone else cut short."""


class Part(StrEnum):
    """A person's part in a hand, or in one decision."""

    OWN = "own"
    HINTED = "hinted"
    ABSENT = "absent"
    UNPLAYED = "unplayed"
    """Someone else cut the hand short before the person's first decision. It shows no skill."""

    @classmethod
    def overall(cls, decisions: Sequence["Part"]) -> "Part":
        if 2 * decisions.count(cls.ABSENT) > len(decisions):
            return cls.ABSENT
        return cls.HINTED if 2 * decisions.count(cls.OWN) < len(decisions) else cls.OWN

    def is_on_board(self, points: int) -> bool:
        return points < 0 or self is not Part.ABSENT

    def for_crown(self, points: int) -> int:
        if self is Part.UNPLAYED:
            return 0
        return points if self is Part.OWN else min(points, 0)

    def for_total(self, points: int, *, hints_allowed: bool) -> int:
        """In a table's or a match's running total."""
        is_only_loss = self is Part.ABSENT or (self is Part.HINTED and not hints_allowed)
        return min(points, 0) if is_only_loss else points


class Section(StrEnum):
    """Whether a hand was played with other people, or only with the AI."""

    PEOPLE = "people"
    AI = "ai"

    @classmethod
    def of(cls, parts: Sequence[Part | None], seat: int) -> "Section":
        """`parts` has None for the AI's own seats. Someone who was absent is no company."""
        others = (part for index, part in enumerate(parts) if index != seat)
        return cls.PEOPLE if any(part not in (None, Part.ABSENT) for part in others) else cls.AI
