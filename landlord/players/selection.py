"""Choosing cards by tapping ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from landlord.ai.tactics import distinct_first, idea_of
from landlord.host.refusals import StrictWings
from landlord.rules import RANKS, Cards, Kind, Play, View, Wings
from landlord.rules.plays import BOMBS, choose_play
from landlord.rules.wild_plays import meanings

MOST_ONE_TAP = 5
_NO_CARDS = Cards()
_ONE_OF_EACH = Cards.of(RANKS).packed


def facing(view: View) -> View:
    """The view that a selection answers. Nobody has to beat their own play."""
    if view.standing is None or view.standing_seat != view.seat:
        return view
    passes = (None, None) if view.history[-1] else (None,)
    return replace(view, history=view.history + passes)


def by_rank(plays: Sequence[Play]) -> list[Play]:
    """Low to high, with bombs last and other choices of wing after them. It gives no advice."""
    return [play for play in distinct_first(sorted(plays, key=_height)) if isinstance(play, Play)]


def _height(play: Play) -> tuple[int, ...]:
    bomb = BOMBS.index(play.kind) if play.is_bomb else -1
    return bomb, play.rank, len(play.cards), play.means is not None, play.cards.packed


def one_tap_plays(plays: Sequence[Play]) -> list[Play]:
    """Low to high if they are few enough for a button each, with no choice of wings. Else none."""
    is_few = len(plays) <= MOST_ONE_TAP and len(set(map(idea_of, plays))) == len(plays)
    return by_rank(plays) if is_few else []


@dataclass(frozen=True, slots=True)
class Selection:
    """The cards that a player has chosen but not yet played."""

    cards: Cards = _NO_CARDS
    kind: Kind | None = None
    """The reading, where it was picked from the menu or a hint."""
    rank: int | None = None
    """With `kind`, where a wild card stands for another rank. Otherwise each is its own."""

    @classmethod
    def of(cls, play: Play) -> "Selection":
        return cls(play.cards, play.kind, play.rank if play.means else None)

    def tap(self, view: View, rank: int, plays: Sequence[Play]) -> "Selection":
        """The first tap takes what is likeliest meant, since a client may drop a quick second."""
        taken = self.cards.count(rank)
        others = self.cards - Cards.of([rank] * taken)
        counts = [0, *_counts_by_tap(view, others, rank, plays), 0]
        count = counts[counts.index(taken) + 1] if taken in counts else 0
        return Selection(others + Cards.of([rank] * count))

    def read(self, view: View) -> Play:
        """Raises the `Refusal` that playing these cards would meet."""
        standing, options = facing(view).standing, self._meanings(view)
        if not options and meanings(self.cards, view.wild, Wings.LOOSE):
            raise StrictWings("only loose wings allow these cards")
        named = [play for play in options if self._names(play)]
        if standing:  # The reading may have been picked before that play was made.
            return choose_play([*named, *options], self.cards, standing)
        return choose_play(named if self.kind else options, self.cards, None, self.kind)

    def choices(self, view: View) -> list[Play]:
        """What a selection with wild cards may be played as, the likeliest first."""
        if not view.wilds_in(self.cards):
            return []
        standing = facing(view).standing
        return [play for play in self._meanings(view) if not standing or play.beats(standing)]

    def narrow(self, plays: Sequence[Play]) -> list[Play]:
        """The plays that have every selected rank, in any number. The closest come first."""
        cards = self.cards
        if not cards:
            return list(plays)
        ranks, ends = _ranks_of(cards), (min(cards), max(cards))

        def distance(play: Play) -> tuple[bool, bool]:
            is_run = play.length > 1 and (play.rank - play.length + 1, play.rank) == ends
            return play.cards != cards, not (is_run or _ranks_of(play.cards) == ranks)

        return sorted((p for p in plays if _ranks_of(p.cards) & ranks == ranks), key=distance)

    def menu(self, view: View, plays: Sequence[Play]) -> list[Play]:
        """As `narrow`, after each meaning of the selection."""
        if not (choices := self.choices(view)):
            return self.narrow(plays)
        return [*choices, *(play for play in self.narrow(plays) if play.cards != self.cards)]

    def _meanings(self, view: View) -> list[Play]:
        """An answer is likelier to be of the kind that it answers than to be a bomb."""
        options = meanings(self.cards, view.wild, view.rules.wings)
        return sorted(options, key=lambda p: p.is_bomb) if facing(view).standing else [*options]

    def _names(self, play: Play) -> bool:
        has_rank = play.means is None if self.rank is None else play.rank == self.rank
        return play.kind is self.kind and has_rank


def _ranks_of(cards: Cards) -> int:
    """One card of each rank that is there, packed. Wild cards can make thousands of plays."""
    packed = cards.packed
    return (packed | packed >> 1 | packed >> 2) & _ONE_OF_EACH


def _counts_by_tap(view: View, others: Cards, rank: int, plays: Sequence[Play]) -> list[int]:
    """How many of a rank each tap leaves selected. A lead starts with all, and puts them back."""
    held, standing = view.hand.count(rank), facing(view).standing
    if standing is None:
        return list(range(held, 0, -1))
    # `plays` leaves out those in which a wild card takes the place of a natural one.
    kept = {*others, rank} if view.wilds_in(view.hand) else None
    every = view.plays_of(view.hand, standing, kept) if kept else plays
    spends_wild = rank == view.wild or view.wilds_in(others)
    first = _needed(others, rank, every if spends_wild else plays)
    first = first or min(held, max(standing.body.counts))
    useful = {play.cards.count(rank) for play in every}
    return [*range(first, held + 1), *(n for n in range(first - 1, 0, -1) if n in useful)]


def _needed(others: Cards, rank: int, answers: Sequence[Play]) -> int:
    """The first rank starts a play's body. Later ones take the fewest, so nothing is ruled out."""
    fitting = [play for play in answers if play.cards.holds(others) and play.cards.count(rank)]
    if not others:
        fitting = [play for play in fitting if play.body.count(rank)] or fitting
    return min((play.cards.count(rank) for play in fitting), default=0)
