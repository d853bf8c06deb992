import pytest

from landlord.rules import Phase
from tests.support.games import arranged_deal, rig
from tests.support.host import ADA, BEN, CAI


@pytest.fixture
async def live(hall, monkeypatch):
    """Ada is about to lead, and Ben holds the kings."""
    rig(monkeypatch, arranged_deal("3456789TJQA2BR", "KKKK"))
    live = await hall.table(ADA, BEN, CAI)
    while live.snapshot(None).phase is not Phase.PLAYING:
        await hall.move(live)
    return live
