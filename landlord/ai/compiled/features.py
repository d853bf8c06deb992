"""What the networks are shown, as lists of the inputs that are on.

The actor's inputs use the other two hands only through their sum and their sizes, which the seat
knows. The critic sees all three, so outside training it is given sampled deals.
"""

from landlord.ai.compiled.game import (
    ANTI_SPRING,
    CALL_BITS,
    CALLS,
    CASUAL,
    FOR_POINTS,
    HANDS,
    KITTY,
    LAST_ACTION,
    LAST_LEAD,
    PASSED_PAIR,
    PASSED_SINGLE,
    PLAYED,
    SPRING,
    SPRINGS,
    STANDING,
    STANDING_SEAT,
    TURN,
)
from landlord.ai.compiled.jit import Ints, Shorts, kernel
from landlord.ai.compiled.moves import (
    BOMB,
    CHAIN_RANKS,
    JOKERS,
    PAIR_STRAIGHT,
    RANKS,
    STRAIGHT,
    bodies,
    bomb_count,
    higher_bodies,
    size,
    thermometer,
)
from landlord.ai.compiled.simd import lowest_bit, popcount

HAND_INPUTS = 144
POSITION_INPUTS = 660
PLAY_INPUTS = 230
CRITIC_INPUTS = 548
MAX_ACTIVE = 160

# The memo's first rows cache plans by hand; the rest is the stack of the search for one.
_MEMO_BITS = 12
_STACK = 1 << _MEMO_BITS
MEMO_SHAPE = (_STACK + 512, 4)
_KEY, _LEFTOVER, _CHAINS, _STEPS = range(4)
_BUCKET = (0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4)


@kernel
def _steps_without_straights(hand: int) -> int:
    levels = thermometer(hand)
    triplets = levels >> 2 & ~(levels >> 3) & RANKS
    rocket = hand & JOKERS == JOKERS
    small = popcount(levels & ~(levels >> 2) & RANKS) - 2 * rocket
    joined = popcount(triplets & (triplets & CHAIN_RANKS) >> 4)
    count = popcount(triplets)
    return bomb_count(hand) + count - joined + max(0, small - count)


@kernel
def _plan(memo: Ints, hand: int) -> int:
    """The memo's row for a hand: about the fewest plays that empty it, and the straights used."""
    row = hand * 0x2545F4914F6CDD1D >> (64 - _MEMO_BITS) & _STACK - 1
    if memo[row, _KEY] == hand:
        return row
    memo[row, _KEY] = hand
    best = 1 << 30
    top = _STACK
    memo[top, _LEFTOVER] = hand
    memo[top, _CHAINS] = memo[top, _STEPS] = 0
    while top >= _STACK:
        rest, chains, used = memo[top, _LEFTOVER], memo[top, _CHAINS], memo[top, _STEPS]
        top -= 1
        levels = thermometer(rest)
        steps = used + _steps_without_straights(rest)
        cost = 64 * steps - 80 * bomb_count(rest) + popcount(levels & ~(levels >> 1) & RANKS)
        if cost < best:
            best = cost
            memo[row, _LEFTOVER], memo[row, _CHAINS], memo[row, _STEPS] = rest, chains, steps
        for width in range(1, 3):
            length = 7 - 2 * width
            starts = bodies(levels, width, length) & -1 << 4 * (chains & 15)
            while starts:
                pending = starts
                while pending:
                    shift = lowest_bit(pending)
                    pending &= pending - 1
                    shape = (STRAIGHT if width == 1 else PAIR_STRAIGHT) << 8 | length << 4
                    top += 1
                    memo[top, _LEFTOVER] = rest - ((RANKS & (1 << 4 * length) - 1) * width << shift)
                    memo[top, _CHAINS] = chains << 12 | shape | shift >> 2
                    memo[top, _STEPS] = used + 1
                starts &= starts >> 4
                length += 1
    return row


@kernel
def fewest_plays(memo: Ints, hand: int) -> int:
    return int(memo[_plan(memo, hand), _STEPS])


