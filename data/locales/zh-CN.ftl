### Simplified Chinese, model-written.

language-name = 简体中文
language-clients = zh-CN
language-voice = zh-CN
language-automatic = 跟随 Discord
list-separator = 、

## Terms

landlord = 地主
peasant = 农民
kitty = 底牌
bid-label = 叫分
base-label = 底分
wild-rank = 癞子：{ $rank }★
big-joker = 大王
small-joker = 小王
big-joker-short = 大王
small-joker-short = 小王
joker-button = { $name }
spring = 春天
anti-spring = 反春
mascot-long = 龙
mascot-hu = 虎
mascot-xiong = 熊
the-ai = AI
someone = 某玩家
auto = 托管
kind-single = 单张
kind-pair = 对子
kind-triplet = 三张
kind-triplet_single = 三带一
kind-triplet_pair = 三带一对
kind-straight = 顺子
kind-pair_straight = 连对
kind-airplane = 飞机
kind-airplane_singles = 飞机带单
kind-airplane_pairs = 飞机带对
kind-four_singles = 四带二
kind-four_pairs = 四带两对
kind-bomb = 炸弹
kind-rocket = 王炸
kind-soft_bomb = 软炸
kind-wild_bomb = 癞子炸弹
play-named = { $cards }（{ $kind }）

## Buttons

join = 加入
leave = 离开
start = 开始
my-hand = 我的手牌
sound = 声音
table-rules = 牌桌规则
bid-bid_0 = 不叫
bid-bid_1 = 叫1分
bid-bid_2 = 叫2分
bid-bid_3 = 叫3分
bid-call = 叫地主
bid-no_call = 不叫
bid-grab = 抢地主
bid-no_grab = 不抢
bid-base = 底分1
double = 加倍
no-double = 不加倍
super-double = 超级加倍
open-hand = 明牌
play = 出牌
pass = 不要
hint = 提示
hurry = 催一下
sort = 理牌
clear = 重选
more = 更多
back = 返回
next-hand = 下一局
rematch = 再来一场
standings = 排名
compare = 对比
share = 分享
watch-expert = 看专家打
daily-yesterday = 昨日榜
review = 复盘
replay = 回放
download = 下载
first = 开头
previous = 上一个
next = 下一个
last = 结尾

## The table and the panel

lobby-title = ## 🀄 斗地主 · { $seated }/3
lobby-help = 点**加入**入座。点**开始**马上发牌，空位由 AI 补上。
lobby-panel = 🪑 已入座（{ $seated }/3），手牌会显示在这里。
    .further = 🪑 你已在 { $number } 号桌入座（{ $seated }/3）。你的牌会显示在这里。
lobby-expires = -# 如未开始，{ $when }关闭。
your-turn-bidding = 👉 **请叫分**
your-turn-call = 👉 **叫地主吗？**
your-turn-grab = 👉 **抢地主吗？**
your-turn-doubling = 👉 **是否加倍？**
your-turn-playing = 👉 **轮到你了**
your-lead = 👉 **请出牌**
cannot-beat = 👉 **要不起**
waiting-bidding = ⏳ 等 **{ $names }** 叫分
waiting-call = ⏳ 等 **{ $names }** 叫地主
waiting-grab = ⏳ 等 **{ $names }** 抢地主
waiting-doubling = ⏳ 等 **{ $names }** 加倍
waiting-playing = ⏳ 等 **{ $names }** 出牌
turn-ends = { $when }超时
passed-out = 无人叫分，重新发牌……
redealt = 无人叫分，已重新发牌。
you-chose = 你选了**{ $choice }**。
is-landlord = 👑 { $name } 是地主。
you-are-landlord = 👑 你是地主。
you-opened = 已明牌，倍数 ×2。
seat-count = { $name }（{ $count }张）
seat-played = { $name } 出了 **{ $play }**
seat-passed = { $name } 不要
you = { $name }（你）
card-count = **{ $count }** 张
alt-card-count = { $count } 张
doubled = 已加倍
super-doubled = 已超级加倍
status-autoplay = 托管中
status-away = 暂离，AI 代打
status-left = 已离开，AI 代打
stake = { $bid } · 倍数 ×{ $multiplier } · 底牌：{ $kitty }
cap-reached = 已到 { $cap } 分封顶
    .for-one = { $name } 已到 { $cap } 分封顶
