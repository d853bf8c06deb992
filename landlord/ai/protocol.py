"""The engine protocol: a line of JSON describes a turn, and a line of JSON answers it."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from landlord.ai.tactics import Move
from landlord.rules import (
    DECK,
    NOTATION,
    TWO,
    Cards,
    Kind,
    MustLead,
    NotHeld,
    Pass,
    Phase,
    Play,
    Rules,
    Style,
    View,
    Wings,
    read_play,
    write_plays,
)
from landlord.rules.records import Times, write_doubles
from landlord.rules.view import standing_play

MAX_LINE = 1 << 16
_DEALT = (20, 17, 17)
_ONLY_BID = (3, None, None)
_ONLY_CALL = (1, 0, 0)


class ProtocolError(ValueError):
    """The line is not what the protocol asks for, or describes a turn that cannot arise."""


class _NamedPlay(BaseModel):
    model_config = ConfigDict(strict=True)
    cards: str
    kind: Kind | None = Field(default=None, alias="as")
    means: str | None = None


_Entry: TypeAlias = str | _NamedPlay
_Bid: TypeAlias = Annotated[int, Field(ge=0, le=3)] | None


class _Styled(BaseModel):
    model_config = ConfigDict(strict=True)
    style: Style | None = None


class _Request(_Styled):
    seat: Annotated[int, Field(ge=0, le=2)]
    hand: str
    kitty: str
    history: Annotated[list[_Entry], Field(fail_fast=True)]
    wings: Wings = Wings.LOOSE
    wild: Annotated[str, Field(pattern=f"^[{NOTATION[: TWO + 1]}]$")] | None = None
    open: str | Literal[False] | None = None


class _ClassicRequest(_Request):
    bids: tuple[_Bid, _Bid, _Bid] = _ONLY_BID
    doubles: tuple[bool, bool, bool] = (False, False, False)


class _GrabbingRequest(_Request):
    bids: Annotated[tuple[Annotated[int, Field(ge=0, le=1)], ...], Field(max_length=4)] = _ONLY_CALL
    doubles: tuple[Times, Times, Times] = (0, 0, 0)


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


def _read_entry(
    entry: _Entry, standing: Play | None, wings: Wings, wild: int | None
) -> Play | None:
    if isinstance(entry, str):
        return _read_cards(entry, None, None, standing, wings, wild)
    return _read_cards(entry.cards, entry.kind, entry.means, standing, wings, wild)


@lru_cache(maxsize=1024)  # Each request repeats the history so far.
def _read_cards(
    text: str,
    kind: Kind | None,
    meant: str | None,
    standing: Play | None,
    wings: Wings,
    wild: int | None,
) -> Play | None:
    if text or meant:
        means = None if meant is None else Cards.parse(meant)
        return read_play(Cards.parse(text), standing, wings, kind, wild=wild, means=means)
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


def _grabbing(bids: tuple[int, ...], style: Style) -> tuple[int, tuple[int, ...]]:
    """As `_auction`, for bids that are in speaking order already."""
    definition = Rules(style=style).definition
    is_whole = not definition.legal_bids(bids) and definition.legal_bids(bids[:-1])
    if not is_whole or (winner := definition.winner(bids)) is None:
        raise ValueError("bids: they must be a whole bidding, in which someone calls")
    return -winner % 3, bids


def _opened(view: View, text: str) -> View:
    assert view.kitty is not None
    if not view.rules.definition.has_open_hand:
        raise ValueError(f"open: the {view.rules.style} style has no open hand")
    cards = Cards.parse(text)
    played = sum((play.cards for play in view.history[::3] if play), Cards())
    is_possible = view.unseen.holds(cards) if view.seat else cards == view.hand
    if not (is_possible and len(cards) == view.counts[0] and (cards + played).holds(view.kitty)):
        raise ValueError("open: it must be the cards that the Landlord holds now")
    return replace(view, open_hand=cards)


def _view_of(request: _ClassicRequest | _GrabbingRequest, style: Style) -> View:
    rules = Rules(request.wings, doubling=any(request.doubles), style=style)
    if rules.definition.has_wild_cards != (request.wild is not None):
        raise ValueError("wild: the Wild style must name its wild rank, and no other may")
    wild = None if request.wild is None else NOTATION.index(request.wild)
    hand, kitty = Cards.parse(request.hand), Cards.parse(request.kitty)
    history: list[Play | None] = []
    played, unseen = [0, 0, 0], DECK - hand
    for index, entry in enumerate(request.history):
        try:
            history.append(play := _read_entry(entry, standing_play(history), rules.wings, wild))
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
    if isinstance(request, _ClassicRequest):
        first_bidder, bids = _auction(request.bids)
    else:
        first_bidder, bids = _grabbing(request.bids, style)
    view = View(
        seat=request.seat,
        phase=Phase.PLAYING,
        rules=rules,
        turn=len(bids) + rules.doubling + len(history),
        to_act=(request.seat,),
        hand=hand,
        counts=counts,
        first_bidder=first_bidder,
        bids=bids,
        landlord=0,
        kitty=kitty,
        doubles=request.doubles if rules.doubling else None,
        history=tuple(history),
        outcome=None,
        wild=wild,
    )
    return _opened(view, request.open) if isinstance(request.open, str) else view


def read_request(line: str, style: Style = Style.CLASSIC) -> View:
    """`style` is for a request that names none."""
    try:
        style = _parse(_Styled, line).style or style
        if Rules(style=style).definition.has_grabbing:
            return _view_of(_parse(_GrabbingRequest, line), style)
        return _view_of(_parse(_ClassicRequest, line), style)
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
    if view.rules.definition.has_grabbing:
        request |= {"style": view.rules.style, "bids": view.bids}
    elif (bids := tuple(map(view.bid_of, seats))) != _ONLY_BID:
        request["bids"] = bids
    if view.doubles and any(view.doubles):
        request["doubles"] = write_doubles([view.doubles[seat] for seat in seats], view.rules)
    if view.wild is not None:
        request["wild"] = NOTATION[view.wild]
    if view.open_hand is not None:
        request["open"] = str(view.open_hand)
    return json.dumps(request)


def read_answer(line: str, view: View) -> Move:
    """The legal move that the line names."""
    try:
        play = _read_entry(_parse(_Answer, line).play, view.standing, view.rules.wings, view.wild)
        if play and not view.hand.holds(play.cards):
            raise NotHeld(f"{play.cards} is not in the hand")
    except ValueError as error:
        raise ProtocolError(str(error)) from None
    return play or Pass()


def write_answer(move: Move, view: View) -> str:
    if isinstance(move, Pass):
        return json.dumps({"play": ""})
    return json.dumps({"play": write_plays([view.standing, move], view.rules.wings)[-1]})
