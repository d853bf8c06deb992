"""The games that the networks are trained on: their cards, objectives and players."""

from landlord.ai.compiled.casual import TEMPERS
from landlord.ai.compiled.game import (
    ANTI_SPRING,
    CALLS,
    CASUAL,
    EAGERNESS,
    FOR_POINTS,
    GAME_SIZE,
    HANDS,
    KITTY,
    LOOSE,
    SPRING,
    SPRINGS,
    draw,
    uniform,
)
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import DECK
from landlord.ai.compiled.network import Scratch
from tools.training.bidders import Bidders, finish_auction, highest_bid, seat_bidders, seen_from

SCORE_GAMES, POINTS_GAMES = 0.45, 0.15  # The rest are for wins.
# The share of games with an auction. The caller needs the critic to know hopeless Landlords too.
AUCTIONED_FOR_SCORE, AUCTIONED_OTHERWISE = 0.8, 0.15
# The seats that the casual player holds, as bits; one of these is drawn for each game.
SEATINGS = (0,) * 14 + (1, 1, 6, 6, 2, 4)


@kernel
def deal(bidders: Bidders, rng: Ints) -> None:
    rest = DECK
    for seat in range(3):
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
    if for_score:
        game[FOR_POINTS], game[LOOSE], game[SPRINGS] = 1, 1, SPRING | ANTI_SPRING


@kernel
def deal_and_seat(game: Ints, bidders: Bidders, scratch: Scratch, rng: Ints) -> None:
    objective, calls = uniform(rng), 0
    for_score = objective < SCORE_GAMES
    deal(bidders, rng)
    if uniform(rng) < (AUCTIONED_FOR_SCORE if for_score else AUCTIONED_OTHERWISE):
        while not highest_bid(calls)[0]:
            deal(bidders, rng)
            seat_bidders(bidders, rng)
            calls = finish_auction(bidders, scratch, 0, 0, rng)
    landlord = highest_bid(calls)[1]
    start_game(game, bidders, landlord, for_score)
    game[CALLS] = seen_from(calls, landlord) if for_score else 0
    game[FOR_POINTS] = objective < SCORE_GAMES + POINTS_GAMES
    game[CASUAL] = SEATINGS[int(uniform(rng) * len(SEATINGS))]
    game[EAGERNESS] = int(uniform(rng) * TEMPERS)