your-hand = **你的手牌：** { $cards }
you-are-autoplay = 🤖 托管中，自己出牌即可取消。
you-are-away = 🤖 已超时两次，**点任意按钮**继续。
tap-to-stay = ⚠️ **点任意按钮**保留座位。
you-missed = ⏱️ 已超时，AI 代打了一手。
you-were-hurried = 🤖 AI 正在代打，**点任意按钮**继续。
you-are-hurried = ⏱️ 有人催你了，超时由 AI 代打一手。
auto-passed = 要不起，已自动不要。
you-are-queued = 🪑 排队中，你是第 { $place } 位。
you-play-next = 🪑 下一局你上桌。
gives-way = 🪑 下一局 { $name } 替换 { $leaver }。
replaces-ai = 🪑 下一局 { $name } 上桌。
must-tap = ⚠️ { $names }：点面板上任意按钮保留座位。
you-left = 你已离桌。点**加入**或用 `/play` 再入座。
is-back = 🪑 { $names } 回来了。
has-left = { $count ->
       *[other] 🚪 { $names } 已离开。
    }
you-lost-seat = 你超时两次，发牌前也没点按钮，已离座。点**加入**再入座。
panel-asleep = 💤 已停止更新，请点任意按钮或用 `/hand`。
rules-changed = ⚙️ { $name } 改为 **{ $setting }**。
rules-changed-next = ⚙️ { $name } 改为 **{ $setting }**，下次发牌生效。
rules-changed-several = ⚙️ { $name } 改了几项规则，见 **更多** 的 **牌桌规则**。
rules-pending = ⚙️ 下次发牌起：{ $settings }
clock-waits = ⏱️ 等 { $names } 回来后才开始计时。
after-this-match = 本场结束后：{ $setting }
you-left-in-play = AI 正在代打，得分会显示在这里。
tracker = 记牌器：{ $cards }
selected = 已选：{ $play }
selected-flawed = { $reason }：{ $cards }
select-first = 请先选牌。
taps-dropped = 点得太快，有几下没算上。看清再**出牌**。
menu-prompt = 选择出法（{ $count }种）
menu-prompt-some = 选择出法（{ $count }种，列出{ $listed }种）
menu-empty = 要不起
sorted-grouped = 已按牌型分组。
sorted-by-rank = 已按大小排列。
queue = 排队：{ $names }
and-more = 另有 { $count } 人
tap-my-hand = 🃏 { $names }：点**我的手牌**看牌。
restarted = 🔄 机器人已重启，牌局还在。点**我的手牌**继续。
stalled = ⚠️ 暂时无法保存，牌局暂停，不算超时。
table-unreachable = ⚠️ 机器人无权显示牌桌了，请在这里继续。
ping = 轮到你了。
ping-hurry = 大家在等你，还有十分钟。用 `/hand` 看牌。
ping-no-panel = 轮到你了，用 `/hand` 看牌。
ping-seated = 你已上桌，用 `/hand` 看牌。
seed-hash = 发牌校验码：`{ $hash }`
seed = 洗牌码：`{ $seed }`
alt-table = 牌桌
alt-hand = 你的手牌：{ $cards }

## Results

landlord-wins = 地主胜利
peasants-win = 农民胜利
your-score = 你 **{ $points }**
rating-change = 等级分 { $rating } ({ $change })
result-seat = { $seat } · **{ $points }** · { $cards }
went-out = 最后一手 { $play }
result-stake = 结算：{ $factors }
stake-capped = { $stake }，封顶 { $cap }
cap-applied = 按 { $cap } 分封顶
    .for-one = { $name } 按 { $cap } 分封顶
factor-bombs = { $count ->
        [1] 炸弹
       *[other] { $count }个炸弹
    } ×{ $factor }
factor-rocket = 王炸 ×{ $factor }
factor-grabs = { $count ->
        [1] 抢地主
       *[other] 抢{ $count }次
    } ×{ $factor }
factor-open_hand = 明牌 ×{ $factor }
factor-soft_bombs = { $count ->
        [1] 软炸
       *[other] { $count }个软炸
    } ×{ $factor }
factor-wild_bomb = 癞子炸弹 ×{ $factor }
factor-spring = 春天 ×{ $factor }
factor-anti_spring = 反春 ×{ $factor }
factor-landlord_doubled = 地主加倍 ×{ $factor }
factor-peasant_doubled = 加倍 ×{ $factor }
totals = 总分：{ $totals }
final-totals = 最终总分：{ $totals }
biggest-bomb = 💣 最大炸弹：{ $name } { $bomb }
best-hand = 🌟 最佳一局：{ $name } { $points }
total-absent = { $points }（缺席过半）
total-left = { $points }（离开）
total-gave-way = { $points }（让座）
hand-of = 第{ $hand }/{ $hands }局
match-won = { $count ->
        [1] 🏆 **{ $names }** 赢得本场。
       *[other] 🏆 **{ $names }** 并列第一。
    }
match-over = 本场结束
match-no-champion = 没有冠军：无人打满过半局数并留到最后。
    .unfinished = 没有冠军：比赛没有打完。
    .title = 没有冠军
match-length = 共 { $hands } 局
unearned-yours = 🤖 本局多由 AI 代打，获胜不计成绩。
    .short = 🤖 缺席
unearned = 🤖 { $name } 多由 AI 代打，获胜不计成绩。
new-title = 🎖️ 新称号：**{ $title }**
    .short = 🎖️ { $title }
hinted-yours = 💡 本局多靠提示，等级分只降不升。
    .short = 💡 靠提示
unplayed-yours = 🤖 你还没出手就结束了，等级分不变。
    .short = 🤖 不计等级分
hurried-yours = ⏱️ 本局多非你亲手所出，等级分只降不升。
    .short = ⏱️ 被催
absent-from-daily = 🤖 本局多由 AI 代打，今天不计名次。
    .short = 🤖 缺席
absent-loss = 🤖 本局多由 AI 代打，输了照计。
    .short = 🤖 缺席
next-deal = { $when }发牌
next-waiting = 等 { $names } 点**{ $button }**。
practice-over = 练习局，不计积分和等级分。
closed-expired = 太久没人操作，牌桌已关闭。用 `/play` 再开一桌。
closed-empty = 本桌的人都已离开。用 `/play` 再找一桌。
closed-admin = 管理员已关闭牌桌。
closed-unreachable = 机器人进不了频道，牌桌已关闭。
hand-void = 未打完的一局不计分。
hand-played-out = AI 已代打完这一局，照常计分。
deal-void = 其他桌还没打完，这副牌不计分。

## Answers and refusals

play-needs-thread = 先提及 { $bot } 让它进入私密子区，再用 `/play`。也可以玩 `/solo`。
missing-permissions = 机器人缺少权限，无法开桌：**{ $names }**。可以先玩 `/solo`。
permission-view_channel = 查看频道
permission-send_messages = 发送消息
permission-send_messages_in_threads = 在子区内发送消息
permission-attach_files = 添加附件
permission-connect = 连接
joined-existing = 已加入本频道的牌桌。
joined-other-rules = 这桌早已开好，仍用 { $settings }
from-next-hand = 下一局生效。
style-from-next-hand = 下一局起玩{ $style }。
left-in-play = AI 会代打完本局。输了照算；赢了要大半是你打的才算。
left-daily = AI 会替你打完。只有多数决定是你做的，才计名次。
leave-confirm = **本局还没打完，确定离开？**
leave-can-return = 本局结束前，点**加入**可回到座位。
leave-is-final = 桌上只有你，本局会立即打完，无法返回。
leave-total = 当前总分：**{ $points }**
leave-yes = 确定离开
stay = 继续打
stayed = 座位已保留。
leave-lapsed = 问过之后牌局已经往下走了，你的座位还在。现在要离开，请用 `/leave`。
leave-tournament = **要退出 { $channel } 的比赛吗？**
    .final = 没打完的每一副牌都记 0 分，名次排在留下的人之后，而且不能再回来。
    .early = 最后一轮开始前都可以重新报名。
leave-tournament-there = 你正在 { $channel } 比赛。退赛不能反悔，请到那里用 `/leave`。
only-your-own = 私信里只能查看自己的牌局。
slow-down = 操作太快，请稍后再试。
failed = 出错了，已记录。牌局还在，用 `/hand` 找回。
sound-joined = 🔊 声音已开启，再点**声音**关闭。
sound-left = 🔈 声音已关闭。
sound-not_in_voice = 请先进语音频道，再点**声音**。
sound-no_permission = 语音频道要有空位，并允许机器人“连接”和“说话”。不支持讲堂。
sound-busy = 另一桌正在用声音，机器人只能进一个语音频道。
sound-missing_extra = 暂无声音，需要机器人的主人加装 `[voice]`。
sound-wrong_davey = 暂无声音，需要机器人的主人更新，方法见 `doudizhu doctor`。
sound-missing_opus = 暂无声音，需要机器人的主人安装 libopus。
sound-failed = 机器人没能进入语音频道。

## Settings

setting = { $name }：{ $value }
on = 开
off = 关
tab-game = 牌局
tab-solo = 单人
    .about = **单人游戏** · 自动不要：要不起时替你点不要。
tab-panel = 面板
    .about = **公开牌桌** · 震动：轮到你时 @ 你。自动不要：要不起时替你点不要。
tab-audio = 音频
    .about = 单人游戏里，点**声音**后播放的内容。
tab-rules = 规则
tab-extras = 其他
tab-limits = 限制
    .about = **封顶**是每个农民一局最多输赢的分数。经典玩法不封顶。
settings-title = ## ⚙️ 个人设置
table-rules-title = **牌桌规则** · AI 难度、加倍、玩法、带牌、局数、封顶和提示从下次发牌起生效。经典玩法不封顶。
table-rules-locked = **牌桌规则** · 只有开桌的人能改。
server-settings-title = **服务器设置** · 新牌桌的默认设置。语言用于所有公开牌桌。
setting-tracker = 记牌器
setting-hints = 提示
setting-effects = 特效
setting-grouped = 牌型分组
setting-text_only = 纯文字
setting-vibration = 震动
setting-auto_pass = 自动不要
setting-autoplay = 托管
setting-music = 音乐
setting-voice = 语音
setting-sound_effects = 音效
setting-level = AI 难度
setting-speed = 速度
setting-hands = 局数
setting-doubling = 加倍
setting-wings = 带牌
setting-style = 玩法
setting-cap = 封顶
level-easy = 简单
level-normal = 普通
level-expert = 专家
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-none = 不限时
hands-open = 不限
hands-3 = 3
hands-6 = 6
hands-9 = 9
hands-12 = 12
wings-loose = 宽松
wings-strict = 严格
cap-none = 不限
cap-32 = 32
cap-64 = 64
cap-128 = 128
style-classic = 经典
style-grab = 抢地主
style-no_shuffle = 不洗牌
style-wild = 癞子
admin-ended = 本频道的 { $count } 张牌桌已关闭。
admin-ended-tournament = 已结束本频道的比赛。
admin-end-again = 比赛仍在进行，再用一次可结束比赛。
admin-no-table = 本频道没有牌桌。
season-confirm = 结束第 { $season } 赛季？赛季榜将清零，历史牌局、等级分和其他榜单保留。
season-start = 开启第 { $season } 赛季
season-started = 第 { $season } 赛季开始了。
season-over = ## 🏆 第 { $season } 赛季结束
season-champion = 👑 { $section }：**{ $names }**，{ $points } 分
season-no-champion = 没有冠军：本赛季没有牌局。
season-kept = 第 { $next } 赛季已开始，`/leaderboard` 仍可查看第 { $season } 赛季。
no-such-season = 该赛季还没开始，现在是第 { $season } 赛季。

