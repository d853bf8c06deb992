command-web = web-网页
    .description = 在浏览器里打牌，用手指直接选牌
browser-open = 在浏览器中打开
browser-link = 这个链接通往你的座位，请勿转发。十分钟内有效，只能用一次。
    .button = 打开牌桌
    .no-game = 你在这里还没有牌局。加入后，网页会自动显示。
browser-resting = 🌐 牌局已在浏览器中打开，面板暂停更新。
    .button = 恢复面板
