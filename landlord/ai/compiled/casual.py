"""A casual player, who sheds low cards, counts nothing and sometimes slips.

Between equals a poor hand loses whatever is done with it, so self-play alone never learns to make
the most of one. Sparring with this player does, and most seats at a real table are nearer to it.
"""

from landlord.ai.compiled.game import EAGERNESS, HANDS, STANDING, STANDING_SEAT, TURN, WILD
from landlord.ai.compiled.jit import Floats, Ints, kernel
from landlord.ai.compiled.moves import BOMB, CARDS, SHAPE, bomb_count, size
from landlord.ai.compiled.plans import fewest_plays
from landlord.ai.compiled.wild import naturals_in, wilds_in

TEMPERS = 4
"""A game's EAGERNESS runs from 0, who would sooner pass than split a pair, to TEMPERS - 1."""


@kernel
def score_casually(logits: Floats, memo: Ints, game: Ints, plays: Ints, count: int) -> int:
    """Fill `logits` for the seat to move, and return the index of the likeliest play."""
    seat, wild = game[TURN], game[WILD]
    hand = naturals_in(game[HANDS + seat], wild)
    partners = game[STANDING] != 0 and seat != 0 and game[STANDING_SEAT] != 0
    best = 0
    for index in range(count):
        cards, shape = plays[index, CARDS], plays[index, SHAPE]
        rest = hand - naturals_in(cards, wild)
        steps = fewest_plays(memo, rest)
        score = -3.0 * steps - 2.5 * wilds_in(cards, wild)
        if shape:
            score += 2.0 + 3.0 * game[EAGERNESS] - 0.7 * (shape & 15) + 0.2 * size(cards)
            score -= 4.0 * partners + 4.0 * (bomb_count(hand) - bomb_count(rest))
            if shape >> 8 >= BOMB:
                score += 0.7 * (shape & 15) - min(steps, 5) - 2.0 * game[EAGERNESS]
                score -= 8.0 * partners
        logits[index] = score
        if logits[index] > logits[best]:
            best = index
    return best
