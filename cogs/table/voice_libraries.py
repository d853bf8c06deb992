"""Whether this machine has the libraries that sound needs, and what to do if not."""

import contextlib
import importlib
import sys
from enum import StrEnum, auto

import discord

_EXTRA_MODULES = ("nacl.secret", "davey", "soundfile")
# Later ones need calls that discord.py 2.7 never makes, and listeners then drop every packet.
_DAVEY_SERIES = "0.1."
# On Apple Silicon, Python does not look where Homebrew puts libraries.
_HOMEBREW_OPUS = "/opt/homebrew/lib/libopus.dylib"
_INSTALL_EXTRA = f'in the checkout: {sys.executable} -m pip install --prefer-binary ".[voice]"'


class LibraryProblem(StrEnum):
    """Why sound cannot work on this machine."""

    MISSING_EXTRA = auto()
    WRONG_DAVEY = auto()
    MISSING_OPUS = auto()

    @property
    def advice(self) -> str:
        return _ADVICE[self]


_ADVICE = {
    LibraryProblem.MISSING_EXTRA: f"Install the voice extra, {_INSTALL_EXTRA}",
    LibraryProblem.WRONG_DAVEY: (
        f"discord.py can encrypt sound only with davey {_DAVEY_SERIES}x, and another version is "
        f"installed. Install the voice extra again, {_INSTALL_EXTRA}"
    ),
    LibraryProblem.MISSING_OPUS: "Install libopus (libopus0 on Debian, opus in Homebrew).",
}


def library_problem() -> LibraryProblem | None:
    """Blocks while the libraries load."""
    try:
        modules = {name: importlib.import_module(name) for name in _EXTRA_MODULES}
    except (ImportError, OSError):
        return LibraryProblem.MISSING_EXTRA
    if not modules["davey"].__version__.startswith(_DAVEY_SERIES):
        return LibraryProblem.WRONG_DAVEY
    if sys.platform == "darwin" and not discord.opus.is_loaded():
        with contextlib.suppress(OSError):
            discord.opus.load_opus(_HOMEBREW_OPUS)
    try:
        discord.opus.Encoder.get_opus_version()  # loads the library if it can be found
    except discord.opus.OpusNotLoaded:
        return LibraryProblem.MISSING_OPUS
    return None
