### A duel whose players are in different chats, or on the web.

# $right of $total spectators predicted the winner.
apart-predictions = 🔮 Predicted by { $right } of { $total }.
# A button: picks which of two games a call is for.
button-apart-duel = The duel
refusal-which-board = You have more than one game here. Pick one, and use the buttons under its board:
refusal-abort-apart-duel = This duel came from `/numeron find` and belongs to no server, so you cannot abort it. The player can resign. If you stop me from posting here, the duel continues in their DMs.
