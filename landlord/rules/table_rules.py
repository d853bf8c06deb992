"""A table's choice of rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter

from landlord.rules.plays import Wings
from landlord.rules.scoring import Factor, Facts
from landlord.rules.styles import DEFINITIONS, Definition, Style


class Cap(StrEnum):
    """The most that a Peasant wins or loses in a hand."""

    NONE = "none"
    LOW = "32"
    USUAL = "64"
    HIGH = "128"

    @property
    def points(self) -> int | None:
        return None if self is Cap.NONE else int(self)


@dataclass(frozen=True, slots=True)
class Rules:
    """What a table may choose about the game itself.

    Each field is a bool or a `StrEnum`, with a default. It is offered in the settings, stored and
    written into records with no further code.
    """

    wings: Wings = Wings.LOOSE
    doubling: bool = True
    style: Style = Style.CLASSIC
    cap: Cap = Cap.NONE

    @property
    def definition(self) -> Definition:
        return DEFINITIONS[self.style]

    @property
    def in_force(self) -> Rules:
        """As a hand is played. A table keeps its cap through a style that has none."""
        return self if self.definition.has_cap else replace(self, cap=Cap.NONE)

    def factors(self, facts: Facts) -> Iterator[Factor]:
        """What has multiplied the stake. A rule that raises it in every style belongs here."""
        yield from self.definition.factors(facts)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Rules:
        """A missing rule takes its default, and other keys are ignored. Raises `ValueError`."""
        return _RULES.validate_python(values)


_RULES = TypeAdapter(Rules)
