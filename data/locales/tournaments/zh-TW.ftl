### Tournaments. Model-written.

entries-title = ## 🏆 複式賽 · { $entered }/{ $most }
entries-help = 每桌發同樣的牌，和拿同一手牌的人比成績。共 { $rounds } 輪，每輪兩副。按**加入**報名。
entries-start = 人到齊後由 { $name } 按**開始**。
entries-start-anyone = 已報名的人都可以按**開始**。
tournament-was-open = 這場比賽早已開好，仍用 { $settings }
rounds-count = 輪數：{ $rounds }
entry-panel = 🪑 已報名，手牌會顯示在這裡。
entry-asleep = 💤 已停止更新，開賽時會 @ 你。
round-of = **第 { $round }/{ $rounds } 輪**
deal-of = 第{ $deal }/{ $deals }副
deal-number = 第 { $deal } 副
after-deals = 已打 { $scored }/{ $deals } 副
tournament-waiting = ⏳ 還在打：{ $names }
awaiting-ai = ⏳ AI 還在啟動，在此之前不計時。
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
tournament-expired = 比賽一直沒開始，已取消。用 `/tournament` 再開一場。
tournament-empty = 大家都已退賽。用 `/tournament` 再開一場。
tournament-admin = 管理員已結束比賽。
tournament-unreachable = 機器人進不了頻道，比賽已結束。
several-left = 🚪 { $name } 和另外 { $others } 人已離開。
no-champion-finished = 沒有冠軍：無人打滿半數並留到最後。
no-champion-empty = 沒有冠軍：大家都已退賽。
no-champion-admin = 沒有冠軍：管理員已結束比賽。
no-champion-unreachable = 沒有冠軍：機器人進不了頻道。
mark-left = 退賽
mark-absent = 缺席
leaders-of = { $people } 人中的前 { $shown } 名
