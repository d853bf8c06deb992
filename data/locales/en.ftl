### English. To add a language, copy each en.ftl under its language code and translate it.

language-name = English
# The Discord client locales that get this language by default, separated by spaces.
language-clients = en-US en-GB
# The folder of data/sounds/voice that has this language's call-outs.
language-voice = en
language-automatic = Follow Discord
list-separator = {", "}

## Terms

landlord = Landlord
peasant = Peasant
kitty = Kitty
bid-label = Bid
base-label = Base
wild-rank = { $rank }★ is wild
big-joker = Big Joker
small-joker = Small Joker
big-joker-short = Big
small-joker-short = Small
joker-button = 🃏{ $name }
spring = Spring
anti-spring = Anti-spring
mascot-long = Long
mascot-hu = Hu
mascot-xiong = Xiong
the-ai = The AI
someone = Someone
auto = Auto
kind-single = Single
kind-pair = Pair
kind-triplet = Triplet
kind-triplet_single = Triplet + single
kind-triplet_pair = Triplet + pair
kind-straight = Straight
kind-pair_straight = Pair straight
kind-airplane = Airplane
kind-airplane_singles = Airplane + singles
kind-airplane_pairs = Airplane + pairs
kind-four_singles = Four + two
kind-four_pairs = Four + two pairs
kind-bomb = Bomb
kind-rocket = Rocket
kind-soft_bomb = Soft bomb
kind-wild_bomb = Wild bomb
play-named = { $cards } ({ $kind })

## Buttons

join = Join
leave = Leave
start = Start
my-hand = My hand
sound = Sound
table-rules = Table rules
bid-bid_0 = No bid
bid-bid_1 = Bid 1
bid-bid_2 = Bid 2
bid-bid_3 = Bid 3
bid-call = Call
bid-no_call = No call
bid-grab = Grab
bid-no_grab = No grab
bid-base = Base 1
double = Double
no-double = No double
super-double = Super double
open-hand = Open hand
play = Play
pass = Pass
hint = Hint
hurry = Hurry
sort = Sort
clear = Clear
more = More
back = Back
next-hand = Next hand
rematch = Rematch
standings = Standings
compare = Compare
share = Share
watch-expert = Watch Expert
daily-yesterday = Yesterday
review = Review
replay = Replay
download = Download
first = First
previous = Previous
next = Next
last = Last

## The table and the panel. A panel has three short lines, so keep each text near its English length.

lobby-title = ## 🀄 Dou Dizhu · { $seated }/3
lobby-help = **Join** to play. **Start** deals now, with the AI in the empty seats.
lobby-panel = 🪑 You have a seat ({ $seated }/3). Your cards will appear here.
    .further = 🪑 You have a seat at table { $number } ({ $seated }/3). Your cards will appear here.
lobby-expires = -# Closes { $when } unless it starts.
your-turn-bidding = 👉 **Your bid**
your-turn-call = 👉 **Call Landlord?**
your-turn-grab = 👉 **Grab Landlord?**
your-turn-doubling = 👉 **Double the stake?**
your-turn-playing = 👉 **Your turn**
your-lead = 👉 **Your lead**
cannot-beat = 👉 **Nothing beats it**
waiting-bidding = ⏳ **{ $names }** to bid
waiting-call = ⏳ **{ $names }** may call
waiting-grab = ⏳ **{ $names }** may grab
waiting-doubling = ⏳ **{ $names }** may double
waiting-playing = ⏳ **{ $names }** to play
turn-ends = ends { $when }
passed-out = Nobody bid. Dealing again…
redealt = Nobody bid, so these are new cards.
you-chose = You chose **{ $choice }**.
is-landlord = 👑 { $name } is the Landlord.
you-are-landlord = 👑 You are the Landlord.
you-opened = Your hand is open, for ×2.
seat-count = { $name } ({ $count })
seat-played = { $name } played **{ $play }**
seat-passed = { $name } passed
you = { $name } (you)
card-count = { $count ->
        [one] **1** card
       *[other] **{ $count }** cards
    }
alt-card-count = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
doubled = doubled
super-doubled = super doubled
status-autoplay = on Autoplay
status-away = away, AI playing
status-left = left, AI playing
stake = { $bid } · Multiplier ×{ $multiplier } · Kitty: { $kitty }
cap-reached = Cap of { $cap } reached
    .for-one = { $name } is at the cap of { $cap }
