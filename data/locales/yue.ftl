### Written Cantonese, model-written.

language-name = 廣東話
# Discord has no Cantonese locale, and this is the one catalogue in traditional characters.
language-clients = zh-TW
# Sent once to whoever gets this language without choosing it, so it is in standard Chinese.
language-note = 🌐 目前以廣東話顯示。可用 `/settings` 的「Language · 语言 · 語言」改為简体中文或 English。
language-automatic = 跟 Discord
list-separator = 、

## Terms

landlord = 地主
peasant = 農民
kitty = 底牌
bid-label = 叫分
big-joker = 大鬼
small-joker = 細鬼
big-joker-short = 大鬼
small-joker-short = 細鬼
spring = 春天
anti-spring = 反春
mascot-long = 龍
mascot-hu = 虎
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
play-named = { $cards }（{ $kind }）

## Buttons

join = 加入
leave = 離開
start = 開始
my-hand = 我嘅手牌
sound = 聲音
table-rules = 牌枱規則
bid = 叫{ $points }分
no-bid = 唔叫
double = 加倍
no-double = 唔加倍
play = 出牌
pass = 唔要
hint = 提示
sort = 執牌
clear = 揀過
more = 更多
back = 返回
next-hand = 下一鋪
review = 覆盤
replay = 重播
download = 下載
first = 最頭
previous = 上一個
next = 下一個
last = 最尾

## The table and the panel

lobby-title = ## 🀄 鬥地主 · { $seated }/3
lobby-help = 夠三個人就自動派牌。撳**開始**即刻派，空位由龍 🐉 同虎 🐯 頂上。
lobby-panel = 🪑 你坐低咗喇（{ $seated }/3）。呢個面板得你自己睇到，派咗牌就會喺度見到你嘅手牌。
lobby-expires = -# 如果一直未開始，呢張枱會喺{ $when }收檔。
your-turn-bidding = 👉 **到你叫分**
your-turn-doubling = 👉 **加唔加倍？**
your-turn-playing = 👉 **到你出牌**
your-lead = 👉 **到你，出咩都得**
waiting-bidding = ⏳ 等緊 **{ $names }** 叫分
waiting-doubling = ⏳ 等緊 **{ $names }** 決定加唔加倍
waiting-playing = ⏳ 等緊 **{ $names }** 出牌
passed-out = 冇人叫分，派過牌……
redealt = -# 頭先冇人叫分，所以派過咗牌。
you = { $name }（你）
card-count = **{ $count }** 張
alt-card-count = { $count } 張
doubled = 加咗倍
status-autoplay = 自動代打緊
status-away = 行開咗，AI 代打
status-left = 走咗，AI 代打
stake = 叫分 { $bid } · 倍數 ×{ $multiplier } · 底牌：{ $kitty }
to-beat = **要大過：** { $play }，{ $name } 出嘅
your-hand = **你嘅手牌：** { $cards }
you-are-autoplay = 🤖 自動代打緊。可以喺**更多**度熄咗佢，或者自己出一手。
you-are-away = 🤖 你連續兩次超時，而家由 AI 代打。**撳任何一個掣就可以自己打返。**
you-missed = -# 你超咗時，AI 幫你行咗一步。下次再超時，個位就會交畀 AI。
you-are-queued = 你排緊隊，上咗枱之後呢度就會見到你嘅手牌。
you-left = 你已經唔喺呢張枱。用 `/play` 可以再入座。
you-left-solo = 你退出咗呢鋪。
you-left-in-play = AI 幫緊你打埋呢鋪，分數會喺呢度顯示。
tracker = 記牌器：{ $cards }
selected = 揀咗：{ $play }
selected-not_a_play = 揀咗：{ $cards }（唔成牌型）
selected-does_not_beat = 揀咗：{ $cards }（唔夠大）
select-first = 請揀咗牌先。
taps-dropped = 有幾下撳得太快冇計到，所以冇出牌。睇清楚揀咗嘅牌，再撳**出牌**。
menu-prompt = 揀一種出法（{ $count }），或者撳下面嘅牌
menu-empty = 冇牌大得過
hint-idea = 💡 提示 { $number }/{ $count }：{ $play }
hint-pass-best = 💡 建議唔出。再撳**提示**可以睇有咩出得。
hint-must-pass = 💡 冇牌大得過，唯有唔要。
sorted-grouped = 跟牌型分好咗組。
sorted-by-rank = 跟大細排好咗。
queue = 排緊隊：{ $names }
and-more = 仲有 { $count } 個
tap-my-hand = 🃏 { $names }：撳**我嘅手牌**睇牌。
restarted = 🔄 機械人啱啱重新啟動咗，牌局冇事。請大家撳**我嘅手牌**，有人撳咗先會繼續計時。
stalled = ⚠️ 機械人暫時儲存唔到，牌局停一停先。好返就會自動繼續，唔會當你超時。
table-unreachable = ⚠️ 機械人冇咗權限喺頻道顯示牌枱，你可以喺呢度繼續打。
ping = 到你喇。
seed-hash = 種子雜湊：`{ $hash }`
seed = 種子：`{ $seed }`
alt-table = 牌枱
alt-hand = 你嘅手牌：{ $cards }

