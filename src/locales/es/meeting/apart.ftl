### A duel whose players are in different chats, or on the web.

apart-predictions =
    { $right ->
        [one] 🔮 Lo predijo { $right } de { $total }.
       *[other] 🔮 Lo predijeron { $right } de { $total }.
    }
button-apart-duel = El duelo
refusal-which-board = Tienes más de una partida aquí. Elige una y usa los botones de su tablero:
refusal-abort-apart-duel = Este duelo salió de `/numeron find` y no pertenece a ningún servidor, así que no puedes terminarlo. El jugador sí puede rendirse. Si me impides escribir aquí, el duelo seguirá en sus MD.
