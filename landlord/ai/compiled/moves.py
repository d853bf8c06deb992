"""Legal plays on packed hands: four bits a rank, with the 3s lowest.

A set of ranks is a mask with the low bit of each rank's nibble. A play is its cards and a shape,
`kind << 8 | length << 4 | rank`, where rank is the lowest of its body. A pass is shape 0.
"""

from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.simd import lowest_bit, popcount

(
    PASS,
    SINGLE,
    PAIR,
    TRIPLET,
    TRIPLET_SINGLE,
    TRIPLET_PAIR,
    STRAIGHT,
    PAIR_STRAIGHT,
    AIRPLANE,
    AIRPLANE_SINGLES,
    AIRPLANE_PAIRS,
    FOUR_SINGLES,
    FOUR_PAIRS,
    BOMB,
    ROCKET,
    SOFT_BOMB,
    WILD_BOMB,
) = range(17)

# By kind: cards in each rank of the body, its least length, cards in a wing, wings for each rank.
BODY = (0, 1, 2, 3, 3, 3, 1, 2, 3, 3, 3, 4, 4, 4, 0, 4, 4)
SHORTEST = (0, 1, 1, 1, 1, 1, 5, 3, 2, 2, 2, 1, 1, 1, 1, 1, 1)
WING = (0, 0, 0, 0, 1, 2, 0, 0, 0, 1, 2, 1, 2, 0, 0, 0, 0)
WINGS_PER_RANK = (0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 2, 2, 0, 0, 0, 0)

RANKS = 0x111111111111111
SUITED_RANKS = 0x1111111111111
CHAIN_RANKS = 0x111111111111
JOKERS = 0x110000000000000
DECK = 0x114444444444444
ROCKET_SHAPE = ROCKET << 8 | 1 << 4 | 13
MAX_PLAYS = 2048
_TOP_BITS = 8 * RANKS
CARDS, SHAPE = 0, 1


@kernel
def thermometer(hand: int) -> int:
    """Bit k of each nibble says that more than k cards of the rank are held."""
    fours = hand >> 2 & RANKS
    one = (hand | hand >> 1) & RANKS | fours
    two = hand >> 1 & RANKS | fours
    three = hand & hand >> 1 & RANKS | fours
    return one | two << 1 | three << 2 | fours << 3


@kernel
def exact_counts(hand: int) -> int:
    """Bit k of each nibble says that exactly k + 1 cards of the rank are held."""
    levels = thermometer(hand)
    return levels & ~(levels >> 1 & RANKS * 7)


@kernel
def rank_set(hand: int) -> int:
    """One bit for each rank held, side by side."""
    ranks = thermometer(hand) & RANKS
    packed = 0
    while ranks:
        packed |= 1 << (lowest_bit(ranks) >> 2)
        ranks &= ranks - 1
    return packed


@kernel
def size(hand: int) -> int:
    return popcount(thermometer(hand))


@kernel
def bodies(levels: int, width: int, length: int) -> int:
    """The ranks at which `length` ranks in a row of `width` cards start, in a thermometer."""
    ranks = levels >> (width - 1) & RANKS
    if length > 1:
        ranks &= CHAIN_RANKS
        for _ in range(length - 1):
            ranks &= ranks >> 4
    return ranks


@kernel
def higher_bodies(levels: int, shape: int) -> int:
    """The bodies in a thermometer that top this shape's, whether or not wings can be found."""
    if shape >> 8 == ROCKET:
        return 0
    return bodies(levels, BODY[shape >> 8], shape >> 4 & 15) & -16 << 4 * (shape & 15)


@kernel
def bomb_count(hand: int) -> int:
    return popcount(hand >> 2 & RANKS) + (hand & JOKERS == JOKERS)


@kernel
def add_with_wings(
    plays: Ints, count: int, hand: int, body: int, shape: int, loose: int, wild: int
) -> int:
    """`wild` is one card of the wild rank, or 0."""
    kind, length, rank = shape >> 8, shape >> 4 & 15, shape & 15
    wing = WING[kind]
    wanted = WINGS_PER_RANK[kind] * length
    held, own_ranks = hand - body, (RANKS & (1 << 4 * length) - 1) * 15 << 4 * rank
    if not loose or length == 1:
        held &= ~own_ranks | 15 * wild
    spare = held
    if wing == 2 and held & 15 * wild:  # A wild card can pair an odd one.
        spare += held & SUITED_RANKS & ~own_ranks & ~wild
    neighbours = (1 << 4 * rank >> 4 | 1 << 4 * (rank + length)) & CHAIN_RANKS

    # Depth-first over rising ranks. The stack is `wings` itself: its top is the highest rank.
    wings = taken = path = 0
    floor = 0
    while True:
        choices = thermometer(spare - wings) >> (wing - 1) & RANKS & -1 << 4 * floor
        if taken < wanted and choices:
            floor = lowest_bit(choices) >> 2
            wings += wing << 4 * floor
            path = path << 4 | floor
            taken += 1
            continue
        if taken == wanted and count < MAX_PLAYS - 16:
            levels = thermometer(wings & ~(15 * wild))
            paired = ~((held | _TOP_BITS) - wings) >> 3 & RANKS
            cards = body + wings - paired + popcount(paired) * wild
            is_held = cards & 15 * wild <= hand & 15 * wild and cards & ~(15 * wild)
            is_odd = wings & JOKERS == JOKERS or levels >> 3 & RANKS or levels >> 2 & neighbours
            if is_held and (loose or not is_odd):
                plays[count, CARDS] = cards
                plays[count, SHAPE] = shape
                count += 1
        if taken == 0:
            return count
        wings -= wing << 4 * (path & 15)
        floor = (path & 15) + 1
        path >>= 4
        taken -= 1


@kernel
def list_plays(plays: Ints, hand: int, standing: int, loose: int) -> int:
    """Fill `plays` with what may follow the standing shape (0 to lead), any pass first."""
    count = 0
    if standing:
        plays[0, CARDS] = plays[0, SHAPE] = 0
        count = 1
    levels = thermometer(hand)
    for kind in range(SINGLE, ROCKET):
        follows = kind == standing >> 8
        if standing and not follows and (kind != BOMB or standing >> 8 == ROCKET):
            continue
        length = standing >> 4 & 15 if follows else SHORTEST[kind]
        starts = higher_bodies(levels, standing) if follows else bodies(levels, BODY[kind], length)
        while starts:
            while starts:
                shift = lowest_bit(starts)
                starts &= starts - 1
                body = (RANKS & (1 << 4 * length) - 1) * BODY[kind] << shift
                shape = kind << 8 | length << 4 | shift >> 2
                if WING[kind]:
                    count = add_with_wings(plays, count, hand, body, shape, loose, 0)
                elif count < MAX_PLAYS - 1:
                    plays[count, CARDS] = body
                    plays[count, SHAPE] = shape
                    count += 1
            if follows or length == 1:
                break
            length += 1
            starts = bodies(levels, BODY[kind], length)
    if hand & JOKERS == JOKERS:
        plays[count, CARDS] = JOKERS
        plays[count, SHAPE] = ROCKET_SHAPE
        count += 1
    return count
