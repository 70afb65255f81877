### The end of a game.

won-hit = 🏆 { $winner } venceu!
won-resignation = 🏆 { $winner } venceu: { $loser } abandonou a partida.
won-timeout = 🏆 { $winner } venceu: o tempo de { $loser } acabou.
drawn = 🤝 Empate
solved =
    🏆 { $player } venceu com { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }!
out-of-calls = { $player } usou todos os { $calls } palpites, e o enigma terminou.
gave-up = { $player } desistiu do enigma.
declined = { $guest } recusou o convite de { $host }.
withdrawn = { $host } cancelou o convite.
left = { $player } saiu antes de a partida começar. Ninguém perde.
conceded = { $player } entregou a série.
conceded-late = { $player } não se preparou a tempo e, com isso, entrega a série.
expired = { $title }: o prazo acabou, e a partida foi cancelada. Ninguém perde.
aborted = { $title }: a moderação encerrou a partida sem resultado.
vanished = A partida terminou sem resultado, porque o canal dela não existe mais.
stranded = { $title }: fiquei um dia sem conseguir falar com os jogadores, então a partida foi cancelada. Ninguém perde.
secrets = Segredos: { $host } { $first } · { $guest } { $second }
secret-was = O segredo era { $secret }.
secret-altered = **{ $end }** (no início, { $start })
story-defence = 🔀 O { $item } de { $player } transformou { $from } em { $to }.
story-bluff = 🎭 O { $item } de { $player } era **blefe**: continuou { $from }.
story-left =
    { $count ->
        [1] 😮 Só restava um número possível para { $player }!
       *[other] Restavam **{ $count }** números possíveis para { $player }.
    }
story-predictions =
    { $right ->
        [0] 🔮 Deu zebra! Apostas certas: 0 de { $total }.
       *[other] 🔮 Apostas certas ({ $right } de { $total }): { $names }
    }
match-won = 👑 **{ $winner } leva a série!** { $score }
match-goes-on = { $score } · Vamos à próxima partida.
match-off = A série termina aqui, sem vencedor. { $score }
score =
    Placar: { $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
        [1] , { $ties } empate
       *[other] , { $ties } empates
    }
ratings = Ratings: { $changes }
unrated = Esta partida não vale rating. Entre os mesmos dois jogadores, só valem { $games } partidas a cada 24 horas.
hinted = Esta partida foi jogada com dica.
openings = Confira que o bot não trapaceou

picture-player = Jogador { $number }
picture-winner = ★ VITÓRIA ★
picture-tied = EMPATE
picture-left =
    { $count ->
        [1] Restava um número
       *[other] Restavam { $count } números
    }
picture-bluff = { $item } era blefe!
odds-title = Chance de vitória
odds-move = Jogada
odds-worst-choice = Jogada para estudar
chart-title = Números ainda possíveis
chart-turn = Turno
chart-hit = ACERTO

picture-points = Pontos: { $points }
picture-field = { $system } · { $count } jogadores
