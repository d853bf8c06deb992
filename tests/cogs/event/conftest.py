import pytest

from tests.support.club_night import club_night
from tests.support.tournaments import seed_tournaments


@pytest.fixture
async def night(tmp_path, monkeypatch):
    """A server whose event is set for Friday at 20:00 UTC."""
    seed_tournaments(monkeypatch)
    async with club_night(tmp_path) as night:
        await night.plan()
        yield night
