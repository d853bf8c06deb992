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
your-hand = **你的手牌：** { $cards }
you-are-autoplay = 🤖 託管中，自己出牌即可取消。
you-are-away = 🤖 已逾時兩次，**按任一按鈕**繼續。
tap-to-stay = ⚠️ **按任一按鈕**保留座位。
you-missed = ⏱️ 已逾時，AI 代打了一手。
auto-passed = 要不起，已自動不要。
you-are-queued = 🪑 排隊中，你是第 { $place } 位。
you-play-next = 🪑 下一局換你上桌。
you-give-way = 🪑 下一局換 { $name } 上桌，你排隊。
gives-way = 🪑 下一局 { $name } 接替 { $leaver }。
replaces-ai = 🪑 下一局 { $name } 上桌。
must-tap = ⚠️ { $names }：按面板上任一按鈕保留座位。
you-left = 你已離桌。按**加入**或用 `/play` 再入座。
you-lost-seat = 你逾時兩次，發牌前也沒按按鈕，已離座。按**加入**再入座。
panel-asleep = 💤 已停止更新，請按任一按鈕或用 `/hand`。
rules-changed = ⚙️ { $name } 改為 **{ $setting }**。
rules-changed-next = ⚙️ { $name } 改為 **{ $setting }**，下次發牌生效。
rules-changed-several = ⚙️ { $name } 改了幾項規則，見 **更多** 的 **牌桌規則**。
rules-pending = ⚙️ 下次發牌起：{ $settings }
you-left-in-play = AI 代打中，得分會顯示在這裡。
tracker = 記牌器：{ $cards }
selected = 已選：{ $play }
selected-not_a_play = 牌型不符：{ $cards }
selected-strict_wings = 嚴格帶牌不能出：{ $cards }
selected-does_not_beat = 壓不過：{ $cards }
select-first = 請先選牌。
taps-dropped = 按太快，有幾下沒算到。確認後再**出牌**。
menu-prompt = 選擇出法（{ $count }種）
menu-prompt-some = 選擇出法（{ $count }種，列出{ $listed }種）
menu-empty = 要不起
hint-idea = 💡 { $number }/{ $count } **{ $play }**：{ $why }
hint-must-pass = 💡 要不起，請按**不要**。
hint-call = 💡 **{ $call }**：{ $why }
why-partners_play = 是隊友的牌
why-saves_bomb = 留著炸彈
why-keeps_sets = 不用拆牌
why-saves_cards = 留著以後用
why-goes_out = 一手出完
why-bombs = 分數翻倍
why-feeds_partner = 送隊友走
why-beyond_last_card = 報單的壓不了
why-highest_left = 只有炸彈能壓
why-sheds_many = 一次走 { $cards } 張
why-lowest_answer = 壓得住的最小牌
why-sheds_lowest = 先走最小的
why-leaves_plays = 還剩 { $plays } 手
why-top-cards = 王和 2 有 { $count } 張
why-bombs-held = { $count } 個炸彈
why-chance-bidding = 當地主勝率 { $chance }
why-chance-call = 叫了勝率 { $chance }
why-chance-grab = 搶了勝率 { $chance }
why-chance-doubling = 勝率 { $chance }
sorted-grouped = 已依牌型分組。
sorted-by-rank = 已依大小排列。
queue = 排隊：{ $names }
and-more = 還有 { $count } 人
tap-my-hand = 🃏 { $names }：按**我的手牌**看牌。
restarted = 🔄 機器人已重新啟動，牌局還在。按**我的手牌**繼續。
stalled = ⚠️ 暫時無法儲存，牌局暫停，不算逾時。
table-unreachable = ⚠️ 機器人已無權顯示牌桌，請在這裡繼續。
ping = 輪到你了。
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
result-seat = { $seat } · **{ $points }** · { $cards }
went-out = 最後一手 { $play }
result-stake = 結算：{ $factors }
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
hand-of = 第{ $hand }/{ $hands }局
match-won = { $count ->
        [1] 🏆 **{ $names }** 贏得本場。
       *[other] 🏆 **{ $names }** 並列第一。
    }
