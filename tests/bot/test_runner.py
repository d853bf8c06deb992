"""Start-up and shutdown, with the real bot."""

import asyncio
import signal
import socket
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest

from bot.errors import OperatorError
from bot.runner import serve
from bot.settings import Settings
from testbed.playground import ApiError, Reply, StandIn
from tests.support.idle_time import idle_time
from tests.support.process import doudizhu, outcome, read_until
from tests.support.standin import library_pointed_at

# View Channel, Send Messages, Embed Links, Attach Files, Read Message History, Connect, Speak
# and Send Messages in Threads.
INVITE_BITS = (10, 11, 14, 15, 16, 20, 21, 38)


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        standin.add_guild()
        with library_pointed_at(standin):
            yield standin


@pytest.fixture
def start_and_stop(standin, tmp_path, monkeypatch):
    # The AI and the picture process would only be started to be stopped.
    monkeypatch.setattr("bot.client.load_weights", lambda: None)
    monkeypatch.setattr("bot.client.DouDizhuBot.start_watchers", lambda bot: None)

    async def start_and_stop(when_online=lambda: None, **changes):
        settings = Settings(
            **{**standin.environment, "DOUDIZHU_DB": tmp_path / "games.db", **changes}
        )

        def online(_bot):
            when_online()
            life.cancel()

        with idle_time():
            life = asyncio.create_task(serve(settings, online))
            await asyncio.wait([life])
        if not life.cancelled():
            life.result()

    return start_and_stop


@pytest.fixture
def dead_port():
    """Ours, so that nothing else can answer on it, but not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.usefixtures("compiled_ai", "patient_standin")
async def test_a_process_comes_online_keeps_a_second_out_and_stops_on_sigterm(standin, tmp_path):
    settings = {**standin.environment, "DOUDIZHU_DB": "games.db", "DOUDIZHU_LOG_LEVEL": "debug"}
    saved = "\r\n".join(f"{name}={value}" for name, value in settings.items())
    (tmp_path / ".env").write_text(saved, encoding="utf-16")
    ada = standin.client(standin.add_user("Ada"), standin.add_channel(standin.add_guild()))
    async with doudizhu(cwd=tmp_path, patient=True) as first:
        printed = await read_until(first, "/oauth2/authorize")
        invite = parse_qs(urlsplit(printed.split()[-1]).query)
        assert invite["permissions"] == [str(sum(1 << bit for bit in INVITE_BITS))]
        assert invite["client_id"] == [str(standin.world.bot.id)]
        async with doudizhu("run", cwd=tmp_path) as second:
            status, refusal = await outcome(second)
        assert (status, refusal.count("\n"), "already running" in refusal) == (1, 1, True)

        await ada.command("play")
        await ada.until(lambda: ada.find("Start"), 60)
        await ada.press("Start")
        await ada.until(lambda: not ada.find("Start"), 60)
        dealt = await ada.command("solo")
        first.send_signal(signal.SIGTERM)
        status, rest = await outcome(first)
    assert status == 0 and "0 puzzles tried, 1 person." in rest
    for unwanted in (standin.world.token, dealt.token, "Traceback", "WARNING", "ERROR"):
        assert unwanted not in printed + rest
    assert not (tmp_path / "games.db-wal").exists()


async def test_a_missing_token_is_one_sentence(tmp_path):
    async with doudizhu("run", cwd=tmp_path) as process:
        status, printed = await outcome(process)
    assert (status, printed.count("\n")) == (1, 1)
    assert printed.startswith("DISCORD_TOKEN is not set")


async def test_commands_are_sent_only_when_they_or_the_application_change(standin, start_and_stop):
    methods = []
    standin.rest.observers.append(lambda call, _: methods.append(call.method))
    await start_and_stop(shard_count=2, shard_ids="1")
    assert methods.count("PUT") == 0
    await start_and_stop()
    await start_and_stop()
    assert methods.count("PUT") == 1
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("discord.app_commands.CommandTree._get_all_commands", lambda *_, **__: [])
        patch.setattr("discord.app_commands.CommandTree.get_commands", lambda *_, **__: [])
        await start_and_stop()
        assert methods.count("PUT") == 2
        standin.world.bot.id += 1
        await start_and_stop()
        assert methods.count("PUT") == 3


@pytest.mark.allow_errors
async def test_commands_that_were_refused_are_sent_again_next_time(standin, start_and_stop):
    async def refuse_commands(call, proceed):
        if call.method == "PUT":
            raise ApiError.of(50001)
        return proceed()

    standin.rest.interceptor = refuse_commands
    await start_and_stop()
    assert not standin.world.commands
    standin.rest.interceptor = None
    await start_and_stop()
    assert standin.world.commands


async def test_metrics_are_off_unless_asked_for_and_then_on_loopback(start_and_stop):
    def listening():
        sockets = psutil.Process().net_connections("tcp")
        return {tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN}

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    before, opened = listening(), []
    for asked in ({}, {"metrics_port": port}):
        await start_and_stop(lambda: opened.append(listening() - before), **asked)
    assert opened == [set(), {("127.0.0.1", port)}]


async def test_a_rejected_token_is_explained(start_and_stop):
    with pytest.raises(OperatorError, match="rejected DISCORD_TOKEN"):
        await start_and_stop(DISCORD_TOKEN="wrong")


async def test_a_token_that_only_the_gateway_rejects_is_explained(standin, start_and_stop):
    def reset_token(call, _reply):
        if call.method == "PUT":
            standin.world.token = "reset"

    standin.rest.observers.append(reset_token)
    with pytest.raises(OperatorError, match="rejected DISCORD_TOKEN"):
        await start_and_stop()


async def test_a_database_that_cannot_be_written_is_explained(start_and_stop, tmp_path):
    (tmp_path / "games.db").mkdir()
    with pytest.raises(OperatorError, match=r"Cannot write the database.*DOUDIZHU_DB"):
        await start_and_stop()


async def test_a_database_that_locks_during_the_start_is_explained(
    standin, start_and_stop, tmp_path
):
    with closing(sqlite3.connect(tmp_path / "games.db")) as other:
        standin.rest.observers.append(
            lambda call, _: call.method == "PUT" and other.execute("BEGIN IMMEDIATE")
        )
        with pytest.raises(OperatorError, match=r"Cannot use the database.*locked"):
            await start_and_stop()


async def test_a_dead_api_address_is_named(start_and_stop, dead_port):
    with pytest.raises(OperatorError, match="check DISCORD_API_URL"):
        await start_and_stop(DISCORD_API_URL=f"http://127.0.0.1:{dead_port}/api/v10")


@pytest.mark.allow_errors
async def test_a_dead_gateway_address_is_named(start_and_stop, dead_port):
    with pytest.raises(OperatorError, match="check DISCORD_GATEWAY_URL"):
        await start_and_stop(DISCORD_GATEWAY_URL=f"ws://127.0.0.1:{dead_port}")


@pytest.mark.parametrize(
    ("is_silent", "reason"), [(False, "something else answered"), (True, "no answer")]
)
async def test_a_server_that_is_not_discord_is_named(standin, start_and_stop, is_silent, reason):
    done = asyncio.Event()

    async def impostor(_call, _proceed):
        if is_silent:
            await done.wait()
        return Reply(200, {"hello": "world"})

    standin.rest.interceptor = impostor
    with pytest.raises(OperatorError, match=reason):
        await start_and_stop()
    done.set()
