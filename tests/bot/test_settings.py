import codecs
import re
from pathlib import Path

import pytest

from bot.errors import OperatorError
from bot.settings import VARIABLES, Settings, load_settings
from tests.support.process import ROOT

TOKEN = "abc.DEF-ghi_123"
PLAIN = f"DISCORD_TOKEN={TOKEN}\nDOUDIZHU_PACE=0.5\n"
AS_SAVED = {
    "plain": PLAIN.encode(),
    "BOM and CRLF": PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": PLAIN.replace("\n", "\r").encode(),
    "a comment in Chinese": f"# 令牌\n{PLAIN}".encode(),
    "quotes": f"DISCORD_TOKEN=\"{TOKEN}\"\nDOUDIZHU_PACE='0.5'".encode(),
    "spaces": f"  DISCORD_TOKEN = {TOKEN}  \n\n\tDOUDIZHU_PACE\t=\t0.5 # fast\n".encode(),
    "export": f"export DISCORD_TOKEN={TOKEN}\nexport DOUDIZHU_PACE=0.5".encode(),
    "Notepad's UTF-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    "Bot prefix": PLAIN.replace(TOKEN, f'"Bot {TOKEN}"').encode(),
    "lower case": f"discord_token={TOKEN}\ndoudizhu_pace=0.5".encode(),
    "a full line after an empty one": f"DISCORD_TOKEN=\n{PLAIN}".encode(),
    "an old line as a comment": f"# DISCORD_TOKEN: old\n{PLAIN}".encode(),
    "other programs' lines": f"MY_DISCORD_TOKEN=1\nDISCORD_GUILD\nno setting\n{PLAIN}".encode(),
}
# Each with the cause that its message must name.
REFUSED = {
    "UTF-16 without a mark": (PLAIN.encode("utf-16-le"), "UTF-8"),
    "UTF-32": (PLAIN.encode("utf-32"), "UTF-8"),
    "UTF-16 appended by PowerShell": (b"# Mine\r\n" + PLAIN.encode("utf-16-le"), "UTF-8"),
    "a comment in GBK": (f"# 令牌\n{PLAIN}".encode("gbk"), "UTF-8"),
    "two files joined": (b"OTHER=1\n" + PLAIN.encode("utf-8-sig"), "invisible"),
    "a zero-width space in a name": (PLAIN.replace("_PACE", "\u200b_PACE"), "invisible"),
    "a path pasted from Windows": ("DOUDIZHU_DB=\u202aC:/games.db", "DOUDIZHU_DB.*invisible"),
    "curled quotes": (f"DISCORD_TOKEN=“{TOKEN}”", "DISCORD_TOKEN.*quotation marks"),
    "a path in curled quotes": ("DOUDIZHU_DB=‘games.db’", "DOUDIZHU_DB.*quotation marks"),
    "a full-width equals sign": (f"DISCORD_TOKEN＝{TOKEN}", "DISCORD_TOKEN.*NAME=value"),
    "a batch file's line": (f"set DISCORD_TOKEN={TOKEN}", "DISCORD_TOKEN.*NAME=value"),
    "a line inside open quotes": (f'A="1\n{PLAIN}B=2"', "DISCORD_TOKEN.*close any quotes"),
    "an empty line after a full one": (f"{PLAIN}DISCORD_TOKEN=\n", "2 lines for DISCORD_TOKEN"),
}


@pytest.fixture
def load(tmp_path):
    def load(saved):
        (tmp_path / ".env").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        return load_settings(tmp_path / ".env")

    return load


@pytest.mark.parametrize("form", AS_SAVED)
def test_the_file_is_read_as_people_save_it(load, form):
    settings = load(AS_SAVED[form])
    assert (settings.require_token(), settings.pace) == (TOKEN, 0.5)


@pytest.mark.parametrize("form", REFUSED)
def test_a_file_that_would_be_misread_is_refused_with_the_cause(load, form):
    saved, cause = REFUSED[form]
    with pytest.raises(OperatorError, match=cause) as refused:
        load(saved)
    assert TOKEN.upper() not in str(refused.value).upper()


