"""A warmed brain, and positions for it."""

import random
from dataclasses import replace
from functools import cache

from filelock import FileLock

from data.weights import load_weights
from landlord.ai import Brain, Level, Objective
from landlord.puzzles.solver import rehearse
from landlord.rules import DECK, Bid, Cards, Deal, Hand, Phase, Rules, Style, Wings, read_play
from tests.support.games import played, seed_of
from tests.support.process import ROOT


@cache
def warm_brain():
    """After this, any process that a test starts finds the AI and the solver compiled."""
    brain = Brain(load_weights())
    # One worker compiles, and the others load its work.
    with FileLock(ROOT / ".pytest_cache" / "compiling.lock"):
        brain.warm_up()
        rehearse()
    assert brain.ready
    return brain


def classic_player():
    return warm_brain().model_for(Rules()).player


def ai_game(
    number, levels=(Level.NORMAL,) * 3, wings=Wings.LOOSE, auction=False, style=Style.CLASSIC
):
    """Every state of a hand between these levels. Without an auction, seat 0 is the Landlord."""
    rules = Rules(wings, auction, style)
    deal = rules.definition.deal(seed_of(number))
    states = [Hand.start(deal, rules, 0) if auction else played(deal, wings=wings, style=style)]
    while not (hand := states[-1]).finished:
        seat = hand.to_act[0]
        action = warm_brain().choose(
            hand.view(seat), levels[seat], seed=number, objective=Objective.SCORE
        )
        states.append(hand.apply(seat, action))
    return states


def ending(hands, *last, leader=0, wings=Wings.LOOSE):
    """Seat 0 is the Landlord. `leader` has led the first of `last`, and `hands` are what is left.

    The cards that are nowhere else went earlier as singles, which nobody chose to beat.
    """
    held = tuple(map(Cards.parse, hands))
    recent = [Cards.parse(text) for text in last]
    gone = list(DECK - sum([*held, *recent], Cards()))
    random.Random(0).shuffle(gone)
    dealt, history = [], []
    for seat, size in enumerate((20, 17, 17)):
        mine = sum(recent[(seat - leader) % 3 :: 3], held[seat])
        earlier = [gone.pop() for _ in range(size - len(mine))]
        dealt.append([*earlier, *mine])
        for rank in earlier:
            history += [None] * ((seat - len(history)) % 3)
            history += [read_play(Cards.of([rank]), None, wings), None, None]
    history += [None] * ((leader - len(history)) % 3)
    history += [read_play(cards, None, wings) if cards else None for cards in recent]
    deal = Deal(tuple(Cards.of(ranks[-17:]) for ranks in dealt), Cards.of(dealt[0][:3]))
    hand = Hand.start(deal, Rules(wings, doubling=False)).apply(0, Bid(3))
    assert hand.phase is Phase.PLAYING
    return replace(hand, held=held, history=tuple(history))


def view_to_move(hand):
    return hand.view(hand.to_act[0])


def text_of(action):
    return str(getattr(action, "cards", ""))


def wins_face_up(hand, seat, bombs=0):
    """Whether the seat's side can force a win with so many bombs played, by the rules alone."""
    known = {}

    def wins(state):
        view = state.view(seat)
        if state.outcome:
            return view.same_side(seat, state.outcome.winner) and view.bombs >= bombs
        mover = state.to_act[0]
        key = state.held, mover, view.standing, view.standing_seat, view.bombs
        if key not in known:
            actions = reversed(state.view(mover).legal_actions())
            endings = (wins(state.apply(mover, action)) for action in actions)
            known[key] = any(endings) if view.same_side(seat, mover) else all(endings)
        return known[key]

    return wins(hand)
