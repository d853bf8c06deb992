"""A hand's bids and doubles as one word, which the networks are shown as it is."""

from landlord.ai.compiled.fields import Layout, nth, packed, unpacked
from landlord.ai.compiled.jit import shared

# A bid's code is its points, from 0 to 3. With grabbing it is one of these.
BID_CODES = 4
DECLINED, CALLED, GRABBED, GRABBED_BACK = range(BID_CODES)

_seat = Layout()
_BIDS = _seat.add(BID_CODES)
_DOUBLE = _seat.add(2)  # No double, and a double. A super double sets both.
SEAT_CALLS_WIDTH = _seat.width

_word = Layout()
_SEATS = _word.add(SEAT_CALLS_WIDTH, times=3)
CALLS_WIDTH = _word.width


@shared
def calls_of(calls: int, seat: int) -> int:
    """One seat's part of the word."""
    return unpacked(nth(_SEATS, seat), calls)


@shared
def made_by(seat: int, part: int) -> int:
    """The word in which only this seat has a part."""
    return packed(nth(_SEATS, seat), part)


@shared
def bid_bit(seat: int, code: int) -> int:
    return made_by(seat, packed(_BIDS, 1 << code))


@shared
def bids_of(calls: int, seat: int) -> int:
    """A bit for the code of each bid that the seat has made."""
    return unpacked(_BIDS, calls_of(calls, seat))


@shared
def double_bits(seat: int, doublings: int) -> int:
    return made_by(seat, packed(_DOUBLE, 1 + doublings))


@shared
def doubled(calls: int, seat: int) -> int:
    """As `Double.doubled`."""
    return max(0, unpacked(_DOUBLE, calls_of(calls, seat)) - 1)


GRABS = sum(bid_bit(seat, code) for seat in range(3) for code in (GRABBED, GRABBED_BACK))
