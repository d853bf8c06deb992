"""What every level sees without searching: certain wins, and blunders that people notice."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from landlord.ai.certainty import Certainty, Rivals
from landlord.ai.options import Objective
from landlord.ai.wilds import doublings_in, plan_in, plays_worth_a_thought
from landlord.rules import Cards, Kind, Pass, Play, View
from landlord.rules.cards import JOKERS

Move: TypeAlias = Play | Pass


def legal_moves(view: View) -> list[Move]:
    """Less the plays that waste wild cards."""
    plays = plays_worth_a_thought(view, view.hand, view.standing)
    return [*([Pass()] if view.standing else []), *plays]


def own_seat(view: View) -> int:
    if view.seat is None:
        raise ValueError("a spectator has no cards to play")
    return view.seat


def rival_counts(view: View) -> list[int]:
    seat = own_seat(view)
    return [count for other, count in enumerate(view.counts) if not view.same_side(seat, other)]


def stake_of(view: View, doublings: int = 0) -> int:
    """The points that the seat would win or lose, after so many more doublings."""
    seat = own_seat(view)
    peasants = view.peasants if seat == view.landlord else [seat]
    return sum(view.stake(peasant, doublings) for peasant in peasants)


def most_at_stake(view: View) -> float:
    """The most that the cap lets the seat win or lose."""
    may_be_landlord = view.landlord in (None, view.seat)
    return math.inf if view.cap is None else view.cap * (2 if may_be_landlord else 1)


def objective_in(view: View, objective: Objective) -> Objective:
    """At the cap nothing changes the stake, so only the win is left to play for."""
    return Objective.WINS if view.is_at_cap else objective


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


def doublings_of(view: View, play: Play) -> int:
    return view.rules.definition.doublings(play.kind)


def breaks_bomb(view: View, move: Move) -> bool:
    if isinstance(move, Pass):
        return False
    left = doublings_in(view, view.hand - move.cards)
    return left + doublings_of(view, move) < doublings_in(view, view.hand)


def splits_a_rank(hand: Cards, move: Move) -> bool:
    return isinstance(move, Play) and bool((hand - move.cards) & move.cards)


def idea_of(move: Move) -> object:
    """Equal for plays that differ only in their wings."""
    return (move.kind, move.length, move.rank) if isinstance(move, Play) else None


def distinct_first(moves: Iterable[Move]) -> list[Move]:
    """The same order, but with further choices of wing moved to the end."""
    firsts: dict[object, Move] = {}
    repeats = [move for move in moves if firsts.setdefault(idea_of(move), move) is not move]
    return [*firsts.values(), *repeats]


def chance_topped(view: View, rank: int) -> float:
    """The chance that one card of an opponent's is higher than this rank."""
    counts = rivals_cards(view).counts
    return sum(counts[rank + 1 :]) / sum(counts)


def rivals_cards(view: View) -> Cards:
    """All that the opponents may hold."""
    return view.unseen if view.seat == view.landlord else view.open_hand or view.unseen


def partners_cards(view: View) -> Cards:
    """All that a Peasant's partner may hold."""
    is_known = view.open_hand is not None and view.seat != view.landlord
    return view.unseen - rivals_cards(view) if is_known else view.unseen


def certainty_of(view: View) -> Certainty:
    rivals = Rivals(rivals_cards(view), frozenset(rival_counts(view)))
    return Certainty(view, rivals, min(view.unseen) if partner_waits_with_one(view) else 0)


def certain_wins(view: View, moves: list[Move]) -> dict[Move, int]:
    """The moves that win whatever the opponents hold and do, each with its sure doublings."""
    certainty = certainty_of(view)
    plays = [move for move in moves if isinstance(move, Play)]
    wins: dict[Move, int] = dict(certainty.wins(plays).items())
    partners_play = view.standing if partner_stands(view) and partner_count(view) == 1 else None
    if partners_play and (view.history[-1] is None or certainty.holds(partners_play)):
        wins[Pass()] = 0
    return wins


