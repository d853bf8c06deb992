"""The command line, when its input or output is closed or full."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from landlord.rules import write_record
from tests.support.games import random_game
from tests.support.process import ROOT

REQUEST = {"seat": 0, "hand": "33445566778899TTJJQQ", "kitty": "345", "history": []}
FULL = "Cannot write to standard output: No space left on device."
ARENA = "arena easy easy --jobs 1 --deals"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("replay - <&-", "Standard input is closed"),
        ("engine --level easy <&-", "Standard input is closed"),
        ("engine --level easy 0>/dev/null", "Cannot read standard input"),
        ("replay games >&-", "Standard output is closed"),
        ("engine --level easy <requests >&-", "Standard output is closed"),
        ("replay games >/dev/full", FULL),
        ("engine --level easy <requests >/dev/full", FULL),
        (f"{ARENA} 1 >/dev/full", FULL),
        ("--version >/dev/full", FULL),
        ("replay --help >/dev/full", FULL),
        (f"{ARENA} 99999999999", "--deals"),
    ],
)
def test_the_cause_is_named_without_a_traceback(tmp_path, command, cause, unbuffered):
    (tmp_path / "games").write_text(write_record(random_game(3)[-1]))
    (tmp_path / "requests").write_text(json.dumps(REQUEST))
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m bot {command}', sys.executable],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": unbuffered},
        capture_output=True,
        text=True,
    )
    assert done.returncode in (1, 2) and cause in done.stderr
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr
