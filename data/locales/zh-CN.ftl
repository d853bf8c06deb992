### Simplified Chinese, model-written.

language-name = 简体中文
language-clients = zh-CN
language-automatic = 跟随 Discord
list-separator = 、

## Terms

landlord = 地主
peasant = 农民
kitty = 底牌
bid-label = 叫分
big-joker = 大王
small-joker = 小王
big-joker-short = 大王
small-joker-short = 小王
spring = 春天
anti-spring = 反春
mascot-long = 龙
mascot-hu = 虎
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
play-named = { $cards }（{ $kind }）

## Buttons

join = 加入
leave = 离开
start = 开始
my-hand = 我的手牌
sound = 声音
table-rules = 牌桌规则
bid = 叫{ $points }分
no-bid = 不叫
double = 加倍
no-double = 不加倍
play = 出牌
pass = 不要
hint = 提示
sort = 理牌
clear = 重选
more = 更多
back = 返回
next-hand = 下一局
review = 复盘
replay = 回放
download = 下载
first = 开头
previous = 上一个
next = 下一个
last = 结尾

## The table and the panel

lobby-title = ## 🀄 斗地主 · { $seated }/3
lobby-help = 满三人自动发牌。点**开始**可以马上发牌，空位由龙 🐉 和虎 🐯 补上。
lobby-panel = 🪑 你已入座（{ $seated }/3）。这个面板只有你看得到，发牌后手牌会显示在这里。
lobby-expires = -# 如果一直没开始，这桌将于{ $when }关闭。
your-turn-bidding = 👉 **轮到你叫分**
your-turn-doubling = 👉 **要加倍吗？**
your-turn-playing = 👉 **轮到你出牌**
your-lead = 👉 **轮到你，随便出**
waiting-bidding = ⏳ 等 **{ $names }** 叫分
waiting-doubling = ⏳ 等 **{ $names }** 决定是否加倍
waiting-playing = ⏳ 等 **{ $names }** 出牌
passed-out = 没人叫分，重新发牌……
redealt = -# 上一把没人叫分，已重新发牌。
you = { $name }（你）
card-count = **{ $count }** 张
alt-card-count = { $count } 张
doubled = 已加倍
status-autoplay = 托管中
status-away = 暂离，AI 代打
status-left = 已离开，AI 代打
stake = 叫分 { $bid } · 倍数 ×{ $multiplier } · 底牌：{ $kitty }
to-beat = **要压的牌：** { $play }，{ $name } 出的
your-hand = **你的手牌：** { $cards }
you-are-autoplay = 🤖 托管中。可以在**更多**里取消，或者自己出一手。
you-are-away = 🤖 你连续两次超时，现在由 AI 代打。**点任意按钮即可接手。**
you-missed = -# 你超时了，AI 替你走了一步。下一次再超时，座位就交给 AI。
you-are-queued = 你正在排队，上桌后这里会显示你的手牌。
you-left = 你已不在这桌。用 `/play` 可以重新入座。
you-left-solo = 你已退出这局。
you-left-in-play = AI 正在替你打完这局，得分会显示在这里。
tracker = 记牌器：{ $cards }
selected = 已选：{ $play }
selected-not_a_play = 已选：{ $cards }（不成牌型）
selected-does_not_beat = 已选：{ $cards }（压不过）
select-first = 请先选牌。
taps-dropped = 有几下点得太快没算上，所以没有出牌。请看清选的牌，再点**出牌**。
menu-prompt = 选一种出法（{ $count }），或点下面的牌
menu-empty = 没有能压过的牌
hint-idea = 💡 提示 { $number }/{ $count }：{ $play }
hint-pass-best = 💡 建议不出。再点**提示**可以看能出的牌。
hint-must-pass = 💡 没有能压过的牌，只能不要。
sorted-grouped = 已按牌型分组。
sorted-by-rank = 已按大小排列。
queue = 排队：{ $names }
and-more = 另有 { $count } 人
tap-my-hand = 🃏 { $names }：点**我的手牌**看牌。
restarted = 🔄 机器人刚刚重启，牌局完好。请大家点**我的手牌**，有人点了才继续计时。
stalled = ⚠️ 机器人暂时无法保存，牌局先暂停。恢复后自动继续，不算超时。
table-unreachable = ⚠️ 机器人没有权限在频道里显示牌桌了，你可以在这里接着打。
ping = 轮到你了。
seed-hash = 种子哈希：`{ $hash }`
seed = 种子：`{ $seed }`
alt-table = 牌桌
alt-hand = 你的手牌：{ $cards }

