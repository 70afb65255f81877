### A duel whose players are in different chats, or on the web.

apart-predictions = 🔮 予想的中は{ $total }人中{ $right }人でした。
button-apart-duel = 対戦
refusal-which-board = ここで複数のゲームが進行中です。ゲームを選び、盤面の下のボタンで操作してください。
refusal-abort-apart-duel = `/numeron find` で始まった対戦は、どのサーバーのものでもないため中止できません。対戦者本人は投了できます。Bot がここに投稿できないようにすると、対戦は本人の DM で続きます。
