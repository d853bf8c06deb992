"""The compiled steps that a player's decision is made of."""

from typing import NamedTuple

from landlord.ai.compiled.belief import (
    CASUAL_SEATS,
    FIRST_HAND,
    LUCK,
    TEMPER,
    Belief,
    Guess,
    draw_world,
    new_guess,
    weigh_hands,
)
from landlord.ai.compiled.endgame import Solver, new_solver, reset, solve
from landlord.ai.compiled.game import (
    CASUAL,
    DOUBLINGS,
    EAGERNESS,
    FOR_POINTS,
    GAME_SIZE,
    HANDS,
    TURN,
    advance,
    apply,
    copy_game,
    others,
    usual_stake,
)
from landlord.ai.compiled.inputs.belief import note_clue
from landlord.ai.compiled.jit import Floats, Ints, aligned, entry, kernel
from landlord.ai.compiled.moves import CARDS, MAX_PLAYS, SHAPE
from landlord.ai.compiled.network import (
    Network,
    Scratch,
    new_plays,
    new_scratch,
    sample_play,
    score_plays,
)
from landlord.ai.compiled.recall import Recall, new_recall, recall_scores, recall_value
from landlord.ai.compiled.wings import keep_likely_wings


class Workspace(NamedTuple):
    """All the working memory that one thread needs to make a decision."""

    scratch: Scratch
    guess: Guess
    solver: Solver
    recall: Recall
    game: Ints
    plays: Ints
    chances: Floats
    rng: Ints


def new_workspace() -> Workspace:
    game, chances = aligned((GAME_SIZE,), "int64"), aligned((MAX_PLAYS,), "float32")
    rng = aligned((1,), "int64")
    return Workspace(
        new_scratch(), new_guess(), new_solver(), new_recall(), game, new_plays(), chances, rng
    )


@entry
def retrace(game: Ints, clues: Ints, history: Ints) -> None:
    for index in range(len(history)):
        note_clue(clues, game, history[index, CARDS], history[index, SHAPE])
        apply(game, history[index, CARDS], history[index, SHAPE])


@entry
def stake_unit(game: Ints) -> float:
    return usual_stake(game)


@entry
def rate_plays(net: Network, scratch: Scratch, game: Ints, plays: Ints) -> None:
    """Leave the actor's opinion in `scratch.logits`."""
    score_plays(net, scratch, game, plays, len(plays))


@entry
def draw_worlds(
    belief: Belief, scratch: Scratch, guess: Guess, game: Ints, clues: Ints, worlds: Ints, rng: Ints
) -> None:
    weigh_hands(belief, scratch, guess, game, clues)
    for index in range(len(worlds)):
        draw_world(worlds[index], guess, game, rng)


@kernel
def _enter(game: Ints, root: Ints, first_hand: int, play: Ints) -> None:
    """Deal the unseen cards one way, and make a play."""
    first, second = others(root[TURN])
    copy_game(game, root)
    game[HANDS + second] += game[HANDS + first] - first_hand
    game[HANDS + first] = first_hand
    apply(game, play[CARDS], play[SHAPE])


@entry
def roll_out(
    net: Network, work: Workspace, root: Ints, plays: Ints, worlds: Ints, depth: int, values: Floats
) -> int:
    """`values[play, world]` gets the mover's expected wins and points. Returns the steps taken."""
    game, scratch, listed = work.game, work.scratch, work.plays
    side, steps = -1 if root[TURN] else 1, len(plays) * len(worlds)
    for column in range(len(worlds)):
        world = worlds[column]
        for row in range(len(plays)):
            _enter(game, root, world[FIRST_HAND], plays[row])
            game[CASUAL], game[EAGERNESS] = world[CASUAL_SEATS], world[TEMPER]
            work.rng[0] = world[LUCK]
            count = advance(game, listed)
            for _ in range(depth):
                if not count:
                    break
                count = keep_likely_wings(listed, count, scratch.memo, game, 0)
                best = recall_scores(work.recall, net, scratch, game, listed, count)
                steps += 1
                # Opponents vary, or the search would lean on knowing exactly what they do.
                if (game[TURN] == 0) != (side == 1) or game[CASUAL] >> game[TURN] & 1:
                    best = sample_play(scratch.logits, work.chances, count, best, work.rng)
                apply(game, listed[best, CARDS], listed[best, SHAPE])
                count = advance(game, listed)
            wins, points = recall_value(work.recall, net, scratch, game)
            values[row, column, 0] = side * wins
            values[row, column, 1] = side * points * (1 << game[DOUBLINGS] - root[DOUBLINGS])
    return steps


@entry
def find_forced_wins(
    solver: Solver, game: Ints, root: Ints, plays: Ints, hands: Ints, budget: int, floors: Ints
) -> None:
    """Find the plays that win whichever of `hands` the first other seat holds.

    `floors` gets the doublings that each is proved to win with, or -1 for no proved win.
    """
    side = -1 if root[TURN] else 1
    reset(solver, budget)
    for row in range(len(plays)):
        floors[row] = -1
    aim, proved = 0, True
    while proved and (aim == 0 or root[FOR_POINTS]):
        proved = False
        for row in range(len(plays)):
            sure = floors[row] == aim - 1
            for column in range(len(hands) if sure else 0):
                _enter(game, root, hands[column], plays[row])
                if solve(solver, game, side, root[DOUBLINGS] + aim) != side:
                    sure = False
                    # The deal that refutes one play is the likeliest to refute the next.
                    hands[0], hands[column] = hands[column], hands[0]
                    break
            if sure:
                floors[row], proved = aim, True
        aim += 1
