### What Hint and Review say.

hint-idea = 💡 { $number }/{ $count } **{ $play }**: { $why }
hint-must-pass = 💡 Nothing beats it, so pass.
hint-call = 💡 **{ $call }**: { $why }
why-partners_play = your partner's play
why-saves_bomb = saves your bomb
why-keeps_sets = keeps sets whole
why-saves_cards = saves your cards
why-goes_out = goes out
why-certain_win = a certain win
why-bomb_retakes = a bomb retakes the lead
why-bombs = raises the stake
why-free_bomb = is free at the cap
why-feeds_partner = feeds your partner
why-beyond_last_card = one card cannot beat it
why-highest_left = only a bomb beats it
why-sheds_many = sheds { $cards } cards
why-lowest_answer = lowest that beats it
why-sheds_lowest = sheds your lowest
why-leaves_plays =
    { $plays ->
        [one] leaves 1 play
       *[other] leaves { $plays } plays
    }
why-top-cards = { $count } of the 6 jokers and 2s
why-bombs-held =
    { $count ->
        [one] a bomb
       *[other] { $count } bombs
    }
why-chance-bidding = { $chance } to win as Landlord
why-chance-call = { $chance } to win if you call
why-chance-grab = { $chance } to win if you grab
why-chance-doubling = { $chance } to win
reason-missed_win = You had a certain win
reason-fed_opponent = This gave an opponent more ways out
reason-feed_partner = Your partner could go out more easily on the other play
reason-overtook_partner = This overtook your partner
reason-split_bomb = This broke up a bomb
reason-split_chain = This broke up a run
reason-split_group = This split cards of one rank
reason-early_bomb = The bomb was worth keeping
reason-missed_bomb = This was the moment to bomb
reason-should_beat = This let an opponent's play stand
reason-should_pass = Those cards were worth keeping
reason-wrong_wings = The right play, with the wrong cards attached
reason-too_high = A lower one was better
reason-too_low = A higher one was better
reason-better_order = The other play leaves fewer plays to make
reason-missed_doubling = Going out at once wasted a bomb's double
reason-raised_stake = This raised the stake in a hand that looked lost
reason-risked_spring = Passing risked a spring, which doubles the loss
reason-relieve_partner = This was the time to take over from your partner
reason-bomb_in_parts = Those cards were worth more in other plays than as a bomb
reason-add_wings = This could have carried wings
reason-drop_wings = The attached cards were worth keeping
reason-other_length = A run of another length was better
reason-other_kind = Another kind of play was better: { $better }, not { $played }
reason-bid_too_high = You bid more than these cards were worth
reason-bid_too_low = These cards were worth a higher bid
reason-should_double = These cards were worth doubling
reason-should_not_double = These cards were too weak to double
reason-doubled_too_little = These cards were worth a super double
reason-doubled_too_much = These cards were worth only a plain double
reason-weak_for_landlord = These cards were too weak for the Landlord
reason-fit_for_landlord = These cards were good enough for the Landlord
reason-should_not_open = These cards were better kept hidden
reason-spent_wild = A wild card was worth keeping
reason-should_spend_wild = A wild card would have kept a better card back
reason-other_meaning = The same cards had a better meaning
