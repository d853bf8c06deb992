### Boards, seasons and a player's figures.

board-nobody = 呢個榜仲未有人
board-elsewhere = 呢個榜仲未有人，試下轉玩法、時段或者對手。
column-title = 稱號

season-champion-by-rating = 👑 { $section }：**{ $names }**，等級分 { $rating }
season-uncrowned = { $section }：冇冠軍
season-counting = 要攞冠軍，就要自己打夠 { $hands } 鋪，總分仲要係正數。多數靠提示或者 AI 代打嘅牌局淨係計輸。同真人打鬥總分，同 AI 打鬥等級分。

command-admin-strike = strike-除名
    .description = 將玩家喺賽季榜除名兼取消冠軍資格，或者還原
    .player = 打個名再揀，離開咗伺服器嘅都得
    .season = 第幾季，唔填就係今季
strike-made = **{ $name }** 喺第 { $season } 季除咗名：唔上榜，亦攞唔到冠軍。
strike-reach = 星期榜同月榜如果有佢嗰季嘅牌局，都唔會列佢出嚟。總榜、等級分同舊牌局唔變。遲啲想還原，再用一次呢個指令就得。
strike-undone = **{ $name }** 返咗第 { $season } 季嘅榜。
strike-undo = 還原
strike-again = 再除名
strike-mark = 除咗名
strike-unknown = 第 { $season } 季冇人叫呢個名。打字嗰陣喺清單度揀啦。
strike-ambiguous = 第 { $season } 季有幾個人叫呢個名。打字嗰陣喺清單度揀啦。

stats-hinted = 💡 多數靠提示：{ $count } 鋪
stats-absent = 🤖 AI 代打輸：{ $count } 鋪
stats-companions = **最常同枱**
stats-with = 拍檔 { $hands } 鋪贏 { $wins } 鋪
stats-against = 對打 { $hands } 鋪贏 { $wins } 鋪
history-hinted = 💡 靠提示
history-absent = 🤖 代打
history-unplayed = 🤖 提早完