## Results

landlord-wins = 地主获胜
peasants-win = 农民获胜
you-win = 你赢了！{ $winners }
you-lose = 你输了，{ $winners }
result-seat = { $seat } · **{ $points }** · { $cards }
went-out = 最后一手 { $play }
result-stake = 结算：{ $factors }
factor-bombs = { $count }个炸弹 ×{ $factor }
factor-spring = 春天 ×{ $factor }
factor-anti_spring = 反春 ×{ $factor }
factor-landlord_doubled = 地主加倍 ×{ $factor }
factor-peasant_doubled = { $name } 自己加倍 ×{ $factor }
totals = 总分：{ $totals }
unearned-yours = 🤖 这局大部分是 AI 替你打的，赢了也不计入榜单的积分、等级分和连胜。
unearned = 🤖 { $name } 这局大部分由 AI 代打，赢了也不计入榜单。
next-deal = { $when }发牌；{ $names } 点了**下一局**就马上发。
practice-over = 这局是练习，不计积分和等级分。
closed-expired = 太久没有动静，这桌已关闭。用 `/play` 再开一桌。
closed-empty = 大家都离开了，这桌已关闭。用 `/play` 再开一桌。
closed-admin = 服务器管理员关闭了这桌。
closed-unreachable = 机器人已无法访问所在频道，这桌已关闭。
hand-void = 没打完的这局不计分。

## Answers and refusals

play-needs-server = 牌桌只能开在服务器频道里。在这里可以用 `/solo` 单人游戏。
play-needs-bot = 开桌需要机器人加入这个服务器。有“管理服务器”权限的人可以[邀请它](<{ $link }>)。`/solo` 现在就能玩。
play-needs-thread = 机器人不在这个私密子区里。请先在这里 @ 一下 { $bot }，再用 `/play`。`/solo` 现在就能玩。
missing-permissions = 开桌前，机器人需要这个频道的以下权限：**{ $names }**。`/solo` 不需要这些权限。
permission-view_channel = 查看频道
permission-send_messages = 发送消息
permission-send_messages_in_threads = 在子区内发送消息
permission-attach_files = 添加附件
permission-connect = 连接
joined-existing = 这个频道已经有一桌，你已加入。
from-next-hand = 从下一局起生效。
no-game = 你在这里没有进行中的牌局。用 `/play` 或 `/solo` 开一局。
left-in-play = AI 会替你打完这局。输了照算；赢了的话，要大部分是你自己打的才算。
leave-confirm = **这局还没打完，要离开吗？**
leave-can-return = 这局结束前，点**加入**可以回到座位。
leave-is-final = 这里只有你一个人，所以会马上打完，不能再加入。
leave-total = 你目前的总分：**{ $points }**
leave-yes = 确定离开
stay = 继续打
stayed = 你的座位还在。
leave-elsewhere = 你还在另一个服务器的牌桌上，请先在那里用 `/leave`。
only-your-own = 私信里只能查看自己的牌局。
slow-down = 操作太快了，请稍后再试。
failed = 出错了，问题已记录。牌局没有丢，用 `/hand` 可以找回。
refusal-not_your_turn = 还没轮到你。
refusal-wrong_phase = 现在这个阶段不能这样做。
refusal-illegal_bid = 叫分必须比之前的高。
refusal-game_over = 这局已经结束了。
refusal-must_lead = 这一轮由你先出，必须出牌。
refusal-not_held = 你手里没有这些牌。
refusal-not_a_play = 这些牌不成牌型，牌型见 `/rules`。
refusal-does_not_beat = 压不过。要出牌型和张数相同但更大的牌，或者炸弹。
refusal-not_seated = 你在这桌没有座位，点**加入**即可入座或排队。
refusal-seated_elsewhere = 你已经在另一桌了，用 `/leave` 可以离开那桌。
refusal-not_opener = 只有开桌的人才能修改规则。
refusal-no_help = 每日一局要靠自己，没有提示和托管。
refusal-queue_full = 这桌排队的人满了，请到别的频道或子区另开一桌。
refusal-stale = 牌局已经往下走了，这次点击没有生效。
refusal-table_closed = 这桌已关闭。用 `/play` 或 `/solo` 开新局。
refusal-too_many_tables = 抱歉，牌桌已经满了，请过几分钟再试。
refusal-not_saved = 没能保存，这次操作没有生效，请稍后再试。
refusal-file_refused = Discord 不允许在这里上传这个文件，请私信机器人再试。
refusal-unknown_control = 机器人不认识这个操作。用 `/hand` 可以找回牌局。
refusal-not_manager = 需要“管理服务器”权限。
refusal-no_such_hand = 这里看不了那一局：可能还没打完，或者暂不公开。
typed-not-understood = 看不懂“{ $part }”，所以没有出牌。可以试试 `33`、`3到7`、`三个K带5` 或 `不要`。
typed-wrong-kind = 这些牌不是“{ $kind }”，所以没有出牌。请把每张牌都写出来。
typed-not-held = 你手里没有：{ $cards }。没有出牌。
typed-too-long = 超过了 { $limit } 个字符，没有出牌。
typed-which-joker = 你两张王都有，请输入 `小王` 或 `大王`。
typed-empty = 请输入要出的牌，或 `不要`。
sound-joined = 🔊 已在你的语音频道播放牌桌声音，再点**声音**即可关闭。
sound-left = 🔈 牌桌声音已关闭。
sound-not_in_voice = 请先进入一个语音频道，再点**声音**。
sound-no_permission = 机器人需要你所在语音频道的“连接”和“说话”权限，频道也要有空位。不支持讲堂频道。
sound-busy = 本服务器的另一桌正在用声音，而 Discord 只允许机器人进一个语音频道。
sound-missing_extra = 这个机器人安装时没带声音功能，需要运营者加装 `[voice]`。牌局照常进行。
sound-wrong_davey = 机器人的语音组件版本不对，暂时没有声音，运营者可以用 `doudizhu doctor` 查看修复方法。牌局照常进行。
sound-missing_opus = 声音需要 libopus，但机器人所在的机器没有安装。牌局照常进行。
sound-failed = 机器人没能进入语音频道。牌局照常进行。

