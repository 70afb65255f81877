### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = Brett öffnen
button-launch = In Discord öffnen
link-seat = 🃏 **Spiel diese Partie auf dem Web-Brett.** Der Link meldet dich an, behalte ihn also für dich. Er gilt einmal und nur { $minutes } Minuten lang.
link-watch = 👀 **Schau bei dieser Partie live zu.** Der Link zeigt keine Geheimzahl, du kannst ihn also mit allen teilen.
link-event = 📺 **Verfolge dieses Turnier live.** Du kannst den Link mit allen teilen oder im Stream zeigen.
refusal-no-web = Das Web-Brett dieses Bots ist ausgeschaltet. Die Partie geht hier im Chat weiter.
refusal-link-expired = Dieser Link ist 10 Minuten nach Ende der Partie abgelaufen. Bitte jemanden, der mitgespielt hat, um den Link zur Auswertung.
refusal-unshared = Diese Partie ist vorbei und wurde nicht geteilt. Bitte die Beteiligten, sie in der Auswertung zu teilen.
refusal-withheld = Diese Auswertung ist gesperrt, bis die Person ihr Duell oder Tagesrätsel beendet hat. Probier es später noch einmal.

web-sign-in = Du bist nicht angemeldet. Melde dich auf der Startseite an.
web-no-guests = Gäste können hier nicht spielen. Drück in Discord unter einer Partie **Brett öffnen**.
web-too-many-guests = Aus deinem Netzwerk kamen zu viele neue Gäste. Probier es in ein paar Minuten noch einmal.
web-too-many-tabs = Du hast dieses Brett in zu vielen Tabs geöffnet. Schließ ein paar.
web-name = Wähle einen Namen mit 1 bis 24 sichtbaren Zeichen.
web-link-spent = Dieser Link wurde schon benutzt oder ist abgelaufen. Du brauchst einen neuen.
web-unverified = Discord hat nicht bestätigt, wer du bist. Schließ die Aktivität und öffne sie neu.
web-discord-unreachable = Discord antwortet gerade nicht. Probier es gleich noch einmal.
web-cannot-post = Der Bot darf in diesem Kanal nicht schreiben, deshalb kann hier kein Duell starten. Frag einen Mod oder nimm einen anderen Kanal.
web-no-such-page = Diese Seite gibt es nicht, oder du darfst sie nicht öffnen. Prüfe, ob der Link vollständig ist.
web-no-such-game = Diese Seite gibt es nicht, oder du darfst sie nicht öffnen. Prüfe, ob der Link vollständig ist. Läuft die Partie in Discord, drück dort **Brett öffnen**.
web-malformed = Die Anfrage war nicht lesbar. Lade die Seite neu und probier es noch einmal.
web-too-many-clues = Die Analyse schafft höchstens 30 Hinweise. Geh zurück und entferne ein paar.
web-rematch-in-chat = Diese Partie ist schon eine Weile her. Fordere die Revanche in Discord.
refusal-not-your-game-web = In dieser Partie spielst du nicht mit. Beginne auf der Startseite eine eigene.
refusal-stale-web = Die Partie war schon weiter, deshalb ist nichts passiert. Schau aufs Brett und probier es noch einmal.
refusal-predictions-closed-web = Abstimmen ging nur bis zum dritten Versuch der Partie. Viel Spaß beim Zuschauen!
refusal-nobody-else-web = Diese Person ist nicht mehr da. Wähle eine andere oder starte ein offenes Duell.
refusal-self-web = Du kannst dich nicht selbst herausfordern. Wähle jemand anderen oder spiel eine Übung.
refusal-busy-web = Hier läuft schon ein Duell. Schau zu oder warte, bis es vorbei ist.
refusal-already-playing-web = Du hast hier schon eine Partie. Spiel sie erst zu Ende, du findest sie auf der Startseite.
refusal-already-inviting-web = Deine Einladung hier ist noch offen. Warte auf die Antwort oder zieh sie zurück.
refusal-not-invited-web = Diese Einladung gilt jemand anderem. Verschick auf der Startseite eine eigene.
refusal-opponent-gone-web = Dein Gegner hat seine Daten gelöscht. Beginne auf der Startseite eine neue Partie.
refusal-daily-used-web = Das heutige Rätsel hast du schon gespielt. Komm morgen wieder oder spiel jetzt ein anderes.
refusal-no-hint-here-web = Bei Duellen, Kopfnüssen und im Tagesrätsel gibt es keine Tipps. Du bekommst sie in Übungen und Rätseln.
refusal-during-duel-web = Das geht nicht, solange du ein Duell spielst. Beende es erst, du findest es auf der Startseite.
refusal-during-daily-web = Das geht nicht, solange dein Tagesrätsel läuft. Beende es erst, du findest es auf der Startseite.
refusal-nothing-to-review-web = Diese Partie endete vor dem ersten Zug, es gibt also nichts auszuwerten.
refusal-repeated-web = Das kam mehrfach bei mir an, ich habe es aber nur einmal gezählt.
refusal-fault-web = Tut mir leid, bei mir ist etwas schiefgegangen. Lade die Seite neu und probier es noch einmal.
refusal-still-drafting-web = Die Items werden noch gewählt. Wähle deine oder warte auf deinen Gegner.
refusal-still-hiding-web = Die Partie beginnt, sobald beide Geheimzahlen feststehen. Leg deine fest oder warte auf deinen Gegner.
refusal-hand-set-web = Du hast deine Items schon gewählt. Es geht weiter, sobald auch dein Gegner gewählt hat.
refusal-secret-set-web = Deine Geheimzahl steht schon fest. Du siehst sie auf deinen Karten.
refusal-game-over-web = Diese Partie ist vorbei. Beginne auf der Startseite eine neue.
refusal-must-pick-web = Dein Gegner hat DOUBLE eingesetzt. Wähle die Karte, die er aufdecken muss.
refusal-nothing-to-pick-web = Du musst gerade keine Stelle wählen. Das Brett zeigt, wer dran ist.

