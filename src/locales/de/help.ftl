### The help pages and the tutorial.

help = **Numer0n**: Finde die Geheimzahl deines Gegners, bevor er deine findet.
help-start-title = Überblick
help-start =
    Ihr versteckt je 3 verschiedene Ziffern und ratet abwechselnd. Auf jeden **Versuch** gibt es eine Antwort:
    • **EAT**: richtige Ziffer an der richtigen Stelle.
    • **BITE**: richtige Ziffer an der falschen Stelle.
    Bei der Geheimzahl `253` ergibt der Versuch `123` 1EAT (die 3) und 1BITE (die 2).
    { help-also-known }
    Neu hier? Das **Tutorial** dauert zwei Minuten. Im **Hauptmenü** (`/numeron play`) findest du alle Spielarten. Freunde forderst du mit `/numeron challenge` heraus.
help-also-known = Vielleicht kennst du das Prinzip von Mastermind oder Bulls and Cows: EAT ist der schwarze Stift (Bulle), BITE der weiße (Kuh).
greeting = Hallo! Lust auf eine Partie?
help-privacy = Datenschutz: { $url }
help-rules-title = Regeln
help-rules =
    Ihr versteckt je eine Geheimzahl aus 3 verschiedenen Ziffern (oder 4 oder 5). Sie darf mit 0 beginnen. Dann ratet ihr abwechselnd, und auf jeden **Versuch** gibt es eine Antwort:
    • **EAT**: richtige Ziffer an der richtigen Stelle.
    • **BITE**: richtige Ziffer an der falschen Stelle.
    Bei der Geheimzahl `253` ergibt der Versuch `123` 1EAT (die 3) und 1BITE (die 2). Wer zuerst die ganze Geheimzahl errät, hat gewonnen.
help-items-title = Items
help-items =
    Jedes Item kannst du einmal einsetzen: vor dem Raten, und nur eins pro Zug. In den Beispielen ist die Geheimzahl `739`.
    `/item highlow`: Welche Stellen sind HIGH (5–9), welche LOW (0–4)? Hier HIGH LOW HIGH.
    `/item slash`: Größte Ziffer minus kleinste. Hier 6.
    `/item target 3`: Kommt diese Ziffer vor, und wo? Hier an Stelle 2.
    `/item double`: Zwei Versuche in diesem Zug. Vorher wählt dein Gegner eine Stelle und sieht dort deine Ziffer.
    `/item shuffle 397`: Ordne deine eigene Geheimzahl neu.
    `/item change 1 8`: Ersetze deine Ziffer an Stelle 1 durch 8. LOW bleibt LOW, HIGH bleibt HIGH. Dein Gegner erfährt nur die Stelle und ob sie HIGH oder LOW ist.
    Bei SHUFFLE und CHANGE darfst du deine Geheimzahl auch lassen, wie sie ist. Das ist ein Bluff: Dein Gegner sieht dieselbe Nachricht.
help-duels-title = Duelle
help-duels =
    `/numeron challenge` lädt eine Person ein, `/numeron open` alle. `/numeron find` sucht dir auf allen Servern einen Gegner. Leg deine Geheimzahl per DM oder mit **Geheimzahl eingeben** fest und spiel dann mit **Raten**, **Notizen** oder `/call`. Läuft deine Bedenkzeit ab, verlierst du.
    In den **Notizen** markierst du Ziffern nur für dich und gibst Versuche ein. Wer nicht mitspielt, drückt **Zuschauen**.
    Wer beginnt, ist klar im Vorteil. **Fairer Start** (`fair:true`) gleicht das aus: Im allerersten Zug ist kein Item erlaubt. Beim Draft bekommt die andere Seite außerdem ein viertes Item, und bei 4 Ziffern entfällt dafür das Verbot. Ohne Items bekommt sie einen letzten Zug zum Ausgleich, wie bei `reply:true`.
    Mit `best_of` spielt ihr ein Match über mehrere Partien. Mit `items:draft` wählt ihr je drei Items.
    `/numeron dare` stellt eine Kopfnuss: Die anderen haben einen Tag, um deine Geheimzahl zu finden.
    `/numeron board` zeigt die Partie noch einmal, mit `/numeron resign` gibst du auf.
help-solo-title = Solo
help-solo =
    `/numeron play`: Dein Hauptmenü, mit deinem Fortschritt und dem **Training** (kurze Aufgaben).
    `/practice`: Ein Duell gegen Piyo (leicht), Kon (normal), Jin (schwer) oder Sensei (Meister).
    `/numeron ladder`: Besiege nacheinander zwölf Figuren. Jede hat eine Marotte, die du durchschauen kannst.
    `/numeron puzzle`: Finde meine Geheimzahl. Wählst du eine Rätselnummer, können Freunde dasselbe Rätsel spielen.
    `/numeron daily`: Jeden Tag eine Geheimzahl für alle. Du spielst privat. Danach kannst du frühere Tage nachholen oder dich erinnern lassen.
    In Übungen und Rätseln gibt dir **Tipp** erst einen Denkanstoß und dann den besten Zug. Der Assistent in den **Notizen** streicht unmögliche Ziffern.
    All das geht auch per DM mit mir. Dort schickst du zum Raten einfach eine Zahl.
help-more-title = Mehr
help-more =
    `/numeron review`: Sieh, was in deiner letzten Partie besser gegangen wäre, und wiederhole sie.
    `/numeron games`: Deine laufenden Partien.
    `/numeron stats`, `/numeron leaderboard`: Bilanzen und Wertungen.
    `/numeron preferences`: Wähle deine Sprache oder stell die DM ab, die nach deiner Geheimzahl fragt.
    `/numeron forget`: Lösche deine Daten.
    Für Mods: `/numeron abort`, `/numeron settings`, `/numeron reset`.
