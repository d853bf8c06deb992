"""Who is playing."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from landlord.basics.places import Place

ERASED = 0
"""The id of a person whose data was erased while their seat was still in play."""


@dataclass(frozen=True, slots=True)
class Person:
    """Someone, as a game knows them."""

    id: int
    name: str
    auto_pass: bool = False

    @property
    def nameless(self) -> Person:
        return Person(self.id, "")


class Asker(NamedTuple):
    """Who is asking for something, and from where."""

    person: Person
    place: Place

    @property
    def id(self) -> int:
        return self.person.id
