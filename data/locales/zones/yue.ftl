### A server's time zone.

command-admin-timezone = timezone-時區
    .description = 查看或設定本伺服器的時區
option-zone = 時區
    .description = 城市、時區或時差，例如香港、Asia/Hong_Kong 或 UTC+8
server-settings-zone = 用 `/admin timezone` 設定每日幾時轉日。
zone-present = 🕛 呢個伺服器嘅時區係 `{ $zone }`，當地而家係{ $time }。
zone-changed = 🕛 時區改咗做 `{ $zone }`，當地而家係{ $time }。
zone-next-day = 下次轉日：{ $moment }（{ $when }）。
zone-reach = 每日一鋪、每日殘局、連續日數、週榜、月榜同活動都跟呢個時區。
zone-settling = 改時區唔會令今日提早完，日期亦唔會倒退。過咗今日，每日都喺當地零點完。
zone-no-daylight-saving = 固定時差冇夏令時間。當地有夏令時間嘅話，請填城市。
zone-ambiguous = 「{ $typed }」可以指幾個唔同嘅時區，所以冇改到。請揀一個，或者填城市。
zone-unknown = 冇時區叫「{ $typed }」，所以冇改到。請填附近嘅大城市（例如香港），或者 UTC-12 至 UTC+14 之間嘅時差。
zone-pick = 揀時區
zone-beijing = 北京
# The locale in Unicode's CLDR that names cities and weekdays.
zone-locale = zh_Hant_HK
