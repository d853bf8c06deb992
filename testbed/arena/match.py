"""Duplicate deals by DouZero's protocol: no bidding, and each deal played from both sides."""

import multiprocessing
import queue
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from landlord.ai import Level, Objective
from landlord.rules import Bid, Deal, Hand, Phase, Rules, Style, Wings
from testbed.arena.compile_progress import showing_progress
from testbed.arena.players import Contestant, contestant
from testbed.errors import RunFailed


@dataclass(frozen=True)
class Match:
    """Who plays whom, on which deals and by what rules."""

    player: str
    opponent: str
    deals: int
    seed: int
    objective: Objective
    wings: Wings
    timeout: float
    style: Style = Style.CLASSIC


class DealResult(NamedTuple):
    """One deal, played from both sides."""

    number: int
    points: tuple[int, int]
    """The player's, as the Landlord and as the Peasants."""
    cpu_seconds: list[float]


def play_game(
    deal: Deal, rules: Rules, sides: Sequence[Contestant], seed: int, *, springs: bool = False
) -> int:
    """The score of `sides[0]`, the Landlord: ±2, raised by each bomb and, if asked, a spring."""
    style = rules.definition
    hand = Hand.start(deal, replace(rules, doubling=False)).apply(0, Bid(max(style.bids)))
    while hand.phase is Phase.BIDDING:
        hand = hand.apply(hand.to_act[0], Bid(0))
    while hand.outcome is None:
        (seat,) = hand.to_act
        hand = hand.apply(seat, sides[seat != 0].act(hand.view(seat), 1000 * seed + hand.turn))
    spring = springs and (hand.outcome.spring or hand.outcome.anti_spring)
    bombs = sum(style.doublings(play.kind) for play in hand.history if play)
    return (2 if hand.outcome.landlord_won else -2) << (bombs + spring)


def _play_deals(match: Match, numbers: range) -> Iterator[DealResult]:
    with ExitStack() as stack:
        names = match.player, match.opponent
        # One job speaks for all of them.
        may_tell = 0 in numbers and (Level.NORMAL in names or Level.EXPERT in names)
        with showing_progress() if may_tell else nullcontext():
            player, opponent = (
                stack.enter_context(closing(contestant(name, match.objective, match.timeout)))
                for name in names
            )
        rules, springs = Rules(match.wings, style=match.style), match.objective is Objective.SCORE
        for number in numbers:
            deal = rules.definition.deal(f"arena {match.seed} {number}".encode())
            first = play_game(deal, rules, (player, opponent), number, springs=springs)
            second = -play_game(deal, rules, (opponent, player), number, springs=springs)
            yield DealResult(number, (first, second), player.cpu_seconds.copy())
            player.cpu_seconds.clear()
            opponent.cpu_seconds.clear()


def _work(match: Match, numbers: range, results: "multiprocessing.Queue[Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Being told to stop then unwinds the stack, which closes any outside program.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        for result in _play_deals(match, numbers):
            results.put(result)
    except RunFailed as error:
        results.put(error)
    except KeyboardInterrupt:
        results.cancel_join_thread()
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def play_match(match: Match, jobs: int) -> Iterator[DealResult]:
    """Each deal's result as it comes. The results do not depend on the number of jobs."""
    jobs = min(jobs, match.deals)
    if jobs == 1:
        yield from _play_deals(match, range(match.deals))
        return
    context = multiprocessing.get_context("spawn")
    results: multiprocessing.Queue[Any] = context.Queue()
    shares = [range(job, match.deals, jobs) for job in range(jobs)]
    workers = [context.Process(target=_work, args=(match, share, results)) for share in shares]
    for worker in workers:
        worker.start()
    try:
        for _ in range(match.deals):
            yield _next_result(results, workers)
        for worker in workers:
            worker.join(5)
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _next_result(results: "multiprocessing.Queue[Any]", workers: Sequence[Any]) -> DealResult:
    while True:
        try:
            result: DealResult | RunFailed = results.get(timeout=1)
        except queue.Empty:
            if any(worker.exitcode for worker in workers):
                raise RunFailed("One of the arena's processes stopped unexpectedly.") from None
            continue
        if isinstance(result, RunFailed):
            raise result
        return result


def interval(samples: Any) -> float | None:
    """Half the width of the mean's 95% interval; None for a single sample."""
    return 1.96 * float(np.std(samples, ddof=1)) / len(samples) ** 0.5 if len(samples) > 1 else None


def summarise(results: Sequence[DealResult]) -> dict[str, float | None]:
    """Intervals are over deals, since a deal's two games are not independent."""
    points = np.array([result.points for result in sorted(results)])
    summary: dict[str, float | None] = {"deals": len(results)}
    for name, values in (("wp", points > 0), ("adp", points)):
        summary[name], summary[f"{name}_ci95"] = float(values.mean()), interval(values.mean(axis=1))
        summary[f"{name}_landlord"], summary[f"{name}_peasants"] = values.mean(axis=0).tolist()
    times = 1000 * np.concatenate([result.cpu_seconds for result in results])
    summary["cpu_ms_mean"] = float(times.mean()) if len(times) else None
    summary["cpu_ms_p99"] = float(np.percentile(times, 99)) if len(times) else None
    return summary
