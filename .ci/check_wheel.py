"""Builds the wheel, installs it alone, and deals a hand in its playground from an empty folder.

Usage: python .ci/check_wheel.py SCRATCH_FOLDER [WHAT_PIP_SHOULD_INSTALL_INSTEAD]
"""

import asyncio
import os
import re
import subprocess
import sys
import tomllib
import venv
import zipfile
from pathlib import Path

import aiohttp

ROOT = Path(__file__).resolve().parents[1]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def build(scratch: Path) -> Path:
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
    [wheel] = scratch.glob("*.whl")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    tracked = subprocess.check_output(["git", "ls-files", "-z", *packages], cwd=ROOT, text=True)
    with zipfile.ZipFile(wheel) as archive:
        missing = set(tracked.rstrip("\0").split("\0")) - set(archive.namelist())
    if missing:
        sys.exit(f"The wheel lacks {sorted(missing)}.")
    return wheel


def install(requirement: str, folder: Path) -> Path:
    venv.create(folder)
    python = folder / "bin" / "python"
    options = ("--no-compile", "--prefer-binary")
    subprocess.run([*PIP, "--python", python, "install", *options, requirement], check=True)
    return folder / "bin" / "doudizhu"


async def deal(address: str) -> None:
    """Runs /solo as the page would, and fetches the page and the picture of the table."""
    async with (
        asyncio.timeout(120),
        aiohttp.ClientSession(address, raise_for_status=True) as http,
        http.get("/static/main.js"),
        http.ws_connect("/socket?player=1") as socket,
    ):
        async for frame in socket:
            event = frame.json()
            if problem := event.get("error") or event.get("complaint"):
                sys.exit(problem)
            if event["type"] == "commands":
                await socket.send_json({"id": 1, "do": "command", "name": "solo"})
            if picture := re.search(r"/attachments/\w+", frame.data):
                async with http.get(picture[0], raise_for_status=False) as answer:
                    # The next move may have replaced it already, and then another follows.
                    if answer.content_type.startswith("image/"):
                        return
    sys.exit("The playground closed before it showed a table.")


def main(scratch: Path, requirement: str | None = None) -> None:
    command = install(requirement or str(build(scratch)), scratch / "environment")
    empty = scratch / "empty"
    empty.mkdir()
    ours = ("DISCORD_", "DOUDIZHU_", "PYTHONPATH")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    arguments = [str(command), "playground", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        arguments, cwd=empty, env=environment, stdout=subprocess.PIPE, text=True
    ) as playground:
        try:
            assert playground.stdout is not None
            address = re.search(r"http://[\d.:]+", playground.stdout.readline())
            if address is None:
                sys.exit("The playground did not start.")
            asyncio.run(deal(address[0]))
        finally:
            playground.terminate()
    if playground.returncode != 0:
        sys.exit(f"The playground ended with status {playground.returncode}.")
    print("Installed alone, the playground dealt a hand and stopped cleanly.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), *sys.argv[2:])