@kernel
def put_bits(active: Shorts, count: int, first: int, bits: int) -> int:
    while bits:
        active[count] = first + lowest_bit(bits)
        bits &= bits - 1
        count += 1
    return count


@kernel
def _exact_counts(cards: int) -> int:
    levels = thermometer(cards)
    return levels & ~(levels >> 1 & RANKS * 7)


@kernel
def _rank_set(cards: int) -> int:
    """One bit a rank, side by side."""
    ranks = thermometer(cards) & RANKS
    packed = 0
    while ranks:
        packed |= 1 << (lowest_bit(ranks) >> 2)
        ranks &= ranks - 1
    return packed


@kernel
def _shape_bits(shape: int) -> int:
    return 1 << (shape >> 8) | 1 << 15 + (shape & 15) if shape else 1


@kernel
def put_hand(active: Shorts, count: int, first: int, memo: Ints, hand: int, rivals: int) -> int:
    """The cards, and how the groups of their best plan stand against the rivals' thermometer."""
    row = _plan(memo, hand)
    leftover, chains = memo[row, _LEFTOVER], memo[row, _CHAINS]
    if leftover & JOKERS == JOKERS:
        leftover -= JOKERS
    exact = _exact_counts(leftover)
    groups = winners = losers = 0
    for level in range(3):
        ranks = exact >> level & RANKS
        while ranks:
            shift = lowest_bit(ranks)
            ranks &= ranks - 1
            above = popcount(rivals >> level & RANKS & -16 << shift)
            slot = 15 * level + 3 * _BUCKET[above]
            groups |= ((groups >> slot & 7) << 1 & 7 | 1) << slot
            winners += above == 0
            losers += above > 0 and level < 2
    safe = exposed = 0
    while chains:
        if higher_bodies(rivals, chains & 0xFFF):
            exposed += 1
        else:
            safe += 1
        chains >>= 12
    bombs = bomb_count(hand)
    losers = max(0, losers - popcount(exact >> 2 & RANKS)) + exposed
    margin = min(3, max(-6, winners + bombs - losers)) + 6
    groups |= (1 << min(safe, 2)) - 1 << 45 | (1 << min(exposed, 2)) - 1 << 47
    groups |= (1 << min(bombs, 3)) - 1 << 49 | 1 << 52 + margin
    summary = 1 << min(memo[row, _STEPS], 11) | 1 << 12 + min(losers, 7)
    summary |= (hand & JOKERS == JOKERS) << 20
    count = put_bits(active, count, first, thermometer(hand))
    count = put_bits(active, count, first + 60, groups)
    return put_bits(active, count, first + 122, summary)


@kernel
def others(seat: int) -> tuple[int, int]:
    """A Peasant's Landlord and partner, or the Landlord's two Peasants."""
    return (1, 2) if seat == 0 else (0, 3 - seat)


@kernel
def calls_of(calls: int, seat: int) -> int:
    return calls >> CALL_BITS * seat & (1 << CALL_BITS) - 1


@kernel
def position_inputs(active: Shorts, memo: Ints, game: Ints) -> int:
    seat, standing = game[TURN], game[STANDING]
    hand = game[HANDS + seat]
    seats = others(seat)
    unseen = game[HANDS + seats[0]] + game[HANDS + seats[1]]
    count = first = 0
    count = put_hand(active, count, first, memo, hand, thermometer(unseen))
    count = put_bits(active, count, first + 144, _exact_counts(unseen))
    bits = 1 << 3 * seat + (game[STANDING_SEAT] if standing else seat) | 1 << 9 + game[FOR_POINTS]
    bits |= 1 << 10 + size(hand) | 1 << 31 + min(bomb_count(unseen), 4)
    bits |= _rank_set(game[KITTY] if seat else 0) << 36
    count = put_bits(active, count, first + 204, bits)
    bits = _shape_bits(standing) | 1 << 30 + (standing >> 4 & 15)
    count = put_bits(active, count, first + 255, bits)
    first += 298
    for other in seats:
        count = put_bits(active, count, first, _exact_counts(game[PLAYED + other]))
        bits = _shape_bits(game[LAST_ACTION + other]) | _shape_bits(game[LAST_LEAD + other]) << 30
        count = put_bits(active, count, first + 60, bits)
        bits = (1 << game[PASSED_SINGLE + other] >> 1) | (1 << game[PASSED_PAIR + other] >> 1) << 15
        count = put_bits(active, count, first + 120, bits | 1 << 29 + size(game[HANDS + other]))
        first += 170
    bits = calls_of(game[CALLS], seat)
    for other in seats:
        bits = bits << CALL_BITS | calls_of(game[CALLS], other)
    return put_bits(active, count, first + 2, bits << 2 | game[SPRINGS])


