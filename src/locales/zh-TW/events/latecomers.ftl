### Players who come late, or not at all.

status-latecomers = 現在**報名**還來得及。
status-latecomers-web = 現在到 Discord 報名還來得及。
joined-next-round = 你從下一輪開始參賽。輪到你上場時，我會在討論串標註你。
added-by = 🚪 { $by } 已將 { $player } 加入 **{ $name }**。
paired-late = 🔀 **{ $name }**：{ $latecomer } 中途加入，這一輪對上 { $opponent }。

began-dropped-join = 現在按**報名**還是可以參賽。
began-dropped-ask = 如果你已經到了，可以在第 1 輪結束前請主辦人用 `/tournament add` 把你加進去。
not-checked-in = 尚未報到：{ $players }
players-and-more = { $players } 和另外 { $count } 人

began-fewer-rounds = 參賽人數不多，原訂 { $promised } 輪，但打完 { $rounds } 輪大家就都交手過了。如果沒有人再加入，比賽就到那時結束。
ended-early-too-few = 已經沒有對手可以安排，原訂 { $promised } 輪的比賽打完 { $rounds } 輪就結束了。
ended-early-no-pairing = 再打下去就會有人重複交手或第二次輪空，原訂 { $promised } 輪的比賽打完 { $rounds } 輪就結束了。

set-up-warning-draft = ⏱ { $players } 請在上方選好道具，否則這局將於 { $when } 判你落敗。
set-up-warning-secret = ⏱ { $players } 請在上方設好謎底，否則這局將於 { $when } 判你落敗。
set-up-warned = ⏱ 已提醒盡快準備：{ $players }

decider = ⚔️ **這是決勝局。**先猜中的人獲勝，後攻沒有追平回合。
decider-level = 決勝局沒有人猜中，這個場次由後攻的 { $winner } 勝出。

refusal-second-half = 這場瑞士制比賽已經進入後半段，你無法自行報名。主辦人或許還能用 `/tournament add` 把你加進去。
refusal-arena-time-up = 競技場的時間到了，只剩最後幾局還在進行。你可以到討論串觀戰。
refusal-not-a-member = 這是機器人，或是不在這個伺服器的人。請從成員名單選一位真人。
refusal-add-already-in = { $player } 已經在這場比賽裡了。所有參賽者請看 `/tournament standings`。
refusal-add-left = { $player } 是自己退賽的，你不能把人加回來。只要還開放報名，本人就可以按**報名**。
refusal-add-removed = { $player } 已被這場比賽除名，不能再回來，但可以報名下一場。
refusal-add-knockout = 賽程表上沒有位置給 { $player }。淘汰賽只能在第 1 輪加人，對上輪空的玩家。要撤銷不戰而勝，請用 `/tournament result`。
refusal-add-league = { $player } 已經來不及和所有人交手。循環賽只能在第 1 輪加人，請對方報名下一場。
refusal-add-show = 分組已經排定，無法加入 { $player }。請對方報名下一場。
refusal-add-no-game-left = 這場比賽已經沒有對局可以排給 { $player }，請對方報名下一場。
