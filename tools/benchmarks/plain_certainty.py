"""Whether a win is certain, by trying everything. It shares nothing with the AI but the rules."""

from functools import cache

from landlord.rules import RANKS, Cards, Play, View


class TooLarge(Exception):
    """The position has more turns to try than were allowed."""


class Oracle:
    """The opponents may play any of the unseen cards, so they always hold what is worst.

    A partner passes, unless its last card is sure to beat the play. With `bombs_only`, the seat
    must answer every beaten play at once with a bomb, and hold one that nothing could have beaten.
    """

    def __init__(self, view: View, *, bombs_only: bool = False, most_turns: int = 200_000) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._bombs_only, self._turns_left = bombs_only, most_turns
        self._plays = cache(lambda cards, standing: view.plays_of(cards, standing, RANKS))
        self._wins = cache(self._try_turn)
        is_open = view.open_hand is not None and view.seat != view.landlord
        self._unseen = view.open_hand if view.open_hand and is_open else view.unseen

    def wins(self, play: Play, doublings: int = 0) -> bool:
        """Whether the seat can then force a win, and make so many doublings itself."""
        return self._lay(play, self._view.hand, self._unseen, self._view.counts, doublings)

    def _lay(
        self, play: Play, hand: Cards, unseen: Cards, counts: tuple[int, ...], owed: int
    ) -> bool:
        owed = max(0, owed - self._view.rules.definition.doublings(play.kind))
        if play.cards == hand:
            return not owed
        seat, rest = self._seat, hand - play.cards
        following = (seat + 1) % 3
        if self._view.same_side(seat, following) and counts[following] == 1 and not owed:
            lowest = min(self._view.unseen)
            if len(play.cards) == 1 and play.rank < lowest:
                return True
        if self._bombs_only and self._can_beat(play, unseen, counts):
            bombs = (each for each in self._plays(rest, None) if each.is_bomb)
            if all(self._can_beat(bomb, unseen, counts) for bomb in bombs):
                return False
        return self._wins(following, rest, unseen, counts, play, seat, owed)

    def _can_beat(self, play: Play, unseen: Cards, counts: tuple[int, ...]) -> bool:
        most = max(n for seat, n in enumerate(counts) if not self._view.same_side(seat, self._seat))
        return any(len(answer.cards) <= most for answer in self._plays(unseen, play))

    def _try_turn(
        self,
        mover: int,
        hand: Cards,
        unseen: Cards,
        counts: tuple[int, ...],
        standing: Play | None,
        laid_by: int,
        owed: int,
    ) -> bool:
        self._turns_left -= 1
        if self._turns_left < 0:
            raise TooLarge
        standing, following = None if laid_by == mover else standing, (mover + 1) % 3

        def after_passing() -> bool:
            return self._wins(following, hand, unseen, counts, standing, laid_by, owed)

        if mover == self._seat:
            plays = self._plays(hand, standing)[::-1]
            if self._bombs_only and standing:
                plays = [play for play in plays if play.is_bomb]
            if any(self._lay(play, hand, unseen, counts, owed) for play in plays):
                return True
            return standing is not None and not self._bombs_only and after_passing()
        if self._view.same_side(mover, self._seat):
            return after_passing()
        plays = [play for play in self._plays(unseen, standing) if len(play.cards) <= counts[mover]]
        if any(len(play.cards) == counts[mover] for play in plays):
            return False
        for play in reversed(plays):
            left = tuple(n - len(play.cards) * (seat == mover) for seat, n in enumerate(counts))
            if not self._wins(following, hand, unseen - play.cards, left, play, mover, owed):
                return False
        return standing is None or after_passing()
