"""The daily deal: the same cards, seat and opponents for everyone on a server."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from landlord.ai import Level
from landlord.host.ai_runner import AiRunner
from landlord.host.game import HandLog, Move
from landlord.host.settings import TableSettings
from landlord.host.table import Daily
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


def expert_points(ai: AiRunner, seed: bytes) -> int:
    """What Expert scores in the player's seat. Slow: run it through `AiRunner.study`."""
    hand_log = HandLog(
        0, seed, Hand.start(_RULES.rules.style.deal(seed), _RULES.rules, _PLAYER_SEAT)
    )
    while hand_log.hand.outcome is None:
        seat = hand_log.hand.to_act[0]
        level = Level.EXPERT if seat == _PLAYER_SEAT else _RULES.level
        choice = ai.daily_move(hand_log.hand.view(seat), level, hand_log.luck(seat))
        hand_log = hand_log.after(Move(seat, *choice, at=0))
    return hand_log.hand.outcome.scores[_PLAYER_SEAT]