## Settings

setting = { $name }：{ $value }
on = 开
off = 关
settings-title = ## ⚙️ 个人设置
settings-help = -# 震动：在公开牌桌上几秒没动就 @ 你。自动过牌：要不起时自动替你过牌。
settings-solo = -# 声音和最后一行用于你的单人游戏。公开牌桌的设置在**牌桌规则**里。
table-rules-title = **牌桌规则** · AI 难度、加倍和带牌规则从下一次发牌起生效。
table-rules-locked = **牌桌规则** · 只有开桌的人可以修改。
server-settings-title = **服务器设置** · 新开的牌桌以此为默认，所有公开牌桌都使用这里的语言。
setting-tracker = 记牌器
setting-effects = 爆炸特效
setting-grouped = 按牌型分组
setting-text_only = 纯文字
setting-vibration = 震动
setting-auto_pass = 自动过牌
setting-autoplay = 托管
setting-music = 音乐
setting-voice = 语音
setting-sound_effects = 音效
setting-level = AI 难度
setting-speed = 游戏速度
setting-doubling = 加倍环节
setting-wings = 带牌规则
level-easy = 简单
level-normal = 普通
level-expert = 专家
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
wings-loose = 宽松
wings-strict = 严格
admin-ended = 已关闭这个频道的牌桌。
admin-no-table = 这个频道没有牌桌。
season-confirm = 要结束第 { $season } 赛季吗？赛季榜会从零开始，历史牌局、等级分和其他榜单都会保留。
season-start = 开启第 { $season } 赛季
season-started = 第 { $season } 赛季开始了。

## The club

