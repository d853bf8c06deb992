### Written Cantonese, model-written.

language-name = 廣東話
# Discord has no Cantonese locale, so nobody gets this language without choosing it.
language-clients = {""}
language-voice = yue
language-automatic = 跟 Discord
list-separator = 、

## Terms

landlord = 地主
peasant = 農民
kitty = 底牌
bid-label = 叫分
base-label = 底分
wild-rank = 癩子：{ $rank }★
big-joker = 大鬼
small-joker = 細鬼
big-joker-short = 大鬼
small-joker-short = 細鬼
joker-button = { $name }
spring = 春天
anti-spring = 反春
mascot-long = 龍
mascot-hu = 虎
mascot-xiong = 熊
the-ai = AI
someone = 某位玩家
auto = 代打
kind-single = 單張
kind-pair = 一對
kind-triplet = 三張
kind-triplet_single = 三帶一
kind-triplet_pair = 三帶一對
kind-straight = 順子
kind-pair_straight = 連對
kind-airplane = 飛機
kind-airplane_singles = 飛機帶單
kind-airplane_pairs = 飛機帶對
kind-four_singles = 四帶二
kind-four_pairs = 四帶兩對
kind-bomb = 炸彈
kind-rocket = 王炸
kind-soft_bomb = 軟炸
kind-wild_bomb = 癩子炸彈
play-named = { $cards }（{ $kind }）

## Buttons

join = 加入
leave = 離開
start = 開始
my-hand = 我嘅手牌
sound = 聲音
table-rules = 牌枱規則
bid-bid_0 = 唔叫
bid-bid_1 = 叫1分
bid-bid_2 = 叫2分
bid-bid_3 = 叫3分
bid-call = 叫地主
bid-no_call = 唔叫
bid-grab = 搶地主
bid-no_grab = 唔搶
bid-base = 底分1
double = 加倍
no-double = 唔加倍
super-double = 超級加倍
open-hand = 明牌
play = 出牌
pass = 唔要
hint = 提示
hurry = 催下
sort = 執牌
clear = 揀過
more = 更多
back = 返回
next-hand = 下一鋪
rematch = 再嚟過
standings = 排名
compare = 比較
share = 分享
watch-expert = 睇高手打
daily-yesterday = 尋日榜
review = 覆盤
replay = 重播
download = 下載
first = 最頭
previous = 上一個
next = 下一個
last = 最尾

## The table and the panel

lobby-title = ## 🀄 鬥地主 · { $seated }/3
lobby-help = 撳**加入**埋位。撳**開始**即刻派牌，空位由 AI 頂上。
lobby-panel = 🪑 坐低咗（{ $seated }/3），手牌會喺度顯示。
    .further = 🪑 你喺 { $number } 號枱坐低咗（{ $seated }/3）。你副牌會喺度出現。
lobby-expires = -# 再唔開始，{ $when }收枱。
your-turn-bidding = 👉 **到你叫分**
your-turn-call = 👉 **叫唔叫地主？**
your-turn-grab = 👉 **搶唔搶地主？**
your-turn-doubling = 👉 **加唔加倍？**
your-turn-playing = 👉 **到你喇**
your-lead = 👉 **你出先**
cannot-beat = 👉 **冇得大**
waiting-bidding = ⏳ 等 **{ $names }** 叫分
waiting-call = ⏳ 等 **{ $names }** 叫地主
waiting-grab = ⏳ 等 **{ $names }** 搶地主
waiting-doubling = ⏳ 等 **{ $names }** 加倍
waiting-playing = ⏳ 等 **{ $names }** 出牌
turn-ends = { $when }超時
passed-out = 冇人叫分，重新派過……
redealt = 冇人叫分，重新派過。
you-chose = 你揀咗**{ $choice }**。
is-landlord = 👑 { $name } 做地主。
you-are-landlord = 👑 你做地主。
you-opened = 明咗牌，倍數 ×2。
seat-count = { $name }（{ $count }張）
seat-played = { $name } 出咗 **{ $play }**
seat-passed = { $name } 唔要
you = { $name }（你）
card-count = **{ $count }** 張
alt-card-count = { $count } 張
doubled = 加咗倍
super-doubled = 超級加咗倍
status-autoplay = 代打緊
status-away = 行開咗，AI 代打
status-left = 走咗，AI 代打
stake = { $bid } · 倍數 ×{ $multiplier } · 底牌：{ $kitty }
cap-reached = 到咗 { $cap } 分封頂
    .for-one = { $name } 到咗 { $cap } 分封頂
