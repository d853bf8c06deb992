### Traditional Chinese as written in Taiwan, model-written.

language-name = 繁體中文
language-clients = zh-TW
language-voice = zh-CN
# Sent once to whoever gets this language without choosing it, above a button for Cantonese.
language-note = 🌐 目前使用繁體中文，按下方按鈕可改用廣東話。
    .other = yue
language-automatic = 跟隨 Discord
list-separator = 、

## Terms

landlord = 地主
peasant = 農民
kitty = 底牌
bid-label = 叫分
base-label = 底分
wild-rank = 癩子：{ $rank }★
big-joker = 大王
small-joker = 小王
big-joker-short = 大王
small-joker-short = 小王
joker-button = { $name }
spring = 春天
anti-spring = 反春
mascot-long = 龍
mascot-hu = 虎
mascot-xiong = 熊
the-ai = AI
someone = 某位玩家
auto = 託管
kind-single = 單張
kind-pair = 對子
kind-triplet = 三條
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
my-hand = 我的手牌
sound = 聲音
table-rules = 牌桌規則
bid-bid_0 = 不叫
bid-bid_1 = 叫1分
bid-bid_2 = 叫2分
bid-bid_3 = 叫3分
bid-call = 叫地主
bid-no_call = 不叫
bid-grab = 搶地主
bid-no_grab = 不搶
bid-base = 底分1
double = 加倍
no-double = 不加倍
super-double = 超級加倍
open-hand = 明牌
play = 出牌
pass = 不要
hint = 提示
hurry = 催一下
sort = 理牌
clear = 重選
more = 更多
back = 返回
next-hand = 下一局
rematch = 再來一場
standings = 排名
compare = 比較
share = 分享
watch-expert = 看高手打
daily-yesterday = 昨日榜
review = 覆盤
replay = 重播
download = 下載
first = 開頭
previous = 上一個
next = 下一個
last = 結尾

## The table and the panel

lobby-title = ## 🀄 鬥地主 · { $seated }/3
lobby-help = 按**加入**入座。按**開始**立即發牌，空位由 AI 補上。
lobby-panel = 🪑 已入座（{ $seated }/3），手牌會顯示在這裡。
    .further = 🪑 你已在 { $number } 號桌入座（{ $seated }/3）。你的牌會顯示在這裡。
lobby-expires = -# 若未開始，{ $when }關閉。
your-turn-bidding = 👉 **請叫分**
your-turn-call = 👉 **要叫地主嗎？**
your-turn-grab = 👉 **要搶地主嗎？**
your-turn-doubling = 👉 **要加倍嗎？**
your-turn-playing = 👉 **輪到你了**
your-lead = 👉 **請出牌**
cannot-beat = 👉 **要不起**
waiting-bidding = ⏳ 等 **{ $names }** 叫分
waiting-call = ⏳ 等 **{ $names }** 叫地主
waiting-grab = ⏳ 等 **{ $names }** 搶地主
waiting-doubling = ⏳ 等 **{ $names }** 加倍
waiting-playing = ⏳ 等 **{ $names }** 出牌
turn-ends = { $when }逾時
passed-out = 沒人叫分，重新發牌……
redealt = 沒人叫分，已重新發牌。
you-chose = 你選了**{ $choice }**。
is-landlord = 👑 { $name } 是地主。
you-are-landlord = 👑 你是地主。
you-opened = 已明牌，倍數 ×2。
seat-count = { $name }（{ $count }張）
seat-played = { $name } 出了 **{ $play }**
seat-passed = { $name } 不要
you = { $name }（你）
card-count = **{ $count }** 張
alt-card-count = { $count } 張
doubled = 已加倍
super-doubled = 已超級加倍
status-autoplay = 託管中
status-away = 暫離，AI 代打
status-left = 已離開，AI 代打
stake = { $bid } · 倍數 ×{ $multiplier } · 底牌：{ $kitty }
cap-reached = 已達 { $cap } 分封頂
    .for-one = { $name } 已達 { $cap } 分封頂
