"""The kinds of table. Each file here that defines a mode adds it to `Mode.by_name`."""

from importlib import import_module
from pkgutil import iter_modules

from landlord.host.modes.definition import Definition, Offer, definition_of
from landlord.host.state.mode import Mode

__all__ = ["MODES", "Definition", "Offer", "definition_of"]

for _file in iter_modules(__path__):
    import_module(f"{__name__}.{_file.name}")

MODES = Mode.by_name
