"""Wild cards in packed hands. `wild` is one card of the wild rank, or 0 where there is none."""

from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import (
    BODY,
    BOMB,
    CARDS,
    JOKERS,
    MAX_PLAYS,
    RANKS,
    ROCKET,
    ROCKET_SHAPE,
    SHAPE,
    SHORTEST,
    SINGLE,
    SOFT_BOMB,
    SUITED_RANKS,
    WILD_BOMB,
    WING,
    WINGS_PER_RANK,
    add_with_wings,
    bomb_count,
    higher_bodies,
    list_plays,
    size,
    thermometer,
)
from landlord.ai.compiled.simd import lowest_bit, popcount
from landlord.ai.wilds import MOST_WILDS_IN_A_LEAD, NEARLY_OUT
from landlord.rules import Kind

_MOST_IN_A_LEAD = (4, *(MOST_WILDS_IN_A_LEAD.get(kind, 4) for kind in Kind))
_TWOS = 1 << 48
_LONGEST = 12


@kernel
def naturals_in(hand: int, wild: int) -> int:
    return hand & ~(15 * wild)


@kernel
def wilds_in(hand: int, wild: int) -> int:
    return (hand & 15 * wild) >> lowest_bit(wild) if wild else 0


@kernel
def soft_bomb_count(hand: int, wild: int) -> int:
    """The most that its wild cards can make."""
    wilds, bombs = wilds_in(hand, wild), 0
    levels = thermometer(naturals_in(hand, wild))
    for lacking in range(1, min(wilds, 3) + 1):
        ranks = levels >> 3 - lacking & ~(levels >> 4 - lacking) & SUITED_RANKS
        made = min(popcount(ranks), wilds // lacking)
        wilds, bombs = wilds - made * lacking, bombs + made
    return bombs


@kernel
def doublings_in(hand: int, wild: int) -> int:
    """How many times its bombs could double the stake."""
    if not wild:
        return bomb_count(hand)
    all_wild = 2 * (wilds_in(hand, wild) == 4)
    return 2 * bomb_count(naturals_in(hand, wild)) + max(all_wild, soft_bomb_count(hand, wild))


@kernel
def doublings_of(shape: int, wild: int) -> int:
    return (shape >> 8 >= BOMB) * (2 if wild and shape >> 8 != SOFT_BOMB else 1)


@kernel
def _natural_part(levels: int, width: int, length: int, low: int) -> int:
    """As many of a body's cards as a thermometer holds."""
    held = levels & (RANKS & (1 << 4 * length) - 1) * ((1 << width) - 1) << 4 * low
    return (held & RANKS) + (held >> 1 & RANKS) + (held >> 2 & RANKS) + (held >> 3 & RANKS)


@kernel
def _fillable(hand: int, wild: int, wilds: int, kind: int, length: int) -> int:
    """The ranks at which a body can start, with so many wild cards to fill it."""
    levels, width, starts = thermometer(naturals_in(hand, wild)), BODY[kind], 0
    body = (RANKS & (1 << 4 * length) - 1) * ((1 << width) - 1)
    for low in range(13 if length == 1 else 13 - length):
        held = popcount(levels & body << 4 * low)
        # Wild cards alone are their own rank, but a natural wing is company enough.
        if held + wilds >= width * length and (held or WING[kind] or 1 << 4 * low == wild):
            starts |= 1 << 4 * low
    return starts | (levels & JOKERS if kind == SINGLE else 0)


@kernel
def answer_count(hand: int, wild: int, shape: int) -> int:
    """How many bodies in a hand top this shape's, whether or not wings can be found."""
    if not hand & 15 * wild or shape >> 8 >= BOMB:
        return popcount(higher_bodies(thermometer(hand), shape))
    starts = _fillable(hand, wild, wilds_in(hand, wild), shape >> 8, shape >> 4 & 15)
    return popcount(starts & -16 << 4 * (shape & 15))


@kernel
def _beats(bomb: int, standing: int) -> bool:
    order = (1, 3, 0, 2)  # Of BOMB, ROCKET, SOFT_BOMB and WILD_BOMB.
    if standing >> 8 < BOMB:
        return True
    if bomb >> 8 == standing >> 8:
        return bomb > standing
    return order[(bomb >> 8) - BOMB] > order[(standing >> 8) - BOMB]


@kernel
def _add_bodies(
    plays: Ints, count: int, hand: int, wild: int, shape: int, starts: int, loose: int
) -> int:
    """`shape` lacks only its rank. Each body takes all the natural cards that it can."""
    kind, length, levels = shape >> 8, shape >> 4 & 15, thermometer(naturals_in(hand, wild))
    while starts:
        low = lowest_bit(starts) >> 2
        starts &= starts - 1
        body = _natural_part(levels, BODY[kind], length, low)
        body += wild * (BODY[kind] * length - size(body))
        if WING[kind]:
            count = add_with_wings(plays, count, hand, body, shape | low, loose, wild)
        elif count < MAX_PLAYS - 1:
            plays[count, CARDS], plays[count, SHAPE] = body, shape | low
            count += 1
    return count


@kernel
def _add_swaps(plays: Ints, count: int, hand: int, wild: int, kept: int) -> int:
    """Each play again with wild cards in place of natural ones of the ranks `kept`."""
    while kept:
        card = 1 << lowest_bit(kept)
        kept &= kept - 1
        index = 0
        while index < count < MAX_PLAYS - 1:
            cards = plays[index, CARDS]
            has_both = cards & 15 * card and hand - cards & 15 * wild
            if has_both and naturals_in(cards - card, wild):
                plays[count, CARDS], plays[count, SHAPE] = cards - card + wild, plays[index, SHAPE]
                count += 1
            index += 1
    return count


@kernel
def _name_bombs(plays: Ints, count: int, wild: int, standing: int) -> int:
    """Gives each four its kind of bomb, and drops those that are too low."""
    left = 0
    for index in range(count):
        cards, shape = plays[index, CARDS], plays[index, SHAPE]
        if shape >> 8 == BOMB and cards & 15 * wild:
            shape = (SOFT_BOMB if cards != 4 * wild else WILD_BOMB) << 8 | shape & 255
        if shape >> 8 < BOMB or _beats(shape, standing):
            plays[left, CARDS], plays[left, SHAPE] = cards, shape
            left += 1
    return left


@kernel
def list_wild_plays(
    plays: Ints, hand: int, standing: int, loose: int, wild: int, every: bool
) -> int:
    """As `list_plays`. Unless `every` play is wanted, it lists those worth a thought.

    A list that fills `plays` is cut short, and one with swaps may name a play twice.
    """
    wilds = wilds_in(hand, wild)
    if not wilds and standing >> 8 <= ROCKET:
        return list_plays(plays, hand, standing, loose)
    plays[0, CARDS] = plays[0, SHAPE] = 0
    count = 1 if standing else 0
    for kind in range(SINGLE, ROCKET):
        follows = kind == standing >> 8 and kind != BOMB
        if standing and not follows and kind != BOMB:
            continue
        shortest = standing >> 4 & 15 if follows else SHORTEST[kind]
        for length in range(shortest, (shortest if follows or shortest == 1 else _LONGEST) + 1):
            left = size(hand) - length * (BODY[kind] + WING[kind] * WINGS_PER_RANK[kind])
            if left < 0:
                break
            is_free = every or standing or left <= NEARLY_OUT
            usable = wilds if is_free else min(wilds, _MOST_IN_A_LEAD[kind])
            starts = _fillable(hand, wild, usable, kind, length)
            starts &= -16 << 4 * (standing & 15) if follows else -1
            shape, cards = kind << 8 | length << 4, hand - (wilds - usable) * wild
            count = _add_bodies(plays, count, cards, wild, shape, starts, loose)
    kept = SUITED_RANKS if every else _TWOS | hand >> 2 & RANKS
    count = _name_bombs(plays, _add_swaps(plays, count, hand, wild, kept & ~wild), wild, standing)
    if hand & JOKERS == JOKERS:
        plays[count, CARDS], plays[count, SHAPE] = JOKERS, ROCKET_SHAPE
        count += 1
    return count