your-hand = **你的手牌：** { $cards }
you-are-autoplay = 🤖 託管中，自己出牌即可取消。
you-are-away = 🤖 已逾時兩次，**按任一按鈕**繼續。
tap-to-stay = ⚠️ **按任一按鈕**保留座位。
you-missed = ⏱️ 已逾時，AI 代打了一手。
you-were-hurried = 🤖 AI 正在代打，**按任一按鈕**繼續。
you-are-hurried = ⏱️ 有人催你了，逾時由 AI 代打一手。
auto-passed = 要不起，已自動不要。
you-are-queued = 🪑 排隊中，你是第 { $place } 位。
you-play-next = 🪑 下一局換你上桌。
gives-way = 🪑 下一局 { $name } 接替 { $leaver }。
replaces-ai = 🪑 下一局 { $name } 上桌。
must-tap = ⚠️ { $names }：按面板上任一按鈕保留座位。
you-left = 你已離桌。按**加入**或用 `/play` 再入座。
is-back = 🪑 { $names } 回來了。
has-left = { $count ->
       *[other] 🚪 { $names } 已離開。
    }
you-lost-seat = 你逾時兩次，發牌前也沒按按鈕，已離座。按**加入**再入座。
panel-asleep = 💤 已停止更新，請按任一按鈕或用 `/hand`。
rules-changed = ⚙️ { $name } 改為 **{ $setting }**。
rules-changed-next = ⚙️ { $name } 改為 **{ $setting }**，下次發牌生效。
rules-changed-several = ⚙️ { $name } 改了幾項規則，見 **更多** 的 **牌桌規則**。
rules-pending = ⚙️ 下次發牌起：{ $settings }
clock-waits = ⏱️ 等 { $names } 回來後才開始計時。
after-this-match = 本場結束後：{ $setting }
you-left-in-play = AI 代打中，得分會顯示在這裡。
tracker = 記牌器：{ $cards }
selected = 已選：{ $play }
selected-flawed = { $reason }：{ $cards }
select-first = 請先選牌。
taps-dropped = 按太快，有幾下沒算到。確認後再**出牌**。
menu-prompt = 選擇出法（{ $count }種）
menu-prompt-some = 選擇出法（{ $count }種，列出{ $listed }種）
menu-empty = 要不起
sorted-grouped = 已依牌型分組。
sorted-by-rank = 已依大小排列。
queue = 排隊：{ $names }
and-more = 還有 { $count } 人
tap-my-hand = 🃏 { $names }：按**我的手牌**看牌。
restarted = 🔄 機器人已重新啟動，牌局還在。按**我的手牌**繼續。
stalled = ⚠️ 暫時無法儲存，牌局暫停，不算逾時。
table-unreachable = ⚠️ 機器人已無權顯示牌桌，請在這裡繼續。
ping = 輪到你了。
ping-hurry = 大家在等你，還有十分鐘。用 `/hand` 看牌。
ping-no-panel = 輪到你了，用 `/hand` 看牌。
ping-seated = 你已上桌，用 `/hand` 看牌。
seed-hash = 發牌檢查碼：`{ $hash }`
seed = 洗牌碼：`{ $seed }`
alt-table = 牌桌
alt-hand = 你的手牌：{ $cards }

## Results

landlord-wins = 地主獲勝
peasants-win = 農民獲勝
your-score = 你 **{ $points }**
rating-change = 等級分 { $rating } ({ $change })
result-seat = { $seat } · **{ $points }** · { $cards }
went-out = 最後一手 { $play }
result-stake = 結算：{ $factors }
stake-capped = { $stake }，封頂 { $cap }
cap-applied = 以 { $cap } 分封頂
    .for-one = { $name } 以 { $cap } 分封頂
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
final-totals = 最終總分：{ $totals }
biggest-bomb = 💣 最大炸彈：{ $name } { $bomb }
best-hand = 🌟 最佳一局：{ $name } { $points }
total-absent = { $points }（缺席過半）
total-left = { $points }（離開）
total-gave-way = { $points }（讓座）
hand-of = 第{ $hand }/{ $hands }局
match-won = { $count ->
        [1] 🏆 **{ $names }** 贏得本場。
       *[other] 🏆 **{ $names }** 並列第一。
    }
