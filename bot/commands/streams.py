"""Standard input and output, with plain errors where they are closed or cannot be written."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import typer

from bot.errors import OperatorError


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise OperatorError("Standard input is closed, so there is nothing to read.")
    return sys.stdin.buffer


def require_output() -> None:
    """For a command whose output is its whole purpose."""
    if sys.stdout is None:
        raise OperatorError("Standard output is closed, so there is nowhere to print.")


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Keep printing out of this block, or a full output would be blamed on the input."""
    try:
        yield
    except OSError as error:
        raise OperatorError(f"Cannot read {name}: {error.strerror}.") from None


def print_line(text: str) -> None:
    with printing():
        typer.echo(text)


@contextmanager
def printing() -> Iterator[None]:
    """For a block that does nothing but print."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has had enough, and Typer leaves quietly.
    except OSError as error:
        # Python would try to write what is left at exit, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise OperatorError(f"Cannot write to standard output: {error.strerror}.") from None