board-title = 排行榜
board-needs-server = 排行榜是每个服务器各自的。私信里可以用 `/stats`。
board-points = 按积分
board-rating = 按等级分
board-wins = 按胜场
board-week = 本周
board-month = 本月
board-season = 第 { $season } 赛季
board-all = 总榜
board-both = 真人对局和人机对局
board-people = 真人对局
board-ai = 人机对局
board-empty = 还没有牌局
board-no-more = 没有更多玩家了
board-unranked = 你还没有上榜。
board-line = `{ $place }` { $name } · **{ $points }** · { $hands } 局 · { $wins } 胜 · { $landlord } 👑 · ★{ $rating }
board-legend = 👑 地主胜场 · ★ 等级分
page-of = 第 { $page }/{ $pages } 页
column-points = 积分
column-hands = 局数
column-wins = 胜场
column-landlord-wins = 地主胜
column-rating = 等级分
stats-none = { $name } 在这里还没有打完的牌局。
stats-points = 共 { $hands } 局，积分 **{ $points }**
stats-role = { $role }胜率：**{ $rate }**（{ $hands } 局 { $wins } 胜）
stats-feats = 💣 炸弹：{ $bombs } · 🌸 春天：{ $springs }
stats-winning = 🔥 当前 { $streak } 连胜 · 最高 { $best } 连胜
stats-losing = 🌧️ 当前 { $streak } 连败 · 最高 { $best } 连胜
stats-rating = ★ 等级分（{ $section }）：{ $rating }
stats-dailies = 📅 打完的每日一局：{ $count }。成绩在 `/daily` 的榜上单独计算。
stats-unearned = 🤖 AI 代打赢的局（不计入）：{ $count }
stats-chart = { $name } 的等级分
history-title = ## 📜 历史牌局
history-of = ## 📜 { $name } 的历史牌局
history-none = 这里还没有可以查看的牌局。用 `/solo` 打一局吧。
history-pick = 选一局回放
history-unearned = 🤖 不计入
mode-public = 牌桌
    .left = 你已离开牌桌。
mode-solo = 单人
    .left = 你已退出单人游戏。
mode-daily = 每日一局
    .left = 你已退出每日一局。
mode-practice = 练习
    .left = 你已退出练习。
replay-deal = 发牌
replay-step = **第 { $step }/{ $steps } 步** · { $move }
record-help = 这是本局的牌谱。`doudizhu replay FILE` 可以重现整局，并验证发牌确实来自该种子。
review-not-yours = 你没有参加那一局，可以用 `/history` 看回放。
review-unavailable = 复盘需要训练好的 AI，但机器人没能加载它。
review-chart = 你的胜率
review-axis = 你的每一步
review-curve = 每一步之后的胜率：{ $chances }
review-clean = ✅ 没有明显的失误。
review-basis = 只根据你当时能知道的信息来判断，差别很小的不列出。
review-leading = 由你先出
review-facing = 要压的牌：{ $play }，{ $name } 出的
review-mistake =
    {"**"}{ $number }. { $reason }**（第 { $decision } 步）
    > 你的手牌：{ $hand }
    > { $position }
    > ❌ { $played } · 胜率 { $chance_played }
    > ✅ { $better } · 胜率 { $chance_better }
try-again = 再试一次 #{ $number }
reason-missed_win = 本来有必胜的打法
reason-fed_opponent = 给了对手走牌的机会
reason-feed_partner = 该送一张小牌给队友
reason-overtook_partner = 压了队友的牌
reason-split_bomb = 拆了炸弹
reason-split_chain = 拆了顺子
reason-split_group = 拆了对子或三张
reason-early_bomb = 炸弹应该留着
reason-missed_bomb = 这时候该炸
reason-should_beat = 太轻易让出了牌权
reason-should_pass = 这些牌值得留着
reason-wrong_wings = 牌型对了，带的牌不对
reason-too_high = 出小一点就够了
reason-too_low = 出得太小，容易被压
reason-better_order = 换一种出法，剩下的牌更好走
daily-board = 今日榜
daily-title = ## 📅 每日一局 · { $day }
daily-line = `{ $place }` { $name } · **{ $points }** · 🔥 连续 { $streak } 天
daily-expert = 你得了 **{ $points }** 分，专家 AI 坐你的位置得了 **{ $expert }** 分。可以分享这一行：
daily-share = 🀄 斗地主每日一局 { $day } · { $standing }
daily-ahead = 🟩 超过专家
daily-level = 🟨 追平专家
daily-behind = 🟥 不敌专家
daily-not-on-board = 今天的榜上没有你的成绩。`/daily` 每人每天只有一次机会，AI 代打赢的不算。
daily-late = 🌙 这局打完时已过 UTC 零点，不计入当天的榜单和连续天数。用 `/daily` 可以玩新的一副。
daily-next = 下一副牌{ $when }开放。
privacy =
    ## 🔒 你的数据
    机器人会保存你的 Discord ID、你在玩过的服务器里的昵称、你的设置、你打过的牌局，以及由此得出的积分和等级分。它读不到你的消息。