match-over = 本場結束
match-no-champion = 沒有冠軍：無人打滿過半局數並留到最後。
    .unfinished = 沒有冠軍：比賽沒有打完。
    .title = 沒有冠軍
match-length = 共 { $hands } 局
unearned-yours = 🤖 本局多由 AI 代打，獲勝不計成績。
    .short = 🤖 缺席
unearned = 🤖 { $name } 多由 AI 代打，獲勝不計成績。
new-title = 🎖️ 新稱號：**{ $title }**
    .short = 🎖️ { $title }
hinted-yours = 💡 本局多靠提示，等級分只降不升。
    .short = 💡 靠提示
unplayed-yours = 🤖 你還沒出手就結束了，等級分不變。
    .short = 🤖 不計等級分
hurried-yours = ⏱️ 本局多非你親手所出，等級分只降不升。
    .short = ⏱️ 被催
absent-from-daily = 🤖 本局多由 AI 代打，今天不計名次。
    .short = 🤖 缺席
absent-loss = 🤖 本局多由 AI 代打，輸了照計。
    .short = 🤖 缺席
next-deal = { $when }發牌
next-waiting = 等 { $names } 按**{ $button }**。
practice-over = 練習局，不計積分與等級分。
closed-expired = 閒置太久，牌桌已關閉。用 `/play` 再開一桌。
closed-empty = 本桌的人都離開了。用 `/play` 再找一桌。
closed-admin = 管理員已關閉牌桌。
closed-unreachable = 機器人進不了頻道，牌桌已關閉。
hand-void = 沒打完的一局不計分。
hand-played-out = AI 已代打完這一局，照常計分。
deal-void = 其他桌還沒打完，這副牌不計分。

## Answers and refusals

play-needs-thread = 先提及 { $bot } 讓它進私人討論串，再用 `/play`。也可以玩 `/solo`。
missing-permissions = 機器人缺少權限，無法開桌：**{ $names }**。可以先玩 `/solo`。
permission-view_channel = 檢視頻道
permission-send_messages = 傳送訊息
permission-send_messages_in_threads = 在討論串中傳送訊息
permission-attach_files = 附加檔案
permission-connect = 連接
joined-existing = 已加入本頻道的牌桌。
joined-other-rules = 這桌早已開好，仍用 { $settings }
from-next-hand = 下一局生效。
style-from-next-hand = 下一局起玩{ $style }。
left-in-play = AI 會代打完本局。輸了照算；贏了要大半是你打的才算。
left-daily = AI 會替你打完。只有多數決定是你做的，才計名次。
leave-confirm = **本局還沒打完，確定離開？**
leave-can-return = 本局結束前，按**加入**可回到座位。
leave-is-final = 桌上只有你，本局會立即打完，無法返回。
leave-total = 目前總分：**{ $points }**
leave-yes = 確定離開
stay = 繼續玩
stayed = 座位已保留。
leave-lapsed = 問過之後牌局已經往下走了，你的座位還在。現在要離開，請用 `/leave`。
leave-tournament = **要退出 { $channel } 的比賽嗎？**
    .final = 沒打完的每一副牌都記 0 分，名次排在留下的人之後，而且不能再回來。
    .early = 最後一輪開始前都可以重新報名。
leave-tournament-there = 你正在 { $channel } 比賽。退賽不能反悔，請到那裡用 `/leave`。
only-your-own = 私訊中只能查看自己的牌局。
slow-down = 操作太快，請稍後再試。
failed = 發生錯誤，已記錄。牌局還在，用 `/hand` 找回。
sound-joined = 🔊 聲音已開啟，再按**聲音**關閉。
sound-left = 🔈 聲音已關閉。
sound-not_in_voice = 請先加入語音頻道，再按**聲音**。
sound-no_permission = 語音頻道要有空位，並允許機器人「連接」與「說話」。不支援舞台頻道。
sound-busy = 另一桌正在用聲音，機器人只能進一個語音頻道。
sound-missing_extra = 目前沒有聲音，需要機器人的主人加裝 `[voice]`。
sound-wrong_davey = 目前沒有聲音，需要機器人的主人更新，做法見 `doudizhu doctor`。
sound-missing_opus = 目前沒有聲音，需要機器人的主人安裝 libopus。
sound-failed = 機器人無法加入語音頻道。

