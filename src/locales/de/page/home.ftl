### The web board's home page and the Activity's lobby.

page-tagline = Knack die Zahl, bevor deine geknackt wird.
page-about = Ein Duell für kluge Köpfe: Versteck eine Zahl und finde zuerst die deines Gegners. Jeder Versuch bringt dir einen Hinweis.
page-example = Bei 253 ergibt der Versuch 123
page-lesson-link = Neu hier? In 2 Minuten erklärt
page-hello = Bereit, { $name }?
page-your-games = Deine Partien
page-listed-due = Du bist dran
page-listed-waiting = Warten
page-listed-invited = Herausforderung
page-listed-open = Einladung
page-listed-watch = Zuschauen
page-practice = Übung
page-practice-note = Ein Duell gegen den Bot. Seine Geheimzahl ist versiegelt, er kann nicht schummeln.
page-practice-start = Übung starten
page-opponent = Gegner
page-rival-easy = Piyo
page-rival-normal = Kon
page-rival-hard = Jin
page-rival-master = Sensei
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = Gegen Freunde
page-friend-note = Schick ihnen einen Link. Ein Browser genügt.
page-friend-replaces = Deine Einladung ist noch offen. Neue Regeln ersetzen sie samt Link.
page-friend-start = Einladung erstellen
page-dares = { title-dare }
page-dares-note = Versteck eine Geheimzahl für deine Freunde.
page-daily = { title-daily }
page-daily-note = Jeden Tag eine Geheimzahl und ein Anlauf. Wie viele Versuche brauchst du?
page-daily-start = Jetzt spielen
page-daily-under-way =
    { $calls ->
        [0] Du hast angefangen, aber noch nicht geraten.
        [one] Du bist mittendrin, mit bisher { $calls } Versuch.
       *[other] Du bist mittendrin, mit bisher { $calls } Versuchen.
    }
page-daily-solved =
    { $calls ->
        [one] Heute mit { $calls } Versuch gelöst.
       *[other] Heute mit { $calls } Versuchen gelöst.
    }
page-daily-unsolved = Dein heutiger Anlauf ist vorbei.
page-daily-continue = Weiterspielen
page-daily-result = Zum Ergebnis
page-daily-more = Serie und Archiv
page-to-training = { home-training-name }
page-puzzle = Rätsel
page-puzzle-note = Finde einfach die Geheimzahl. Mit einer Nummer können Freunde dasselbe Rätsel spielen.
page-puzzle-number = Nummer (optional)
page-puzzle-start = Rätsel starten
page-lesson = { button-tutorial }
page-lesson-note = Die Regeln und die sechs Items zum Ausprobieren
page-record = Deine Bilanz
page-record-note = Frühere Partien, Auswertungen und deine Daten
page-analysis = Analyse
page-analysis-note = Hinweise eingeben, mögliche Zahlen und beste Züge sehen
page-lobby = In diesem Kanal
page-lobby-rated = Duelle hier werden im Kanal angekündigt und zählen für die Wertung des Servers.
page-lobby-unrated = Hier gibt es Freundschaftsduelle ohne Wertung.
page-lobby-empty = Sonst ist noch niemand in der Aktivität.
page-challenge = Herausfordern
page-challenge-anyone = Offenes Duell
page-playing = Spielt gerade
page-own-terms = Regeln selbst wählen
