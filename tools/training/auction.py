"""An auction as one integer, laid out as a game's CALLS. Seat 0 speaks first.

One more bit says whether the Landlord has opened their hand.
"""

from landlord.ai.compiled.features import calls_of
from landlord.ai.compiled.game import (
    CALL_BITS,
    CALLED,
    DECLINED,
    FIRST_DOUBLE_BIT,
    GRABBED,
    GRABBED_BACK,
    GRABBING,
)
from landlord.ai.compiled.jit import kernel
from landlord.ai.compiled.simd import popcount

IS_OPEN = 1 << 3 * CALL_BITS
NOBODY = -1
_BIDS = (1 << FIRST_DOUBLE_BIT) - 1


@kernel
def seen_from(calls: int, seat: int) -> int:
    """The same bids and doubles, with this seat first."""
    calls &= IS_OPEN - 1
    return (calls | calls << 3 * CALL_BITS) >> CALL_BITS * seat & IS_OPEN - 1


@kernel
def leader(calls: int, style: int) -> tuple[int, int]:
    """The stake and the seat that would be the Landlord, or two zeros."""
    stake = landlord = 0
    for bit in range(1, FIRST_DOUBLE_BIT):
        for seat in range(3):
            if calls_of(calls, seat) >> bit & 1:
                stake, landlord = max(1, 2 * stake) if style & GRABBING else bit, seat
    return stake, landlord


@kernel
def speaker(calls: int, style: int) -> int:
    """The seat that bids next, or NOBODY."""
    stake = leader(calls, style)[0]
    for seat in range(3):
        if not calls_of(calls, seat) & _BIDS:
            return seat if style & GRABBING or stake < 3 else NOBODY
    for seat in range(3):
        if style & GRABBING and stake > 1 and calls_of(calls, seat) & _BIDS == 1 << CALLED:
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
    return calls | 1 << CALL_BITS * seat + bid


@kernel
def with_double(calls: int, seat: int, doubled: int) -> int:
    return calls | 1 + doubled << CALL_BITS * seat + FIRST_DOUBLE_BIT


@kernel
def doubled(calls: int, seat: int) -> int:
    """As `Double.doubled`."""
    return max(0, (calls_of(calls, seat) >> FIRST_DOUBLE_BIT) - 1)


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
