"""Fits the win chances' corrections by side on some hands, and checks them on others."""

import random
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Annotated, NamedTuple

import numpy as np
import typer
from tqdm import tqdm

from landlord.ai import Brain, Level
from landlord.ai.chances import CORRECTIONS, Correction, Source, is_for_landlord
from landlord.rules import Hand, Phase, Rules, Style
from testbed.arena.players import ready_brain
from tools.benchmarks.self_play import play_hand

ASKED = 2  # Plays of each side in a hand. They share an ending, so more would add little.
LEVELS = (Level.NORMAL, Level.EXPERT)
_SURE = 0.001  # An estimate this near to 0 or 1 tells nothing of the slope.
_NEWTON_STEPS = 25


class Sample(NamedTuple):
    """One decision's uncorrected estimate, and how its hand ended."""

    hand: int
    level: Level
    source: Source
    for_landlord: bool
    estimate: float
    won: bool


def sample(
    brain: Brain, style: Style, level: Level, seed: int, hands: Iterable[int]
) -> list[Sample]:
    """From hands among three players of this level."""
    rules, samples = Rules(style=style), []
    for number in tqdm(hands, disable=None, leave=False):
        name = f"chances {seed} {level} {number}"
        start = Hand.start(rules.definition.deal(name.encode()), rules)
        hand, decisions = play_hand(brain, level, start, number)
        if hand.outcome is None:
            continue
        asked = [each for each in decisions if each[0].phase is not Phase.PLAYING]
        plays = [each for each in decisions if each[0].phase is Phase.PLAYING]
        random.Random(name).shuffle(plays)
        asked += [each for each in plays if is_for_landlord(*each)][:ASKED]
        asked += [each for each in plays if not is_for_landlord(*each)][:ASKED]
        for view, action in asked:
            chance = {idea.action: idea.win_chance for idea in brain.ideas(view)}.get(action)
            if chance is not None:
                source = Source.PLAYOUTS if view.phase is Phase.PLAYING else Source.CALLER
                for_landlord = is_for_landlord(view, action)
                estimate = undone(shipped(style, source, for_landlord), chance)
                won = (view.seat == hand.landlord) == hand.outcome.landlord_won
                samples.append(Sample(number, level, source, for_landlord, estimate, won))
    return samples


def shipped(style: Style, source: Source, for_landlord: bool) -> Correction:
    landlord, peasant = CORRECTIONS[style, source]
    return landlord if for_landlord else peasant


def undone(correction: Correction, chance: float) -> float:
    """The estimate that it would turn into this chance."""
    optimism, power = correction
    return Correction(optimism**-power, 1 / power).applied(chance)


def fit(samples: list[Sample]) -> Correction:
    """By logistic regression on the estimates' log odds. Each level counts the same in all."""
    samples = [each for each in samples if _SURE < each.estimate < 1 - _SURE]
    estimates, won = np.array([(each.estimate, each.won) for each in samples]).T
    _, level, sizes = np.unique(
        [each.level for each in samples], return_inverse=True, return_counts=True
    )
    inputs = np.array([np.log(estimates / (1 - estimates)), np.ones(len(samples))])
    weighted, line = inputs / sizes[level], np.zeros(2)
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-line @ inputs))
        curvature = (weighted * chances * (1 - chances)) @ inputs.T
        line += np.linalg.solve(curvature, weighted @ (won - chances))
    power, shift = line
    return Correction(round(float(np.exp(-shift / power)), 2), round(float(power), 2))


def excess(samples: list[Sample], correction: Correction) -> tuple[float, float]:
    """The mean chance less the share won, and its 95% interval. A hand's errors go together."""
    errors = np.array([correction.applied(each.estimate) - each.won for each in samples])
    by_hand = np.bincount([each.hand for each in samples], errors - errors.mean())
    return float(errors.mean()), float(1.96 * np.linalg.norm(by_hand) / len(samples))


def _check(samples: list[Sample], correction: Correction) -> str:
    mean, interval = excess(samples, correction)
    thirds: list[list[Sample]] = [[], [], []]
    for each in samples:
        thirds[min(2, int(3 * correction.applied(each.estimate)))].append(each)
    parts = ("{:+.2f} ± {:.2f}".format(*excess(t, correction)) if t else "none" for t in thirds)
    return f"{mean:+.3f} ± {interval:.3f}; low, middling and high chances: {', '.join(parts)}"


def report(style: Style, samples: list[Sample]) -> Iterator[str]:
    """Even hands are fitted, and odd ones checked."""
    for source, for_landlord in product(Source, (True, False)):
        own = [
            each for each in samples if (each.source, each.for_landlord) == (source, for_landlord)
        ]
        fitted = fit([each for each in own if each.hand % 2 == 0])
        yield f"{source}, {'Landlord' if for_landlord else 'Peasant'}: {fitted}"
        for level in LEVELS:
            others = [each for each in own if each.hand % 2 and each.level is level]
            yield f"  {level}, shipped: {_check(others, shipped(style, source, for_landlord))}"
            yield f"  {level}, fitted:  {_check(others, fitted)}"


def main(
    normal_hands: Annotated[int, typer.Option(min=100)] = 2000,
    expert_hands: Annotated[int, typer.Option(min=100)] = 1000,
    seed: int = 8,
    style: Style = Style.CLASSIC,
) -> None:
    """Print each correction, and by how much its chances exceed the share won in other hands."""
    brain, samples = ready_brain(Level.NORMAL), []
    for level, hands in zip(LEVELS, (normal_hands, expert_hands), strict=True):
        samples += sample(brain, style, level, seed, range(hands))
    print(*report(style, samples), sep="\n")


if __name__ == "__main__":
    typer.run(main)
