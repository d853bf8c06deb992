"""Lets a query ask what a mode allows, rather than name modes."""

from collections.abc import Callable

from landlord.host.modes import MODES
from landlord.host.state.mode import Mode


def modes_in_sql(wanted: Callable[[type[Mode]], bool]) -> str:
    """The right side of an IN. A `kind` column holds a mode's name, which is never user input."""
    return "(" + ", ".join(f"'{name}'" for name, mode in MODES.items() if wanted(mode)) + ")"