your-hand = **你嘅手牌：** { $cards }
you-are-autoplay = 🤖 代打緊，自己出牌就會停。
you-are-away = 🤖 超時兩次，**隨便撳個掣**繼續打。
tap-to-stay = ⚠️ **隨便撳個掣**留返個位。
you-missed = ⏱️ 超時，AI 幫你打咗一手。
you-were-hurried = 🤖 AI 代你打緊，**隨便撳個掣**繼續打。
you-are-hurried = ⏱️ 有人催你，超時 AI 會代你出一手。
auto-passed = 冇得大，自動唔要。
you-are-queued = 🪑 排緊隊，你排第 { $place }。
you-play-next = 🪑 下一鋪到你打。
gives-way = 🪑 下一鋪 { $name } 坐 { $leaver } 個位。
replaces-ai = 🪑 下一鋪到 { $name } 打。
must-tap = ⚠️ { $names }：喺面板隨便撳個掣留返個位。
you-left = 你離咗枱。撳**加入**或者用 `/play` 再埋位。
is-back = 🪑 { $names } 返咗嚟。
has-left = { $count ->
       *[other] 🚪 { $names } 走咗。
    }
you-lost-seat = 你超時兩次，派牌前又冇撳掣，所以冇咗個位。撳**加入**再埋位。
panel-asleep = 💤 停咗更新。隨便撳個掣，或者用 `/hand`。
rules-changed = ⚙️ { $name } 改咗做 **{ $setting }**。
rules-changed-next = ⚙️ { $name } 改咗做 **{ $setting }**，下次派牌生效。
rules-changed-several = ⚙️ { $name } 改咗幾項規則，睇 **更多** 入面嘅 **牌枱規則**。
rules-pending = ⚙️ 下次派牌起：{ $settings }
clock-waits = ⏱️ 等 { $names } 返嚟先開始計時。
after-this-match = 打完呢場之後：{ $setting }
you-left-in-play = AI 幫緊你打，分數會喺度顯示。
tracker = 記牌器：{ $cards }
selected = 揀咗：{ $play }
selected-flawed = { $reason }：{ $cards }
select-first = 揀牌先。
taps-dropped = 撳得太快，有幾下冇計到。睇清楚再**出牌**。
menu-prompt = 揀出法（{ $count }種）
menu-prompt-some = 揀出法（{ $count }種，列出{ $listed }種）
menu-empty = 冇得大
sorted-grouped = 跟牌型執好咗。
sorted-by-rank = 跟大細執好咗。
queue = 排緊隊：{ $names }
and-more = 仲有 { $count } 個
tap-my-hand = 🃏 { $names }：撳**我嘅手牌**睇牌。
restarted = 🔄 機械人重開咗，鋪牌仲喺度。撳**我嘅手牌**繼續。
stalled = ⚠️ 暫時儲存唔到，停一停先，唔當你超時。
table-unreachable = ⚠️ 機械人冇權顯示牌枱，喺度繼續打啦。
ping = 到你喇。
ping-hurry = 成枱人等緊你，仲有十分鐘。用 `/hand` 睇牌。
ping-no-panel = 到你喇，用 `/hand` 睇牌。
ping-seated = 你有位喇，用 `/hand` 睇牌。
seed-hash = 派牌校驗碼：`{ $hash }`
seed = 洗牌碼：`{ $seed }`
alt-table = 牌枱
alt-hand = 你嘅手牌：{ $cards }

## Results

landlord-wins = 地主贏
peasants-win = 農民贏
your-score = 你 **{ $points }**
rating-change = 等級分 { $rating } ({ $change })
result-seat = { $seat } · **{ $points }** · { $cards }
went-out = 最後一手 { $play }
result-stake = 結算：{ $factors }
stake-capped = { $stake }，封頂 { $cap }
cap-applied = 照 { $cap } 分封頂
    .for-one = { $name } 照 { $cap } 分封頂
