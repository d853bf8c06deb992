"""A table's state in full: every fact of its picture, for a message that has none."""

from collections.abc import Sequence

from cogs.kit.layout import lines
from cogs.table.messages import brief, seat_names
from data.locales import Catalogue, words
from data.locales.words import SEPARATOR
from landlord.host.state.table import Seat, SeatStatus
from landlord.rules import SEATS, View


def position(say: Catalogue, seats: Sequence[Seat], view: View) -> str:
    return lines(
        *(_seat(say, seats[index], index, view) for index in _from_viewer(view)),
        words.stake(say, view),
        brief.cap(say, seats, view),
        words.open_hand(say, view),
    )


def result(say: Catalogue, seats: Sequence[Seat], view: View) -> str:
    assert view.outcome is not None
    outcome = view.outcome
    settled = [
        say(
            "result-seat",
            seat=_title(say, seats[index], index, view),
            points=words.signed(outcome.scores[index]),
            cards=words.hand(say, view, outcome.remaining[index])
            or say("went-out", play=words.action(say, view.history[-1], view)),
        )
        for index in _from_viewer(view)
    ]
    return lines(*settled, *brief.stakes(say, seats, view))


def _from_viewer(view: View) -> list[int]:
    return [((view.seat or 0) + step) % len(SEATS) for step in SEATS]


def _title(say: Catalogue, seat: Seat, index: int, view: View) -> str:
    name = seat_names.full(say, seat)
    if index == view.seat:
        name = say("you", name=name)
    if view.landlord is None:
        return f"🪑 {name}"
    return f"{words.role_mark(view, index)} {name}{SEPARATOR}{words.role(say, view, index)}"


def _seat(say: Catalogue, seat: Seat, index: int, view: View) -> str:
    parts = [_title(say, seat, index, view), say("card-count", count=view.counts[index])]
    if seat.status is not SeatStatus.PERSON:
        parts.append(say(f"status-{seat.status}"))
    if doubled := words.doubled(say, view, index):
        parts.append(doubled)
    bid, moves = words.bid_of(say, view, index), view.moves_of(index)
    if view.landlord is None and bid:
        parts.append(bid)
    elif moves and index not in view.to_act:
        move = words.action(say, moves[-1], view)
        parts.append(f"**{move}**" if index == view.standing_seat else move)
    return SEPARATOR.join(parts)
