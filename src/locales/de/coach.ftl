### Hints, and the review of a finished game.

hint-remaining =
    { $count ->
        [one] Nur **1** Zahl ist noch möglich.
       *[other] **{ $count }** Zahlen sind noch möglich.
    }
hint-best = Bester Zug: { $best }
hint-absent = Ausgeschlossen: `{ $digits }`
hint-present = Sicher dabei: `{ $digits }`
hint-probe = Diese Zahl kann nicht die Geheimzahl sein, aber die Antwort darauf bringt dich am weitesten.
hint-defend =
    Ich habe nur noch { $theirs } mögliche { $theirs ->
        [one] Zahl
       *[other] Zahlen
    }, also schütze zuerst deine Geheimzahl.
nudge-open = 💡 Noch ist nichts bekannt, rate also einfach drauflos.
nudge-sure = 💡 Deine Hinweise lassen für jede Stelle nur eine Ziffer übrig. Geh sie der Reihe nach durch.
nudge-fit = 💡 Rate eine Zahl, die zu allen Hinweisen passt: Sie könnte treffen.
nudge-probe = 💡 Geh noch nicht auf den Volltreffer. Mit einer Zahl, die nicht die Geheimzahl sein kann, erfährst du mehr.
nudge-ask = 💡 Eines deiner Items würde dir viel verraten, und raten darfst du danach trotzdem.
nudge-strike = 💡 Für zwei Versuche am Stück lohnt es sich jetzt, eine deiner Ziffern aufzudecken.
nudge-defend =
    💡 Schau dir meine Versuche an. Ich habe nur noch { $theirs } mögliche { $theirs ->
        [one] Zahl
       *[other] Zahlen
    }.
nudge-pick = 💡 Wähle die Stelle, über die du am wenigsten weißt.
hint-marked = Du hast einen Tipp genutzt, deshalb zählt diese Partie nicht für deine Bilanz.
hint-marked-terminal = Diese Partie gilt als mit Tipp gespielt.

review = **Auswertung** · { $title }
review-versus = { $host } gegen { $guest }
review-worst = 🎯 **Dein lehrreichster Zug** ist Zug { $number }: { $played }. { $why }
review-worst-terminal = **Dein lehrreichster Zug** ist Zug { $number }: { $played }. { $why }
review-worst-of = 🎯 **Der lehrreichste Zug** ist Zug { $number } von { $player }: { $played }. { $why }
review-sound = ✨ **Stark gespielt.** Jede deiner Entscheidungen war die beste oder nah dran.
review-sound-terminal = **Stark gespielt.** Jede deiner Entscheidungen war die beste oder nah dran.
review-sound-of = ✨ Jede Entscheidung von { $player } war die beste oder nah dran.
review-bold-hit = ✨ **Dein Mut wurde belohnt.** Deine einzige fragwürdige Entscheidung war der Versuch, der getroffen hat.
review-bold-hit-terminal = **Dein Mut wurde belohnt.** Deine einzige fragwürdige Entscheidung war der Versuch, der getroffen hat.
review-bold-hit-of = ✨ Die einzige fragwürdige Entscheidung von { $player } war der Versuch, der getroffen hat.
review-no-choice = ✨ **Nichts zu bereuen.** Du musstest nie zwischen besseren und schlechteren Zügen wählen.
review-no-choice-terminal = **Nichts zu bereuen.** Du musstest nie zwischen besseren und schlechteren Zügen wählen.
review-no-choice-of = ✨ { $player } musste nie zwischen besseren und schlechteren Zügen wählen.
review-brief = { $player }: Können **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] Glück gehabt
        [bad] Pech gehabt
       *[even] weder Glück noch Pech
    }
review-all-moves = Alle Züge
review-retry-from = Ab Zug { $number } wiederholen
review-lesson = 💡 **Fürs nächste Mal:** { $lesson }
review-lesson-terminal = **Fürs nächste Mal:** { $lesson }
review-lesson-for = 💡 **Für { $player }:** { $lesson }
review-summary =
    { $player }: Können **{ $skill }**/100 bei { $count ->
        [one] einer echten Entscheidung
       *[other] { $count } echten Entscheidungen
    }. { $luck }.
review-unjudged = { $player }: keine echte Entscheidung, also kein Wert fürs Können. { $luck }.
review-luck =
    { $luck ->
        [good] Glück hat { $swing } Versuche gespart
        [bad] Pech hat { $swing } Versuche gekostet
       *[even] Glück und Pech hielten sich die Waage
    }