factor-bombs = { $count ->
        [1] 炸彈
       *[other] { $count }個炸彈
    } ×{ $factor }
factor-rocket = 王炸 ×{ $factor }
factor-grabs = { $count ->
        [1] 搶地主
       *[other] 搶{ $count }次
    } ×{ $factor }
factor-open_hand = 明牌 ×{ $factor }
factor-soft_bombs = { $count ->
        [1] 軟炸
       *[other] { $count }個軟炸
    } ×{ $factor }
factor-wild_bomb = 癩子炸彈 ×{ $factor }
factor-spring = 春天 ×{ $factor }
factor-anti_spring = 反春 ×{ $factor }
factor-landlord_doubled = 地主加倍 ×{ $factor }
factor-peasant_doubled = 加倍 ×{ $factor }
totals = 總分：{ $totals }
final-totals = 埋單總分：{ $totals }
biggest-bomb = 💣 最大炸彈：{ $name } { $bomb }
best-hand = 🌟 最勁一鋪：{ $name } { $points }
total-absent = { $points }（缺席過半）
total-left = { $points }（走咗）
total-gave-way = { $points }（讓位）
hand-of = 第{ $hand }/{ $hands }鋪
match-won = { $count ->
        [1] 🏆 **{ $names }** 贏咗呢場。
       *[other] 🏆 **{ $names }** 並列第一。
    }
match-over = 完場
match-no-champion = 冇冠軍：冇人打夠一半又留到最後。
    .unfinished = 冇冠軍：場比賽未打完。
    .title = 冇冠軍
match-length = 共 { $hands } 鋪
unearned-yours = 🤖 呢鋪多數係 AI 代打，贏咗唔計。
    .short = 🤖 缺席
unearned = 🤖 { $name } 呢鋪多數係 AI 代打，贏咗唔計。
new-title = 🎖️ 新稱號：**{ $title }**
    .short = 🎖️ { $title }
hinted-yours = 💡 呢鋪多數靠提示，等級分唔會升。
    .short = 💡 靠提示
unplayed-yours = 🤖 你未出手就完咗，等級分不變。
    .short = 🤖 唔計等級分
hurried-yours = ⏱️ 呢鋪多數唔係你出，等級分唔會升。
    .short = ⏱️ 畀人催
absent-from-daily = 🤖 呢鋪多數係 AI 代打，今日唔計名次。
    .short = 🤖 缺席
absent-loss = 🤖 呢鋪多數係 AI 代打，輸咗照計。
    .short = 🤖 缺席
next-deal = { $when }派牌
next-waiting = 等 { $names } 撳**{ $button }**。
practice-over = 呢鋪係練習，唔計積分同等級分。
closed-expired = 太耐冇人郁，收咗枱。用 `/play` 再開過。
closed-empty = 呢枱啲人走晒。用 `/play` 再搵過枱。
closed-admin = 管理員收咗枱。
closed-unreachable = 機械人入唔到頻道，收咗枱。
hand-void = 未打完嗰鋪唔計分。
hand-played-out = AI 代打埋嗰鋪，照樣計分。
deal-void = 其他枱未打完，呢鋪唔計分。

## Answers and refusals

play-needs-thread = 提及 { $bot } 畀佢入私人討論串，再用 `/play`。亦可以玩 `/solo`。
missing-permissions = 機械人爭呢啲權限，開唔到枱：**{ $names }**。可以玩住 `/solo` 先。
permission-view_channel = 檢視頻道
permission-send_messages = 發送訊息
permission-send_messages_in_threads = 在討論串中傳送訊息
permission-attach_files = 附加檔案
permission-connect = 連接
joined-existing = 加入咗呢個頻道張枱。
joined-other-rules = 呢張枱一早開咗，照用 { $settings }
from-next-hand = 下一鋪生效。
style-from-next-hand = 下一鋪開始玩{ $style }。
left-in-play = AI 會幫你打埋。輸咗照計；贏咗要大半係你打先計。
left-daily = AI 會幫你打埋。要大半決定係你自己做，先計名次。
leave-confirm = **未打完，真係要走？**
leave-can-return = 呢鋪完之前，撳**加入**可以坐返。
leave-is-final = 張枱得你一個，呢鋪會即刻打完，冇得返轉頭。
leave-total = 而家總分：**{ $points }**
leave-yes = 係，我要走
stay = 繼續打
stayed = 你個位仲喺度。
leave-lapsed = 問完之後牌局已經行咗落去，你個位仲喺度。而家要走就用 `/leave`。
leave-tournament = **要退出 { $channel } 嘅比賽？**
    .final = 未打完嘅每一鋪都計 0 分，名次排喺留低嘅人後面，而且返唔到嚟。
    .early = 最後一輪開始之前都可以再報名。
