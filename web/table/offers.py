"""A page's buttons. Each carries the message that it sends, so the page need know none of them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from data.locales import Catalogue

Json = dict[str, object]
Look = Literal["plain", "main", "help", "risky", "chosen"]


class Question(NamedTuple):
    """What is asked before a button's message is sent."""

    lines: Sequence[str]
    yes: str
    no: str


def offer(
    label: str,
    do: str,
    *,
    look: Look = "plain",
    enabled: bool = True,
    question: Question | None = None,
    **values: object,
) -> Json:
    """`do` and `values` are one of the messages in `requests.py`."""
    made: Json = {"label": label, "send": {"do": do, **values}, "look": look, "enabled": enabled}
    if question:
        made["question"] = {"lines": list(question.lines), "yes": question.yes, "no": question.no}
    return made


def card_offers(say: Catalogue, *, may_pass: bool, between: Sequence[Json]) -> list[Json]:
    """For one's own turn. The page adds the selection to Play."""
    return [
        offer(say("pass"), "pass", enabled=may_pass),
        *between,
        offer(say("play"), "play", look="main"),
    ]


def private_games(say: Catalogue) -> list[Json]:
    """What someone with nothing to play can begin."""
    return [
        offer(say("web-solo"), "begin", what="solo", look="main"),
        offer(say("web-puzzle"), "begin", what="puzzle"),
        offer(say("web-learn"), "begin", what="lessons"),
    ]


def leave_tournament(say: Catalogue, stake: str) -> Json:
    lines = [say("web-leave-tournament"), say(f"leave-tournament.{stake}")]
    question = Question(lines, say("leave-yes"), say("stay"))
    return offer(say("leave"), "leave", look="risky", question=question, asked=stake)