## Settings

setting = { $name }：{ $value }
on = 開
off = 關
tab-game = 牌局
tab-solo = 單人
    .about = **單人遊戲** · 自動不要：要不起時幫你按不要。
tab-panel = 面板
    .about = **公開牌桌** · 震動：輪到你時 @ 你。自動不要：要不起時幫你按不要。
tab-audio = 音訊
    .about = 單人遊戲中，按**聲音**後播放的內容。
tab-rules = 規則
tab-extras = 其他
tab-limits = 限制
    .about = **封頂**是每位農民一局最多輸贏的分數。經典玩法不封頂。
settings-title = ## ⚙️ 個人設定
table-rules-title = **牌桌規則** · AI 難度、加倍、玩法、帶牌、局數、封頂與提示從下次發牌起生效。經典玩法不封頂。
table-rules-locked = **牌桌規則** · 只有開桌的人能改。
server-settings-title = **伺服器設定** · 新牌桌的預設值。語言會套用到所有公開牌桌。
setting-tracker = 記牌器
setting-hints = 提示
setting-effects = 特效
setting-grouped = 牌型分組
setting-text_only = 純文字
setting-vibration = 震動
setting-auto_pass = 自動不要
setting-autoplay = 託管
setting-music = 音樂
setting-voice = 語音
setting-sound_effects = 音效
setting-level = AI 難度
setting-speed = 速度
setting-hands = 局數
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
speed-none = 不限時
hands-open = 不限
hands-3 = 3
hands-6 = 6
hands-9 = 9
hands-12 = 12
wings-loose = 寬鬆
wings-strict = 嚴格
cap-none = 不限
cap-32 = 32
cap-64 = 64
cap-128 = 128
style-classic = 經典
style-grab = 搶地主
style-no_shuffle = 不洗牌
style-wild = 癩子
admin-ended = 本頻道的 { $count } 張牌桌已關閉。
admin-ended-tournament = 已結束本頻道的比賽。
admin-end-again = 比賽仍在進行，再用一次可結束比賽。
admin-no-table = 本頻道沒有牌桌。
season-confirm = 結束第 { $season } 賽季？賽季榜將歸零，牌局紀錄、等級分與其他榜單會保留。
season-start = 開始第 { $season } 賽季
season-started = 第 { $season } 賽季開始了。
season-over = ## 🏆 第 { $season } 賽季結束
season-champion = 👑 { $section }：**{ $names }**，{ $points } 分
season-no-champion = 沒有冠軍：本賽季沒有牌局。
season-kept = 第 { $next } 賽季已開始，`/leaderboard` 仍可查看第 { $season } 賽季。
no-such-season = 該賽季還沒開始，現在是第 { $season } 賽季。

## The club

