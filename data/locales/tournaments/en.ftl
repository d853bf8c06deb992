### Tournaments.

entries-help = Every table gets the same cards, and you score by beating those who held yours. Rounds: { $rounds }, of two deals each. **Join** to play.
entries-start = { $name } presses **Start** when everyone is in.
entries-start-anyone = Anyone who has joined can press **Start**.
entries-start-at = ⏰ It starts by itself at { $when }, { $soon }, if two have joined.
tournament-was-open = This tournament was already open, and keeps { $settings }
rounds-count = Rounds: { $rounds }
entry-panel = 🪑 You are in the tournament. Your cards will appear here.
entry-event = It starts { $soon }, and you will be mentioned.
entry-late = 🪑 You are in from round { $round }, and score 0 on the deals before it. Your cards will appear here.
    .no-title = 🪑 You are in from round { $round }, too late for the title, and score 0 on the deals before it. Your cards will appear here.
web-event = 🏆 { $name } starts by itself. You will be mentioned in Discord.
entry-asleep = 💤 Updates have stopped. You will be mentioned when play begins.
round-of = **Round { $round } of { $rounds }**
deal-of = Deal { $deal } of { $deals }
deal-number = Deal { $deal }
after-deals = After { $scored } of { $deals } deals
tournament-waiting = ⏳ Still playing: { $names }
awaiting-ai = ⏳ The AI is still starting. No clock runs until then.
tournament-next-deal = ✅ Every table has finished. The next deal comes { $when }.
ping-round = round { $round } is being played. `/hand` shows your cards.
ping-event = the cards are dealt! No clock runs for two minutes.
hand-over = 🏁 **Hand finished**
seat-went-out = { $name } went out with **{ $play }**
passed-out-for-good = Nobody bid: 0 each
tables-playing = { $count ->
        [one] ⏳ Scores come when 1 more table has finished.
       *[other] ⏳ Scores come when { $count } more tables have finished.
    }
own-standing = 🏅 { $deal } · { $share } in all, place { $place } of { $people }
own-share = **{ $share }** this deal
own-forfeit = **0%** this deal, as the AI played it
forfeited = 🤖 0%
own-final = 🏆 { $deal } · **Final place { $place } of { $people }**, with { $share }
changing-tables = 🪑 Finding your next table…
final-standings = Final standings
champions = { $count ->
        [one] 👑 **{ $names }** is the champion!
       *[other] 👑 **{ $names }** share the title!
    }
place-line = `{ $place }` { $name } · **{ $share }** · { $points }
column-share = Score
share-legend = The percentage is how many you beat of those who held the same cards. A tie counts half, and a deal that the AI played for you 🤖 scores 0%.
compare-own = Your cards, at each table:
compare-seat = The cards of seat { $seat }, at each table:
compare-pick = Choose a table to replay
seat-number = Seat { $seat }
no-bids = nobody bid
tournament-expired = Nobody started this tournament. `/tournament` opens another.
tournament-empty = Everyone has left. `/tournament` opens another.
tournament-admin = A server manager ended this tournament.
admin-end-event = The weekly event goes on. Use the command again to end that too.
tournament-unreachable = This tournament ended: the bot cannot reach its channel.
tournament-finished = This tournament has finished.
event-called-off = It is off this time: fewer than two people joined.
event-not-held = It could not be held this time.
event-moved = A manager has moved it to { $channel }. Those who had joined are still in.
event-put-off = A manager has moved it to { $when }. Join again then.
event-again = Next time: { $when }
several-left = 🚪 { $name } and { $others } more have left.
no-champion-finished = No champion: nobody played most deals and stayed to the end.
no-champion-empty = No champion: everyone has left.
no-champion-admin = No champion: a server manager ended this tournament.
no-champion-unreachable = No champion: the bot cannot reach this channel.
mark-left = left
mark-late = late
mark-absent = absent
leaders-of = top { $shown } of { $people }
