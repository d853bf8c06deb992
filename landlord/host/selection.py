"""Choosing cards by tapping ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from landlord.ai.tactics import distinct_first, idea_of
from landlord.host.refusals import StrictWings
from landlord.rules import Cards, Kind, Phase, Play, View, Wings, read_play, readings

MOST_ONE_TAP = 5
_NO_CARDS = Cards()


def facing(view: View) -> View:
    """The view that a selection answers. Nobody has to beat their own play."""
    if view.standing is None or view.standing_seat != view.seat:
        return view
    passes = (None, None) if view.history[-1] else (None,)
    return replace(view, history=view.history + passes)


def by_rank(plays: Sequence[Play]) -> list[Play]:
    """Low to high, with bombs last and other choices of wing after them. It gives no advice."""
    ordered = sorted(plays, key=lambda p: (p.is_bomb, p.rank, len(p.cards), p.cards.packed))
    return [play for play in distinct_first(ordered) if isinstance(play, Play)]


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

    def tap(self, view: View, rank: int, plays: Sequence[Play]) -> "Selection":
        """One more card of the rank, or none again after the last."""
        held, taken = view.hand.count(rank), self.cards.count(rank)
        if taken >= held:
            return Selection(self.cards - Cards.of([rank] * taken))
        following = view.my_turn and view.phase is Phase.PLAYING and view.standing
        more = self._needed(view, rank, plays) if following and not taken else 1
        return Selection(self.cards + Cards.of([rank] * more))

    def read(self, view: View) -> Play:
        """Raises the `Refusal` that playing these cards would meet."""
        standing = facing(view).standing
        wings = view.rules.wings
        if not readings(self.cards, wings) and readings(self.cards, Wings.LOOSE):
            raise StrictWings("only loose wings allow these cards")
        return read_play(self.cards, standing, wings, None if standing else self.kind)

    def narrow(self, plays: Sequence[Play]) -> list[Play]:
        """The plays that hold the selected cards, exact matches first."""
        cards = self.cards
        if not cards:
            return list(plays)
        holding = [play for play in plays if play.cards.holds(cards)]
        return sorted(holding, key=lambda play: play.cards.packed != cards.packed)

    def _needed(self, view: View, rank: int, plays: Sequence[Play]) -> int:
        """A first tap starts a play's body. Later ones take the fewest, so nothing is ruled out."""
        fitting = [p for p in plays if p.cards.holds(self.cards) and p.cards.count(rank)]
        if not self.cards:
            fitting = [play for play in fitting if play.body.count(rank)] or fitting
        if fitting:
            return min(play.cards.count(rank) for play in fitting)
        assert view.standing is not None
        return min(view.hand.count(rank), max(view.standing.body.counts))