your-hand = **Your hand:** { $cards }
you-are-autoplay = 🤖 Autoplay is on. Make a move to stop it.
you-are-away = 🤖 You missed two turns. **Tap any button** to play on.
tap-to-stay = ⚠️ **Tap any button** to keep your seat.
you-missed = ⏱️ Time ran out, so the AI moved for you.
you-were-hurried = 🤖 The AI is playing for you. **Tap any button** to play on.
you-are-hurried = ⏱️ You have been hurried: the AI moves if time runs out.
auto-passed = Nothing beat it, so you passed.
you-are-queued = 🪑 You are number { $place } in the queue.
you-play-next = 🪑 You play the next hand.
gives-way = 🪑 { $name } takes the seat of { $leaver } next.
replaces-ai = 🪑 { $name } plays the next hand.
must-tap = ⚠️ { $names }: tap any button in your panel to keep your seat.
you-left = You have left this table. **Join** or `/play` seats you again.
is-back = 🪑 Back at the table: { $names }
has-left = { $count ->
        [one] 🚪 { $names } has left.
       *[other] 🚪 { $names } have left.
    }
you-lost-seat = You lost your seat: you missed two turns, and did not tap before the next deal. **Join** seats you again.
panel-asleep = 💤 Updates have stopped. Tap any button, or use `/hand`.
rules-changed = ⚙️ { $name } set **{ $setting }**.
rules-changed-next = ⚙️ { $name } set **{ $setting }**, from the next deal.
rules-changed-several = ⚙️ { $name } changed several rules: see **More**, **Table rules**.
rules-pending = ⚙️ From the next deal: { $settings }
clock-waits = ⏱️ The clock starts after a tap from { $names }.
after-this-match = After this match: { $setting }
you-left-in-play = The AI is playing out your hand, and the score will appear here.
tracker = Tracker: { $cards }
selected = Selected: { $play }
selected-flawed = { $reason }: { $cards }
select-first = Select some cards first.
taps-dropped = Some taps were too fast to count. Check, then **Play**.
menu-prompt = Choose a play ({ $count })
menu-prompt-some = Choose a play ({ $listed } of { $count })
menu-empty = Nothing beats it
sorted-grouped = Sorted into groups.
sorted-by-rank = Sorted by rank.
queue = Queue: { $names }
and-more = and { $count } more
tap-my-hand = 🃏 { $names }: press **My hand** to see your cards.
restarted = 🔄 The bot restarted, and the game is safe. Press **My hand** to go on.
stalled = ⚠️ The bot cannot save just now. Play waits, and no turn is lost.
table-unreachable = ⚠️ The bot may no longer show the table. Play on here.
ping = it's your turn.
ping-hurry = the table is waiting, and you have ten minutes. `/hand` shows your cards.
ping-no-panel = it's your turn. `/hand` shows your cards.
ping-seated = you have a seat. `/hand` shows your cards.
seed-hash = Deal code: `{ $hash }`
seed = Deal key: `{ $seed }`
alt-table = The card table
alt-hand = Your hand: { $cards }

## Results

landlord-wins = The Landlord wins
peasants-win = The Peasants win
your-score = you **{ $points }**
rating-change = rating { $rating } ({ $change })
result-seat = { $seat } · **{ $points }** · { $cards }
went-out = went out with { $play }
result-stake = Stake: { $factors }
stake-capped = { $stake }, capped at { $cap }
cap-applied = Capped at { $cap }
    .for-one = Capped at { $cap } for { $name }
factor-bombs = { $count ->
        [one] Bomb
       *[other] { $count } bombs
    } ×{ $factor }
factor-rocket = Rocket ×{ $factor }
factor-grabs = { $count ->
        [one] Grab
       *[other] { $count } grabs
    } ×{ $factor }
factor-open_hand = Open hand ×{ $factor }
factor-soft_bombs = { $count ->
        [one] Soft bomb
       *[other] { $count } soft bombs
    } ×{ $factor }
