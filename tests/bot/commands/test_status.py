"""`doudizhu status`, beside the real bot."""

import asyncio
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, asynccontextmanager, closing
from types import SimpleNamespace

import psutil
import pytest
from filelock import FileLock
from typer.testing import CliRunner

from bot import cli, report
from bot.backups import Backups
from bot.commands import doctor_checks
from bot.commands.finding import Verdict
from bot.commands.status_lines import describe
from bot.errors import OperatorError
from bot.health import health
from bot.process_lock import hold_database, hold_shards, locks_folder, report_file
from bot.report import State, reporting
from bot.runner import serve
from bot.settings import Settings
from bot.survey import survey
from bot.system_clock import SystemClock
from bot.version import VERSION
from data.store import Store, copies, files
from landlord.ai import Brain
from landlord.basics.refusals import NotSaved
from testbed.bench.process import BotProcess
from testbed.playground import StandIn
from tests.support.backups import query
from tests.support.process import ROOT
from tests.support.standin import eventually, library_pointed_at

HEALTHY = "The bot is running and healthy."
STOPPED = "The bot is not running."


@pytest.fixture(autouse=True)
def _quick_and_patient(monkeypatch):
    monkeypatch.setattr(report, "_BEAT_SECONDS", 0.02)
    monkeypatch.setattr(report, "PATIENCE", 60)


@pytest.fixture
def settings(tmp_path):
    return Settings(database=tmp_path / "games.db")


async def status(settings):
    """Whether it is healthy, and what is printed."""
    found = await asyncio.to_thread(survey, settings)
    return found.is_healthy, "\n".join(await asyncio.to_thread(describe, found, settings.database))


def command(database):
    result = CliRunner().invoke(cli.app, ["status"], env={"DOUDIZHU_DB": str(database)})
    return result.exit_code, result.output


def store_hands(database, *ended_at):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            "INSERT INTO results (hand_id, seat, guild_id, kind, landlord, points, bombs, spring,"
            " ended_at) VALUES (?, ?, 1, 'solo', 0, 1, 0, 0, ?)",
            [(hand, seat, at) for hand, at in enumerate(ended_at) for seat in range(3)],
        )


@pytest.fixture
async def life(settings, monkeypatch):
    """Starts the bot in this process, without its AI or its pictures."""
    monkeypatch.setattr("bot.client.BotBrain", lambda weights: Brain(None))
    monkeypatch.setattr("bot.client.DouDizhuBot.start_watchers", lambda bot: None)
    monkeypatch.setattr("render.workers.renderer.Renderer.warm_up", lambda renderer: None)
    online, lives = asyncio.get_running_loop().create_future(), []

    def start(**changes):
        values = {**standin.environment, "database": settings.database, **changes}
        lives.append(asyncio.create_task(serve(Settings(**values), online.set_result)))
        return online

    async with StandIn() as standin:
        standin.add_guild()
        with library_pointed_at(standin):
            yield SimpleNamespace(start=start, standin=standin)
            lives[0].cancel()
            await asyncio.wait(lives)


@asynccontextmanager
async def some_shards(database, ids, state=None):
    settings = Settings(database=database, shard_count=6, shard_ids=ids)
    with hold_shards(settings) as renew_locks:
        async with reporting(report_file(settings), renew_locks) as reporter:
            reporter.look = lambda: state or State("serving", tables=2)
            yield settings


def test_with_no_bot_and_no_database_it_makes_nothing(tmp_path):
    code, printed = command(tmp_path / "new" / "games.db")
    assert (code, printed.splitlines()[0]) == (1, STOPPED)
    assert "there is no database" in printed and "Last backup  none yet" in printed
    assert "`.env` in the working folder" in printed and not list(tmp_path.iterdir())


def test_a_stopped_bot_of_any_release_has_its_hands_and_backup_told(settings, tmp_path):
    files.prepare(settings.database, files.migrations()[:1])
    store_hands(settings.database, time.time() - 2 * 86_400, time.time(), time.time())
    copies.make_folder(settings.database)
    for days in (4, 3):
        last = copies.new_path(settings.database, copies.DAILY, time.time() - days * 86_400 - 9)
        last.touch()
    before = {file: file.is_file() and file.read_bytes() for file in tmp_path.rglob("*")}
    code, printed = command(settings.database)
    assert (code, "Hands today  2\n" in printed, f"3 days ago: {last}" in printed) == (1, 1, 1)
    assert before == {file: file.is_file() and file.read_bytes() for file in tmp_path.rglob("*")}


@pytest.mark.parametrize("contents", [b"Not a database. " * 20, b""])
def test_a_spoilt_database_is_left_with_its_log(settings, tmp_path, contents):
    settings.database.write_bytes(contents)
    (log := tmp_path / "games.db-wal").write_bytes(b"moves")
    code, printed = command(settings.database)
    assert (code, printed.splitlines()[0], log.read_bytes()) == (1, STOPPED, b"moves")