## Results

landlord-wins = 地主贏咗
peasants-win = 農民贏咗
you-win = 恭喜你！{ $winners }
you-lose = 你輸咗，{ $winners }
result-seat = { $seat } · **{ $points }** · { $cards }
went-out = 最後一手 { $play }
result-stake = 計數：{ $factors }
factor-bombs = { $count }個炸彈 ×{ $factor }
factor-spring = 春天 ×{ $factor }
factor-anti_spring = 反春 ×{ $factor }
factor-landlord_doubled = 地主加倍 ×{ $factor }
factor-peasant_doubled = { $name } 自己加倍 ×{ $factor }
totals = 總分：{ $totals }
unearned-yours = 🤖 呢鋪大部分係 AI 幫你打，贏咗都唔計入榜上嘅積分、等級分同連勝。
unearned = 🤖 { $name } 呢鋪大部分由 AI 代打，贏咗都唔計入榜。
next-deal = { $when }派牌；{ $names } 撳咗**下一鋪**就即刻派。
practice-over = 呢鋪係練習，唔計積分同等級分。
closed-expired = 太耐冇動靜，呢張枱收咗檔。用 `/play` 再開過。
closed-empty = 大家都走晒，呢張枱收咗檔。用 `/play` 再開過。
closed-admin = 伺服器管理員收咗呢張枱。
closed-unreachable = 機械人入唔到個頻道，所以呢張枱收咗檔。
hand-void = 未打完嗰鋪唔計分。

## Answers and refusals

