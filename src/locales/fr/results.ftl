### The end of a game.

won-hit = 🏆 { $winner } l'emporte !
won-resignation = 🏆 { $winner } l'emporte : { $loser } a abandonné.
won-timeout = 🏆 { $winner } l'emporte : { $loser } n'a pas joué à temps.
drawn = 🤝 Partie nulle
solved =
    🏆 { $player } a trouvé en { $calls } { $calls ->
        [one] essai
       *[other] essais
    } !
out-of-calls = { $player } a épuisé ses { $calls } essais : l'énigme est terminée.
gave-up = { $player } a renoncé à l'énigme.
declined = { $guest } a refusé l'invitation lancée par { $host }.
withdrawn = { $host } a annulé l'invitation.
left = { $player } se désiste avant le début de la partie. Personne ne perd.
conceded = { $player } a concédé le match.
conceded-late = { $player } a laissé passer le délai, et concède donc le match.
expired = { $title } : le délai est écoulé, la partie est annulée. Personne ne perd.
aborted = { $title } : un modérateur a arrêté la partie, sans résultat.
vanished = La partie s'est arrêtée sans résultat, car son salon n'existe plus.
stranded = { $title } : je n'ai pas pu joindre les joueurs pendant un jour, la partie est annulée. Personne ne perd.
secrets = Secrets : { $host } { $first } · { $guest } { $second }
secret-was = Le secret était { $secret }.
secret-altered = **{ $end }** ({ $start } au départ)
story-defence = 🔀 Avec { $item }, { $player } a transformé { $from } en { $to }.
story-bluff = 🎭 { $player } a **bluffé** avec { $item } : son secret est resté { $from }.
story-left =
    { $count ->
        [1] 😮 { $player } n'avait plus qu'un seul nombre possible !
       *[other] { $player } avait encore **{ $count }** nombres possibles.
    }
story-predictions =
    { $right ->
        [0] 🔮 Surprise ! Bons pronostics : 0 sur { $total }.
       *[other] 🔮 Bons pronostics ({ $right } sur { $total }) : { $names }
    }
match-won = 👑 **{ $winner } remporte le match !** { $score }
match-goes-on = { $score } · Place à la partie suivante.
match-off = Le match s'arrête ici, sans vainqueur. { $score }
score =
    Score : { $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
        [one] , { $ties } nul
       *[other] , { $ties } nuls
    }
ratings = Cotes : { $changes }
unrated = Cette partie n'est pas classée. Entre deux mêmes joueurs, seules { $games } parties comptent en 24 heures.
hinted = Cette partie a été jouée avec un conseil.
openings = Vérifie que le bot n'a pas triché

picture-player = Joueur { $number }
picture-winner = ★ VICTOIRE ★
picture-tied = ÉGALITÉ
picture-left =
    { $count ->
        [1] Plus qu'un nombre
       *[other] Encore { $count } nombres
    }
picture-bluff = { $item } : du bluff !
odds-title = Chances de gagner
odds-move = Coup
odds-worst-choice = Le coup à revoir
chart-title = Nombres encore possibles
chart-turn = Tour
chart-hit = TROUVÉ

picture-points = Points : { $points }
picture-field = { $system } · { $count } joueurs
