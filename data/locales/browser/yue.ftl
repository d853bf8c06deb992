command-web = web-網頁
    .description = 喺瀏覽器打牌，用手指直接揀牌
browser-open = 用瀏覽器開
browser-link = 呢條連結直通你個位，唔好俾人。十分鐘內有效，只用得一次。
    .button = 打開牌枱
    .no-game = 你喺度仲未有牌局。加入咗之後，網頁會自動顯示。
browser-resting = 🌐 牌局喺瀏覽器開咗，面板暫停更新。
    .button = 用返面板
