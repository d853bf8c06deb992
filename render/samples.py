"""A made-up table, for checking a channel and for filling the caches."""

from PIL import Image

from landlord.rules import RANKS, Bid, Deal, Hand, Rules
from landlord.rules.suits import Suit
from render.drawing import cards
from render.drawing.suits import Card
from render.scene import Picture, Scene, Sitter, Words
from render.sheets.leaderboard import BoardRow, BoardSection, draw_leaderboard
from render.table.still import draw_table

WORDS = Words(
    landlord="Landlord",
    peasant="Peasant",
    passed="Pass",
    no_bid="No bid",
    bids=("Bid 1", "Bid 2", "Bid 3"),
    double="Double",
    no_double="No double",
    kitty="Kitty",
    bid="Bid",
    small_joker="Small",
    big_joker="Big",
    auto="Auto",
)
SITTERS = (Sitter("Dou Dizhu"), Sitter("Long", mascot="long"), Sitter("Hu", mascot="hu"))


def _sample_scene(variant: int, seat: int | None) -> Scene:
    deal = Deal.from_seed(str(variant).encode())
    hand = Hand.start(deal, Rules(doubling=False)).apply(0, Bid(3))
    hand = hand.apply(0, max(hand.view(0).legal_plays(), key=lambda play: len(play.cards)))
    return Scene(hand.view(seat), SITTERS, WORDS, tracker=True)


def sample_picture(variant: int = 0) -> Picture:
    """A table one play into a hand; each variant has its own deal."""
    return draw_table(_sample_scene(variant, 0))


def warm_up() -> None:
    """Fill the caches now, so that the first table or board does not wait."""
    warm_up_boards()
    warm_up_tables()


def warm_up_boards() -> None:
    digits = ["+-,0123456789"[at : at + 3] for at in range(0, 13, 3)]
    rows = [BoardRow(place, "A", (digits[place % 5],) * 2, place == 1) for place in range(1, 13)]
    draw_leaderboard("", "", [BoardSection("", ("A", "A"), rows)])


def warm_up_tables() -> None:
    for seat in (None, 0):
        draw_table(_sample_scene(0, seat))
    scrap = Image.new("RGB", (1, 1))
    for card in (Card(rank, suit) for rank in RANKS for suit in Suit):
        for size in (cards.HAND, cards.LARGE, cards.MEDIUM):
            cards.lay_row(scrap, [card, card], (0, 0), size.step, size, WORDS, size is cards.MEDIUM)
