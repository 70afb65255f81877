### The end of a game.

won-hit = 🏆 { $winner } gewinnt!
won-resignation = 🏆 { $winner } gewinnt: { $loser } hat aufgegeben.
won-timeout = 🏆 { $winner } gewinnt: { $loser } hat die Zeit überschritten.
drawn = 🤝 Unentschieden
solved =
    🏆 { $player } gewinnt mit { $calls } { $calls ->
        [one] Versuch
       *[other] Versuchen
    }!
out-of-calls = { $player } hat alle { $calls } Versuche verbraucht. Das Rätsel ist vorbei.
gave-up = { $player } hat das Rätsel aufgegeben.
declined = { $guest } hat die Einladung von { $host } abgelehnt.
withdrawn = { $host } hat die Einladung zurückgezogen.
left = { $player } ist vor Beginn der Partie ausgestiegen. Niemand verliert.
conceded = { $player } hat das Match aufgegeben.
conceded-late = { $player } war nicht rechtzeitig bereit und verliert damit das Match.
expired = { $title }: Die Zeit ist um, die Partie wird abgebrochen. Niemand verliert.
aborted = { $title }: Ein Mod hat die Partie ohne Ergebnis beendet.
vanished = Die Partie endet ohne Ergebnis, weil es ihren Kanal nicht mehr gibt.
stranded = { $title }: Ich konnte einen Tag lang niemanden erreichen, deshalb wird die Partie abgebrochen. Niemand verliert.
secrets = Geheimzahlen: { $host } { $first } · { $guest } { $second }
secret-was = Die Geheimzahl war { $secret }.
secret-altered = **{ $end }** (anfangs { $start })
story-defence = 🔀 { $player } hat mit { $item } aus { $from } die { $to } gemacht.
story-bluff = 🎭 { $player } hat mit { $item } nur **geblufft**: Es blieb bei { $from }.
story-left =
    { $count ->
        [one] 😮 { $player } hatte nur noch eine mögliche Zahl!
       *[other] { $player } hatte noch **{ $count }** mögliche Zahlen.
    }
story-predictions =
    { $right ->
        [0] 🔮 Überraschung! Richtig vorhergesagt: 0 von { $total }.
       *[other] 🔮 Richtig vorhergesagt ({ $right } von { $total }): { $names }
    }
match-won = 👑 **{ $winner } holt sich das Match!** { $score }
match-goes-on = { $score } · Die nächste Partie folgt.
match-off = Das Match endet hier ohne Sieger. { $score }
score =
    Spielstand: { $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
       *[other] , { $ties }-mal unentschieden
    }
ratings = Wertung: { $changes }
unrated = Diese Partie wird nicht gewertet. Zwischen denselben Gegnern zählen nur { $games } Partien in 24 Stunden.
hinted = Diese Partie wurde mit Tipp gespielt.
openings = Prüfe, dass der Bot nicht geschummelt hat

picture-player = Spieler { $number }
picture-winner = ★ SIEG ★
picture-tied = REMIS
picture-left =
    { $count ->
        [one] Noch eine Zahl
       *[other] Noch { $count } Zahlen
    }
picture-bluff = { $item } war ein Bluff!
odds-title = Siegchance
odds-move = Nr.
odds-worst-choice = Der lehrreichste Zug
chart-title = Noch mögliche Zahlen
chart-turn = Zug
chart-hit = TREFFER

picture-points = Punkte: { $points }
picture-field = { $system } · { $count } Spieler
