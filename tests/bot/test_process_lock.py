import threading

import pytest

from bot.errors import OperatorError
from bot.process_lock import Holders, hold_database, hold_shards, holders
from bot.settings import Settings


@pytest.fixture
def hold(tmp_path):
    def hold(count=None, ids=None, name="games.db"):
        return hold_shards(Settings(database=tmp_path / name, shard_count=count, shard_ids=ids))

    return hold


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((), ()),
        ((), (2, "1")),
        ((2, "1"), ()),
        ((4, "0,1"), (4, "1,2")),
        ((2, "0"), (4, "1")),
    ],
)
def test_shards_that_may_overlap_are_refused_until_they_are_free(hold, first, second):
    with hold(*first), pytest.raises(OperatorError, match="already running"), hold(*second):
        pass
    with hold(*second):
        pass


def test_other_shards_and_other_databases_run_side_by_side(hold):
    with (
        hold(4, "0,1"),
        hold(4, "2,3"),
        hold(name="other.db"),
        pytest.raises(OperatorError, match="already running"),
        hold(4, "3"),
    ):
        pass


def test_a_link_to_the_database_is_the_same_database(hold, tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "games.db")
    with hold(), pytest.raises(OperatorError, match="already running"), hold(name="link.db"):
        pass


def test_a_folder_that_cannot_be_made_names_the_setting(hold, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OperatorError, match="DOUDIZHU_DB"), hold(name="file/games.db"):
        pass


def test_a_restore_and_a_bot_keep_each_other_out(hold, tmp_path):
    settings = Settings(database=tmp_path / "games.db")
    with hold(4, "3"), pytest.raises(OperatorError, match="is running"), hold_database(settings):
        pass
    with hold_database(settings):
        assert holders(settings) == Holders(is_restoring=True)
        for other in (hold(), hold(4, "3"), hold_database(settings)):
            with pytest.raises(OperatorError, match="being restored"), other:
                pass
    with hold():
        pass


def test_looking_at_the_locks_never_makes_a_start_or_a_restore_fail(hold, tmp_path):
    settings, done, seen = Settings(database=tmp_path / "games.db"), threading.Event(), set()

    def look():
        while not done.wait(0.001):
            seen.add(holders(settings).shards)

    looking = threading.Thread(target=look)
    looking.start()
    try:
        for _ in range(100):
            for taking in (hold(), hold_database(settings)):
                with taking:
                    done.wait(0.001)
    finally:
        done.set()
        looking.join()
    assert len(seen) > 1
