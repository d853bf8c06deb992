"""The event on the other simulation of Discord, whose roles and events are not our own work."""

from datetime import timedelta

import discord

from tests.support.club import Player, open_club
from tests.support.tournaments import go_on, play_deal, seed_tournaments


async def test_a_night_is_listed_held_and_crowned(tmp_path, monkeypatch):
    seed_tournaments(monkeypatch)
    async with open_club(tmp_path) as club:
        env, guild = club.env, club.guild
        allowed = discord.Permissions(manage_guild=True, manage_roles=True)
        staff, champion = guild.create_role("Staff", permissions=allowed), guild.create_role("Best")
        manager = guild.add_member(env.create_user("Max"), roles=[staff])
        await env.settle()
        stored = env.backend.guilds[guild.id]
        env.bot.get_guild(guild.id).owner_id = manager.id
        start = (env.now() + timedelta(minutes=20)).replace(second=0, microsecond=0)
        when = {"day": f"{start:%A}".lower(), "time": f"{start:%H:%M}"}
        await Player(club, manager, club.channel).command(
            "admin event", rounds=1, champion=champion, **when
        )
        await club.restart()
        await club.wait(1)
        assert len(stored.scheduled_events) == 1

        ada, ben = club.player("Ada"), club.player("Ben")
        for player in (ada, ben):
            await player.press("Join", club.table)
        await club.wait((start - env.now()).total_seconds() + 1)
        await ben.command("leave")
        await ben.press("Yes, leave")
        await ada.command("hand")
        await play_deal(club, [ada])
        await go_on([ada])
        await play_deal(club, [ada])
        await club.wait(5)
        assert champion.id in stored.members[ada.id].role_ids
        (listed,) = stored.scheduled_events.values()
        assert listed.scheduled_start_time == (start + timedelta(weeks=1)).isoformat()
