"""`doudizhu arena`."""

import json
import os
from collections.abc import Mapping
from typing import Annotated

import typer

from bot.commands import streams
from landlord.ai import Objective
from landlord.rules import Style, Wings

_CONTESTANT = "easy, normal, expert, or a quoted command that speaks the engine protocol."
# Every result is kept for the intervals, at about a kilobyte a deal.
_MOST_DEALS = 10_000_000


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _report(player: str, opponent: str, summary: Mapping[str, float | None]) -> str:
    lines = [f"{player} against {opponent}, {summary['deals']:,} deals played from both sides"]
    for name, digits in (("wp", 4), ("adp", 3)):
        mean, spread, landlord, peasants = (
            "?" if (value := summary[name + part]) is None else f"{value:.{digits}f}"
            for part in ("", "_ci95", "_landlord", "_peasants")
        )
        lines.append(
            f"{name.upper():3} {mean} ± {spread} (95%); Landlord {landlord}, Peasants {peasants}"
        )
    if summary["cpu_ms_mean"] is not None:
        lines.append(
            f"CPU {summary['cpu_ms_mean']:.2f} ms a decision, {summary['cpu_ms_p99']:.1f} ms at p99"
        )
    return "\n".join(lines)


def arena(
    player: Annotated[str, typer.Argument(help=_CONTESTANT)] = "normal",
    opponent: Annotated[str, typer.Argument(help="The same choices.")] = "easy",
    deals: Annotated[
        int, typer.Option(min=1, max=_MOST_DEALS, help="Each is played from both sides.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="Picks the deals.")] = 0,
    objective: Annotated[Objective, typer.Option(help="For built-in players.")] = Objective.POINTS,
    wings: Wings = Wings.STRICT,
    style: Style = Style.CLASSIC,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Default: one a core.")] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=86_400, help="Seconds that a program may take to answer.")
    ] = 120,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Play two computer players against each other, and report the first one's WP and ADP."""
    from tqdm import tqdm

    from testbed.arena.match import Match, play_match, summarise

    streams.require_output()
    results = play_match(
        Match(player, opponent, deals, seed, objective, wings, timeout, style), jobs or _cores()
    )
    summary = summarise(list(tqdm(results, total=deals, unit="deal", disable=None, leave=False)))
    streams.print_line(json.dumps(summary) if as_json else _report(player, opponent, summary))
