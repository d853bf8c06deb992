### The daily deal.

refusal-withheld = 🤖 The AI played most of your daily deal, so you have no place. Its cards and Expert's play stay hidden until its day ends, as others have yet to play it.
daily-nothing-to-share = 🤖 The AI played most of that deal, so there is no result of yours to share.
export-withheld = One thing waits: the record of a daily deal that the AI played for you is left out until its day ends.
column-streak = Streak
