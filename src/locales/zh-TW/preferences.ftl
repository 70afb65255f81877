### A player's preferences, and deleting their data.

option-secret_dm = 要不要讓我也用私訊問你謎底
option-name-secret_dm = secret_dm
button-secret_dm-off = 關閉私訊
button-secret_dm-on = 開啟私訊
preferences-secret_dm-on = 伺服器裡的對局需要你的謎底時，除了在頻道裡問，我也會**私訊**你。比賽的對局只會在討論串裡問。
preferences-secret_dm-off = 我**不會私訊**問你謎底。請在頻道裡按**輸入謎底**；你還是可以主動把謎底私訊給我。
option-own-language = 我和你對話時使用的語言
preferences-language-auto = 語言：**與 Discord 相同**
preferences-language-chosen = 語言：**{ $language }**
preferences-language-menu = 選擇你的語言
preferences-language-menu-auto = 與 Discord 相同
forget-confirm =
    你進行中的對局會全部認輸，參加的比賽會全部退賽，所有伺服器的積分、冠軍頭銜、連續天數、偏好設定和單人遊戲也都會刪除。對手的戰績會保留，但不會有你的名字。
    刪除後無法復原。想保留資料，關掉這則訊息就好。
forgotten = 你的資料已經刪除。先前發在 Discord 上的訊息仍會留著。
