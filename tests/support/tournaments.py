"""Tournaments under simcord."""

import random
import re
from types import SimpleNamespace

from tests.support.club import all_text, find
from tests.support.games import seed_of

NAMES = ("Ada", "Ben", "Cai", "Dee", "Eve", "Fay", "Gus")


def seed_tournaments(monkeypatch, secret=0):
    """The same deals and the same seats each time."""
    monkeypatch.setattr("landlord.tournament.tournaments.new_seed", lambda: seed_of(secret))
    lot = SimpleNamespace(Random=lambda: random.Random(0))
    monkeypatch.setattr("landlord.tournament.live.random", lot)


async def entered(club, names, **options):
    players = [club.player(name) for name in names]
    await players[0].command("tournament", **options)
    for player in players[1:]:
        await player.press("Join", club.table)
    return players


async def started(club, names, **options):
    players = await entered(club, names, **options)
    await players[0].press("Start", club.table)
    return players


def live_of(club):
    (live,) = club.parts.tournaments.by_id.values()
    return live


def by_table(club, players):
    """The players at each table, in the order of their seats."""
    by_id = {player.id: player for player in players}
    tables = (live.table.people for live in live_of(club).tables.values())
    return [[by_id[person.id] for person in people] for people in tables if people]


def is_scored(player):
    return "this deal" in player.panel.content


def is_done(player):
    return is_scored(player) or "Scores come when" in player.panel.content


async def play_table(club, players):
    await club.play_until(players, lambda: all(map(is_done, players)))


async def play_deal(club, players):
    """Waits out the clock of anyone who is not among `players`."""
    for _ in range(300):
        if all(map(is_scored, players)):
            return
        due = [player for player in players if "👉" in player.panel.content]
        for player in due:
            await player.move()
        if not due:
            await club.wait(21)
    raise AssertionError(f"the tournament is stuck:\n{club.table.content}")


async def go_on(players):
    for player in players:
        if find(player.panel, "Next hand"):
            await player.press("Next hand")


def _rows_in(message):
    """From its picture's alt text, or else its text."""
    plain = re.sub(r"[*`]| ·", "", all_text(message))
    return re.findall(r"(\d+)\.? (\w+) ([\d.]+)% ([-+]?\d+)(?: \((\w+)\))?", plain)


def standings_in(message):
    """Each name's place, percentage and points."""
    rows = _rows_in(message)
    return {name: (int(place), float(share), int(points)) for place, name, share, points, _ in rows}


def marks_in(message):
    """Each name, from the first place down, with its mark."""
    return [(name, mark) for _, name, _, _, mark in _rows_in(message)]
