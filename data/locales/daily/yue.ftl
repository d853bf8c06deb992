### The daily deal. Model-written.

refusal-withheld = 🤖 你嘅每日一鋪多數係 AI 代打，唔計名次。其他人仲未打，所以啲牌同高手嘅打法要等嗰日完咗先公開。
daily-nothing-to-share = 🤖 嗰鋪多數係 AI 代打，冇戰績可以分享。
export-withheld = 得一樣例外：AI 代打嘅每日一鋪，牌譜要等嗰日完咗先匯出到。
column-streak = 連續日數
