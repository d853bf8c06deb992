### Boards, seasons and a player's figures.

board-nobody = 此榜目前沒有人
board-elsewhere = 此榜目前沒有人，可換個玩法、期間或對戰類型。
column-title = 稱號

season-champion-by-rating = 👑 { $section }：**{ $names }**，等級分 { $rating }
season-uncrowned = { $section }：沒有冠軍
season-counting = 奪冠須親自打滿 { $hands } 局，且總分為正。多靠提示或由 AI 代打的牌局只計輸分。真人對戰比總分，AI 對戰比等級分。

command-admin-strike = strike-除名
    .description = 將玩家從賽季榜除名並取消奪冠資格，或復原
    .player = 輸入名字並選擇，已離開伺服器的也可以
    .season = 賽季編號，預設為本賽季
strike-made = **{ $name }** 已從第 { $season } 賽季除名：不上榜，也不能奪冠。
strike-reach = 週榜與月榜若含有其該賽季的牌局，也不再列出此人。總榜、等級分與牌局紀錄不變。日後要復原，再用一次此指令即可。
strike-undone = **{ $name }** 已回到第 { $season } 賽季的榜單。
strike-undo = 復原
strike-again = 再次除名
strike-mark = 已除名
strike-unknown = 第 { $season } 賽季沒有這個名字的玩家。請在輸入時從清單中選擇。
strike-ambiguous = 第 { $season } 賽季有多位同名玩家。請在輸入時從清單中選擇。

stats-hinted = 💡 多靠提示：{ $count } 局
stats-absent = 🤖 AI 代打落敗：{ $count } 局
stats-companions = **最常同桌**
stats-with = 搭檔 { $hands } 局 { $wins } 勝
stats-against = 對戰 { $hands } 局 { $wins } 勝
history-hinted = 💡 靠提示
history-absent = 🤖 代打
history-unplayed = 🤖 提前結束
