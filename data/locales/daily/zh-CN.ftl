### The daily deal. Model-written.

refusal-withheld = 🤖 你的每日一局多由 AI 代打，不计名次。别人还没打，所以牌面和专家的打法要等当天结束才公开。
daily-nothing-to-share = 🤖 那一局多由 AI 代打，没有战绩可分享。
export-withheld = 只有一项例外：由 AI 代打的每日一局，牌谱要等当天结束才能导出。
column-streak = 连续天数
