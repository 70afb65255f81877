### Records, ratings and the leaderboard.

stats = **Bilanz** von { $player }
stats-empty = { $player } hat noch keine beendete Partie in der Bilanz. Mit `/practice` geht es los.
stats-rating = Wertung: **{ $points }**, Platz { $rank } auf diesem Server
stats-provisional = Wertung: **{ $points }** (vorläufig), Platz { $rank } auf diesem Server
stats-duels = Duelle: { $tally }
stats-skill =
    Können: **{ $skill }**/100 in { $games ->
        [one] der letzten Partie
       *[other] den letzten { $games } Partien
    }
stats-head-to-head = Direkter Vergleich
stats-friendlies = Freundschaftsduelle (nur für euch beide sichtbar)
stats-withheld = Du hattest noch kein Freundschaftsduell mit { $player }. Die übrigen Partien siehst du auf einem Server, auf dem der Bot Mitglied ist.
head-to-head =
    Deine Freundschaftsduelle gegen { $rival }: **{ $tally }**
    Sie werden nicht gewertet, und nur ihr beide seht diese Bilanz.
stats-levels = Gegen den Bot
stats-means = Versuche bis zum Volltreffer, im Schnitt
stats-trend =
    Trend: `{ $line }` { $gain } in { $games ->
        [one] der letzten Partie
       *[other] den letzten { $games } Partien
    }
stats-streak =
    🔥 Tagesrätsel-Serie: **{ $streak }** { $streak ->
        [one] Tag
       *[other] Tage
    }
stats-recent = Letzte Partien
past-game-won = 🏆 Sieg gegen { $rival }
past-game-won-with-help = Sieg gegen { $rival }
past-game-lost = Niederlage gegen { $rival }
past-game-tied = Unentschieden gegen { $rival }
past-game-solved =
    { $rival }, mit { $calls } { $calls ->
        [one] Versuch
       *[other] Versuchen
    } gelöst
past-game-unsolved = { $rival }, nicht gelöst
past-game-retried = 🔁 { $outcome } (Wiederholung, zählt nicht)
past-game-hinted = 💡 { $outcome } (mit Tipp, zählt nicht)
stats-mean =
    { $digits } Ziffern: **{ $calls }** in { $hits } { $hits ->
        [one] Partie
       *[other] Partien
    }
tally = { $won } gewonnen, { $lost } verloren, { $tied } unentschieden
leaderboard = **Bestenliste**
leaderboard-empty = Hier hat noch niemand eine gewertete Partie. Starte eine mit `/numeron challenge` oder `/numeron open`.
leaderboard-provisional = Ein ? steht für eine vorläufige Wertung, die auf wenigen aktuellen Partien beruht. Solche Wertungen stehen hinter allen anderen.
leaderboard-row =
    `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
rating-reset = Die Wertung von { $player } auf diesem Server ist gelöscht. Die Partien bleiben in der Bilanz.

stats-titles = Titel: { $count }

progress = Woran du arbeiten kannst
progress-up = 📈 Dein Können **steigt**: { $now } in den letzten { $games } Partien, { $before } in den { $games } davor.
progress-down = 📉 Dein Können ist **gesunken**: { $now } in den letzten { $games } Partien, { $before } in den { $games } davor.
progress-steady = Dein Können ist **stabil**: { $now } in den letzten { $games } Partien, { $before } in den { $games } davor.
progress-too-few =
    Noch { $games ->
        [one] eine Partie
       *[other] { $games } Partien
    }, dann siehst du den Trend deines Könnens.
progress-mistake = 🎯 Dein häufigster Fehler in letzter Zeit ({ $count } von { $total }): **{ $kind }**.
progress-no-mistake = ✨ Zuletzt hast du keine schwache Entscheidung getroffen.
progress-train = Trainieren
progress-legend = Können je Partie und Schnitt aus { $games } Partien
progress-oldest = Früher
progress-newest = Zuletzt
mistake-clues = einen früheren Hinweis übersehen
mistake-altered-clues = nach SHUFFLE oder CHANGE den Faden verlieren
mistake-splitting = ein Versuch, der zu wenig verrät
mistake-items = Wahl oder Zeitpunkt eines Angriffs-Items
mistake-defence = Wahl oder Zeitpunkt einer Abwehr