leave-tournament-there = 你喺 { $channel } 比賽緊。退賽冇得返轉頭，要去嗰度用 `/leave`。
only-your-own = 私訊淨係睇到自己嘅牌局。
slow-down = 撳得太快，等陣再試。
failed = 出咗錯，已經記低。鋪牌仲喺度，用 `/hand` 攞返。
sound-joined = 🔊 開咗聲，再撳**聲音**就熄。
sound-left = 🔈 熄咗聲。
sound-not_in_voice = 入語音頻道先，再撳**聲音**。
sound-no_permission = 語音頻道要有位，仲要畀機械人「連接」同「說話」。舞台頻道唔得。
sound-busy = 另一張枱用緊聲音，機械人淨係入到一個語音頻道。
sound-missing_extra = 暫時冇聲，要機械人嘅主人加裝 `[voice]`。
sound-wrong_davey = 暫時冇聲，要機械人嘅主人更新，做法睇 `doudizhu doctor`。
sound-missing_opus = 暫時冇聲，要機械人嘅主人安裝 libopus。
sound-failed = 機械人入唔到語音頻道。

## Settings

setting = { $name }：{ $value }
on = 開
off = 關
tab-game = 牌局
tab-solo = 單人
    .about = **單人遊戲** · 自動唔要：冇得大就幫你撳唔要。
tab-panel = 面板
    .about = **公開牌枱** · 震動：到你就 @ 你。自動唔要：冇得大就幫你撳唔要。
tab-audio = 音訊
    .about = 單人遊戲撳**聲音**會播啲乜。
tab-rules = 規則
tab-extras = 其他
tab-limits = 限制
    .about = **封頂**係每個農民一鋪最多輸贏幾多分。經典玩法冇封頂。
settings-title = ## ⚙️ 你嘅設定
table-rules-title = **牌枱規則** · AI 難度、加倍、玩法、帶牌、鋪數、封頂同提示下次派牌生效。經典玩法冇封頂。
table-rules-locked = **牌枱規則** · 開枱嗰個先改得。
server-settings-title = **伺服器設定** · 新枱跟呢啲設定，所有公開牌枱都用呢度嘅語言。
setting-tracker = 記牌器
setting-hints = 提示
setting-effects = 特效
setting-grouped = 牌型分組
setting-text_only = 純文字
setting-vibration = 震動
setting-auto_pass = 自動唔要
setting-autoplay = 代打
setting-music = 音樂
setting-voice = 語音
setting-sound_effects = 音效
setting-level = AI 難度
setting-speed = 速度
setting-hands = 鋪數
setting-doubling = 加倍
setting-wings = 帶牌
setting-style = 玩法
setting-cap = 封頂
level-easy = 簡單
level-normal = 普通
level-expert = 高手
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-none = 唔計時
hands-open = 唔限
hands-3 = 3
hands-6 = 6
hands-9 = 9
hands-12 = 12
wings-loose = 寬鬆
wings-strict = 嚴格
cap-none = 唔限
cap-32 = 32
cap-64 = 64
cap-128 = 128
style-classic = 經典
style-grab = 搶地主
style-no_shuffle = 唔洗牌
style-wild = 癩子
admin-ended = 呢個頻道嘅 { $count } 張枱已經閂咗。
admin-ended-tournament = 終止咗呢個頻道嘅比賽。
admin-end-again = 比賽仲打緊，再用多次就會終止。
admin-no-table = 呢個頻道冇牌枱。
season-confirm = 結束第 { $season } 季？季度榜會清零，舊牌局、等級分同其他榜會留返。
season-start = 開始第 { $season } 季
season-started = 第 { $season } 季開始咗喇。
season-over = ## 🏆 第 { $season } 賽季結束
season-champion = 👑 { $section }：**{ $names }**，{ $points } 分
season-no-champion = 冇冠軍：呢個賽季冇人打過。
season-kept = 第 { $next } 賽季開始咗，`/leaderboard` 仲睇到第 { $season } 賽季。
no-such-season = 嗰個賽季未開始，而家係第 { $season } 賽季。

