"""A hand whose every move is written down, for a learner to play a part in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle

from landlord.basics.wording import Wording
from landlord.rules import (
    DECK,
    SEATS,
    Action,
    Bid,
    Cards,
    Deal,
    Double,
    Hand,
    Pass,
    Play,
    Refusal,
    Rules,
    readings,
)
from landlord.rules.deal import HAND_SIZE

LEARNER = 0
"""The learner's seat."""
PASS = "-"
_KITTY_SIZE = 3


class WrongMove(Refusal):
    """The move is legal, but it is not the one that the lesson teaches."""

    code = "wrong_move"

    def __init__(self, step: str, answer: str, move: Action) -> None:
        super().__init__("another try")
        self.step, self.answer, self.move = step, answer, move

    @property
    def wording(self) -> Wording:
        return Wording(f"lesson-{self.step}.{self.answer}", move=self.move)


@dataclass(frozen=True)
class Step:
    """A move that the learner makes. The catalogues word it as `lesson-NAME`."""

    name: str
    move: Action | str
    answers: Mapping[str, str] = field(default_factory=dict)
    """For particular wrong plays, the attribute of that text which answers each."""


def _action(move: Action | str) -> Action:
    if not isinstance(move, str):
        return move
    return Pass() if move == PASS else readings(Cards.parse(move))[0]


@dataclass(frozen=True)
class Script:
    """The learner takes over at the first `Step`. The deal follows from the moves."""

    moves: Sequence[Step | Action | str]
    """In order of play. A string is any number of plays, with spaces between them."""
    first_bidder: int = LEARNER
    kept: str = ""
    """The learner's cards that are never played."""
    kitty: str = ""
    """By default, the Landlord's lowest cards."""

    @cached_property
    def start(self) -> Hand:
        """Before the first bid."""
        rules = Rules(doubling=any(isinstance(action, Double) for action, _ in self._turns))
        return Hand.start(self._deal(), rules, self.first_bidder)

    @cached_property
    def opening(self) -> list[Action]:
        """The moves before the learner's first."""
        first = next(index for index, (_, step) in enumerate(self._turns) if step)
        return [action for action, _ in self._turns[:first]]

    def next_move(self, moves_made: int) -> Action:
        return self._turns[moves_made][0]

    def step_after(self, moves_made: int) -> Step | None:
        """The learner's move, if it comes next."""
        return self._turns[moves_made][1] if moves_made < len(self._turns) else None

    def check(self, moves_made: int, action: Action) -> None:
        """Raises `WrongMove` unless the learner's legal move is the script's."""
        right, step = self._turns[moves_made]
        assert step is not None
        if action != right:
            written = str(action.cards) if isinstance(action, Play) else PASS
            raise WrongMove(step.name, step.answers.get(written, "wrong"), action)

    @cached_property
    def _turns(self) -> list[tuple[Action, Step | None]]:
        def expanded() -> Iterator[tuple[Action, Step | None]]:
            for move in self.moves:
                if isinstance(move, Step):
                    yield _action(move.move), move
                elif isinstance(move, str):
                    yield from ((_action(play), None) for play in move.split())
                else:
                    yield move, None

        return list(expanded())

    def _deal(self) -> Deal:
        actions = [action for action, _ in self._turns]
        bids = [action.points for action in actions if isinstance(action, Bid)]
        landlord = (self.first_bidder + bids.index(max(bids))) % len(SEATS)
        held = [Cards.parse(self.kept if seat == LEARNER else "") for seat in SEATS]
        moves = (action for action in actions if isinstance(action, Play | Pass))
        for turn, move in enumerate(moves, landlord):
            if isinstance(move, Play):
                held[turn % len(SEATS)] += move.cards
        # The cards that nobody plays go round from the top, so that no hand gets the rocket.
        sizes = [HAND_SIZE + _KITTY_SIZE * (seat == landlord) for seat in SEATS]
        short = (seat for seat in cycle(SEATS) if len(held[seat]) < sizes[seat])
        for rank in (DECK - sum(held, Cards())).by_rank():
            held[next(short)] += Cards.of([rank])
        kitty = Cards.parse(self.kitty) or Cards.of(list(held[landlord])[:_KITTY_SIZE])
        held[landlord] -= kitty
        return Deal(tuple(held), kitty)
