### Why a command changed nothing, and what to do instead.

refusal-stray = { $stray } ist keine Ziffer. Probier es noch einmal, nur mit den Ziffern 0–9.
refusal-length =
    Das { $found ->
        [one] ist { $found } Ziffer
       *[other] sind { $found } Ziffern
    }, in dieser Partie brauchst du aber { $digits }. Probier es noch einmal.
refusal-repeats = Die { $digit } kommt mehrfach vor. Probier es noch einmal mit lauter verschiedenen Ziffern.
refusal-not-a-digit = Nenne eine einzelne Ziffer von 0 bis 9.
refusal-no-game = Du hast hier keine Partie. Starte eine mit `/numeron challenge` oder `/practice`.
refusal-not-your-game = In dieser Partie spielst du nicht mit. Starte eine eigene mit `/practice` oder `/numeron challenge`.
refusal-not-your-game-foreign = In dieser Partie spielst du nicht mit. Für eine eigene öffne mein Profil und füge die App deinem Account hinzu.
refusal-stale = Dieser Button oder dieses Formular ist veraltet. `/numeron board` zeigt den aktuellen Stand der Partie.
refusal-stale-foreign = Dieser Button oder dieses Formular ist veraltet. Nutze die neueste Nachricht zur Partie.
refusal-outdated = Dieser Button oder dieses Formular ist veraltet, die Partie ist schon weiter.
refusal-which-call = Du hast hier zwei Partien. Für welche ist dein Versuch { $call }?
refusal-nobody-else = Hier ist sonst niemand für ein Duell. Spiel auf einem Server, oder füge die App deinem Account hinzu und spiel per DM mit Freunden. Hier geht `/practice`.
refusal-replies-hidden = Auf diesem Server siehst nur du meine Nachrichten, ein Gegner könnte deine Züge also nicht sehen. Bitte einen Mod, **Externe Apps verwenden** zu erlauben, oder spielt per DM. Solo-Partien gehen auch hier.
refusal-server-only = Das geht nur auf einem Server, auf dem der Bot Mitglied ist. Hier kannst du `/practice`, `/numeron puzzle` oder `/numeron daily` spielen.
refusal-server-only-foreign = Das geht nur auf einem Server, auf dem der Bot Mitglied ist. Hier gibt es nur Freundschaftsduelle ohne Wertung. `/numeron stats` zeigt deine Bilanz.
refusal-self = Du kannst dich nicht selbst herausfordern. Wähle jemand anderen oder spiel mit `/practice` gegen mich.
refusal-bot = Andere Bots können nicht mitspielen. Wähle einen Menschen oder spiel mit `/practice` gegen mich.
refusal-use-practice = Gern! Mit `/practice` spielst du gegen mich.
refusal-busy = In diesem Kanal läuft schon ein Duell. Warte, bis es vorbei ist, oder nimm einen anderen Kanal oder einen Thread.
refusal-busy-foreign = Hier läuft schon ein Duell. Warte, bis es vorbei ist.
refusal-busy-thread = In diesem Kanal läuft schon ein Duell. Warte, bis es vorbei ist, oder spiel in einem neuen Thread.
refusal-already-playing = Du hast in diesem Kanal schon eine Partie. Spiel sie zu Ende, beende sie mit `/numeron resign` oder nimm einen anderen Kanal.
refusal-already-playing-foreign = Du hast hier schon eine Partie. Spiel sie erst zu Ende oder drück unter ihrem Brett **Aufgeben**.
refusal-already-inviting = Deine Einladung in diesem Kanal ist noch offen. Warte auf eine Antwort oder zieh sie mit `/numeron resign` zurück.
refusal-already-inviting-foreign = Deine Einladung hier ist noch offen. Warte auf die Antwort oder drück darunter **Zurückziehen**.
refusal-elsewhere = Deine Partie läuft in { $channel }, mach deinen Zug also dort: { $title }
refusal-in-another-chat = Deine Partie läuft in einem anderen Chat, mach deinen Zug also dort: { $title }
refusal-daily-elsewhere = Dein Tagesrätsel ist woanders geöffnet. Drück **Tagesrätsel**, um hier weiterzuspielen.
refusal-unspelt = Dein Versuch braucht { $digits } Ziffern. Gib sie zuerst mit den Zifferntasten ein.
refusal-playing = **Zuschauen** ist nur fürs Publikum. Du spielst mit, nimm also die **Notizen**.
refusal-predictions-closed = Abstimmen ging nur bis zum dritten Versuch der Partie. Mit **Aktualisieren** verfolgst du sie weiter.
refusal-host-only = Den fairen Start kann nur einschalten, wer eingeladen hat. Bitte darum, bevor du annimmst.
refusal-fair-start = Beim fairen Start ist im allerersten Zug kein Item erlaubt. Rate jetzt. Ab deinem nächsten Zug kannst du Items einsetzen.
refusal-not-invited = Diese Einladung gilt jemand anderem. Verschick eine eigene mit `/numeron challenge`.
refusal-not-invited-foreign = Diese Einladung gilt jemand anderem. Für eine eigene öffne mein Profil und füge die App deinem Account hinzu.
refusal-own-invitation = Das ist deine eigene Einladung. Warte auf die Antwort oder drück **Zurückziehen**.
refusal-opponent-gone = Dein Gegner hat seine Daten gelöscht. Starte eine neue Partie mit `/numeron challenge`.
refusal-no-secret-yet = Du hast noch keine Geheimzahl. Drück **Geheimzahl eingeben** oder **Zufall**, sobald danach gefragt wird.
refusal-no-secret-yet-terminal = Du hast noch keine Geheimzahl. Gib eine ein, sobald danach gefragt wird.
refusal-nothing-awaited = Hier wartet keine Partie auf eine Zahl von dir, und eine festgelegte Geheimzahl lässt sich nicht mehr ändern. Mit `/practice` spielst du hier gegen mich.
refusal-which-game = Diese Zahl könnte für mehrere Partien sein, deshalb habe ich sie nicht verwendet. Wähle die Partie:
refusal-puzzle-number = Eine Rätselnummer ist eine ganze Zahl von 1 bis { $max }. Wähle eine oder lass sie weg.
refusal-puzzle-length = Nummerierte Rätsel haben 3 oder 4 Ziffern. Lass die Nummer weg, um mit 5 zu spielen.
refusal-daily-used = Das heutige Rätsel hast du schon gespielt. Komm morgen wieder oder spiel jetzt `/numeron puzzle`.
refusal-no-hint-here = Bei Duellen, Kopfnüssen und im Tagesrätsel gibt es keine Tipps. Du bekommst sie in `/practice` und `/numeron puzzle`.
refusal-during-duel = Während eines schnellen Duells bekommst du keine Tipps und keine Auswertung für Solo-Partien, die du seit seinem Beginn gespielt hast. Beende erst das Duell.
refusal-during-daily = Solange dein Tagesrätsel läuft, bekommst du keine Tipps und keine Auswertung für Solo-Partien, die du seit seinem Beginn gespielt hast. Beende es erst mit `/numeron daily`.
refusal-too-late = Deine Bedenkzeit war um, bevor der Zug ankam. Die Partie ist vorbei. Für eine neue drück unter dem Ergebnis **Revanche**.
refusal-outsider = Diese Person ist nicht auf dem Server und könnte nicht antworten. Wähle ein Mitglied oder nimm `/numeron open`.
refusal-invisible = Darin steckt ein unsichtbares Zeichen. Gib die Ziffern noch einmal von Hand ein.
refusal-in-progress = Eine laufende Partie lässt sich nicht auswerten. Spiel sie erst zu Ende.
refusal-nothing-to-review = Es gibt keine beendete Partie mit Zügen zum Auswerten. Spiel eine mit `/practice`.
refusal-still-thinking = Ich arbeite noch an deiner letzten Anfrage. Frag wieder, sobald die Antwort da ist.
refusal-moderators-only = Dafür brauchst du die Berechtigung „Server verwalten“. Wende dich an einen Mod.
refusal-no-duel = In diesem Kanal läuft kein Duell. Nutze den Befehl dort, wo es läuft.
refusal-not-rated = { $player } hat auf diesem Server keine Wertung. `/numeron leaderboard` zeigt, wer eine hat.
refusal-limit-commands = Du hast mehr als { $count } Befehle in einer Minute geschickt. Warte kurz und probier es dann noch einmal.
refusal-limit-invitations = Du hast mehr als { $count } Einladungen in einer Minute verschickt. Warte kurz und probier es dann noch einmal.
refusal-limit-games = Du spielst schon { $count } Partien. Beende erst eine davon oder gib sie auf.
refusal-permissions = Mir fehlen hier diese Berechtigungen: **{ $missing }**. Bitte einen Mod darum oder nimm einen anderen Kanal.
refusal-no-thread = Ich konnte keinen Thread erstellen. Erstell selbst einen und verschick die Einladung dort.
refusal-repeated = Das kam mehrfach bei mir an, ich habe es aber nur einmal gezählt. `/numeron board` zeigt die Partie.
refusal-unknown = Diesen Befehl kenne ich nicht. `/numeron help` zeigt, was ich kann.
refusal-unknown-terminal = Diesen Befehl kenne ich nicht. `/help` zeigt, was du eingeben kannst.
refusal-storage = Tut mir leid, ich konnte meine Datenbank nicht erreichen. Es hat sich nichts geändert. Probier es bitte gleich noch einmal.
refusal-unreadable = Das geht nicht, weil dafür gespeicherte Daten beschädigt sind. Bitte die Person, die diesen Bot betreibt, `numeron doctor` auszuführen. Partien in anderen Kanälen sind nicht betroffen.
refusal-fault = Tut mir leid, bei mir ist etwas schiefgegangen. Sieh mit `/numeron board` nach und probier es noch einmal.
refusal-not-accepted = Die Einladung ist noch offen. Wer eingeladen ist, muss erst **Annehmen** drücken.
refusal-still-drafting = Die Items werden noch gewählt. Nutze das Menü in der Nachricht zur Partie.
refusal-still-drafting-terminal = Wähle erst deine Items, etwa mit `/draft double target shuffle`.
refusal-still-hiding = Die Partie beginnt, sobald beide Geheimzahlen feststehen. Schick mir deine per DM oder drück **Geheimzahl eingeben**.
refusal-still-hiding-foreign = Die Partie beginnt, sobald beide Geheimzahlen feststehen. Leg deine mit **Geheimzahl eingeben** fest.
refusal-still-hiding-terminal = Wähle erst deine Geheimzahl: Gib eine Zahl oder `zufall` ein.
refusal-hand-set = Du hast deine Items schon gewählt und kannst sie nicht mehr ändern. `/numeron board` zeigt, wie es weitergeht.
refusal-hand-set-foreign = Du hast deine Items schon gewählt. Es geht weiter, sobald auch dein Gegner gewählt hat.
refusal-secret-set = Deine Geheimzahl steht schon fest, du kannst nicht neu wählen. **Meine Geheimzahl** zeigt sie dir.
refusal-secret-set-terminal = Deine Geheimzahl steht schon fest, du kannst nicht neu wählen. `/secret` zeigt sie dir.
refusal-undraftable = Wähle genau drei Items, aber nicht HIGH&LOW und SLASH zusammen.
refusal-puzzle-items = Im Rätsel hast du weder Items noch eine eigene Geheimzahl. Rate einfach weiter.
refusal-game-over = Diese Partie ist vorbei. Starte eine neue mit `/numeron challenge` oder `/practice`.
refusal-game-over-foreign = Diese Partie ist vorbei. Steht unter dem Ergebnis **Revanche**, startest du damit eine neue.
refusal-not-your-turn = Du bist nicht dran. Warte auf den Zug deines Gegners.
refusal-awaiting-pick = Du hast DOUBLE eingesetzt, also wählt dein Gegner zuerst, welche deiner Ziffern aufgedeckt wird. Warte so lange.
refusal-must-pick = Dein Gegner hat DOUBLE eingesetzt. Wähle mit den Buttons die **Stelle**, die er aufdecken muss.
refusal-must-pick-terminal = Der Bot hat DOUBLE eingesetzt. Gib die Stelle ein, die er aufdecken muss, etwa `1`.
refusal-nothing-to-pick = Du musst gerade keine Stelle wählen. `/numeron board` zeigt, wer dran ist.
refusal-one-item = Pro Zug kannst du nur ein Item einsetzen, und zwar vor dem Raten. Rate jetzt.
refusal-spent = { $item } hast du schon verbraucht. Nimm ein anderes Item oder rate.
refusal-never-held = { $item } hast du in dieser Partie nicht. Falls du Items hast, stehen sie auf dem Brett.
refusal-game-length = In dieser Partie brauchst du { $digits } Ziffern. Probier es noch einmal.
refusal-place = Die Stellen gehen von 1 bis { $digits }, von links gezählt. Nenne eine davon.
refusal-not-a-reordering = Bei SHUFFLE behältst du deine Ziffern. Gib deine Geheimzahl in neuer Reihenfolge ein, oder zum Bluffen in derselben.
refusal-class =
    An dieser Stelle steht eine { $class }-Ziffer, also muss auch die neue { $class ->
        [LOW] LOW sein: 0 bis 4
       *[HIGH] HIGH sein: 5 bis 9
    }.