## The club

board-title = 排行榜
board-needs-server = 排行榜要喺伺服器睇，私訊可以用 `/stats`。
board-points = 計積分
board-rating = 計等級分
board-wins = 計勝場
board-week = 今個星期
board-month = 今個月
board-season = 第 { $season } 季
board-all = 總榜
every-style = 全部玩法
board-people = 同真人打
board-ai = 同 AI 打
board-empty = 仲未有牌局
board-no-more = 冇其他玩家喇
board-unranked = 你仲未上榜。
board-line = `{ $place }` { $name } · **{ $points }** · { $hands } 鋪 · 贏 { $wins } · { $landlord } 👑 · ★{ $rating }
board-legend = 👑 地主勝場 · ★ 等級分
page-of = 第 { $page }/{ $pages } 頁
column-points = 積分
column-hands = 鋪數
column-wins = 勝場
column-rating = 等級分
title-farmhand = 長工
title-tenant = 佃戶
title-farmer = 富農
title-merchant = 掌櫃
title-squire = 員外
title-landowner = 財主
title-great_landlord = 大地主
stats-none = { $name } 喺度仲未有戰績。
stats-points = 打咗 { $hands } 鋪，積分 **{ $points }**
stats-role = { $role }勝率：**{ $rate }**（{ $hands } 鋪贏 { $wins } 鋪）
stats-feats = 💣 炸彈：{ $bombs } · 🌸 春天：{ $springs }
stats-winning = 🔥 而家連贏 { $streak } 鋪 · 最多連贏 { $best } 鋪
stats-losing = 🌧️ 而家連輸 { $streak } 鋪 · 最多連贏 { $best } 鋪
stats-rating = ★ 等級分（{ $section }）：{ $rating }
stats-titles = 🏆 複式賽：打過 { $count } 次，攞過 **{ $titles }** 次冠軍
stats-dailies = 📅 每日一鋪：打咗 { $count } 鋪，排名睇 `/daily`。
stats-unearned = 🤖 AI 代打贏（唔計）：{ $count } 鋪
stats-chart = { $name } 嘅等級分
history-title = ## 📜 以前嘅牌局
history-of = ## 📜 { $name } 以前嘅牌局
history-none = 仲未有牌局睇，用 `/solo` 打返鋪啦。
history-pick = 揀一鋪嚟重播
history-unearned = 🤖 代打，唔計
mode-public = 牌枱
    .left = 你離開咗張枱。
mode-solo = 單人
    .left = 你退出咗單人遊戲。
mode-daily = 每日一鋪
    .left = 你退出咗每日一鋪。
mode-practice = 練習
    .left = 你退出咗練習。
mode-lesson = 教學
    .left = 你退出咗教學，用 `/learn` 可以繼續。
mode-tournament = 複式賽
    .left = 你退咗賽。
replay-deal = 派牌
replay-step = **第 { $step }/{ $steps } 步** · { $move }
record-help = 呢鋪嘅牌譜喺度。`doudizhu replay FILE` 可以重播同校驗派牌。
review-not-yours = 你冇打嗰鋪，可以用 `/history` 睇重播。
review-unavailable = 載入唔到 AI，暫時覆唔到盤。
review-chart = 你嘅勝率
review-axis = 你嘅每一輪
review-curve = 每一輪之後嘅勝率：{ $chances }
review-clean = ✅ 冇明顯打錯。
review-basis = 淨係跟你當時知道嘅嘢判斷，爭少少嘅唔列出。
review-leading = 你出先
review-facing = { $name } 出咗 { $play }
review-by-ai = 🤖 呢鋪大部分係 AI 代打，淨係評你自己嘅決定。
review-overview = 總覽
review-bidding = 叫分
review-doubling = 加倍
review-turn = 你第 { $turn } 輪
review-verdict = **#{ $number } { $reason }** · { $when }
review-advice = ❌ { $played } · ✅ { $better } · 大約多 { $points } 分
review-played = 你揀咗
review-better = 好啲
review-chance = 勝率 { $chance }
review-points = 預計 { $points } 分
review-leaves = 仲剩 { $plays } 手
try-again = 再試過 #{ $number }
try-once-more = 再試過
daily-board = 今日榜
daily-title = ## 📅 每日一鋪 · { $day }
daily-line = `{ $place }` { $name } · **{ $points }** · 🔥 連續 { $streak } 日
daily-expert = 高手坐你個位攞 **{ $expert }** 分。
daily-share = 🀄 鬥地主每日一鋪 { $day } · { $standing }
daily-ahead = 🟩 贏過高手
daily-level = 🟨 同高手打和
daily-behind = 🟥 唔夠高手打
daily-not-on-board = 今日榜冇你份。`/daily` 每日得一次。
daily-late = 🌙 打完已經過咗嗰日，唔計榜同連續日數。用 `/daily` 玩新一鋪。
    .short = 🌙 過咗期
