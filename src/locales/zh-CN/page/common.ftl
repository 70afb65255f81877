### Words that several pages of the web board use.

page-loading = 请稍候…
page-closed = 无法显示
page-try-again = 重试
page-home = 主页
page-close = 关闭
page-cancel = 取消
page-more = 更多
page-language = 语言
page-light = 浅色主题
page-dark = 深色主题
page-copy = 复制
page-copied = 已复制。
page-copy-by-hand = 已选中，请用浏览器的菜单复制。
page-stream = 直播视图
page-sound-on = 开启音效
page-sound-off = 关闭音效
page-offline = 已断线，正在重连…
page-offline-clock = 计时不会暂停。
page-offline-queued = 重连后会发送你的操作。
