"""Around the tables: boards, history, reviews, the daily deal, the rules and `/admin`."""