match-over = 本場結束
match-length = 共 { $hands } 局
unearned-yours = 🤖 本局多由 AI 代打，獲勝不計成績。
unearned = 🤖 { $name } 多由 AI 代打，獲勝不計成績。
next-deal = { $when }發牌
next-waiting = 等 { $names } 按**{ $button }**。
practice-over = 練習局，不計積分與等級分。
closed-expired = 閒置太久，牌桌已關閉。用 `/play` 再開一桌。
closed-empty = 大家都離開了。用 `/play` 再開一桌。
closed-admin = 管理員已關閉牌桌。
closed-unreachable = 機器人進不了頻道，牌桌已關閉。
hand-void = 沒打完的一局不計分。

## Tournaments

entries-title = ## 🏆 複式賽 · { $entered }/{ $most }
entries-help = 每桌發同樣的牌，和拿同一手牌的人比成績。共 { $rounds } 輪，每輪兩副。按**加入**報名。
entries-start = 人到齊後由 { $name } 按**開始**。
entries-start-anyone = 已報名的人都可以按**開始**。
entry-panel = 🪑 已報名，手牌會顯示在這裡。
entry-asleep = 💤 已停止更新，開賽時會 @ 你。
round-of = **第 { $round }/{ $rounds } 輪**
deal-of = 第{ $deal }/{ $deals }副
deal-number = 第 { $deal } 副
after-deals = 已打 { $scored }/{ $deals } 副
tournament-waiting = ⏳ 還在打：{ $names }
tournament-next-deal = ✅ 各桌都已打完，{ $when }發下一副。
ping-round = 第 { $round } 輪進行中，用 `/hand` 看牌。
hand-over = 🏁 **本局結束**
seat-went-out = { $name } 以 **{ $play }** 出完
passed-out-for-good = 無人叫分，各得 0 分
tables-playing = ⏳ 還有 { $count } 桌沒打完，之後公布成績。
own-standing = 🏅 { $deal } · 總成績 { $share }，第 { $place }/{ $people } 名
own-share = 本副 **{ $share }**
own-forfeit = 本副由 AI 代打，**0%**
forfeited = 🤖 0%
own-final = 🏆 { $deal } · **最終第 { $place }/{ $people } 名**，{ $share }
changing-tables = 🪑 正在換桌……
final-standings = 最終排名
champions = { $count ->
        [1] 👑 **{ $names }** 奪冠！
       *[other] 👑 **{ $names }** 並列冠軍！
    }
place-line = `{ $place }` { $name } · **{ $share }** · { $points }
column-share = 得分率
share-legend = 得分率是你勝過拿同一手牌的人的比例，打平算一半，AI 代打 🤖 記 0%。
compare-own = 你這手牌在各桌的成績：
compare-seat = { $seat } 號位的牌在各桌的成績：
compare-pick = 選一桌看重播
seat-number = { $seat } 號位
no-bids = 無人叫分
withdraw-confirm = **確定退賽？** 沒打完的每一副都記 0 分，且不能再加入。
tournament-expired = 比賽一直沒開始，已取消。用 `/tournament` 再開一場。
tournament-empty = 大家都已退賽。用 `/tournament` 再開一場。
tournament-admin = 管理員已結束比賽。
tournament-unreachable = 機器人進不了頻道，比賽已結束。

## Answers and refusals

