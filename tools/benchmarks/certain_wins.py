"""The AI's certain wins beside a search that tries everything, and played out by each level."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count, islice
from typing import Annotated

import typer
from tqdm import tqdm

from landlord.ai import Level, Objective
from landlord.ai.tactics import breaks_bomb, certain_wins, certainty_of, legal_moves, own_seat
from landlord.ai.wilds import doublings_in
from landlord.rules import (
    RANKS,
    Action,
    Bid,
    Cards,
    Hand,
    OpenHand,
    Pass,
    Play,
    Rules,
    Style,
    View,
    Wings,
)
from testbed.arena.players import ready_brain
from tools.benchmarks.plain_certainty import Oracle, TooLarge

_PASSING = 0.25  # How often an opponent passes on a play that it could beat.
_WALKS = 10


def positions(style: Style, seed: int, most_unseen: int) -> Iterator[Hand]:
    """Turns with a bomb in hand and a play to make, among players who hoard their bombs."""
    for number in count():
        rng = random.Random(f"certain {seed} {number}")
        rules = Rules(rng.choice(list(Wings)), False, style)
        hand = Hand.start(rules.definition.deal(rng.randbytes(8)), rules)
        while hand.landlord is None:
            bids = rules.definition.legal_bids(hand.bids)
            hand = hand.apply(hand.to_act[0], Bid(max(bids)))
        if hand.view(hand.landlord).may_open and rng.random() < 0.2:
            hand = hand.apply(hand.landlord, OpenHand())
        turns = []
        while not hand.finished:
            view = hand.view(hand.to_act[0])
            has_bomb = doublings_in(view, view.hand) and not view.must_pass
            if has_bomb and len(view.unseen) <= most_unseen:
                turns.append(hand)
            moves = legal_moves(view)
            kept = [m for m in moves if not breaks_bomb(view, m) and not _is_bomb(m)]
            hand = hand.apply(hand.to_act[0], rng.choice(kept or moves))
        yield from rng.sample(turns, min(2, len(turns)))


def _is_bomb(action: Action) -> bool:
    return isinstance(action, Play) and action.is_bomb


def compare(view: View, most_turns: int) -> Counter[str]:
    """What the AI claims and what the search finds. Raises `TooLarge` if that takes too long."""
    moves = legal_moves(view)
    claims = {m: n for m, n in certain_wins(view, moves).items() if isinstance(m, Play)}
    by_bombs = Oracle(view, bombs_only=True, most_turns=most_turns)
    by_anything = Oracle(view, most_turns=most_turns)
    # The narrower search is far quicker, and whatever it proves is true.
    false = [m for m, n in claims.items() if not (by_bombs.wins(m, n) or by_anything.wins(m, n))]
    plays = [move for move in moves if isinstance(move, Play)]
    missed = not claims and any(map(by_bombs.wins, plays))
    certainty = certainty_of(view)
    beatable = [m for m in claims if m.cards != view.hand and not certainty.holds(m)]
    return Counter(
        {
            "compared": 1,
            "plays claimed": len(claims),
            "plays claimed that can be beaten": len(beatable),
            "false claims": len(false),
            "wins found": bool(claims),
            "wins by bombs missed": missed,
        }
    )


def is_won(hand: Hand, choose: Callable[[View], Action], rng: random.Random) -> bool:
    """Plays on against any replies. The unseen cards are dealt afresh before each."""
    seat = hand.to_act[0]
    while hand.outcome is None:
        mover = hand.to_act[0]
        if mover == seat:
            hand = hand.apply(seat, choose(hand.view(seat)))
        else:
            hand = _dealt_afresh(hand, seat, rng)
            hand = hand.apply(mover, _reply(hand.view(mover), seat, rng))
    return hand.view(seat).same_side(seat, hand.outcome.winner)


def _dealt_afresh(hand: Hand, seat: int, rng: random.Random) -> Hand:
    if hand.is_open and seat != hand.landlord:
        return hand
    held, mover, unseen = list(hand.held), hand.to_act[0], hand.view(seat).unseen
    # Cards drawn rank by rank make bombs, which a fair shuffle seldom does.
    order = rng.sample(RANKS, len(RANKS))
    cards = sorted(unseen, key=order.index if rng.random() < 0.5 else lambda _: rng.random())
    held[mover] = Cards.of(cards[: len(held[mover])])
    held[3 - seat - mover] = unseen - held[mover]
    return replace(hand, held=tuple(held))


def _reply(view: View, seat: int, rng: random.Random) -> Action:
    """Anyone goes out who can. Otherwise a partner gives way, and an opponent may."""
    plays = view.ready_plays()
    if outs := [play for play in plays if play.cards == view.hand]:
        return outs[0]
    gives_way = view.same_side(seat, own_seat(view)) or rng.random() < _PASSING
    return Pass() if view.standing and (gives_way or not plays) else rng.choice(plays)


def keeps_its_proof(hand: Hand, rng: random.Random) -> bool:
    """Whether a win is proved again at each turn, whichever proved move is made."""
    unproved = []

    def any_proved(view: View) -> Action:
        moves = legal_moves(view)
        if not (wins := certain_wins(view, moves)):
            unproved.append(view)
        return rng.choice(list(wins) or moves)

    return is_won(hand, any_proved, rng) and not unproved


def main(
    turns: Annotated[int, typer.Option(min=1)] = 500,
    seed: int = 0,
    style: Style = Style.CLASSIC,
    most_unseen: Annotated[int, typer.Option(min=10, max=37)] = 37,
    most_turns: int = 20_000,
) -> None:
    """Print the counts. Exits with 1 if a claim was false, or a win was lost or dropped."""
    brain, rng, counts = ready_brain(Level.NORMAL), random.Random(seed), Counter[str]()
    for hand in tqdm(islice(positions(style, seed, most_unseen), turns), total=turns, disable=None):
        view = hand.view(hand.to_act[0])
        with suppress(TooLarge):
            counts.update(compare(view, most_turns))
        if certain_wins(view, legal_moves(view)):
            side = "Landlord" if view.seat == view.landlord else "Peasant"
            counts[f"wins of a {side} who {'follows' if view.standing else 'leads'}"] += 1
            for level in Level:
                objective = rng.choice(list(Objective))
                choose = partial(brain.choose, level=level, seed=seed, objective=objective)
                counts.update({"played out": 1, "lost": not is_won(hand, choose, rng)})
            kept = [keeps_its_proof(hand, rng) for _ in range(_WALKS)]
            counts.update({"followed by any proved move": len(kept), "dropped": kept.count(False)})
    print(f"too large to compare: {turns - counts['compared']}")
    for name, number in counts.items():
        print(f"{name}: {number:d}")
    raise typer.Exit(bool(counts["false claims"] or counts["lost"] or counts["dropped"]))


if __name__ == "__main__":
    typer.run(main)
