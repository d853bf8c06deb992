### What /cards answers.

typed-not-understood = “{ $part }” was not understood. Try `33`, `3-7` or `pass`.
typed-wrong-kind = Those cards are no “{ $kind }”.
typed-no-run = “{ $part }” is no run. Runs go evenly, from 3 up to A.
typed-not-held = Not in your hand: { $cards }
typed-with-wilds = With wild cards: **{ $play }**. Press **Play**.
typed-several = Read as **{ $play }**. Press **Play**, or pick another.
typed-too-long = That is longer than { $limit } characters.
typed-which-joker = You hold both jokers. Type `small joker` or `big joker`.
typed-empty = Type the cards to play, or `pass`.
typed-call-wanted = Play has not begun. Type { $choices } or { $last }.
