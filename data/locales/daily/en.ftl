### The daily deal.

refusal-withheld = 🤖 The AI played most of your daily deal, so you have no place. Its cards and Expert's play stay hidden until midnight UTC, as others have yet to play it.
daily-nothing-to-share = 🤖 The AI played most of that deal, so there is no result of yours to share.
export-withheld = One thing waits: the record of a daily deal that the AI played for you is left out until midnight UTC.
column-streak = Streak
