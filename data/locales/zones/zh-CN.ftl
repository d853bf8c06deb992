### A server's time zone.

command-admin-timezone = timezone-时区
    .description = 查看或设置本服务器的时区
option-zone = 时区
    .description = 城市、时区或时差，例如北京、Asia/Hong_Kong 或 UTC+8
server-settings-zone = 用 `/admin timezone` 设置每天何时换日。
zone-present = 🕛 本服务器的时区是 `{ $zone }`，当地现在是{ $time }。
zone-changed = 🕛 时区已改为 `{ $zone }`，当地现在是{ $time }。
zone-next-day = 下次换日：{ $moment }（{ $when }）。
zone-reach = 每日一局、每日残局、连续天数、周榜、月榜和活动都按这个时区。
zone-settling = 改时区不会让今天提前结束，也不会让日期倒退。今天过后，每天在当地零点结束。
zone-no-daylight-saving = 固定时差没有夏令时。当地若有夏令时，请填城市。
zone-ambiguous = “{ $typed }”可以指几个不同的时区，所以没有改动。请选一个，或填城市。
zone-unknown = 没有叫“{ $typed }”的时区，所以没有改动。请填附近的大城市（例如北京），或 UTC-12 到 UTC+14 之间的时差。
zone-pick = 选择时区
zone-beijing = 北京
# The locale in Unicode's CLDR that names cities and weekdays.
zone-locale = zh_Hans