play-needs-server = 牌枱要喺伺服器頻道先開到。喺呢度可以用 `/solo` 自己玩。
play-needs-bot = 開枱要機械人入咗呢個伺服器先得。有「管理伺服器」權限嘅人可以[邀請佢](<{ $link }>)。`/solo` 而家就玩得。
play-needs-thread = 機械人唔喺呢個私人討論串。請喺呢度 @ 咗 { $bot } 先，再用 `/play`。`/solo` 而家就玩得。
missing-permissions = 開枱之前，機械人要有呢個頻道嘅以下權限：**{ $names }**。`/solo` 就唔使。
permission-view_channel = 檢視頻道
permission-send_messages = 發送訊息
permission-send_messages_in_threads = 在討論串中傳送訊息
permission-attach_files = 附加檔案
permission-connect = 連接
joined-existing = 呢個頻道已經有張枱，你加入咗喇。
from-next-hand = 下一鋪開始生效。
no-game = 你喺呢度冇打緊嘅牌局。用 `/play` 或者 `/solo` 開一鋪啦。
left-in-play = AI 會幫你打埋呢鋪。輸咗照計；贏咗就要大部分係你自己打先計。
leave-confirm = **呢鋪未打完，係咪要走？**
leave-can-return = 呢鋪完之前，撳**加入**可以坐返個位。
leave-is-final = 呢度得你一個人，所以會即刻打完，唔可以再加入。
leave-total = 你而家嘅總分：**{ $points }**
leave-yes = 係，我要走
stay = 繼續打
stayed = 你個位仲喺度。
leave-elsewhere = 你仲喺另一個伺服器嘅牌枱，請喺嗰邊用咗 `/leave` 先。
only-your-own = 私訊入面淨係睇到自己嘅牌局。
slow-down = 撳得太快喇，等一陣再試。
failed = 出咗啲問題，已經記低咗。牌局冇唔見，用 `/hand` 就攞得返。
refusal-not_your_turn = 未到你。
refusal-wrong_phase = 而家呢個階段唔可以咁做。
refusal-illegal_bid = 叫分要高過之前嗰個。
refusal-game_over = 呢鋪已經完咗。
refusal-must_lead = 呢輪你出先，一定要出牌。
refusal-not_held = 你手上冇呢啲牌。
refusal-not_a_play = 呢啲牌唔成牌型，牌型可以睇 `/rules`。
refusal-does_not_beat = 唔夠大。要出牌型同張數一樣但係大啲嘅牌，或者炸彈。
refusal-not_seated = 你喺呢張枱冇位，撳**加入**就可以入座或者排隊。
refusal-seated_elsewhere = 你已經喺另一張枱，用 `/leave` 可以離開嗰張。
refusal-not_opener = 淨係開枱嗰個先改得規則。
refusal-no_help = 每日一鋪要靠自己，冇提示同自動代打。
refusal-queue_full = 呢張枱條隊排滿咗，請去第二個頻道或者討論串開過張。
refusal-stale = 牌局已經行咗落去，呢下冇生效。
refusal-table_closed = 呢張枱收咗檔。用 `/play` 或者 `/solo` 開過鋪新嘅。
refusal-too_many_tables = 唔好意思，啲枱滿晒，請過幾分鐘再試。
refusal-not_saved = 儲存唔到，所以呢下冇生效，請等一陣再試。
refusal-file_refused = Discord 唔畀喺呢度上載個檔案，請私訊機械人再試。
refusal-unknown_control = 機械人唔識呢個操作。用 `/hand` 可以攞返你嘅牌局。
refusal-not_manager = 要有「管理伺服器」權限先得。
refusal-no_such_hand = 喺呢度睇唔到嗰鋪：可能未打完，或者未公開。
typed-not-understood = 睇唔明「{ $part }」，所以冇出牌。可以試下 `33`、`3到7`、`三條K帶5` 或者 `唔要`。
typed-wrong-kind = 呢啲牌唔係「{ $kind }」，所以冇出牌。請打晒每一張牌。
typed-not-held = 你手上冇：{ $cards }。冇出到牌。
typed-too-long = 多過 { $limit } 個字，所以冇出牌。
typed-which-joker = 你兩隻鬼都有，請打 `細鬼` 或者 `大鬼`。
typed-empty = 請打你想出嘅牌，或者 `唔要`。
sound-joined = 🔊 你個語音頻道而家有牌枱嘅聲喇，再撳**聲音**就熄。
sound-left = 🔈 牌枱嘅聲熄咗。
sound-not_in_voice = 請入咗語音頻道先，再撳**聲音**。
sound-no_permission = 機械人要有你個語音頻道嘅「連接」同「說話」權限，頻道亦要有位。舞台頻道就用唔到。
sound-busy = 呢個伺服器另一張枱用緊聲音，而 Discord 淨係畀機械人入一個語音頻道。
sound-missing_extra = 呢個機械人安裝嗰陣冇裝聲音功能，要營運者加裝 `[voice]`。牌局照打。
sound-wrong_davey = 機械人嘅語音組件版本唔啱，暫時冇聲，營運者可以用 `doudizhu doctor` 睇點整返。牌局照打。
sound-missing_opus = 聲音要用 libopus，但係機械人部機冇裝。牌局照打。
sound-failed = 機械人入唔到語音頻道。牌局照打。

