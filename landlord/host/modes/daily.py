"""The daily deal: the same cards, seat and opponents for everyone on a server."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from landlord.ai import Level
from landlord.basics.places import Place
from landlord.basics.wording import Points, Wording
from landlord.host.ai_runner import AiRunner
from landlord.host.modes.definition import Definition, Offer, Offers, turn_of
from landlord.host.state.counting import Part
from landlord.host.state.game import Game, HandLog, Move, deal
from landlord.host.state.mode import Home, Mode, Shown
from landlord.host.state.settings import TableSettings
from landlord.host.state.snapshot import TableSnapshot
from landlord.rules import Action, Hand

PLAYER_SEAT = 0
SHARED_SETTINGS = TableSettings()


@dataclass(frozen=True)
class Daily(Definition):
    """One try at a day's deal. It holds what may be shown of that: its day, and Expert's score."""

    day: str
    expert_points: int
    is_late: bool = False
    """Whether the day had ended by the last move. The store decides."""

    name = "daily"
    home = Home.PLAYER
    has_clock = False
    keeps_score = True
    rated = False
    allows_help = False
    cards_shown = Shown.NEXT_DAY
    one_hand = True
    deals_again = False

    @property
    def shared_on(self) -> str:
        return self.day

    @classmethod
    def slot(cls, user_id: int, place: Place) -> str:
        """Each server has its own deal."""
        return f"{cls.slots_of(user_id)}{place.guild_id}"

    def settings_from(self, own: TableSettings) -> TableSettings:
        return replace(own, level=SHARED_SETTINGS.level, rules=SHARED_SETTINGS.rules)

    def replaces(self, earlier: Mode) -> bool:
        return (earlier.shared_on or "") < self.day

    async def choose(self, game: Game, index: int, ai: AiRunner) -> tuple[Action, str]:
        return await ai.choose_shared(*turn_of(game, index))

    def shown(self, snapshot: TableSnapshot, game: Game) -> TableSnapshot:
        """Someone absent must not be able to pass the deal on. A leaver is shown no cards."""
        table, view = game.table, snapshot.view
        if self.is_late or view is None or Part.ABSENT not in table.parts:
            return snapshot
        view = replace(view, outcome=None) if table.people else view
        return replace(snapshot, view=view, seed=None)

    def after_hand(self, snapshot: TableSnapshot) -> Iterator[Wording]:
        if snapshot.own_part is not Part.ABSENT:
            yield Wording("daily-expert", expert=Points(self.expert_points))

    def why_uncounted(self, snapshot: TableSnapshot) -> str | None:
        if snapshot.own_part is Part.ABSENT:
            return "absent-from-daily"
        if snapshot.own_part and snapshot.ended_at and self.is_late:
            return "daily-late"
        return super().why_uncounted(snapshot)

    def cost_of_leaving(self) -> Wording:
        return Wording("left-daily")

    def end_buttons(self, snapshot: TableSnapshot, user_id: int) -> Offers | None:
        if snapshot.table.closed and snapshot.view and snapshot.view.outcome:
            return [[Offer("share"), Offer("watch-expert")], [Offer("daily"), Offer("review")]]
        return super().end_buttons(snapshot, user_id)


@dataclass(frozen=True, slots=True)
class DailyDeal:
    """One day's secret seed on one server, with what Expert scored on it."""

    daily: Daily
    seed: bytes = field(repr=False)

    def deal(self, game: Game, now: float) -> Game:
        return deal(game, now, self.seed, PLAYER_SEAT)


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
