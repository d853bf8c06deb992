"""`/admin timezone`, and what players then see."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tests.support.club import all_text, menus, open_club
from tests.support.games import arranged_deal, rig

NEW_YORK = ZoneInfo("America/New_York")


def moment_in(message):
    return int(re.search(r"<t:(\d+):R>", message.content)[1])


async def suggested(player, typed):
    choices = await player.actor.autocomplete(player.channel, "admin timezone", "zone", typed)
    return {choice["value"]: choice["name"] for choice in choices}


async def zone_of(club):
    return (await club.store.zones.of(club.guild.id)).key


async def test_a_manager_sees_the_zone_and_sets_it(tmp_path):
    async with open_club(tmp_path) as club:
        ada, heard = club.player("Ada", manager=True), []
        club.store.zones.listen(heard.append)
        assert "/admin timezone" in (await ada.command("admin settings")).content
        assert "zone is `UTC`" in (await ada.command("admin timezone")).content
        reply = await ada.command("admin timezone", zone=" ＧＭＴ－５ ")
        assert "now `UTC-5`" in reply.content and "no daylight saving" in reply.content
        assert reply.flags.ephemeral and heard == [club.guild.id]
        await club.restart()
        await club.wait(2 * 86400)
        local = datetime.fromtimestamp(club.parts.clock.now(), ZoneInfo("Etc/GMT+5"))
        reply = await ada.command("admin timezone")
        assert f"It is {local:%a %H:%M} there" in reply.content and "cuts" not in reply.content
        midnight = datetime.combine(local.date() + timedelta(1), time.min, local.tzinfo)
        assert moment_in(reply) == midnight.timestamp()


async def test_suggestions_give_the_local_time_and_a_label_serves_as_its_value(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada", manager=True, locale="zh-TW")
        assert [*await suggested(ada, "")] == ["UTC", "Asia/Taipei"]
        assert len(await suggested(ada, "a")) == 25
        local = datetime.fromtimestamp(club.parts.clock.now(), NEW_YORK)
        label = (await suggested(ada, "new y"))["America/New_York"]
        assert label.startswith("紐約 · America/New_York") and label.endswith(f"{local:%H:%M}")
        await ada.command("admin timezone", zone=label)
        assert await zone_of(club) == "America/New_York"


async def test_a_doubtful_name_changes_nothing_until_a_manager_picks_a_zone(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada", manager=True)
        reply = await ada.command("admin timezone", zone="**@everyone** 12")
        assert "No time zone is called “\\*\\*@\u200b" in reply.content and not menus(reply)
        reply = await ada.command("admin timezone", zone="hong knog")
        assert menus(reply)[0].options[0].value == "Asia/Hong_Kong"
        reply = await ada.command("admin timezone", zone="EST")
        assert "several different times" in reply.content and await zone_of(club) == "UTC"
        reply = await ada.pick("America/New_York", reply)
        assert "now `America/New_York`" in reply.content and not menus(reply)
        assert await zone_of(club) == "America/New_York"


async def test_nobody_else_may_even_where_discord_shows_them_the_command(tmp_path):
    async with open_club(tmp_path) as club:
        ben = club.player("Ben")
        admin = next(
            each for each in await club.env.bot.tree.fetch_commands() if each.name == "admin"
        )
        club.guild.set_command_permissions(admin, {ben.actor: True})
        refusal = ben.say("refusal-not_manager")
        assert refusal in (await ben.command("admin timezone")).content
        assert refusal in (await ben.command("admin timezone", zone="Tokyo")).content
        assert not await suggested(ben, "Tokyo") and await zone_of(club) == "UTC"


async def test_the_daily_board_history_and_the_week_go_by_the_servers_day(tmp_path, monkeypatch):
    rig(monkeypatch, arranged_deal("QQQKKKKAAAA2222BR", kitty="QJJ"))
    async with open_club(tmp_path) as club:
        ada, clock = club.player("Ada", manager=True), club.parts.clock
        await ada.command("admin timezone", zone="new york")
        later = date.fromtimestamp(clock.now()) + timedelta(3)
        sunday = later + timedelta(6 - later.weekday())
        evening = datetime.combine(sunday, time(22), NEW_YORK).timestamp()  # Monday in UTC.
        await club.wait(evening - clock.now())
        for command in ("solo", "daily"):
            await ada.command(command)
            await club.finish(ada)
        board = await ada.command("daily")
        assert str(sunday) in board.content and moment_in(board) == evening + 2 * 3600
        assert menus(await ada.command("history"))[0].options[0].label.endswith(str(sunday))
        assert "Ada" in all_text(await ada.command("leaderboard", period="week"))
        in_dm = await club.in_dm(ada).command("daily", day="yesterday")
        assert str(sunday) in in_dm.content

        await club.wait(2 * 3600)
        yesterday = await ada.command("daily", day="yesterday")
        assert str(sunday) in yesterday.content and "Ada" in all_text(yesterday)
        assert "Ada" not in all_text(await ada.command("leaderboard", period="week"))
