### Records, ratings and the leaderboard.

stats = **Historial** de { $player }
stats-empty = { $player } aún no tiene partidas terminadas. Empieza una con `/practice`.
stats-rating = Rating: **{ $points }**, puesto { $rank } en este servidor
stats-provisional = Rating: **{ $points }** (provisional), puesto { $rank } en este servidor
stats-duels = Duelos: { $tally }
stats-skill =
    Precisión: **{ $skill }**/100 en { $games ->
        [one] la última partida
       *[other] las últimas { $games } partidas
    }
stats-head-to-head = Cara a cara
stats-friendlies = Duelos amistosos (visibles solo para ti y tu rival)
stats-withheld = Aún no tienes duelos amistosos con { $player }. Sus otras partidas se pueden ver en un servidor que tenga el bot.
head-to-head =
    Tus duelos amistosos contra { $rival }: **{ $tally }**
    No cuentan para el rating, y este historial solo es visible para ti y tu rival.
stats-levels = Contra el bot
stats-means = Promedio de intentos para descubrir un secreto
stats-trend =
    Tendencia: `{ $line }` { $gain } en { $games ->
        [one] la última partida
       *[other] las últimas { $games } partidas
    }
stats-streak =
    🔥 Racha diaria: **{ $streak }** { $streak ->
        [one] día
       *[other] días
    }
stats-recent = Partidas recientes
past-game-won = 🏆 Venció a { $rival }
past-game-won-with-help = Venció a { $rival }
past-game-lost = Perdió contra { $rival }
past-game-tied = Empató con { $rival }
past-game-solved =
    { $rival }, resuelto en { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }
past-game-unsolved = { $rival }, sin resolver
past-game-retried = 🔁 { $outcome } (partida rejugada, no cuenta)
past-game-hinted = 💡 { $outcome } (con consejos, no cuenta)
stats-mean =
    { $digits } cifras: **{ $calls }** en { $hits } { $hits ->
        [one] partida
       *[other] partidas
    }
tally =
    { $won } { $won ->
        [one] victoria
       *[other] victorias
    }, { $lost } { $lost ->
        [one] derrota
       *[other] derrotas
    }, { $tied } { $tied ->
        [one] empate
       *[other] empates
    }
leaderboard = **Ranking**
leaderboard-empty = Aquí nadie ha jugado aún una partida con rating. Empieza una con `/numeron challenge` o `/numeron open`.
leaderboard-provisional = El signo ? indica un rating provisional, basado en pocas partidas recientes. Estos ratings van por debajo de todos los demás.
leaderboard-row =
    `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games } { $games ->
        [one] partida
       *[other] partidas
    }
rating-reset = Se borró el rating de { $player } en este servidor. Sus partidas siguen en el historial.

stats-titles = Títulos: { $count }

progress = Qué mejorar
progress-up = 📈 Tu precisión **sube**: { $now } en tus últimas { $games } partidas, frente a { $before } en las { $games } anteriores.
progress-down = 📉 Tu precisión **baja**: { $now } en tus últimas { $games } partidas, frente a { $before } en las { $games } anteriores.
progress-steady = Tu precisión **se mantiene**: { $now } en tus últimas { $games } partidas, frente a { $before } en las { $games } anteriores.
progress-too-few =
    Verás cómo evoluciona tu precisión tras { $games ->
        [one] una partida más
       *[other] { $games } partidas más
    }.
progress-mistake = 🎯 Tu error más común últimamente ({ $count } de { $total }): **{ $kind }**.
progress-no-mistake = ✨ No tomaste malas decisiones en tus últimas partidas.
progress-train = Entrenar esto
progress-legend = Precisión por partida y promedio de { $games } partidas
progress-oldest = Antes
progress-newest = Ahora
mistake-clues = pasar por alto una pista anterior
mistake-altered-clues = perder el hilo tras un SHUFFLE o un CHANGE
mistake-splitting = hacer un intento que revela muy poco
mistake-items = elegir mal el objeto de ataque o su momento
mistake-defence = elegir mal la defensa o su momento