board-title = 排行榜
board-needs-server = 排行榜要在伺服器裡看，私訊中可用 `/stats`。
board-points = 依積分
board-rating = 依等級分
board-wins = 依勝場
board-week = 本週
board-month = 本月
board-season = 第 { $season } 賽季
board-all = 總榜
every-style = 全部玩法
board-people = 真人對戰
board-ai = AI 對戰
board-empty = 尚無牌局
board-no-more = 沒有更多了
board-unranked = 你還沒上榜。
board-line = `{ $place }` { $name } · **{ $points }** · { $hands } 局 · { $wins } 勝 · { $landlord } 👑 · ★{ $rating }
board-legend = 👑 地主勝場 · ★ 等級分
page-of = 第 { $page }/{ $pages } 頁
column-points = 積分
column-hands = 局數
column-wins = 勝場
column-rating = 等級分
title-farmhand = 長工
title-tenant = 佃戶
title-farmer = 富農
title-merchant = 掌櫃
title-squire = 員外
title-landowner = 財主
title-great_landlord = 大地主
stats-none = { $name } 在這裡尚無戰績。
stats-points = 共 { $hands } 局，積分 **{ $points }**
stats-role = { $role }勝率：**{ $rate }**（{ $hands } 局 { $wins } 勝）
stats-feats = 💣 炸彈：{ $bombs } · 🌸 春天：{ $springs }
stats-winning = 🔥 目前 { $streak } 連勝 · 最高 { $best } 連勝
stats-losing = 🌧️ 目前 { $streak } 連敗 · 最高 { $best } 連勝
stats-rating = ★ 等級分（{ $section }）：{ $rating }
stats-titles = 🏆 複式賽：參賽 { $count } 次，奪冠 **{ $titles }** 次
stats-dailies = 📅 每日一局：完成 { $count } 局，排名見 `/daily`。
stats-unearned = 🤖 AI 代打獲勝（不計）：{ $count } 局
stats-chart = { $name } 的等級分
history-title = ## 📜 牌局紀錄
history-of = ## 📜 { $name } 的牌局紀錄
history-none = 尚無牌局紀錄，用 `/solo` 玩一局吧。
history-pick = 選一局重播
history-unearned = 🤖 代打，不計
mode-public = 牌桌
    .left = 你已離開牌桌。
mode-solo = 單人
    .left = 你已退出單人遊戲。
mode-daily = 每日一局
    .left = 你已退出每日一局。
mode-practice = 練習
    .left = 你已退出練習。
mode-lesson = 教學
    .left = 你已退出教學，用 `/learn` 可以接著學。
mode-tournament = 複式賽
    .left = 你已退賽。
replay-deal = 發牌
replay-step = **第 { $step }/{ $steps } 步** · { $move }
record-help = 這是本局牌譜。`doudizhu replay FILE` 可重播並檢查發牌。
review-not-yours = 你沒參加該局，可用 `/history` 看重播。
review-unavailable = AI 載入失敗，暫時無法覆盤。
review-chart = 你的勝率
review-axis = 你的每一輪
review-curve = 每一輪之後的勝率：{ $chances }
review-clean = ✅ 沒有明顯失誤。
review-basis = 只依你當時知道的資訊判斷，小差異不列出。
review-leading = 你先出
review-facing = { $name } 出了 { $play }
review-by-ai = 🤖 這局大半是 AI 代打的，只評你自己的決定。
review-overview = 總覽
review-bidding = 叫分
review-doubling = 加倍
review-turn = 你的第 { $turn } 輪
review-verdict = **#{ $number } { $reason }** · { $when }
review-advice = ❌ { $played } · ✅ { $better } · 約多得 { $points } 分
review-played = 你的選擇
review-better = 更好
review-chance = 勝率 { $chance }
review-points = 預計 { $points } 分
review-leaves = 還剩 { $plays } 手
try-again = 再試一次 #{ $number }
try-once-more = 再試一次
daily-board = 今日榜
daily-title = ## 📅 每日一局 · { $day }
daily-line = `{ $place }` { $name } · **{ $points }** · 🔥 連續 { $streak } 天
daily-expert = 高手坐你的位子得 **{ $expert }** 分。
daily-share = 🀄 鬥地主每日一局 { $day } · { $standing }
daily-ahead = 🟩 勝過高手
daily-level = 🟨 追平高手
daily-behind = 🟥 不敵高手
daily-not-on-board = 你不在今日榜上。`/daily` 每天限一次。
daily-late = 🌙 打完時當天已結束，不計排名與連續天數。用 `/daily` 玩新的一局。
    .short = 🌙 已過期
daily-next = 下一局{ $when }開放。
daily-nobody = 那天沒有人上榜。
daily-shared = 已經在這裡分享過了。
daily-expert-not-kept = 這副牌沒有保存高手的打法。

## /rules