factor-wild_bomb = Wild bomb ×{ $factor }
factor-spring = Spring ×{ $factor }
factor-anti_spring = Anti-spring ×{ $factor }
factor-landlord_doubled = Landlord doubled ×{ $factor }
factor-peasant_doubled = ×{ $factor } for doubling
totals = Totals: { $totals }
final-totals = Final totals: { $totals }
biggest-bomb = 💣 Biggest bomb: { $name }, { $bomb }
best-hand = 🌟 Best hand: { $name }, { $points }
total-absent = { $points } (missed most)
total-left = { $points } (left)
total-gave-way = { $points } (gave way)
hand-of = Hand { $hand } of { $hands }
match-won = { $count ->
        [one] 🏆 **{ $names }** wins the match.
       *[other] 🏆 **{ $names }** share the match.
    }
match-over = Match over
match-no-champion = No champion: nobody played most hands and stayed to the end.
    .unfinished = No champion: the match was not finished.
    .title = No champion
match-length = { $hands } hands
unearned-yours = 🤖 The AI played most of it, so this win does not count.
    .short = 🤖 Absent
unearned = 🤖 The AI played most of it for { $name }, whose win does not count.
new-title = 🎖️ New title: **{ $title }**
    .short = 🎖️ { $title }
hinted-yours = 💡 Mostly hinted, so your rating cannot rise.
    .short = 💡 Hinted
unplayed-yours = 🤖 It ended before you played, so your rating stays.
    .short = 🤖 Not rated
hurried-yours = ⏱️ Mostly not your moves, so your rating cannot rise.
    .short = ⏱️ Hurried
absent-from-daily = 🤖 The AI played most of it, so you have no place today.
    .short = 🤖 Absent
absent-loss = 🤖 The AI played most of it. A loss still counts.
    .short = 🤖 Absent
next-deal = next deal { $when }
next-waiting = Waiting for { $names } to press **{ $button }**.
practice-over = That was practice: no points or rating changed.
closed-expired = This table sat idle and closed. `/play` opens another.
closed-empty = Everyone has left this table. `/play` finds you another.
closed-admin = A server manager closed this table.
closed-unreachable = This table closed: the bot cannot reach its channel.
hand-void = The unfinished hand is not scored.
hand-played-out = The AI played out the hand, and it is scored.
deal-void = This deal is not scored, since other tables had not finished it.

## Answers and refusals

play-needs-thread = The bot is not in this private thread. Mention { $bot } here to let it in, then use `/play` again. `/solo` works without that.
missing-permissions = The bot needs these permissions here before it can open a table: **{ $names }**. `/solo` works without them.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
permission-connect = Connect
joined-existing = You have joined this channel's table.
joined-other-rules = This table was already open, and keeps { $settings }
from-next-hand = That counts from the next hand.
style-from-next-hand = { $style } begins with the next hand.
left-in-play = The AI plays out your hand. A loss counts; a win counts only if most of the decisions were yours.
left-daily = The AI plays out your hand. You keep a place on the board only if most of the decisions were yours.
leave-confirm = **Leave in the middle of this hand?**
leave-can-return = Until the hand ends, **Join** takes your seat back.
leave-is-final = You are the only person here, so it is played out at once and you cannot join it again.
leave-total = Your score so far: **{ $points }**
leave-yes = Yes, leave
stay = Stay
stayed = You keep your seat.
leave-lapsed = Play has moved on since that question, so you keep your seat. To leave now, use `/leave`.
leave-tournament = **Leave the tournament in { $channel }?**
    .final = You score 0 on every deal that you have not finished, rank below all who stay, and cannot come back.
    .early = You can join again until the last round begins.
leave-tournament-there = You are playing a tournament in { $channel }. Leaving it is final, so use `/leave` there.
only-your-own = In a DM you can see only your own games.
slow-down = That is too fast. Wait a moment and try again.
failed = Something went wrong, and it has been logged. Your game is safe: `/hand` brings it back.
sound-joined = 🔊 Sound is on. Press **Sound** again to stop it.
sound-left = 🔈 Sound is off.
sound-not_in_voice = Join a voice channel first, then press **Sound**.
sound-no_permission = The bot needs Connect, Speak and a free place in your voice channel. Stages will not do.
sound-busy = Another table on this server has the sound. A bot can be in only one voice channel.
sound-missing_extra = This bot has no sound until whoever runs it adds the `[voice]` extra.
sound-wrong_davey = This bot has no sound until whoever runs it updates it. `doudizhu doctor` says how.
sound-missing_opus = Sound needs libopus, which the bot's machine lacks.
sound-failed = The bot could not join the voice channel.