play-needs-server = 開桌要在伺服器頻道，這裡可以玩 `/solo`。
play-needs-bot = 開桌前，請有「管理伺服器」權限的人[邀請機器人](<{ $link }>)。也可以先玩 `/solo`。
play-needs-thread = 先提及 { $bot } 讓它進私人討論串，再用 `/play`。也可以玩 `/solo`。
missing-permissions = 機器人缺少權限，無法開桌：**{ $names }**。可以先玩 `/solo`。
permission-view_channel = 檢視頻道
permission-send_messages = 傳送訊息
permission-send_messages_in_threads = 在討論串中傳送訊息
permission-attach_files = 附加檔案
permission-connect = 連接
joined-existing = 已加入本頻道的牌桌。
joined-queue = 本頻道的牌局進行中，已幫你排隊。
from-next-hand = 下一局生效。
style-from-next-hand = 下一局起玩{ $style }。
no-game = 你在這裡沒有牌局。用 `/play` 或 `/solo` 開一局。
left-in-play = AI 會代打完本局。輸了照算；贏了要大半是你打的才算。
leave-confirm = **本局還沒打完，確定離開？**
leave-can-return = 本局結束前，按**加入**可回到座位。
leave-is-final = 桌上只有你，本局會立即打完，無法返回。
leave-total = 目前總分：**{ $points }**
leave-yes = 確定離開
stay = 繼續玩
stayed = 座位已保留。
leave-elsewhere = 你還在別的伺服器的牌局中，請先在那裡用 `/leave`。
leave-tournament-there = 你正在 { $channel } 比賽。退賽不能反悔，請到那裡用 `/leave`。
only-your-own = 私訊中只能查看自己的牌局。
slow-down = 操作太快，請稍後再試。
failed = 發生錯誤，已記錄。牌局還在，用 `/hand` 找回。
refusal-not_your_turn = 還沒輪到你。
refusal-wrong_phase = 現在不能這樣操作。
refusal-not_in_style = 這個玩法沒有這個選項。
refusal-illegal_bid = 叫分要比之前的高。
refusal-game_over = 本局已結束。
refusal-must_lead = 你先出，必須出牌。
refusal-not_held = 你沒有這些牌。
refusal-not_a_play = 牌型不符，請見 `/rules`。
refusal-strict_wings = 本桌採嚴格帶牌，不能這樣帶。請見 `/rules`。
refusal-does_not_beat = 壓不過。請出更大的同牌型，或炸彈。
refusal-not_seated = 你還沒入座，請按**加入**。
refusal-only_queued = 你還在排隊，下一局由桌上的人開始。
refusal-seated_elsewhere = 你已在另一桌或比賽中，可用 `/leave` 離開。
refusal-not_opener = 只有開桌的人能改規則。
refusal-no_help = 這局沒有提示與託管。
refusal-not_entered = 你不在這場比賽中。
refusal-not_organiser = 由發起比賽的人按開始。
refusal-too_few_entrants = 比賽至少要兩個人。
refusal-tournament_full = 報名已滿，請到別的頻道或討論串再開一場。
refusal-entries_closed = 本頻道的比賽已開始，不能再報名。
refusal-changing_tables = 正在換桌發牌，請稍後再試。
refusal-tournament_over = 比賽已結束。用 `/tournament` 再開一場。
refusal-queue_full = 排隊已滿，請到其他頻道或討論串開桌。
refusal-stale = 操作已過期。
refusal-table_closed = 牌桌已關閉。用 `/play` 或 `/solo` 再開。
refusal-too_many_tables = 抱歉，牌桌已滿，請過幾分鐘再試。
refusal-not_saved = 儲存失敗，操作未生效，請再試一次。
refusal-file_refused = 這裡無法傳送檔案，請私訊機器人再試。
refusal-unknown_control = 操作無效。用 `/hand` 找回牌局。
refusal-not_manager = 需要「管理伺服器」權限。
refusal-no_such_hand = 無法查看該局：可能還沒打完，或未公開。
refusal-puzzle_gone = 這一關已經結束，用 `/puzzle` 玩別的。
refusal-puzzles_paused = 機器人正忙於牌桌，請稍後再試。
typed-not-understood = 看不懂「{ $part }」。試試 `33`、`3到7` 或 `不要`。
typed-wrong-kind = 這不是「{ $kind }」，請寫出每張牌。
typed-not-held = 你沒有：{ $cards }
typed-with-wilds = 用癩子：**{ $play }**，請按**出牌**。
typed-too-long = 最多輸入 { $limit } 個字。
typed-which-joker = 你有兩張王，請輸入 `小王` 或 `大王`。
typed-empty = 請輸入要出的牌，或 `不要`。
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
settings-title = ## ⚙️ 個人設定
table-rules-title = **牌桌規則** · AI 難度、加倍、玩法、帶牌與局數從下次發牌起生效。
table-rules-locked = **牌桌規則** · 只有開桌的人能改。
server-settings-title = **伺服器設定** · 新牌桌的預設值。語言會套用到所有公開牌桌。
setting-tracker = 記牌器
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
style-classic = 經典
style-grab = 搶地主
style-no_shuffle = 不洗牌
style-wild = 癩子
admin-ended = 已關閉本頻道的牌桌。
admin-ended-tournament = 已結束本頻道的比賽。
admin-end-again = 比賽仍在進行，再用一次可結束比賽。
admin-no-table = 本頻道沒有牌桌。
season-confirm = 結束第 { $season } 賽季？賽季榜將歸零，牌局紀錄、等級分與其他榜單會保留。
season-start = 開始第 { $season } 賽季
season-started = 第 { $season } 賽季開始了。
season-over = ## 🏆 第 { $season } 賽季結束
season-champion = 👑 { $section }：**{ $names }**，{ $points } 分
season-no-champion = 本賽季沒有牌局。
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
board-both = 全部對戰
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
column-landlord-wins = 地主勝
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
history-unearned = 🤖 不計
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
reason-missed_win = 錯過了必勝打法
reason-fed_opponent = 讓對手更容易走掉
reason-feed_partner = 換一手，隊友更容易走掉
reason-overtook_partner = 壓了隊友的牌
reason-split_bomb = 拆了炸彈
reason-split_chain = 拆了連牌
reason-split_group = 拆了同點數的牌
reason-early_bomb = 太早炸了
reason-missed_bomb = 該炸沒炸
reason-should_beat = 該壓沒壓
reason-should_pass = 這些牌該留著
reason-wrong_wings = 帶錯牌
reason-too_high = 出小一點更好
reason-too_low = 出大一點更好
reason-better_order = 換種出法，剩的手數更少
reason-missed_doubling = 直接出完，少炸了一次
reason-raised_stake = 牌要輸了還炸，輸得更多
reason-risked_spring = 不要可能被打春天，輸雙倍
reason-relieve_partner = 該接過隊友的牌
reason-bomb_in_parts = 這幾張拆開用比當炸彈好
reason-add_wings = 該帶牌沒帶
reason-drop_wings = 帶的牌該留著
reason-other_length = 連牌的長度不對
reason-other_kind = 該出{ $better }，不是{ $played }
reason-bid_too_high = 叫高了
reason-bid_too_low = 這手牌該叫高些
reason-should_double = 這手牌該加倍
reason-should_not_double = 這手牌不該加倍
reason-doubled_too_little = 這手牌該超級加倍
reason-doubled_too_much = 這手牌普通加倍就夠了
reason-weak_for_landlord = 這手牌當地主太弱
reason-fit_for_landlord = 這手牌該爭地主
reason-should_not_open = 這手牌不該明牌
reason-spent_wild = 癩子該留著
reason-should_spend_wild = 該用癩子，留下更有用的牌
reason-other_meaning = 同樣的牌有更好的配法
daily-board = 今日榜
daily-title = ## 📅 每日一局 · { $day }
daily-line = `{ $place }` { $name } · **{ $points }** · 🔥 連續 { $streak } 天
daily-expert = 高手坐你的位子得 **{ $expert }** 分。
daily-share-help = 分享戰績：
daily-share = 🀄 鬥地主每日一局 { $day } · { $standing }
daily-ahead = 🟩 勝過高手
daily-level = 🟨 追平高手
daily-behind = 🟥 不敵高手
daily-not-on-board = 你不在今日榜上。`/daily` 每天限一次，AI 代打贏的不算。
daily-late = 🌙 打完已過 UTC 午夜，不計排名與連續天數。用 `/daily` 玩新的一局。
daily-next = 下一局{ $when }開放。
daily-nobody = 那天沒有人上榜。
daily-shared = 已經在這裡分享過了。
daily-expert-not-kept = 這副牌沒有保存高手的打法。
privacy =
    ## 🔒 你的資料
    機器人會儲存你的 Discord ID、你在玩過的伺服器中的顯示名稱、你的設定、你打過的牌局，由此算出的積分、等級分與比賽名次，以及教學與殘局的進度。它無法讀取你的訊息。