def best_wins(view: View, wins: Mapping[Move, int], objective: Objective) -> list[Move]:
    """Of sure wins, each given with its doublings, those that serve the objective best."""
    most = max(wins.values(), default=0)
    moves = [move for move in wins if wins[move] == most or objective is Objective.WINS]
    if going_out := [move for move in moves if not hand_after(view.hand, move)]:
        return going_out[:1]
    # Only a higher stake is a reason to take a sure win from the partner.
    if Pass() in moves and partner_stands(view) and partner_count(view) == 1:
        return [Pass()]
    bombs = [move for move in moves if isinstance(move, Play) and move.is_bomb]
    if bombs and objective is not Objective.WINS:
        return [*bombs]
    return [move for move in moves if not breaks_bomb(view, move)] or moves


def worth_a_risk(view: View, wins: list[Move], objective: Objective) -> bool:
    """A likely win with a bomb can be worth more than a face-up one that breaks it up."""
    hand = view.hand
    breaking = all(breaks_bomb(view, move) and hand_after(hand, move) for move in wins)
    return breaking and objective is not Objective.WINS


def feeds_last_card(view: View, move: Move) -> bool:
    """A single lead that an opponent's last card probably beats."""
    if isinstance(move, Pass) or move.kind is not Kind.SINGLE or view.standing:
        return False
    exposed = 1 in rival_counts(view) and not partner_waits_with_one(view)
    return exposed and chance_topped(view, move.rank) > 0.5


def _is_blunder(view: View, move: Move) -> bool:
    if isinstance(move, Pass):
        return False
    if not move.is_bomb:
        return move.cards.holds(JOKERS) or feeds_last_card(view, move)
    # Bombing a partner needs a cause: a hand about to go out, or a Landlord about to.
    if not partner_stands(view) or plan_in(view, view.hand - move.cards).turns <= 2:
        return False
    return view.history[-1] is None or min(rival_counts(view)) > 2


def faces_spring(view: View) -> bool:
    """Losing without another play from this side would be a spring or an anti-spring."""
    landlord_plays = sum(play is not None for play in view.history[::3])
    if view.seat == view.landlord:
        return landlord_plays == 1
    return landlord_plays == sum(play is not None for play in view.history)


def _pass_surrenders(view: View, plays: list[Move], objective: Objective) -> bool:
    """An opponent with one card left is about to lead, and stopping them would cost nothing."""
    if view.standing_seat is None or partner_stands(view) or view.counts[view.standing_seat] > 1:
        return False
    if any(isinstance(play, Play) and not play.is_bomb for play in plays):
        return True
    partner_may_answer = view.seat != view.landlord and view.history[-1] is not None
    if partner_may_answer or objective is Objective.POINTS:
        return False
    return objective is Objective.WINS or faces_spring(view)


@dataclass(frozen=True, slots=True)
class Options:
    """A turn's moves, as far as they can be sorted out without a search."""

    legal: list[Move]
    sound: list[Move]
    """Those worth a thought: the best certain wins, if there are any. Never empty."""
    wins: dict[Move, int]
    """As `certain_wins`."""
    settled: bool
    """No move outside `sound` could be proved better."""


@lru_cache(maxsize=256)  # A turn's hints and their reasons all need the same proofs.
def options_in(view: View, objective: Objective) -> Options:
    legal, objective = legal_moves(view), objective_in(view, objective)
    outs = [move for move in legal if isinstance(move, Play) and move.cards == view.hand]
    out = max(outs, key=lambda play: play.is_bomb, default=None)
    # For the score, four and two may be worth less than the bomb in it.
    if out and not (objective is Objective.SCORE and breaks_bomb(view, out)):
        return Options(legal, [out], {out: doublings_of(view, out)}, settled=True)
    if len(legal) == 1:
        return Options(legal, legal, {}, settled=True)
    wins = certain_wins(view, legal)
    if wins:
        most = max(wins.values())
        settled = objective is Objective.WINS or most == doublings_in(view, view.hand)
        return Options(legal, best_wins(view, wins, objective), wins, settled)
    sound = [move for move in legal if not _is_blunder(view, move)] or legal
    plays: list[Move] = [move for move in sound if isinstance(move, Play)]
    if plays and _pass_surrenders(view, plays, objective):
        sound = plays
    return Options(legal, sound, wins, settled=False)
