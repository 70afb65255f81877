### The notepad.

notes = 📝 **Notas** · { $title }
notes-own-turn = Sua vez.
notes-their-turn = É a vez do oponente. Você já pode preparar o próximo palpite.
notes-pick = O oponente usou DOUBLE. Escolha uma posição na mensagem da partida.
notes-over = A partida acabou.
notes-call = Seu palpite: **`{ $slots }`**
notes-repeated = ⚠️ Você já deu esse palpite: `{ $clue }`
notes-assist-paused = O Assistente fica indisponível até você terminar seu duelo, seu desafio ou o enigma do dia.
notes-row =
    { $place ->
        [0] geral
       *[other] #{ $place }
    }
notes-key = `O` tem · `x` não tem
notes-key-assist = `O` tem · `x` não tem · `-` impossível
pen-call = Teclas digitam o palpite
pen-in =
    { $place ->
        [0] Teclas marcam: está no segredo
       *[other] Teclas marcam: está na posição { $place }
    }
pen-out =
    { $place ->
        [0] Teclas marcam: não está no segredo
       *[other] Teclas marcam: não está na posição { $place }
    }