## Settings

setting = { $name }: { $value }
on = On
off = Off
tab-game = Game
tab-solo = Solo
    .about = **Your solo games.** Auto-pass passes when nothing beats the play.
tab-panel = Panel
    .about = **At public tables,** Vibration mentions you on your turn, and Auto-pass passes when nothing beats the play.
tab-audio = Audio
    .about = **What Sound plays** in your solo games.
tab-rules = Rules
tab-extras = Extras
tab-limits = Limits
    .about = **Cap** is the most that a Peasant wins or loses in a hand. Classic has none.
settings-title = ## ⚙️ Your settings
table-rules-title = **Table rules.** The AI level, doubling, style, wings, hands, cap and hints count from the next deal. Classic has no cap.
table-rules-locked = **Table rules.** Whoever opened the table can change them.
server-settings-title = **Server settings.** New tables start with these. The language is that of every public table.
setting-tracker = Card tracker
setting-hints = Hints
setting-effects = Effects
setting-grouped = Group cards
setting-text_only = Text only
setting-vibration = Vibration
setting-auto_pass = Auto-pass
setting-autoplay = Autoplay
setting-music = Music
setting-voice = Voice
setting-sound_effects = Sound effects
setting-level = AI level
setting-speed = Game speed
setting-hands = Hands
setting-doubling = Doubling round
setting-wings = Wings
setting-style = Style
setting-cap = Cap
level-easy = Easy
level-normal = Normal
level-expert = Expert
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-none = No clock
hands-open = No limit
hands-3 = 3
hands-6 = 6
hands-9 = 9
hands-12 = 12
wings-loose = Loose
wings-strict = Strict
cap-none = None
cap-32 = 32
cap-64 = 64
cap-128 = 128
style-classic = Classic
style-grab = Grab
style-no_shuffle = No-shuffle
style-wild = Wild
admin-ended = { $count ->
        [one] The table in this channel is closed.
       *[other] The { $count } tables in this channel are closed.
    }
admin-ended-tournament = The tournament in this channel has ended.
admin-end-again = Its tournament goes on. Use the command again to end that too.
admin-no-table = There is no table in this channel.
season-confirm = End season { $season }? The season's board starts again from zero. History, ratings and the other boards are kept.
season-start = Begin season { $season }
season-started = Season { $season } has begun.
season-over = ## 🏆 Season { $season } is over
season-champion = 👑 { $section }: **{ $names }**, with { $points }
season-no-champion = No champion: no hands were played in it.
season-kept = Season { $next } has begun. `/leaderboard` still has season { $season }.
no-such-season = That season has not begun. This is season { $season }.

## The club