title-practice-web = { $host } gegen { $guest } ({ $level })
name-player-web = Spieler
won-hit-web = { $winner } hat die Geheimzahl gefunden.
won-resignation-web = { $loser } hat aufgegeben.
won-timeout-web = { $loser } hat die Zeit überschritten.
drawn-web = Die Partie endet unentschieden.
vanished-web = Die Partie endet ohne Ergebnis, weil ihr Kanal gelöscht oder für den Bot gesperrt ist.
solved-web =
    { $calls ->
        [one] { $player } hat gleich beim ersten Versuch getroffen.
       *[other] { $player } hat die Geheimzahl mit { $calls } Versuchen gefunden.
    }
seal-explained-web = **Der Bot kann nicht schummeln.** Vor deinem ersten Versuch zeigt er ein Siegel: einen SHA-256-Hash aus seiner Geheimzahl und einem zufälligen Salt. Setzt er SHUFFLE oder CHANGE ein, zeigt er ein neues.
review-luck-web =
    { $luck ->
        [good] Glück hat { $swing } Versuche gespart
        [bad] Pech hat { $swing } Versuche gekostet
       *[even] Glück und Pech hielten sich die Waage
    }
review-luck-duel-web =
    { $luck ->
        [good] Glück hat die Siegchance um { $swing } Prozentpunkte erhöht
        [bad] Pech hat die Siegchance um { $swing } Prozentpunkte gesenkt
       *[even] Glück und Pech hielten sich die Waage
    }
status-open-web = Die Anmeldung läuft in Discord. Es geht los, sobald der Host das Turnier startet.
status-scheduled-web = Die Anmeldung läuft in Discord. Das Turnier beginnt { $when }.
status-check-in-web = Der Check-in läuft in Discord. Das Turnier beginnt { $when }.
system-show-about-web = Erst Gruppen, dann ein Finale. Jedes Item wirkt im ganzen Turnier nur einmal.

web-needs-javascript = Dieses Spiel braucht JavaScript. Bitte schalte es in deinem Browser ein.