def test_it_loads_no_heavy_library():
    program = "import sys, bot.cli, bot.commands.status_lines; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert {"aiohttp", "discord", "numba", "numpy", "PIL"}.isdisjoint(loaded)


async def test_a_bot_is_starting_until_the_moment_that_it_is_online(life, settings, monkeypatch):
    may_open, has_begun, prepare = threading.Event(), threading.Event(), files.prepare
    monkeypatch.setattr(
        files, "prepare", lambda *a: (has_begun.set(), may_open.wait(), prepare(*a))
    )
    online = life.start()
    try:
        await eventually(has_begun.is_set)
        is_healthy, printed = await status(settings)
    finally:
        may_open.set()
    assert (is_healthy, "still starting" in printed) == (False, True)
    assert health(await online) == {"gateway": True, "database": True}
    is_healthy, printed = await status(settings)
    assert is_healthy and printed.startswith(f"{HEALTHY}\nVersion      {VERSION}\n")


async def test_a_bot_is_online_only_once_all_its_shards_are(life, settings, monkeypatch):
    turn = asyncio.Event()

    async def wait_for_turn(bot, shard_id, *, initial):
        if not initial:
            await turn.wait()

    monkeypatch.setattr("bot.client.DouDizhuBot.before_identify_hook", wait_for_turn)
    online = life.start(shard_count=2)
    await eventually(lambda: life.standin.gateway.identifies)
    is_healthy, printed = await status(settings)
    assert (online.done(), is_healthy, "connecting to Discord" in printed) == (False, False, True)
    turn.set()
    await online
    assert (await status(settings))[0]


@pytest.mark.allow_errors
async def test_it_follows_each_trouble_as_the_health_check_does(life, settings, monkeypatch):
    bot = await life.start()
    await eventually(lambda: bot.chores.backups.last_at)

    async def trouble():
        is_healthy, printed = await status(settings)
        assert is_healthy == all(health(bot).values())
        return "\n".join(line for line in printed.splitlines() if line.startswith("Problem"))

    assert "games.db.2" in (await status(settings))[1] and not await trouble()
    with closing(sqlite3.connect(settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(NotSaved):
            await bot.parts.store.set_meta("key", "value")
        assert "refuses writes" in await trouble()
    await bot.parts.store.set_meta("key", "value")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=10**9, free=0))
        assert "disk that holds the database is full" in await trouble()
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 86_400.0)
        assert not await trouble()
    await bot.shards[0].disconnect()
    assert "cut off from Discord" in await trouble() and "deleted" not in await trouble()
    settings.database.unlink()
    assert "deleted" in await trouble()


@pytest.mark.allow_errors
async def test_a_failed_backup_shows_until_one_succeeds(life, settings, tmp_path, caplog):
    (tmp_path / "backups").touch()
    bot = await life.start()
    failure = await eventually(lambda: bot.chores.backups.failure)
    is_healthy, printed = await status(settings)
    assert not is_healthy and failure in printed and failure in caplog.text
    assert health(bot)["backups"] is False
    (tmp_path / "backups").unlink()
    await bot.chores.backups.make_round()
    assert (await status(settings))[0]


@pytest.mark.allow_errors
@pytest.mark.parametrize("table", ["results", "ratings"])
async def test_a_database_that_is_damaged_in_play_is_unwell(life, settings, table):
    bot = await life.start()
    await eventually(lambda: bot.chores.backups.last_at)
    await bot.parts.store.database.empty_log()
    ((page,),) = query(
        settings.database, "SELECT rootpage FROM sqlite_master WHERE name = ?", table
    )
    with settings.database.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)
    if table == "results":  # It reads this one itself.
        assert not (await status(settings))[0]
    await bot.parts.store.database.check()
    await bot.parts.store.set_meta("other pages", "still work")
    is_healthy, printed = await status(settings)
    assert (is_healthy, health(bot)["database"], "is damaged" in printed) == (False, False, True)


async def test_a_lost_databases_copies_are_not_shown_as_the_new_ones(settings):
    async def live_a_day():
        store = await Store.open(settings.database)
        await Backups(store, SystemClock()).make_round()
        await store.close()

    await live_a_day()
    assert "another database's" not in (await status(settings))[1]
    assert doctor_checks._backups(settings.database) is None
    (lost,) = copies.of(settings.database)
    settings.database.unlink()
    for _ in ("before the start", "after it"):
        note = doctor_checks._backups(settings.database)
        assert f"{lost.path} are another database's" in note.text and "restore" in note.text
        printed = (await status(settings))[1]
        assert note.text in printed and printed.count(str(lost.path)) == 1
        await live_a_day()


def test_for_a_database_that_is_gone_it_names_a_rescue_before_an_older_daily(settings):
    copies.make_folder(settings.database)
    copies.new_path(settings.database, copies.DAILY, 0).touch()
    (rescued := settings.database.with_name("games.db.rescued-20260101-000000")).touch()
    assert f"up to {rescued} " in command(settings.database)[1]


