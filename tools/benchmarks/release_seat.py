"""A seat played by whichever release is importable, for `whole_hands`. It is run by its path.

Each line in gives a deal's seed, the actions so far and a seat, and each line out is an action.
The release is shown only that seat's view. Nothing here is newer than the first release.
"""

import json
import sys
from typing import Any

from data.weights import load_weights
from landlord.ai import Brain, Level, Objective
from landlord.rules import (
    Action,
    Bid,
    Cards,
    Deal,
    Double,
    Hand,
    Kind,
    Pass,
    Play,
    Rules,
    read_play,
)


def write_action(action: Action) -> list[Any]:
    if isinstance(action, Bid):
        return ["bid", action.points]
    if isinstance(action, Double):
        return ["double", action.doubled]
    return ["play", str(action.cards), action.kind] if isinstance(action, Play) else ["pass"]


def read_action(words: list[Any], hand: Hand) -> Action:
    match words:
        case ["bid", points]:
            return Bid(points)
        case ["double", doubled]:
            return Double(doubled)
        case ["play", cards, kind]:
            standing = hand.view(None).standing
            return read_play(Cards.parse(cards), standing, hand.rules.wings, Kind(kind))
    return Pass()


def first_state(seed: str) -> Hand:
    return Hand.start(Deal.from_seed(seed.encode()), Rules())


def main() -> None:
    brain = Brain(load_weights())
    brain.warm_up()
    if not brain.ready:
        sys.exit("This release's model could not be loaded.")
    # What that release's bot plays for.
    objective = Objective("score" if "score" in list(Objective) else "points")
    for line in sys.stdin:
        seed, actions, seat = json.loads(line)
        hand = first_state(seed)
        for mover, words in actions:
            hand = hand.apply(mover, read_action(words, hand))
        action = brain.choose(hand.view(seat), Level.EXPERT, seed=hand.turn, objective=objective)
        print(json.dumps(write_action(action)), flush=True)


if __name__ == "__main__":
    main()
