### Setting, correcting and undoing a tournament's results.

option-result-name = 這個頻道先前某場比賽的名稱（預設是最近一場）
button-confirm-result = 確認
button-undo-result = 復原

result-set = 好了。**{ $name }**，{ $result }
result-was = 原本的結果是：{ $result }
result-undone = 好了，這個結果已撤銷。
result-restored = 恢復為這個結果：{ $result }
result-replayed = 這個場次將會重賽：{ $result }
result-confirm = ⚠️ 這局正在進行中：{ $pairing }
result-confirm-win = 按**確認**就會中止這局，判 { $winner } 獲勝。
result-confirm-draw = 按**確認**就會中止這局，判為平手。
result-confirm-earlier = 你指的是上一輪那局嗎？是的話，請加上 `round:{ $round }` 再輸入一次指令。

result-undone-by = ↩️ { $by } 撤銷了 **{ $name }** 的一場結果。
result-awarded = ⚖️ { $by } 判這局由 { $winner } 獲勝。
result-awarded-draw = ⚖️ { $by } 判這局平手。
result-pairing-dropped = ⚖️ { $by } 更改了先前的結果，{ $host } 和 { $guest } 會重新安排對手。有新的對局時，我會標註你。
tournament-game-overruled = { $title }：比賽結果已被裁定或改判，所以這局中止了。
podium-corrected = ⚖️ 有一場結果已更正，請以這則公告為準。
tournament-goes-on = ⚖️ **{ $name }** 其實還沒結束：還有一個場次要打，打完才會產生冠軍。
season-champion-corrected = ⚖️ 有比賽結果已更正，請以這則公告為準。

refusal-result-called-off = 這場比賽已經取消，不能更改結果。用 `/tournament create` 可以再辦一場。
refusal-result-unknown-name = 這個頻道沒辦過這個名稱的比賽。請照頒獎台上的名稱輸入，或不填 `name`，指定最近一場。
refusal-result-unchanged = 這位玩家第 { $round } 輪的結果原本就是這樣，所以沒有任何變更。要改別局，請加上該局的 `round`。
refusal-result-unconfirmed = 這局正在進行中。要中止它，請用 `/tournament result`，再按**確認**。
refusal-result-stale-confirm = 這局已經不在進行中，所以我沒有做任何變更。請查看 `/tournament standings`，還需要的話再用一次 `/tournament result`。
refusal-result-stale-undo = 這個結果後來已被撤銷或更改。現在要改，請用 `/tournament result`。
refusal-result-next-game = 取決於這個結果的後續對局已經開始，所以不能更改。下次可以先用 `/tournament pause` 暫緩下一輪。
refusal-result-later-round = 這個結果不能更改：改了就得重賽一個場次，但後面的輪次已經開始了。下次可以先用 `/tournament pause` 暫緩下一輪。
refusal-result-bracket-final = 這場比賽結束已經超過一天，賽程表不能再更改。賽程表請看 `/tournament standings`。
refusal-result-cannot-go-on = 這樣會多出一個要打的場次，但比賽已經無法繼續：它結束超過一天了，或是這個頻道已有較新的比賽。你還是可以用 `/tournament result` 改判最後幾局。
