"""Reads the bot's settings from a .env file, and refuses one that would lose a setting."""

import io
import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path

import webencodings
from dotenv import dotenv_values

from bot.errors import OperatorError

# A name of ours, where it is neither in a comment nor in a value.
_OUR_NAME = re.compile(r"(?:^|\r)[^#=\r\n]*?\b((?:DISCORD|DOUDIZHU)_\w+)", re.I | re.M | re.A)


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """The non-empty values that the file gives to `names`; other programs' lines are left alone."""
    # A folder called .env is usually somebody's virtual environment.
    if path.is_dir():
        return {}
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8", errors="strict")
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise OperatorError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise OperatorError(f"Cannot read {path}: save it as UTF-8.") from None

    parsed = {key.upper(): value for key, value in dotenv_values(stream=io.StringIO(text)).items()}
    # A damaged name may run on into a token, so it is never quoted back.
    if not all(key.isprintable() for key in parsed):
        raise OperatorError(
            f"A name in {path} has an invisible character: type it again, and save as UTF-8."
        )
    # python-dotenv skips a line that it cannot parse, and keeps the last of two with one name.
    for name, lines in Counter(map(str.upper, _OUR_NAME.findall(text))).items():
        if name not in names:
            if name in parsed and name.startswith("DOUDIZHU_"):
                raise OperatorError(
                    f"{path} sets {name}, which is not a setting: see .env.example for the names."
                )
        elif parsed.get(name) is None:
            raise OperatorError(
                f"Cannot read the {name} line of {path}: "
                "write it as NAME=value, and close any quotes."
            )
        elif lines > 1 and not parsed[name]:
            raise OperatorError(f"{path} has {lines} lines for {name}: keep the one with a value.")
    return {name: value for name in names if (value := (parsed.get(name) or "").strip())}
