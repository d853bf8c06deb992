### What /cards answers. Model-written.

typed-not-understood = 看不懂「{ $part }」。試試 `33`、`3到7` 或 `不要`。
typed-wrong-kind = 這不是「{ $kind }」。
typed-no-run = 「{ $part }」連不起來：只能從 3 連到 A，張數相同。
typed-not-held = 你沒有：{ $cards }
typed-with-wilds = 用癩子：**{ $play }**，請按**出牌**。
typed-several = 當作 **{ $play }**。請按**出牌**，或另選一種。
typed-too-long = 最多輸入 { $limit } 個字。
typed-which-joker = 你有兩張王，請輸入 `小王` 或 `大王`。
typed-empty = 請輸入要出的牌，或 `不要`。
typed-call-wanted = 還沒開始出牌。請輸入 { $choices } 或 { $last }。