## The club

board-title = 排行榜
board-needs-server = 排行榜要在服务器里看，私信里可用 `/stats`。
board-points = 按积分
board-rating = 按等级分
board-wins = 按胜场
board-week = 本周
board-month = 本月
board-season = 第 { $season } 赛季
board-all = 总榜
every-style = 全部玩法
board-people = 真人对局
board-ai = 人机对局
board-empty = 暂无牌局
board-no-more = 没有更多了
board-unranked = 你还没有上榜。
board-line = `{ $place }` { $name } · **{ $points }** · { $hands } 局 · { $wins } 胜 · { $landlord } 👑 · ★{ $rating }
board-legend = 👑 地主胜场 · ★ 等级分
page-of = 第 { $page }/{ $pages } 页
column-points = 积分
column-hands = 局数
column-wins = 胜场
column-rating = 等级分
title-farmhand = 长工
title-tenant = 佃户
title-farmer = 富农
title-merchant = 掌柜
title-squire = 员外
title-landowner = 财主
title-great_landlord = 大地主
stats-none = { $name } 在这里暂无战绩。
stats-points = 共 { $hands } 局，积分 **{ $points }**
stats-role = { $role }胜率：**{ $rate }**（{ $hands } 局 { $wins } 胜）
stats-feats = 💣 炸弹：{ $bombs } · 🌸 春天：{ $springs }
stats-winning = 🔥 当前 { $streak } 连胜 · 最高 { $best } 连胜
stats-losing = 🌧️ 当前 { $streak } 连败 · 最高 { $best } 连胜
stats-rating = ★ 等级分（{ $section }）：{ $rating }
stats-titles = 🏆 复式赛：参赛 { $count } 次，夺冠 **{ $titles }** 次
stats-dailies = 📅 每日一局：完成 { $count } 局，榜单见 `/daily`。
stats-unearned = 🤖 AI 代打获胜（不计）：{ $count } 局
stats-chart = { $name } 的等级分
history-title = ## 📜 历史牌局
history-of = ## 📜 { $name } 的历史牌局
history-none = 暂无历史牌局，用 `/solo` 打一局吧。
history-pick = 选一局回放
history-unearned = 🤖 代打，不计入
mode-public = 牌桌
    .left = 你已离开牌桌。
mode-solo = 单人
    .left = 你已退出单人游戏。
mode-daily = 每日一局
    .left = 你已退出每日一局。
mode-practice = 练习
    .left = 你已退出练习。
mode-lesson = 教学
    .left = 你已退出教学，用 `/learn` 可以接着学。
mode-tournament = 复式赛
    .left = 你已退赛。
