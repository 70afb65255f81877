### The notepad. A $place of 0 stands for the whole secret.

notes = 📝 **Notas** · { $title }
notes-own-turn = Es tu turno.
notes-their-turn = Es el turno de tu rival. Puedes preparar tu próximo intento.
notes-pick = Tu rival usó DOUBLE. Elige una posición en el mensaje de la partida.
notes-over = La partida terminó.
notes-call = Tu intento: **`{ $slots }`**
notes-repeated = ⚠️ Ya probaste ese número: `{ $clue }`
notes-assist-paused = No puedes usar el Asistente hasta que termines tu duelo, tu reto o tu acertijo diario.
notes-row =
    { $place ->
        [0] está
       *[other] #{ $place }
    }
notes-key = `O` sí · `x` no
notes-key-assist = `O` sí · `x` no · `-` imposible
pen-call = Las teclas escriben un intento
pen-in =
    { $place ->
        [0] Marcar: está en el secreto
       *[other] Marcar: va en la posición { $place }
    }
pen-out =
    { $place ->
        [0] Marcar: no está en el secreto
       *[other] Marcar: no va en la posición { $place }
    }
