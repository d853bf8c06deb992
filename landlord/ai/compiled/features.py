"""What the networks are shown, as lists of the inputs that are on.

The actor's inputs use the other two hands only through their sum and their sizes, which the seat
knows, unless the Landlord's is open. The critic sees all three, so outside training it is given
sampled deals.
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
    OPEN,
    PASSED_PAIR,
    PASSED_SINGLE,
    PLAYED,
    SPRING,
    SPRINGS,
    STANDING,
    STANDING_SEAT,
    STYLE,
    TURN,
    WILD,
)
from landlord.ai.compiled.jit import Ints, Shorts, kernel
from landlord.ai.compiled.moves import (
    BOMB,
    CHAIN_RANKS,
    JOKERS,
    PAIR_STRAIGHT,
    RANKS,
    ROCKET,
    STRAIGHT,
    bodies,
    bomb_count,
    higher_bodies,
    size,
    thermometer,
)
from landlord.ai.compiled.simd import lowest_bit, popcount
from landlord.ai.compiled.style_features import (
    TABLE_BITS,
    WILD_HAND_BITS,
    bomb_bits,
    table_bits,
    wild_count_bits,
    wild_hand_bits,
)
from landlord.ai.compiled.wild import answer_count, naturals_in, soft_bomb_count

HAND_INPUTS = 144
# Where each network's inputs for the grabbing styles begin, after those that Classic has too.
_POSITION_STYLE, _PLAY_STYLE, _CRITIC_STYLE = 660, 230, 548
_OPEN_HANDS = _POSITION_STYLE + TABLE_BITS + WILD_HAND_BITS + 13
POSITION_INPUTS = _OPEN_HANDS + HAND_INPUTS + WILD_HAND_BITS + 60
PLAY_INPUTS = _PLAY_STYLE + WILD_HAND_BITS + 16
CRITIC_INPUTS = _CRITIC_STYLE + TABLE_BITS + 3 * WILD_HAND_BITS
MAX_ACTIVE = 224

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
    kind = BOMB if shape >> 8 > ROCKET else shape >> 8
    return 1 << kind | 1 << 15 + (shape & 15) if shape else 1


@kernel
def wild_bits(memo: Ints, hand: int, wild: int) -> int:
    if not hand & 15 * wild:
        return 0
    return wild_hand_bits(hand, wild, memo[_plan(memo, naturals_in(hand, wild)), _LEFTOVER])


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
def _put_position_style(active: Shorts, memo: Ints, game: Ints, unseen: int) -> int:
    seat, wild = game[TURN], game[WILD]
    bits = wild_count_bits(unseen, wild) << 1 | (soft_bomb_count(unseen, wild) > 0)
    for other in others(seat):
        bits = bits << 4 | wild_count_bits(game[PLAYED + other], wild)
    bits = bits << WILD_HAND_BITS | wild_bits(memo, game[HANDS + seat], wild)
    count = put_bits(active, 0, _POSITION_STYLE, bits << TABLE_BITS | table_bits(game))
    if not (game[OPEN] and seat):
        return count
    # A Peasant who sees the Landlord's cards can tell the partner's too.
    landlord, partner = game[HANDS], naturals_in(game[HANDS + 3 - seat], wild)
    rivals = thermometer(naturals_in(game[HANDS + seat], wild)) | thermometer(partner)
    count = put_hand(active, count, _OPEN_HANDS, memo, naturals_in(landlord, wild), rivals)
    count = put_bits(active, count, _OPEN_HANDS + HAND_INPUTS, wild_bits(memo, landlord, wild))
    return put_bits(active, count, POSITION_INPUTS - 60, thermometer(partner))


@kernel
def _play_style_bits(memo: Ints, game: Ints, cards: int, shape: int) -> int:
    seat, wild = game[TURN], game[WILD]
    rival, other = others(seat)
    unseen = game[HANDS + rival] + game[HANDS + other]
    bits = bomb_bits(shape) | wild_count_bits(cards, wild) << 2
    if shape and unseen & 15 * wild:
        bits |= 1 << 6 + min(answer_count(unseen, wild, shape), 3)
    if shape and game[OPEN] and seat:
        bits |= 1 << 10 + min(answer_count(game[HANDS + rival], wild, shape), 2)
        bits |= 1 << 13 + min(answer_count(game[HANDS + other], wild, shape), 2)
    return bits << WILD_HAND_BITS | wild_bits(memo, game[HANDS + seat] - cards, wild)


@kernel
def position_inputs(active: Shorts, memo: Ints, game: Ints) -> int:
    seat, standing = game[TURN], game[STANDING]
    hand = game[HANDS + seat]
    seats = others(seat)
    unseen = game[HANDS + seats[0]] + game[HANDS + seats[1]]
    count = first = 0
    count = _put_position_style(active, memo, game, unseen) if game[STYLE] else 0
    own, unseen = naturals_in(hand, game[WILD]), naturals_in(unseen, game[WILD])
    count = put_hand(active, count, first, memo, own, thermometer(unseen))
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
    """`steps` is the fewest plays that shed the natural cards before this one."""
    seat, wild = game[TURN], game[WILD]
    hand = naturals_in(game[HANDS + seat], wild)
    rest = hand - naturals_in(cards, wild)
    rival, other = others(seat)
    unseen = thermometer(naturals_in(game[HANDS + rival] + game[HANDS + other], wild))
    rival_size, other_size = size(game[HANDS + rival]), size(game[HANDS + other])
    played = size(cards)
    count = first = 0
    if game[STYLE]:
        count = put_bits(active, count, _PLAY_STYLE, _play_style_bits(memo, game, cards, shape))
    count = put_hand(active, count, first, memo, rest, unseen)
    bits = _shape_bits(shape) | _rank_set(hand - rest) << 30
    count = put_bits(active, count, first + 144, bits)
    change = min(3, max(-2, fewest_plays(memo, rest) - steps)) + 2
    bits = 1 << change | 1 << 6 + min(played, 11)
    if shape:
        above = popcount(higher_bodies(unseen, shape))
        bits |= 1 << 18 + min(above, 6)
        bits |= (bomb_count(rest) < bomb_count(hand) and shape >> 8 < BOMB) << 25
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
    turn, standing, wild = game[TURN], game[STANDING], game[WILD]
    landlord = naturals_in(thermometer(game[HANDS]), wild)
    peasants = naturals_in(thermometer(game[HANDS + 1]) | thermometer(game[HANDS + 2]), wild)
    count = first = 0
    sizes = wilds = 0
    bits = 1 << 3 * turn + (game[STANDING_SEAT] if standing else turn) | 1 << 9 + game[FOR_POINTS]
    for seat in range(3):
        hand = game[HANDS + seat]
        rivals = landlord if seat else peasants
        count = put_hand(active, count, first, memo, naturals_in(hand, wild), rivals)
        wilds = wilds << WILD_HAND_BITS | wild_bits(memo, hand, wild)
        first += HAND_INPUTS
        sizes |= 1 << 12 * seat + min(size(hand), 12) - 1
        if standing and seat != game[STANDING_SEAT]:
            bits |= 1 << 41 + 3 * seat + min(answer_count(hand, wild, standing), 2)
    count = put_bits(active, count, _CRITIC_STYLE, wilds << TABLE_BITS | table_bits(game))
    count = put_bits(active, count, first, bits | _shape_bits(standing) << 11)
    count = put_bits(active, count, first + 50, sizes | game[CASUAL] << 36)
    return put_bits(active, count, first + 96, game[CALLS] << 2 | game[SPRINGS])
