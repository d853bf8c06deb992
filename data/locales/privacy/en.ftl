### Exporting and erasing.

privacy =
    ## 🔒 Your data
    The bot stores your Discord id, your display name on each server where you played, your settings, the hands you played with their scores and ratings, your tournament places and any champion's role, the results you shared, any season you were struck from, and your progress in lessons and puzzles. It cannot read your messages. If you open the web table, it also keeps a hash of your link and session, with your name, language and channel, for about a day.
export = Export my data
exported = Here is everything that the bot stores about you.
exported-part = Part { $number } of your data.
exported-parts = Those { $count } files hold everything that the bot stores about you.
export-under-way = Your export is already being prepared. It will appear here.
erase = Erase my data
erase-confirm = Erase your settings, scores, ratings, titles, puzzle stars and name on **every** server? You leave any game in play. Other players keep their totals. The daily backups lose your data too, within a day. This cannot be undone.
erase-yes = Yes, erase everything
erase-no = Cancel
erased = Your data has been erased.