daily-next = 下一鋪{ $when }有得玩。
daily-nobody = 嗰日冇人上榜。
daily-shared = 喺度分享過喇。
daily-expert-not-kept = 呢副牌冇留低高手嘅打法。

## /rules

rules-game =
    三個人玩：一個**地主**對兩個**農民**。邊個出晒啲牌先就贏；任何一個農民出晒，兩個農民都算贏。

    {"**"}1. 派牌** 每人 17 張，留 3 張底牌。
    {"**"}2. 叫分** 每人叫一次：1、2 或者 3 分，要高過之前嘅，亦可以唔叫。叫得最高嗰個做地主，攞底牌。冇人叫就重新派過。
    {"**"}3. 加倍** 如果張枱開咗呢輪，三個人同時決定加唔加倍。
    {"**"}4. 出牌** 地主出先。到你嗰陣，出牌型同張數一樣但係大啲嘅牌，或者唔要。兩家都唔要，最後出牌嗰個就出咩都得。

    由細到大：3 4 5 6 7 8 9 10 J Q K A 2、細鬼、大鬼。花色唔分大細。

    撳 ▶ 掣直接出，或者揀好牌再撳**出牌**；**提示**會教你點出。用 `/solo` 試一鋪，或者用 `/play` 開張枱。
    .tab = 玩法
rules-plays =
    - **單張、一對、三張：** 7 · 7 7 · 7 7 7
    - **三帶一、三帶一對：** 7 7 7 + 4 · 7 7 7 + 4 4
    - **順子**，最少五張：3 4 5 6 7
    - **連對**，最少三對：3 3 4 4 5 5
    - **飛機**，最少兩組連住嘅三張：3 3 3 4 4 4。每組可以帶一張單牌，或者各帶一對
    - **四帶二**，帶兩張或者兩對：9 9 9 9 + 3 5。呢個唔算炸彈
    - **炸彈：** 9 9 9 9，大過其他牌型同細啲嘅炸彈
    - **王炸：** 大鬼加細鬼，大晒

    連住嘅牌淨係可以由 3 到 A，唔可以有 2 同鬼。鬥大細嗰陣唔計帶嘅牌。

    {"**"}寬鬆**規則乜牌都帶得。**嚴格**規則之下，帶嘅牌唔可以同主牌同點數，唔可以係兩隻鬼或者四張，亦唔可以係駁得上飛機嘅三張。
    .tab = 牌型
rules-plays-pictured =
    炸彈大過其他牌型，王炸大晒。四帶二唔算炸彈。
    連牌可以再長啲，但最大去到 A。鬥大細嗰陣唔計帶嘅牌。
    -# **寬鬆**規則乜牌都帶得。**嚴格**規則之下，帶嘅牌唔可以同主牌同點數，唔可以係兩隻鬼或者四張，亦唔可以係駁得上飛機嘅三張。
rules-scoring =
    兩個農民各自同地主結算，所以三個人嘅分加埋係零。

    底分就係叫分，以下每樣都會翻一倍：
    - 每出一個**炸彈**或者**王炸**
    - **春天**：農民一張牌都未出，地主就贏咗
    - **反春**：地主淨係出咗第一手，農民就贏咗
    - 地主加倍
    - 嗰個農民加倍

    例如叫 2 分，出過一個炸彈，一個農民加倍，地主贏：加咗倍嗰個農民輸 8 分，另一個輸 4 分，地主贏 12 分。

    積分純粹玩下，冇現金價值。
    .tab = 計分
