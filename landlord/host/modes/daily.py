"""The daily deal: the same cards, seat and opponents for everyone on a server."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from landlord.ai import Level
from landlord.host.ai_runner import AiRunner
from landlord.host.state.game import Game, HandLog, Move, deal
from landlord.host.state.mode import SHARED_SETTINGS
from landlord.host.state.table import Daily, Table
from landlord.rules import Hand

PLAYER_SEAT = 0


@dataclass(frozen=True, slots=True)
class DailyDeal:
    """One day's secret seed on one server, with what Expert scored on it."""

    daily: Daily
    seed: bytes = field(repr=False)

    def first_hand(self, table: Table, now: float) -> Game:
        return deal(Game(replace(table, daily=self.daily)), now, self.seed)

    def replaces(self, table: Table) -> bool:
        return table.daily is None or table.daily.day < self.daily.day


def day_of(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def played_by_expert(ai: AiRunner, day: str, seed: bytes) -> tuple[DailyDeal, Sequence[Move]]:
    """The deal, and how it went with Expert in the player's seat. Use `AiRunner.rehearse`."""
    rules = SHARED_SETTINGS.rules
    hand_log = HandLog(0, seed, Hand.start(rules.definition.deal(seed), rules, PLAYER_SEAT))
    while hand_log.hand.outcome is None:
        seat = hand_log.hand.to_act[0]
        level = Level.EXPERT if seat == PLAYER_SEAT else SHARED_SETTINGS.level
        choice = ai.shared_move(hand_log.hand.view(seat), level, hand_log.luck(seat))
        hand_log = hand_log.after(Move(seat, *choice, at=0))
    return DailyDeal(Daily(day, hand_log.hand.outcome.scores[PLAYER_SEAT]), seed), hand_log.moves
