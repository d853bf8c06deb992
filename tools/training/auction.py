"""An auction as one integer, laid out as a game's CALLS. Seat 0 speaks first.

One more bit says whether the Landlord has opened their hand.
"""

from landlord.ai.compiled.call_bits import (
    BID_CODES,
    CALLED,
    CALLS_WIDTH,
    DECLINED,
    GRABBED,
    GRABBED_BACK,
    bid_bit,
    bids_of,
    calls_of,
    doubled,
    made_by,
)
from landlord.ai.compiled.game import GRABBING
from landlord.ai.compiled.jit import kernel
from landlord.ai.compiled.simd import popcount

IS_OPEN = 1 << CALLS_WIDTH
NOBODY = -1


@kernel
def seen_from(calls: int, seat: int) -> int:
    """The same bids and doubles, with this seat first."""
    seen = 0
    for place in range(3):
        seen |= made_by(place, calls_of(calls, (seat + place) % 3))
    return seen


@kernel
def leader(calls: int, style: int) -> tuple[int, int]:
    """The stake and the seat that would be the Landlord, or two zeros."""
    stake = landlord = 0
    for bid in range(1, BID_CODES):
        for seat in range(3):
            if calls & bid_bit(seat, bid):
                stake, landlord = max(1, 2 * stake) if style & GRABBING else bid, seat
    return stake, landlord


@kernel
def speaker(calls: int, style: int) -> int:
    """The seat that bids next, or NOBODY."""
    stake = leader(calls, style)[0]
    for seat in range(3):
        if not bids_of(calls, seat):
            return seat if style & GRABBING or stake < 3 else NOBODY
    for seat in range(3):
        if style & GRABBING and stake > 1 and bids_of(calls, seat) == 1 << CALLED:
            return seat
    return NOBODY


@kernel
def raises(calls: int, style: int) -> tuple[int, int]:
    """The range of the bids that may be made, beside 0."""
    return (1, 2) if style & GRABBING else (leader(calls, style)[0] + 1, 4)


@kernel
def with_bid(calls: int, style: int, bid: int) -> int:
    seat = speaker(calls, style)
    if style & GRABBING:
        raised = GRABBED if leader(calls, style)[0] else CALLED
        bid = DECLINED if not bid else GRABBED_BACK if calls_of(calls, seat) else raised
    return calls | bid_bit(seat, bid)


@kernel
def grab_count(calls: int, style: int) -> int:
    return popcount(leader(calls, style)[0] - 1)


@kernel
def stake_for(calls: int, style: int, seat: int) -> int:
    """What the seat wins or loses before bombs and springs."""
    bid, landlord = leader(calls, style)
    stake = 0
    for peasant in range(3):
        if peasant != landlord and seat in (landlord, peasant):
            stake += bid << doubled(calls, landlord) + doubled(calls, peasant)
    return 2 * stake if calls & IS_OPEN else stake
