"""Time `/cards` and its autocomplete at their worst: a lead from 20 cards, four of them wild."""

import contextlib
import gc
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

import numpy as np
import typer

from bot.collector import OBJECTS_BETWEEN_COLLECTIONS
from cogs.play.suggestions import suggestions
from data.locales import catalogue, words
from landlord.players.selection import by_rank
from landlord.players.typed_plays import read_typed
from landlord.rules import DECK, TWO, Bid, Cards, Hand, Play, Refusal, Rules, Style, View, typed
from landlord.rules.wild_plays import meanings

# Texts that rule few plays out, or that can be finished in many ways.
_LOOSE = ("", "=", "3=", "=3", "=对", "对=对", "对", "一", "three", "3-", "33-", "t", "s", "★", "w")
_KINDS = ("airplane", "飞机3", "飞机345678", "飞机带单34567 9JQKA", "四带二对", "bomb")
_LONG = ("3" * 99 + "t", "3-" * 50, "一个3带" * 24 + "一", "3" * 29 + "-", "对" + "3" * 28 + "-")


def _lead(rng: random.Random, ranks: int) -> View:
    """Its natural cards are of so many ranks in a row. Few ranks make the most airplanes."""
    rules, wild, low = Rules(doubling=False, style=Style.WILD), rng.randint(0, TWO), 15 - ranks
    low = rng.randint(0, min(low, 6))
    pool = [rank for rank in DECK if rank != wild and low <= rank < low + ranks]
    hand = Hand.start(rules.definition.deal(rng.randbytes(32)), rules)
    for points in (1, 0, 0):
        hand = hand.apply(hand.to_act[0], Bid(points))
    return replace(hand.view(0), hand=Cards.of([wild] * 4 + rng.sample(pool, 16)), wild=wild)


def _texts(rng: random.Random, view: View, plays: list[Play]) -> Iterator[str]:
    yield from (*_LOOSE, *_KINDS, *_LONG)
    longest = max(plays, key=lambda play: len(play.cards))
    for play in (longest, rng.choice(plays)):
        cards, means = typed.typed_form(play.cards), typed.typed_form(play.meaning)
        yield from (cards, f"airplane {cards}", f"{cards}={means}", f"{cards} t={means} t")
        label = words.play(catalogue("en"), play, view.wild)
        yield from (label[:end] for end in range(len(label), 0, -3))


def _submit(text: str, view: View) -> None:
    with contextlib.suppress(typed.UnreadableCards, Refusal):
        read_typed(text, view).selection.read(view)


def _milliseconds(work: Callable[[], object]) -> float:
    meanings.cache_clear()
    words.play.cache_clear()
    started = time.thread_time()
    work()
    return 1000 * (time.thread_time() - started)


def main(hands: Annotated[int, typer.Option(min=1, help="Each is typed into.")] = 60) -> None:
    rng, say = random.Random(0), catalogue("en")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    gc.freeze()  # The collector runs as it does in the bot.
    times: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for number in range(hands):
        view = _lead(rng, ranks=(15, 9, 7)[number % 3])
        plays = by_rank(view.ready_plays())
        times["baseline, listing the leads"].append((_milliseconds(view.ready_plays), ""))
        for text in _texts(rng, view, plays):
            suggest = partial(suggestions, say, text, view, plays)
            times["a keystroke"].append((_milliseconds(suggest), text))
            times["/cards"].append((_milliseconds(partial(_submit, text, view)), text))
    for name, timed in times.items():
        median, p99 = np.percentile([each for each, _ in timed], [50, 99])
        most, text = max(timed)
        print(f"{name}, {len(timed)} times: median {median:.1f} ms, p99 {p99:.1f} ms,", end=" ")
        print(f"most {most:.1f} ms {text}")


if __name__ == "__main__":
    typer.run(main)
