// Who this tab is, its own few words in that person's language, and what it knows of the server.

const WORDS = {
  "en-US": {
    name: "Dou Dizhu playground",
    title: "Welcome to the Dou Dizhu playground",
    about: "This page stands in for a Discord channel, and the real bot is logged in to it. Nothing leaves your computer.",
    solo: "Play now, against Long and Hu.",
    play: "Open a table. Switch player at the top, or open a tab for each, to fill the other seats.",
    players: "Play as",
    language: "Client language",
    prompt: "Type / for commands",
    send: "Send",
    submit: "Submit",
    cancel: "Cancel",
    done: "Done",
    choose: "Make a selection",
    optional: "optional",
    yes: "True",
    no: "False",
    used: "used",
    app: "APP",
    unknownUser: "unknown-user",
    unknownChannel: "unknown",
    edited: "(edited)",
    originalDeleted: "Original message was deleted",
    thinking: "is thinking…",
    private: "Only you can see this",
    dismiss: "Dismiss message",
    unknown: "There is no such command. Type / to see them all.",
    starting: "The bot is starting…",
    stopped: "The playground has stopped. Start it again, and this page will reconnect.",
    noAnswer: "This interaction failed: the bot did not answer within 3 seconds.",
    gone: "That control is no longer there.",
    missingOption: "Fill in the command's options first.",
    refused: "Discord would refuse this request from the bot:",
  },
  "zh-CN": {
    name: "斗地主试玩场",
    title: "欢迎来到斗地主试玩场",
    about: "本页面模拟一个 Discord 频道，真正的机器人已经登录。所有数据都留在你的电脑上。",
    solo: "马上开局，对战龙和虎。",
    play: "开一张牌桌。在顶部切换玩家，或每人开一个标签页，就能坐满其他座位。",
    players: "当前玩家",
    language: "客户端语言",
    prompt: "输入 / 查看命令",
    send: "发送",
    submit: "提交",
    cancel: "取消",
    done: "完成",
    choose: "请选择",
    optional: "可选",
    yes: "是",
    no: "否",
    used: "使用了",
    app: "应用",
    unknownUser: "未知用户",
    unknownChannel: "未知频道",
    edited: "（已编辑）",
    originalDeleted: "原消息已被删除",
    thinking: "正在思考…",
    private: "只有你能看到",
    dismiss: "关闭消息",
    unknown: "没有这个命令。输入 / 查看全部命令。",
    starting: "机器人正在启动…",
    stopped: "试玩场已停止。重新启动后，本页面会自动连接。",
    noAnswer: "交互失败：机器人没有在 3 秒内回应。",
    gone: "这个按钮已经不在了。",
    missingOption: "请先填写命令的选项。",
    refused: "Discord 会拒绝机器人的这个请求：",
  },
  "zh-TW": {
    name: "鬥地主試玩場",
    title: "歡迎來到鬥地主試玩場",
    about: "本頁面模擬一個 Discord 頻道，真正的機器人已經登入。所有資料都留在你的電腦上。",
    solo: "馬上開局，對戰龍和虎。",
    play: "開一張牌桌。在頂部切換玩家，或每人開一個分頁，就能坐滿其他座位。",
    players: "目前玩家",
    language: "用戶端語言",
    prompt: "輸入 / 查看指令",
    send: "傳送",
    submit: "提交",
    cancel: "取消",
    done: "完成",
    choose: "請選擇",
    optional: "選填",
    yes: "是",
    no: "否",
    used: "使用了",
    app: "應用程式",
    unknownUser: "未知使用者",
    unknownChannel: "未知頻道",
    edited: "（已編輯）",
    originalDeleted: "原始訊息已刪除",
    thinking: "正在思考…",
    private: "只有你能看到",
    dismiss: "關閉訊息",
    unknown: "沒有這個指令。輸入 / 查看全部指令。",
    starting: "機器人正在啟動…",
    stopped: "試玩場已停止。重新啟動後，本頁面會自動連線。",
    noAnswer: "互動失敗：機器人沒有在 3 秒內回應。",
    gone: "這個按鈕已經不在了。",
    missingOption: "請先填寫指令的選項。",
    refused: "Discord 會拒絕機器人的這個請求：",
  },
};

function browserLocale() {
  if (/^(yue|zh-(TW|HK|MO|Hant))/i.test(navigator.language)) return "zh-TW";
  return /^zh/i.test(navigator.language) ? "zh-CN" : "en-US";
}

const query = new URLSearchParams(location.search);

export const player = /^[1-4]$/.test(query.get("player")) ? Number(query.get("player")) : 1;
export const locale = Object.hasOwn(WORDS, query.get("locale")) ? query.get("locale") : browserLocale();
export const locksButtons = query.get("taps") !== "all";
export const words = WORDS[locale];
export const server = { players: [], channel: null, commands: [] };

export const addressOf = (changes) => `?${new URLSearchParams({ player, locale, ...(locksButtons ? {} : { taps: "all" }), ...changes })}`;
export const seatOf = (userId) => server.players.findIndex(({ id }) => id === userId) + 1;
export const localised = (item, key) => item[`${key}_localizations`]?.[locale] ?? item[key];
