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
from landlord.ai.tactics import breaks_bomb, certain_wins, certainty_of, legal_moves
from landlord.ai.wilds import doublings_in
from landlord.rules import Action, Bid, Cards, Hand, OpenHand, Pass, Play, Rules, Style, View, Wings
from testbed.arena.players import ready_brain
from tools.benchmarks.plain_certainty import Oracle, TooLarge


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
    """Plays on with the unseen cards dealt afresh. Opponents beat all that they can."""
    seat = hand.to_act[0]
    if not hand.is_open or seat == hand.landlord:
        held, (first, second) = list(hand.held), ((seat + 1) % 3, (seat + 2) % 3)
        unseen = hand.view(seat).unseen
        held[first] = Cards.of(rng.sample(list(unseen), len(held[first])))
        held[second] = unseen - held[first]
        hand = replace(hand, held=tuple(held))
    while hand.outcome is None:
        view = hand.view(mover := hand.to_act[0])
        if mover == seat:
            action = choose(view)
        else:
            plays = view.ready_plays()
            outs = [play for play in plays if play.cards == view.hand]
            gives_way = view.standing and view.same_side(seat, mover)
            options = outs or ([] if gives_way else plays)
            action = rng.choice(options) if options else Pass()
        hand = hand.apply(mover, action)
    return hand.view(seat).same_side(seat, hand.outcome.winner)


def main(
    turns: Annotated[int, typer.Option(min=1)] = 500,
    seed: int = 0,
    style: Style = Style.CLASSIC,
    most_unseen: Annotated[int, typer.Option(min=10, max=37)] = 37,
    most_turns: int = 20_000,
) -> None:
    """Print the counts. Exits with 1 if a claim was false or a claimed win was lost."""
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
    print(f"too large to compare: {turns - counts['compared']}")
    for name, number in counts.items():
        print(f"{name}: {number:d}")
    raise typer.Exit(bool(counts["false claims"] or counts["lost"]))


if __name__ == "__main__":
    typer.run(main)
