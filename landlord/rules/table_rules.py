"""A table's choice of rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from pydantic import TypeAdapter

from landlord.rules.plays import Wings
from landlord.rules.styles import DEFINITIONS, Definition, Style


@dataclass(frozen=True, slots=True)
class Rules:
    """What a table may choose about the game itself.

    Each field is a bool or a `StrEnum`, with a default. It is offered in the settings, stored and
    written into records with no further code.
    """

    wings: Wings = Wings.LOOSE
    doubling: bool = True
    style: Style = Style.CLASSIC

    @property
    def definition(self) -> Definition:
        return DEFINITIONS[self.style]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Rules:
        """A missing rule takes its default, and other keys are ignored. Raises `ValueError`."""
        return _RULES.validate_python(values)


_RULES = TypeAdapter(Rules)
