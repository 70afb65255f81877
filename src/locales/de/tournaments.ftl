### Tournaments and their games. The $round of an arena's game is 0.

system-knockout = K.-o.-System
system-swiss = Schweizer System
system-league = Liga
system-arena = Arena
system-show = TV-Show
system-knockout-about = Wer einmal verliert, ist raus. Freilose gehen an die Spieler mit der höchsten Wertung.
system-swiss-about = Alle spielen jede Runde, gegen jemanden mit gleich vielen Punkten.
system-league-about = Jeder spielt gegen jeden.
system-arena-about = Spiel so viele Partien, wie du schaffst, und steig jederzeit ein. Ein Sieg bringt 2 Punkte, direkt nach einem Sieg sogar 4.
system-show-about = Erst Gruppen, dann ein Finale. Wähle unten drei Items: Jedes wirkt im ganzen Turnier nur einmal.
team-name = Team #
tournament-thread-name = { $name } · Tisch { $number }

button-join = Mitmachen
button-leave-sign-up = Abmelden
button-leave-event = Turnier verlassen
button-check-in = Einchecken
button-standings = Tabelle
button-best-game = Beste Partie ansehen
menu-team = Einem Team beitreten
menu-show = Drei Items wählen und mitmachen
tournament = 🏆 **{ $name }** · { $system } · Host: { $host }
status-open = Drück **Mitmachen**, um dabei zu sein. Es geht los, sobald der Host `/tournament start` eingibt.
status-scheduled = Das Turnier beginnt { $when }. Drück **Mitmachen**, dann pinge ich dich kurz vorher zum Check-in.
status-check-in = Das Turnier beginnt { $when }. Drück jetzt **Einchecken**, sonst bist du nicht dabei.
status-length = Dauer: { $minutes } Min.
status-planned-rounds = Runden: { $rounds }
status-planned-break = Pause zwischen den Runden: { $length }
status-paused = ⏸ Unterbrochen. Laufende Partien gehen weiter, neue beginnen nicht.
status-arena = ▶ Die Arena schließt { $when }, danach beginnt keine neue Partie.
status-break = ☕ Die nächste Runde beginnt { $when }.
status-round = ▶ Runde { $round } von { $rounds }
status-won = 🏁 Beendet. Champion: { $champion }
status-unwon = 🏁 Beendet, ohne Champion.
status-off = Das Turnier wurde abgesagt.
heading-players = Spieler
heading-standings = Tabelle
heading-swiss = Tabelle: Punkte · Punkte der Gegner
heading-swiss-web = { heading-standings }
heading-group = Gruppe { $group }
heading-playing = Laufende Partien
nobody-yet = Noch niemand
withdrawn-mark = ausgeschieden
annulled-mark = früh ausgeschieden, die Partien zählen nicht
round-final = Finale
round-semi = Halbfinale
round-quarter = Viertelfinale
round-numbered = Runde { $round }
meeting-bye = { $side } hat ein Freilos
meeting-match-score = bisher { $host }–{ $guest }
meeting-walkover = Kampfloser Sieg für { $winner }: { $absent } ist nicht angetreten
meeting-no-show = Weder { $host } noch { $guest } ist angetreten, also keine Punkte
meeting-opponent-gone = { $side } hat spielfrei: { $absent } ist ausgeschieden

created = **{ $name }** ist eröffnet. Ich poste die Anmeldung in diesem Kanal. Mit `/tournament start` geht es sofort los.
time-read-as = Ich lese deine Zeitangabe in der Zeitzone `{ $zone }`, das ergibt { $when }. Mods können die Zeitzone mit `/numeron settings` festlegen.
joined = Du bist bei **{ $name }** dabei.
joined-team = Dein Team: { $team }
joined-hand = Deine Items: { $items }
joined-undrafted = Wähle deine drei Items im Menü der Anmeldung, sonst lose ich sie aus.
joined-checked-in = ✅ Du bist eingecheckt. Ich pinge dich in einem Thread, sobald deine Partie bereit ist.
joined-scheduled = Kurz vor dem Start pinge ich dich zum Check-in.
joined-waiting = Ich pinge dich in einem Thread, sobald deine Partie bereit ist.
left-event = Du hast **{ $name }** verlassen.
order-done = Erledigt. Ich gebe es im Kanal bekannt.
exported = Hier sind die Paarungen von **{ $name }**. Tabellenprogramme runden lange IDs. Halte dich also an die Namen oder importiere die ID-Spalten als Text.

reminder = ⏰ **{ $name }** beginnt { $when }. Drück **Einchecken**, sonst bist du nicht dabei.
began = 🎬 **{ $name }** beginnt! Ich pinge euch im Thread eurer Partie.
began-by = 🎬 { $by } hat **{ $name }** gestartet! Ich pinge euch im Thread eurer Partie.
began-dropped = Nicht eingecheckt und deshalb nicht dabei: { $players }
round-began = 🔔 **{ $name }**: { $round }
break-began = ☕ **{ $name }** macht Pause. Die nächste Runde beginnt { $when }.
paused-by = ⏸ { $by } hat **{ $name }** unterbrochen. Laufende Partien gehen weiter, neue beginnen nicht.
resumed-by = ▶ { $by } hat **{ $name }** fortgesetzt.
removed-by = 🚪 { $by } hat { $player } aus **{ $name }** entfernt.
ruled-by = ⚖️ { $by } hat bei **{ $name }** ein Ergebnis eingetragen: { $result }
cancelled-by = 🛑 { $by } hat **{ $name }** abgesagt.
ended-too-few = 🛑 **{ $name }** ist abgesagt: Zu wenige haben eingecheckt.
ended-abandoned = 🛑 **{ $name }** ist abgesagt: Das Turnier wurde 30 Tage lang nicht gestartet.
ended-unwon = 🏁 **{ $name }** ist vorbei. Es gibt keinen Champion, weil niemand mehr um den Titel spielen konnte.
title-taken = 🏆 { $champion } holt den Titel bei **{ $name }**!
title-team = { $team } mit { $members }
best-game = ⭐ Beste Partie: { $host } gegen { $guest }
best-game-close =
    { $count ->
        [one] Die unterlegene Seite hatte nur noch eine mögliche Zahl!
       *[other] Die unterlegene Seite hatte noch { $count } mögliche Zahlen.
    }

