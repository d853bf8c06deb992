### What /cards answers. Model-written.

typed-not-understood = 看不懂“{ $part }”。试试 `33`、`3到7` 或 `不要`。
typed-wrong-kind = 这不是“{ $kind }”。
typed-no-run = “{ $part }”连不起来：只能从 3 连到 A，张数相同。
typed-not-held = 你没有：{ $cards }
typed-with-wilds = 用癞子：**{ $play }**，请按**出牌**。
typed-several = 当作 **{ $play }**。请按**出牌**，或另选一种。
typed-too-long = 最多输入 { $limit } 个字。
typed-which-joker = 你有两张王，请输入 `小王` 或 `大王`。
typed-empty = 请输入要出的牌，或 `不要`。
typed-call-wanted = 还没开始出牌。请输入 { $choices } 或 { $last }。
