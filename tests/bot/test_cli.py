import subprocess
import sys

import pytest
from rich.text import Text
from typer.testing import CliRunner

from bot import cli
from tests.support.process import ROOT


@pytest.mark.parametrize(("token", "expected"), [("abc", "run"), ("", "playground")])
def test_with_no_command_the_token_decides(token, expected, tmp_path, monkeypatch):
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "run", lambda: started.append("run"))
    monkeypatch.setattr(cli, "playground", lambda: started.append("playground"))
    result = CliRunner().invoke(cli.app, env={"DISCORD_TOKEN": token})
    assert (result.exit_code, started) == (0, [expected])
    assert ("No DISCORD_TOKEN" in result.output) == (expected == "playground")


def test_the_command_line_loads_no_heavy_library_until_a_command_needs_it():
    program = "import sys, bot.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert {"aiohttp", "discord", "numba", "numpy", "PIL"}.isdisjoint(loaded)


@pytest.mark.parametrize(("command", "usage"), [([], "COMMAND"), (["restore"], "FILE")])
def test_the_help_gives_a_flag_no_value_and_an_argument_no_braces(command, usage):
    printed = Text.from_ansi(CliRunner().invoke(cli.app, [*command, "--help"]).output).plain
    assert f"[OPTIONS] {usage}" in printed and "<bool>" not in printed