review-luck-duel =
    { $luck ->
        [good] Glück hat die Siegchance um { $swing } Prozentpunkte erhöht
        [bad] Pech hat die Siegchance um { $swing } Prozentpunkte gesenkt
       *[even] Glück und Pech hielten sich die Waage
    }
review-key = -# Das Können zeigt, wie gut du mit deinem jeweiligen Wissen entschieden hast. Es ist der Schnitt der Punkte neben den Noten. Wer immer eine Zahl rät, die zu den Hinweisen passt, kommt auf etwa 60 bis 70. Das Glück zeigt, wie hilfreich die Antworten waren.
review-key-duel = -# Das Können zeigt, wie gut du mit deinem jeweiligen Wissen entschieden hast. Es ist der Schnitt der Punkte neben den Noten. Wer immer eine Zahl rät, die zu den Hinweisen passt, kommt auf etwa 60 bis 70. Die Prozentwerte sind die Siegchancen, wenn beide auf Meisterniveau spielen.
review-set-up = Vor dem ersten Zug
review-draft-sound = { $hand } ist ein guter Draft.
review-draft-weak =
    { $hand } ist ein schwacher Draft. Mit **{ $best }** ist die Siegchance { $lead } { $lead ->
        [one] Prozentpunkt
       *[other] Prozentpunkte
    } höher.
review-hideout =
    `{ $secret }` { $cover ->
        [good] war vor { $items } gut versteckt. Die Siegchance liegt damit etwa { $lead } { $lead ->
            [one] Prozentpunkt
           *[other] Prozentpunkte
        } über dem Schnitt.
        [bad] war mit { $items } leicht zu finden. Die Siegchance liegt damit etwa { $lead } { $lead ->
            [one] Prozentpunkt
           *[other] Prozentpunkte
        } unter dem Schnitt.
       *[even] war gegen { $items } eine durchschnittliche Geheimzahl.
    }
review-hideout-counts =
    { $verdict } Die Antworten lassen { $left } mögliche { $left ->
        [one] Zahl
       *[other] Zahlen
    } übrig, bei einer typischen Geheimzahl sind es { $usual }.
review-pick = bei DOUBLE Stelle { $place } gewählt und eine { $digit } gesehen
review-moves = Zug für Zug
review-attack = { $before } → { $after } möglich
review-defence = Gegner: { $before } → { $after } möglich
review-hit = Volltreffer, 1 aus { $before }
review-answer =
    { $luck ->
        [good] Glück
       *[bad] Pech
    }
odds = { $first } { $host }% : { $guest }% { $second }
odds-terminal = { $first } { $host }%
grade-forced = ○ keine echte Wahl
grade-best = ★ optimal
grade-good = ✓ gut
grade-loose = △ ungenau
grade-missed = ◇ verpasste Chance
grade-mistake = ✗ Fehler
grade-points = { $grade } ({ $points })
source-call =
    { $number ->
        [1] den ersten Versuch
        [2] den zweiten Versuch
        [3] den dritten Versuch
        [4] den vierten Versuch
        [5] den fünften Versuch
        [6] den sechsten Versuch
       *[other] Versuch Nr. { $number }
    }
source-double = die bei DOUBLE aufgedeckte Ziffer
source-together = { $others } und { $last } zusammen
why-sure = Nur { $best } war noch möglich.
why-idle = Die Antwort stand schon fest, der Zug brachte also keinen neuen Hinweis. Besser war { $best }.
why-ruled-out = Die { $digit } war durch { $source } schon ausgeschlossen. Besser war { $best }.
why-contradicts = Diese Zahl konnte nicht treffen, sie war durch { $source } schon ausgeschlossen. Besser war { $best }.
why-worst =
    Im schlimmsten Fall { $was ->
        [one] bleibt so { $was } mögliche Zahl
       *[other] bleiben so { $was } mögliche Zahlen
    }, mit { $best } nur { $then }.
why-mean = Im Schnitt bleiben so { $was } mögliche Zahlen, mit { $best } nur { $then }.
why-likelier = Die Trefferchance lag bei { $was } %, mit { $best } wären es { $then } % gewesen.
why-unasked = Mit { $best } vor dem Raten wären von { $was } möglichen Zahlen im Schnitt nur { $then } geblieben, und es kostet keinen Versuch.
why-wasted = Dieses Item verringert die möglichen Zahlen im Schnitt von { $was } auf { $then } und hätte später mehr gebracht. Besser war { $best }.
why-strike =
    Bei nur noch { $left } möglichen { $left ->
        [one] Zahl
       *[other] Zahlen
    } war es Zeit für { $best } und zwei Versuche.