replay-deal = 发牌
replay-step = **第 { $step }/{ $steps } 步** · { $move }
record-help = 这是本局牌谱。`doudizhu replay FILE` 可回放并校验发牌。
review-not-yours = 你没参加该局，可用 `/history` 看回放。
review-unavailable = AI 没能加载，暂时无法复盘。
review-chart = 你的胜率
review-axis = 你的每一轮
review-curve = 每一轮之后的胜率：{ $chances }
review-clean = ✅ 没有明显失误。
review-basis = 只按你当时知道的情况判断，小差别不列出。
review-leading = 你先出
review-facing = { $name } 出了 { $play }
review-by-ai = 🤖 这局大半是 AI 代打的，只评你自己的决定。
review-overview = 总览
review-bidding = 叫分
review-doubling = 加倍
review-turn = 你的第 { $turn } 轮
review-verdict = **#{ $number } { $reason }** · { $when }
review-advice = ❌ { $played } · ✅ { $better } · 约多得 { $points } 分
review-played = 你的选择
review-better = 更好
review-chance = 胜率 { $chance }
review-points = 预计 { $points } 分
review-leaves = 还剩 { $plays } 手
try-again = 再试一次 #{ $number }
try-once-more = 再试一次
daily-board = 今日榜
daily-title = ## 📅 每日一局 · { $day }
daily-line = `{ $place }` { $name } · **{ $points }** · 🔥 连续 { $streak } 天
daily-expert = 专家坐你的位置得 **{ $expert }** 分。
daily-share = 🀄 斗地主每日一局 { $day } · { $standing }
daily-ahead = 🟩 超过专家
daily-level = 🟨 追平专家
daily-behind = 🟥 不敌专家
daily-not-on-board = 你不在今日榜上。`/daily` 每天限一次。
daily-late = 🌙 打完时当天已结束，不计榜单和连续天数。用 `/daily` 玩新一局。
    .short = 🌙 已过期
daily-next = 下一局{ $when }开放。
daily-nobody = 那天没有人上榜。
daily-shared = 已经在这里分享过了。
daily-expert-not-kept = 这副牌没有保存专家的打法。

## /rules

rules-game =
    三人游戏：一个**地主**对两个**农民**。先出完牌的一方获胜，任何一个农民出完，两个农民都算赢。

    {"**"}1. 发牌** 每人 17 张，留 3 张底牌。
    {"**"}2. 叫分** 每人叫一次：1、2 或 3 分，必须比之前的高，也可以不叫。叫得最高的当地主，拿底牌。没人叫就重新发牌。
    {"**"}3. 加倍** 牌桌开了这一轮的话，三人同时决定是否加倍。
    {"**"}4. 出牌** 地主先出。轮到你时，用牌型和张数相同但更大的牌压过去，或者不要。两家都不要，最后出牌的人就可以随便出。

    从小到大：3 4 5 6 7 8 9 10 J Q K A 2、小王、大王。花色不分大小。

    点 ▶ 按钮直接出，或选好牌再点**出牌**；**提示**会给你建议。用 `/solo` 试一局，或用 `/play` 开一桌。
    .tab = 玩法
rules-plays =
    - **单张、对子、三张：** 7 · 7 7 · 7 7 7
    - **三带一、三带一对：** 7 7 7 + 4 · 7 7 7 + 4 4
    - **顺子**，至少五张：3 4 5 6 7
    - **连对**，至少三对：3 3 4 4 5 5
    - **飞机**，至少两个相连的三张：3 3 3 4 4 4。每个三张可以带一张单牌，或各带一对
    - **四带二**，带两张或两对：9 9 9 9 + 3 5。这不算炸弹
    - **炸弹：** 9 9 9 9，能压其他牌型和更小的炸弹
    - **王炸：** 大王加小王，最大

    连牌只能从 3 到 A，不能有 2 和王。比大小时不看带的牌。

    {"**"}宽松**规则下什么牌都能带。**严格**规则下，带的牌不能和主牌同点数，不能是双王或四张，也不能是能接上飞机的三张。
    .tab = 牌型
rules-plays-pictured =
    炸弹能压其他牌型，王炸最大。四带二不算炸弹。
    连牌可以更长，但最大到 A。比大小时不看带的牌。
    -# **宽松**规则下什么牌都能带。**严格**规则下，带的牌不能和主牌同点数，不能是双王或四张，也不能是能接上飞机的三张。