rules-game =
    三人遊戲：一位**地主**對兩位**農民**。先出完牌的一方獲勝，任一位農民出完，兩位農民都算贏。

    {"**"}1. 發牌** 每人 17 張，留 3 張底牌。
    {"**"}2. 叫分** 每人叫一次：1、2 或 3 分，要比之前的高，也可以不叫。叫最高的當地主，拿底牌。沒人叫就重新發牌。
    {"**"}3. 加倍** 牌桌有開這一輪的話，三人同時決定是否加倍。
    {"**"}4. 出牌** 地主先出。輪到你時，用牌型與張數相同但更大的牌壓過，或是不要。兩家都不要，最後出牌的人就可以任意出牌。

    由小到大：3 4 5 6 7 8 9 10 J Q K A 2、小王、大王（兩張鬼牌）。花色不分大小。

    按 ▶ 按鈕直接出，或選好牌再按**出牌**；**提示**會給你建議。用 `/solo` 試玩一局，或用 `/play` 開一桌。
    .tab = 玩法
rules-plays =
    - **單張、對子、三條：** 7 · 7 7 · 7 7 7
    - **三帶一、三帶一對：** 7 7 7 + 4 · 7 7 7 + 4 4
    - **順子**，至少五張：3 4 5 6 7
    - **連對**，至少三對：3 3 4 4 5 5
    - **飛機**，至少兩組相連的三條：3 3 3 4 4 4。每組可以各帶一張，或各帶一對
    - **四帶二**，帶兩張或兩對：9 9 9 9 + 3 5。這不算炸彈
    - **炸彈：** 9 9 9 9，能壓其他牌型與較小的炸彈
    - **王炸：** 大王加小王，最大

    連牌只能從 3 到 A，不能有 2 和王。比大小時不看帶的牌。

    {"**"}寬鬆**規則下什麼牌都能帶。**嚴格**規則下，帶的牌不能與主牌同點數，不能是雙王或四張同點，也不能是接得上飛機的三條。
    .tab = 牌型
rules-plays-pictured =
    炸彈能壓其他牌型，王炸最大。四帶二不算炸彈。
    連牌可以更長，但最大到 A。比大小時不看帶的牌。
    -# **寬鬆**規則下什麼牌都能帶。**嚴格**規則下，帶的牌不能與主牌同點數，不能是雙王或四張同點，也不能是接得上飛機的三條。
rules-scoring =
    兩位農民各自與地主結算，所以三人的得分加起來是零。

    底分就是叫分，遇到下列情況各乘以 2：
    - 每出一個**炸彈**或**王炸**
    - **春天**：農民一張牌都沒出，地主就贏了
    - **反春**：地主只出了第一手，農民就贏了
    - 地主加倍
    - 該農民加倍

    例如叫 2 分，出過一個炸彈，一位農民加倍，地主獲勝：加倍的農民輸 8 分，另一位輸 4 分，地主贏 12 分。

    積分僅供娛樂，沒有現金價值。
    .tab = 計分
rules-controls =
    你的面板只有你看得到。找不到時請按**我的手牌**，或用 `/hand`。
    - **▶ 按鈕**：出法不多時出現，一按就出
    - **點數按鈕**：領出時按一次全選，再按一次放回一張；跟牌時按一次就選夠張數。`7 ③` 是三張 7，實心圈是已選的張數，空心圈是還沒選的。等別人時也能先選
    - **選單**：列出用到所按點數的出法。按 3 和 7 就能找到順子
    - **出牌**打出選好的牌，不壓就按**不要**。要不起時會自動不要
    - **提示**幫你選最好的出法並說明理由，再按看下一種
    - **理牌**依大小或牌型排列手牌
    - **更多**裡有託管、離開、設定與發牌檢查碼
    - **記牌器**是圖中的橫條，顯示你還沒看過的牌
    - `/cards` 可以打字出牌：`33`、`3到7`、`三條K帶5`、`不要`

    公開牌桌每一步都有時限，除非**速度**選了不限時。逾時由 AI 代打；連續逾時兩次，AI 會一直代打，下一局發牌前不按任何按鈕就會失去座位。`/leave` 會把這局交給 AI。一局若大半由 AI 代打，輸了照算，贏了不算。多靠**提示**的一局計分，但不漲等級分。
    .tab = 操作
