### The game's home on a server.

command-admin-channel = channel-主頻道
    .description = 把這個頻道設為鬥地主的主頻道，並放上一則帶按鈕的訊息
option-home_channel = 頻道
    .description = 把另一個頻道設為主頻道
option-home_off = 關閉
    .description = 不設主頻道，任何頻道都能開桌

## The standing message

home-title = 鬥地主
home-about = 按**開桌**，在這裡和朋友或 AI 同桌。其餘的只有你自己看得到。
home-play = 開桌
home-solo = 單人
home-daily = 每日
home-puzzle = 殘局
home-learn = 教學

## For a manager

home-chosen = 🏠 { $channel } 已是主頻道。牌桌、比賽和分享都在那裡，私人對局在哪都能玩。
home-pin = 按鈕被聊天洗走後，會在沒人玩時移到底部。釘選後就不再移動。
home-ended = 現在沒有主頻道，任何頻道都能玩。
home-left-behind = ⚠️ 機器人刪不掉 { $channel } 裡的舊按鈕，請手動刪除那則訊息。
home-needs-permissions = 沒有變更。機器人在 { $channel } 還缺少權限：**{ $names }**。
home-not-posted = 沒有變更：Discord 沒有接受機器人在 { $channel } 的訊息。請檢查它在那裡的權限後再試。
home-needs-bot = 設主頻道需要機器人加入本伺服器。你可以[加入它](<{ $link }>)。
home-wrong-kind = 主頻道必須是文字或語音頻道，不能是討論串或舞台。請到這樣的頻道裡使用指令，或用**頻道**選一個。
home-on-or-off = 沒有變更。**頻道**和**關閉**只能選一個。
home-announced = 已在 { $channel } 公布。
permission-read_message_history = 讀取訊息歷史

## Outside the home

home-for-tables = 🏠 本伺服器在 { $channel } 開桌。私人對局在這裡也能玩。
home-for-tournaments = 🏠 本伺服器的比賽在 { $channel } 舉行。
home-for-shares = 🏠 本伺服器的成績在 { $channel } 分享。到那裡再打開每日一局或每日殘局，按**分享**。
