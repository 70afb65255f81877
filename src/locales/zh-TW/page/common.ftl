### Words that several pages of the web board use.

page-loading = 請稍候…
page-closed = 無法開啟
page-try-again = 再試一次
page-home = 首頁
page-close = 關閉
page-cancel = 取消
page-more = 更多
page-language = 語言
page-light = 淺色主題
page-dark = 深色主題
page-copy = 複製
page-copied = 已複製。
page-copy-by-hand = 已選取，請用瀏覽器的選單複製。
page-stream = 直播畫面
page-sound-on = 開啟音效
page-sound-off = 關閉音效
page-offline = 已離線，正在重新連線…
page-offline-clock = 計時不會暫停。
page-offline-queued = 連線恢復後就會送出這一步。
