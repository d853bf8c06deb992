### A server's time zone.

command-admin-timezone = timezone
    .description = See or set the time zone that this server's days follow
option-zone = zone
    .description = A city, a zone or an offset, such as New York, Asia/Hong_Kong or UTC+8
server-settings-zone = `/admin timezone` sets when the day turns.
zone-present = 🕛 This server's time zone is `{ $zone }`. It is { $time } there.
zone-changed = 🕛 The time zone is now `{ $zone }`. It is { $time } there.
zone-next-day = The day next turns { $when }, on { $moment }.
zone-reach = The daily deal, the daily puzzle, streaks, weeks, months and events follow it.
zone-settling = A change never cuts today short or brings a date back. After today, each day ends at midnight there.
zone-no-daylight-saving = An offset has no daylight saving. If your clocks change, name a city.
zone-ambiguous = “{ $typed }” can mean several different times, so nothing has changed. Pick one, or name a city.
zone-unknown = No time zone is called “{ $typed }”, so nothing has changed. Try a large city near you, such as New York, or an offset from UTC-12 to UTC+14.
zone-pick = Pick a time zone
zone-beijing = Beijing
# The locale in Unicode's CLDR that names cities and weekdays.
zone-locale = en
