import random
import statistics

from landlord.ai import Level
from landlord.host.state.rating import AI_RATINGS, LANDLORD_EDGE, START, Rating, rate


def play(rng, ratings, strengths, landlord):
    """Who wins follows the true strengths, on the Elo curve."""
    peasants = statistics.mean(s for seat, s in enumerate(strengths) if seat != landlord)
    chance = 1 / (1 + 10 ** ((peasants - strengths[landlord] - LANDLORD_EDGE) / 400))
    return rate(ratings, landlord, rng.random() < chance)


def test_ratings_find_the_strengths_of_a_simulated_club():
    rng, strengths = random.Random(0), [1300, 1400, 1500, 1600, 1700]
    ratings, tracks = [Rating()] * 5, [[] for _ in strengths]
    for _ in range(6000):
        seats = rng.sample(range(5), 3)
        after = play(rng, [ratings[s] for s in seats], [strengths[s] for s in seats], 0)
        for player, rating in zip(seats, after, strict=True):
            ratings[player] = rating
            tracks[player].append(rating.mean)
    settled = [statistics.mean(track[300:]) for track in tracks]
    shift = statistics.mean(settled) - 1500
    assert all(
        abs(found - shift - true) < 35 for found, true in zip(settled, strengths, strict=True)
    )


def test_neither_role_nor_ai_level_changes_where_a_rating_settles():
    rng = random.Random(1)
    for level, landlord in ((Level.NORMAL, 0), (Level.NORMAL, 1), (Level.EXPERT, 0)):
        rating, track, fixed = Rating(), [], AI_RATINGS[level]
        for _ in range(6000):
            rating = play(rng, [rating, level, level], [1450, fixed, fixed], landlord)[0]
            track.append(rating.mean)
        assert abs(statistics.mean(track[500:]) - 1450) < 35


def test_farming_easy_gains_nothing():
    for start in (Rating(), Rating(1700)):
        rating = start
        for _ in range(100):
            rating = rate([rating, Level.EASY, Level.EASY], 0, landlord_won=True)[0]
        assert rating == start
    assert rate([Rating(), Level.NORMAL, Level.NORMAL], 0, landlord_won=True)[0].mean > START