tournament-game-round =
    { $round ->
        [0] 🏆 Arena-Partie
       *[other] 🏆 Turnierpartie, Runde { $round }
    }
tournament-game-deadline = Mach dich bereit, sonst verlierst du { $when } diese Partie und scheidest aus dem Turnier aus.
first-paired = 🎬 { $player } beginnt.
tournament-game-replayed = Diese Paarung braucht eine Entscheidung, also spielt ihr noch einmal!
tournament-game-left = { $player } ist ausgestiegen und scheidet aus. Kampfloser Sieg für { $winner }.
tournament-game-lapsed = { $absent } war nicht rechtzeitig bereit und scheidet aus. Kampfloser Sieg für { $winner }.
tournament-game-lapsed-both = Weder { $host } noch { $guest } war rechtzeitig bereit. Beide scheiden aus.
conceded-late-withdrawn = { $player } war nicht rechtzeitig bereit, verliert damit das Match und scheidet aus dem Turnier aus.
tournament-game-aborted = { $title }: Diese Partie wurde abgebrochen. Ist die Paarung noch offen, wird neu gespielt.
tournament-game-stranded = { $title }: Ich konnte die beiden einen Tag lang nicht erreichen, deshalb scheiden sie aus.
forfeit-confirm = Willst du aussteigen? Dein Gegner bekommt einen kampflosen Sieg, und du scheidest aus dem Turnier aus.
unrated-terms = Diese Partie wird nicht gewertet, weil dieser Server nur Duelle mit seinen Standardregeln wertet.

refusal-host-role = Hier dürfen nur Mods und { $role } Turniere erstellen. Wende dich an sie.
refusal-host-moderators = Hier dürfen nur Mods Turniere erstellen. Wende dich an sie.
refusal-channel-has-tournament = In diesem Kanal gibt es schon ein Turnier. Warte, bis es vorbei ist, sag es mit `/tournament cancel` ab oder nimm einen anderen Kanal.
refusal-tournaments = Auf diesem Server sind schon { $count } Turniere offen. Beende erst eins oder sag es ab.
refusal-misfit = Im Modus { $system } gibt es `{ $option }` nicht. Lass die Option weg oder wähle einen anderen Modus.
refusal-no-tournament = In diesem Kanal gibt es kein Turnier. Eröffne eins mit `/tournament create`.
refusal-tournament-elsewhere = In diesem Kanal gibt es kein Turnier, aber in { $channel }. Nutze den Befehl dort.
refusal-tournament-over = Dieses Turnier ist vorbei. `/tournament standings` zeigt, wie es ausging, und `/tournament create` eröffnet ein neues.
refusal-not-begun = Das Turnier hat noch nicht begonnen. Mit `/tournament start` geht es los.
refusal-begun = Das Turnier läuft schon, du kannst dich nicht mehr selbst anmelden. Vielleicht kann dich der Host noch mit `/tournament add` aufnehmen.
refusal-running = Das Turnier läuft schon. `/tournament standings` zeigt die Tabelle.
refusal-paused = Das Turnier ist schon unterbrochen. Mit `/tournament resume` geht es weiter.
refusal-full = Alle { $count } Plätze im Turnier sind belegt. Probier es noch einmal, falls vor dem Start einer frei wird.
refusal-too-few = Zum Start braucht ein Turnier zwei Spieler, im Teamturnier aus verschiedenen Teams. Warte auf weitere Anmeldungen.
refusal-not-entered = Du spielst bei diesem Turnier nicht mit. `/tournament standings` zeigt, ob du noch mitmachen kannst.
refusal-barred = Du wurdest aus diesem Turnier entfernt und kannst nicht wieder mitmachen. Zuschauen kannst du weiterhin.
refusal-former-entrant = Du warst in diesem Turnier, bevor du deine Daten gelöscht hast, und kannst kein zweites Mal mitmachen. Zuschauen kannst du weiterhin.
refusal-choices-stand = Nach Turnierbeginn lassen sich Teams und Items nicht mehr ändern.
refusal-event-host = Das dürfen nur der Host ({ $host }), Co-Hosts und Mods. Wende dich an sie.
refusal-stranger = { $player } ist nicht in diesem Turnier. `/tournament standings` zeigt, wer dabei ist.
refusal-no-pairing = { $player } hat keine solche Paarung. `/tournament standings` zeigt die Paarungen.
refusal-which-round = Welche Partie von { $player } meinst du? Mit `round:{ $finished }` korrigierst du die beendete, mit `round:{ $running }` stoppst und entscheidest du die laufende.
refusal-needs-winner = Diese Paarung darf nicht unentschieden enden. Lass `draw` weg.
refusal-no-threads-here = Ein Turnier braucht einen normalen Textkanal, in dem ich Threads erstellen kann. Eröffne es dort.
refusal-name = Ein Name braucht 1 bis { $count } Zeichen. Probier einen anderen.
refusal-teams = Nenne 2 bis { $count } verschiedene Teamnamen, durch Kommas getrennt, etwa `Rot, Blau`, oder einfach die Anzahl der Teams.
