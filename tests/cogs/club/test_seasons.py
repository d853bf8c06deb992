"""A season's crowns, and striking a player from its boards."""

import json

import pytest

from cogs.club.messages.seasons import announcement
from data.locales import catalogues
from data.store.seasons import Crown
from landlord.basics.people import Person
from landlord.host.state.counting import Section
from landlord.rules import Style
from tests.support.boards import rows_of, score_hands, scoring_club
from tests.support.club import find

# None of them is on the server any more.
BEN, CAI, DEE, EVE = (Person(n, name) for n, name in enumerate(("Ben", "Cai", "Dee", "Eve"), 1))


async def end_season(club, season=1):
    await club.manager.command("admin season")
    await club.manager.press(f"Begin season {season + 1}")
    return club.table.content


async def ranked(club, **options):
    await club.manager.look_up()
    return list(rows_of(await club.manager.command("leaderboard", **options)))


async def test_a_crown_needs_ten_own_hands_and_a_total_above_zero(tmp_path):
    async with scoring_club(tmp_path) as club:
        await club.score(BEN, EVE, times=10)
        await club.score(EVE, BEN, hinted=[BEN, EVE])
        await club.score(EVE, BEN, absent=[BEN], hinted=[EVE])
        await club.score(BEN, EVE, times=5, hinted=[BEN])
        await club.score(CAI, EVE, times=9)
        await club.score(CAI, EVE, times=20, hinted=[CAI])
        await club.score(None, DEE, EVE, times=10, style=Style.GRAB)
        assert (await ranked(club, style="classic", against="people"))[0] == "Cai"
        told = await end_season(club)
        assert "👑 With people: **Ben**, with +108" in told and told.count("👑") == 1
        assert "Grab · With people: No champion" in told and "No-shuffle" not in told
        assert "10 hands of your own" in told and "adds only a loss" in told

        await club.score(BEN, EVE, times=9)
        assert "👑" not in await end_season(club, 2)
        assert "No champion: no hands" in await end_season(club, 3)


async def test_against_the_ai_the_best_rating_is_crowned(tmp_path):
    async with scoring_club(tmp_path) as club:
        await club.score(BEN, times=6)
        await club.score(BEN, times=6, style=Style.GRAB)
        await club.score(CAI, times=40)
        await club.score(None, CAI, times=40)
        await club.score(DEE, times=60, hinted=[DEE])
        assert await ranked(club, by="points", style="classic") == ["Dee", "Cai", "Ben"]
        rating = rows_of(await club.manager.command("leaderboard"))["Ben"]
        assert f"👑 Against the AI: **Ben**, rated {rating} " in await end_season(club)


@pytest.mark.parametrize("say", catalogues().values(), ids=catalogues())
def test_many_shared_crowns_stay_within_discords_length(say):
    names = ["*<" * 16, "🐉" * 32, "שׁ_" * 16] * 20
    boards = [*((Section.PEOPLE, style) for style in Style), (Section.AI, None)]
    told = announcement(say, 999_999, [Crown(*board, names, 1_234_567) for board in boards])
    assert len(told.encode("utf-16-le")) <= 2 * 2000 and told.count("👑") == 5
    assert told.endswith(say("season-kept", season=999_999, next=1_000_000))


async def test_a_strike_hides_someone_who_has_left_until_it_is_undone(tmp_path):
    async with scoring_club(tmp_path) as club:
        manager = club.manager
        await club.score(BEN, DEE, times=12)
        await club.score(CAI, DEE, times=10)
        await club.score(BEN, style=Style.GRAB, times=50)
        (ben,) = await manager.actor.autocomplete(club.channel, "admin strike", "player", "be")
        struck = await manager.command("admin strike", player=ben["value"])
        assert "**Ben** is struck from season 1" in struck.content and struck.flags.ephemeral
        for options in ({}, {"period": "week"}, {"period": "month"}, {"by": "rating"}):
            assert await ranked(club, **options) == ["Cai", "Dee"]
            assert "1. Cai" in manager.latest.attachments[0].description
        assert await ranked(club, period="all", against="people") == ["Ben", "Cai", "Dee"]

        await club.restart()
        undone = await manager.press("Undo", await manager.command("admin strike", player="ben"))
        assert "is back" in undone.content
        assert await ranked(club, against="people") == ["Ben", "Cai", "Dee"]
        await manager.press("Strike again", undone)
        told = await end_season(club)
        assert "With people: **Cai**" in told and "Ben" not in told

        await club.score(BEN, DEE)
        assert await ranked(club) == ["Ben", "Dee"]
        assert await ranked(club, season=1) == await ranked(club, period="month") == ["Cai", "Dee"]
        await club.wait(32 * 86400)
        await club.score(BEN, DEE, at=club.env.now().timestamp())
        assert (
            await ranked(club, period="month")
            == await ranked(club, period="week")
            == ["Ben", "Dee"]
        )
        await manager.command("admin strike", player="Cai", season=1)
        assert await ranked(club, season=1) == ["Dee"]


async def test_a_strike_needs_a_manager_and_one_player_of_that_season(tmp_path):
    async with scoring_club(tmp_path) as club:
        manager, ada = club.manager, club.player("Ada")
        await club.score(BEN, Person(9, "BEN"), CAI)
        await score_hands(club.store, club.guild.id + 1, DEE, CAI)
        for options, answer in [
            ({"player": "Ben"}, "Several players"),
            ({"player": "Dee"}, "Nobody of that name"),
            ({"player": "9" * 30}, "Nobody of that name"),
            ({"player": "Cai", "season": 2}, "has not begun"),
            ({"player": f"<@{CAI.id}>"}, "**Cai** is struck"),
        ]:
            await manager.look_up()
            assert answer in (await manager.command("admin strike", **options)).content
        undo = find(manager.latest, "Undo").custom_id
        refused = await ada.send_id(undo, await ada.command("rules"))
        assert refused.content == ada.say("refusal-not_manager")
        assert await club.store.database.read("SELECT * FROM strikes") == [
            (CAI.id, club.guild.id, 1)
        ]


async def test_erasing_takes_the_strikes_id_but_does_not_lift_it(tmp_path):
    async with scoring_club(tmp_path) as club:
        ada, read = club.player("Ada"), club.store.database.read
        own = Person(ada.id, "Ada")

        async def erase():
            await ada.command("privacy")
            await ada.press_each("Erase my data", "Yes, erase everything")

        await ada.command("solo")
        await club.finish(ada)
        await club.manager.command("admin strike", player="Ada")
        await ada.command("privacy")
        exported = json.loads(club.attachment(await ada.press("Export my data")))
        assert exported["strikes"] == [{"guild_id": str(club.guild.id), "season": 1}]
        await erase()
        assert not await read("SELECT * FROM strikes")
        await club.score(own, BEN, times=10)
        assert await ranked(club) == ["Ben"]

        await erase()
        assert len(await read("SELECT * FROM erased_strikes")) == 1
        await end_season(club)
        assert not await read("SELECT * FROM erased_strikes")
        await club.score(own, BEN)
        assert await ranked(club) == ["Ada", "Ben"]
