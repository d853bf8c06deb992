### Boards, seasons and a player's figures.

board-nobody = Nobody is on this board yet
board-elsewhere = Nobody is on this board yet. Try another style, period or section.
column-title = Title

season-champion-by-rating = 👑 { $section }: **{ $names }**, rated { $rating }
season-uncrowned = { $section }: No champion
season-counting = A crown needs { $hands } hands of your own and a total above zero. A hand mostly played by Hint or the AI adds only a loss. The highest total wins, or against the AI the highest rating.

command-admin-strike = strike
    .description = Strike a player from a season's boards and crowns, or undo that
    .player = Type a name and pick it, even of someone who has left the server
    .season = The number of a season, if not this one
strike-made = **{ $name }** is struck from season { $season }: off its boards, and out of its crowns.
strike-reach = They are also off the week's and the month's boards, while those hold hands of theirs from that season. All time, ratings and history stay as they are. To undo it later, give this command again.
strike-undone = **{ $name }** is back on the boards of season { $season }.
strike-undo = Undo
strike-again = Strike again
strike-mark = struck
strike-unknown = Nobody of that name has a hand in season { $season }. Pick a player from the list as you type.
strike-ambiguous = Several players in season { $season } have that name. Pick one from the list as you type.

stats-hinted = 💡 Hinted hands: { $count }
stats-absent = 🤖 Losses that the AI played: { $count }
stats-companions = **Played most with**
stats-with = won { $wins } of { $hands } together
stats-against = won { $wins } of { $hands } against
history-hinted = 💡 hinted
history-absent = 🤖 absent
history-unplayed = 🤖 cut short
