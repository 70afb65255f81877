### The help pages and the tutorial.

help = **Numer0n**：雙方各藏一個號碼，看誰先猜出對方的謎底。
help-start-title = 簡介
help-start =
    雙方各藏 3 個不重複的數字當作謎底，然後輪流**猜號碼**。
    • **EAT**：數字對，位置也對。
    • **BITE**：數字對，但位置不對。
    謎底是 `253` 時，猜 `123` 會得到 1EAT（3）和 1BITE（2）。
    { help-also-known }
    第一次玩嗎？**新手教學**只要兩分鐘。所有玩法都在**首頁**（`/numeron play`）。想找朋友對戰，請輸入 `/numeron challenge`。
help-also-known = 這就是大家熟悉的「猜數字」（1A2B）：EAT 就是 A，BITE 就是 B。
greeting = 嗨！要來玩一局嗎？
help-privacy = 隱私權：{ $url }
help-rules-title = 規則
help-rules =
    雙方各藏 3 個（或 4、5 個）不重複的數字當作謎底，開頭可以是 0。接著輪流**猜號碼**，找出對方的謎底。
    • **EAT**：數字對，位置也對。
    • **BITE**：數字對，但位置不對。
    謎底是 `253` 時，猜 `123` 會得到 1EAT（3）和 1BITE（2）。先猜中整個謎底的人獲勝。
help-items-title = 道具
help-items =
    道具要在猜之前使用，每個只能用一次，每回合最多用一個。以下用謎底 `739` 舉例。
    `/item highlow`：得知每一位是 HIGH（5–9）還是 LOW（0–4）。此例是 HIGH LOW HIGH。
    `/item slash`：得知最大的數字減最小的數字。此例是 6。
    `/item target 3`：得知這個數字在不在、在第幾位。此例是第 2 位。
    `/item double`：這回合可以猜兩次，但要先讓對手選一個位置，看你那一位的數字。
    `/item shuffle 397`：重新排列自己的謎底。
    `/item change 1 8`：把自己的第 1 位換成 8。LOW 只能換 LOW，HIGH 只能換 HIGH；對手只會知道是第幾位，以及是 HIGH 還是 LOW。
    使用 SHUFFLE 和 CHANGE 時，也可以讓謎底維持不變。這叫做假動作，對手看到的訊息完全一樣。
help-duels-title = 對戰
help-duels =
    `/numeron challenge` 邀請朋友，`/numeron open` 公開邀戰，`/numeron find` 跨伺服器找對手。先用私訊或**輸入謎底**設好謎底，再用**猜號碼**、**筆記**或 `/call` 來猜。時間用完就算輸。
    按**筆記**可以私下替數字做記號，也能直接猜。旁觀的人可以按**觀戰**。
    先攻的優勢很大，**公平開局**（`fair:true`）可以拉近差距：先攻第一回合不能用道具。自選道具時，後攻還會多得第四個道具；這時如果是 4 位數，先攻就不受限制。無道具時，後攻會有追平回合，和 `reply:true` 一樣。
    `best_of` 可以打多局的系列賽。`items` 選「自選道具」，雙方就各選三個道具。
    `/numeron dare` 藏一個謎底下戰帖，其他人有一天的時間來猜。
    `/numeron board` 重新顯示盤面，`/numeron resign` 認輸。
help-solo-title = 單人遊戲
help-solo =
    `/numeron play`：你的首頁，可以看進度，也可以做**訓練**（簡短的題目）。
    `/practice`：和啾啾（簡單）、阿空（普通）、阿仁（困難）或師父（大師）對戰。
    `/numeron ladder`：依序打敗十二位角色。每位都有一個習慣，等你來看穿。
    `/numeron puzzle`：猜出我的謎底。指定謎題編號，朋友就能玩同一題。
    `/numeron daily`：每天一個謎底，大家都一樣，過程只有你看得到。玩完還可以做考古題或設定提醒。
    在練習賽和謎題中，**提示**會先給建議，再告訴你最佳解。**筆記**裡的輔助會劃掉不可能的數字。
    這些也都能在和我的私訊裡玩，直接傳號碼就能猜。
help-more-title = 其他
help-more =
    `/numeron review`：看看上一局哪裡可以更好，還能從那一步重來。
    `/numeron games`：列出你還沒結束的對局。
    `/numeron stats`、`/numeron leaderboard`：戰績與積分。
    `/numeron preferences`：選擇語言，或關閉詢問謎底的私訊。
    `/numeron forget`：刪除你的資料。
    管理員專用：`/numeron abort`、`/numeron settings`、`/numeron reset`。
