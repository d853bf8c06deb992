### Exporting and erasing. Model-written.

privacy =
    ## 🔒 你嘅資料
    機械人會儲存你嘅 Discord ID、你喺玩過嘅伺服器用嘅名、你嘅設定、你打過嘅牌局，由此計出嚟嘅積分、等級分同比賽名次，你攞到嘅冠軍身分組，你分享過嘅成績，你俾人除名嘅賽季，同埋教學同殘局嘅進度。佢睇唔到你嘅訊息。如果你開網頁牌枱，仲會儲低連結同登入嘅雜湊值，連埋你個名、語言同頻道，大約一日後刪除。
export = 匯出我嘅資料
exported = 你嘅資料全部喺度。
exported-part = 你嘅資料，第 { $number } 部分。
exported-parts = 你嘅資料全部喺上面 { $count } 個檔案。
export-under-way = 匯出緊，搞掂就會喺度見到。
erase = 刪除我嘅資料
erase-confirm = 係咪要刪除你喺**所有**伺服器嘅設定、積分、等級分、冠軍銜頭、殘局星數同名？你會離開打緊嘅牌局，其他玩家嘅總分唔變。每日備份入面嘅資料會喺一日內刪走。刪咗就攞唔返。
erase-yes = 係，刪晒佢
erase-no = 取消
erased = 你嘅資料已經刪咗。
