from landlord.players.notices import Notices
from landlord.rules import Pass
from tests.support.host import ADA, BEN


async def test_following_a_table_that_has_not_moved_changes_nothing(live):
    notices, snapshot = Notices(), live.snapshot(BEN.id)
    notices.follow(snapshot, snapshot)
    notices.note("Sorted")
    notices.mark_seen(notices.notice)
    notices.follow(snapshot, snapshot)
    assert notices.notice.text == "Sorted"


async def test_a_refusal_outlasts_clicks_and_moves_until_it_is_seen(live):
    await live.act(ADA.id, live.stamp, live.snapshot(ADA.id).view.legal_plays()[0])
    notices, before = Notices(), live.snapshot(BEN.id)
    notices.follow(before, before)
    notices.warn("Too low")
    notices.dismiss()
    await live.act(BEN.id, live.stamp, Pass())
    after = live.snapshot(BEN.id)
    notices.follow(before, after)
    assert notices.notice.text == "Too low"
    notices.mark_seen(notices.notice)
    notices.follow(after, after)
    assert notices.notice is None