help-typing-title = Eingaben
help-typing =
    Gib eine Zahl ein, wenn das Spiel nach deiner Geheimzahl, deinem Versuch oder der Stelle für DOUBLE fragt.
    `/hint` verrät den besten Zug, `/board` zeigt die Partie und `/secret` deine Geheimzahl.
    Mit `/resign` gibst du auf, mit `/quit` oder Strg+D beendest du einfach das Programm.
unfinished = Die Partie wurde nicht zu Ende gespielt.
retry-offer = Mit `retry` spielst du ab einem deiner früheren Züge weiter, mit `rematch` startest du eine neue Partie. Enter beendet das Programm.
rematch-offer = Mit `rematch` spielst du eine neue Partie. Enter beendet das Programm.

help-events-title = Turniere
help-events =
    `/tournament create` eröffnet ein Turnier: K.-o.-System, Schweizer System, Liga, Arena oder TV-Show. Wer spielen will, drückt **Mitmachen**. Los geht es mit `/tournament start` oder zu der Zeit, die `starts` festlegt.
    Jede Partie bekommt einen Thread, in dem ich euch pinge. Leg deine Geheimzahl rechtzeitig fest, sonst scheidest du aus.
    `/tournament standings` zeigt die Tabelle, `/tournament export` liefert die Ergebnisse als Dateien.
    Für den Host: `/tournament edit`, `cohost`, `add`, `pause`, `resume`, `result`, `remove` und `cancel`.
    `/season standings` und `/season history` zeigen die Saisons des Servers. Mods starten und beenden sie.

tutorial = 🎓 **Tutorial** { $step }/{ $steps }
tutorial-bite = Ich habe **3 verschiedene Ziffern** versteckt. Du rätst Zahlen, und ich sage dir nach jedem Versuch, wie nah du dran bist. Leg los!
tutorial-bite-learnt = Ein **BITE** ist eine richtige Ziffer an der falschen Stelle, wie ein weißer Stift bei Mastermind. Eine der Ziffern 1, 2 und 3 kommt also in meiner Geheimzahl vor, aber woanders.
tutorial-eat = Probier jetzt drei andere Ziffern.
tutorial-eat-learnt = Ein **EAT** ist eine richtige Ziffer an der richtigen Stelle, wie ein schwarzer Stift. Eine der Ziffern 5, 6 und 7 steht schon genau richtig.
tutorial-both = Nimm jetzt zwei Ziffern aus diesen Versuchen und eine neue.
tutorial-both-learnt = Ein EAT und zwei BITE macht drei: **5, 2 und 8 sind meine Ziffern**, und nur eine davon stand richtig.
tutorial-find = Jetzt heißt es kombinieren: Welche Zahl passt zu allen drei Antworten?
tutorial-missed-learnt = Knapp! Schau dir `567` noch einmal an: Davon kommt nur die 5 in meiner Geheimzahl vor, und die war ein EAT.
tutorial-find-learnt = 🎉 **3 EAT, du hast sie!** Das ist ein **Volltreffer**. Im Duell musst du vor deinem Gegner treffen.
tutorial-highlow = Nun zu den sechs **Items**. Jedes kannst du einmal einsetzen: vor dem Raten, und nur eins pro Zug. Schau, was sie über meine Geheimzahl 582 verraten.
tutorial-highlow-learnt = Es zeigt, welche Stellen **H**IGH (hoch, 5–9) und welche **L**OW (niedrig, 0–4) sind.
tutorial-slash = SLASH verrät, wie weit meine Ziffern auseinanderliegen.
tutorial-slash-learnt = Es zeigt meine größte Ziffer minus die kleinste: 8 − 2.
tutorial-target = TARGET fragt nach einer einzelnen Ziffer. Such dir eine aus.
tutorial-target-learnt = Ist die Ziffer dabei, erfährst du auch ihre Stelle.
tutorial-absent-learnt = Diese Ziffer kommt in meiner Geheimzahl nicht vor. Sonst hättest du auch ihre Stelle erfahren.
tutorial-double = Deine eigene Geheimzahl ist **407**. Mit DOUBLE rätst du zweimal hintereinander, musst aber eine deiner Ziffern aufdecken.
tutorial-double-learnt = Dein Gegner wählt eine Stelle und sieht dort deine Ziffer. Jetzt kenne ich deine 4.
tutorial-shuffle = Ich rate `470` und bin schon nah dran! Mit SHUFFLE kannst du deine **407** neu ordnen – oder nur so tun.
tutorial-shuffle-learnt = Deine Geheimzahl ist jetzt **{ $own }**. Ich erfahre nur, dass du SHUFFLE eingesetzt hast.
tutorial-kept-learnt = Das war ein **Bluff**! Deine Geheimzahl bleibt **{ $own }**, aber ich weiß nicht, ob sie sich geändert hat.
tutorial-change = Für diesen Schritt ist deine Geheimzahl **407**. CHANGE ersetzt eine Ziffer: HIGH durch HIGH oder LOW durch LOW. Auch damit kannst du bluffen.
tutorial-change-learnt = Deine Geheimzahl ist jetzt **{ $own }**. Ich erfahre nur die Stelle und dass die Ziffer dort HIGH ist.
tutorial-done = 🎓 **Das ist schon das ganze Spiel!**
tutorial-end = Spiel gegen 🐣 Piyo, probier das Tagesrätsel oder fordere mit `/numeron challenge` jemanden heraus.
