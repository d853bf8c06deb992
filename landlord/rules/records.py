"""Game records: one line of JSON a hand, written from a `Hand` and refereed back into one."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from landlord.rules.actions import Bid, Double, Phase
from landlord.rules.cards import DECK, NOTATION, Cards, TooManyCopies
from landlord.rules.deal import SEATS, Deal, seed_hash
from landlord.rules.hand import Hand
from landlord.rules.plays import Kind, Play, Wings, read_play
from landlord.rules.refusals import BadRecord, IllegalBid, Refusal
from landlord.rules.style import Rules
from landlord.rules.view import standing_play

RECORD_VERSION = 1
MAX_RECORD_LENGTH = 1 << 20

_Notation = Annotated[str, Field(pattern=f"^[{NOTATION}]*$")]
_Hex256 = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]


class _NamedPlay(BaseModel):
    model_config = ConfigDict(strict=True)
    cards: _Notation
    kind: Kind | None = Field(default=None, alias="as")


class _Record(BaseModel):
    model_config = ConfigDict(strict=True, extra="allow")
    version: Annotated[int, Field(ge=1, le=RECORD_VERSION)]
    wings: Wings
    first_bidder: Annotated[int, Field(ge=0, le=2)]
    hands: tuple[_Notation, _Notation, _Notation]
    kitty: _Notation
    bids: Annotated[list[int], Field(fail_fast=True)]
    doubles: tuple[bool, bool, bool] | None
    plays: Annotated[list[_Notation | _NamedPlay], Field(fail_fast=True)]
    seed: _Hex256 | None = None
    seed_hash: object = None  # Whatever it holds, it never makes a record bad.


@dataclass(frozen=True, slots=True)
class Verdict:
    """How far a record got. `hand` is None if it could not be read at all."""

    hand: Hand | None
    refusal: Refusal | None = None
    play: int | None = None
    seed: bytes | None = None
    seed_hash_matches: bool | None = None
    """None unless the record has both a seed and a hash."""

    def as_json(self) -> dict[str, Any]:
        matches = self.seed_hash_matches
        checked = {} if matches is None else {"seed_hash_matches": matches}
        if self.refusal is not None:
            where = {} if self.play is None else {"play": self.play}
            return {"ok": False, "error": self.refusal.code, **where, **checked}
        assert self.hand is not None
        return {
            "ok": True,
            "landlord": self.hand.landlord,
            "kinds": [play.kind.value if play else "pass" for play in self.hand.history],
            "scores": list(self.hand.outcome.scores) if self.hand.outcome else None,
            **checked,
        }


def write_plays(history: Sequence[Play | None], wings: Wings) -> list[str | dict[str, str]]:
    """A history as in records: a reading is named only where it is not the default."""
    written: list[str | dict[str, str]] = []
    for index, play in enumerate(history):
        if play is None:
            written.append("")
        elif read_play(play.cards, standing_play(history[:index]), wings) == play:
            written.append(str(play.cards))
        else:
            written.append({"cards": str(play.cards), "as": play.kind.value})
    return written


def write_record(hand: Hand, seed: bytes | None = None) -> str:
    if hand.phase in (Phase.BIDDING, Phase.DOUBLING):
        raise ValueError("a record needs the whole bidding and doubling")
    record = {
        "version": RECORD_VERSION,
        **_written_rules(hand.rules),
        "first_bidder": hand.first_bidder,
        "hands": [str(cards) for cards in hand.deal.hands],
        "kitty": str(hand.deal.kitty),
        "bids": hand.bids,
        "doubles": [bool(doubled) for doubled in hand.doubles] if hand.rules.doubling else None,
        "plays": write_plays(hand.history, hand.rules.wings),
    }
    if seed is not None:
        record |= {"seed": seed.hex(), "seed_hash": seed_hash(seed)}
    return json.dumps(record)


def _written_rules(rules: Rules) -> dict[str, Any]:
    """Those that differ from the default, and always the wings. `doubles` stands for `doubling`."""
    defaults = Rules().as_json()
    chosen = {name: value for name, value in rules.as_json().items() if value != defaults[name]}
    chosen.pop("doubling", None)
    return {"wings": rules.wings, **chosen}


def replay(line: str) -> Verdict:
    """Referee one record. Never raises: a fault is in the verdict."""
    try:
        record, start, seed = _read(line)
    except Refusal as refusal:
        return Verdict(None, refusal)
    verdict = _referee(record, start, seed)
    if seed is None or record.seed_hash is None:
        return verdict
    matches = str(record.seed_hash).strip().lower() == seed_hash(seed)
    return replace(verdict, seed_hash_matches=matches)


def _referee(record: _Record, start: Hand, seed: bytes | None) -> Verdict:
    try:
        hand = _before_play(record, start)
    except Refusal as refusal:
        return Verdict(None, refusal)
    for index, entry in enumerate(record.plays):
        text, kind = (entry, None) if isinstance(entry, str) else (entry.cards, entry.kind)
        try:
            cards = Cards.parse(text)
        except TooManyCopies:
            cards = DECK  # Nobody holds these either, so the refusals come in their usual order.
        seat = hand.to_act[0] if hand.to_act else 0
        try:
            hand = hand.apply(seat, hand.read(seat, cards, kind))
        except Refusal as refusal:
            return Verdict(hand, refusal, index, seed)
    return Verdict(hand, seed=seed)


def _read(line: str) -> tuple[_Record, Hand, bytes | None]:
    if len(line) > MAX_RECORD_LENGTH:
        raise BadRecord(f"the line is longer than {MAX_RECORD_LENGTH:,} characters")
    try:
        record = _Record.model_validate_json(line)
        named = {"wings": record.wings, "doubling": record.doubles is not None}
        rules = Rules.from_json({**(record.model_extra or {}), **named})
        deal = Deal(tuple(map(Cards.parse, record.hands)), Cards.parse(record.kitty))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"][:2])) or "the line"
        raise BadRecord(f"{where}: {first['msg']}") from None
    except ValueError as error:
        raise BadRecord(str(error)) from None
    seed = None if record.seed is None else bytes.fromhex(record.seed)
    if seed is not None and rules.style.deal(seed) != deal:
        raise BadRecord("the seed does not give this deal")
    return record, Hand.start(deal, rules, record.first_bidder), seed


def _before_play(record: _Record, hand: Hand) -> Hand:
    for points in record.bids:
        if hand.phase is not Phase.BIDDING:
            raise IllegalBid("a bid comes after the bidding has ended")
        hand = hand.apply(hand.to_act[0], Bid(points))
    if hand.phase is Phase.BIDDING:
        raise IllegalBid("the bidding is not complete")
    if record.doubles and hand.phase is Phase.DOUBLING:
        for seat in SEATS:
            hand = hand.apply(seat, Double(record.doubles[seat]))
    return hand