why-hasty =
    Bei { $left } möglichen { $left ->
        [one] Zahl
       *[other] Zahlen
    } lohnte es sich nicht, für zwei Versuche eine Ziffer aufzudecken. Besser war { $best }.
why-cornered =
    Der Gegner hatte nur noch { $left } mögliche { $left ->
        [one] Zahl
       *[other] Zahlen
    }, es war also Zeit für eine Abwehr mit { $best }.
why-timid =
    Der Gegner hatte noch { $left } mögliche { $left ->
        [one] Zahl
       *[other] Zahlen
    }, für eine Abwehr war es also zu früh. Besser war { $best }.
why-blur =
    So { $was ->
        [one] bleibt dem Gegner dieselbe eine Zahl
       *[other] bleiben dem Gegner { $was } Zahlen
    }, mit { $best } wären es { $then }.
why-chance =
    Mit { $best } wäre die Siegchance { $lead } { $lead ->
        [one] Prozentpunkt
       *[other] Prozentpunkte
    } höher gewesen.
why-sooner = { $best } führt im Schnitt schneller zur Geheimzahl.
moral-clues = Prüfe vor jedem Versuch, ob er zu deinen bisherigen Hinweisen passt. In den **Notizen** kannst du ausgeschlossene Ziffern markieren.
moral-clues-terminal = Prüfe vor jedem Versuch, ob er zu deinen bisherigen Hinweisen passt.
moral-splitting = Wähle einen Zug, der die möglichen Zahlen in kleine, ähnlich große Gruppen teilt. Dann schließt jede Antwort viele davon aus.
moral-hitting = Verraten zwei Versuche etwa gleich viel, nimm den, der eher trifft.
moral-asking = HIGH&LOW, SLASH und TARGET kosten keinen Versuch, und eine Partie ist kurz. Überlege vor jedem Versuch, ob dir eins davon hilft.
moral-saving-items = Jedes Item wirkt nur einmal. Heb es für einen Zug auf, in dem es dir mehr verrät.
moral-doubling = Setz DOUBLE ein, sobald zwei Versuche reichen könnten oder der Gegner kurz vor dem Volltreffer steht.
moral-saving-double = DOUBLE zeigt dem Gegner eine deiner Ziffern. Heb es auf, bis zwei Versuche reichen könnten oder er kurz vor dem Volltreffer steht.
moral-defending = Behalte im Blick, wie nah dein Gegner dran ist, und setz SHUFFLE oder CHANGE ein, bevor er treffen kann. Ein ungenutztes Item hilft dir nicht.
moral-saving-defences = SHUFFLE und CHANGE bringen wenig, solange dein Gegner wenig weiß. Heb sie auf, bis er nur noch wenige mögliche Zahlen hat.
moral-choosing-defences = Wähle die Abwehr (und bei CHANGE die Stelle) so, dass dem Gegner möglichst viele Zahlen bleiben.
moral-looking-ahead = Wirken mehrere Züge gleich gut, überlege, wie du danach jeweils weiterspielen könntest.
moral-hiding = Wähle eine Geheimzahl, über die die Items des Gegners wenig verraten.
moral-drafting = Manche Item-Kombinationen führen öfter zum Sieg als andere.
moral-with-detail = { $moral } { $detail }
hiding-advice = Gegen { $items } solltest du { $rule }.
hiding-one-class = nur HIGH- oder nur LOW-Ziffern nehmen
hiding-even-mix = { $count }-mal HIGH und { $count }-mal LOW nehmen
hiding-mix = { $fewer }-mal HIGH und { $more }-mal LOW nehmen (oder umgekehrt)
hiding-spread = zwischen größter und kleinster Ziffer einen Abstand von { $spread } lassen
hiding-spreads = zwischen größter und kleinster Ziffer einen Abstand von { $least } bis { $most } lassen
hiding-both = { $mix } und { $spread }
drafting-advice = Probier bei diesen Regeln { $best }.
retry = 🔁 { $player } spielt ab Zug { $number } noch einmal. Die Hinweise bleiben gleich, aber ich habe meine Geheimzahl aus den passenden Zahlen neu gewählt.
retry-terminal = Du spielst ab Zug { $number } noch einmal. Die Hinweise bleiben gleich, aber ich habe meine Geheimzahl aus den passenden Zahlen neu gewählt.
retried = Das war eine Wiederholung, sie zählt nicht für die Bilanz.