def test_doctor_fails_a_folder_that_can_take_no_backup(settings, tmp_path):
    (tmp_path / "backups").symlink_to("unmounted")
    found = doctor_checks._backups(settings.database)
    assert found.verdict is Verdict.FAILED and "link to unmounted" in found.text


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot delete an open file.")
async def test_a_bot_whose_locks_are_deleted_takes_them_again(settings):
    async with some_shards(settings.database, "0-5"):
        locks_folder(settings).rename(settings.database.with_name("gone"))
        await eventually(report_file(settings).exists)
        assert (await status(settings))[0]
        with pytest.raises(OperatorError, match="is running"), hold_database(settings):
            pass
    assert survey(settings).headline == STOPPED


async def test_any_path_to_the_database_finds_its_bot(tmp_path, settings, monkeypatch):
    files.prepare(settings.database, files.migrations())
    store_hands(settings.database, time.time())
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "link #1.db").symlink_to(settings.database)
    monkeypatch.chdir(tmp_path / "elsewhere")
    async with some_shards(settings.database, "0-5"):
        for path in ("../games.db", "link #1.db"):
            code, printed = await asyncio.to_thread(command, path)
            assert (code, "Hands today  1\n" in printed) == (0, True)
        assert (await asyncio.to_thread(command, "games.db"))[0] == 1


async def test_every_shard_is_needed_unless_the_settings_name_some(settings):
    async with some_shards(settings.database, "0") as first, some_shards(settings.database, "3"):
        is_healthy, printed = await status(settings)
        assert not is_healthy and "Problem      Shards 1-2,4-5: No process is running." in printed
        is_healthy, printed = await status(first)
        assert is_healthy and "Note         Shards 1-2,4-5: No" in printed
        assert not (await status(first.model_copy(update={"shard_ids": (4,)})))[0]
        async with some_shards(settings.database, "1,2,4,5", State("serving", 1, ["gateway"])):
            assert "Problem      Shards 1-2,4-5: It is cut off" in (await status(settings))[1]
        async with some_shards(settings.database, "1,2,4,5"):
            is_healthy, printed = await status(settings)
            assert is_healthy and "Tables       6\n" in printed


def test_a_report_that_was_made_before_the_question_is_not_the_answer(tmp_path, monkeypatch):
    file, stages = tmp_path / "report", iter(["opening", "connecting", "serving"])

    def beat(_seconds=0):
        report._write(file, report.Report(VERSION, 1, 0.0, State(next(stages))))

    beat()
    monkeypatch.setattr(report, "time", SimpleNamespace(sleep=beat, monotonic=time.monotonic))
    assert report.next_reports([file])[file].state.stage == "serving"


async def test_the_version_is_the_running_bots(settings, monkeypatch):
    monkeypatch.setattr(report, "VERSION", "1.9.0")
    async with some_shards(settings.database, "0-5"):
        assert f"Version      1.9.0 ({VERSION} is installed)\n" in (await status(settings))[1]


async def test_an_older_release_and_a_restore_are_told_apart(settings):
    async with some_shards(settings.database, "0-5"):
        assert (await status(settings))[0]
    # The last release takes only this lock.
    with FileLock(locks_folder(settings) / "shards-all"):
        is_healthy, printed = await status(settings)
    assert not is_healthy and "is running" in printed and "restart it to upgrade" in printed
    with hold_database(settings):
        is_healthy, printed = await status(settings)
    assert not is_healthy and printed.startswith("The bot is not running, and a restore")


async def test_a_bot_that_ends_while_it_is_being_asked_is_not_running(settings, monkeypatch):
    with ExitStack() as bot:
        bot.enter_context(hold_shards(settings))
        monkeypatch.setattr(report, "next_reports", lambda files: bot.close() or {})
        assert survey(settings).headline == STOPPED


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGSTOP.")
@pytest.mark.usefixtures("compiled_ai", "patient_standin")
async def test_a_frozen_process_is_unwell_and_a_killed_one_is_gone(tmp_path, monkeypatch):
    async with StandIn() as standin, BotProcess(standin, tmp_path) as bot:
        ada = standin.client(standin.add_user("Ada"), standin.add_channel(standin.add_guild()))
        await ada.command("solo")
        await ada.until(lambda: ada.find("More"))
        code, printed = await asyncio.to_thread(command, bot.database)
        assert code == 0 and f"Process      {bot.process.pid}," in printed
        assert "Tables       1\n" in printed

        bot.process.send_signal(signal.SIGSTOP)
        await eventually(lambda: bot.process.status() == psutil.STATUS_STOPPED)
        with monkeypatch.context() as patch:
            patch.setattr(report, "PATIENCE", 0.7)
            code, printed = await asyncio.to_thread(command, bot.database)
        assert (code, "it is frozen" in printed) == (1, True)

        await bot.kill()
        monkeypatch.setattr(report, "_first_line", lambda _: pytest.fail("It asked the dead."))
        code, printed = command(bot.database)
        assert (code, printed.splitlines()[0], "Hands today  0\n" in printed) == (1, STOPPED, True)
