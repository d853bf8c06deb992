"""What differs between hosts: Windows' launcher, root certificates, and newer Pythons."""

import ast
import asyncio
import ssl
import sys
import tomllib
from datetime import UTC, datetime, timedelta

import discord
import psutil
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from bot import compiling, connection
from bot.errors import OperatorError
from bot.settings import Settings
from render.workers.child import start_child
from render.workers.process import RenderProcess
from tests.support.busy import busy
from tests.support.process import ROOT
from tests.support.standin import eventually

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """As in a virtual environment on Windows, Python is the child of a process that only waits."""
    if sys.platform != "win32":
        script = tmp_path / "python"
        script.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
        script.chmod(0o755)
        monkeypatch.setattr(sys, "executable", str(script))


def test_a_compile_behind_a_launcher_is_not_taken_for_frozen(launcher, monkeypatch):
    monkeypatch.setattr(compiling, "_IDLE_SECONDS", 0.2)
    with start_child(busy) as child:
        assert compiling._finishes(child) and child.returncode == 0


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux tells who is waiting for a core.")
def test_a_compile_that_gets_no_core_is_not_taken_for_frozen(launcher, monkeypatch):
    monkeypatch.setattr(compiling, "_IDLE_SECONDS", 0.1)
    monkeypatch.setattr("render.workers.family.cpu_seconds", lambda child: 0.0)
    with start_child(busy) as child:
        assert compiling._finishes(child) and child.returncode == 0


async def test_a_frozen_picture_process_behind_a_launcher_is_really_stopped(launcher):
    process = RenderProcess()
    (worker,) = await eventually(psutil.Process(process.child.pid).children)
    worker.suspend()
    try:
        process.close()
        # Nobody is left to write, so whoever waited for an answer is let go.
        assert await asyncio.wait_for(asyncio.to_thread(process.child.stdout.read), 30) == b""
    except TimeoutError:
        worker.kill()
        raise


@pytest.fixture
async def untrusted_port(tmp_path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    (tmp_path / "server.pem").write_bytes(
        key.private_bytes(pem, pkcs8, serialization.NoEncryption())
        + draft.sign(key, hashes.SHA256()).public_bytes(pem)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "server.pem")
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=context) as server:
        yield server.sockets[0].getsockname()[1]


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("darwin", "Install Certificates.command"), ("linux", "ca-certificates")],
)
async def test_missing_root_certificates_are_named(untrusted_port, monkeypatch, platform, advice):
    monkeypatch.setattr(discord.http.Route, "BASE", f"https://127.0.0.1:{untrusted_port}/api/v10")
    monkeypatch.setattr(connection, "sys", type("System", (), {"platform": platform}))
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with pytest.raises(OperatorError, match=advice) as failure:
            await connection.log_in(client, Settings(DISCORD_TOKEN="token"))
    assert "network" not in str(failure.value)


def test_sqlite_is_given_only_its_path_by_position_as_python_3_15_demands():
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    sources = (file.read_text("utf-8") for name in packages for file in (ROOT / name).rglob("*.py"))
    calls = [
        node
        for source in sources
        if "sqlite3.connect" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "sqlite3.connect"
    ]
    assert {len(call.args) for call in calls} == {1}


def test_no_other_install_needs_a_speed_up():
    extras = dict(PROJECT["project"]["optional-dependencies"])
    speed = [requirement.partition(">")[0] for requirement in extras.pop("speed")]
    needed = str([PROJECT["project"]["dependencies"], *extras.values()])
    assert speed == ["orjson", "uvloop"]
    assert not [name for name in (*speed, "speed") if name in needed]
