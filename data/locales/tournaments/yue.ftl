### Tournaments. Model-written.

entries-title = ## 🏆 複式賽 · { $entered }/{ $most }
entries-help = 每張枱派一樣嘅牌，同攞同一手牌嘅人鬥成績。共 { $rounds } 輪，每輪兩副。撳**加入**報名。
entries-start = 齊人之後由 { $name } 撳**開始**。
entries-start-anyone = 報咗名嘅人都可以撳**開始**。
tournament-was-open = 呢場比賽一早開咗，照用 { $settings }
rounds-count = 輪數：{ $rounds }
entry-panel = 🪑 報咗名，手牌會喺度顯示。
entry-asleep = 💤 停咗更新，開賽會 @ 你。
round-of = **第 { $round }/{ $rounds } 輪**
deal-of = 第{ $deal }/{ $deals }副
deal-number = 第 { $deal } 副
after-deals = 打咗 { $scored }/{ $deals } 副
tournament-waiting = ⏳ 仲打緊：{ $names }
awaiting-ai = ⏳ AI 仲啟動緊，暫時唔計時。
tournament-next-deal = ✅ 張張枱都打完，{ $when }派下一副。
ping-round = 第 { $round } 輪打緊，用 `/hand` 睇牌。
hand-over = 🏁 **呢鋪完**
seat-went-out = { $name } 出 **{ $play }** 走晒
passed-out-for-good = 冇人叫分，人人 0 分
tables-playing = ⏳ 仲有 { $count } 張枱未打完，之後公布成績。
own-standing = 🏅 { $deal } · 總成績 { $share }，第 { $place }/{ $people } 名
own-share = 呢副 **{ $share }**
own-forfeit = 呢副係 AI 代打，**0%**
forfeited = 🤖 0%
own-final = 🏆 { $deal } · **最後第 { $place }/{ $people } 名**，{ $share }
changing-tables = 🪑 轉緊枱……
final-standings = 最後排名
champions = { $count ->
        [1] 👑 **{ $names }** 攞冠軍！
       *[other] 👑 **{ $names }** 並列冠軍！
    }
place-line = `{ $place }` { $name } · **{ $share }** · { $points }
column-share = 得分率
share-legend = 得分率即係攞同一手牌嘅人入面你贏咗幾多，打和算一半，AI 代打 🤖 計 0%。
compare-own = 你呢手牌喺每張枱嘅成績：
compare-seat = { $seat } 號位嘅牌喺每張枱嘅成績：
compare-pick = 揀張枱睇重播
seat-number = { $seat } 號位
no-bids = 冇人叫分
tournament-expired = 一直冇人開賽，取消咗。用 `/tournament` 再開過。
tournament-empty = 啲人走晒。用 `/tournament` 再開過。
tournament-admin = 管理員終止咗比賽。
tournament-unreachable = 機械人入唔到頻道，比賽終止咗。
several-left = 🚪 { $name } 同另外 { $others } 個人走咗。
no-champion-finished = 冇冠軍：冇人打夠一半又留到最後。
no-champion-empty = 冇冠軍：啲人走晒。
no-champion-admin = 冇冠軍：管理員終止咗比賽。
no-champion-unreachable = 冇冠軍：機械人入唔到頻道。
mark-left = 退賽
mark-absent = 缺席
leaders-of = { $people } 人入面頭 { $shown } 名
