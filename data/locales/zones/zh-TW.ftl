### A server's time zone.

command-admin-timezone = timezone-時區
    .description = 查看或設定本伺服器的時區
option-zone = 時區
    .description = 城市、時區或時差，例如台北、Asia/Hong_Kong 或 UTC+8
server-settings-zone = 用 `/admin timezone` 設定每天何時換日。
zone-present = 🕛 本伺服器的時區是 `{ $zone }`，當地現在是{ $time }。
zone-changed = 🕛 時區已改為 `{ $zone }`，當地現在是{ $time }。
zone-next-day = 下次換日：{ $moment }（{ $when }）。
zone-reach = 每日一局、每日殘局、連續天數、週榜、月榜與活動都依這個時區。
zone-settling = 改時區不會讓今天提早結束，也不會讓日期倒退。今天過後，每天在當地午夜結束。
zone-no-daylight-saving = 固定時差沒有夏令時間。當地若有夏令時間，請填城市。
zone-ambiguous = 「{ $typed }」可以指幾個不同的時區，所以沒有變更。請選一個，或填城市。
zone-unknown = 沒有叫「{ $typed }」的時區，所以沒有變更。請填附近的大城市（例如台北），或 UTC-12 到 UTC+14 之間的時差。
zone-pick = 選擇時區
zone-beijing = 北京
# The locale in Unicode's CLDR that names cities and weekdays.
zone-locale = zh_Hant
