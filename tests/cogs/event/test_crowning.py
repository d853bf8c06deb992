"""The champion's role."""

import pytest

from testbed.playground.errors import ApiError
from testbed.playground.model import Permission
from tests.support.club_night import FRIDAY, MINUTE, WEEK, moment

START = moment(FRIDAY)


async def won_by(night, winner, week=0):
    """Their one rival leaves."""
    await night.go_to(START + week * WEEK, -30 * MINUTE)
    winner, rival = await night.enter(winner, "Rival")
    await night.go_to(START + week * WEEK)
    await night.tournament.leave(rival.user.id)
    await night.play()
    return winner


def holders(role):
    return {user.name for user in role.holders}


def changes_a_role(method):
    return lambda call: call.method == method and "/roles/" in call.route


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
async def test_it_passes_on_through_a_crash_and_others_who_have_it_keep_it(night, method):
    night.standin.roles.give(night.champion, night.max.user)
    await won_by(night, "Ada")
    assert holders(night.champion) == {"Ada", "Max"}
    night.kill_after(changes_a_role(method))
    await won_by(night, "Ben", week=1)
    assert night.was_killed
    await night.restart()
    assert holders(night.champion) == {"Ben", "Max"}


async def test_a_night_with_no_champion_leaves_it_where_it_is(night):
    await won_by(night, "Ada")
    await night.go_to(START + WEEK, -30 * MINUTE)
    await night.enter("Ben", "Cai")
    await night.go_to(START + WEEK)
    await night.ask(night.max, "admin end")
    assert night.saying("No champion") and holders(night.champion) == {"Ada"}


async def test_a_champion_who_has_left_the_server_holds_nothing_up(night):
    ada = await won_by(night, "Ada")
    night.standin.roles.remove_member(night.guild, ada.user)
    ben = await won_by(night, "Ben", week=1)
    assert holders(night.champion) == {"Ben"}
    stored = await night.store.champions.of(night.guild.id)
    assert [each.user_id for each in stored] == [ben.user.id]


async def test_without_manage_roles_it_is_owed_until_the_bot_has_that(night):
    await won_by(night, "Ada")
    night.standin.roles.forbid_bot(night.guild, Permission.MANAGE_ROLES)
    night.calls.clear()
    await won_by(night, "Ben", week=1)
    await night.restart()
    (notice,) = night.saying("**Manage Roles**")
    assert not notice.pinged_roles and len(night.saying("Final standings")) == 2
    assert not any("/roles/" in call.route for call in night.calls)
    night.standin.roles.allow_bot(night.guild, Permission.MANAGE_ROLES)
    await night.rest()
    assert holders(night.champion) == {"Ben"}


async def test_a_role_that_has_since_become_a_moderators_is_not_given(night):
    night.standin.roles.edit(night.champion, permissions=Permission.MANAGE_ROLES)
    await won_by(night, "Ada")
    assert not night.champion.holders and night.saying("moderator's permissions")


async def test_it_follows_the_managers_choice_of_role(night):
    await won_by(night, "Ada")
    other = night.standin.roles.add(night.guild, "Victor")
    await night.ask(night.max, "admin event", champion=other)
    assert (holders(night.champion), holders(other)) == (set(), {"Ada"})
    await night.press(night.max, "No champion role")
    assert holders(other) == {"Ada"}
    await won_by(night, "Ben", week=1)
    assert not other.holders


async def test_a_night_that_is_under_way_when_the_event_is_stopped_still_passes_it_on(night):
    await won_by(night, "Ada")
    await night.go_to(START + WEEK, -30 * MINUTE)
    await night.enter("Ben", "Cai")
    await night.go_to(START + WEEK)
    await night.ask(night.max, "admin event")
    await night.press(night.max, "Stop event")
    await night.press(night.max, "Yes, stop it")
    ended = await night.play()
    assert holders(night.champion) == {person.name for person in ended.champions} != set()
    assert "Next time" not in night.saying("Final standings")[-1].content


async def test_it_is_in_an_export_and_an_erase_takes_it_back(night):
    ada = await won_by(night, "Ada")
    summary = await night.store.privacy.summary(ada.user.id)
    assert [each["role_id"] for each in summary["champions"]] == [str(night.champion.id)]
    night.refusal = lambda call: changes_a_role("DELETE")(call) and ApiError(503, "Unavailable")
    await night.erase(ada)
    assert not await night.store.champions.of(night.guild.id) and night.champion.holders
    night.refusal = None
    await night.go_to(night.clock.now(), MINUTE)
    assert not night.champion.holders
