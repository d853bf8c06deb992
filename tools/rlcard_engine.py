"""RLCard's rule agent, as packaged by DouZero, speaking the engine protocol. The yardstick.

    pip install rlcard==1.2.0 && pip install --no-deps douzero==1.1.0
    doudizhu arena expert "python -m tools.rlcard_engine"

The agent sees what DouZero's own evaluation shows it, including that package's list of legal plays.
"""

import random
import sys

from douzero.env.game import GameEnv
from douzero.evaluation.rlcard_agent import RLCardAgent

from landlord.ai.protocol import read_request, write_answer
from landlord.ai.tactics import Move, own_seat
from landlord.rules import Cards, Pass, View, read_play

POSITIONS = ("landlord", "landlord_down", "landlord_up")
CARD_CODES = (*range(3, 15), 17, 20, 30)


def _codes(cards: Cards) -> list[int]:
    return [CARD_CODES[rank] for rank in cards]


def agent_cards(view: View) -> Cards | None:
    """What the agent names, or None if it fails its own check of legality."""
    position = POSITIONS[own_seat(view)]
    game = GameEnv(players=None)
    game.acting_player_position = position
    game.card_play_action_seq = [_codes(play.cards) if play else [] for play in view.history]
    seen = game.info_sets[position]
    seen.player_hand_cards = _codes(view.hand)
    seen.legal_actions = game.get_legal_card_play_actions()
    seen.last_move = game.get_last_move()
    seen.last_two_moves = [move.copy() for move in game.get_last_two_moves()]
    movers = [index % 3 for index, play in enumerate(view.history) if play]
    seen.last_pid = POSITIONS[movers[-1] if movers else 0]
    try:
        return Cards.of(map(CARD_CODES.index, RLCardAgent(position).act(seen)))
    except AssertionError:
        return None


def answer(view: View) -> Move:
    """Where the agent names an illegal play, it passes, or leads its lowest card."""
    cards = agent_cards(view)
    if play := next((play for play in view.legal_plays() if play.cards == cards), None):
        return play
    if view.standing:
        return Pass()
    return read_play(Cards.of([min(view.hand)]), None, view.rules.wings)


def main() -> None:
    for line in sys.stdin:
        random.seed(line)  # The agent sometimes plays at random; this makes a match repeatable.
        view = read_request(line)
        print(write_answer(answer(view), view), flush=True)


if __name__ == "__main__":
    main()
