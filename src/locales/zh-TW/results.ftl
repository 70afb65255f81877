### The end of a game.

won-hit = 🏆 { $winner } 獲勝！
won-resignation = 🏆 { $winner } 獲勝：{ $loser } 認輸了。
won-timeout = 🏆 { $winner } 獲勝：{ $loser } 超時了。
drawn = 🤝 平手
solved = 🏆 { $player } 猜了 { $calls } 次就獲勝！
out-of-calls = { $player } 用完了 { $calls } 次猜測，謎題結束。
gave-up = { $player } 放棄了這道謎題。
declined = { $guest } 拒絕了 { $host } 的邀請。
withdrawn = { $host } 取消了邀請。
left = { $player } 在開局前退出，不計勝負。
conceded = { $player } 在系列賽棄權了。
conceded-late = { $player } 沒有及時準備好，系列賽視同棄權。
expired = { $title }：時間到了，這局取消，不計勝負。
aborted = { $title }：管理員中止了這局，不計勝負。
vanished = 頻道已經不存在，這局結束，不計勝負。
stranded = { $title }：我一整天都聯絡不上玩家，這局取消，不計勝負。
secrets = 謎底：{ $host } { $first } · { $guest } { $second }
secret-was = 謎底是 { $secret }。
secret-altered = **{ $end }**（原本是 { $start }）
story-defence = 🔀 { $player } 用 { $item } 把 { $from } 變成了 { $to }。
story-bluff = 🎭 { $player } 的 { $item } 是**假動作**：謎底還是 { $from }。
story-left =
    { $count ->
        [1] 😮 { $player } 只剩最後一組可能的號碼！
       *[other] { $player } 還剩 **{ $count }** 組可能的號碼。
    }
story-predictions =
    { $right ->
        [0] 🔮 爆冷門！{ $total } 人預測，沒有人說中。
       *[other] 🔮 { $total } 人預測，{ $right } 人說中：{ $names }
    }
match-won = 👑 **{ $winner } 拿下系列賽！** { $score }
match-goes-on = { $score } · 接著進行下一局。
match-off = 系列賽到此結束，沒有贏家。{ $score }
score =
    比數：{ $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
       *[other] ，{ $ties } 局平手
    }
ratings = 積分：{ $changes }
unrated = 這局不計積分。同樣兩位玩家之間，24 小時內只有 { $games } 局計積分。
hinted = 這局用過提示。
openings = 驗證機器人沒有作弊

picture-player = 玩家 { $number }
picture-winner = ★ 獲勝 ★
picture-tied = 平手
picture-left =
    { $count ->
        [1] 只剩一組號碼
       *[other] 還剩 { $count } 組號碼
    }
picture-bluff = { $item } 是假動作！
odds-title = 勝率
odds-move = 步數
odds-worst-choice = 最該檢討的一步
chart-title = 還有幾組可能的號碼
chart-turn = 回合
chart-hit = 猜中

picture-points = 得分：{ $points }
picture-field = { $system } · { $count } 人參賽
