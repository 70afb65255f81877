### Records, ratings and the leaderboard.

stats = **Histórico** de { $player }
stats-empty = { $player } ainda não tem partidas concluídas no histórico. Comece uma com `/practice`.
stats-rating = Rating: **{ $points }**, { $rank }º lugar neste servidor
stats-provisional = Rating: **{ $points }** (provisório), { $rank }º lugar neste servidor
stats-duels = Duelos: { $tally }
stats-skill =
    Precisão: **{ $skill }**/100 { $games ->
        [1] na última partida
       *[other] nas últimas { $games } partidas
    }
stats-head-to-head = Retrospecto
stats-friendlies = Duelos amistosos (só vocês dois veem)
stats-withheld = Você ainda não jogou um duelo amistoso com { $player }. As outras partidas dessa pessoa podem ser vistas em um servidor que tenha o bot.
head-to-head =
    Seus duelos amistosos contra { $rival }: **{ $tally }**
    Eles não valem rating, e só vocês dois veem este retrospecto.
stats-levels = Contra o bot
stats-means = Média de palpites para achar um segredo
stats-trend =
    Tendência: `{ $line }` { $gain } { $games ->
        [1] na última partida
       *[other] nas últimas { $games } partidas
    }
stats-streak =
    🔥 Sequência diária: **{ $streak }** { $streak ->
        [1] dia
       *[other] dias
    }
stats-recent = Partidas recentes
past-game-won = 🏆 Vitória contra { $rival }
past-game-won-with-help = Vitória contra { $rival }
past-game-lost = Derrota para { $rival }
past-game-tied = Empate com { $rival }
past-game-solved =
    { $rival }, resolvido com { $calls } { $calls ->
        [1] palpite
       *[other] palpites
    }
past-game-unsolved = { $rival }, não resolvido
past-game-retried = 🔁 { $outcome } (partida refeita, não conta)
past-game-hinted = 💡 { $outcome } (com dica, não conta)
stats-mean =
    { $digits } dígitos: **{ $calls }** em { $hits } { $hits ->
        [1] partida
       *[other] partidas
    }
tally =
    { $won } { $won ->
        [1] vitória
       *[other] vitórias
    }, { $lost } { $lost ->
        [1] derrota
       *[other] derrotas
    }, { $tied } { $tied ->
        [1] empate
       *[other] empates
    }
leaderboard = **Ranking**
leaderboard-empty = Ninguém aqui jogou valendo rating ainda. Comece com `/numeron challenge` ou `/numeron open`.
leaderboard-provisional = O sinal ? indica um rating provisório, baseado em poucas partidas recentes. Os provisórios ficam abaixo de todos os outros.
leaderboard-row =
    `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games } { $games ->
        [1] partida
       *[other] partidas
    }
rating-reset = O rating de { $player } neste servidor foi apagado. As partidas continuam no histórico.

stats-titles = Títulos: { $count }

progress = O que melhorar
progress-up = 📈 Sua precisão está **subindo**: { $now } nas últimas { $games } partidas, contra { $before } nas { $games } anteriores.
progress-down = 📉 Sua precisão **caiu**: { $now } nas últimas { $games } partidas, contra { $before } nas { $games } anteriores.
progress-steady = Sua precisão está **estável**: { $now } nas últimas { $games } partidas, contra { $before } nas { $games } anteriores.
progress-too-few =
    A tendência da sua precisão aparece daqui a { $games ->
        [1] uma partida
       *[other] { $games } partidas
    }.
progress-mistake = 🎯 Seu erro recente mais comum ({ $count } de { $total }): **{ $kind }**.
progress-no-mistake = ✨ Você não fez escolhas ruins nas últimas partidas.
progress-train = Treinar isso
progress-legend = Precisão por partida e média das últimas { $games }
progress-oldest = Antigas
progress-newest = Recentes
mistake-clues = esquecer uma pista anterior
mistake-altered-clues = perder o fio da meada após um SHUFFLE ou CHANGE
mistake-splitting = dar um palpite que revela pouco
mistake-items = errar na escolha ou na hora do item de ataque
mistake-defence = errar na escolha ou na hora da defesa
