## A duel whose players sit in different places.

apart-predictions = 🔮 Predicted by { $right } of { $total }.
button-apart-duel = The duel
refusal-which-board = You have more than one game here. Pick one, and use the buttons under its board:
refusal-abort-apart-duel = This duel came from `/numeron find` and belongs to no server, so it cannot be aborted. Its player can resign. If I may not post here, it goes on in their DMs.