help-typing-title = 可以輸入什麼
help-typing =
    要設定謎底、猜號碼，或選 DOUBLE 的位置時，直接輸入數字。
    `/hint` 顯示最佳解，`/board` 顯示盤面，`/secret` 顯示你的謎底。
    `/resign` 認輸，`/quit` 或 Ctrl-D 直接離開。
unfinished = 這局沒有玩完。
retry-offer = 輸入 `retry` 從你先前的某一步重來，輸入 `rematch` 再玩一局，或按 Enter 離開。
rematch-offer = 輸入 `rematch` 再玩一局，或按 Enter 離開。

help-events-title = 比賽
help-events =
    `/tournament create` 舉辦比賽，賽制有淘汰賽、瑞士制、循環賽、競技場和電視節目制。玩家按**報名**參加，主辦人再用 `/tournament start` 開賽；用 `starts` 設好時間就會自動開賽。
    每一局都有專屬的討論串，並會標註雙方。請及時設好謎底，否則視同退賽。
    `/tournament standings` 顯示排名，`/tournament export` 把結果匯出成檔案。
    主辦人專用：`/tournament edit`、`cohost`、`add`、`pause`、`resume`、`result`、`remove`、`cancel`。
    `/season standings` 和 `/season history` 顯示伺服器的賽季。賽季由管理員開啟和結束。

tutorial = 🎓 **新手教學** { $step }/{ $steps }
tutorial-bite = 我藏了 **3 個不重複的數字**。你來猜號碼，我會告訴你有多接近。猜一個試試！
tutorial-bite-learnt = **BITE** 表示數字對、位置不對，就是 1A2B 的 B。所以 1、2、3 之中有一個在我的謎底裡，但不在你放的位置。
tutorial-eat = 接著換另外三個數字試試。
tutorial-eat-learnt = **EAT** 表示數字對、位置也對，就是 1A2B 的 A。5、6、7 之中有一個正好在你放的位置。
tutorial-both = 現在從猜過的數字裡挑兩個，再加一個新的。
tutorial-both-learnt = 一個 EAT 加兩個 BITE，正好三個：**我的數字就是 5、2、8**，而且只有一個放對位置。
tutorial-find = 換你推理了。哪個號碼同時符合這三次判定？
tutorial-missed-learnt = 差一點！再看看 `567`：只有 5 在我的謎底裡，而且它是 EAT。
tutorial-find-learnt = 🎉 **3 EAT，你找到了！**這就叫**猜中**。對戰時比對手先猜中，你就贏了。
tutorial-highlow = 接下來介紹六個**道具**。道具要在猜之前使用，每個只能用一次，每回合最多用一個。拿我的謎底 582 來試試效果吧。
tutorial-highlow-learnt = 它會告訴你每一位是 **H**IGH（5–9）還是 **L**OW（0–4）。
tutorial-slash = SLASH 會告訴你，我的數字相差多大。
tutorial-slash-learnt = 也就是最大的數字減最小的數字：8 − 2。
tutorial-target = TARGET 可以問一個數字，隨便挑一個吧。
tutorial-target-learnt = 只要謎底裡有這個數字，你連它的位置都會知道。
tutorial-absent-learnt = 我的謎底裡沒有這個數字。如果有，你連它的位置都會知道。
tutorial-double = 你的謎底是 **407**。DOUBLE 讓你連猜兩次，但你得亮出自己的一個數字。
tutorial-double-learnt = 對手會選一個位置，看你那一位的數字。現在我知道你的 4 了。
tutorial-shuffle = 我猜 `470`，快猜到了！你可以用 SHUFFLE 重新排列 **407**，也可以只是裝個樣子。
tutorial-shuffle-learnt = 你的謎底現在是 **{ $own }**，而我只知道你用了 SHUFFLE。
tutorial-kept-learnt = 這就是**假動作**！你的謎底還是 **{ $own }**，但我看不出它有沒有變。
tutorial-change = 這一步先假設你的謎底是 **407**。CHANGE 可以換掉一個數字：HIGH 換 HIGH，LOW 換 LOW。它也能用來做假動作。
tutorial-change-learnt = 你的謎底現在是 **{ $own }**，而我只知道是第幾位，還有那個數字是 HIGH。
tutorial-done = 🎓 **玩法就這些，你都學會了！**
tutorial-end = 和 🐣 啾啾玩一局、試試今天的謎題，或用 `/numeron challenge` 邀請朋友吧。
