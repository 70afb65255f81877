### A duel whose players are in different chats, or on the web.

apart-predictions = 🔮 Bons pronostics : { $right } sur { $total }.
button-apart-duel = Le duel
refusal-which-board = Tu as plusieurs parties ici. Choisis-en une, et utilise les boutons sous son plateau :
refusal-abort-apart-duel = Ce duel vient de `/numeron find` et n'appartient à aucun serveur, donc tu ne peux pas l'arrêter. Le joueur peut abandonner. Si tu m'empêches d'écrire ici, le duel continue dans ses MP.