export = 匯出我的資料
exported = 這是機器人儲存的你的所有資料。
exported-part = 你的資料，第 { $number } 部分。
exported-parts = 以上 { $count } 個檔案是機器人儲存的你的所有資料。
export-under-way = 匯出中，完成後會顯示在這裡。
erase = 刪除我的資料
erase-confirm = 要刪除你在**所有**伺服器的設定、積分、等級分、冠軍頭銜、殘局星數與名稱嗎？你會離開進行中的牌局，其他玩家的總分不變。刪除後無法復原。
erase-yes = 確定全部刪除
erase-no = 取消
erased = 你的資料已刪除。
erase-elsewhere = 尚未刪除：別的伺服器還有未結束的牌局記著你。請到那裡用 `/privacy`，或等它結束後再試。

## Lessons. Each step has an instruction, and answers to its wrong moves. A number is a lesson's last word.

learn = 新手？用 /learn 學一下
next-lesson = 下一課
first-hand = 和簡單 AI 打第一局
lesson-of = 第 { $lesson }/{ $lessons } 課
lesson-beat = 先出完牌就贏，用更大的單張壓過 10：按 **▶ K**。
    .wrong = 可以不要，不過你的 K 壓得住 10，試試 **▶ K**。
lesson-pass = 比 A 大的只有 2 和王，請按**不要**。
lesson-pair = 對子要用更大的對子壓，用 **▶ 88** 壓過 6 6。
    .wrong = 8 8 壓得住 6 6，出完只剩一張，試試 **▶ 88**。