## Settings

setting = { $name }：{ $value }
on = 開
off = 關
settings-title = ## ⚙️ 你嘅設定
settings-help = -# 震動：喺公開牌枱幾秒都未郁就 @ 你。自動過牌：冇牌大得過嗰陣自動幫你過。
settings-solo = -# 聲音同最尾嗰行係你單人玩嗰陣用嘅。公開牌枱嘅設定喺**牌枱規則**度。
table-rules-title = **牌枱規則** · AI 難度、加倍同帶牌規則由下次派牌開始生效。
table-rules-locked = **牌枱規則** · 淨係開枱嗰個先改得。
server-settings-title = **伺服器設定** · 新開嘅枱會跟呢啲設定，所有公開牌枱都用呢度嘅語言。
setting-tracker = 記牌器
setting-effects = 爆炸特效
setting-grouped = 跟牌型分組
setting-text_only = 淨係文字
setting-vibration = 震動
setting-auto_pass = 自動過牌
setting-autoplay = 自動代打
setting-music = 音樂
setting-voice = 語音
setting-sound_effects = 音效
setting-level = AI 難度
setting-speed = 遊戲速度
setting-doubling = 加倍環節
setting-wings = 帶牌規則
level-easy = 簡單
level-normal = 普通
level-expert = 高手
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
wings-loose = 寬鬆
wings-strict = 嚴格
admin-ended = 收咗呢個頻道張枱喇。
admin-no-table = 呢個頻道冇牌枱。
season-confirm = 係咪要結束第 { $season } 季？季度榜會由零開始，以前嘅牌局、等級分同其他榜都會留返。
season-start = 開始第 { $season } 季
season-started = 第 { $season } 季開始咗喇。

## The club

board-title = 排行榜
board-needs-server = 每個伺服器有自己嘅排行榜。私訊入面可以用 `/stats`。
board-points = 計積分
board-rating = 計等級分
board-wins = 計勝場
board-week = 今個星期
board-month = 今個月
board-season = 第 { $season } 季
board-all = 總榜
board-both = 同真人打、同 AI 打
board-people = 同真人打
board-ai = 同 AI 打
board-empty = 仲未有牌局
board-no-more = 冇其他玩家喇
board-unranked = 你仲未上榜。
board-line = `{ $place }` { $name } · **{ $points }** · { $hands } 鋪 · 贏 { $wins } · { $landlord } 👑 · ★{ $rating }
board-legend = 👑 做地主贏嘅鋪數 · ★ 等級分
page-of = 第 { $page }/{ $pages } 頁
column-points = 積分
column-hands = 鋪數
column-wins = 勝場
column-landlord-wins = 地主贏
column-rating = 等級分
stats-none = { $name } 喺呢度仲未打完過一鋪。
stats-points = 打咗 { $hands } 鋪，積分 **{ $points }**
stats-role = { $role }勝率：**{ $rate }**（{ $hands } 鋪贏 { $wins } 鋪）
stats-feats = 💣 炸彈：{ $bombs } · 🌸 春天：{ $springs }
stats-winning = 🔥 而家連贏 { $streak } 鋪 · 最多連贏 { $best } 鋪
stats-losing = 🌧️ 而家連輸 { $streak } 鋪 · 最多連贏 { $best } 鋪
stats-rating = ★ 等級分（{ $section }）：{ $rating }
stats-dailies = 📅 打完嘅每日一鋪：{ $count }。成績喺 `/daily` 個榜分開計。
stats-unearned = 🤖 AI 代打贏嘅鋪數（唔計）：{ $count }
stats-chart = { $name } 嘅等級分
history-title = ## 📜 以前嘅牌局
history-of = ## 📜 { $name } 以前嘅牌局
history-none = 呢度仲未有牌局可以睇。用 `/solo` 打返鋪啦。
history-pick = 揀一鋪嚟重播
history-unearned = 🤖 唔計
mode-public = 牌枱
    .left = 你離開咗張枱。
