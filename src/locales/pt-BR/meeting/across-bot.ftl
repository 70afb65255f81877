### The rating across the bot, its leaderboard, and blocks.

option-everywhere = Mostrar o ranking geral do bot, das partidas de /numeron find
option-name-everywhere = everywhere
ratings-across-bot = Ratings gerais: { $changes }
unrated-guest = Não vale rating, porque foi uma partida com visitante.
across-title = Ranking geral
across-button = Ranking
across-own = Seu rating geral: **{ $points }**, { $rank }º lugar
across-own-provisional = Seu rating geral: **{ $points }** (provisório), { $rank }º lugar
across-unrated = Você ganha um rating aqui depois de jogar contra um oponente encontrado pelo bot.
across-guest = Partidas de visitantes não valem rating. Para ter um, jogue pelo Discord.
across-named = Todo mundo que usa este bot pode ver você aqui como { $name }.
across-unnamed = Você aparece aqui como Anônimo. Se mostrar seu nome, todo mundo que usa este bot poderá ver seu nome exibido.
across-agree = Mostrar meu nome
across-withdraw = Ocultar meu nome
across-anonymous = Anônimo
across-you = { $name } (você)
across-empty = Ninguém jogou valendo rating ainda.
across-player = Jogador
across-rating = Rating
across-games = Partidas

block-button = Bloquear
block-named = Bloquear { $name }
block-undo = Desbloquear
block-done = Você bloqueou { $name }. A busca nunca mais vai juntar vocês, e a pessoa não fica sabendo.
blocks-title = Jogadores bloqueados
blocks-rule = A busca nunca junta você com quem você bloqueou, e a pessoa não fica sabendo. Você bloqueou { $count } de no máximo { $limit }.
refusal-limit-blocks = Você já bloqueou { $count } jogadores, que é o limite. Para abrir espaço, desbloqueie alguém em **Jogadores bloqueados**, em `/numeron games`.
refusal-limit-blocks-web = Você já bloqueou { $count } jogadores, que é o limite. Desbloqueie alguém primeiro.
refusal-block-gone = Essa pessoa excluiu os próprios dados, então não sei mais quem era e não tenho como bloqueá-la.