lesson-lead = 兩家都不要，你可以隨意出：按 **▶ 5** 出完。
lesson-1 = 同樣牌型、更大才能壓，否則就不要。
lesson-straight = 五張相連是順子：按 **3 4 5 6 7**，再按**出牌**。
    .wrong = { $move } 也能出，但 **3 4 5 6 7** 能一次走光小牌。
lesson-wing = 三條可以帶一張：按三下 **2**，按 **K**，再**出牌**。
    .bare = 差一點！這樣 K 就落單了，帶上它：**2 2 2 K**。
    .wrong = { $move } 也能出，但 **2 2 2 K** 能帶走單張 K。
lesson-pair_straight = 三對相連是連對：用 **9 9 10 10 J J** 出完。
    .wrong = 出 { $move } 還會剩牌，六張可以一起出，試試看。
lesson-2 = 連牌最大到 A，不能有 2 和王。
lesson-bomb = 四張一樣是炸彈，能壓其他牌型：出 **3 3 3 3**。
    .rocket = 王炸也壓得住，但要留著對付更大的炸彈，試試 **3 3 3 3**。
    .wrong = 沒有順子也行，最小的炸彈也能壓它，試試 **3 3 3 3**。
lesson-rocket = 更大的炸彈壓了你，但王炸最大：按 **▶ 🚀**。
    .wrong = 不用讓，沒有牌能壓王炸，試試 **▶ 🚀**。
lesson-last_card = 王炸搶回了出牌權，一張 4 也能走：按 **▶ 4**。
lesson-3 = 每個炸彈和王炸都讓分數翻倍。
lesson-bid = 叫分最高的當地主，一打二：有王炸就**叫3分**。
    .wrong = **{ $move }**可能把地主讓給別人，這手牌值得**叫3分**。
lesson-kitty = 你拿到底牌，其中的 7 補齊了順子：出 **3** 到 **Q**。
    .long = 順子沒錯，但會拆掉三張 K，到 **Q** 就好。
    .wrong = { $move } 也能出，但 **3** 到 **Q** 一次能走十張。
lesson-lead_back = 更大的順子壓了你，用 **▶ 🚀** 搶回出牌權。
    .wrong = 剩下的牌一手就能出完，現在就搶：**▶ 🚀**。
lesson-airplane = 相連的三條是飛機，每組帶一張：八張一起出。
    .wrong = 出 { $move } 還會剩牌，**K K K A A A 2 2** 是一手。
lesson-4 = 有王、有 2 或有炸彈時再叫分。
lesson-partner = 你和{ mascot-long }都是農民 🌾，同輸同贏，這張 K 就**不要**。
    .wrong = A 壓得住，但 K 是隊友出的。留著 A，按**不要**。
lesson-landlord = 地主 👑 壓了隊友，你就壓地主：按 **▶ 99**。
    .wrong = 這對是地主出的，隊友只剩一張壓不了，試試 **▶ 99**。
lesson-feed = { mascot-long }只剩一張，又是你下家，出最小的：**▶ 4**。
    .wrong = 隊友最後一張未必壓得住 { $move }，送最小的：**▶ 4**。
