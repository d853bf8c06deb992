"""The card play of one hand as a small array. Seat 0 is the Landlord."""

from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import CARDS, PAIR, SHAPE, SINGLE, thermometer
from landlord.ai.compiled.simd import copier, lowest_bit
from landlord.ai.compiled.wild import doublings_in, doublings_of, list_wild_plays

# One slot for each seat.
HANDS, PLAYED, LAST_ACTION, LAST_LEAD, PASSED_SINGLE, PASSED_PAIR = range(0, 18, 3)
# KITTY is what the Landlord must still hold of it. WINNER is 1 for the Landlord, -1 for the
# Peasants and 0 until then. PASSED_* hold 15 - rank of the lowest that a seat let an opponent have.
# DOUBLINGS counts those of the bombs played, and a spring once the hand is over.
TURN, STANDING, STANDING_SEAT, KITTY, DOUBLINGS, WINNER, FOR_POINTS, LOOSE = range(18, 26)
# CASUAL has a bit for each seat that the casual player holds.
CASUAL, EAGERNESS = range(26, 28)
# SPRINGS has a bit for each spring that is still possible. CALLS is the word of `call_bits.py`.
# Both are 0 unless the game is played for the score.
SPRINGS, CALLS = range(28, 30)
# STYLE has a bit for each way in which it is not Classic. WILD is one card of the wild rank, or 0.
STYLE, WILD, OPEN = range(30, 33)
GAME_SIZE = 33

GRABBING, CLUMPED, WILD_CARDS = 1, 2, 4
SPRING, ANTI_SPRING = 1, 2

copy_game = copier(GAME_SIZE)


@kernel
def others(seat: int) -> tuple[int, int]:
    """A Peasant's Landlord and partner, or the Landlord's two Peasants."""
    return (1, 2) if seat == 0 else (0, 3 - seat)


@kernel
def apply(game: Ints, cards: int, shape: int) -> None:
    seat, standing = game[TURN], game[STANDING]
    following = (seat + 1) % 3
    game[TURN] = following
    game[LAST_ACTION + seat] = shape
    if not shape:
        kind = standing >> 8
        if (seat == 0 or game[STANDING_SEAT] == 0) and SINGLE <= kind <= PAIR:
            slot = seat + (PASSED_SINGLE if kind == SINGLE else PASSED_PAIR)
            game[slot] = max(game[slot], 15 - (standing & 15))
        if game[STANDING_SEAT] == following:
            game[STANDING] = 0
        return
    if not standing:
        game[LAST_LEAD + seat] = shape
    if seat:
        game[SPRINGS] &= ~SPRING
    elif game[PLAYED]:
        game[SPRINGS] &= ~ANTI_SPRING
    game[HANDS + seat] -= cards
    game[PLAYED + seat] += cards
    game[STANDING] = shape
    game[STANDING_SEAT] = seat
    game[DOUBLINGS] += doublings_of(shape, game[WILD])
    if seat == 0:
        gone = thermometer(game[KITTY]) & thermometer(cards)
        while gone:
            game[KITTY] -= 1 << (lowest_bit(gone) & ~3)
            gone &= gone - 1
    if not game[HANDS + seat]:
        game[WINNER] = 1 if seat == 0 else -1
        game[DOUBLINGS] += game[SPRINGS] & (ANTI_SPRING if seat else SPRING) != 0


@kernel
def stake_room(game: Ints) -> float:
    """The unit in which the critic says what bombs and springs will add. 0 if none can."""
    doublings = 0
    for seat in range(3):
        doublings += doublings_in(game[HANDS + seat], game[WILD])
    if game[STYLE] & (CLUMPED | WILD_CARDS) and doublings:
        return float(2.0 ** (doublings / 2))
    return 1.0 if doublings + game[SPRINGS] else 0.0


@kernel
def usual_stake(game: Ints) -> float:
    """How much more the mover's points vary than in Classic, going by its own cards alone."""
    if not game[STYLE] & (CLUMPED | WILD_CARDS):
        return 1.0
    return float(2.0 ** (0.5 + doublings_in(game[HANDS + game[TURN]], game[WILD]) / 2))


@kernel
def landlords_known(game: Ints) -> int:
    """The cards that every seat knows the Landlord to hold."""
    return int(game[HANDS] if game[OPEN] else game[KITTY])


@kernel
def list_turn(plays: Ints, game: Ints, every: bool) -> int:
    """The mover's plays. With wild cards, only those worth a thought unless `every` is set."""
    hand = game[HANDS + game[TURN]]
    return list_wild_plays(plays, hand, game[STANDING], game[LOOSE], game[WILD], every)


@kernel
def advance(game: Ints, plays: Ints) -> int:
    """Make every move that needs no thought. List the next real choice; 0 if the hand is over."""
    while not game[WINNER]:
        hand = game[HANDS + game[TURN]]
        count = list_turn(plays, game, False)
        forced = 0 if count == 1 else -1
        for index in range(count):
            if plays[index, CARDS] == hand:
                forced = index
        if forced < 0:
            return count
        apply(game, plays[forced, CARDS], plays[forced, SHAPE])
    return 0


@kernel
def uniform(rng: Ints) -> float:
    """The next number in [0, 1) from a one-word generator (a 64-bit LCG with mixed output)."""
    state = rng[0] * 6364136223846793005 + 1442695040888963407
    rng[0] = state
    mixed = (state ^ (state >> 32 & 0xFFFFFFFF)) * 0x2545F4914F6CDD1D
    return float(mixed >> 24 & 0xFFFFFFFFFF) / (1 << 40)


@kernel
def draw(pool: int, count: int, rng: Ints) -> int:
    """`count` cards of the pool, each choice equally likely."""
    cards = thermometer(pool)
    left = 0
    rest = cards
    while rest:
        left += 1
        rest &= rest - 1
    drawn = 0
    while count:
        if uniform(rng) * left < count:
            drawn += 1 << (lowest_bit(cards) & ~3)
            count -= 1
        cards &= cards - 1
        left -= 1
    return drawn
