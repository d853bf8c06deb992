"""Remembers the networks' answers, since playouts and replays meet the same positions often.

An answer is the same whether it was remembered or not, so no choice depends on earlier ones.
"""

from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.game import (
    CASUAL,
    EAGERNESS,
    GAME_SIZE,
    HANDS,
    PLAYED,
    TURN,
    landlords_known,
)
from landlord.ai.compiled.jit import Floats, Ints, aligned, kernel
from landlord.ai.compiled.moves import CARDS
from landlord.ai.compiled.network import Network, Scratch, evaluate, score_plays

_ROW_BITS = 13
_MOST_PLAYS = 32


class Recall(NamedTuple):
    """One network's recent answers: a row holds the actor's logits or the critic's two values."""

    keys: Ints
    answers: Floats


def new_recall() -> Recall:
    rows = 1 << _ROW_BITS
    return Recall(aligned((rows,), np.int64), aligned((rows, _MOST_PLAYS), np.float32))


@kernel
def _mixed(key: int, word: int) -> int:
    key = (key ^ word) * 0x2545F4914F6CDD1D
    return key ^ key >> 32 & 0xFFFFFFFF


@kernel
def _public_key(game: Ints) -> int:
    key = 1
    for slot in range(PLAYED, GAME_SIZE):
        if slot not in (CASUAL, EAGERNESS):
            key = _mixed(key, game[slot])
    return key


@kernel
def _row(key: int) -> int:
    return key & (1 << _ROW_BITS) - 1


@kernel
def recall_scores(
    recall: Recall, net: Network, scratch: Scratch, game: Ints, plays: Ints, count: int
) -> int:
    """As `score_plays`, but without the traces."""
    if game[CASUAL] >> game[TURN] & 1 or count > _MOST_PLAYS:
        return score_plays(net, scratch, game, plays, count)
    key = _mixed(_mixed(_public_key(game), game[HANDS + game[TURN]]), landlords_known(game))
    for index in range(count):
        key = _mixed(key, plays[index, CARDS])
    answer, logits, best = recall.answers[_row(key)], scratch.logits, 0
    if recall.keys[_row(key)] != key:
        recall.keys[_row(key)] = key
        score_plays(net, scratch, game, plays, count)
        for index in range(count):
            answer[index] = logits[index]
    for index in range(count):
        logits[index] = answer[index]
        if logits[index] > logits[best]:
            best = index
    return best


@kernel
def recall_value(recall: Recall, net: Network, scratch: Scratch, game: Ints) -> tuple[float, float]:
    """As `evaluate`."""
    key = _mixed(_public_key(game), game[CASUAL])
    for seat in range(3):
        key = _mixed(key, game[HANDS + seat])
    answer = recall.answers[_row(key)]
    if recall.keys[_row(key)] != key:
        recall.keys[_row(key)] = key
        answer[0], answer[1] = evaluate(net, scratch, game)
    return answer[0], answer[1]
