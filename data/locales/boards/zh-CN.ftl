### Boards, seasons and a player's figures.

board-nobody = 此榜暂时无人
board-elsewhere = 此榜暂时无人，可换个玩法、时段或对局类型。
column-title = 称号

season-champion-by-rating = 👑 { $section }：**{ $names }**，等级分 { $rating }
season-uncrowned = { $section }：没有冠军
season-counting = 夺冠须亲自打满 { $hands } 局，且总分为正。多靠提示或由 AI 代打的牌局只计输分。真人对局比总分，人机对局比等级分。

command-admin-strike = strike-除名
    .description = 将玩家从赛季榜除名并取消夺冠资格，或撤销除名
    .player = 输入名字并选择，已退出服务器的也可以
    .season = 赛季编号，默认为本赛季
strike-made = **{ $name }** 已从第 { $season } 赛季除名：不上榜，也不能夺冠。
strike-reach = 周榜和月榜若含有其该赛季的牌局，也不再列出此人。总榜、等级分和历史牌局不变。日后要撤销，再用一次此命令即可。
strike-undone = **{ $name }** 已回到第 { $season } 赛季的榜单。
strike-undo = 撤销
strike-again = 再次除名
strike-mark = 已除名
strike-unknown = 第 { $season } 赛季没有这个名字的玩家。请在输入时从列表中选择。
strike-ambiguous = 第 { $season } 赛季有多位同名玩家。请在输入时从列表中选择。

stats-hinted = 💡 多靠提示：{ $count } 局
stats-absent = 🤖 AI 代打落败：{ $count } 局
stats-companions = **最常同桌**
stats-with = 搭档 { $hands } 局 { $wins } 胜
stats-against = 对阵 { $hands } 局 { $wins } 胜
history-hinted = 💡 靠提示
history-absent = 🤖 代打
history-unplayed = 🤖 提前结束
