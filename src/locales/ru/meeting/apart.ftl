### A duel whose players are in different chats, or on the web.

apart-predictions = 🔮 Верных прогнозов: { $right } из { $total }.
button-apart-duel = Дуэль
refusal-which-board = У вас здесь несколько партий. Выберите одну и нажимайте кнопки под её полем:
refusal-abort-apart-duel = Эта дуэль началась через `/numeron find` и не относится ни к одному серверу, поэтому прервать её нельзя. Игрок может сдаться сам. Если запретить мне писать здесь, дуэль продолжится у него в ЛС.
