### The game's home on a server.

command-admin-channel = channel
    .description = Make this channel the game's home, with a message of buttons to play from
option-home_channel = channel
    .description = Make another channel the home
option-home_off = off
    .description = Have no home, so that games can be played in any channel

## The standing message

home-title = Dou Dizhu
home-about = **Play** seats you at a table here, with friends or the AI. The rest are just for you.
home-play = Play
home-solo = Solo
home-daily = Daily
home-puzzle = Puzzle
home-learn = Learn

## For a manager

home-chosen = 🏠 { $channel } is the game's home. Tables, tournaments and shared results go there, and private games work anywhere.
home-pin = Its message of buttons moves down when chat has buried it and nobody is playing. Pin it to keep it in place.
home-ended = The game has no home now, and can be played in any channel.
home-left-behind = ⚠️ The bot could not delete its old buttons in { $channel }. Please delete that message.
home-needs-permissions = Nothing has changed. The bot needs these permissions in { $channel } first: **{ $names }**.
home-not-posted = Nothing has changed: Discord did not take the bot's message in { $channel }. Check its permissions there, and try again.
home-needs-bot = A home needs the bot to be a member of this server. You can [add it](<{ $link }>).
home-wrong-kind = The home must be a text or voice channel, and not a thread or a stage. Use the command in one, or choose one with **channel**.
home-on-or-off = Nothing has changed. Choose either **channel** or **off**, and not both.
home-announced = It has been announced in { $channel }.
permission-read_message_history = Read Message History

## Outside the home

home-for-tables = 🏠 Tables on this server open in { $channel }. Private games work here too.
home-for-tournaments = 🏠 Tournaments on this server are held in { $channel }.
home-for-shares = 🏠 Results on this server are shared in { $channel }. Open the daily deal or puzzle again there, and tap **Share**.
