### Group DMs, DMs between two people, and servers without the bot.

place-menu = Menu
    .about = The leaderboard, stats and history have the hands played here, and no others.
place-board = Leaderboard
place-stats = Stats
place-history = History
place-puzzle = Puzzle
place-rules = Rules
place-settings = Settings
place-privacy = My data

table-needs-company = A table needs a server, a group DM or a DM with a friend. Here you can play `/solo`.
tournament-needs-server = A tournament needs a server that has the bot. Try `/play` or `/solo`.
tournament-needs-bot = A tournament needs the bot to be a member of this server. Someone with Manage Server can [add it](<{ $link }>). `/play` works without that.
table-hidden = ⚠️ Discord will not show your table to others, because you lack **Use External Apps** or **Send Messages** here. It is open all the same, and you can play the AI. It appears once you have both and tap your panel, or once someone who has both uses `/play`. A manager can also [add the bot](<{ $link }>).
share-hidden = Nothing was shared: you need **Use External Apps** and **Send Messages** here.
export-cut-short = Discord allows no more files in one answer here, so this export is not complete. Ask again in a DM with the bot, or on a server that has it.

## Each of these replaces, in such a place, the text whose key follows `no-bot-`.

no-bot-table-unreachable = ⚠️ Others can't see the table. You need Use External Apps and Send Messages.
no-bot-you-left = You have left this table. **Join** seats you again.
no-bot-panel-asleep = 💤 Updates have stopped. Tap any button.
no-bot-ping-hurry = the table is waiting, and you have ten minutes. **My hand** shows your cards.
no-bot-ping-no-panel = it's your turn. **My hand** shows your cards.
no-bot-ping-seated = you have a seat. **My hand** shows your cards.
no-bot-closed-expired = This table sat idle and closed.
no-bot-closed-empty = Everyone has left this table.
no-bot-leave-lapsed = Play has moved on since that question, so you keep your seat. To leave now, press **Leave** again.
no-bot-failed = Something went wrong, and it has been logged. Your game is safe: **My hand** brings it back.
no-bot-stats-dailies = 📅 Daily deals finished: { $count }. They have their own board.
no-bot-history-none = There are no finished hands to show here yet.
no-bot-mode-lesson-left = You have left the lessons. **Rules**, in the **Menu**, takes them up again.
no-bot-review-not-yours = You did not play that hand.
no-bot-daily-not-on-board = You have no score on today's board. Everyone has one try a day.
no-bot-daily-late = 🌙 Its day ended before it did, so it misses the board.
no-bot-learn = New here? Learn
no-bot-puzzle-left = You have put the puzzle aside. **Puzzle**, in the **Menu**, takes it up again.
no-bot-refusal-not_a_play = Those cards make no combination.
no-bot-refusal-strict_wings = This table's strict wings bar those cards.
no-bot-flaw-no_combination = { no-bot-refusal-not_a_play }
no-bot-flaw-strict_wings = { no-bot-refusal-strict_wings }
no-bot-refusal-seated_elsewhere = You are already at another table or in a tournament. Leave that first.
no-bot-refusal-table_closed = This table has closed. The **Menu** opens another.
no-bot-refusal-unknown_control = That button is out of date. Try the **Menu**.
no-bot-refusal-puzzle_gone = That puzzle has closed. The **Menu** opens another.
no-bot-refusal-no_game = You are not in a game here. The **Menu** starts one.
no-bot-refusal-game_elsewhere = You are in a game somewhere else. Leave it there first.
no-bot-refusal-listed_elsewhere = Nothing is erased yet: a game that is still open somewhere else lists you. Erase there, or here once the game has ended.
