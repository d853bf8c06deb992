### Tournaments. Model-written.

entries-title = ## 🏆 复式赛 · { $entered }/{ $most }
entries-help = 每桌发同样的牌，和拿同一手牌的人比成绩。共 { $rounds } 轮，每轮两副。点**加入**报名。
entries-start = 人齐后由 { $name } 点**开始**。
entries-start-anyone = 已报名的人都可以点**开始**。
tournament-was-open = 这场比赛早已开好，仍用 { $settings }
rounds-count = 轮数：{ $rounds }
entry-panel = 🪑 已报名，手牌会显示在这里。
entry-asleep = 💤 已停止更新，开赛时会 @ 你。
round-of = **第 { $round }/{ $rounds } 轮**
deal-of = 第{ $deal }/{ $deals }副
deal-number = 第 { $deal } 副
after-deals = 已打 { $scored }/{ $deals } 副
tournament-waiting = ⏳ 还在打：{ $names }
awaiting-ai = ⏳ AI 还在启动，在此之前不计时。
tournament-next-deal = ✅ 各桌都已打完，{ $when }发下一副。
ping-round = 第 { $round } 轮正在进行，用 `/hand` 看牌。
hand-over = 🏁 **本局结束**
seat-went-out = { $name } 以 **{ $play }** 出完
passed-out-for-good = 无人叫分，各得 0 分
tables-playing = ⏳ 还有 { $count } 桌没打完，之后公布成绩。
own-standing = 🏅 { $deal } · 总成绩 { $share }，第 { $place }/{ $people } 名
own-share = 本副 **{ $share }**
own-forfeit = 本副由 AI 代打，**0%**
forfeited = 🤖 0%
own-final = 🏆 { $deal } · **最终第 { $place }/{ $people } 名**，{ $share }
changing-tables = 🪑 正在换桌……
final-standings = 最终排名
champions = { $count ->
        [1] 👑 **{ $names }** 夺冠！
       *[other] 👑 **{ $names }** 并列冠军！
    }
place-line = `{ $place }` { $name } · **{ $share }** · { $points }
column-share = 得分率
share-legend = 得分率是你胜过拿同一手牌的人的比例，打平算一半，AI 代打 🤖 记 0%。
compare-own = 你这手牌在各桌的成绩：
compare-seat = { $seat } 号位的牌在各桌的成绩：
compare-pick = 选一桌看回放
seat-number = { $seat } 号位
no-bids = 无人叫分
tournament-expired = 比赛一直没开始，已取消。用 `/tournament` 再开一场。
tournament-empty = 大家都已退赛。用 `/tournament` 再开一场。
tournament-admin = 管理员已结束比赛。
tournament-unreachable = 机器人进不了频道，比赛已结束。
several-left = 🚪 { $name } 和另外 { $others } 人已离开。
no-champion-finished = 没有冠军：无人打满半数并留到最后。
no-champion-empty = 没有冠军：大家都已退赛。
no-champion-admin = 没有冠军：管理员已结束比赛。
no-champion-unreachable = 没有冠军：机器人进不了频道。
mark-left = 退赛
mark-absent = 缺席
leaders-of = { $people } 人中的前 { $shown } 名
