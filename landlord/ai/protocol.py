"""The engine protocol: a line of JSON describes a turn, and a line of JSON answers it."""

import json
from functools import lru_cache
from typing import Annotated, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from landlord.ai.tactics import Move
from landlord.rules import (
    DECK,
    Cards,
    Kind,
    MustLead,
    NotHeld,
    Pass,
    Phase,
    Play,
    Rules,
    View,
    Wings,
    read_play,
    write_plays,
)
from landlord.rules.view import standing_play

MAX_LINE = 1 << 16
_DEALT = (20, 17, 17)
_ONLY_BID = (3, None, None)


class ProtocolError(ValueError):
    """The line is not what the protocol asks for, or describes a turn that cannot arise."""


class _NamedPlay(BaseModel):
    model_config = ConfigDict(strict=True)
    cards: str
    kind: Kind | None = Field(default=None, alias="as")


_Entry: TypeAlias = str | _NamedPlay
_Bid: TypeAlias = Annotated[int, Field(ge=0, le=3)] | None


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)
    seat: Annotated[int, Field(ge=0, le=2)]
    hand: str
    kitty: str
    history: Annotated[list[_Entry], Field(fail_fast=True)]
    wings: Wings = Wings.LOOSE
    bids: tuple[_Bid, _Bid, _Bid] = _ONLY_BID
    doubles: tuple[bool, bool, bool] = (False, False, False)


class _Answer(BaseModel):
    model_config = ConfigDict(strict=True)
    play: _Entry


_Message = TypeVar("_Message", bound=BaseModel)


def _parse(kind: type[_Message], line: str) -> _Message:
    if len(line) > MAX_LINE:
        raise ProtocolError(f"the line is longer than {MAX_LINE:,} characters")
    try:
        return kind.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"][:2])) or "the line"
        raise ProtocolError(f"{where}: {first['msg']}") from None


def _read_entry(entry: _Entry, standing: Play | None, wings: Wings) -> Play | None:
    text, kind = (entry, None) if isinstance(entry, str) else (entry.cards, entry.kind)
    return _read_cards(text, kind, standing, wings)


@lru_cache(maxsize=1024)  # Each request repeats the history so far.
def _read_cards(text: str, kind: Kind | None, standing: Play | None, wings: Wings) -> Play | None:
    if text:
        return read_play(Cards.parse(text), standing, wings, kind)
    if standing is None:
        raise MustLead("the leader may not pass")
    return None


def _auction(by_seat: tuple[int | None, ...]) -> tuple[int, tuple[int, ...]]:
    """A first bidder, and the bids in speaking order, that would have made seat 0 the Landlord."""
    # Of the orders that fit, take the one in which most seats spoke.
    for first in (1, 2, 0):
        order = [by_seat[(first + place) % 3] for place in range(3)]
        spoken = order.index(3) + 1 if 3 in order else 3
        bids = tuple(bid for bid in order[:spoken] if bid is not None)
        raises = [bid for bid in bids if bid]
        complete = len(bids) == spoken and not any(order[spoken:])
        if complete and raises == sorted(set(raises)) and raises[-1:] == [by_seat[0]]:
            return first, bids
    raise ValueError("bids: no auction with these bids makes seat 0 the Landlord")


def _view_of(request: _Request) -> View:
    hand, kitty = Cards.parse(request.hand), Cards.parse(request.kitty)
    history: list[Play | None] = []
    played, unseen = [0, 0, 0], DECK - hand
    for index, entry in enumerate(request.history):
        try:
            history.append(play := _read_entry(entry, standing_play(history), request.wings))
            if play and not unseen.holds(play.cards):
                raise NotHeld(f"one deck does not hold {play.cards} as well")
        except ValueError as error:
            raise ValueError(f"history.{index}: {error}") from None
        if play:
            played[index % 3] += play.cards.packed
            unseen -= play.cards
    counts = tuple(dealt - len(Cards(gone)) for dealt, gone in zip(_DEALT, played, strict=True))
    if min(counts) <= 0:
        raise ValueError("history: a seat has no cards left, so the hand is over")
    if request.seat != len(history) % 3:
        raise ValueError(f"seat: after this history it is the turn of seat {len(history) % 3}")
    if len(hand) != counts[request.seat]:
        raise ValueError(f"hand: this seat must hold {counts[request.seat]} cards by now")
    kept = kitty - (kitty & Cards(played[0]))
    if (
        len(kitty) != 3
        or len(kept) > counts[0]
        or not (unseen if request.seat else hand).holds(kept)
    ):
        raise ValueError("kitty: it must be three cards that the Landlord holds or has played")
    first_bidder, bids = _auction(request.bids)
    doubling = any(request.doubles)
    return View(
        seat=request.seat,
        phase=Phase.PLAYING,
        rules=Rules(request.wings, doubling=doubling),
        turn=len(bids) + doubling + len(history),
        to_act=(request.seat,),
        hand=hand,
        counts=counts,
        first_bidder=first_bidder,
        bids=bids,
        landlord=0,
        kitty=kitty,
        doubles=request.doubles if doubling else None,
        history=tuple(history),
        outcome=None,
    )


def read_request(line: str) -> View:
    try:
        return _view_of(_parse(_Request, line))
    except ValueError as error:
        raise ProtocolError(str(error)) from None


def write_request(view: View) -> str:
    if view.seat is None or view.landlord is None:
        raise ValueError("the protocol covers only a seat's card play")
    request: dict[str, object] = {
        "seat": (view.seat - view.landlord) % 3,
        "hand": str(view.hand),
        "kitty": str(view.kitty),
        "history": write_plays(view.history, view.rules.wings),
        "wings": view.rules.wings,
    }
    seats = [view.seat_of(place) for place in range(3)]
    if (bids := tuple(map(view.bid_of, seats))) != _ONLY_BID:
        request["bids"] = bids
    if view.doubles and any(view.doubles):
        request["doubles"] = [view.doubles[seat] for seat in seats]
    return json.dumps(request)


def read_answer(line: str, view: View) -> Move:
    """The legal move that the line names."""
    try:
        play = _read_entry(_parse(_Answer, line).play, view.standing, view.rules.wings)
        if play and not view.hand.holds(play.cards):
            raise NotHeld(f"{play.cards} is not in the hand")
    except ValueError as error:
        raise ProtocolError(str(error)) from None
    return play or Pass()


def write_answer(move: Move, view: View) -> str:
    if isinstance(move, Pass):
        return json.dumps({"play": ""})
    return json.dumps({"play": write_plays([view.standing, move], view.rules.wings)[-1]})