@kernel
def play_inputs(active: Shorts, memo: Ints, game: Ints, cards: int, shape: int, steps: int) -> int:
    """`steps` is the fewest plays that empty the hand before this one."""
    seat = game[TURN]
    hand = game[HANDS + seat]
    rival, other = others(seat)
    unseen = thermometer(game[HANDS + rival] + game[HANDS + other])
    rival_size, other_size = size(game[HANDS + rival]), size(game[HANDS + other])
    played = size(cards)
    count = first = 0
    count = put_hand(active, count, first, memo, hand - cards, unseen)
    count = put_bits(active, count, first + 144, _shape_bits(shape) | _rank_set(cards) << 30)
    change = min(3, max(-2, fewest_plays(memo, hand - cards) - steps)) + 2
    bits = 1 << change | 1 << 6 + min(played, 11)
    if shape:
        above = popcount(higher_bodies(unseen, shape))
        bits |= 1 << 18 + min(above, 6)
        bits |= (bomb_count(hand - cards) < bomb_count(hand) and shape >> 8 < BOMB) << 25
        exposed = played == rival_size or (seat == 0 and played == other_size)
        bits |= exposed << 26 | (exposed and above > 0) << 27
        bits |= (seat != 0 and played == other_size) << 28
        bits |= (played > rival_size and (seat != 0 or played > other_size)) << 29
    if game[STANDING] and seat != 0 and game[STANDING_SEAT] != 0:
        bits |= 1 << 30 + (shape != 0)
    if shape >> 8 >= BOMB:
        bits |= 1 << 32 + game[FOR_POINTS]
    force = (shape != 0) + (shape >> 8 >= BOMB)
    if game[SPRINGS] & (SPRING if seat else ANTI_SPRING) and game[STANDING]:
        bits |= 1 << 35 + force
    if game[SPRINGS] & (ANTI_SPRING if seat else SPRING):
        bits |= 1 << 38 + force
    return put_bits(active, count, first + 189, bits)


@kernel
def critic_inputs(active: Shorts, memo: Ints, game: Ints) -> int:
    turn, standing = game[TURN], game[STANDING]
    landlord = thermometer(game[HANDS])
    peasants = thermometer(game[HANDS + 1]) | thermometer(game[HANDS + 2])
    count = first = 0
    sizes = 0
    bits = 1 << 3 * turn + (game[STANDING_SEAT] if standing else turn) | 1 << 9 + game[FOR_POINTS]
    for seat in range(3):
        hand = game[HANDS + seat]
        count = put_hand(active, count, first, memo, hand, landlord if seat else peasants)
        first += HAND_INPUTS
        sizes |= 1 << 12 * seat + min(size(hand), 12) - 1
        if standing and seat != game[STANDING_SEAT]:
            answers = popcount(higher_bodies(thermometer(hand), standing))
            bits |= 1 << 41 + 3 * seat + min(answers, 2)
    count = put_bits(active, count, first, bits | _shape_bits(standing) << 11)
    count = put_bits(active, count, first + 50, sizes | game[CASUAL] << 36)
    return put_bits(active, count, first + 96, game[CALLS] << 2 | game[SPRINGS])
