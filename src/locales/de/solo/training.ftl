### Training. The words of the problems themselves are in another file.

command-train = Löse kurze Aufgaben auf deinem Niveau, privat
option-theme = Nur ein Thema trainieren
option-name-theme = theme

training-title = Training · { $theme }
training-title-run = Serienlauf, Aufgabe { $number } · { $theme }
training-mixed = Alle Themen
training-run = Serienlauf
training-mode = Was willst du trainieren?
training-small-print = -# { $text }
training-unrated = Nach der ersten Aufgabe bekommst du eine private Wertung
training-rating = Wertung { $rating } · { $solved } gelöst
training-due = { $count } Fehler zum Nacharbeiten
training-best-run = Bester Lauf: { $best }
training-from-game = Hier hast du { $when } in einer Partie einen Fehler gemacht. Diese Aufgabe wird nicht gewertet.
training-from-miss = Bei dieser Aufgabe lagst du { $when } daneben. Diesmal wird sie nicht gewertet.
training-run-rules = Die Aufgaben werden schwerer, bis du den ersten Fehler machst. Ein Lauf wird nicht gewertet.

training-right = ✅ **{ $attempt } ist richtig.**
training-wrong = ❌ **{ $attempt } stimmt nicht.**
training-given-up = **Du hast dir den Lösungsweg zeigen lassen.** Das zählt als Fehler.
training-solution = Lösungsweg
training-rating-change = Wertung: { $rating } ({ $change })
training-mistake-cleared = Diesen Fehler hast du ausgebügelt, die Aufgabe kommt nicht wieder.
training-returns =
    Diese Aufgabe kommt in { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } wieder.
training-run-on = Du hast { $score } in Folge gelöst. Dein Rekord ist { $best }.
training-run-over = Der Lauf ist vorbei. Du hast **{ $score }** in Folge gelöst, dein Rekord ist { $best }.
training-share = Numer0n-Serienlauf: { $score } in Folge (Rekord { $best })

button-answer = Lösen
button-give-up-problem = Lösungsweg zeigen
button-new-run = Neuer Lauf
button-try-run = Serienlauf starten
training-form = Deine Lösung
training-form-number = { $digits } verschiedene Ziffern
training-form-option = Deine Wahl, so wie sie auf dem Button steht

training-type-number = Gib deine Lösung ein, `solution` zum Aufgeben oder `quit` zum Beenden.
training-type-option = Gib `solution` zum Aufgeben ein, `quit` zum Beenden oder eins hiervon: { $options }
training-type-next = Drück Enter für die nächste Aufgabe oder gib `quit` ein.

refusal-training-answered = Diese Aufgabe ist schon beantwortet, deshalb wurde nichts gezählt. `/numeron train` zeigt deine aktuelle.
refusal-training-answered-web = Diese Aufgabe ist schon beantwortet, deshalb wurde nichts gezählt.
refusal-training-option = Das steht bei dieser Aufgabe nicht zur Wahl, deshalb wurde nichts gezählt. Nimm eine der angebotenen Möglichkeiten.
refusal-training-target = TARGET braucht eine Ziffer, etwa `target 3`. Es wurde nichts gezählt.
refusal-training-shared = Diesen Serienlauf hast du schon geteilt. Unter `/numeron train` kannst du einen neuen starten.
refusal-training-old-run = Teilen kannst du nur deinen eigenen letzten Serienlauf. Unter `/numeron train` kannst du einen neuen starten.