refusal-digit-in-use = Diese Ziffer steht schon an einer anderen Stelle deiner Geheimzahl. Wähle eine freie, oder behalte zum Bluffen die alte.

refusal-when-unreadable = Diese Zeitangabe verstehe ich nicht. Schreib zum Beispiel `20:00`, `in 30 Min`, `Samstag 20 Uhr` oder `2027-01-09 20:00`.
refusal-when-day-or-month = Das Datum ist nicht eindeutig: Beide Zahlen könnten der Monat sein. Schreib zum Beispiel `2027-01-09 20:00` oder `9. Januar 20:00`.
refusal-when-am-or-pm = Die Uhrzeit ist nicht eindeutig: Sie könnte für heute oder für morgen früh gelten. Schreib zum Beispiel `20:00` oder `morgen 8 Uhr früh`.
refusal-when-clock-change = Die Uhrzeit ist nicht eindeutig, weil in dieser Nacht die Zeit umgestellt wird. Wähle eine andere.
refusal-when-no-time = Zu diesem Tag fehlt die Uhrzeit. Ergänze eine, etwa `20:00`.
refusal-when-past = In der Zeitzone dieses Servers ist dieser Zeitpunkt schon vorbei. Wähle einen späteren.
refusal-when-too-far = Bis dahin ist es mehr als ein Jahr. Wähle einen früheren Zeitpunkt.
refusal-when-no-length = Diese Dauer verstehe ich nicht. Schreib zum Beispiel `5 Min`, `1 Std 30 Min` oder `1 Woche`.
refusal-when-no-zone = Diese Zeitzone kenne ich nicht. Schreib zum Beispiel `Europe/Berlin`, `New York` oder `UTC+1`.
refusal-when-abbreviation = Diese Abkürzung kann für mehrere Zeitzonen stehen. Nenne eine Stadt wie `Berlin` oder `London`, oder schreib `UTC` oder eine Abweichung wie `UTC+1`.
