import numpy as np

from data.weights import load_weights
from landlord.ai.compiled import network
from landlord.ai.compiled.belief import CASUAL_SEATS, FIRST_HAND
from landlord.ai.compiled.game import HANDS, KITTY, TURN
from landlord.ai.compiled.search import rate_plays, value_deals
from landlord.ai.position import encode, position_of
from landlord.ai.tactics import legal_moves
from landlord.rules import Cards
from tests.support.ai import ai_game, view_to_move, warm_brain
from tests.support.reference_networks import actor_logits, critic_outputs


def positions(games):
    for hand in (hand for number in range(games) for hand in ai_game(number)[:-1]):
        view = view_to_move(hand)
        yield hand, view, position_of(view, for_points=True)


def test_the_vector_code_matches_plain_matrix_products():
    weights = load_weights()
    net, scratch = network.build_network(weights), network.new_scratch()
    values = np.zeros((1, 2), np.float32)
    for _, view, (game, _) in positions(2):
        plays = encode(legal_moves(view))
        rate_plays(net, scratch, game, plays)
        expected = actor_logits(weights, scratch.position_inputs, scratch.play_inputs[: len(plays)])
        np.testing.assert_allclose(scratch.logits[: len(plays)], expected, atol=0.15, rtol=0.01)
        value_deals(net, scratch, game[None], values)
        wins = np.tanh(critic_outputs(weights, scratch.critic_inputs[None])[0, 0] / 2)
        assert abs(values[0, 0] - wins) < 0.02


def test_the_true_hidden_cards_change_neither_the_actor_nor_the_sampled_deals():
    player = warm_brain().model.player
    for hand, view, position in positions(3):
        true = position._replace(game=position.game.copy())
        true.game[HANDS : HANDS + 3] = [cards.packed for cards in hand.held]
        moves = legal_moves(view)
        assert np.array_equal(player.rank(position, moves)[1], player.rank(true, moves)[1])
        assert np.array_equal(player.worlds(position, 4, 1), player.worlds(true, 4, 1))


def test_sampled_deals_fit_what_the_seat_knows():
    for _, view, position in positions(4):
        first, seat = position.other_seats[0], int(position.game[TURN])
        for world in warm_brain().model.player.worlds(position, 10, view.turn).tolist():
            cards = Cards(world[FIRST_HAND])
            assert len(cards) == view.counts[first]
            assert view.unseen.holds(cards)
            assert seat == 0 or cards.holds(Cards(int(position.game[KITTY])))
            assert not world[CASUAL_SEATS] >> seat & 1


def test_sampled_deals_are_nearer_the_truth_than_shuffled_ones():
    rng, guessed, shuffled = np.random.default_rng(0), 0, 0
    for hand, view, position in positions(8):
        if view.seat == 0:
            truth = hand.held[1]
            for world in warm_brain().model.player.worlds(position, 20, view.turn).tolist():
                guessed += len(Cards(world[FIRST_HAND]) & truth)
                shuffled += len(
                    Cards.of(rng.permutation(list(view.unseen)).tolist()[: len(truth)]) & truth
                )
    assert guessed > 1.03 * shuffled