rules-scoring =
    两个农民各自和地主结算，所以三人的得分加起来是零。

    底分就是叫分，遇到以下情况各翻一倍：
    - 每出一个**炸弹**或**王炸**
    - **春天**：农民一张牌都没出，地主就赢了
    - **反春**：地主只出了第一手，农民就赢了
    - 地主加倍
    - 该农民加倍

    例如叫 2 分，出过一个炸弹，一个农民加倍，地主获胜：加倍的农民输 8 分，另一个输 4 分，地主赢 12 分。

    积分仅供娱乐，没有现金价值。
    .tab = 计分
rules-controls =
    你的面板只有你看得到。找不到了就点**我的手牌**，或用 `/hand`。
    - **▶ 按钮**：出法不多时出现，一点就出
    - **点数按钮**：领出时点一次全选，再点一次放回一张；跟牌时点一次就选够张数。`7 ③` 是三张 7，实心圈里是已选的张数，空心圈里是没选的。等别人时也能先选
    - **菜单**：列出用到所点点数的出法。点 3 和 7 就能找到顺子
    - **出牌**打出选中的牌，不压就点**不要**。要不起时会自动不要
    - **提示**选中最好的出法并说明理由，再点看下一种
    - **理牌**按大小或按牌型排列手牌
    - **更多**里有托管、离开、设置和发牌校验码
    - **记牌器**是图中的横条，显示你还没见过的牌
    - `/cards` 可以打字出牌：`33`、`3到7`、`三个K带5`、`不要`

    公开牌桌每一步都限时，除非**速度**选了不限时。超时由 AI 代打；连续两次超时，AI 会一直代打，下一局发牌前不点任何按钮就会失去座位。`/leave` 把这局交给 AI。一局如果大半由 AI 代打，输了照算，赢了不算。多靠**提示**的一局计分，但不涨等级分。
    .tab = 操作
rules-club =
    - 点**加入**就会安排座位。四五个人轮流上桌，满三人等候就另开一桌
    - **观战**可以看任何一桌，**💬** 可以聊天、扔番茄
    - `/leaderboard` 和 `/stats` 显示积分和等级分，真人对局和人机对局分开排名
    - `/play` 可以选局数打一场；`/tournament` 每桌发同样的牌，决出冠军
    - `/puzzle` 是明牌残局，每天还有一关人人相同的每日残局
    - `/review` 找出你损失最大的几步，还能从那里再试一次
    - `/history` 明牌回放以前的牌局
    - `/daily` 每天给全服务器发同一副牌，没有提示和托管

    {"**"}公平发牌** 每副牌都用一个保密的洗牌码洗出。**更多**里一开局就有由它算出的发牌校验码，结束后再公开洗牌码，谁都能核对牌没被换过。AI 看到的和坐在那个位置的人一样多。
    .tab = 牌友会
rules-styles = 玩法
    .tab = 玩法
    .classic =
        叫 1、2 或 3 分，最高的叫分就是底分。其他各页讲的就是这种玩法。

        想换一种，可在 `/play`、`/solo` 或 `/tournament` 里选「玩法」，或在设置里修改。每种玩法各有排行榜。
    .grabbing =
        - 每人说一次话。可以**叫地主**；有人叫了，后面的人可以**抢地主**。有人抢的话，叫的人还能再抢一次。最后叫或抢的人当地主
        - 底分为 1，每抢一次翻一倍
        - 加倍时还可以**超级加倍**，即 ×4
        - 出第一手牌之前，地主可以**明牌**：手牌对所有人公开，倍数翻一倍
        - 算完所有倍数后，每个农民的输赢不超过牌桌的**封顶**：默认 64 分，也可设为 32、128 或不限
    .grab =
        和经典一样，只是不叫分。
        { rules-styles.grabbing }
    .no_shuffle =
        牌几乎不洗，同点数的牌常在一起，三家合计约有三个炸弹。其余同抢地主。
        { rules-styles.grabbing }
    .wild =
        有一个点数是癞子，确定地主后公布。癞子是金色的，标有 ★。
        - 癞子可以当 3 到 2 的任何一张，但不能当王。只出癞子时按它本身的点数算
        - 选好牌后自动取最可能的配法，其他配法在菜单里
        - 从大到小：**王炸** ×4，**癞子炸弹**（四张癞子）×4，**硬炸**（不含癞子）×4，**软炸**（含癞子）×2。所以 3 3 3 3 大过 2 2 2 2★

        其余同抢地主。
        { rules-styles.grabbing }
