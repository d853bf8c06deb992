"""./run, with a fake Python that notes what it is asked. CI runs it with the real one."""

import os
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support.process import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="./run is a POSIX shell script.")

FAKE_PYTHON = """#!/bin/sh
echo "$*" >>"$CALLS"
case "$*" in
    "-m venv"*) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
    $FAIL_ON) exit 1 ;;
    *"pip install"*voice*) echo "Collecting numba>=0.61"; eval "$WHILE_INSTALLING" ;;
    *tomllib*) exec "$REAL_PYTHON" "$@" ;;
esac
"""
# A second nap shows that the first has been told of.
SHORT_SLEEP = f"""#!/bin/sh
[ -e "$CALLS.once" ] && : >"$CALLS.again"
: >"$CALLS.once"
exec {shutil.which("sleep")} 0.05
"""


@pytest.fixture
def checkout(tmp_path):
    root, tools, calls = tmp_path / "my clone", tmp_path / "bin", tmp_path / "calls"
    root.mkdir()
    tools.mkdir()
    shutil.copy(ROOT / "run", root)
    shutil.copy(ROOT / "pyproject.toml", root)
    for name, script in (("python3", FAKE_PYTHON), ("sleep", SHORT_SLEEP)):
        (tools / name).write_text(script)
        (tools / name).chmod(0o755)
    for name in ("cat", "cksum", "cp", "dirname", "mkdir", "rm"):
        (tools / name).symlink_to(shutil.which(name))

    def run(*arguments, fail_on="nothing", while_installing=":"):
        calls.write_text("")
        environment = {"PATH": str(tools), "CALLS": str(calls), "FAIL_ON": fail_on}
        environment["REAL_PYTHON"] = sys.executable
        environment["WHILE_INSTALLING"] = while_installing
        # Anything that is left running holds a pipe open, and so runs into the time limit.
        done = subprocess.run(
            [root / "run", *arguments],
            env=environment,
            capture_output=True,
            text=True,
            timeout=120,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        done.calls = calls.read_text().splitlines()
        done.installs = [call for call in done.calls if "pip install" in call]
        done.extras = [call.split(root.name)[1] for call in done.installs if "--editable" in call]
        return done

    return SimpleNamespace(root=root, run=run)


def test_it_installs_once_and_again_when_the_dependencies_change(checkout):
    first = checkout.run("replay", "games.jsonl")
    assert (first.extras, first.stdout) == (["[voice]"], "")
    assert checkout.run("replay", "games.jsonl").calls == ["-P -m bot replay games.jsonl"]
    assert checkout.run("test").extras == ["[test]"]
    assert checkout.run().extras == []
    with (checkout.root / "pyproject.toml").open("a") as project:
        project.write("# Changed.\n")
    assert checkout.run().extras == ["[voice]"]


def test_a_long_install_says_what_it_is_doing_on_standard_error(checkout):
    until_a_tick = 'until [ -e "$CALLS.again" ]; do :; done'
    done = checkout.run("status", while_installing=until_a_tick)
    assert (done.returncode, done.stdout) == (0, "")
    assert (
        "  Collecting numba\n" in done.stderr and "  Still installing, after 5 s\n" in done.stderr
    )
    assert done.stderr.endswith("Installed.\n")


@pytest.mark.parametrize("interruption", ["kill -INT 0", "kill -KILL $PPID"])
def test_an_install_that_is_cut_off_leaves_nothing_running_and_is_done_again(
    checkout, interruption
):
    assert checkout.run(while_installing=interruption).returncode != 0
    assert checkout.run().extras == ["[voice]"]


def test_it_goes_on_without_voice_where_that_will_not_install(checkout):
    done = checkout.run(fail_on="*pip install*voice?")
    assert (done.returncode, done.extras) == (0, ["[voice]", ""])


def test_a_speed_up_with_no_wheel_costs_nothing_else(checkout):
    done = checkout.run(fail_on="*pip install*orjson*")
    assert (done.returncode, done.extras, done.calls[-1]) == (0, ["[voice]"], "-P -m bot")
    assert "without orjson," in done.stderr and "uvloop" not in done.stderr
    assert "--only-binary :all: uvloop" in done.installs[-1]
    assert checkout.run().installs == []


def test_an_older_wheel_is_preferred_to_a_release_that_must_be_compiled(checkout):
    assert {"--prefer-binary" in call for call in checkout.run().installs} == {True}


def test_a_failed_install_is_explained_and_tried_again(checkout):
    done = checkout.run(fail_on="*pip install*")
    assert (done.returncode, "Could not install" in done.stderr) == (1, True)
    assert checkout.run().extras == ["[voice]"]


def test_an_old_python_is_explained(checkout):
    done = checkout.run(fail_on="-c *")
    assert (done.returncode, "Python 3.11 or newer" in done.stderr) == (1, True)
