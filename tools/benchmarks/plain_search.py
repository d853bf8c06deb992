"""The plainest exact search of a two-handed ending. It shares only the rules with the solver."""

from functools import cache

from landlord.rules import Cards, Play, Wings, legal_plays


class TooLong(RuntimeError):
    """The search opened all the positions that it was allowed."""


def winning_leads(
    mine: Cards, theirs: Cards, wings: Wings = Wings.LOOSE, most_positions: float = float("inf")
) -> set[Play]:
    @cache
    def is_won(mover: Cards, other: Cards, standing: Play | None) -> bool:
        if is_won.cache_info().misses > most_positions:
            raise TooLong
        plays = reversed(legal_plays(mover, standing, wings))
        if any(wins_with(play, mover, other) for play in plays):
            return True
        return standing is not None and not is_won(other, mover, None)

    def wins_with(play: Play, mover: Cards, other: Cards) -> bool:
        return play.cards == mover or not is_won(other, mover - play.cards, play)

    return {play for play in legal_plays(mine, None, wings) if wins_with(play, mine, theirs)}
