### A duel whose players are in different chats, or on the web.

apart-predictions = 🔮 Richtig vorhergesagt: { $right } von { $total }.
button-apart-duel = Das Duell
refusal-which-board = Du hast hier mehrere Partien. Wähle eine und nutze die Buttons unter ihrem Brett:
refusal-abort-apart-duel = Dieses Duell kam über `/numeron find` zustande und gehört zu keinem Server, deshalb kannst du es nicht abbrechen. Wer es spielt, kann aufgeben. Verbietest du mir, hier zu schreiben, geht es per DM weiter.
