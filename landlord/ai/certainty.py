"""Proves wins against any play, however the unseen cards lie. It needs no compiled code.

The seat keeps the lead with plays that nobody can beat. It may also make a play that can be beaten,
if nobody could go out on it and a bomb would take the lead back.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from landlord.ai.splits import Splits
from landlord.ai.wilds import (
    BEATEN_ONLY_BY_BOMBS,
    bombs_to_play,
    doublings_in,
    most_bombs_in,
    plays_worth_a_thought,
)
from landlord.rules import Cards, Kind, Play, View
from landlord.rules.cards import RANKS
from landlord.rules.plays import BOMBS
from landlord.rules.wild_plays import meanings

_WILD_COST = 5  # Leads with wild cards are slower to list, and there can be millions.
_MOST_COUNTED = 24  # Among more unseen cards, it seldom matters which an answer has used.


class Rivals(NamedTuple):
    """What is known of the opponents at some point of a proof."""

    cards: Cards
    """All that they may hold."""
    counts: frozenset[int]
    """Every number of cards that one of them may have left."""


class _Answer(NamedTuple):
    """A play that an opponent could make, whatever its wings."""

    play: Play
    size: int


class _Look(NamedTuple):
    """One way to search for a proof."""

    leads: int
    """How many it may look at."""
    most_doublings: bool = False
    """Whether it goes on after a win, for one with more doublings."""
    counts_out: bool = False
    """Whether it tries each answer by itself, to know which cards are then gone."""


_FIRST_LOOK = _Look(2000, most_doublings=True)
_LONG_LOOK = _Look(10_000)
_CLOSE_LOOK = _Look(6000, counts_out=True)


class Certainty:
    """One seat's proofs for one turn. A single below `feeds_below` lets its partner go out."""

    def __init__(self, view: View, rivals: Rivals, feeds_below: int) -> None:
        self._view, self._rivals, self._feeds_below = view, rivals, feeds_below
        self._has_one_rival = view.seat != view.landlord
        self._bombs_out = _may_bomb(view, rivals)
        self._look, self._leads_left = _FIRST_LOOK, 0
        self._own_bombs = view.plays_of(view.hand, BEATEN_ONLY_BY_BOMBS, RANKS)
        self._splits = Splits(view, self._is_weak)
        self._known_answers: dict[tuple[object, ...], list[_Answer]] = {}
        self._known_leads: dict[tuple[Cards, Rivals], int | None] = {}
        self._known_tops: dict[Rivals, list[Cards]] = {}
        self._known_plays: dict[Cards, list[Play]] = {}
        self._known_bombs: dict[Cards, list[Play]] = {}
        self._may_give_way = self._has_top_bomb(view.hand, rivals) and self._is_short(view.hand)

    def holds(self, play: Play) -> bool:
        """Whether no opponent could beat it now."""
        return self._holds(play, self._rivals)

    def feeds(self, play: Play) -> bool:
        """Whether the partner is sure to go out on it."""
        return play.kind is Kind.SINGLE and play.rank < self._feeds_below

    def wins(self, plays: list[Play]) -> dict[Play, int]:
        """Those proved to win, each with the doublings that the seat is sure to make on the way."""
        # Bombs and long plays go first, in case the budget runs out.
        wins = dict(self._prove(plays[::-1], _FIRST_LOOK))
        if not wins and self._leads_left <= 0:
            wins = dict(islice(self._prove(plays, _LONG_LOOK), 1))
        if not wins and self._leads_left > 0 and self._is_worth_counting_out():
            wins = dict(islice(self._prove(plays, _CLOSE_LOOK), 1))
        return {play: wins[play] for play in plays if play in wins}

    def _prove(self, plays: list[Play], look: _Look) -> Iterator[tuple[Play, int]]:
        hand = self._view.hand
        self._look = look
        self._leads_left = look.leads // (_WILD_COST if self._view.wilds_in(hand) else 1)
        self._known_leads.clear()
        for play in plays:
            if (doublings := self._after(play, hand, self._rivals)) is not None:
                yield play, doublings

    def _is_worth_counting_out(self) -> bool:
        cards = self._rivals.cards
        return self._may_give_way and len(cards) <= _MOST_COUNTED and not self._view.wilds_in(cards)

    def _after(self, play: Play, hand: Cards, rivals: Rivals) -> int | None:
        own = self._view.rules.definition.doublings(play.kind)
        if play.cards == hand:
            return own
        later = None
        if self._holds(play, rivals):
            later = self._on_lead(hand - play.cards, rivals)
        elif self._can_retake(rest := hand - play.cards, rivals) and self._is_short(rest, play):
            later = self._once_beaten(self._answers(play, rivals), rest, rivals)
        if later is not None:
            return own + later
        return 0 if self.feeds(play) else None

    def _once_beaten(self, answers: list[_Answer], hand: Cards, rivals: Rivals) -> int | None:
        if any(answer.size in rivals.counts for answer in answers):
            return None
        floors = []
        for floor in self._after_each(answers, hand, rivals):
            if floor is None:
                return None
            floors.append(floor)
        return min(floors)

    def _after_each(
        self, answers: list[_Answer], hand: Cards, rivals: Rivals
    ) -> Iterator[int | None]:
        """The result for each thing that the opponents could do, or for something worse."""
        bombs = self._bombs(hand)

        def retakes(answer: _Answer) -> list[Play]:
            return [bomb for bomb in bombs if bomb.beats(answer.play)]

        def against(index: int, cards: Cards) -> int | None:
            # Each opponent moves once. Of two, one may pass or make any of the weaker answers.
            is_alone = self._has_one_rival and index < apart
            sizes = {answer.size for answer in answers[index : index + 1 if is_alone else None]}
            sizes |= set() if self._has_one_rival else {0}
            counts = frozenset(n - size for n in rivals.counts for size in sizes if n > size)
            return self._best(retakes(answers[index]), hand, Rivals(cards, counts))

        # The strongest answers are tried one by one, as their cards are then gone. That tells only
        # if they can run out, or if they alone beat one of the bombs.
        apart = self._drawn_out(len(bombs), rivals)
        if apart and self._look.counts_out:
            apart = len(answers)
        elif apart < len(answers) and retakes(answers[apart]) == retakes(answers[0]):
            apart = 0
        if apart < len(answers):
            yield against(apart, rivals.cards)
        # Should two opponents both pass, the bomb that was to answer them can be led.
        if apart >= len(answers) or self._has_one_rival:
            yield self._on_lead(hand, rivals)
        for index, answer in enumerate(answers[:apart]):
            yield against(index, rivals.cards - answer.play.body)

    def _on_lead(self, hand: Cards, rivals: Rivals) -> int | None:
        if (hand, rivals) not in self._known_leads:
            leads = self._leads(hand, rivals) if self._leads_left > 0 else []
            self._leads_left -= len(leads)
            self._known_leads[hand, rivals] = self._best(reversed(leads), hand, rivals)
        return self._known_leads[hand, rivals]

    def _best(self, plays: Iterable[Play], hand: Cards, rivals: Rivals) -> int | None:
        best = None
        for play in plays:
            if (doublings := self._after(play, hand, rivals)) is not None:
                best = max(doublings, best or 0)
                if not self._look.most_doublings or best >= doublings_in(self._view, hand):
                    break
        return best

    def _leads(self, hand: Cards, rivals: Rivals) -> list[Play]:
        if self._may_give_way and rivals.cards == self._rivals.cards and not self._is_short(hand):
            return []
        if self._feeds_below or not self._faces_bombs(rivals) or self._can_retake(hand, rivals):
            return self._all_leads(hand)
        return self._last_or_bombs(hand)

    def _all_leads(self, hand: Cards) -> list[Play]:
        if hand not in self._known_plays:
            self._known_plays[hand] = plays_worth_a_thought(self._view, hand, None)
        return self._known_plays[hand]

    def _last_or_bombs(self, hand: Cards) -> list[Play]:
        """Anything else could be bombed."""
        view = self._view
        return [*meanings(hand, view.wild, view.rules.wings), *self._bombs(hand)]

    def _bombs(self, hand: Cards) -> list[Play]:
        if hand not in self._known_bombs:
            has_any = doublings_in(self._view, hand)
            self._known_bombs[hand] = bombs_to_play(self._view, hand) if has_any else []
        return self._known_bombs[hand]

    def _can_retake(self, hand: Cards, rivals: Rivals) -> bool:
        return self._may_give_way and self._has_top_bomb(hand, rivals)

    def _has_top_bomb(self, hand: Cards, rivals: Rivals) -> bool:
        if rivals not in self._known_tops:
            tops = [bomb.cards for bomb in self._own_bombs if self._holds(bomb, rivals)]
            self._known_tops[rivals] = tops
        return any(map(hand.holds, self._known_tops[rivals]))

    def _is_short(self, hand: Cards, after: Play | None = None) -> bool:
        """False only where no proof need be looked for. A partner who goes out needs no split."""
        weak = after is not None and self._is_weak(after)
        return bool(self._feeds_below) or self._splits.is_short(hand, weak)

    def _is_weak(self, play: Play) -> bool:
        """Whether it could still be beaten after the seat's bombs have drawn out all they can."""
        if self._is_outgunned and not play.is_bomb:
            return True
        return self._has_answers_to_spare(play)

    @cached_property
    def _most_bombs(self) -> int:
        return most_bombs_in(self._view, self._view.hand)

    @cached_property
    def _is_outgunned(self) -> bool:
        return self._has_answers_to_spare(BEATEN_ONLY_BY_BOMBS)

    def _has_answers_to_spare(self, play: Play) -> bool:
        bombs, rivals = self._most_bombs, self._rivals
        if self._has_one_rival:  # Each answer costs it cards, and usually no more than two.
            rivals = Rivals(rivals.cards, frozenset([max(rivals.counts) - 2 * bombs]))
        return len(self._answers(play, rivals)) > self._drawn_out(bombs, rivals)

    def _drawn_out(self, bombs: int, rivals: Rivals) -> int:
        """How many answers to count out. Wild cards could make the same answer in many ways."""
        return 0 if self._view.wilds_in(rivals.cards) else bombs

    def _faces_bombs(self, rivals: Rivals) -> bool:
        if rivals.cards == self._rivals.cards:
            return self._bombs_out and max(rivals.counts) >= 4
        return _may_bomb(self._view, rivals)

    def _holds(self, play: Play, rivals: Rivals) -> bool:
        if not play.is_bomb and self._faces_bombs(rivals):
            return False
        return not self._answers(play, rivals)

    def _answers(self, play: Play, rivals: Rivals) -> list[_Answer]:
        """What an opponent could beat it with, the strongest first."""
        longest = max(rivals.counts)
        key = play.kind, play.length, play.rank, rivals.cards.packed, longest
        if key not in self._known_answers:
            # Listing an airplane's wings from so many cards is slow, so assume that it has them.
            body = replace(play, kind=Kind.AIRPLANE) if play.length > 1 and play.wings else play
            found = {
                _strength(answer): _Answer(answer, size)
                for answer in self._view.plays_of(rivals.cards, body)
                if (size := len((answer if answer.is_bomb else play).cards)) <= longest
            }
            self._known_answers[key] = [found[each] for each in sorted(found, reverse=True)]
        return self._known_answers[key]


def _may_bomb(view: View, rivals: Rivals) -> bool:
    return max(rivals.counts) >= 4 and doublings_in(view, rivals.cards) > 0


def _strength(play: Play) -> tuple[int, int]:
    return BOMBS.index(play.kind) if play.is_bomb else -1, play.rank
