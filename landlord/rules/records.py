"""Game records: one line of JSON a hand, written from a `Hand` and refereed back into one."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from landlord.basics.refusals import Refusal
from landlord.rules.actions import Bid, Double, OpenHand, Phase
from landlord.rules.cards import DECK, NOTATION, Cards, TooManyCopies
from landlord.rules.deal import Deal, seed_hash
from landlord.rules.hand import Hand
from landlord.rules.plays import Kind, Play, Wings, read_play
from landlord.rules.refusals import BadRecord, IllegalBid
from landlord.rules.styles import Style
from landlord.rules.table_rules import Cap, Rules
from landlord.rules.view import standing_play

RECORD_VERSION = 2
"""The newest. Each style is written in the oldest version that can hold it."""
MAX_RECORD_LENGTH = 1 << 20


def _as_doublings(times: int) -> int:
    if times not in (1, 2, 4):
        raise ValueError("it must be 1, 2 or 4")
    return times.bit_length() - 1


def _cap_of(points: int | None) -> Cap:
    for cap in Cap:
        if cap.points == points:
            return cap
    raise BadRecord("cap: it must be 32, 64 or 128")


_Notation = Annotated[str, Field(pattern=f"^[{NOTATION}]*$")]
Times = Annotated[int, Field(strict=True), AfterValidator(_as_doublings)]
"""What a double multiplies by, 1, 2 or 4, read as `Double.doubled`."""
_Hex256 = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]


class _NamedPlay(BaseModel):
    model_config = ConfigDict(strict=True)
    cards: _Notation
    kind: Kind | None = Field(default=None, alias="as")


class _MeantPlay(_NamedPlay):
    means: _Notation | None = None


class _Versioned(BaseModel):
    model_config = ConfigDict(strict=True)
    version: Annotated[int, Field(ge=1, le=RECORD_VERSION)]


class _Record(_Versioned):
    """What every version has."""

    model_config = ConfigDict(extra="allow")
    wings: Wings
    first_bidder: Annotated[int, Field(ge=0, le=2)]
    hands: tuple[_Notation, _Notation, _Notation]
    kitty: _Notation
    seed: _Hex256 | None = None
    seed_hash: object = None  # Whatever it holds, it never makes a record bad.


class _Version1(_Record):
    bids: Annotated[list[int], Field(fail_fast=True)]
    doubles: tuple[bool, bool, bool] | None
    plays: Annotated[list[_Notation | _NamedPlay], Field(fail_fast=True)]


class _Version2(_Record):
    style: Style
    bids: list[object]  # Anything but 0 and 1 is an illegal bid, not a bad record.
    wild: Annotated[str, Field(pattern=f"^[{NOTATION}]$")] | None = None
    doubles: tuple[Times, Times, Times] | None
    open: bool = False
    cap: int | None = None
    plays: Annotated[list[_Notation | _MeantPlay], Field(fail_fast=True)]


@dataclass(frozen=True, slots=True)
class _Game:
    """A record of any version, ready to be refereed."""

    start: Hand
    seed: bytes | None
    record: _Version1 | _Version2
    doubles: Sequence[int]
    is_open: bool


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
            continue
        entry = {"means": str(play.means)} if play.means else {}
        standing = standing_play(history[:index])
        if not play.is_bomb and read_play(play.meaning, standing, wings).kind is not play.kind:
            entry["as"] = play.kind.value
        written.append({"cards": str(play.cards), **entry} if entry else str(play.cards))
    return written


def write_doubles(doubles: Sequence[int | None], rules: Rules) -> list[int]:
    """As in records: true or false in version 1, and later what each multiplies by."""
    is_first_version = rules.definition.record_version == 1
    return [bool(doubled) if is_first_version else 2 ** (doubled or 0) for doubled in doubles]


def write_record(hand: Hand, seed: bytes | None = None) -> str:
    if hand.phase in (Phase.BIDDING, Phase.DOUBLING):
        raise ValueError("a record needs the whole bidding and doubling")
    version = hand.rules.definition.record_version
    record = {
        "version": version,
        **_written_rules(hand.rules),
        "first_bidder": hand.first_bidder,
        "hands": [str(cards) for cards in hand.deal.hands],
        "kitty": str(hand.deal.kitty),
        "bids": hand.bids,
        **({} if hand.deal.wild is None else {"wild": NOTATION[hand.deal.wild]}),
        "doubles": write_doubles(hand.doubles, hand.rules) if hand.rules.doubling else None,
        **({"open": hand.is_open} if version > 1 else {}),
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
    if "cap" in chosen:
        chosen["cap"] = rules.cap.points
    return {"wings": rules.wings, **chosen}


def replay(line: str) -> Verdict:
    """Referee one record. Never raises: a fault is in the verdict."""
    try:
        game = _read(line)
    except Refusal as refusal:
        return Verdict(None, refusal)
    verdict = _referee(game)
    if game.seed is None or game.record.seed_hash is None:
        return verdict
    matches = str(game.record.seed_hash).strip().lower() == seed_hash(game.seed)
    return replace(verdict, seed_hash_matches=matches)


def _referee(game: _Game) -> Verdict:
    try:
        hand = _before_play(game)
    except Refusal as refusal:
        return Verdict(None, refusal)
    for index, entry in enumerate(game.record.plays):
        text, kind = (entry, None) if isinstance(entry, str) else (entry.cards, entry.kind)
        meant = entry.means if isinstance(entry, _MeantPlay) else None
        means = None if meant is None else _cards_in(meant)
        seat = hand.to_act[0] if hand.to_act else 0
        try:
            hand = hand.apply(seat, hand.read(seat, _cards_in(text), kind, means))
        except Refusal as refusal:
            return Verdict(hand, refusal, index, game.seed)
    return Verdict(hand, seed=game.seed)


def _cards_in(text: str) -> Cards:
    try:
        return Cards.parse(text)
    except TooManyCopies:
        return (
            DECK  # Nobody holds or means these either, so the refusals come in their usual order.
        )


def _read(line: str) -> _Game:
    if len(line) > MAX_RECORD_LENGTH:
        raise BadRecord(f"the line is longer than {MAX_RECORD_LENGTH:,} characters")
    try:
        if _Versioned.model_validate_json(line).version == 1:
            return _game_of(_Version1.model_validate_json(line))
        record = _Version2.model_validate_json(line)
        return _game_of(record, record.style, record.wild, record.cap, is_open=record.open)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"][:2])) or "the line"
        raise BadRecord(f"{where}: {first['msg']}") from None
    except ValueError as error:
        raise BadRecord(str(error)) from None


def _game_of(
    record: _Version1 | _Version2,
    style: Style = Style.CLASSIC,
    wild: str | None = None,
    cap: int | None = None,
    *,
    is_open: bool = False,
) -> _Game:
    named = {"wings": record.wings, "doubling": record.doubles is not None, "style": style}
    rules = Rules.from_json({**(record.model_extra or {}), **named, "cap": _cap_of(cap)})
    definition = rules.definition
    if definition.record_version != record.version:
        raise BadRecord(f"style: a {style} hand is written as version {definition.record_version}")
    if definition.has_wild_cards != (wild is not None):
        raise BadRecord("wild: the Wild style must name its wild rank, and no other may")
    hands = tuple(map(Cards.parse, record.hands))
    deal = Deal(hands, Cards.parse(record.kitty), None if wild is None else NOTATION.index(wild))
    seed = None if record.seed is None else bytes.fromhex(record.seed)
    if seed is not None and definition.deal(seed) != deal:
        raise BadRecord("the seed does not give this deal")
    start = Hand.start(deal, rules, record.first_bidder)
    return _Game(start, seed, record, record.doubles or (), is_open)


def _before_play(game: _Game) -> Hand:
    hand = game.start
    for points in game.record.bids:
        if hand.phase is not Phase.BIDDING:
            raise IllegalBid("a bid comes after the bidding has ended")
        if type(points) is not int:
            raise IllegalBid("a bid must be a whole number")
        hand = hand.apply(hand.to_act[0], Bid(points))
    if hand.phase is Phase.BIDDING:
        raise IllegalBid("the bidding is not complete")
    if hand.landlord is None:
        return hand
    for seat, doubled in enumerate(game.doubles):
        hand = hand.apply(seat, Double(doubled))
    return hand.apply(hand.to_act[0], OpenHand()) if game.is_open else hand
