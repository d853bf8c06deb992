### The daily deal. Model-written.

refusal-withheld = 🤖 你的每日一局多由 AI 代打，不計名次。別人還沒打，所以牌面和高手的打法要等當天結束才公開。
daily-nothing-to-share = 🤖 那一局多由 AI 代打，沒有戰績可分享。
export-withheld = 只有一項例外：由 AI 代打的每日一局，牌譜要等當天結束才能匯出。
column-streak = 連續天數
