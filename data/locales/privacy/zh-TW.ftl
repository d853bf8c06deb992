### Exporting and erasing. Model-written.

privacy =
    ## 🔒 你的資料
    機器人會儲存你的 Discord ID、你在玩過的伺服器中的顯示名稱、你的設定、你打過的牌局，由此算出的積分、等級分與比賽名次，你分享過的成績，你被除名的賽季，以及教學與殘局的進度。它無法讀取你的訊息。如果你開啟網頁牌桌，還會儲存連結和工作階段的雜湊值，以及你的名字、語言和頻道，約一天後刪除。
export = 匯出我的資料
exported = 這是機器人儲存的你的所有資料。
exported-part = 你的資料，第 { $number } 部分。
exported-parts = 以上 { $count } 個檔案是機器人儲存的你的所有資料。
export-under-way = 匯出中，完成後會顯示在這裡。
erase = 刪除我的資料
erase-confirm = 要刪除你在**所有**伺服器的設定、積分、等級分、冠軍頭銜、殘局星數與名稱嗎？你會離開進行中的牌局，其他玩家的總分不變。每日備份中的資料會在一天內刪除。刪除後無法復原。
erase-yes = 確定全部刪除
erase-no = 取消
erased = 你的資料已刪除。