rules-other-style = 本页讲的是经典玩法。{ $style }的不同之处见**玩法**。

## Commands. Each name begins with the English one, which the texts above refer to.

command-play = play-开桌
    .description = 在这个频道开一桌斗地主，或找个座位
command-solo = solo-单人
    .description = 私下和两个 AI 玩斗地主
command-tournament = tournament-复式赛
    .description = 在这个频道办一场复式赛，每桌发同样的牌
command-hand = hand-手牌
    .description = 找回你的手牌
command-leave = leave-离开
    .description = 离开牌桌、比赛、残局或教学
command-cards = cards-出牌
    .description = 打字出牌
command-leaderboard = leaderboard-排行榜
    .description = 查看本服务器的排行榜
command-stats = stats-战绩
    .description = 查看玩家的战绩和等级分
command-history = history-历史
    .description = 回放和下载以前的牌局
command-review = review-复盘
    .description = 看看上一局赢在哪里、输在哪里
command-daily = daily-每日一局
    .description = 挑战今天的牌，全服务器都是同一副
command-puzzle = puzzle-残局
    .description = 明牌残局，一步都不能错
command-learn = learn-教学
    .description = 六堂小课，学会斗地主
command-settings = settings-设置
    .description = Language · 语言 · 語言，以及其他个人设置
command-rules = rules-规则
    .description = 了解玩法和操作
command-privacy = privacy-隐私
    .description = 导出或删除你的数据
command-admin = admin-管理
    .description = 管理本服务器的斗地主
command-admin-settings = settings-设置
    .description = 设置本服务器牌桌的语言和默认规则
command-admin-end = end-关桌
    .description = 关闭这个频道的牌桌或比赛
command-admin-season = season-新赛季
    .description = 开启新赛季
option-level = 难度
    .description = AI 的水平
    .easy = 简单
    .normal = 普通
    .expert = 专家
option-style = 玩法
    .description = 选择玩法
    .classic = 经典
    .grab = 抢地主
    .no_shuffle = 不洗牌
    .wild = 癞子
option-hands = 局数
    .description = 打满这么多局，分出胜负
option-rounds = 轮数
    .description = 打几轮，每轮两副，默认 3 轮
option-speed = 速度
    .description = 每手的思考时间
    .slow = 慢：5 分钟
    .normal = 正常：45 秒
    .fast = 快：20 秒
option-season = 赛季
    .description = 要查看第几赛季的榜单
option-day = 日期
    .description = 玩今天的牌，或看昨日榜
    .today = 今天
    .yesterday = 昨天
option-which = 选关
    .description = 每日残局、某个级别，或本服务器的榜单
    .daily = 每日残局
    .grade_1 = 1 级：最简单
    .grade_2 = 2 级
    .grade_3 = 3 级
    .grade_4 = 4 级
    .grade_5 = 5 级：最难
    .board = 榜单和进度
option-lesson = 第几课
    .description = 1 压牌，2 连牌，3 炸弹，4 叫分，5 配合，6 计分
option-cards = 牌
    .description = 例如 33、3到7、三个K带5、不要
option-player = 玩家
    .description = 要查看的玩家，默认是你自己
option-by = 排序
    .description = 按什么排名
    .points = 积分
    .rating = 等级分
    .wins = 胜场
option-period = 时段
    .description = 统计哪段时间的牌局
    .week = 本周
    .month = 本月
    .season = 本赛季
    .all = 全部
option-against = 对手
    .description = 统计和哪种对手的牌局
    .both = 全部
    .people = 真人
    .ai = AI