mode-solo = 單人
    .left = 你退出咗單人遊戲。
mode-daily = 每日一鋪
    .left = 你退出咗每日一鋪。
mode-practice = 練習
    .left = 你退出咗練習。
replay-deal = 派牌
replay-step = **第 { $step }/{ $steps } 步** · { $move }
record-help = 呢個係呢鋪嘅牌譜。`doudizhu replay FILE` 可以重現成鋪，仲會驗證啲牌真係由個種子派出嚟。
review-not-yours = 你冇打嗰鋪，可以用 `/history` 睇重播。
review-unavailable = 覆盤要用訓練好嘅 AI，但係機械人載入唔到。
review-chart = 你嘅勝率
review-axis = 你嘅每一步
review-curve = 每一步之後嘅勝率：{ $chances }
review-clean = ✅ 冇明顯打錯嘅地方。
review-basis = 淨係跟你當時知道嘅嘢去判斷，差好少嘅就唔列出嚟。
review-leading = 你出先
review-facing = 要大過：{ $play }，{ $name } 出嘅
review-mistake =
    {"**"}{ $number }. { $reason }**（第 { $decision } 步）
    > 你嘅手牌：{ $hand }
    > { $position }
    > ❌ { $played } · 勝率 { $chance_played }
    > ✅ { $better } · 勝率 { $chance_better }
try-again = 再試過 #{ $number }
reason-missed_win = 本來有實贏嘅打法
reason-fed_opponent = 畀咗對手走牌嘅機會
reason-feed_partner = 應該鬆張細牌畀隊友
reason-overtook_partner = 冚咗隊友嘅牌
reason-split_bomb = 拆咗個炸彈
reason-split_chain = 拆咗條順子
reason-split_group = 拆咗一對或者三張
reason-early_bomb = 個炸彈應該留返
reason-missed_bomb = 呢個時候應該炸
reason-should_beat = 太易就讓咗人出先
reason-should_pass = 呢啲牌值得留返
reason-wrong_wings = 牌型啱，但係帶錯牌
reason-too_high = 出細啲已經夠
reason-too_low = 出得太細，好易畀人大過
reason-better_order = 換個出法，剩低嘅牌易走啲
daily-board = 今日榜
daily-title = ## 📅 每日一鋪 · { $day }
daily-line = `{ $place }` { $name } · **{ $points }** · 🔥 連續 { $streak } 日
daily-expert = 你攞咗 **{ $points }** 分，高手 AI 坐你個位就攞 **{ $expert }** 分。可以分享呢句：
daily-share = 🀄 鬥地主每日一鋪 { $day } · { $standing }
daily-ahead = 🟩 贏過高手
daily-level = 🟨 同高手打和
daily-behind = 🟥 唔夠高手打
daily-not-on-board = 今日個榜冇你嘅成績。`/daily` 每人每日得一次機會，AI 代打贏嘅唔計。
daily-late = 🌙 呢鋪打完已經過咗 UTC 零點，唔計入嗰日嘅榜同連續日數。用 `/daily` 可以玩新嗰副。
daily-next = 下一副牌{ $when }有得玩。
privacy =
    ## 🔒 你嘅資料
    機械人會儲存你嘅 Discord ID、你喺玩過嘅伺服器用嘅名、你嘅設定、你打過嘅牌局，同埋由此計出嚟嘅積分同等級分。佢睇唔到你嘅訊息。
