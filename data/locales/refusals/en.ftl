### Why something was not allowed.

refusal-not_your_turn = It is not your turn.
    .chosen = You have chosen, and the others are still deciding.
refusal-wrong_phase = That cannot be done at this stage.
    .early = Play has not begun yet.
    .bidding = The bidding is over.
    .doubling = There is no doubling round now.
    .opening = A hand is opened once, before the first lead.
refusal-not_in_style = This style has no such choice.
refusal-illegal_bid = A bid must be higher than the last one.
    .unknown = { refusal-not_in_style }
refusal-game_over = That hand is over.
    .puzzle = That try is over. **Retry** begins again.
refusal-must_lead = You lead, so you cannot pass.
refusal-not_held = Those cards are not in your hand.
refusal-not_a_play = Those cards make no combination. See `/rules`.
    .meaning = Only wild cards stand for others, and never for jokers or alone.
refusal-strict_wings = This table's strict wings bar those cards. See `/rules`.
refusal-does_not_beat = That does not beat it.
refusal-not_seated = You have no seat here. Press **Join** to get one.
    .queued = You are in the queue, and have no cards yet.
refusal-seated_elsewhere = You are already at another table or in a tournament. `/leave` gives that up.
refusal-not_opener = Only whoever opened the table can change its rules.
refusal-no_help = This game has no Hint or Autoplay.
    .table = This table plays without hints.
refusal-cannot_hurry = There is nobody to hurry.
    .early = You can hurry them once they have taken an hour.
    .running = They have been hurried, and their clock is running.
refusal-not_entered = You are not in this tournament.
refusal-not_organiser = Whoever opened the tournament starts it.
refusal-too_few_entrants = A tournament needs at least two people.
refusal-tournament_full = This tournament is full. Open another in a new thread.
refusal-entries_closed = This tournament is in its last round, and takes no more entries.
    .left = You have left this tournament, and cannot come back.
refusal-changing_tables = Your next table is being dealt. Try again in a moment.
refusal-tournament_over = This tournament has ended. `/tournament` opens another.
refusal-queue_full = The queue for this table is full. Open another in a new thread.
refusal-stale = Too late: play had moved on.
refusal-table_closed = This table has closed. Try `/play` or `/solo`.
    .withdrawn = You are not in this tournament.
refusal-too_many_tables = Sorry, the bot is hosting all the tables it can. Please try again in a few minutes.
refusal-not_saved = That could not be saved, so it did not happen. Try again.
refusal-file_refused = Discord would not take the file here. Try again in a direct message to the bot.
refusal-unknown_control = That button is out of date. Use its command again, or `/hand` for your game.
    .panel = That button was out of date. This is your game now.
refusal-not_manager = That needs the Manage Server permission.
refusal-no_such_hand = That hand cannot be shown here. It may be unfinished, or somebody else's secret.
    .daily = Finish that daily deal first.
refusal-puzzle_gone = That puzzle has closed. `/puzzle` opens another.
refusal-puzzles_paused = The bot is busy with live tables. Try again in a moment.
refusal-nothing_to_share = Only a daily puzzle that you have solved can be shared.

## What is wrong with some cards: a sentence, and a few words to put beside them.

flaw-no_combination = { refusal-not_a_play }
    .short = not a play
flaw-not_that_kind = Those cards make no { $named }.
    .short = no { $named }
flaw-strict_wings = { refusal-strict_wings }
    .short = wings are strict
flaw-short_straight = A straight needs at least 5 cards.
    .short = needs 5 in a row
flaw-short_pair_straight = A pair straight needs at least 3 pairs.
    .short = needs 3 pairs
flaw-run_past_ace = A run cannot hold a 2 or a joker.
    .short = runs stop at A
flaw-run_with_gap = A run cannot skip a rank.
    .short = not in a row
flaw-triplet_wings = A triplet carries one card or one pair.
    .short = wrong wings
flaw-airplane_wings = An airplane carries a card for each triplet, or a pair for each.
    .short = wrong wings
flaw-four_wings = Four of a kind carries two cards or two pairs.
    .short = wrong wings
flaw-wrong_kind = Beating it needs a higher { $kind }, or a bomb.
    .short = needs { $kind ->
        [single] a single
        [pair] a pair
        [triplet] a triplet
       *[other] { $kind }
    }
flaw-wrong_run = Beating it needs a higher { $kind } of { $count } cards.
    .short = needs { $kind ->
        [straight] a straight
        [airplane] an airplane
       *[other] { $kind }
    }
flaw-wrong_length = It needs { $count } cards, like the { $kind } played.
    .short = needs { $count } cards
flaw-too_low = Too low: it must be higher than { $rank }.
    .short = too low
flaw-run_too_low = Too low: the run must end above { $rank }.
    .short = too low
flaw-body_too_low = Too low: it must be above { $rank }, and wings do not count.
    .short = too low
flaw-needs_bomb = Only a bomb or the rocket beats it.
    .short = needs a bomb
flaw-needs_higher_bomb = Only a higher bomb or the rocket beats it.
    .short = needs a higher bomb
flaw-needs_natural_bomb = A soft bomb cannot beat a natural bomb.
    .short = soft bombs are lower
flaw-needs_rocket = Only the rocket beats it.
    .short = needs the rocket
flaw-unbeatable = Nothing beats the rocket.
    .short = nothing beats it
refusal-no_game = You are not in a game here. Start one with `/play` or `/solo`.
refusal-game_elsewhere = You are in a game on another server. Use `/leave` there first.
refusal-listed_elsewhere = Nothing is erased yet: a game that is still open on another server lists you. Use `/privacy` on that server, or here once the game has ended.
