"""Time to list a hand's legal plays, beside the douzero package's generator on the same positions.

pip install --no-deps douzero==1.1.0
python -m tools.benchmarks.legal_plays
"""

import hashlib
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace

from douzero.env.game import GameEnv

from landlord.rules import Bid, Cards, Deal, Hand, Rules, View, Wings, legal_plays

GAMES = 500
REPEATS = 5
_DOUZERO_RANKS = (*range(3, 15), 17, 20, 30)


def positions() -> list[View]:
    """Every decision of hands played at random."""
    rng, views = random.Random(0), []
    for number in range(GAMES):
        deal = Deal.from_seed(hashlib.sha256(str(number).encode()).digest())
        hand = Hand.start(deal, Rules(Wings.STRICT, doubling=False)).apply(0, Bid(3))
        while not hand.finished:
            views.append(hand.view(hand.to_act[0]))
            hand = hand.apply(hand.to_act[0], rng.choice(views[-1].legal_actions()))
    return views


def theirs(view: View) -> Callable[[], object]:
    def listed(cards: Cards) -> list[int]:
        return [_DOUZERO_RANKS[rank] for rank in cards]

    game = SimpleNamespace(
        acting_player_position="seat",
        info_sets={"seat": SimpleNamespace(player_hand_cards=listed(view.hand))},
        card_play_action_seq=[listed(view.standing.cards)] if view.standing else [],
    )
    return partial(GameEnv.get_legal_card_play_actions, game)


def microseconds(calls: Sequence[Callable[[], object]]) -> tuple[float, float]:
    """The mean on the first pass, and on the best."""
    passes = []
    for _ in range(REPEATS):
        began = time.process_time()
        for call in calls:
            call()
        passes.append((time.process_time() - began) / len(calls) * 1e6)
    return passes[0], min(passes)


def main() -> None:
    everything = positions()
    groups = {"all": everything, "20-card leads": [v for v in everything if not v.history]}
    print(f"{'µs of CPU, first / best pass':<30}{'douzero':>16}{'strict':>16}{'loose':>16}")
    for name, views in groups.items():
        ours = [
            [partial(legal_plays, v.hand, v.standing, w) for v in views] for w in reversed(Wings)
        ]
        times = [microseconds([theirs(view) for view in views]), *map(microseconds, ours)]
        cells = "".join(f"{f'{first:.1f} / {best:.1f}':>16}" for first, best in times)
        print(f"{f'{name} ({len(views):,})':<30}{cells}")


if __name__ == "__main__":
    main()