board-title = Leaderboard
board-needs-server = Each server has its own leaderboard. In a DM, try `/stats`.
board-points = By points
board-rating = By rating
board-wins = By wins
board-week = This week
board-month = This month
board-season = Season { $season }
board-all = All time
every-style = Every style
board-people = With people
board-ai = Against the AI
board-empty = No hands yet
board-no-more = No more players
board-unranked = You are not on this board.
board-line = `{ $place }` { $name } · **{ $points }** · { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    } · { $wins } won · { $landlord } 👑 · ★{ $rating }
board-legend = 👑 wins as Landlord · ★ rating
page-of = Page { $page } of { $pages }
column-points = Points
column-hands = Hands
column-wins = Wins
column-rating = Rating
title-farmhand = Farmhand
title-tenant = Tenant
title-farmer = Farmer
title-merchant = Merchant
title-squire = Squire
title-landowner = Landowner
title-great_landlord = Great landlord
stats-none = { $name } has finished no hands here yet.
stats-points = **{ $points }** points from { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
stats-role = { $role }: **{ $rate }** won ({ $wins } of { $hands })
stats-feats = 💣 Bombs: { $bombs } · 🌸 Springs: { $springs }
stats-winning = 🔥 Streak: { $streak } won · best { $best }
stats-losing = 🌧️ Streak: { $streak } lost · best { $best } won
stats-rating = ★ Rating ({ $section }): { $rating }
stats-titles = 🏆 Tournament titles: **{ $titles }**, from { $count } played
stats-dailies = 📅 Daily deals finished: { $count }. They have their own board, under `/daily`.
stats-unearned = 🤖 Wins that the AI played, which do not count: { $count }
stats-chart = Rating of { $name }
history-title = ## 📜 Past hands
history-of = ## 📜 Past hands of { $name }
history-none = There are no finished hands to show here yet. `/solo` deals one.
history-pick = Choose a hand to replay
history-unearned = 🤖 absent, not counted
mode-public = Table
    .left = You have left the table.
mode-solo = Solo
    .left = You have left your solo game.
mode-daily = Daily deal
    .left = You have left the daily deal.
mode-practice = Practice
    .left = You have left your practice hand.
mode-lesson = Lesson
    .left = You have left the lessons. `/learn` takes them up again.
mode-tournament = Tournament
    .left = You have left the tournament.
replay-deal = The deal
replay-step = **Move { $step } of { $steps }** · { $move }
record-help = Here is the hand's record. `doudizhu replay FILE` tells it, and checks its deal.
review-not-yours = You did not play that hand. `/history` can replay it.
review-unavailable = Review needs the trained AI, which this bot could not load.
review-chart = Your chance of winning
review-axis = Your turns
review-curve = Your chance of winning after each turn: { $chances }
review-clean = ✅ No decision stands out as a mistake.
review-basis = Judged only by what you could know at the time. Small differences are left out.
review-leading = You were leading
review-facing = To beat: { $play }, from { $name }
review-by-ai = 🤖 The AI played most of this hand for you. Only your own decisions are judged.
review-overview = Overview
review-bidding = Your bid
review-doubling = Your double
review-turn = Your turn { $turn }
review-verdict = **#{ $number } { $reason }** · { $when }
review-advice = ❌ { $played } · ✅ { $better } · about { $points } points more
review-played = You chose
review-better = Better
review-chance = { $chance } to win
review-points = { $points } points
review-leaves =
    { $plays ->
        [0] Leaves nothing
        [one] Leaves 1 play
       *[other] Leaves { $plays } plays
    }
try-again = Try again #{ $number }
try-once-more = Try again
daily-board = Daily board
daily-title = ## 📅 Daily deal · { $day }
daily-line = `{ $place }` { $name } · **{ $points }** · 🔥 { $streak ->
        [one] 1 day
       *[other] { $streak } days
    }
daily-expert = Expert scored **{ $expert }** from your seat.
daily-share = 🀄 Dou Dizhu daily { $day } · { $standing }
daily-ahead = 🟩 ahead of Expert
daily-level = 🟨 level with Expert
daily-behind = 🟥 behind Expert
daily-not-on-board = You have no score on today's board. `/daily` gives everyone one try a day.
daily-late = 🌙 Its day ended before it did, so it misses the board.
    .short = 🌙 Too late
daily-next = The next deal comes { $when }.
daily-nobody = Nobody finished that day's deal.
daily-shared = You have shared that here already.
daily-expert-not-kept = Expert's play of this deal was not kept.

## /rules

rules-game =
    Three play: one **Landlord** against two **Peasants**. The first empty hand wins, and either Peasant going out wins for both.

    {"**"}1. Deal.** Everyone gets 17 cards, and 3 lie face down as the kitty.
    {"**"}2. Bid.** Each speaks once: 1, 2 or 3, above the last bid, or no bid. The highest bidder is the Landlord and takes the kitty. If nobody bids, the cards are dealt again.
    {"**"}3. Double.** If the table has this round, all three choose at once whether to double their stake.
    {"**"}4. Play.** The Landlord leads. In turn, beat the play with the same kind and length but higher, or pass. After two passes, whoever played last leads anything.

    From low to high: 3 4 5 6 7 8 9 10 J Q K A 2, Small Joker, Big Joker. Suits never matter.

    To play, press a ▶ button, or tap ranks and then **Play**. **Hint** suggests a move. Try it with `/solo`, or open a table with `/play`.
    .tab = The game
rules-plays =
    - **Single, pair, triplet:** 7 · 7 7 · 7 7 7
    - **Triplet with a single or a pair:** 7 7 7 + 4 · 7 7 7 + 4 4
    - **Straight**, five or more: 3 4 5 6 7
    - **Pair straight**, three or more: 3 3 4 4 5 5
    - **Airplane**, two or more triplets in a row: 3 3 3 4 4 4. It may carry one single, or one pair, for each triplet
    - **Four + two** singles or pairs: 9 9 9 9 + 3 5. This is not a bomb
    - **Bomb:** 9 9 9 9. It beats every other kind, and lower bombs
    - **Rocket:** both jokers. It beats everything

    Runs go from 3 up to A: never a 2 or a joker. The attached cards, called wings, do not count when plays are compared.

    With **loose** wings any cards may be attached. **Strict** wings may not share a rank with the body, be both jokers or a four, or be a triplet that would lengthen the airplane.
    .tab = Combinations
rules-plays-pictured =
    A bomb beats every other kind, and the rocket beats all. Runs can be longer, but stop at A. Attached cards (wings) are not compared.
    -# **Strict** wings may not share the body's rank, be both jokers or a four, or be a triplet that extends the airplane.
rules-scoring =
    Each Peasant settles with the Landlord alone, so the three scores add up to zero.

    The stake starts at the bid, and doubles:
    - for each **bomb** or **rocket** played
    - for a **spring**: the Landlord wins before either Peasant has played a card
    - for an **anti-spring**: the Peasants win, and the Landlord made only the opening play
    - if the Landlord doubled
    - if that Peasant doubled

    Say the bid is 2, one bomb is played, one Peasant doubled and the Landlord wins. That Peasant pays 8, the other 4, and the Landlord gains 12.

    Points are only for fun, and have no cash value.
    .tab = Scoring
rules-controls =
    Only you can see your panel. If it goes missing, press **My hand** or use `/hand`.
    - **▶ buttons** appear when you have few choices. Each plays at once
    - **Rank buttons** take the whole rank when you lead, and each further tap puts one back. When you follow, they take as many as you need. `7 ③` is three 7s, and a filled circle counts those selected. You can select while you wait
    - **The menu** lists the plays built on the ranks you have tapped. Tap 3 and 7 to find the straight
    - **Play** lays the selection, and **Pass** lets the play stand. A forced pass is made for you
    - **Hint** selects the best play and says why. Press it again for the next idea
    - **Sort** orders your hand by rank or in groups
    - **More** has Autoplay, Leave, your settings and the deal code
    - **The strip** across your picture counts the cards that you have not seen
    - `/cards` plays what you type: `33`, `3-7`, `three kings with 5`, `pass`

    At a public table each turn has a clock, unless **Game speed** is No clock. When it runs out the AI moves for you; after two misses it plays on for you, and you lose the seat unless you tap before the next deal. `/leave` gives the AI your hand. When the AI made most of your decisions, a loss counts but a win does not. A hand that mostly follows **Hint** earns points, but cannot raise your rating.
    .tab = Controls
rules-club =
    - **Join** finds you a seat. Four or five take turns, and three who wait get another table
    - **Watch** shows you any table, and **💬** says a line or throws a tomato
    - `/leaderboard` and `/stats` show points and ratings. Hands with other people are ranked apart from hands against the AI alone
    - `/play hands` plays a match, and `/tournament` deals every table the same cards and crowns a champion
    - `/puzzle` sets you an endgame with the cards face up, and has a new one for everyone each day
    - `/review` finds the decisions that cost you most, and lets you try them again
    - `/history` replays past hands with every card face up
    - `/daily` deals the whole server the same hand, once a day, with no Hint or Autoplay

    {"**"}Fair deals.** Each deal is shuffled with a secret key. **More** shows a code made from that key from the start, and the key at the end, so anyone can check that the cards were never changed. The AI sees only what a person in its seat would.
    .tab = The club
rules-styles = Styles
    .tab = Styles
    .classic =
        The bidding goes 1, 2 or 3, and the highest bid is the stake. The other pages describe this game.

        For another, give `style` to `/play`, `/solo` or `/tournament`, or change **Style** in the settings. Each style has its own leaderboard.
    .grabbing =
        - Each seat speaks once. It may **Call** or, once someone has, **Grab**. If anyone grabbed, the caller may grab back. The last to call or grab is the Landlord
        - The stake starts at 1, and each grab doubles it
        - The doubling round also has **Super double**, for ×4
        - Before leading, the Landlord may choose **Open hand**: everyone sees those cards, and the stake doubles
        - The table's **Cap** is the most that each Peasant wins or loses, after every factor: 64, unless it is set to 32, 128 or none
    .grab =
        As Classic, but with no points to bid.
        { rules-styles.grabbing }
    .no_shuffle =
        The deck is barely mixed, so ranks clump, and the three hands hold about three bombs between them. The rest is as in Grab.
        { rules-styles.grabbing }
    .wild =
        One rank is wild, and is shown once there is a Landlord. Its cards are gold, and marked ★.
        - A wild card stands for any rank from 3 to 2, never a joker. Wild cards played alone are their own rank
        - Select the cards, and the likeliest meaning is taken. The menu has the others
        - From the top: **rocket** ×4, **wild bomb** (the four wild cards) ×4, **bomb** of natural cards ×4, **soft bomb** (natural and wild) ×2. So 3 3 3 3 beats 2 2 2 2★

        The rest is as in Grab.
        { rules-styles.grabbing }
rules-other-style = This page is for Classic. **Styles** has what differs in { $style }.

## Commands. A name may have no spaces, and at most 32 characters; a description at most 100.

command-play = play
    .description = Open a Dou Dizhu table in this channel, or get a seat at one
command-solo = solo
    .description = Play Dou Dizhu in private against two AI players
command-tournament = tournament
    .description = Hold a tournament here, in which every table gets the same cards
command-hand = hand
    .description = Bring back your cards
command-leave = leave
    .description = Leave your table, tournament, puzzle or lesson
command-cards = cards
    .description = Play cards by typing them
command-leaderboard = leaderboard
    .description = Show this server's best players
command-stats = stats
    .description = Show a player's results and rating
command-history = history
    .description = Replay and download past hands
command-review = review
    .description = See where your last hand was won or lost
command-daily = daily
    .description = Play today's deal, the same for everyone on the server
command-puzzle = puzzle
    .description = Solve an endgame with the cards face up
command-learn = learn
    .description = Learn to play, in six short lessons
command-settings = settings
    .description = Language · 语言 · 語言, and your other settings
command-rules = rules
    .description = Learn the game and the controls
command-privacy = privacy
    .description = Export or erase your data
command-admin = admin
    .description = Manage Dou Dizhu on this server
command-admin-settings = settings
    .description = Set the language and the default rules of this server's tables
command-admin-end = end
    .description = Close the tables or the tournament in this channel
command-admin-season = season
    .description = Start a new season
option-level = level
    .description = How well the AI plays
    .easy = Easy
    .normal = Normal
    .expert = Expert
option-style = style
    .description = Which style of the game
    .classic = Classic
    .grab = Grab
    .no_shuffle = No-shuffle
    .wild = Wild
option-hands = hands
    .description = Play a match of this many hands
option-rounds = rounds
    .description = How many rounds, of two deals each. The default is 3
option-speed = speed
    .description = How long a turn may take
    .slow = Slow: 5 minutes
    .normal = Normal: 45 seconds
    .fast = Fast: 20 seconds
option-season = season
    .description = The number of a season, to see its board again
option-day = day
    .description = Play today's deal, or see yesterday's board
    .today = Today
    .yesterday = Yesterday
option-which = which
    .description = The daily puzzle, a grade, or this server's board
    .daily = Daily puzzle
    .grade_1 = Grade 1: easiest
    .grade_2 = Grade 2
    .grade_3 = Grade 3
    .grade_4 = Grade 4
    .grade_5 = Grade 5: hardest
    .board = Board and progress
option-lesson = lesson
    .description = 1 beating, 2 runs, 3 bombs, 4 bidding, 5 your partner, 6 scoring
option-cards = cards
    .description = Such as 33, 3-7, three kings with 5, or pass
option-player = player
    .description = Whose games to show, if not yours
option-by = by
    .description = What to rank by
    .points = Points
    .rating = Rating
    .wins = Wins
option-period = period
    .description = Which hands count
    .week = This week
    .month = This month
    .season = This season
    .all = All time
option-against = against
    .description = Which opponents count
    .both = Both
    .people = People
    .ai = The AI
