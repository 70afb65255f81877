### The notepad. A $place of 0 stands for the whole secret.

notes = 📝 **Notes** · { $title }
notes-own-turn = Your turn.
notes-their-turn = It is your opponent's turn. You can prepare your next call.
notes-pick = Your opponent used DOUBLE. Pick a place on the game's message.
notes-over = The game is over.
# $slots is the digits entered so far, such as "7 3 _".
notes-call = Your call: **`{ $slots }`**
# $clue is that call with its reply.
notes-repeated = ⚠️ You have made that call before: `{ $clue }`
notes-assist-paused = Assist is unavailable until you finish your duel, dare or daily puzzle.
# A row's label in a fixed-width grid, of about 4 columns. "any" is any place, and "#2" is place 2.
notes-row =
    { $place ->
        [0] any
       *[other] #{ $place }
    }
# The grid's legend: in the secret, not in the secret. Keep the symbols.
notes-key = `O` in · `x` out
notes-key-assist = `O` in · `x` out · `-` impossible
# The pen-* messages are a menu's choices. They set what the digit keys do.
pen-call = Keys enter a call
pen-in =
    { $place ->
        [0] Keys mark: in the secret
       *[other] Keys mark: at place { $place }
    }
pen-out =
    { $place ->
        [0] Keys mark: not in the secret
       *[other] Keys mark: not at place { $place }
    }
