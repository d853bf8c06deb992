"""Reads a file of game records, and tells a game as text."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import BinaryIO

from data.locales import ENGLISH, catalogue
from landlord.rules import (
    NOTATION,
    SEATS,
    BadRecord,
    Hand,
    Kind,
    Play,
    Refusal,
    Style,
    Verdict,
    replay,
    seed_hash,
)
from landlord.rules.records import MAX_RECORD_LENGTH

_SPELLED = {"T": "10", "B": "Small Joker", "R": "Big Joker"}
_BIDS = {
    "bid_0": "does not bid",
    "call": "calls",
    "no_call": "does not call",
    "grab": "grabs",
    "no_grab": "does not grab",
}
_DOUBLES = {1: "doubles", 2: "super doubles"}
# What UTF-16, a legacy code page or a byte order mark in mid-file leaves in a line.
_MISENCODED = re.compile("[\0\ufffd\ufeff]")


def read_lines(source: BinaryIO) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number. An overlong one is cut, never held whole."""
    text = io.TextIOWrapper(source, "utf-8-sig", errors="replace")
    number = 0
    while line := text.readline(MAX_RECORD_LENGTH + 2):
        number += 1
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_RECORD_LENGTH)
        record = line.removesuffix("\n")
        if record.strip() or len(record) > MAX_RECORD_LENGTH:
            yield number, record


def referee(line: str) -> Verdict:
    """Names a wrong encoding, which the JSON parser would report as a stray character."""
    verdict = replay(line)
    if isinstance(verdict.refusal, BadRecord) and _MISENCODED.search(line):
        return replace(verdict, refusal=BadRecord("save it as UTF-8, with no byte order mark"))
    return verdict


def tell(verdict: Verdict) -> str:
    told = [] if verdict.hand is None else list(_story(verdict.hand, verdict.seed))
    if verdict.seed_hash_matches is not None:
        compared = "matches" if verdict.seed_hash_matches else "does NOT match"
        told.append(f"The record's seed hash {compared} its seed.")
    if refusal := verdict.refusal:
        where = "" if verdict.play is None else f" at play {verdict.play} (counting from 0)"
        told.append(f"Refused{where}: {_reason(refusal)}.")
    elif verdict.hand and not verdict.hand.finished:
        told.append("The record ends before the hand does.")
    return "\n".join(f"  {line}" for line in told)


def _story(hand: Hand, seed: bytes | None) -> Iterator[str]:
    view = hand.view(None)
    if hand.rules.style is not Style.CLASSIC:
        yield f"The style is {catalogue(ENGLISH)(f'style-{hand.rules.style}')}."
    if view.cap:
        yield f"The cap is {view.cap}."
    if seed is not None:
        yield f"The seed gives this deal. Its hash is {seed_hash(seed)}."
    for seat in SEATS:
        yield f"Seat {seat} is dealt {_spelled(hand.deal.hands[seat])}"
    for turn, points in enumerate(hand.bids):
        said = _BIDS.get(view.bid_name(points, turn), f"bids {points}")
        yield f"Seat {view.bidder_of(turn)} {said}"
    if hand.landlord is None:
        yield "Nobody bid, so nothing is scored."
        return
    yield f"Seat {hand.landlord} is the Landlord, and takes {_spelled(hand.deal.kitty)}"
    if view.wild is not None:
        yield f"The wild rank is {_spelled([view.wild])}"
    yield from (f"Seat {seat} {_DOUBLES[d]}" for seat, d in enumerate(hand.doubles) if d)
    if hand.is_open:
        yield f"Seat {hand.landlord} opens the hand"
    for index, play in enumerate(hand.history):
        yield f"Seat {view.seat_of(index)} {_played(play) if play else 'passes'}"
    if outcome := hand.outcome:
        for seat in view.peasants_over_cap:
            yield f"Seat {seat}'s stake of {view.uncapped_stake(seat):,} is capped at {view.cap}"
        winners = "The Landlord wins" if outcome.landlord_won else "The Peasants win"
        how = " by a spring" * outcome.spring + " by an anti-spring" * outcome.anti_spring
        scores = ", ".join(f"seat {seat} {outcome.scores[seat]:+}" for seat in SEATS)
        yield f"{winners}{how}: {scores}."


def _played(play: Play) -> str:
    actual = f"{_spelled(play.cards)} as " if play.means else ""
    return f"plays {actual}{_spelled(play.laid_out())} ({_named(play.kind)})"


def _reason(refusal: Refusal) -> str:
    if isinstance(refusal, BadRecord):
        # It quotes the record's own keys and values, which must be found in the file.
        return f"this is no game record ({refusal})"
    return " ".join(_named(Kind(w)) if w in list(Kind) else w for w in str(refusal).split())


def _named(kind: Kind) -> str:
    return catalogue(ENGLISH)(f"kind-{kind}").lower()


def _spelled(ranks: Iterable[int]) -> str:
    return " ".join(_SPELLED.get(NOTATION[rank], NOTATION[rank]) for rank in ranks)
