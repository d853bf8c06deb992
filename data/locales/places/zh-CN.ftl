### Group DMs, DMs between two people, and servers without the bot.

place-menu = 菜单
    .about = 排行榜、战绩和历史只统计在这里打的牌局。
place-board = 排行榜
place-stats = 战绩
place-history = 历史
place-puzzle = 残局
place-rules = 规则
place-settings = 设置
place-privacy = 我的数据

table-needs-company = 开桌要在服务器、群聊或与好友的私信里，这里可以玩 `/solo`。
tournament-needs-server = 比赛要在有机器人的服务器里举办。可以玩 `/play` 或 `/solo`。
tournament-needs-bot = 办比赛前，请有“管理服务器”权限的人[邀请机器人](<{ $link }>)。也可以先玩 `/play`。
table-hidden = ⚠️ 你在这里没有**使用外部 APP** 或**发送消息**权限，Discord 不会向别人显示你的牌桌。牌桌已经开好，可以先和 AI 打。等你有了这两项权限再点面板，或有权限的人用 `/play`，牌桌就会出现。管理员也可以[邀请机器人](<{ $link }>)。
share-hidden = 没有分享出去：你在这里需要**使用外部 APP** 和**发送消息**权限。
export-cut-short = Discord 不允许在这里一次发更多文件，导出还不完整。请在与机器人的私信里，或在有机器人的服务器里重新导出。

## Each of these replaces, in such a place, the text whose key follows `no-bot-`.

no-bot-table-unreachable = ⚠️ 别人看不到牌桌：你需要使用外部 APP 和发送消息权限。
no-bot-you-left = 你已离桌。点**加入**再入座。
no-bot-panel-asleep = 💤 已停止更新，请点任意按钮。
no-bot-ping-hurry = 大家在等你，还有十分钟。点**我的手牌**看牌。
no-bot-ping-no-panel = 轮到你了，点**我的手牌**看牌。
no-bot-ping-seated = 你已上桌，点**我的手牌**看牌。
no-bot-closed-expired = 太久没人操作，牌桌已关闭。
no-bot-closed-empty = 本桌的人都已离开。
no-bot-leave-lapsed = 问过之后牌局已经往下走了，你的座位还在。现在要离开，请再点**离开**。
no-bot-failed = 出错了，已记录。牌局还在，点**我的手牌**找回。
no-bot-stats-dailies = 📅 每日一局：完成 { $count } 局，另有榜单。
no-bot-history-none = 这里暂无历史牌局。
no-bot-mode-lesson-left = 你已退出教学，从**菜单**的**规则**可以接着学。
no-bot-review-not-yours = 你没参加该局。
no-bot-daily-not-on-board = 你不在今日榜上。每人每天限一次。
no-bot-daily-late = 🌙 打完时当天已结束，不计榜单和连续天数。
no-bot-learn = 新手？学一下
no-bot-puzzle-left = 残局已收起，从**菜单**的**残局**接着玩。
no-bot-refusal-not_a_play = 不成牌型。
no-bot-refusal-strict_wings = 本桌是严格带牌，不能这样带。
no-bot-flaw-no_combination = { no-bot-refusal-not_a_play }
no-bot-flaw-strict_wings = { no-bot-refusal-strict_wings }
no-bot-refusal-seated_elsewhere = 你已在另一桌或比赛中，请先在那里离开。
no-bot-refusal-table_closed = 牌桌已关闭。从**菜单**再开一桌。
no-bot-refusal-unknown_control = 这个按钮已经过期，请用**菜单**。
no-bot-refusal-puzzle_gone = 这一关已经结束，从**菜单**玩别的。
no-bot-refusal-no_game = 你在这里没有牌局。从**菜单**开一局。
no-bot-refusal-game_elsewhere = 你还在别处的牌局里，请先在那里离开。
no-bot-refusal-listed_elsewhere = 还没有删除：别处还有没结束的牌局记着你。请到那里删除，或等它结束后再试。
