### The game's home on a server.

command-admin-channel = channel-主频道
    .description = 把这个频道设为斗地主的主频道，并放上一条带按钮的消息
option-home_channel = 频道
    .description = 把另一个频道设为主频道
option-home_off = 关闭
    .description = 不设主频道，任何频道都能开桌

## The standing message

home-title = 斗地主
home-about = 点**开桌**，在这里和朋友或 AI 同桌。其余的只有你自己看得到。
home-play = 开桌
home-solo = 单人
home-daily = 每日
home-puzzle = 残局
home-learn = 教学

## For a manager

home-chosen = 🏠 { $channel } 已是主频道。牌桌、比赛和分享都在那里，私人对局在哪都能玩。
home-pin = 按钮被聊天刷走后，会在没人玩时移到底部。置顶后就不再移动。
home-ended = 现在没有主频道，任何频道都能玩。
home-left-behind = ⚠️ 机器人删不掉 { $channel } 里的旧按钮，请手动删除那条消息。
home-needs-permissions = 没有改动。机器人在 { $channel } 还缺少权限：**{ $names }**。
home-not-posted = 没有改动：Discord 没有接受机器人在 { $channel } 的消息。请检查它在那里的权限后再试。
home-needs-bot = 设主频道需要机器人加入本服务器。你可以[添加它](<{ $link }>)。
home-wrong-kind = 主频道必须是文字或语音频道，不能是子区或讲堂。请到这样的频道里使用命令，或用**频道**选一个。
home-on-or-off = 没有改动。**频道**和**关闭**只能选一个。
home-announced = 已在 { $channel } 公布。
permission-read_message_history = 阅读消息历史记录

## Outside the home

home-for-tables = 🏠 本服务器在 { $channel } 开桌。私人对局在这里也能玩。
home-for-tournaments = 🏠 本服务器的比赛在 { $channel } 举行。
home-for-shares = 🏠 本服务器的成绩在 { $channel } 分享。到那里再打开每日一局或每日残局，点**分享**。
