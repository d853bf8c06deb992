### What /cards answers. Model-written.

typed-not-understood = 睇唔明「{ $part }」。試下 `33`、`3到7` 或者 `唔要`。
typed-wrong-kind = 呢啲唔係「{ $kind }」。
typed-no-run = 「{ $part }」連唔到：只可以由 3 連到 A，張數要一樣。
typed-not-held = 你冇：{ $cards }
typed-with-wilds = 用癩子：**{ $play }**，撳**出牌**。
typed-several = 當做 **{ $play }**。撳**出牌**，或者揀第二種。
typed-too-long = 最多打 { $limit } 個字。
typed-which-joker = 你有兩隻鬼，請輸入 `細鬼` 或者 `大鬼`。
typed-empty = 輸入想出嘅牌，或者 `唔要`。
typed-call-wanted = 仲未開始出牌。請輸入 { $choices } 或者 { $last }。
