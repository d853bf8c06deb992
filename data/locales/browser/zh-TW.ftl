command-web = web-網頁
    .description = 在瀏覽器裡打牌，用手指直接選牌
browser-open = 在瀏覽器中開啟
browser-link = 這個連結通往你的座位，請勿轉傳。十分鐘內有效，只能用一次。
    .button = 開啟牌桌
    .no-game = 你在這裡還沒有牌局。加入後，網頁會自動顯示。
browser-resting = 🌐 牌局已在瀏覽器中開啟，面板暫停更新。
    .button = 恢復面板
