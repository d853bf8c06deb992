"""What every level sees without searching: certain wins, and blunders that people notice."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias

from landlord.ai.plan import bombs_in, plan
from landlord.rules import Cards, Kind, Pass, Play, View, legal_plays
from landlord.rules.cards import JOKERS

Move: TypeAlias = Play | Pass


def legal_moves(view: View) -> list[Move]:
    return [*([Pass()] if view.standing else []), *view.legal_plays()]


def own_seat(view: View) -> int:
    if view.seat is None:
        raise ValueError("a spectator has no cards to play")
    return view.seat


def rival_counts(view: View) -> list[int]:
    seat = own_seat(view)
    return [count for other, count in enumerate(view.counts) if not view.same_side(seat, other)]


def partner_count(view: View) -> int | None:
    seat = own_seat(view)
    if view.landlord is None or seat == view.landlord:
        return None
    return view.counts[3 - seat - view.landlord]


def partner_stands(view: View) -> bool:
    return view.standing_seat is not None and view.same_side(own_seat(view), view.standing_seat)


def partner_waits_with_one(view: View) -> bool:
    """The partner plays next, and holds one card."""
    return partner_count(view) == 1 and (own_seat(view) + 1) % 3 != view.landlord


def hand_after(hand: Cards, move: Move) -> Cards:
    return hand - move.cards if isinstance(move, Play) else hand


def breaks_bomb(hand: Cards, move: Move) -> bool:
    if isinstance(move, Pass):
        return False
    return bombs_in(hand - move.cards) + move.is_bomb < bombs_in(hand)


def idea_of(move: Move) -> object:
    """Equal for plays that differ only in their wings."""
    return (move.kind, move.length, move.rank) if isinstance(move, Play) else None


def distinct_first(moves: Iterable[Move]) -> list[Move]:
    """The same order, but with further choices of wing moved to the end."""
    firsts: dict[object, Move] = {}
    repeats = [move for move in moves if firsts.setdefault(idea_of(move), move) is not move]
    return [*firsts.values(), *repeats]


def chance_topped(view: View, rank: int) -> float:
    """The chance that one unseen card is higher than this rank."""
    counts = view.unseen.counts
    return sum(counts[rank + 1 :]) / sum(counts)


class _Certainty:
    """Finds runs of plays that no opponent could answer, however the unseen cards lie."""

    def __init__(self, view: View) -> None:
        self._unseen, self._longest = view.unseen, max(rival_counts(view))
        self._wings = view.rules.wings
        self._holds: dict[object, bool] = {}
        self._runs_out: dict[Cards, bool] = {}
        lowest_unseen = next(iter(self._unseen))
        self._feeds_below = lowest_unseen if partner_waits_with_one(view) else 0
        self._rivals_bomb = self._longest >= 4 and bombs_in(self._unseen) > 0

    def holds(self, play: Play) -> bool:
        if self._rivals_bomb and not play.is_bomb:
            return False
        idea = idea_of(play)
        if idea not in self._holds:
            # Listing an airplane's wings from so many cards is slow, so assume that it has them.
            body = replace(play, kind=Kind.AIRPLANE) if play.length > 1 and play.wings else play
            answers = legal_plays(self._unseen, body, self._wings)
            self._holds[idea] = all(
                len((answer if answer.is_bomb else play).cards) > self._longest
                for answer in answers
            )
        return self._holds[idea]

    def wins(self, hand: Cards, play: Play) -> bool:
        if play.cards == hand or (play.kind is Kind.SINGLE and play.rank < self._feeds_below):
            return True
        if not self.holds(play):
            return False
        rest = hand - play.cards
        if rest not in self._runs_out:
            leads = legal_plays(rest, None, self._wings)
            self._runs_out[rest] = any(self.wins(rest, lead) for lead in reversed(leads))
        return self._runs_out[rest]


def certain_wins(view: View, moves: list[Move]) -> list[Move]:
    """The moves that win at once, or else those that win without the lead changing sides."""
    plays = [move for move in moves if isinstance(move, Play)]
    if going_out := [play for play in plays if play.cards == view.hand]:
        return [going_out[0]]
    certainty = _Certainty(view)
    wins: list[Move] = [play for play in plays if certainty.wins(view.hand, play)]
    partners_play = view.standing if partner_stands(view) and partner_count(view) == 1 else None
    if partners_play and (view.history[-1] is None or certainty.holds(partners_play)):
        # Only a bomb, which doubles the win, is a reason to take it from the partner.
        return [Pass(), *(play for play in wins if isinstance(play, Play) and play.is_bomb)]
    return wins


def feeds_last_card(view: View, move: Move) -> bool:
    """A single lead that an opponent's last card probably beats."""
    if view.standing or isinstance(move, Pass) or move.kind is not Kind.SINGLE:
        return False
    exposed = 1 in rival_counts(view) and not partner_waits_with_one(view)
    return exposed and chance_topped(view, move.rank) > 0.5


def _is_blunder(view: View, move: Move) -> bool:
    if isinstance(move, Pass):
        return False
    if not move.is_bomb:
        return move.cards.holds(JOKERS) or feeds_last_card(view, move)
    # Bombing a partner needs a cause: a hand about to go out, or a Landlord about to.
    if not partner_stands(view) or plan(view.hand - move.cards).turns <= 2:
        return False
    return view.history[-1] is None or min(rival_counts(view)) > 2


def sound_moves(view: View, *, for_points: bool) -> list[Move]:
    """The legal moves worth a thought. Never empty."""
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves
    wins = certain_wins(view, moves)
    if len(wins) == 1 and not hand_after(view.hand, wins[0]):
        return wins
    if whole := [move for move in wins if not breaks_bomb(view.hand, move)]:
        return whole
    # For points, a likely win with a bomb can be worth more than a certain one without.
    if wins and not for_points:
        return wins
    return [move for move in moves if move in wins or not _is_blunder(view, move)] or moves
