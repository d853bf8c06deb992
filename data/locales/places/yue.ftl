### Group DMs, DMs between two people, and servers without the bot.

place-menu = 選單
    .about = 排行榜、戰績同紀錄淨係計喺呢度打嘅牌局。
place-board = 排行榜
place-stats = 戰績
place-history = 紀錄
place-puzzle = 殘局
place-rules = 規則
place-settings = 設定
place-privacy = 我嘅資料

table-needs-company = 開枱要喺伺服器、群組或者同朋友嘅私訊，呢度可以玩 `/solo`。
tournament-needs-server = 比賽要喺有機械人嘅伺服器先搞得。可以玩 `/play` 或者 `/solo`。
tournament-needs-bot = 搞比賽前，要搵有「管理伺服器」權限嘅人[邀請機械人](<{ $link }>)。可以玩住 `/play` 先。
table-hidden = ⚠️ 你喺度冇**使用外部應用程式**或者**發送訊息**權限，Discord 唔會畀其他人見到你張枱。張枱已經開咗，可以同 AI 打住先。等你有齊兩個權限再撳面板，或者有權限嘅人用 `/play`，張枱就會出現。管理員亦可以[邀請機械人](<{ $link }>)。
share-hidden = 分享唔到：你喺度要有**使用外部應用程式**同**發送訊息**權限。
export-cut-short = Discord 唔畀喺度一次過傳多啲檔案，所以未匯出晒。請喺同機械人嘅私訊，或者有機械人嘅伺服器再匯出過。

## Each of these replaces, in such a place, the text whose key follows `no-bot-`.

no-bot-table-unreachable = ⚠️ 其他人睇唔到張枱：你要有使用外部應用程式同發送訊息權限。
no-bot-you-left = 你離咗枱。撳**加入**再埋位。
no-bot-panel-asleep = 💤 停咗更新。隨便撳個掣。
no-bot-ping-hurry = 成枱人等緊你，仲有十分鐘。撳**我嘅手牌**睇牌。
no-bot-ping-no-panel = 到你喇，撳**我嘅手牌**睇牌。
no-bot-ping-seated = 你有位喇，撳**我嘅手牌**睇牌。
no-bot-closed-expired = 太耐冇人郁，收咗枱。
no-bot-closed-empty = 呢枱啲人走晒。
no-bot-leave-lapsed = 問完之後牌局已經行咗落去，你個位仲喺度。而家要走就再撳**離開**。
no-bot-failed = 出咗錯，已經記低。鋪牌仲喺度，撳**我嘅手牌**攞返。
no-bot-stats-dailies = 📅 每日一鋪：打咗 { $count } 鋪，另外有排名。
no-bot-history-none = 呢度仲未有牌局睇。
no-bot-mode-lesson-left = 你退出咗教學，喺**選單**嘅**規則**可以繼續。
no-bot-review-not-yours = 你冇打嗰鋪。
no-bot-daily-not-on-board = 今日榜冇你份。每人每日得一次。
no-bot-daily-late = 🌙 打完已經過咗嗰日，唔計榜同連續日數。
no-bot-learn = 新手？學吓
no-bot-puzzle-left = 殘局收埋咗，喺**選單**嘅**殘局**繼續玩。
no-bot-refusal-not_a_play = 唔成牌型。
no-bot-refusal-strict_wings = 呢張枱係嚴格帶牌，唔可以咁帶。
no-bot-flaw-no_combination = { no-bot-refusal-not_a_play }
no-bot-flaw-strict_wings = { no-bot-refusal-strict_wings }
no-bot-refusal-seated_elsewhere = 你已經喺另一張枱或者比賽緊，去嗰邊離開先。
no-bot-refusal-table_closed = 收咗枱喇。喺**選單**再開過。
no-bot-refusal-unknown_control = 呢個掣已經過期，請用**選單**。
no-bot-refusal-puzzle_gone = 呢關已經完咗，喺**選單**玩第二關。
no-bot-refusal-no_game = 你喺度冇牌局。喺**選單**開一鋪啦。
no-bot-refusal-game_elsewhere = 你仲喺第二度打緊，去嗰邊離開先。
no-bot-refusal-listed_elsewhere = 未刪除住：第二度仲有未完嘅牌局記住你。去嗰邊刪除，或者等佢完咗再試。