export = 导出我的数据
exported = 这是机器人保存的关于你的全部数据。
exported-part = 你的数据，第 { $number } 部分。
exported-parts = 以上 { $count } 个文件是机器人保存的关于你的全部数据。
export-under-way = 正在导出你的数据，完成后会显示在这里。
erase = 删除我的数据
erase-confirm = 要删除你在**所有**服务器的设置、积分、等级分和昵称吗？你会离开进行中的牌局，其他玩家的总分不变。删除后无法恢复。
erase-yes = 确定全部删除
erase-no = 取消
erased = 你的数据已删除。
erase-elsewhere = 还没有删除：另一个服务器里还开着的牌桌上有你的总分。请到那个服务器用 `/privacy`，或等那桌关闭后再试。

## /rules

rules-game =
    三人游戏：一个**地主**对两个**农民**。先出完牌的一方获胜，任何一个农民出完，两个农民都算赢。

    {"**"}1. 发牌** 每人 17 张，留 3 张底牌。
    {"**"}2. 叫分** 每人叫一次：1、2 或 3 分，必须比之前的高，也可以不叫。叫得最高的当地主，拿底牌。没人叫就重新发牌。
    {"**"}3. 加倍** 三人同时决定是否加倍。
    {"**"}4. 出牌** 地主先出。轮到你时，用牌型和张数相同但更大的牌压过去，或者不要。两家都不要，最后出牌的人就可以随便出。

    从小到大：3 4 5 6 7 8 9 10 J Q K A 2、小王、大王。花色不分大小。

    点牌或者从菜单里选，再点**出牌**；**提示**会给你建议。用 `/solo` 试一局，或用 `/play` 开一桌。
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
    - **点数按钮**：每点一次多选一张，选满再点就取消。`7 (1/3)` 表示三张 7 里选了一张。等别人时也能先选
    - **菜单**：列出含有已选牌的出法，好的在前。点 3 和 7 就能找到顺子
    - **出牌**打出选中的牌，**不要**就是过
    - **提示**选中最好的出法，再点看下一种
    - **理牌**按大小或按牌型排列手牌
    - **更多**里有设置、托管和离开
    - **记牌器**显示你还没见过的牌
    - `/cards` 可以打字出牌：`33`、`3到7`、`三个K带5`、`不要`

    公开牌桌每一步都限时。超时由 AI 替你走；连续两次超时，AI 会一直代打，直到你点任意按钮。`/leave` 把这局交给 AI。一局如果大部分由 AI 代打，输了照算，赢了不算。
    .tab = 操作
rules-club =
    - 牌局进行中点**加入**就是排队。每局结束后，排队的人先顶替 AI，再顶替坐得最久的人
    - `/leaderboard` 和 `/stats` 显示积分和等级分，真人对局和人机对局分开排名
    - `/review` 找出你损失最大的几步，还能从那里再试一次
    - `/history` 明牌回放以前的牌局
    - `/daily` 每天给全服务器发同一副牌，没有提示和托管

    {"**"}公平发牌** 每副牌都来自一个保密的随机种子。开局显示它的哈希，结束时公开种子，任何人都能验证牌没被换过。AI 看到的和坐在那个位置的人一样多。
    .tab = 牌友会

## Commands. Each name begins with the English one, which the texts above refer to.

command-play = play-开桌
    .description = 在这个频道开一桌斗地主
command-solo = solo-单人
    .description = 私下和两个 AI 玩斗地主
command-hand = hand-手牌
    .description = 找回你的手牌
command-leave = leave-离开
    .description = 把座位交给 AI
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
    .description = 关闭这个频道的牌桌
command-admin-season = season-新赛季
    .description = 开启新赛季
option-level = 难度
    .description = AI 的水平
    .easy = 简单
    .normal = 普通
    .expert = 专家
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