rules-controls =
    你個面板得你自己睇到。搵唔返就撳**我嘅手牌**，或者用 `/hand`。
    - **▶ 掣**：出法唔多先會有，一撳就出
    - **點數掣**：你先出嗰陣撳一下揀晒，再撳一下放返一張；跟牌嗰陣撳一下就揀夠張數。`7 ③` 係三張 7，實心圈係揀咗幾多張，空心圈係剩低幾多張。等人嗰陣都可以揀定先
    - **選單**：列出用到你撳嗰啲點數嘅出法。撳 3 同 7 就搵到條順子
    - **出牌**會打出揀咗嘅牌，唔跟就撳**唔要**。冇得大會自動唔要
    - **提示**幫你揀最好嘅出法同講埋點解，再撳就睇下一種
    - **執牌**跟大細或者牌型排好手牌
    - **更多**入面有代打、離開、設定同派牌校驗碼
    - **記牌器**係圖入面嗰條橫條，顯示你未見過嘅牌
    - `/cards` 可以打字出牌：`33`、`3到7`、`三條K帶5`、`唔要`

    公開牌枱每一步都限時，除非**速度**揀咗唔計時。超時 AI 會幫你打；連續兩次超時，AI 就會一直代打，下一鋪派牌之前唔撳返個掣就會冇咗個位。`/leave` 會將呢鋪交畀 AI。如果一鋪大半係 AI 代打，輸咗照計，贏咗唔計。多數靠**提示**嘅一鋪有分，但等級分唔升。
    .tab = 操作
rules-club =
    - 撳**加入**就會幫你搵位。四五個人就輪流打，夠三個人等就開多枱
    - **睇人玩**可以睇任何一枱，**💬** 可以傾偈、掟番茄
    - `/leaderboard` 同 `/stats` 睇積分同等級分，同真人打、同 AI 打會分開排名
    - `/play` 可以揀鋪數打一場；`/tournament` 每張枱派一樣嘅牌，鬥出冠軍
    - `/puzzle` 係明牌殘局，每日仲有一關人人一樣嘅每日殘局
    - `/review` 搵出你蝕得最多嗰幾步，仲可以由嗰度再試過
    - `/history` 開晒牌重播以前嘅牌局
    - `/daily` 每日派同一副牌畀成個伺服器，冇提示同代打

    {"**"}公平派牌** 每副牌都用一個保密嘅洗牌碼洗出嚟。**更多**入面一開局就有由佢計出嘅派牌校驗碼，完咗再公開洗牌碼，人人都對得到啲牌冇換過。AI 睇到嘅嘢同坐喺嗰個位嘅人一樣咁多。
    .tab = 牌友會
rules-styles = 玩法
    .tab = 玩法
    .classic =
        叫 1、2 或者 3 分，最高嘅叫分就係底分。其他幾頁講嘅就係呢種玩法。

        想轉第二種，可以喺 `/play`、`/solo` 或者 `/tournament` 揀「玩法」，或者喺設定度改。每種玩法各有排行榜。
    .grabbing =
        - 每人講一次。可以**叫地主**；有人叫咗，後面嘅人可以**搶地主**。有人搶嘅話，叫嗰個仲可以再搶一次。最後叫或者搶嗰個做地主
        - 底分係 1，每搶一次翻一倍
        - 加倍嗰陣仲可以**超級加倍**，即係 ×4
        - 出第一手牌之前，地主可以**明牌**：手牌俾所有人睇，倍數翻一倍
        - 計晒所有倍數之後，每個農民嘅輸贏唔會多過牌枱嘅**封頂**：預設 64 分，亦可以揀 32、128 或者唔限
    .grab =
        同經典一樣，不過唔使叫分。
        { rules-styles.grabbing }
    .no_shuffle =
        副牌差唔多冇洗過，同點數嘅牌成日黐埋一齊，三家加埋大約有三個炸彈。其他同搶地主一樣。
        { rules-styles.grabbing }
    .wild =
        有一個點數係癩子，定咗地主先公布。癩子係金色，有個 ★。
        - 癩子可以當 3 到 2 任何一張，但係唔可以當鬼。淨係出癩子就照佢本身嘅點數計
        - 揀好牌會自動用最可能嘅配法，其他配法喺選單度
        - 由大到細：**王炸** ×4，**癩子炸彈**（四張癩子）×4，**硬炸**（冇癩子）×4，**軟炸**（有癩子）×2。所以 3 3 3 3 大過 2 2 2 2★

        其他同搶地主一樣。
        { rules-styles.grabbing }
