"""The daily deal: the same cards, seat and opponents for everyone on a server."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from landlord.ai import Level
from landlord.host.game import Move, Round
from landlord.host.settings import TableSettings
from landlord.host.table import Daily
from landlord.host.thinker import Thinker
from landlord.rules import Hand

_RULES = TableSettings()
_PLAYER_SEAT = 0


@dataclass(frozen=True, slots=True)
class DailyDeal:
    daily: Daily
    seed: bytes = field(repr=False)


def daily_settings(own: TableSettings) -> TableSettings:
    """A player's own settings, less those that would change the game."""
    return replace(own, level=_RULES.level, rules=_RULES.rules)


def day_of(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def expert_points(thinker: Thinker, seed: bytes) -> int:
    """What Expert scores in the player's seat. Slow: run it through `Thinker.study`."""
    round_ = Round(0, seed, Hand.start(_RULES.rules.style.deal(seed), _RULES.rules, _PLAYER_SEAT))
    while round_.hand.outcome is None:
        seat = round_.hand.to_act[0]
        level = Level.EXPERT if seat == _PLAYER_SEAT else _RULES.level
        choice = thinker.daily_move(round_.hand.view(seat), level, round_.luck(seat))
        round_ = round_.after(Move(seat, *choice, at=0))
    return round_.hand.outcome.scores[_PLAYER_SEAT]
