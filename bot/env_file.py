"""Reads a .env file in whatever form an editor saved it."""

import codecs
import io
import os
import re
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import parse_stream
from dotenv.variables import parse_variables

from bot.errors import OperatorError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a\0"))
_OUR_NAME = re.compile(r"\b(?:DISCORD|DOUDIZHU)_[A-Z_]+", re.IGNORECASE)


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """The non-empty values that the file gives to `names`; other programs' lines are left alone."""
    # A folder called .env is usually somebody's virtual environment.
    if path.is_dir():
        return {}
    try:
        text = _decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise OperatorError(f"Cannot read {path}: {error.strerror}.") from None

    values: dict[str, str] = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        name = (line.key or "").upper()
        if name in names and line.value is not None:
            scope = {**values, **os.environ}
            value = "".join(part.resolve(scope) for part in parse_variables(line.value))
            if value.strip():
                values[name] = value
        elif line.error or (line.key and line.value is None):
            # Only the name is quoted back: the rest of the line may be a token.
            found = _OUR_NAME.search(line.original.string)
            if found and found[0].upper() in names:
                raise OperatorError(
                    f"Cannot read the {found[0].upper()} line of {path}: "
                    "write it as NAME=value, and close any quotes."
                )
        elif name.startswith("DOUDIZHU_"):
            raise OperatorError(
                f"{path} sets {name}, which is not a setting: see .env.example for the names."
            )
    return values


def _decode(raw: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8")
    if encoding == "utf-8" and raw[:2].count(0) == 1:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    # A comment in a legacy code page must not stop the bot; a damaged value is refused later.
    # NULs are what PowerShell's >> leaves when it appends UTF-16 to a UTF-8 file.
    if encoding == "utf-8":
        raw = raw.replace(codecs.BOM_UTF16_LE, b"")
    return raw.decode(encoding, errors="replace").translate(_INVISIBLE)
