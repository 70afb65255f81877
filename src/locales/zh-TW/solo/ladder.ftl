### The ladder.

ladder-name = 闖關
ladder-heading = 🪜 **闖關** · { $summary }
ladder-summary = 已過 { $won }/{ $stages } 關 · ★ { $stars }/{ $most }
ladder-stage = 第 { $number } 關：{ $who }
ladder-title = 第 { $number } 關：{ $host } vs { $guest } 扮演的 { $who }
ladder-title-web = 第 { $number } 關：{ $host } vs { $guest }
ladder-lesson = 💡 **{ $topic }**：{ $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **習慣揭曉**：{ $habit }
ladder-you-first = 你先攻
ladder-bot-first = { $who }先攻
ladder-first = 這一關由 { $player } 先攻。
ladder-your-items = 你持有 { $items }
ladder-star-rule = ★ 獲勝。★ 在 { $par } 次猜測之內獲勝。★ 已被線索排除的號碼最多只猜一次。用了提示或輔助就沒有星星。
ladder-stars = 已過關，3 顆星拿到 { $count } 顆
ladder-locked = 未解鎖
ladder-play = 開始
ladder-next = 下一關
ladder-again = 再試一次
ladder-pick = 選擇其他關卡
ladder-won = **第 { $number } 關過關：{ $stars }**
ladder-missed-careful = ☆ 你有 { $count } 次猜了已被線索排除的號碼，這顆星最多只容許一次。
ladder-missed-quick = ☆ 你猜了 { $calls } 次，這顆星最多只容許 { $par } 次。
ladder-missed-all = ☆ 不用提示和輔助獲勝，才拿得到星星。
ladder-completed = 🏆 這就是最後一關，恭喜全部破關！
refusal-stage-locked = 這一關還沒解鎖。你的下一關請看 `/numeron ladder`。
refusal-stage-locked-web = 這一關還沒解鎖，請先通過前面的關卡。

stage-1-name = 🐹 哈姆
stage-1-topic = EAT 與 BITE
stage-1-lesson = EAT 是數字對、位置也對；BITE 是數字對、位置不對。
stage-1-rumour = 哈姆個子小，也喜歡小小的東西。
stage-1-habit = 哈姆只藏 0 到 4 的數字，5 到 9 不必猜。
stage-1-hello = 我的號碼剛好塞得進腮幫子！
stage-1-won = 我贏了！有瓜子可以吃嗎？
stage-1-lost = 吱！你偷看我的腮幫子！

stage-2-name = 🐰 米米
stage-2-topic = HIGH&LOW
stage-2-lesson = 得知哪幾位是 5–9、哪幾位是 0–4，同一回合照樣可以猜。
stage-2-rumour = 米米永遠只往山上跳。
stage-2-habit = 米米的數字總是由左到右越來越大，例如 258。找出數字，就知道順序。
stage-2-hello = 跳、跳，再跳高一點！
stage-2-won = 山頂到了，我是第一名！
stage-2-lost = 哎呀！原來你早就在山頂等我了。

stage-3-name = 🐢 龜爺
stage-3-topic = SLASH
stage-3-lesson = 得知最大的數字減最小的數字。如果是 2，就是三個連續的數字，例如 4、5、6。
stage-3-rumour = 龜爺最討厭「到頭來一場空」。
stage-3-habit = 龜爺從來不藏 0，所以不必猜 0；SLASH 是 8，就表示有 1 和 9。
stage-3-hello = 不急不急，沒有一步是白走的。
stage-3-won = 你看，慢慢來比較快。
stage-3-lost = 哎呀，年輕人動作真快。

stage-4-name = 🐞 點點
stage-4-topic = TARGET
stage-4-lesson = 指定一個數字，得知它在不在、在第幾位。
stage-4-rumour = 點點有個幸運數字，數數瓢蟲背上有幾顆星就知道。
stage-4-habit = 點點的謎底一定有 7。用 TARGET 問 7，就能知道它的位置。
stage-4-hello = 今天運氣一定很好。我天天都這樣！
stage-4-won = 真走運，又被我矇到了！
stage-4-lost = 我的好運被看穿了嗎？

stage-5-name = 🐱 小玉
stage-5-topic = 後攻
stage-5-lesson = 你慢了一步，每條線索都得用上。對手猜的號碼，也可能是線索。
stage-5-rumour = 小玉總是先玩自己的玩具。
stage-5-habit = 小玉第一次猜的，就是把自己的謎底換個順序。這樣就只剩五組號碼要試。
stage-5-hello = 貓咪優先。這是規矩。
stage-5-won = 那當然。好了，放飯吧。
stage-5-lost = 是我讓你的，我剛剛想睡。

stage-6-name = 🦀 卡尼
stage-6-topic = DOUBLE
stage-6-lesson = 一回合猜兩次，但要亮出自己的一個數字。等沒剩幾組號碼再用。
stage-6-rumour = 卡尼的左螯和右螯，加起來永遠一樣重。
stage-6-habit = 卡尼頭尾兩個數字加起來一定是 9，例如 247。找到一個，就知道另一個。
stage-6-hello = 兩隻螯，猜兩次。喀嚓喀嚓！
stage-6-won = 這局我夾走了。喀嚓喀嚓！
stage-6-lost = 兩隻螯都被你抓住了。

stage-7-name = 🐗 烏力
stage-7-topic = SHUFFLE
stage-7-lesson = 重新排列你的謎底，對手就得重新找位置。
stage-7-rumour = 烏力從來不懂什麼叫留一手。
stage-7-habit = 烏力每回合都用道具，直到用光為止。等烏力快猜中再用 SHUFFLE，那些道具問出的位置就全白費了。
stage-7-hello = 衝啊！有什麼全部用上！
stage-7-won = 一路衝到底！
stage-7-lost = 來不及煞車…

stage-8-name = 🦝 碰太
stage-8-topic = 假動作
stage-8-lesson = 用了 SHUFFLE 和 CHANGE，謎底也可能沒變。真相要到對局結束才揭曉。
stage-8-rumour = 碰太的變身術很有名，只是沒人看過成功的。
stage-8-habit = 碰太的 SHUFFLE 從來不會動到謎底。不必理會，先前的線索全都可以相信。
stage-8-hello = 看仔細囉，我什麼都能變！
stage-8-won = 我贏啦！咚咚咚！
stage-8-lost = 我的尾巴露出來了嗎？

stage-9-name = 🦎 里昂
stage-9-topic = CHANGE
stage-9-lesson = 換掉自己的一個數字：LOW（0–4）換 LOW，HIGH（5–9）換 HIGH。對手會知道是第幾位，以及是 HIGH 還是 LOW。
stage-9-rumour = 里昂很會變色，但每次都拿架上的第一個顏色。
stage-9-habit = 里昂的 CHANGE 總是換成 LOW 或 HIGH 之中，謎底原本沒有的最小數字。先試 0 或 5。
stage-9-hello = 趁現在還看得到我，看清楚了。
stage-9-won = 勝利的顏色最適合我。
stage-9-lost = 你怎麼知道我變成什麼顏色？

stage-10-name = 🐘 阿象
stage-10-topic = 四位數
stage-10-lesson = 這下有 5,040 組號碼了。先找出數字，再排順序。
stage-10-rumour = 阿象的象群，總是由體型最大的帶隊。
stage-10-habit = 阿象的第一個數字一定最大，例如 8305。把最大的數字放在最前面。
stage-10-hello = 四隻腳，四位數。我可是過目不忘。
stage-10-won = 這場勝利，我永遠不會忘記。
stage-10-lost = 這一敗，我記住了。

stage-11-name = 🐯 阿虎
stage-11-topic = 六個道具全上
stage-11-lesson = 每回合可以用一個。前期用 HIGH&LOW、SLASH 和 TARGET，對手逼近時防禦，最後用 DOUBLE 收尾。
stage-11-rumour = 阿虎被逼急了，就會一百八十度大轉身。
stage-11-habit = 阿虎的 SHUFFLE 一定是把謎底倒過來，123 會變成 321。把先前的線索倒著看就行了。
stage-11-hello = 使出全力吧，我也不會保留。
stage-11-won = 你猶豫了，而我沒有。
stage-11-lost = 竟然被你揪住了尾巴。

stage-12-name = { character-master }
stage-12-topic = 劣勢開局
stage-12-lesson = 師父先攻，而且有六個道具，你只有四個。落後的時候，就放手一搏。
stage-12-rumour = 為了這堂課，師父立誓不和左鄰右舍往來。
stage-12-habit = 在這一關，師父不會同時藏相差 1 的兩個數字，例如 4 和 5。每找到一個數字，就能排除比它大 1 和小 1 的數字。
stage-12-hello = 一路走到這裡，只剩最後一課了。
stage-12-won = 行百里者半九十。改日再來。
stage-12-lost = 為師已經沒有什麼能教你的了。