rules-other-style = 呢頁講經典玩法。{ $style }有咩唔同，睇**玩法**。

## Commands. Discord shows those of zh-TW.ftl instead, and these are the same.

command-play = play-開桌
    .description = 在這個頻道開一桌鬥地主
command-solo = solo-單人
    .description = 私下與兩個 AI 玩鬥地主
command-tournament = tournament-複式賽
    .description = 在這個頻道辦一場複式賽，每桌發同樣的牌
command-hand = hand-手牌
    .description = 找回你的手牌
command-leave = leave-離開
    .description = 離開牌枱、比賽、殘局或者教學
command-cards = cards-出牌
    .description = 輸入文字出牌
command-leaderboard = leaderboard-排行榜
    .description = 查看本伺服器的排行榜
command-stats = stats-戰績
    .description = 查看玩家的戰績與等級分
command-history = history-紀錄
    .description = 重播及下載過去的牌局
command-review = review-覆盤
    .description = 看看上一局贏在哪裡、輸在哪裡
command-daily = daily-每日一局
    .description = 挑戰今天的牌，全伺服器都是同一副
command-puzzle = puzzle-殘局
    .description = 明牌殘局，一步都唔錯得
command-learn = learn-教學
    .description = 六堂短課，學識鬥地主
command-settings = settings-設定
    .description = Language · 语言 · 語言，以及其他個人設定
command-rules = rules-規則
    .description = 了解玩法與操作
command-privacy = privacy-隱私
    .description = 匯出或刪除你的資料
command-admin = admin-管理
    .description = 管理本伺服器的鬥地主
command-admin-settings = settings-設定
    .description = 設定本伺服器牌桌的語言與預設規則
command-admin-end = end-關桌
    .description = 關閉這個頻道的牌桌或比賽
command-admin-season = season-新賽季
    .description = 開始新賽季
option-level = 難度
    .description = AI 的程度
    .easy = 簡單
    .normal = 普通
    .expert = 高手
option-style = 玩法
    .description = 選擇玩法
    .classic = 經典
    .grab = 搶地主
    .no_shuffle = 不洗牌
    .wild = 癩子
option-hands = 局數
    .description = 打滿這麼多局，分出勝負
option-rounds = 輪數
    .description = 打幾輪，每輪兩副，預設 3 輪
option-speed = 速度
    .description = 每手的思考時間
    .slow = 慢：5 分鐘
    .normal = 正常：45 秒
    .fast = 快：20 秒
option-season = 賽季
    .description = 要查看第幾賽季的排名
option-day = 日期
    .description = 玩今天的牌，或看昨日榜
    .today = 今天
    .yesterday = 昨天
option-which = 揀關
    .description = 每日殘局、某個級別，或者呢個伺服器嘅排行
    .daily = 每日殘局
    .grade_1 = 1 級：最易
    .grade_2 = 2 級
    .grade_3 = 3 級
    .grade_4 = 4 級
    .grade_5 = 5 級：最難
    .board = 排行同進度
option-lesson = 第幾課
    .description = 1 鬥大，2 連牌，3 炸彈，4 叫分，5 配合，6 計分
option-cards = 牌
    .description = 例如 33、3到7、三條K帶5、不要
option-player = 玩家
    .description = 要查看的玩家，預設是你自己
option-by = 排序
    .description = 依什麼排名
    .points = 積分
    .rating = 等級分
    .wins = 勝場
option-period = 時段
    .description = 統計哪段時間的牌局
    .week = 本週
    .month = 本月
    .season = 本賽季
    .all = 全部
option-against = 對手
    .description = 統計與哪種對手的牌局
    .both = 全部
    .people = 真人
    .ai = AI
