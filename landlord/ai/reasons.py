"""Why one move was better than another. Each reason is a claim about both that can be checked."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations

from landlord.ai.tactics import (
    Move,
    breaks_bomb,
    faces_spring,
    hand_after,
    partner_count,
    partner_stands,
    partners_cards,
    rival_counts,
    rivals_cards,
    splits_a_rank,
)
from landlord.ai.wilds import naturals, plan_in
from landlord.rules import (
    Action,
    Bid,
    Cards,
    Double,
    Kind,
    OpenHand,
    Pass,
    Play,
    View,
    Wings,
    legal_plays,
)
from landlord.rules.wild_plays import meanings

_RUNS = (Kind.STRAIGHT, Kind.PAIR_STRAIGHT)
_ABOUT_TO_GO_OUT = 2


class Reason(StrEnum):
    """The kind of a mistake, which picks the sentence that a review shows."""

    MISSED_WIN = auto()
    FED_OPPONENT = auto()
    FEED_PARTNER = auto()
    OVERTOOK_PARTNER = auto()
    SPLIT_BOMB = auto()
    SPLIT_CHAIN = auto()
    SPLIT_GROUP = auto()
    EARLY_BOMB = auto()
    MISSED_BOMB = auto()
    SHOULD_BEAT = auto()
    SHOULD_PASS = auto()
    WRONG_WINGS = auto()
    TOO_HIGH = auto()
    TOO_LOW = auto()
    BETTER_ORDER = auto()
    MISSED_DOUBLING = auto()
    RAISED_STAKE = auto()
    RISKED_SPRING = auto()
    RELIEVE_PARTNER = auto()
    BOMB_IN_PARTS = auto()
    ADD_WINGS = auto()
    DROP_WINGS = auto()
    OTHER_LENGTH = auto()
    OTHER_KIND = auto()
    BID_TOO_HIGH = auto()
    BID_TOO_LOW = auto()
    SHOULD_DOUBLE = auto()
    SHOULD_NOT_DOUBLE = auto()
    DOUBLED_TOO_LITTLE = auto()
    DOUBLED_TOO_MUCH = auto()
    WEAK_FOR_LANDLORD = auto()
    FIT_FOR_LANDLORD = auto()
    SHOULD_NOT_OPEN = auto()
    SPENT_WILD = auto()
    SHOULD_SPEND_WILD = auto()
    OTHER_MEANING = auto()


def explain(view: View, played: Action, better: Action, *, certain: bool, losing: bool) -> Reason:
    """The most telling difference between two moves.

    `certain` says that only the better move was a sure win, and `losing` that both probably lose.
    """
    if isinstance(played, Bid) and isinstance(better, Bid):
        if view.rules.definition.has_grabbing:
            return Reason.WEAK_FOR_LANDLORD if played.points else Reason.FIT_FOR_LANDLORD
        return Reason.BID_TOO_HIGH if played.points > better.points else Reason.BID_TOO_LOW
    if isinstance(played, Double) and isinstance(better, Double):
        if played.doubled > better.doubled:
            return Reason.DOUBLED_TOO_MUCH if better.doubled else Reason.SHOULD_NOT_DOUBLE
        return Reason.DOUBLED_TOO_LITTLE if played.doubled else Reason.SHOULD_DOUBLE
    if isinstance(played, OpenHand):
        return Reason.SHOULD_NOT_OPEN
    assert isinstance(played, Play | Pass) and isinstance(better, Play | Pass)
    if not hand_after(view.hand, played):
        return Reason.MISSED_DOUBLING  # Nothing else is better than going out.
    # To go out with a bomb doubles the stake, so it can be better than another sure win.
    if certain or not (hand_after(view.hand, better) or _is_bomb(better)):
        return Reason.MISSED_WIN
    if losing and _is_bomb(played) and not _is_bomb(better):
        return Reason.RAISED_STAKE
    if isinstance(better, Pass):
        assert isinstance(played, Play)
        return _for_passing(view, played)
    if isinstance(played, Pass):
        return _for_playing(view, better, losing)
    plays = _TwoPlays(view, played, better)
    return next(reason for reason, is_true in _CLAIMS if is_true(plays))


def _is_bomb(move: Move) -> bool:
    return isinstance(move, Play) and move.is_bomb


def _for_passing(view: View, played: Play) -> Reason:
    if partner_stands(view):
        return Reason.OVERTOOK_PARTNER
    if played.is_bomb:
        return Reason.EARLY_BOMB
    if view.wilds_in(played.cards):
        return Reason.SPENT_WILD
    return _broken_up(view, played, Pass()) or Reason.SHOULD_PASS


def _for_playing(view: View, better: Play, losing: bool) -> Reason:
    if losing and faces_spring(view):
        return Reason.RISKED_SPRING
    if better.is_bomb:
        return Reason.MISSED_BOMB
    return Reason.RELIEVE_PARTNER if partner_stands(view) else Reason.SHOULD_BEAT


def _broken_up(view: View, played: Play, better: Move) -> Reason | None:
    """What the move took apart, if the better one leaves it whole or plays it whole."""
    hand = view.hand
    if breaks_bomb(view, played) and not breaks_bomb(view, better):
        return Reason.SPLIT_BOMB
    if plan_in(view, hand - played.cards).turns < plan_in(view, hand).turns:
        return None  # Whatever it split, the hand is no worse for it.
    broken = _runs_broken(view, played)
    if played.kind not in _RUNS and (better in broken or broken > _runs_broken(view, better)):
        return Reason.SPLIT_CHAIN
    if splits_a_rank(hand, played) and not splits_a_rank(hand, better):
        return Reason.SPLIT_GROUP
    return None


def _runs_broken(view: View, move: Move) -> set[Play]:
    hand, plays = view.hand, legal_plays(naturals(view, view.hand), None, Wings.STRICT)
    runs = (play for play in plays if play.kind in _RUNS)
    return {run for run in runs if not hand_after(hand, move).holds(run.cards)}


@dataclass(frozen=True, slots=True)
class _TwoPlays:
    view: View
    played: Play
    better: Play

    @property
    def share_a_body(self) -> bool:
        return self.played.body == self.better.body and not self.played.is_bomb

    @property
    def are_other_cards_of_one_meaning(self) -> bool:
        return self.played.meaning == self.better.meaning and self.played.cards != self.better.cards

    @property
    def are_alike(self) -> bool:
        if self.played.is_bomb and self.better.is_bomb:
            return True
        return (self.played.kind, self.played.length) == (self.better.kind, self.better.length)

    def keeps_the_bomb(self) -> bool:
        return self.played.is_bomb and (self.view.hand - self.better.cards).holds(self.played.cards)

    def breaks(self, what: Reason) -> bool:
        return _broken_up(self.view, self.played, self.better) is what

    def turns_saved(self) -> int:
        view = self.view
        played, better = (plan_in(view, view.hand - p.cards) for p in (self.played, self.better))
        return played.turns - better.turns

    def wilds_saved(self) -> int:
        return self.view.wilds_in(self.played.cards) - self.view.wilds_in(self.better.cards)

    @property
    def has_wilds(self) -> bool:
        return self.view.wilds_in(self.played.cards) > 0

    def feeds_opponent(self) -> bool:
        return self.ways_out_closed(rival_counts(self.view), rivals_cards(self.view)) > 0

    def starves_partner(self) -> bool:
        return self.ways_out_closed([partner_count(self.view)], partners_cards(self.view)) < 0

    def ways_out_closed(self, counts: Iterable[int | None], cards: Cards) -> int:
        """How many fewer last plays could beat the better play, for such hands of these cards."""
        sizes = {count for count in counts if count and count <= _ABOUT_TO_GO_OUT}
        lasts = _plays_of_sizes(self.view, cards, sizes)
        return sum(last.beats(self.played) - last.beats(self.better) for last in lasts)


def _plays_of_sizes(view: View, cards: Cards, sizes: set[int]) -> list[Play]:
    groups = {Cards.of(ranks) for size in sizes for ranks in combinations(cards, size)}
    return [play for group in groups for play in meanings(group, view.wild, view.rules.wings)]


_CLAIMS: tuple[tuple[Reason, Callable[[_TwoPlays], bool]], ...] = (
    (Reason.FED_OPPONENT, _TwoPlays.feeds_opponent),
    (Reason.FEED_PARTNER, _TwoPlays.starves_partner),
    (Reason.OTHER_MEANING, lambda two: two.played.cards == two.better.cards and two.has_wilds),
    (Reason.SPLIT_BOMB, lambda two: two.breaks(Reason.SPLIT_BOMB)),
    (Reason.EARLY_BOMB, _TwoPlays.keeps_the_bomb),
    (Reason.SPENT_WILD, lambda two: two.wilds_saved() > 0),
    (Reason.SHOULD_SPEND_WILD, lambda two: two.are_other_cards_of_one_meaning),
    (Reason.BOMB_IN_PARTS, lambda two: two.played.is_bomb and not two.better.is_bomb),
    (Reason.MISSED_BOMB, lambda two: two.better.is_bomb and not two.played.is_bomb),
    (Reason.ADD_WINGS, lambda two: two.share_a_body and not two.played.wings),
    (Reason.DROP_WINGS, lambda two: two.share_a_body and not two.better.wings),
    (Reason.WRONG_WINGS, lambda two: two.share_a_body),
    (Reason.SPLIT_CHAIN, lambda two: two.breaks(Reason.SPLIT_CHAIN)),
    (Reason.SPLIT_GROUP, lambda two: two.breaks(Reason.SPLIT_GROUP)),
    (Reason.TOO_HIGH, lambda two: two.are_alike and two.played.beats(two.better)),
    (Reason.TOO_LOW, lambda two: two.are_alike),
    (Reason.BETTER_ORDER, lambda two: two.turns_saved() > 0),
    (Reason.OTHER_LENGTH, lambda two: two.played.kind is two.better.kind),
    (Reason.OTHER_KIND, lambda two: True),
)
"""For two plays, the most telling first. Each may take it that those before it were false."""
