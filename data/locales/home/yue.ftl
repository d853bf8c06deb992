### The game's home on a server.

command-admin-channel = channel-主頻道
    .description = 將呢個頻道設做鬥地主嘅主頻道，再放一個有掣嘅訊息
option-home_channel = 頻道
    .description = 將另一個頻道設做主頻道
option-home_off = 關閉
    .description = 唔設主頻道，邊個頻道都開到枱

## The standing message

home-title = 鬥地主
home-about = 撳**開枱**，喺度同朋友或者 AI 一齊玩。其他嘅得你自己睇到。
home-play = 開枱
home-solo = 單人
home-daily = 每日
home-puzzle = 殘局
home-learn = 教學

## For a manager

home-chosen = 🏠 { $channel } 而家係主頻道。開枱、比賽同分享都喺嗰度，私人牌局喺邊都玩到。
home-pin = 啲掣畀人傾偈推走咗，就會趁冇人玩搬返落底。釘選咗就唔會再搬。
home-ended = 而家冇主頻道，邊個頻道都玩到。
home-left-behind = ⚠️ 機械人刪唔到 { $channel } 入面啲舊掣，唔該自己刪咗嗰個訊息。
home-needs-permissions = 冇改到。機械人喺 { $channel } 仲爭呢啲權限：**{ $names }**。
home-not-posted = 冇改到：Discord 唔收機械人喺 { $channel } 嘅訊息。睇吓佢喺嗰度嘅權限再試。
home-needs-bot = 要機械人入咗呢個伺服器先設到主頻道。你可以[加佢入嚟](<{ $link }>)。
home-wrong-kind = 主頻道要係文字或者語音頻道，唔可以係討論串或者舞台。去嗰類頻道用指令，或者用**頻道**揀一個。
home-on-or-off = 冇改到。**頻道**同**關閉**淨係揀得一個。
home-announced = 已經喺 { $channel } 公布咗。
permission-read_message_history = 讀取訊息歷史

## Outside the home

home-for-tables = 🏠 呢個伺服器喺 { $channel } 開枱。私人牌局喺度都玩到。
home-for-tournaments = 🏠 呢個伺服器嘅比賽喺 { $channel } 舉行。
home-for-shares = 🏠 呢個伺服器嘅成績喺 { $channel } 分享。去嗰度再打開每日一鋪或者每日殘局，撳**分享**。