lesson-5 = 一位農民出完，兩人都贏。
lesson-double = 你叫的 2 分是底分，這手好牌可以**加倍**。
    .wrong = 牌差時不加倍是對的，你的牌三手就能出完，**加倍**吧。
lesson-long_run = 按 **3** 和 **9**，在選單裡選最長的連對，再**出牌**。
    .wrong = { $move } 容易被壓，**33** 到 **99** 七對一起出更穩。
lesson-bomb_doubles = 炸彈再翻一倍，單獨出 **2 2 2 2**。
    .attached = 這樣也贏，但帶了牌就不算炸彈，不翻倍。試試 **2 2 2 2**。
    .wrong = { $move } 也能出，但只有 **2 2 2 2** 能翻倍。
lesson-spring = 對手一張沒出你就出完，叫春天，再翻倍：**▶ KK**。
    .wrong = 單張 K 可能被壓，春天就沒了。兩張一起：**▶ KK**。
lesson-6 = 每位農民各付你一份。你學會了！

## Puzzles

puzzle-title = { $grade } 級 第 { $number } 關
puzzle-daily-title = 每日殘局 { $day }
puzzle-grade = { $grade } 級
puzzle-goal = 先出完就贏，{ $name }不會出錯。點撥扣 ★★。
puzzle-holds = { $name }的牌：{ $cards }
puzzle-nudge = 點撥
puzzle-undo = 悔牌
puzzle-retry = 重來
puzzle-solution = 看答案
puzzle-solution-confirm = **要看答案嗎？** 看了這一關就沒有星。
puzzle-solution-yes = 確定，看答案
puzzle-step-is = 📖 正解：**{ $move }**
puzzle-next = 下一關
puzzle-left = 殘局已收起，用 `/puzzle` 繼續玩。
puzzle-harder = 更難的
puzzle-daily = 每日殘局
puzzle-board = 榜單
puzzle-solved = 過關！
puzzle-shown = 這就是正解
puzzle-no-stars = 🏁 **出完了。** 看過答案，這關不得星。
puzzle-lost = ❌ **{ $name }先出完了。** 錯在你的第 { $number } 手：**{ $move }**。按**悔牌**回到那一手。
puzzle-slip-banner = 錯在第 { $number } 手
nudge-kind = 💡 試試{ $kind }
nudge-but-not = { $nudge }，但不是 { $play }
nudge-pass = 💡 壓得住也不一定要壓。
nudge-slipped = 💡 你的第 { $number } 手已經錯了，請**悔牌**。
puzzle-board-title = ## 🧩 殘局榜
puzzle-line = `{ $place }` { $name } · **{ $stars }**★ · { $solved } 🧩
puzzle-nobody = 這裡還沒有人過關。
puzzle-streak = 🔥 連續 { $streak } 天
puzzle-legend = 一次過關 3★，悔牌或重來 2★，用了點撥 1★。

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
    - **點數按鈕**：按一次選一張，選滿再按就取消。`7 ③` 是三張 7，實心圈是已選的張數，空心圈是還沒選的。等別人時也能先選
    - **選單**：列出含已選牌的出法。按 3 和 7 就能找到順子
    - **出牌**打出選好的牌，不壓就按**不要**。單人遊戲中，要不起時會自動不要
    - **提示**幫你選最好的出法並說明理由，再按看下一種
    - **理牌**依大小或牌型排列手牌
    - **更多**裡有託管、離開、設定與發牌檢查碼
    - **記牌器**是圖中的橫條，顯示你還沒看過的牌
    - `/cards` 可以打字出牌：`33`、`3到7`、`三條K帶5`、`不要`

    公開牌桌每一步都有時限，除非**速度**選了不限時。逾時由 AI 代打；連續逾時兩次，AI 會一直代打，直到你按任一按鈕。`/leave` 會把這局交給 AI。一局若大半由 AI 代打，輸了照算，贏了不算。
    .tab = 操作
rules-club =
    - 牌局進行中按**加入**就是排隊。每局結束後，排隊的人先接替 AI，再接替坐最久的人（設了局數時除外）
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
    .description = 把座位交給 AI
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
