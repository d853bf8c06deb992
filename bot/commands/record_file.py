"""Reads a file of game records as people save them, and tells a game as text."""

import io
import json
from collections.abc import Iterable, Iterator
from typing import IO, Any

from landlord.rules import NOTATION, SEATS, Hand, Verdict, seed_hash
from landlord.rules.records import MAX_RECORD_LENGTH

_SPELLED = {"T": "10", "B": "Small Joker", "R": "Big Joker"}


def read_lines(source: IO[Any]) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number. An overlong one is cut, never held whole."""
    buffered = io.BufferedReader(source)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), errors="replace")
    number = 0
    while line := text.readline(MAX_RECORD_LENGTH + 2):
        number += 1
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_RECORD_LENGTH)
        # Files joined end to end carry a byte order mark on any line.
        record = line.removeprefix("\ufeff").removesuffix("\n")
        if record.strip() or len(record) > MAX_RECORD_LENGTH:
            yield number, record


def tell(verdict: Verdict) -> str:
    told = [] if verdict.hand is None else list(_story(verdict.hand, verdict.seed))
    if verdict.seed_hash_matches is not None:
        compared = "matches" if verdict.seed_hash_matches else "does NOT match"
        told.append(f"The record's seed_hash {compared} its seed.")
    if refusal := verdict.refusal:
        where = "" if verdict.play is None else f" at play {verdict.play} (counting from 0)"
        told.append(f"Refused{where}: {refusal.code} ({refusal}).")
    elif verdict.hand and not verdict.hand.finished:
        told.append("The record ends before the hand does.")
    return "\n".join(f"  {line}" for line in told)


def _story(hand: Hand, seed: bytes | None) -> Iterator[str]:
    view = hand.view(None)
    if seed is not None:
        yield f"The seed gives this deal. Its hash is {seed_hash(seed)}."
    for seat in SEATS:
        yield f"Seat {seat} is dealt {_spelled(hand.deal.hands[seat])}"
    for turn, points in enumerate(hand.bids):
        said = f"bids {points}" if points else "does not bid"
        yield f"Seat {(hand.first_bidder + turn) % len(SEATS)} {said}"
    if hand.landlord is None:
        yield "Nobody bid, so nothing is scored."
        return
    yield f"Seat {hand.landlord} is the Landlord, and takes {_spelled(hand.deal.kitty)}"
    yield from (f"Seat {seat} doubles" for seat in SEATS if hand.doubles[seat])
    for index, play in enumerate(hand.history):
        made = f"plays {_spelled(play.laid_out())} ({play.kind})" if play else "passes"
        yield f"Seat {view.seat_of(index)} {made}"
    if outcome := hand.outcome:
        winners = "The Landlord wins" if outcome.landlord_won else "The Peasants win"
        how = " by a spring" * outcome.spring + " by an anti-spring" * outcome.anti_spring
        scores = ", ".join(f"seat {seat} {outcome.scores[seat]:+}" for seat in SEATS)
        yield f"{winners}{how}: {scores}."


def _spelled(ranks: Iterable[int]) -> str:
    return " ".join(_SPELLED.get(NOTATION[rank], NOTATION[rank]) for rank in ranks)
