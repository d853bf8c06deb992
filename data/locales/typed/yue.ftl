### What /cards answers. Model-written.

typed-not-understood = 睇唔明「{ $part }」。試下 `33`、`3到7` 或者 `唔要`。
typed-wrong-kind = 呢啲唔係「{ $kind }」，要寫齊每張牌。
typed-not-held = 你冇：{ $cards }
typed-with-wilds = 用癩子：**{ $play }**，撳**出牌**。
typed-too-long = 最多打 { $limit } 個字。
typed-which-joker = 你有兩隻鬼，請輸入 `細鬼` 或者 `大鬼`。
typed-empty = 輸入想出嘅牌，或者 `唔要`。
