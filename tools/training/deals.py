"""The games that the networks are trained on: their cards, objectives and players."""

from landlord.ai.compiled.casual import TEMPERS
from landlord.ai.compiled.game import (
    ANTI_SPRING,
    CALLS,
    CASUAL,
    CLUMPED,
    EAGERNESS,
    FOR_POINTS,
    GAME_SIZE,
    HANDS,
    KITTY,
    LOOSE,
    OPEN,
    SPRING,
    SPRINGS,
    STYLE,
    WILD,
    WILD_CARDS,
    draw,
    uniform,
)
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import DECK, JOKERS, RANKS
from landlord.ai.compiled.network import Scratch
from landlord.rules.styles.no_shuffle import SWAPS
from tools.training.auction import IS_OPEN, leader, seen_from
from tools.training.bidders import Bidders, finish_auction, seat_bidders

SCORE_GAMES, POINTS_GAMES = 0.45, 0.15  # The rest are for wins.
# The share of games with an auction. The caller needs the critic to know hopeless Landlords too.
AUCTIONED_FOR_SCORE, AUCTIONED_OTHERWISE = 0.8, 0.15
# The seats that the casual player holds, as bits; one of these is drawn for each game.
SEATINGS = (0,) * 14 + (1, 1, 6, 6, 2, 4)
OPENED_ON_A_WHIM = 0.1  # So that the critic knows every kind of open hand.


@kernel
def _deal_clumps(bidders: Bidders, rng: Ints) -> None:
    deck, ranks, place = bidders.deck, RANKS, int(uniform(rng) * 54)
    while ranks:
        card = draw(ranks, 1, rng)
        ranks -= card
        for _ in range(1 if card & JOKERS else 4):
            deck[place % 54] = card
            place += 1
    for _ in range(SWAPS):
        first, second = int(uniform(rng) * 54), int(uniform(rng) * 54)
        deck[first], deck[second] = deck[second], deck[first]
    for seat in range(3):
        bidders.hands[seat] = 0
        for place in range(17 * seat, 17 * seat + 17):
            bidders.hands[seat] += deck[place]


@kernel
def deal(bidders: Bidders, rng: Ints) -> None:
    style = bidders.style[0] = bidders.styles[int(uniform(rng) * len(bidders.styles))]
    bidders.wild[0] = 1 << 4 * int(uniform(rng) * 13) if style & WILD_CARDS else 0
    if style & CLUMPED:
        _deal_clumps(bidders, rng)
    rest = DECK
    for seat in range(3):
        if not style & CLUMPED:
            bidders.hands[seat] = draw(rest, 17, rng)
        rest -= bidders.hands[seat]
    bidders.kitty[0] = rest


@kernel
def start_game(game: Ints, bidders: Bidders, landlord: int, for_score: bool) -> None:
    for slot in range(GAME_SIZE):
        game[slot] = 0
    for seat in range(3):
        game[HANDS + seat] = bidders.hands[(landlord + seat) % 3]
    game[KITTY] = bidders.kitty[0]
    game[HANDS] += game[KITTY]
    game[STYLE], game[WILD] = bidders.style[0], bidders.wild[0]
    if for_score:
        game[FOR_POINTS], game[LOOSE], game[SPRINGS] = 1, 1, SPRING | ANTI_SPRING


@kernel
def deal_and_seat(game: Ints, bidders: Bidders, scratch: Scratch, rng: Ints) -> None:
    objective, calls = uniform(rng), 0
    for_score = objective < SCORE_GAMES
    deal(bidders, rng)
    if uniform(rng) < (AUCTIONED_FOR_SCORE if for_score else AUCTIONED_OTHERWISE):
        while not leader(calls, bidders.style[0])[0]:
            deal(bidders, rng)
            seat_bidders(bidders, rng)
            calls = finish_auction(bidders, scratch, 0, rng)
    landlord = leader(calls, bidders.style[0])[1]
    start_game(game, bidders, landlord, for_score)
    game[CALLS] = seen_from(calls, landlord) if for_score else 0
    game[OPEN] = game[STYLE] != 0 and (calls & IS_OPEN != 0 or uniform(rng) < OPENED_ON_A_WHIM)
    game[FOR_POINTS] = objective < SCORE_GAMES + POINTS_GAMES
    game[CASUAL] = SEATINGS[int(uniform(rng) * len(SEATINGS))]
    game[EAGERNESS] = int(uniform(rng) * TEMPERS)
