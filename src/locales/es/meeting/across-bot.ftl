### The rating across the bot, its leaderboard, and blocks.

option-everywhere = Ver el ranking global, de las partidas de /numeron find
option-name-everywhere = everywhere
ratings-across-bot = Ratings globales: { $changes }
unrated-guest = No cuenta para el rating, porque fue una partida con un invitado.
across-title = Ranking global
across-button = Ranking
across-own = Tu rating global: **{ $points }**, puesto { $rank }
across-own-provisional = Tu rating global: **{ $points }** (provisional), puesto { $rank }
across-unrated = Tendrás rating aquí cuando juegues contra un rival que te haya buscado el bot.
across-guest = Las partidas de los invitados no cuentan para el rating. Para tener uno, juega desde Discord.
across-named = Cualquiera que use este bot puede verte aquí como { $name }.
across-unnamed = Aquí apareces como Anónimo. Si muestras tu nombre de Discord, podrá verlo cualquiera que use este bot.
across-agree = Mostrar mi nombre
across-withdraw = Ocultar mi nombre
across-anonymous = Anónimo
across-you = { $name } (tú)
across-empty = Nadie ha jugado aún una partida con rating.
across-player = Jugador
across-rating = Rating
across-games = Partidas

block-button = Bloquear
block-named = Bloquear a { $name }
block-undo = Desbloquear
block-done = Bloqueaste a { $name }. No volverá a tocarte como rival, y no se le avisará.
blocks-title = Jugadores bloqueados
blocks-rule = Si bloqueas a alguien, nunca te tocará como rival, y no se le avisa. Has bloqueado a { $count } de un máximo de { $limit }.
refusal-limit-blocks = Ya bloqueaste a { $count } jugadores, que es el límite. Para hacer espacio, desbloquea a alguien en **Jugadores bloqueados**, dentro de `/numeron games`.
refusal-limit-blocks-web = Ya bloqueaste a { $count } jugadores, que es el límite. Desbloquea primero a alguien.
refusal-block-gone = Esa persona borró sus datos, así que ya no sé quién era y no puedo bloquearla.