export = 匯出我嘅資料
exported = 呢度係機械人儲存咗關於你嘅所有資料。
exported-part = 你嘅資料，第 { $number } 部分。
exported-parts = 上面 { $count } 個檔案就係機械人儲存咗關於你嘅所有資料。
export-under-way = 匯出緊你嘅資料，搞掂就會喺呢度見到。
erase = 刪除我嘅資料
erase-confirm = 係咪要刪除你喺**所有**伺服器嘅設定、積分、等級分同名？你會離開打緊嘅牌局，其他玩家嘅總分唔變。刪咗就攞唔返。
erase-yes = 係，刪晒佢
erase-no = 取消
erased = 你嘅資料已經刪咗。
erase-elsewhere = 仲未刪到：另一個伺服器有張未收檔嘅枱記住你嘅總分。請去嗰個伺服器用 `/privacy`，或者等嗰張枱收咗檔再試。

## /rules

rules-game =
    三個人玩：一個**地主**對兩個**農民**。邊個出晒啲牌先就贏；任何一個農民出晒，兩個農民都算贏。

    {"**"}1. 派牌** 每人 17 張，留 3 張底牌。
    {"**"}2. 叫分** 每人叫一次：1、2 或者 3 分，要高過之前嘅，亦可以唔叫。叫得最高嗰個做地主，攞底牌。冇人叫就派過。
    {"**"}3. 加倍** 三個人同時決定加唔加倍。
    {"**"}4. 出牌** 地主出先。到你嗰陣，出牌型同張數一樣但係大啲嘅牌，或者唔要。兩家都唔要，最後出牌嗰個就出咩都得。

    由細到大：3 4 5 6 7 8 9 10 J Q K A 2、細鬼、大鬼。花色唔分大細。

    撳牌或者喺選單度揀，再撳**出牌**；**提示**會教你點出。用 `/solo` 試一鋪，或者用 `/play` 開張枱。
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
rules-scoring =
    兩個農民各自同地主計數，所以三個人嘅分加埋係零。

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
    - **點數掣**：每撳一下揀多一張，揀晒再撳就取消。`7 (1/3)` 即係三張 7 揀咗一張。等人嗰陣都可以揀定先
    - **選單**：列出包住已揀嘅牌嘅出法，好嘅排先。撳 3 同 7 就搵到條順子
    - **出牌**會打出揀咗嘅牌，**唔要**即係過
    - **提示**幫你揀最好嘅出法，再撳就睇下一種
    - **執牌**跟大細或者牌型排好手牌
    - **更多**入面有設定、自動代打同離開
    - **記牌器**顯示你仲未見過嘅牌
    - `/cards` 可以打字出牌：`33`、`3到7`、`三條K帶5`、`唔要`

    公開牌枱每一步都限時。超時 AI 會幫你行；連續兩次超時，AI 就會一直代打，直到你撳返任何一個掣。`/leave` 會將呢鋪交畀 AI。如果一鋪大部分係 AI 代打，輸咗照計，贏咗唔計。
    .tab = 操作
rules-club =
    - 人哋打緊嗰陣撳**加入**就係排隊。每鋪完咗，排隊嘅人會先頂 AI 個位，再頂坐得最耐嗰個
    - `/leaderboard` 同 `/stats` 睇積分同等級分，同真人打、同 AI 打會分開排名
    - `/review` 搵出你蝕得最多嗰幾步，仲可以由嗰度再試過
    - `/history` 開晒牌重播以前嘅牌局
    - `/daily` 每日派同一副牌畀成個伺服器，冇提示同自動代打

    {"**"}公平派牌** 每副牌都係由一個保密嘅隨機種子派出嚟。開局會顯示佢嘅雜湊，完咗就公開種子，人人都可以驗證啲牌冇畀人換過。AI 睇到嘅嘢同坐喺嗰個位嘅人一樣咁多。
    .tab = 牌友會

## Commands, in standard Traditional Chinese, since Taiwan sees them too.
## Each name begins with the English one, which the texts above refer to.

command-play = play-開桌
    .description = 在這個頻道開一桌鬥地主
command-solo = solo-單人
    .description = 私下與兩個 AI 玩鬥地主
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
    .description = 關閉這個頻道的牌桌
command-admin-season = season-新賽季
    .description = 開始新賽季
option-level = 難度
    .description = AI 的程度
    .easy = 簡單
    .normal = 普通
    .expert = 高手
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
