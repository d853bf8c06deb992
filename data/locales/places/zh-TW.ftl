### Group DMs, DMs between two people, and servers without the bot.

place-menu = 選單
    .about = 排行榜、戰績與紀錄只統計在這裡打的牌局。
place-board = 排行榜
place-stats = 戰績
place-history = 紀錄
place-puzzle = 殘局
place-rules = 規則
place-settings = 設定
place-privacy = 我的資料

table-needs-company = 開桌要在伺服器、群組私訊或與好友的私訊裡，這裡可以玩 `/solo`。
tournament-needs-server = 比賽要在有機器人的伺服器舉辦。可以玩 `/play` 或 `/solo`。
tournament-needs-bot = 辦比賽前，請有「管理伺服器」權限的人[邀請機器人](<{ $link }>)。也可以先玩 `/play`。
table-hidden = ⚠️ 你在這裡沒有**使用外部應用程式**或**傳送訊息**權限，Discord 不會向別人顯示你的牌桌。牌桌已經開好，可以先和 AI 打。等你有了這兩項權限再按面板，或有權限的人用 `/play`，牌桌就會出現。管理員也可以[邀請機器人](<{ $link }>)。
share-hidden = 沒有分享出去：你在這裡需要**使用外部應用程式**與**傳送訊息**權限。
export-cut-short = Discord 不允許在這裡一次傳更多檔案，匯出還不完整。請在與機器人的私訊，或在有機器人的伺服器重新匯出。

## Each of these replaces, in such a place, the text whose key follows `no-bot-`.

no-bot-table-unreachable = ⚠️ 別人看不到牌桌：你需要使用外部應用程式與傳送訊息權限。
no-bot-you-left = 你已離桌。按**加入**再入座。
no-bot-panel-asleep = 💤 已停止更新，請按任一按鈕。
no-bot-ping-hurry = 大家在等你，還有十分鐘。按**我的手牌**看牌。
no-bot-ping-no-panel = 輪到你了，按**我的手牌**看牌。
no-bot-ping-seated = 你已上桌，按**我的手牌**看牌。
no-bot-closed-expired = 閒置太久，牌桌已關閉。
no-bot-closed-empty = 本桌的人都離開了。
no-bot-leave-lapsed = 問過之後牌局已經往下走了，你的座位還在。現在要離開，請再按**離開**。
no-bot-failed = 發生錯誤，已記錄。牌局還在，按**我的手牌**找回。
no-bot-stats-dailies = 📅 每日一局：完成 { $count } 局，另有排名。
no-bot-history-none = 這裡尚無牌局紀錄。
no-bot-mode-lesson-left = 你已退出教學，從**選單**的**規則**可以接著學。
no-bot-review-not-yours = 你沒參加該局。
no-bot-daily-not-on-board = 你不在今日榜上。每人每天限一次。
no-bot-daily-late = 🌙 打完時當天已結束，不計排名與連續天數。
no-bot-learn = 新手？學一下
no-bot-puzzle-left = 殘局已收起，從**選單**的**殘局**繼續玩。
no-bot-refusal-not_a_play = 牌型不符。
no-bot-refusal-strict_wings = 本桌採嚴格帶牌，不能這樣帶。
no-bot-flaw-no_combination = { no-bot-refusal-not_a_play }
no-bot-flaw-strict_wings = { no-bot-refusal-strict_wings }
no-bot-refusal-seated_elsewhere = 你已在另一桌或比賽中，請先在那裡離開。
no-bot-refusal-table_closed = 牌桌已關閉。從**選單**再開一桌。
no-bot-refusal-unknown_control = 這個按鈕已經過期，請用**選單**。
no-bot-refusal-puzzle_gone = 這一關已經結束，從**選單**玩別的。
no-bot-refusal-no_game = 你在這裡沒有牌局。從**選單**開一局。
no-bot-refusal-game_elsewhere = 你還在別處的牌局中，請先在那裡離開。
no-bot-refusal-listed_elsewhere = 尚未刪除：別處還有未結束的牌局記著你。請到那裡刪除，或等它結束後再試。
