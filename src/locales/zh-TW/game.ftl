### A game from its invitation to its last move.

invited = ⚔️ Numer0n 對戰邀請：{ $title }
invited-open = ⚔️ { $host } 正在找人對戰 Numer0n。
invited-rematch = ⚔️ 交換先後攻，再戰一場：{ $title }
invitation = { $guest }，要接受嗎？邀請將於 { $when } 失效。
invitation-open = 誰都可以接受。邀請將於 { $when } 失效。
moved-to-thread = 這場對戰有專屬的討論串：{ $channel }
drafting = 請從選單選三個道具，HIGH&LOW 和 SLASH 不能同時選。雙方都選好之後，對手才看得到你的道具。
drafting-terminal =
    請從 double、highlow、target、slash、shuffle、change 選三個，highlow 和 slash 不能同時選。
    例如：`/draft double target shuffle`
extra-item-rule = 公平開局：後攻多得一個道具，依 { $a }、{ $b }、{ $c }、{ $d } 的順序，取第一個沒選的。
extra-item-given = 公平開局：{ $player } 多得到 { $item }。
drafted = { $player } 持有 { $items }
hand-set = 你選了 { $items }。雙方都選好之後，就會公開所有道具。
hand-set-terminal = 你選了 { $items }。
hiding = **請設定謎底**：{ $digits } 個不重複的數字。可以私訊給我，或按下方的按鈕。
hiding-foreign = **請設定謎底**：{ $digits } 個不重複的數字。請按下方的按鈕，謎底只有你看得到。
hiding-terminal = **請設定謎底**：輸入 { $digits } 個不重複的數字，或輸入 `隨機`。規則請看 `/help`。
hiding-here = **請設定謎底**：{ $digits } 個不重複的數字。可以直接傳到這裡，或按下方的按鈕。
waiting-for = 正在等 { $player }。
set-up-ends = 只要有一方沒準備好，這局將於 { $when } 取消。
match-deadline = 請盡快準備好，否則你將於 { $when } 輸掉系列賽。
secret-request = 請在這裡回覆你的謎底：**{ $digits } 個不重複的數字**，開頭可以是 0。
secret-request-off = -# 不想再收到這類私訊，請用 `/numeron preferences`。
secret-set = 你的謎底是 **{ $secret }**。
secret-set-waiting = 等對手設好謎底，對局就會在 { $channel } 開始。
secret-set-begun = 對局已經在 { $channel } 開始了。
my-secret = 你的謎底是 **{ $secret }**。
sealed = 🔒 機器人的謎底已貼上封條：`{ $digest }`
seal-explained = **機器人無法作弊。**在你第一次猜之前，它會先公開封條，也就是謎底加上隨機鹽值的 SHA-256 雜湊值。每次使用 SHUFFLE 或 CHANGE 之後，它都會公開新的封條。對局訊息只顯示封條的前 16 個字元。
seal-whole =
    完整的雜湊值：`{ $digest }`
    對局結束後再按這個按鈕，就能看到驗證方法。

told-target = TARGET { $digit } → 第 { $place } 位
told-target-absent = TARGET { $digit } → 沒有
told-double = DOUBLE → 第 { $place } 位是 { $digit }
told-change = CHANGE → 第 { $place } 位，{ $class }
noted-target = TARGET { $digit }: 第 { $place } 位
noted-target-absent = TARGET { $digit }: 沒有
noted-double = DOUBLE: 第 { $place } 位是 { $digit }
noted-change = CHANGE: 第 { $place } 位 { $class }
noted-their-shuffle = 對手 SHUFFLE
noted-their-change = 對手 CHANGE: 第{ $place }位 { $class }
advised-pick = 第 { $place } 位
advised-change = CHANGE 第 { $place } 位換成 { $digit }
advised-change-at = **CHANGE** 第 { $place } 位
advised-bluff = { $best }（假動作）
to-call = 輪到 { $player } 猜
to-call-twice = 輪到 { $player } 猜，這回合可以猜兩次
to-call-fair = 輪到 { $player } 猜。公平開局：這回合不能用道具。
to-pick = { $player }，請選擇要 { $other } 亮出第幾位。
to-pick-terminal = { $player }，請輸入要 { $other } 亮出第幾位（最左邊是 1）。
picking = { $player } 正在選擇要 { $other } 亮出第幾位。
last-turn = 🚨 **追平回合**：現在猜中就是平手。
clock-runs-out = ⏱ 時間將於 { $when } 用完。
warning = ⏱ { $player }，你的時間將於 { $when } 用完，再不出手就輸了。
warned = ⏱ { $player } 的時間一度快用完。
late = { $text }（延遲送達）
redirected = 我無法在 { $channel } 發言，所以對局改在這裡繼續。請用下方的按鈕。
redirected-result = 我無法在 { $channel } 發言，所以在這裡告訴你結果。
slowmode = ⚠️ 這個頻道開了慢速模式，輸入的指令可能來不及在時限內送出。請用按鈕來玩，或選擇較長的限時。
defended = 你用了 { $item }，謎底現在是 **{ $secret }**。
bluffed = 你用 { $item } 做了假動作，謎底還是 **{ $secret }**。
resign-confirm = 要認輸嗎？這局會記為一敗。想繼續玩，關掉這則訊息就好。
leave-confirm = 要退出這局嗎？對局還沒開始，所以不計勝負。
concede-confirm = 現在退出，會輸掉整個系列賽。想繼續玩，關掉這則訊息就好。
give-up-confirm = 要放棄並揭曉謎底嗎？想繼續玩，關掉這則訊息就好。
resign-which = 你在這裡有不只一局，要結束哪一局？
side = { $player } 猜 { $other } 的謎底
side-empty = { $player } 還沒猜過
side-double = 從 DOUBLE 得知，{ $other } 的謎底裡有 { $digit }。
items-left = 道具：{ $items }
no-items = 已用完

watch = 👀 **觀戰中** { $title }
watch-side =
    { $player } { $bar } 剩 **{ $count }** 組{ $backers ->
        [0] {""}
       *[other] {" "}· { $backers } 人看好
    }
watch-odds = 勝率：{ $odds }
watch-predict = 你看好誰？這局第三次猜測之前都可以預測。
watch-picked = 你預測 { $player } 會贏。
watch-hush = -# 組數是指還有幾組號碼符合該玩家的線索。玩家看不到這些，請不要爆雷。
