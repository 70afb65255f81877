### The rating across the bot, its leaderboard, and blocks.

option-everywhere = Les cotes globales, issues des parties de /numeron find
option-name-everywhere = everywhere
ratings-across-bot = Cotes globales : { $changes }
unrated-guest = Partie non classée, car un invité y jouait.
across-title = Classement global
across-button = Classement
across-own = Ta cote globale : **{ $points }**, n° { $rank }
across-own-provisional = Ta cote globale : **{ $points }** (provisoire), n° { $rank }
across-unrated = Tu auras une cote ici après une partie contre un adversaire trouvé par le bot.
across-guest = Les parties des invités ne sont pas classées. Pour avoir une cote, joue depuis Discord.
across-named = Tous les utilisateurs de ce bot peuvent te voir ici sous ce nom : { $name }.
across-unnamed = Tu apparais ici comme Anonyme. Si tu affiches ton nom, tous les utilisateurs de ce bot pourront voir ton nom d'affichage.
across-agree = Afficher mon nom
across-withdraw = Masquer mon nom
across-anonymous = Anonyme
across-you = { $name } (toi)
across-empty = Personne n'a encore joué de partie classée.
across-player = Joueur
across-rating = Cote
across-games = Parties

block-button = Bloquer
block-named = Bloquer { $name }
block-undo = Débloquer
block-done = Tu as bloqué { $name }. Je ne vous opposerai plus jamais, et cette personne n'en saura rien.
blocks-title = Joueurs bloqués
blocks-rule = Tu ne tombes jamais sur un joueur que tu as bloqué, et il n'en sait rien. Tu en as bloqué { $count }, sur { $limit } au maximum.
refusal-limit-blocks = Tu as bloqué { $count } joueurs, soit le maximum. Pour faire de la place, débloque quelqu'un sous **Joueurs bloqués** dans `/numeron games`.
refusal-limit-blocks-web = Tu as bloqué { $count } joueurs, soit le maximum. Débloque d'abord quelqu'un.
refusal-block-gone = Cette personne a supprimé ses données : je ne sais plus qui c'était, et je ne peux pas la bloquer.
