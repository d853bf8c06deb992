from types import SimpleNamespace

import pytest

from bot.commands.doctor_checks import Verdict, examine
from bot.settings import Settings
from testbed.playground import ApiError, Permission, StandIn
from tests.support.idle_time import idle_time
from tests.support.process import doudizhu, outcome
from tests.support.standin import library_pointed_at


@pytest.fixture
async def clinic(tmp_path):
    async with StandIn() as standin:
        channel = standin.add_channel(standin.add_guild())

        async def failures(channel_id=channel.id, **changes):
            settings = Settings(
                **{**standin.environment, "DOUDIZHU_DB": tmp_path / "games.db", **changes}
            )
            with idle_time():
                findings = [finding async for finding in examine(settings, channel_id)]
            return {f.subject: f.text for f in findings if f.verdict is Verdict.FAILED}

        with library_pointed_at(standin):
            yield SimpleNamespace(standin=standin, channel=channel, failures=failures)


async def test_a_sound_installation_posts_replaces_and_deletes_a_table(clinic, tmp_path):
    calls = []
    clinic.standin.rest.observers.append(lambda call, _: calls.append(call))
    login = {**clinic.standin.environment, "DOUDIZHU_DB": "games.db"}
    async with doudizhu("doctor", "--channel", clinic.channel.id, cwd=tmp_path, **login) as doctor:
        status, printed = await outcome(doctor)
    assert status == 0, printed
    subjects = [line.split()[1] for line in printed.splitlines()]
    assert " ".join(subjects) == "bot database fonts voice token endpoint invite channel"
    assert printed.startswith("note  bot       The bot is not running.\n")
    post, edit, delete = calls[-3:]
    assert (post.method, edit.method, delete.method) == ("POST", "PATCH", "DELETE")
    assert post.files[0].data != edit.files[0].data
    assert not clinic.channel.messages


async def test_each_fault_is_found_though_others_come_before_it(clinic, tmp_path):
    (tmp_path / "games.db").write_text("Not a database. " * 20)
    clinic.standin.world.interactions_endpoint_url = "https://example.invalid/"
    clinic.channel.bot_permissions &= ~Permission.ATTACH_FILES
    failures = await clinic.failures(sounds=tmp_path / "absent")
    assert list(failures) == ["database", "sounds", "endpoint", "channel"]
    assert "restore a backup" in failures["database"]
    assert "clear it" in failures["endpoint"]
    assert "Attach Files" in failures["channel"]


@pytest.mark.parametrize(("token", "advice"), [("wrong", "Reset Token"), (None, "is not set")])
async def test_a_bad_token_is_explained(clinic, token, advice):
    [(subject, text)] = (await clinic.failures(DISCORD_TOKEN=token)).items()
    assert (subject, advice in text) == ("token", True)


async def test_a_wrong_channel_is_explained(clinic):
    assert "no such channel" in (await clinic.failures(channel_id=1))["channel"]


async def test_missing_fonts_are_found(clinic, monkeypatch):
    def broken():
        raise OSError("cannot open resource")

    monkeypatch.setattr("render.fonts.check_fonts", broken)
    assert list(await clinic.failures()) == ["fonts"]


async def test_an_edit_that_keeps_the_old_picture_is_found(clinic):
    async def drop_the_new_picture(call, proceed):
        if call.method == "PATCH":
            call.payload, call.files = {}, {}
        return proceed()

    clinic.standin.rest.interceptor = drop_the_new_picture
    assert "not replaced" in (await clinic.failures())["channel"]


async def test_a_davey_that_discord_py_cannot_drive_is_found(clinic, monkeypatch):
    monkeypatch.setattr("davey.__version__", "0.2.1")
    assert "only with davey 0.1.x" in (await clinic.failures())["voice"]


async def test_a_long_global_rate_limit_does_not_hang_the_check(clinic):
    async def limit_the_edit(call, proceed):
        if call.method == "PATCH":
            raise ApiError.rate_limited(64.57, is_global=True)
        return proceed()

    clinic.standin.rest.interceptor = limit_the_edit
    assert "no answer" in (await clinic.failures())["channel"]