rules-club =
    - 按**加入**就會安排座位。四五個人輪流上桌，滿三人等候就另開一桌
    - **觀戰**可以看任何一桌，**💬** 可以聊天、丟番茄
    - `/leaderboard` 與 `/stats` 顯示積分與等級分，真人對戰與 AI 對戰分開排名
    - `/play` 可以選局數打一場；`/tournament` 每桌發同樣的牌，決出冠軍
    - `/puzzle` 是明牌殘局，每天還有一關人人相同的每日殘局
    - `/review` 找出你損失最大的幾步，還能從那裡再試一次
    - `/history` 攤開所有的牌，重播過去的牌局
    - `/daily` 每天發同一副牌給全伺服器，沒有提示與託管

    {"**"}公平發牌** 每副牌都用一組保密的洗牌碼洗出。**更多**裡一開局就有由它算出的發牌檢查碼，結束後再公開洗牌碼，任何人都能核對牌沒被換過。AI 看到的和坐在那個位子的人一樣多。
    .tab = 牌友會
rules-styles = 玩法
    .tab = 玩法
    .classic =
        叫 1、2 或 3 分，最高的叫分就是底分。其他各頁介紹的就是這種玩法。

        想換一種，可在 `/play`、`/solo` 或 `/tournament` 選「玩法」，或在設定裡修改。每種玩法各有排行榜。
    .grabbing =
        - 每人說一次話。可以**叫地主**；有人叫了，後面的人可以**搶地主**。有人搶的話，叫的人還能再搶一次。最後叫或搶的人當地主
        - 底分為 1，每搶一次乘以 2
        - 加倍時還可以**超級加倍**，即 ×4
        - 出第一手牌之前，地主可以**明牌**：手牌對所有人公開，倍數乘以 2
        - 算完所有倍數後，每位農民的輸贏不超過牌桌的**封頂**：預設 64 分，也可設為 32、128 或不限
    .grab =
        與經典相同，只是不叫分。
        { rules-styles.grabbing }
    .no_shuffle =
        牌幾乎不洗，同點數的牌常在一起，三家合計約有三個炸彈。其餘與搶地主相同。
        { rules-styles.grabbing }
    .wild =
        有一個點數是癩子，確定地主後公布。癩子是金色的，標有 ★。
        - 癩子可以當 3 到 2 的任何一張，但不能當王。只出癩子時照它本身的點數算
        - 選好牌後自動採用最可能的配法，其他配法在選單裡
        - 由大到小：**王炸** ×4，**癩子炸彈**（四張癩子）×4，**硬炸**（不含癩子）×4，**軟炸**（含癩子）×2。所以 3 3 3 3 大過 2 2 2 2★

        其餘與搶地主相同。
        { rules-styles.grabbing }
rules-other-style = 本頁介紹經典玩法。{ $style }的不同之處請見**玩法**。

## Commands. Each name begins with the English one, which the texts above refer to.

command-play = play-開桌
    .description = 在這個頻道開一桌鬥地主
command-solo = solo-單人
    .description = 私下與兩個 AI 玩鬥地主
command-tournament = tournament-複式賽
    .description = 在這個頻道辦一場複式賽，每桌發同樣的牌
command-hand = hand-手牌
    .description = 找回你的手牌
command-leave = leave-離開
    .description = 離開牌桌、比賽、殘局或教學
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
    .description = 明牌殘局，一步都不能錯
command-learn = learn-教學
    .description = 六堂小課，學會鬥地主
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
option-which = 選關
    .description = 每日殘局、某個級別，或本伺服器的榜單
    .daily = 每日殘局
    .grade_1 = 1 級：最簡單
    .grade_2 = 2 級
    .grade_3 = 3 級
    .grade_4 = 4 級
    .grade_5 = 5 級：最難
    .board = 榜單和進度
option-lesson = 第幾課
    .description = 1 壓牌，2 連牌，3 炸彈，4 叫分，5 配合，6 計分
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
