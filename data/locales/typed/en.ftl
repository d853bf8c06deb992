### What /cards answers.

typed-not-understood = “{ $part }” was not understood. Try `33`, `3-7` or `pass`.
typed-wrong-kind = Those cards are no “{ $kind }”. Type every card.
typed-not-held = Not in your hand: { $cards }
typed-with-wilds = With wild cards: **{ $play }**. Press **Play**.
typed-too-long = That is longer than { $limit } characters.
typed-which-joker = You hold both jokers. Type `small joker` or `big joker`.
typed-empty = Type the cards to play, or `pass`.
