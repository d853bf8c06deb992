"""Whoever pulls the code is running a release, so the changelog's top section has its number."""

import re
from itertools import pairwise

from typer.testing import CliRunner

from bot import cli
from tests.support.process import ROOT


def sections():
    _, *parts = re.split(r"^## (.*)$", (ROOT / "CHANGELOG.md").read_text("utf-8"), flags=re.M)
    return list(zip(parts[::2], parts[1::2], strict=True))


def test_the_version_is_the_changelogs_newest():
    assert CliRunner().invoke(cli.app, ["--version"]).output == f"doudizhu {sections()[0][0]}\n"


def test_versions_rise_and_steps_for_an_upgrade_take_a_new_major_number():
    releases = [(tuple(map(int, heading.split("."))), text) for heading, text in sections()]
    for (new, text), (old, _) in pairwise(releases):
        assert new > old
        assert new[0] > old[0] or "### To upgrade" not in text
