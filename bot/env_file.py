"""Reads a .env file in whatever form an editor saved it."""

import io
import json
import os
import re
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import parse_stream
from dotenv.variables import parse_variables

from bot.errors import OperatorError

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a\0"))
_OUR_NAME = re.compile(r"\b(?:DISCORD|DOUDIZHU)_[A-Z_]+", re.IGNORECASE)


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """The non-empty values that the file gives to `names`; other programs' lines are left alone."""
    # A folder called .env is usually somebody's virtual environment.
    if path.is_dir():
        return {}
    try:
        saved = path.read_bytes()
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise OperatorError(f"Cannot read {path}: {error.strerror}.") from None

    # A comment in a legacy code page must not stop the bot; a damaged value is refused later.
    text = saved.decode(json.detect_encoding(saved), errors="replace").translate(_INVISIBLE)
    values: dict[str, str] = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        name = (line.key or "").strip("\ufffd").upper()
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
