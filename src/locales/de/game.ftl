### A game from its invitation to its last move.

invited = ⚔️ Herausforderung zum Numer0n-Duell: { $title }
invited-open = ⚔️ { $host } sucht einen Gegner für Numer0n.
invited-rematch = ⚔️ Revanche, diesmal beginnt die andere Seite: { $title }
invitation = { $guest }, nimmst du an? Die Einladung läuft { $when } ab.
invitation-open = Wer mag, kann annehmen. Die Einladung läuft { $when } ab.
moved-to-thread = Euer Duell hat einen eigenen Thread: { $channel }
drafting = Wähle drei Items aus dem Menü. HIGH&LOW und SLASH gehen nicht zusammen. Dein Gegner sieht deine Items erst, wenn ihr beide gewählt habt.
drafting-terminal =
    Wähle drei aus double, highlow, target, slash, shuffle und change, aber nicht highlow und slash zusammen.
    Zum Beispiel: `/draft double target shuffle`
extra-item-rule = Fairer Start: Wer nicht beginnt, bekommt aus { $a }, { $b }, { $c } und { $d } das erste noch fehlende Item dazu.
extra-item-given = Fairer Start: { $player } bekommt zusätzlich { $item }.
drafted = { $player } hat { $items }
hand-set = Du hast { $items } gewählt. Sobald ihr beide gewählt habt, werden alle Items aufgedeckt.
hand-set-terminal = Du hast { $items } gewählt.
hiding = **Wähle deine Geheimzahl:** { $digits } verschiedene Ziffern. Schick sie mir per DM oder nutze die Buttons unten.
hiding-foreign = **Wähle deine Geheimzahl:** { $digits } verschiedene Ziffern. Nutze die Buttons unten. Nur du siehst deine Geheimzahl.
hiding-terminal = **Wähle deine Geheimzahl:** Gib { $digits } verschiedene Ziffern oder `zufall` ein. Die Regeln zeigt `/help`.
hiding-here = **Wähle deine Geheimzahl:** { $digits } verschiedene Ziffern. Schick sie mir hier oder nutze die Buttons unten.
waiting-for = Warten auf { $player }.
set-up-ends = Die Partie wird { $when } abgebrochen, wenn dann nicht beide bereit sind.
match-deadline = Mach dich bereit, sonst verlierst du { $when } das Match.
secret-request = Antworte hier mit deiner Geheimzahl: **{ $digits } verschiedene Ziffern**. Sie darf mit 0 beginnen.
secret-request-off = -# Mit `/numeron preferences` stellst du diese DMs ab.
secret-set = Deine Geheimzahl ist **{ $secret }**.
secret-set-waiting = Die Partie beginnt in { $channel }, sobald auch dein Gegner eine Geheimzahl hat.
secret-set-begun = Die Partie hat in { $channel } begonnen.
my-secret = Deine Geheimzahl ist **{ $secret }**.
sealed = 🔒 Die Geheimzahl des Bots ist versiegelt: `{ $digest }`
seal-explained = **Der Bot kann nicht schummeln.** Vor deinem ersten Versuch zeigt er ein Siegel: einen SHA-256-Hash aus seiner Geheimzahl und einem zufälligen Salt. Setzt er SHUFFLE oder CHANGE ein, zeigt er ein neues. In den Nachrichten zur Partie stehen jeweils die ersten 16 Zeichen.
seal-whole =
    Der ganze Hash: `{ $digest }`
    Nach der Partie zeigt dir dieser Button, wie du ihn prüfst.

told-target = TARGET { $digit } → Stelle { $place }
told-target-absent = TARGET { $digit } → nicht dabei
told-double = DOUBLE → Stelle { $place } ist { $digit }
told-change = CHANGE → Stelle { $place }, { $class }
noted-target = TARGET { $digit }: Stelle { $place }
noted-target-absent = TARGET { $digit }: nicht dabei
noted-double = DOUBLE: Stelle { $place } ist { $digit }
noted-change = CHANGE: Stelle { $place } { $class }
noted-their-shuffle = Gegner-SHUFFLE
noted-their-change = Gegner-CHANGE: #{ $place } { $class }
advised-pick = Stelle { $place }
advised-change = CHANGE an Stelle { $place } auf { $digit }
advised-change-at = **CHANGE** an Stelle { $place }
advised-bluff = { $best } (als Bluff)
to-call = { $player } ist am Zug
to-call-twice = { $player } ist am Zug und darf zweimal raten
to-call-fair = { $player } ist am Zug. Fairer Start: diesmal ohne Item.
to-pick = { $player }, wähle die Stelle, die { $other } aufdecken muss.
to-pick-terminal = { $player }, gib die Stelle ein, die { $other } aufdecken muss (1 ist ganz links).
picking = { $player } wählt die Stelle, die { $other } aufdecken muss.
last-turn = 🚨 **Ausgleichszug:** Mit einem Volltreffer endet die Partie unentschieden.
clock-runs-out = ⏱ Die Bedenkzeit läuft { $when } ab.
warning = ⏱ { $player }, deine Bedenkzeit läuft { $when } ab. Mach deinen Zug, sonst verlierst du.
warned = ⏱ { $player } war in Zeitnot.
late = { $text } (verspätet)
redirected = In { $channel } kann ich nicht schreiben, deshalb geht deine Partie hier weiter. Nutze die Buttons unten.
redirected-result = In { $channel } kann ich nicht schreiben, deshalb kommt das Ergebnis hier.
slowmode = ⚠️ Der Slow-Modus dieses Kanals kann getippte Befehle aufhalten, bis deine Zeit um ist. Spiel mit den Buttons oder wähle mehr Bedenkzeit.
defended = Du hast { $item } eingesetzt. Deine Geheimzahl ist jetzt **{ $secret }**.
bluffed = Du hast mit { $item } geblufft. Deine Geheimzahl bleibt **{ $secret }**.
resign-confirm = Willst du aufgeben? Das zählt als Niederlage. Verwirf diese Nachricht, um weiterzuspielen.
leave-confirm = Willst du aussteigen? Die Partie hat noch nicht begonnen, also verliert niemand.
concede-confirm = Wenn du jetzt aussteigst, verlierst du das ganze Match. Verwirf diese Nachricht, um weiterzuspielen.
give-up-confirm = Willst du aufgeben und die Geheimzahl sehen? Verwirf diese Nachricht, um weiterzuspielen.
resign-which = Du hast hier mehrere Partien. Welche willst du beenden?
side = { $player } sucht die Geheimzahl von { $other }
side-empty = { $player } hat noch nicht geraten
side-double = DOUBLE hat gezeigt: Die Geheimzahl von { $other } enthält eine { $digit }.
items-left = Items: { $items }
no-items = keine mehr

watch = 👀 **Du schaust zu:** { $title }
watch-side =
    { $player } { $bar } noch **{ $count }**{ $backers ->
        [0] {""}
        [one] {" "}· { $backers } Stimme
       *[other] {" "}· { $backers } Stimmen
    }
watch-odds = Siegchance: { $odds }
watch-predict = Auf wen setzt du? Abstimmen kannst du bis zum dritten Versuch der Partie.
watch-picked = Du setzt auf { $player }.
watch-hush = -# Du siehst, wie viele Zahlen jeweils noch zu den Hinweisen passen. Die beiden sehen das nicht, also bitte nichts verraten.