@pytest.mark.parametrize("name", VARIABLES.values())
def test_quotes_that_docker_left_on_a_value_are_named(load, monkeypatch, name):
    monkeypatch.setenv(name, '"1"')
    with pytest.raises(OperatorError, match=f"{name}.*quotation marks"):
        load("")


def test_spaces_round_a_variable_are_dropped(load, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f"{TOKEN}\n")
    monkeypatch.setenv("DOUDIZHU_DB", "games.db ")
    settings = load("")
    assert (settings.require_token(), settings.database) == (TOKEN, Path("games.db"))


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("DOUDIZHU_PACE", "2")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = load(PLAIN)
    assert (settings.require_token(), settings.pace) == (TOKEN, 2)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("DOUDIZHU_PACE=fast", "DOUDIZHU_PACE"),
        ("DOUDIZHU_PACE=-1", "DOUDIZHU_PACE"),
        ("DOUDIZHU_PACE=nan", "DOUDIZHU_PACE"),
        ("DOUDIZHU_PASE=1", "DOUDIZHU_PASE"),
        ("DOUDIZHU_DB=a.db\nDOUDIZHU_DB2=b.db", "DOUDIZHU_DB2"),
        ("DOUDIZHU_MAX_TABLES=0", "DOUDIZHU_MAX_TABLES"),
        ("DOUDIZHU_LOG_LEVEL=loud", "DOUDIZHU_LOG_LEVEL"),
        ('DOUDIZHU_DB="C:\\new\\table.db"', "DOUDIZHU_DB"),
        ("DISCORD_API_URL=http://127.0.0.1/api", "DISCORD_API_URL"),
        ("DISCORD_API_URL=http://127.0.0.1:port/api/v10", "DISCORD_API_URL"),
        ("DISCORD_GATEWAY_URL=http://127.0.0.1", "DISCORD_GATEWAY_URL"),
        ("DOUDIZHU_SHARD_IDS=0", "DOUDIZHU_SHARD_COUNT"),
        ("DOUDIZHU_SHARD_IDS=2\nDOUDIZHU_SHARD_COUNT=2", "DOUDIZHU_SHARD_IDS"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "DISCORD_TOKEN"),
        (f'DISCORD_TOKEN="{TOKEN}', "DISCORD_TOKEN"),
        (f"DISCORD_TOKEN: {TOKEN}", "DISCORD_TOKEN"),
    ],
)
def test_a_bad_value_names_its_setting_and_never_the_token(load, line, name):
    with pytest.raises(OperatorError, match=name) as refused:
        load(line)
    assert TOKEN not in str(refused.value)


def test_paths_and_shards_are_read_as_people_write_them(load):
    settings = load("DOUDIZHU_DB=~/牌 局.db\nDOUDIZHU_SHARD_COUNT=8\nDOUDIZHU_SHARD_IDS=7, 0-2")
    assert (settings.database, settings.shard_ids) == (Path.home() / "牌 局.db", (0, 1, 2, 7))


def test_the_token_is_not_shown_with_the_settings(load):
    assert TOKEN not in repr(load(PLAIN))


def test_a_file_that_notepad_named_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env.txt").write_text(PLAIN)
    with pytest.raises(OperatorError, match=r"rename \.env\.txt"):
        load_settings().require_token()


def test_the_example_sets_nothing_and_its_values_are_valid(load):
    example = (ROOT / ".env.example").read_text()
    assert load(example) == Settings()
    assert load(re.sub(r"(?m)^#(?=\w+=)", "", example)).shard_ids == (0, 1)


@pytest.mark.parametrize("page", [".env.example", "docs/hosting.md"])
def test_every_setting_is_documented(page):
    named = re.findall(r"\b(?:DISCORD|DOUDIZHU)_[A-Z_]+", (ROOT / page).read_text(encoding="utf-8"))
    assert set(named) == set(VARIABLES.values())
