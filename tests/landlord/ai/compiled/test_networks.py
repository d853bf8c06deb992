from dataclasses import replace

import numpy as np

from data.weights import load_weights
from landlord.ai import Objective
from landlord.ai.compiled import network
from landlord.ai.compiled.belief import CASUAL_SEATS, FIRST_HAND
from landlord.ai.compiled.game import HANDS, KITTY, TURN
from landlord.ai.compiled.jit import entry
from landlord.ai.compiled.search import rate_plays
from landlord.ai.plan import strength
from landlord.ai.position import encode, position_of
from landlord.ai.tactics import legal_moves
from landlord.rules import Cards
from tests.support.ai import ai_game, classic_player, view_to_move
from tests.support.reference_networks import actor_logits, critic_outputs


@entry
def critic_wins(net, scratch, game):
    return network.evaluate(net, scratch, game)[0]


def positions(games):
    for hand in (hand for number in range(games) for hand in ai_game(number)[:-1]):
        view = view_to_move(hand)
        yield hand, view, position_of(view, Objective.SCORE)


def softmax(logits):
    odds = np.exp(logits - logits.max())
    return odds / odds.sum()


def test_the_vector_code_matches_plain_matrix_products():
    weights = load_weights()
    net, scratch = network.build_network(weights), network.new_scratch()
    chance_errors, win_errors = [], []
    for _, view, (game, *_) in positions(2):
        plays = encode(legal_moves(view))
        rate_plays(net, scratch, game, plays)
        expected = actor_logits(weights, scratch.position_inputs, scratch.play_inputs[: len(plays)])
        chance_errors.append(
            np.abs(softmax(scratch.logits[: len(plays)]) - softmax(expected)).max()
        )
        value = critic_wins(net, scratch, game)
        wins = np.tanh(critic_outputs(weights, scratch.critic_inputs[None])[0, 0] / 2)
        win_errors.append(value - wins)
    # The sums are 16-bit, so each answer is a little off, but in no steady direction.
    assert max(chance_errors) < 0.08
    assert np.mean(chance_errors) < 0.01
    assert np.abs(win_errors).max() < 0.03
    assert abs(np.mean(win_errors)) < 0.002


def test_the_true_hidden_cards_change_neither_the_actor_nor_the_sampled_deals():
    player = classic_player()
    for hand, view, position in positions(3):
        true = position._replace(game=position.game.copy())
        true.game[HANDS : HANDS + 3] = [cards.packed for cards in hand.held]
        moves = legal_moves(view)
        assert np.array_equal(player.rank(position, moves)[1], player.rank(true, moves)[1])
        assert np.array_equal(player.worlds(position, 4, 1), player.worlds(true, 4, 1))
        sifted = [player.sifted_worlds(either, 20, 4, 1) for either in (position, true)]
        assert np.array_equal(*sifted)


def test_sampled_deals_fit_what_the_seat_knows():
    for _, view, position in positions(4):
        first, seat = position.other_seats[0], int(position.game[TURN])
        for world in classic_player().worlds(position, 10, view.turn).tolist():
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
            for world in classic_player().worlds(position, 20, view.turn).tolist():
                guessed += len(Cards(world[FIRST_HAND]) & truth)
                shuffled += len(
                    Cards.of(rng.permutation(list(view.unseen)).tolist()[: len(truth)]) & truth
                )
    assert guessed > 1.03 * shuffled


def test_sifted_deals_are_nearer_the_truth_than_proposed_ones():
    player, proposed, sifted = classic_player(), 0, 0

    def right_cards(worlds, truth):
        return sum(len(Cards(packed) & truth) for packed in worlds[:, FIRST_HAND].tolist())

    for hand, view, position in positions(12):
        if view.seat == 0 and len(view.history) > 12:
            proposed += right_cards(player.worlds(position, 50, 0), hand.held[1])
            sifted += right_cards(player.sifted_worlds(position, 200, 50, 0), hand.held[1])
    assert sifted > 1.01 * proposed


def test_a_double_suggests_good_cards_but_only_when_playing_for_the_score():
    player, view = classic_player(), view_to_move(ai_game(0)[0])

    def first_hands(doubled, objective):
        position = position_of(replace(view, doubles=(False, doubled, False)), objective)
        worlds = player.sifted_worlds(position, 200, 100, 0)
        return np.mean([strength(Cards(packed)) for packed in worlds[:, FIRST_HAND].tolist()])

    assert first_hands(True, Objective.SCORE) > first_hands(False, Objective.SCORE) + 0.5
    assert first_hands(True, Objective.POINTS) == first_hands(False, Objective.POINTS)
