### Exporting and erasing. Model-written.

privacy =
    ## 🔒 你的数据
    机器人会保存你的 Discord ID、你在玩过的服务器里的昵称、你的设置、你打过的牌局，由此得出的积分、等级分和比赛名次，你分享过的成绩，你被除名的赛季，以及教学和残局的进度。它读不到你的消息。如果你打开网页牌桌，还会保存链接和会话的哈希值，以及你的名字、语言和频道，约一天后删除。
export = 导出我的数据
exported = 这是机器人保存的你的全部数据。
exported-part = 你的数据，第 { $number } 部分。
exported-parts = 以上 { $count } 个文件是机器人保存的你的全部数据。
export-under-way = 正在导出，完成后会显示在这里。
erase = 删除我的数据
erase-confirm = 要删除你在**所有**服务器的设置、积分、等级分、冠军头衔、残局星数和昵称吗？你会离开进行中的牌局，其他玩家的总分不变。每日备份里的数据会在一天内删除。删除后无法恢复。
erase-yes = 确定全部删除
erase-no = 取消
erased = 你的数据已删除。
